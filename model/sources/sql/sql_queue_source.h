#pragma once

#include "model/sources/arguments/input_reader.h"
#include "model/sources/changing_abilities.h"
#include "model/sources/job_past_reader.h"
#include "model/sources/reading_abilities.h"
#include "model/sources/sql/job_table.h"
#include "model/sources/sql/row_statements.h"

namespace qs {

/// The abilities that every queue in a SQL database has, and the parts of them that follow from its tables and its
/// statements.
class SqlQueueSource : public Source,
                       public JobLister,
                       public InputReader,
                       public JobPastReader,
                       public JobScanner,
                       public RunHistory,
                       public HealthReader,
                       public Changeable,
                       public ObstacleFinder,
                       public WorkerActions,
                       public JobActions {
public:
    SqlQueueSource(std::unique_ptr<db::Connection> connection, db::Address address);

    void cancel() override { m_connection->cancel(); }
    LearntErrors& learntErrors() override { return m_learntErrors; }
    Page<FailedJob> failedJobs(const FailedJobQuery& query, const ReadContext& context) override;
    JobSlice sliceOfJobs(const Value& newest, qint64 size, const ReadContext& context) override;
    Activity activity(Instant since, int limit, const ReadContext& context) override;
    AttemptPage attempts(const AttemptQuery& query, const ReadContext& context) override;
    Page<Job> jobs(const JobQuery& query, const ReadContext& context) override;
    std::optional<JobDetail> jobDetail(const QString& id, const ReadContext& context) override;
    void addPast(JobDetail& detail, const ReadContext& context) override;
    JobInputs inputs(const QStringList& ids, const ReadContext& context) override;
    Page<Timer> timers(const TimerQuery& query, const ReadContext& context) override;
    QString describe(const RowChange& change, const ReadContext& context) const override;
    std::unique_ptr<RowStore> openRows(Access access, const ReadContext& context) const override;
    Obstacles findObstacles(QList<PlanItem>& items, const ReadContext& context) override;

protected:
    virtual std::unique_ptr<QueueTables> reader(const ReadContext& context, QueueTables::Kind kind) = 0;
    virtual RowStatements statements(const ReadContext& context) const = 0;
    /// Opens a transaction of its own. Clues that were costly to find are kept for a while.
    Summary withClues(Summary summary, const ReadContext& context);
    db::Connection& connection() const { return *m_connection; }
    const db::Address& address() const { return m_address; }
    /// Empty where the next poll must look through all jobs. Each system knows when a shorter look will do.
    std::optional<LikelyClaims>& likelyClaims() { return m_likelyClaims; }

private:
    std::unique_ptr<db::Connection> m_connection;
    db::Address m_address;
    LearntErrors m_learntErrors;
    std::optional<LikelyClaims> m_likelyClaims;
    Clues m_clues;
    /// By the steady clock.
    Duration m_cluesDue{};
};

} // namespace qs
