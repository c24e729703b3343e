#include "model/sources/cakephp/queue_reader.h"

#include "model/db/inspection/id_sequences.h"
#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/assessment/history.h"
#include "model/domain/diagnosis/verdicts/verdicts.h"
#include "model/sources/sql/job_listings.h"
#include "model/sources/sql/recent_work.h"
#include "model/sources/sql/summary_reader.h"

namespace qs::cakephp {

using db::Sql;

namespace {

constexpr qint64 unindexedWindow = 50'000;
constexpr qint64 reclaimedWindow = 5000;
constexpr qint64 reclaimedCap = 500;

Sql limit(qint64 cap)
{
    return " LIMIT " + QString::number(cap + 1);
}

} // namespace

QueueReader::QueueReader(db::Connection& connection, const Schema& schema, const ReadContext& context, Kind kind)
    : m_transaction(connection, db::Access::ReadOnly), m_schema(schema), m_context(context), m_rows(schema, context),
      m_byCompletion(kind != Kind::DenseScan || !m_rows.dialect().alwaysObeysIndexHints())
{
    if (kind != Kind::Poll)
        return;
    m_rows.dialect().preferIndexes(m_transaction);
    if (schema.jobs.indexOn("completed"))
        return;
    const QString& jobs = schema.jobs.sqlName;
    const db::Row ends =
        m_transaction.run(QString("SELECT (SELECT MIN(id) FROM %1), (SELECT MAX(id) FROM %1)").arg(jobs)).rows.at(0);
    const QString floor =
        "SELECT id FROM " + jobs + " ORDER BY id DESC LIMIT 1 OFFSET " + QString::number(unindexedWindow);
    // Ids can be sparse, so count rows rather than trust the distance between the ends.
    if (ends[1].toInteger() - ends[0].toInteger() >= unindexedWindow)
        m_floor = m_transaction.run(floor).scalar();
}

Fleet QueueReader::fleet(const std::optional<LikelyClaims>& likely)
{
    Fleet fleet;
    for (const db::Row& row : m_transaction.run(m_rows.selectWorkers()).rows)
        fleet.workers << m_rows.worker(row);
    readClaims(fleet, jobTable(), likely);
    if (fleet.claimsGap.isEmpty() && !m_floor.isNull())
        fleet.claimsGap =
            Tr::phrase("Without an index, only the newest %L1 jobs are read. This would show them all: %2")
                .arg(unindexedWindow)
                .arg(indexStatement("completed"));
    fleet.reclaimed = reclaimed(fleet, !likely);
    return fleet;
}

Summary QueueReader::summary()
{
    const JobTable table = jobTable();
    Summary summary = readSummary({table}, m_context.now);
    summary.upkeep.sequences = db::readIdSequences(m_transaction, {m_schema.jobs, m_schema.workers}, summary.gaps);
    summary.upkeep.retention =
        readRetention(table,
                      {.keeps = m_context.settings.retention(),
                       .advice = {Tr::phrase("Delete the old ones, and set the plugin's cleanuptimeout.")}},
                      m_context.now);
    if (summary.timers.pending.value > 0)
        summary.timers.soonest = listTimers(table, {.page = {.limit = TimerTotals::mostSoonest}}).items;
    if (isCrowded(summary) && m_schema.jobs.indexOn("completed") && !m_schema.jobs.indexOn("fetched"))
        summary.jobs.helpfulIndex = indexStatement("fetched");
    return summary;
}

/// The index has a name of its own, or the plugin's migration that adds the same index would fail.
QString QueueReader::indexStatement(const QString& column) const
{
    return m_rows.dialect().createIndex("queuescope_" + column, m_schema.jobs.sqlName, column);
}

Sql QueueReader::from(const Sql& condition) const
{
    const Sql clauses = Sql(m_rows.fromJobs(m_byCompletion) + " WHERE ") + condition;
    return m_floor.isNull() ? clauses : clauses + " AND j.id > " + Sql::bind(Value::integer(m_floor.toInteger()));
}

Sql QueueReader::select(const QString& columns, const Sql& condition) const
{
    return Sql("SELECT " + columns) + from(condition);
}

/// Jobs that a silent worker may have lost to another. Searches only if such a worker holds no job.
QList<Job> QueueReader::reclaimed(const Fleet& fleet, bool amongUnfinishedToo)
{
    QSet<QString> holders;
    for (const Job& job : fleet.claims)
        holders << job.workerKey;
    QStringList silent;
    Instant since = m_context.now;
    for (const Worker& worker : fleet.workers) {
        if (worker.heartbeat.at && *worker.heartbeat.at < m_context.now - m_context.settings.staleThreshold() &&
            !holders.contains(worker.key)) {
            silent << worker.key;
            since = std::min(since, *worker.heartbeat.at);
        }
    }
    if (silent.isEmpty() || !m_schema.countsClaims())
        return {};

    const Sql newest = select("j.id, j.attempts", "j.completed >= " + wallTimeSince(since)) +
                       " ORDER BY j.completed DESC" + limit(reclaimedWindow);
    QList<Sql> queries{Sql("SELECT " + m_rows.jobColumns() + " FROM (") + newest +
                       Sql(") n JOIN " + m_schema.jobs.sqlName + " j ON j.id = n.id WHERE n.attempts > 1")};
    if (amongUnfinishedToo)
        queries << select(m_rows.jobColumns(), Sql("j.completed IS NULL AND j.attempts > 1 AND " + m_rows.hasFailed() +
                                                   " AND j.workerkey IN ") +
                                                   Sql::list(silent.mid(0, reclaimedCap)));
    QList<Job> found;
    for (const Sql& query : queries) {
        for (const db::Row& row : m_transaction.run(query + limit(reclaimedCap)).rows)
            found << m_rows.job(row);
    }
    return found;
}

/// COALESCE keeps the planner off the index on `completed`.
Sql QueueReader::claimsSince(const LikelyClaims& likely) const
{
    const Sql running = "SELECT " + m_rows.jobColumns() + m_rows.fromJobs(false) +
                        " WHERE COALESCE(j.completed, NULL) IS NULL AND NOT " + m_rows.hasFailed() + " AND ";
    const Sql since = wallTimeSince(likely.at - skewTolerance);
    const Sql recent = running + "j.fetched >= " + since;
    return likely.ids.isEmpty() ? recent
                                : recent + " UNION ALL " + running + "COALESCE(j.fetched, NULL) < " + since + " AND " +
                                      RowMapper::hasId(likely.ids);
}

/// Wall time runs backwards when summer time ends.
Sql QueueReader::wallTimeSince(Instant since) const
{
    return m_rows.wallTime(
        std::min(since, since + m_context.zone.offsetAt(m_context.now) - m_context.zone.offsetAt(since)));
}

JobTable QueueReader::jobTable()
{
    using enum JobState;
    const auto finishedSince = [this](Instant since) {
        return from("j.completed >= " + wallTimeSince(since)) + " ORDER BY j.completed DESC";
    };
    const auto failedSince = [this](Instant since) {
        return QList{
            from("j.completed IS NULL AND " + m_rows.hasFailed() + " AND j.fetched >= " + wallTimeSince(since)) +
            " ORDER BY j.fetched DESC"};
    };
    JobTable table{
        .dialect = m_rows.dialect(),
        .states = {Pending, Scheduled, Running, Failed, Retrying, Done},
        .id = "j.id",
        .order = "j.id",
        .queue = "j.job_group",
        .task = "j.job_task",
        .reference = "j.reference",
        .created = "j.created",
        .due = m_rows.dialect().later("j.notbefore", "j.created"),
        .claimed = "j.fetched",
        .finished = "j.completed",
        .failed = "j.fetched",
        .attempts = "j." + m_schema.counterColumn(),
        .error = "j.failure_message",
        .worker = "j.workerkey",
        .inState = [this](JobState state) { return from(m_rows.inState(state)); },
        .all = m_rows.fromJobs(false) + " WHERE 1 = 1",
        .hasId = RowMapper::hasId,
        .finishedSince = finishedSince,
        .unsuccessfulSince = failedSince,
        .claimsAmong = [this](const LikelyClaims& likely) { return claimsSince(likely); },
        .time =
            [this](Instant instant) { return QString('\'' + formatWallTime(m_context.zone.toWall(instant)) + '\''); },
        .instantOf = [this](const Value& stored) { return m_rows.stamp(stored).at; },
        .run = JobTable::runningOn(m_transaction),
        .partial = !m_floor.isNull()};
    describeListings(table);
    return table;
}

bool isCrowded(const Summary& summary)
{
    constexpr qint64 crowd = 20'000;
    qint64 unfinished = 0;
    for (const JobState state : {JobState::Pending, JobState::Scheduled, JobState::Failed, JobState::Retrying})
        unfinished += summary.jobs.counts.value(state).value;
    return unfinished > crowd;
}

} // namespace qs::cakephp
