#include "model/sources/cakephp/polling_queries.h"

#include "model/db/inspection/id_sequences.h"
#include "model/domain/core/tr.h"
#include "model/domain/rules/history.h"
#include "model/domain/rules/rules.h"
#include "model/sources/cakephp/row_mapper.h"
#include "model/sources/sql/job_scans.h"
#include "model/sources/sql/past_reader.h"
#include "model/sources/sql/summary_reader.h"

namespace qs::cakephp {

using db::Sql;

namespace {

constexpr qint64 unindexedWindow = 50'000;
constexpr qint64 claimsCap = 20'000;
constexpr qint64 reclaimedWindow = 5000;
constexpr qint64 reclaimedCap = 500;

class QueueReader {
public:
    QueueReader(db::Transaction& transaction, const Schema& schema, const ReadContext& context)
        : m_transaction(transaction), m_schema(schema), m_context(context), m_rows(schema, context)
    {
        if (schema.jobs.indexOn("completed"))
            return;
        const db::Row ends =
            transaction
                .run(QString("SELECT (SELECT MIN(id) FROM %1), (SELECT MAX(id) FROM %1)").arg(schema.jobs.sqlName))
                .rows.at(0);
        // Ids can be sparse, so count rows rather than trust the distance between the ends.
        if (ends[1].toInteger() - ends[0].toInteger() >= unindexedWindow)
            m_floor = transaction
                          .run(QString("SELECT id FROM %1 ORDER BY id DESC LIMIT 1 OFFSET %2")
                                   .arg(schema.jobs.sqlName, QString::number(unindexedWindow)))
                          .scalar();
    }

    Fleet fleet(const std::optional<KnownClaims>& known)
    {
        Fleet fleet;
        for (const db::Row& row : m_transaction.run(m_rows.selectWorkers()).rows)
            fleet.workers << m_rows.worker(row);
        const Sql claims = known ? claimsSince(*known) : select(m_rows.jobColumns(), m_rows.inState(JobState::Running));
        for (const db::Row& row : m_transaction.run(claims + limit(claimsCap)).rows)
            fleet.claims << m_rows.job(row);
        std::ranges::sort(fleet.claims, {}, [](const Job& job) { return job.id.toLongLong(); });

        if (fleet.claims.size() > claimsCap)
            fleet.claimsGap = Tr::phrase("More than %L1 jobs are claimed; the rest are not read.").arg(claimsCap);
        else if (!m_floor.isNull())
            fleet.claimsGap =
                Tr::phrase("Without an index, only the newest %L1 jobs are read. This would show them all: %2")
                    .arg(unindexedWindow)
                    .arg(indexStatement("completed"));
        fleet.reclaimed = reclaimed(fleet, !known);
        return fleet;
    }

    Summary summary()
    {
        Summary summary = readSummary({jobTable()}, m_context.now);
        summary.upkeep.sequences = db::readIdSequences(m_transaction, {m_schema.jobs, m_schema.workers}, summary.gaps);
        summary.upkeep.retention =
            readRetention(jobTable(),
                          {.keeps = m_context.settings.retention(),
                           .advice = {Tr::phrase("Delete the old ones, and set the plugin's cleanuptimeout.")}},
                          m_context.now);
        if (summary.timers.pending.value > 0) {
            for (const db::Row& row : m_transaction
                                          .run(select(m_rows.jobColumns(), m_rows.inState(JobState::Scheduled)) +
                                               " ORDER BY j.notbefore, j.id" + limit(TimerTotals::mostSoonest - 1))
                                          .rows)
                summary.timers.soonest << timerOf(m_rows.job(row));
        }
        if (isCrowded(summary) && m_schema.jobs.indexOn("completed") && !m_schema.jobs.indexOn("fetched"))
            summary.jobs.helpfulIndex = indexStatement("fetched");
        return summary;
    }

    /// With no floor, for what the operator asks to have read whole.
    JobTable wholeTable(bool byCompletion = true)
    {
        m_byCompletion = byCompletion;
        m_floor = {};
        return jobTable();
    }

    PastRuns past(qsizetype tasks) const { return readPastRuns({jobTable()}, tasks, m_context.now); }

    Activity activity(Instant since, int most)
    {
        Activity activity;
        const auto read = [&](const Sql& condition, const QString& time, Timestamp Job::* stamp) {
            const QList<db::Row> rows =
                m_transaction
                    .run(select(m_rows.jobColumns(), condition + Sql(time + " >= ") + wallTimeSince(since)) +
                         Sql(" ORDER BY " + time + " DESC") + limit(most - 1))
                    .rows;
            for (const db::Row& row : rows)
                activity.jobs << m_rows.job(row);
            if (rows.size() == most)
                activity.completeSince = std::max(activity.completeSince, (activity.jobs.last().*stamp).at);
        };
        read({}, "j.completed", &Job::finished);
        read("j.completed IS NULL AND " + m_rows.hasFailed() + " AND ", "j.fetched", &Job::claimed);
        return activity;
    }

private:
    /// Not named as the plugin's migrations name theirs, which would then fail.
    QString indexStatement(const QString& column) const
    {
        return QString("CREATE INDEX %1queuescope_%2 ON %3 (%2)")
            .arg(m_schema.engine == db::Engine::Postgres ? "CONCURRENTLY " : "", column, m_schema.jobs.sqlName);
    }

    static Sql limit(qint64 cap) { return " LIMIT " + QString::number(cap + 1); }

    Sql from(const Sql& condition) const
    {
        const Sql clauses = Sql(m_rows.fromJobs(m_byCompletion) + " WHERE ") + condition;
        return m_floor.isNull() ? clauses : clauses + " AND j.id > " + Sql::bind(Value::integer(m_floor.toInteger()));
    }

    Sql select(const QString& columns, const Sql& condition) const
    {
        return Sql("SELECT " + columns) + from(condition);
    }

    /// Only a silent worker with no job is worth the search.
    QList<Job> reclaimed(const Fleet& fleet, bool amongUnfinishedToo)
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
            queries << select(m_rows.jobColumns(), Sql("j.completed IS NULL AND j.attempts > 1 AND " +
                                                       m_rows.hasFailed() + " AND j.workerkey IN ") +
                                                       Sql::list(silent.mid(0, reclaimedCap)));
        QList<Job> found;
        for (const Sql& query : queries) {
            for (const db::Row& row : m_transaction.run(query + limit(reclaimedCap)).rows)
                found << m_rows.job(row);
        }
        return found;
    }

    /// COALESCE keeps the planner off the index on `completed`.
    Sql claimsSince(const KnownClaims& known) const
    {
        const Sql running = "SELECT " + m_rows.jobColumns() + m_rows.fromJobs(false) +
                            " WHERE COALESCE(j.completed, NULL) IS NULL AND NOT " + m_rows.hasFailed() + " AND ";
        const Sql since = wallTimeSince(known.at - skewTolerance);
        const Sql recent = running + "j.fetched >= " + since;
        return known.ids.isEmpty() ? recent
                                   : recent + " UNION ALL " + running + "COALESCE(j.fetched, NULL) < " + since +
                                         Sql(" AND j.id IN (" + known.ids.join(", ") + ')');
    }

    /// Wall time runs backwards when summer time ends.
    Sql wallTimeSince(Instant since) const
    {
        return m_rows.wallTime(
            std::min(since, since + m_context.zone.offsetAt(m_context.now) - m_context.zone.offsetAt(since)));
    }

    JobTable jobTable() const
    {
        using enum JobState;
        const auto finishedSince = [this](Instant since) {
            return from("j.completed >= " + wallTimeSince(since)) + " ORDER BY j.completed DESC";
        };
        return {.dialect = m_rows.dialect(),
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
                .inState = [this](JobState state) { return from(m_rows.inState(state)); },
                .withIds =
                    [this](const QStringList& ids) {
                        return Sql(m_rows.fromJobs(false) + " WHERE ") + RowMapper::hasId(ids);
                    },
                .all = m_rows.fromJobs(false) + " WHERE 1 = 1",
                .finishedSince = finishedSince,
                .newestDone = from(m_rows.inState(Done)) + " ORDER BY j.completed DESC",
                .time =
                    [this](Instant instant) {
                        return QString('\'' + formatWallTime(m_context.zone.toWall(instant)) + '\'');
                    },
                .minuteOf = [this](const QString& time) { return m_rows.dialect().prefix(time, 16); },
                .instantOf = [this](const Value& stored) { return m_rows.stamp(stored).at; },
                .run = JobTable::runningOn(m_transaction),
                .partial = !m_floor.isNull()};
    }

    db::Transaction& m_transaction;
    const Schema& m_schema;
    const ReadContext& m_context;
    RowMapper m_rows;
    /// Jobs up to this id are left unread; NULL when all can be reached.
    Value m_floor;
    bool m_byCompletion = true;
};

void preferIndexes(db::Transaction& transaction, const Schema& schema)
{
    // With a LIMIT the planner bets on finding matches early, and reads the whole table when it loses.
    // A bitmap scan reads all its index entries before the LIMIT applies.
    if (schema.engine == db::Engine::Postgres)
        transaction.run(
            "SELECT set_config('enable_seqscan', 'off', true), set_config('enable_bitmapscan', 'off', true)");
}

} // namespace

bool isCrowded(const Summary& summary)
{
    constexpr qint64 crowd = 20'000;
    qint64 unfinished = 0;
    for (const JobState state : {JobState::Pending, JobState::Scheduled, JobState::Failed, JobState::Retrying})
        unfinished += summary.jobs.counts.value(state).value;
    return unfinished > crowd;
}

Fleet readFleet(db::Transaction& transaction, const Schema& schema, const ReadContext& context,
                const std::optional<KnownClaims>& known)
{
    preferIndexes(transaction, schema);
    return QueueReader(transaction, schema, context).fleet(known);
}

Summary summarize(db::Transaction& transaction, const Schema& schema, const ReadContext& context)
{
    preferIndexes(transaction, schema);
    return QueueReader(transaction, schema, context).summary();
}

PastRuns readPast(db::Transaction& transaction, const Schema& schema, const ReadContext& context, qsizetype tasks)
{
    preferIndexes(transaction, schema);
    return QueueReader(transaction, schema, context).past(tasks);
}

Page<FailedJob> readFailures(db::Transaction& transaction, const Schema& schema, const ReadContext& context,
                             const FailedJobQuery& query)
{
    return readFailedJobs(
        QueueReader(transaction, schema, context).wholeTable(!query.dense || schema.engine != db::Engine::Sqlite),
        query);
}

JobSlice readJobSlice(db::Transaction& transaction, const Schema& schema, const ReadContext& context,
                      const Value& newest, qint64 size)
{
    return readSlice(QueueReader(transaction, schema, context).wholeTable(), newest, size);
}

QList<Sql> conditionsOn(db::Transaction& transaction, const Schema& schema, const ReadContext& context,
                        const JobQuery& query)
{
    return query.before || query.since || query.slice
               ? QueueReader(transaction, schema, context).wholeTable().conditionsOn(query)
               : QList<Sql>();
}

Activity readActivity(db::Transaction& transaction, const Schema& schema, const ReadContext& context, Instant since,
                      int limit)
{
    preferIndexes(transaction, schema);
    return QueueReader(transaction, schema, context).activity(since, limit);
}

} // namespace qs::cakephp
