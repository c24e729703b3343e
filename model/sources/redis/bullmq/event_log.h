#pragma once

#include "model/sources/redis/bullmq/queues.h"

#include <deque>

namespace qs::redis::bullmq {

/// Follows the queues' streams of events. They tell of the jobs that were removed as they ended, and of when a job
/// that was retried or promoted began to wait.
class EventLog {
public:
    explicit EventLog(Client& client) : m_client(client) {}

    void catchUp(const Queues& queues);
    /// For a job that waits again: since when it does, or else since when it has at least.
    std::optional<Instant> waitsSince(const QString& queue, const QByteArray& own) const;
    QList<StoredJob> endedIn(const TimeRange& range) const;
    /// From when on none of the queue's events is missing. Empty if none ever is.
    std::optional<Instant> completeSince(const QString& queue) const;

private:
    /// What the events have told of a job so far.
    struct Trail {
        QByteArray task;
        std::optional<Instant> created;
        std::optional<Instant> due;
        std::optional<Instant> began;
        int attempts = 0;
    };
    struct Stream {
        QByteArray lastId;
        std::optional<Instant> completeSince;
        QHash<QByteArray, Trail> trails;
        /// Oldest first.
        std::deque<StoredJob> ended;
    };

    static void take(const QString& queue, const Reply& event, Stream& stream);

    Client& m_client;
    QHash<QString, Stream> m_streams;
};

} // namespace qs::redis::bullmq
