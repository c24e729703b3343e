#pragma once

#include "model/db/connection.h"

namespace qs::db {

/// What a server says that a database is, whatever address led to it.
struct Fingerprint {
    /// Replicas and copies of a PostgreSQL cluster share it. Empty if this login may not ask.
    QString server;
    QString database;
    /// Where copies share `server`: when a primary was started, which tells it from the others.
    QString started;

    /// It may be the same, a replica, a copy, or the same after a restart.
    bool isRelatedTo(const Fingerprint& other) const
    {
        return database == other.database &&
               ((!server.isEmpty() && server == other.server) || (!started.isEmpty() && started == other.started));
    }
    /// For two that were both read just now.
    bool isSameAs(const Fingerprint& other) const
    {
        return isRelatedTo(other) && (started.isEmpty() || other.started.isEmpty() || started == other.started);
    }
    bool operator==(const Fingerprint&) const = default;
};

/// For SQLite, PostgreSQL and MySQL.
Fingerprint readFingerprint(const Address& address, const Deadlines& deadlines);

} // namespace qs::db
