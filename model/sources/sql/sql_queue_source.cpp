#include "model/sources/sql/sql_queue_source.h"

#include "model/domain/core/clock.h"
#include "model/sources/sql/attempt_reader.h"
#include "model/sources/sql/clue_reader.h"
#include "model/sources/sql/job_listings.h"
#include "model/sources/sql/job_search.h"
#include "model/sources/sql/obstacles.h"
#include "model/sources/sql/recent_work.h"
#include "model/sources/sql/several_tables.h"
#include "model/sources/sql/sql_row_store.h"

namespace qs {

SqlQueueSource::SqlQueueSource(std::unique_ptr<db::Connection> connection, db::Address address)
    : m_connection(std::move(connection)), m_address(std::move(address))
{
}

Summary SqlQueueSource::withClues(Summary summary, const ReadContext& context)
{
    constexpr Duration cheap = 100ms;
    constexpr int restPerCost = 200;
    if (const Duration began = Clock().steady(); began >= m_cluesDue || context.freshRows) {
        m_clues = readClues(*reader(context, QueueTables::Kind::Poll), summary, context);
        const Duration cost = Clock().steady() - began;
        m_cluesDue = began + (cost < cheap ? 0s : std::min<Duration>(restPerCost * cost, 10min));
    }
    summary.clues = m_clues;
    summary.gaps << m_clues.gaps;
    return summary;
}

Page<FailedJob> SqlQueueSource::failedJobs(const FailedJobQuery& query, const ReadContext& context)
{
    return readFailedJobs(
        reader(context, query.dense ? QueueTables::Kind::DenseScan : QueueTables::Kind::Listing)->jobTables(), query);
}

JobSlice SqlQueueSource::sliceOfJobs(const Value& newest, qint64 size, const ReadContext& context)
{
    return readSlice(reader(context, QueueTables::Kind::Listing)->jobTables(), newest, size);
}

Activity SqlQueueSource::activity(Instant since, int limit, const ReadContext& context)
{
    return readActivity(reader(context, QueueTables::Kind::Poll)->jobTables(), since, limit);
}

AttemptPage SqlQueueSource::attempts(const AttemptQuery& query, const ReadContext& context)
{
    const auto queue = reader(context, QueueTables::Kind::Poll);
    AttemptPage page = readAttempts(queue->jobTables() + queue->archives(), query, context);
    for (JobAttempt& attempt : page.attempts) {
        if (const KnownError* known = attempt.error.isEmpty() ? nullptr : knownErrorFor(attempt.error, traits().errors))
            attempt.meaning = known->meaning;
    }
    return page;
}

Page<Job> SqlQueueSource::jobs(const JobQuery& query, const ReadContext& context)
{
    return findJobs(reader(context, QueueTables::Kind::Listing)->jobTables(), query, SecretFilter(m_address.password));
}

std::optional<JobDetail> SqlQueueSource::jobDetail(const QString& id, const ReadContext& context)
{
    const auto queue = reader(context, QueueTables::Kind::Listing);
    for (const JobTable& table : queue->jobTables()) {
        if (auto found = readJobDetail(table, id, SecretFilter(m_address.password)))
            return found;
    }
    return {};
}

void SqlQueueSource::addPast(JobDetail& detail, const ReadContext& context)
{
    const auto queue = reader(context, QueueTables::Kind::Listing);
    const QList<JobTable> tables = queue->jobTables();
    const JobTable& table = tableWith(tables, detail.job.state);
    detail.attempts = readAttemptsOf(table, detail.job, context);
    detail.origin = table.originOf(detail.job.id);
}

JobInputs SqlQueueSource::inputs(const QStringList& ids, const ReadContext& context)
{
    const auto queue = reader(context, QueueTables::Kind::Listing);
    JobInputs found;
    for (const JobTable& table : queue->jobTables())
        found.insert(readJobInputs(table, ids, SecretFilter(m_address.password)));
    return found;
}

Page<Timer> SqlQueueSource::timers(const TimerQuery& query, const ReadContext& context)
{
    return listTimers(reader(context, QueueTables::Kind::Listing)->jobTables().first(), query);
}

QString SqlQueueSource::describe(const RowChange& change, const ReadContext& context) const
{
    return statements(context).write(change).toDisplayText(m_address.engine);
}

std::unique_ptr<RowStore> SqlQueueSource::openRows(Access access, const ReadContext& context) const
{
    return std::make_unique<SqlRowStore>(m_address, access, statements(context));
}

Obstacles SqlQueueSource::findObstacles(QList<PlanItem>& items, const ReadContext& context)
{
    return findSqlObstacles(*m_connection, statements(context), items);
}

} // namespace qs
