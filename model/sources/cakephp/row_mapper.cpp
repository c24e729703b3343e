#include "model/sources/cakephp/row_mapper.h"

#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/verdicts/verdicts.h"

namespace qs::cakephp {

using db::Sql;

namespace {

// The plugin's defaults, for settings that the operator has not given.
constexpr Duration defaultTimeout = 600s;
constexpr int defaultRetries = 1;

constexpr int failureExcerpt = 300;

namespace field {
enum JobField {
    Id,
    Task,
    Group,
    Reference,
    Created,
    NotBefore,
    Fetched,
    Completed,
    Counter,
    WorkerKey,
    Status,
    Priority,
    Memory,
    Progress,
    Failure,
    Interrupted
};
} // namespace field

} // namespace

RowMapper::RowMapper(const Schema& schema, const ReadContext& context)
    : m_schema(schema), m_context(context), m_dialect(schema.engine), m_wallNow(context.zone.toWall(context.now)),
      m_watched{schema.counterColumn(), "completed", "created", "fetched", "progress", "status", "workerkey"}
{
}

Timestamp RowMapper::stamp(const Value& stored) const
{
    Timestamp stamp{.stored = stored.toString()};
    if (const auto wall = parseWallTime(stamp.stored))
        stamp.at = m_context.zone.toInstant(*wall, m_context.now);
    return stamp;
}

Sql RowMapper::wallTime(Instant instant) const
{
    return Sql::bind(formatWallTime(m_context.zone.toWall(instant)));
}

QString RowMapper::selectWorkers() const
{
    QStringList columns;
    for (const char* column : {"id", "workerkey", "server", "pid", "created", "modified", "terminate"})
        columns << m_dialect.exact("w." + m_dialect.quote(column));
    return "SELECT " + columns.join(", ") + " FROM " + m_schema.workers.sqlName + " w ORDER BY w.id";
}

Worker RowMapper::worker(const db::Row& row) const
{
    return {
        .key = row[1].toString(),
        .host = row[2].toString(),
        .pid = row[3].toString(),
        .started = stamp(row[4]),
        .heartbeat = stamp(row[5]),
        .stopRequested = row[6].toBool(),
        .row = {workersTable,
                {{"id", Value::integer(row[0].toInteger())}},
                {{"workerkey", row[1]}, {"modified", row[5]}}},
        .slotCount = 1,
    };
}

int RowMapper::retriesOf(const QString& task) const
{
    const Settings& settings = m_context.settings;
    return settings.number(setting::taskRetries(task))
        .value_or(settings.number(setting::retries).value_or(defaultRetries));
}

Duration RowMapper::timeoutOf(const QString& task) const
{
    const Settings& settings = m_context.settings;
    const auto usual = settings.duration(setting::requeueTimeout);
    const Duration own = settings.duration(setting::taskTimeout(task)).value_or(usual.value_or(defaultTimeout));
    // A default that we merely assume must not cut short a timeout that the operator gave.
    return m_schema.capsTimeouts() ? std::min(own, usual.value_or(own)) : own;
}

const RowMapper::TaskRules& RowMapper::rulesOf(const QString& task) const
{
    if (const auto known = m_rules.constFind(task); known != m_rules.cend())
        return *known;
    const auto& given = m_context.settings.values();
    return m_rules[task] = {retriesOf(task), timeoutOf(task),
                            !given.contains(setting::taskRetries(task)) && !given.contains(setting::retries),
                            !given.contains(setting::taskTimeout(task)) && !given.contains(setting::requeueTimeout)};
}

Sql RowMapper::hasId(const QStringList& ids)
{
    QStringList numbers;
    for (const QString& id : ids) {
        if (QString::number(id.toLongLong()) == id)
            numbers << id;
    }
    return numbers.isEmpty() ? "1 = 0" : "j.id IN (" + numbers.join(", ") + ')';
}

QString RowMapper::hasFailed() const
{
    return "(j.failure_message IS NOT NULL AND NOT " + m_schema.isInterrupted("j") + ')';
}

Sql RowMapper::exhausted() const
{
    Sql retries = QString::number(retriesOf({}));
    for (const QString& task : m_context.settings.tasksWithOverrides())
        retries = "CASE WHEN " + m_dialect.same("j.job_task", Value::text(task)) +
                  QString(" THEN %1 ELSE ").arg(retriesOf(task)) + retries + " END";
    return Sql("(COALESCE(j." + m_schema.counterColumn() + ", 0) > ") + retries + " OR " +
           m_dialect.same("COALESCE(j.status, '')", Value::text("aborted")) + ")";
}

Sql RowMapper::inState(JobState state) const
{
    const Sql failed = "j.completed IS NULL AND " + hasFailed() + " AND ";
    const Sql unclaimed = "j.completed IS NULL AND j.failure_message IS NULL AND j.fetched IS NULL AND ";
    switch (state) {
    case JobState::Done: return "j.completed IS NOT NULL";
    case JobState::Failed: return failed + exhausted();
    case JobState::Retrying: return failed + "NOT " + exhausted();
    case JobState::Running:
    case JobState::Stuck: return "j.completed IS NULL AND j.fetched IS NOT NULL AND NOT " + hasFailed();
    case JobState::Scheduled: return unclaimed + "j.notbefore > " + wallTime(m_context.now);
    case JobState::Pending:
        return unclaimed + "(j.notbefore IS NULL OR j.notbefore <= " + wallTime(m_context.now) + ")";
    case JobState::Cancelled: break;
    }
    return "j.completed IS NULL AND 1 = 0";
}

QString RowMapper::fromJobs(bool byCompletion) const
{
    const auto index = m_schema.jobs.indexOn("completed");
    return " FROM " + m_schema.jobs.sqlName + " j" +
           (byCompletion && index ? m_dialect.indexHint(index->name) : QString());
}

QString RowMapper::jobColumns() const
{
    QStringList columns;
    for (const QString& column :
         QStringList{"id", "job_task", "job_group", "reference", "created", "notbefore", "fetched", "completed",
                     m_schema.counterColumn(), "workerkey", "status", "priority", "memory"})
        columns << (m_schema.jobs.has(column) ? m_dialect.exact("j." + column) : "NULL");
    columns << m_dialect.exactFloat("j.progress") << m_dialect.prefix("j.failure_message", failureExcerpt)
            << m_schema.isInterrupted("j");
    return columns.join(", ");
}

Job RowMapper::job(const db::Row& row) const
{
    using namespace field;
    static const QString table = jobsTable;
    static const QStringList key{"id"};
    const QString task = row[Task].toString();
    const TaskRules& rules = rulesOf(task);
    const auto counter = static_cast<int>(row[Counter].toInteger());
    Job job{
        .id = row[Id].toString(),
        .task = task,
        .queue = row[Group].toString(),
        .reference = row[Reference].toString(),
        .created = stamp(row[Created]),
        .due = stamp(row[NotBefore]),
        .claimed = stamp(row[Fetched]),
        .finished = stamp(row[Completed]),
        .attempts = counter + (!m_schema.countsClaims() && !row[Fetched].isNull() && row[Failure].isNull() ? 1 : 0),
        .attemptsLeft = counter <= rules.retries,
        .timeout = rules.timeout,
        .priority = static_cast<int>(row[Priority].toInteger()),
        .workerKey = row[WorkerKey].toString(),
        .progressMark = row[Progress].bytes + '|' + row[Status].bytes + '|' + row[Memory].bytes,
        .row = {table, RowImage::of(key, {Value{Value::Kind::Integer, row[Id].bytes}}),
                RowImage::of(m_watched, {row[Counter], row[Completed], row[Created], row[Fetched], row[Progress],
                                         row[Status], row[WorkerKey]})},
    };
    // Early releases of version 6 write 100 on success.
    if (!row[Progress].isNull())
        job.progress = std::min(1.0, row[Progress].bytes.toDouble());

    if (!row[Completed].isNull()) {
        job.state = JobState::Done;
        static const Phrase finished = Tr::phrase("Finished");
        job.reason = finished;
    } else if (!row[Failure].isNull() && !row[Interrupted].toBool()) {
        const bool aborted = row[Status].bytes == "aborted";
        job.attemptsLeft = job.attemptsLeft && !aborted;
        job.stateAssumed = !job.attemptsLeft && !aborted && rules.retriesAssumed;
        job.state = job.attemptsLeft ? JobState::Retrying : JobState::Failed;
        job.failure = row[Failure].firstLine();
        static const Phrase gaveUp = Tr::phrase("Failed with no attempt left");
        job.reason = job.attemptsLeft
                         ? Tr::phrase("Failed; may run again %1 after its claim").arg(Phrase::span(job.timeout))
                         : gaveUp;
    } else if (!row[Fetched].isNull()) {
        job.state = JobState::Running;
        job.row.seen.insert("failure_message", row[Failure]);
    } else if (const auto due = parseWallTime(job.due.stored); due > m_wallNow) {
        job.state = JobState::Scheduled;
        job.reason = Tr::phrase("Not due yet");
        // In the repeated hour, the reading that is still to come.
        job.due.at = m_context.zone.toInstant(*due, m_context.now + 1h);
    } else {
        job.reason = Tr::phrase("Due, and waiting for a worker");
    }
    noteAssumptions(job);
    return job;
}

void RowMapper::noteAssumptions(Job& job) const
{
    const TaskRules& rules = rulesOf(job.task);
    static const Phrases usualRetries{Tr::phrase("%n {retry|retries}", nullptr, defaultRetries)};
    const bool retrying = job.state == JobState::Retrying;
    if ((job.isClaimed() || retrying) && rules.timeoutAssumed) {
        job.assumptions << Tr::phrase("timeout %1").arg(Phrase::span(job.timeout));
        job.timeoutAssumed = true;
    }
    const bool restsOnRetries = retrying || job.state == JobState::Failed || (job.isClaimed() && !job.attemptsLeft);
    if (restsOnRetries && rules.retriesAssumed)
        job.assumptions << usualRetries;
    if (job.isClaimed() || (!job.due.stored.isEmpty() && job.claimed.stored.isEmpty()))
        job.assumptions = withAssumedZone(job.assumptions, m_context);
}

} // namespace qs::cakephp
