#pragma once

#include "model/domain/records/firings.h"
#include "model/sources/profile/mapping/row_mapper.h"
#include "model/sources/sql/summary_reader.h"
#include <list>

namespace qs::profile {

/// Is told what each query was for, how long it took, and how many rows it gave.
using QueryObserver = std::function<void(const QString& purpose, Duration cost, qsizetype rows)>;

/// The queries on one installation, in a read-only transaction of their own.
class QueueReader : public QueueTables {
public:
    QueueReader(db::Connection& connection, const Installation& installation, const ReadContext& context,
                QueryObserver observer = {});

    /// For one of `Installation::parts`, in the same transaction.
    QueueReader(const QueueReader& whole, const Installation& part);
    Q_DISABLE_COPY_MOVE(QueueReader)
    ~QueueReader() override = default;

    QList<db::Row> run(const QString& purpose, const db::Sql& query);

    // In polling_queries.cpp.
    ServerState serverState();
    /// By task; empty for one that has no run on record.
    using LongestRuns = QHash<QString, std::optional<Duration>>;
    /// Adds to `known` those that it needs and lacks.
    Fleet fleet(LongestRuns& known, const std::optional<LikelyClaims>& likely);
    /// The ids of the jobs that workers will take next; none if the profile or the login cannot tell.
    QStringList nextUp();
    Summary summary();

    QList<JobTable> jobTables() override;
    QList<JobTable> archives() override;

    // In upkeep.cpp.
    void addFlaws(Clues& clues) override;

    // In firings.cpp.
    FiringsBySchedule firings(const QStringList& names, const TimeRange& range);

private:
    const Profile& profile() const { return m_installation.profile; }
    JobTable jobTable();
    QList<JobTable> tablesOf(const std::vector<Installation>& parts);
    // In listings.cpp.
    void describeListings(JobTable& table);
    std::optional<db::Sql> listed(const JobQuery& query) const;

    QString fromJobs() const { return m_mapper.from(profile().jobs) + " AND "; }
    std::optional<Duration> longestRun(const QString& task);
    QString endedSince(const QString& time, Instant since) const;
    Result<db::Rows> tryRun(const QString& purpose, const db::Sql& query);

    // In attempts.cpp.
    void describeAttempts(JobTable& table);

    // In holds.cpp.
    /// " FROM … WHERE … AND ", with what the holds join.
    QString fromJobsWithHolds() const;
    /// The place of the hold that fits, or its key or holder; NULL if none fits.
    QString ofHold(Fragment HoldSpec::* part = nullptr) const;
    Hold holdFrom(const db::Row& row) const;
    void addHolds(QList<Job>& jobs);
    Holds holds();

    // In upkeep.cpp.
    void addSchedules(Summary& summary);
    void addQueues(Summary& summary);
    void addUpkeep(Summary& summary);

    const Installation& m_installation;
    const ReadContext& m_context;
    RowMapper m_mapper;
    QueryObserver m_observer;
    std::shared_ptr<db::Transaction> m_transaction;
    std::list<QueueReader> m_parts;
};

} // namespace qs::profile
