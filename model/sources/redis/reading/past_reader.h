#pragma once

#include "model/sources/redis/reading/census.h"

namespace qs::redis {

/// Reads the attempts and runs that the sets of ended jobs, and a system's log, tell of.
class PastReader {
public:
    PastReader(Client& client, QueueSystem& system) : m_client(client), m_system(system) {}

    /// The census gives the jobs that are still open.
    AttemptPage attempts(const AttemptQuery& query, const Census& census, const ReadContext& context);
    Activity activity(Instant since, int limit, const Census& census, const ReadContext& context);

private:
    /// Where a set has the jobs that ended in some time: their scores are this much later.
    struct Stretch {
        const JobSet* set = nullptr;
        Duration lifetime{};

        QByteArray scoreAt(Instant ended, bool upper) const;
    };
    struct Ended {
        QList<StoredJob> jobs;
        Instant completeFrom;
        bool partial = false;
        std::optional<Instant> successesSince;
    };

    QList<Stretch> stretchesOf(const Census& census);
    QList<qint64> countIn(const QList<Stretch>& stretches, const TimeRange& range);
    /// The newest `limit`, more or less.
    Ended readEnded(const QList<Stretch>& stretches, TimeRange range, qint64 limit, const Census& census);

    Client& m_client;
    QueueSystem& m_system;
    /// By key, where scores are times of expiry: how long its jobs have been seen to be kept.
    QHash<QByteArray, QList<Duration>> m_lifetimes;
    /// Some successes are kept for ever, so their scores do not tell when they ended.
    bool m_undated = false;
};

/// All attempts that a job's own fields tell of.
void addAttempts(const StoredJob& job, const QList<KnownError>& known, Instant now, QList<JobAttempt>& into);

} // namespace qs::redis
