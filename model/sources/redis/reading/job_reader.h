#pragma once

#include "model/domain/core/secrets.h"
#include "model/domain/records/failure_group.h"
#include "model/sources/redis/reading/set_cursor.h"

namespace qs::redis {

/// Lists and finds the jobs of any system in Redis.
class JobReader {
public:
    /// Where scheduled and retrying jobs share a set: how many of the soonest are searched for failures.
    static constexpr qint64 mostSearchedForRetries = 50'000;

    JobReader(Client& client, QueueSystem& system);

    Page<Job> jobs(const JobQuery& query, const ReadContext& context);
    Page<FailedJob> failedJobs(const FailedJobQuery& query, const ReadContext& context);
    Page<Timer> timers(const TimerQuery& query, const ReadContext& context);
    /// Leaves out those that are gone. Where jobs have no keys, one that was not read lately takes a search of all.
    QList<StoredJob> find(const QStringList& ids, Detail detail, const ReadContext& context);
    /// The same with no search, and perhaps as they were when they were last read.
    QList<StoredJob> findCheaply(const QStringList& ids, const ReadContext& context);

    /// Notes where these are, if jobs have no keys.
    void remember(const QList<StoredJob>& jobs);
    /// A poll asks what became of each job that it saw running. Those are not searched for.
    void noteClaims(const QList<StoredJob>& jobs, Instant now);
    const SecretFilter& secrets() const { return m_secrets; }

private:
    /// Returns whether to go on.
    using Visit = std::function<bool(const StoredJob&)>;
    struct Walk {
        QList<std::pair<const JobSet*, SetCursor::Scores>> sets;
        Detail detail = Detail::Error;
        qint64 wanted = 0;
        /// Soonest first; otherwise the latest comes first.
        bool byDue = false;
    };

    /// Visits the jobs of several sets as one order, for a while. Returns the cursor to go on from, or none at the end.
    QString walk(const Layout& layout, const Walk& route, const QString& cursor, Instant now, const Visit& visit);
    QList<StoredJob> findAt(const QList<std::pair<QString, QByteArray>>& places, const Layout& layout, Detail detail,
                            Instant now);
    /// One for each entry of one set. It has no id if it is gone, or in another state.
    QList<FailedJob> loadFailed(const Layout& layout, std::span<const Entry> entries, const FailedJobQuery& query,
                                Instant now);
    QList<StoredJob> search(QSet<QByteArray> ids, const Layout& layout, Instant now);
    std::optional<Job> admitted(const StoredJob& stored, const JobQuery& query, const ReadContext& context) const;
    const StoredJob* recall(const QByteArray& id) const;

    Client& m_client;
    QueueSystem& m_system;
    SecretFilter m_secrets;
    bool m_hasKeys;
    /// By id. When the newer is full it takes the older's place.
    QHash<QByteArray, StoredJob> m_seen;
    QHash<QByteArray, StoredJob> m_seenBefore;
    qint64 m_seenBytes = 0;
    QHash<QByteArray, Instant> m_claims;
    Instant m_polled;
};

} // namespace qs::redis
