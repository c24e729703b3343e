#pragma once

#include "model/db/redis/reply.h"
#include "model/domain/core/instant.h"

#include <QMap>

namespace qs::redis::sidekiq {

/// What a process had written at its last heartbeat.
struct LastBeat {
    QByteArray beat;
    QByteArray info;
    /// The values of its work hash, with the payloads in them.
    QByteArrayList work;
    /// The process is known not to have left in good order.
    bool died = false;
};

/// Copies of what silent processes were running, since Redis drops that a minute after their last heartbeat. Like the
/// journal, they are files that only their owner can read, and are kept for a limited time.
class WorkKeeper {
public:
    static constexpr Duration retention = std::chrono::days(30);

    /// `source` tells this installation from the others that share the folder.
    WorkKeeper(QString folder, const QString& source);

    /// By the process's identity. Drops the copies of any source that are past the retention.
    QMap<QByteArray, LastBeat> all() const;
    /// Throws if it cannot be written.
    void keep(const QByteArray& identity, const LastBeat& last) const;
    void drop(const QByteArray& identity) const;

private:
    QString pathOf(const QByteArray& identity) const;

    QString m_folder;
    QString m_source;
};

} // namespace qs::redis::sidekiq
