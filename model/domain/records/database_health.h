#pragma once

#include "model/domain/core/instant.h"
#include "model/domain/core/phrase.h"

#include <QStringList>

namespace qs {

/// What a database server says about itself. Statement texts are never read: they can hold anything.
struct DatabaseHealth {
    /// A connection with an open transaction.
    struct Session {
        QString id;
        /// Login and client, as far as we may see them.
        QString who;
        std::optional<Instant> began;

        Phrase label() const;
    };
    struct Table {
        QString name;
        qint64 liveRows = 0;
        qint64 deadRows = 0;
        std::optional<Instant> vacuumed;

        Phrase lastVacuum(Instant now) const;
    };

    /// Of a server that keeps all in memory.
    struct Memory {
        /// Which keys it drops at its limit. If none, it refuses writes.
        enum class Evicts { None, Expiring, Any };

        qint64 used = 0;
        /// Zero for none.
        qint64 limit = 0;
        Evicts evicts = Evicts::None;
        /// The server's own name for that.
        QString policy;
        /// Since it started.
        qint64 evictedKeys = 0;

        double share() const { return limit > 0 ? static_cast<double>(used) / static_cast<double>(limit) : 0; }
        /// "12 MiB of 64 MiB".
        Phrase usage() const;
    };

    /// Empty for a file, which has no server to ask.
    std::optional<Instant> takenAt;
    std::optional<Session> oldestTransaction;
    /// Those whose locks keep another connection from the table of heartbeats.
    QList<Session> heartbeatBlockers;
    QList<Table> tables;
    /// Of this server if it is a replica, otherwise of its slowest replica.
    std::optional<Duration> replicaLag;
    std::optional<Memory> memory;
    /// Where a restart or a failover can lose writes: changes with each.
    QString instance;
    /// What this login may not see, with the privilege that would show it.
    Phrases hidden;

    /// Each fact as a short phrase.
    QStringList describe(Instant now) const;
    Phrase blockerNames() const;
};

} // namespace qs
