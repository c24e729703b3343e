#include "model/domain/core/tr.h"
#include "model/sources/profile/reading/queue_reader.h"

namespace qs::profile {

using db::Sql;

std::optional<Sql> QueueReader::listed(const JobQuery& query) const
{
    if ((query.holdKey || query.held.value_or(false)) && profile().holds.isEmpty())
        return {};
    const bool byHold = (query.holdKey || query.held) && !profile().holds.isEmpty();
    QList<Sql> conditions{query.state ? m_mapper.inState(*query.state) : m_mapper.state() + " IS NOT NULL"};
    const QString couldBeHeld =
        '(' + m_mapper.inState(JobState::Pending) + " OR " + m_mapper.inState(JobState::Scheduled) + ')';
    if (query.held && byHold)
        conditions << Sql("CASE WHEN " + couldBeHeld + " AND " + ofHold() +
                          " IS NOT NULL THEN 1 ELSE 0 END = " + (*query.held ? '1' : '0'));
    if (query.holdKey)
        conditions << Sql(couldBeHeld + " AND " + ofHold(&HoldSpec::key) + " = ?",
                          {m_mapper.dialect().exactValue(*query.holdKey)});
    if (!query.retriedFrom.isEmpty())
        conditions << (profile().jobs.contains("retried_from")
                           ? m_mapper.ofJob("retried_from") + " IN " + Sql::list(query.retriedFrom)
                           : "1 = 0");
    return (byHold ? fromJobsWithHolds() : fromJobs()) + Sql::join(conditions, " AND ");
}

void QueueReader::describeListings(JobTable& table)
{
    const db::Dialect& dialect = m_mapper.dialect();
    table.columns = m_mapper.jobColumns();
    table.jobOf = [this](const db::Row& row) { return m_mapper.job(row); };
    table.addHolds = [this](QList<Job>& jobs) { addHolds(jobs); };
    table.listed = [this](const JobQuery& query) { return listed(query); };
    table.hasTask = [dialect, task = table.task](const QString& name) { return dialect.same(task, Value::text(name)); };
    table.hasWorker = [this, dialect](const QString& key) {
        return Sql(dialect.exact(m_mapper.ofJob("worker")) + " = ?", {dialect.exactValue(key)});
    };
    table.boundId = [this](const QString& id) { return m_mapper.boundId(id).value_or("NULL"); };
    table.searched = {table.task, table.queue, table.reference, table.error, m_mapper.ofJob("payload")};
    table.details = {m_mapper.ofJob("payload"), table.error, m_mapper.ofJob("output"),
                     m_mapper.ofJob("failed_attempts"), "NULL"};
    table.argumentsAt = profile().argumentsAt;
    table.concurrencyKey = m_mapper.ofJob("concurrency_key");
    table.originOf = [this, dialect, run = table.run](const QString& id) {
        const Fields& firings = profile().firings;
        const auto job = m_mapper.boundId(id);
        if (!job || (!firings.contains("job") && !profile().jobs.contains("made_by_schedule")))
            return JobOrigin();
        const Sql query =
            firings.contains("job")
                ? Sql("SELECT " + dialect.exact(m_mapper.value(firings["name"])) + m_mapper.from(firings) + " AND " +
                      m_mapper.value(firings["job"]) + " = ") +
                      *job
                : Sql("SELECT ''" + fromJobs() + m_mapper.ofJob("made_by_schedule") + " AND ") + m_mapper.hasId({id});
        // A job that is not found may be one whose schedule the system has forgotten.
        const db::Rows found = run(Tr::tr("a job's details"), query, true).value_or(db::Rows());
        return found.rows.size() == 1 ? JobOrigin{JobOrigin::Kind::Schedule, found.scalar().toString()} : JobOrigin();
    };
    table.timerDue = m_mapper.ofJob("due");
}

} // namespace qs::profile
