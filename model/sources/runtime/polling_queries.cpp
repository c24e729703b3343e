#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/assessment/history.h"
#include "model/runtime/services.h"
#include "model/sources/runtime/queries.h"
#include "model/sources/sql/recent_work.h"
#include "model/sources/sql/summary_reader.h"
#include <QJsonDocument>

namespace qs::runtime {
namespace {

using db::Sql;

/// How many rows, and the earliest of their `due`.
std::pair<Count, std::optional<Instant>> countDue(Txn& txn, const Sql& fromWhere)
{
    const db::Row row = txn.run("SELECT COUNT(*), MIN(due) FROM (SELECT due FROM " + fromWhere + " LIMIT " +
                                sql(mostCounted + 1) + ") c")
                            .rows.at(0);
    return {{std::min(row[0].toInteger(), mostCounted), row[0].toInteger() > mostCounted}, instantOf(row[1])};
}

/// Adds workflows' timers and schedules' next ticks to the scheduled jobs.
void addTimers(Txn& txn, const ReadContext& context, Summary& summary)
{
    const Sql future = " due > " + sql(context.now);
    const QList<Sql> kinds{"qs_timers t WHERE" + future + " AND NOT " + isOrphan + " ORDER BY due",
                           "(SELECT next_due AS due FROM qs_schedules WHERE paused = 0) s WHERE" + future};
    for (const Sql& kind : kinds) {
        const auto [count, next] = countDue(txn, kind);
        summary.timers.pending = {summary.timers.pending.value + count.value,
                                  summary.timers.pending.capped || count.capped};
        summary.timers.next = earlier(summary.timers.next, next);
    }
    // A run that has only just closed is about to be trimmed.
    summary.timers.removableOrphans =
        countDue(
            txn,
            "qs_timers t WHERE due > " + sql(context.now + context.settings.minTtl()) +
                " AND NOT EXISTS (SELECT 1 FROM qs_runs r WHERE r.id = t.run AND (r.closed IS NULL OR r.closed > " +
                sql(context.now - (context.settings.isOn(setting::orphanCleanup) ? 5s : 0s)) + "))")
            .first;
}

} // namespace

JobTable jobTable(ReadTxn& txn, const ReadContext& context)
{
    using enum JobState;
    const auto from = [now = context.now](JobState state) { return " FROM qs_jobs WHERE " + inState(state, now); };
    const auto endedSince = [from](JobState state, Instant since) {
        const char* time = state == Retrying ? "started" : "finished";
        return from(state) + " AND " + time + " >= " + sql(since) + " ORDER BY " + time + " DESC";
    };
    JobTable table{
        .dialect = db::Dialect(txn.raw().engine()),
        .states = {Pending, Scheduled, Running, Failed, Retrying, Cancelled, Done},
        .id = "id",
        .order = "id",
        .queue = "queue",
        .task = "task",
        .reference = "COALESCE(schedule, unique_key)",
        .created = "created",
        .due = "due",
        .claimed = "started",
        .finished = "finished",
        .failed = "COALESCE(finished, started)",
        .attempts = "attempts",
        .error = "error",
        .worker = "worker",
        .inState = [from](JobState state) { return from(state) + (state == Scheduled ? " ORDER BY due" : ""); },
        .all = " FROM qs_jobs WHERE 1 = 1",
        .hasId = [&txn](const QStringList& ids) { return hasId(txn, ids); },
        .finishedSince = [endedSince](Instant since) { return endedSince(Done, since); },
        .unsuccessfulSince =
            [endedSince](Instant since) {
                return QList{endedSince(Failed, since), endedSince(Cancelled, since), endedSince(Retrying, since)};
            },
        .time = [](Instant instant) { return QString::number(instant.time_since_epoch().count()); },
        .instantOf = instantOf,
        .run = JobTable::runningOn(txn.raw())};
    describeListings(txn, table, context);
    return table;
}

Fleet readFleet(ReadTxn& txn, const ReadContext& context)
{
    Fleet fleet;
    for (const db::Row& row :
         txn.run(Sql("SELECT worker, host, pid, started, heartbeat, stop_requested, ") +
                 (txn.hasLocks() ? "queues, " : "NULL, ") + (txn.hasQueues() ? "abilities" : "NULL") +
                 " FROM qs_workers ORDER BY started, worker")
             .rows) {
        fleet.workers << Worker{row[0].toString(),
                                row[1].toString(),
                                row[2].toString(),
                                stampOf(row[3]),
                                stampOf(row[4]),
                                row[5].toBool(),
                                {"qs_workers", {{"worker", row[0]}}, {{"heartbeat", row[4]}}}};
        if (const QStringList queues = QJsonDocument::fromJson(row[6].bytes).toVariant().toStringList();
            !row[6].isNull())
            fleet.workers.last().queues = queues.isEmpty() ? QStringList{"*"} : queues;
        if (!row[7].isNull())
            fleet.workers.last().abilities = QJsonDocument::fromJson(row[7].bytes).toVariant().toStringList();
    }
    readClaims(fleet, jobTable(txn, context));
    fleet.pauses = readPauses(txn);
    return fleet;
}

Summary summarize(ReadTxn& txn, const ReadContext& context)
{
    JobTable table = jobTable(txn, context);
    allowForHolds(txn, table, context.now);
    Summary summary = readSummary({table}, context.now);
    if (summary.jobs.held > 0)
        summary.holds = readHolds(txn, context);
    addQueueFacts(txn, summary, context.now);
    addTimers(txn, context, summary);
    summary.schedules = readSchedules(txn);
    summary.timers.soonest = listTimers(txn, {.page = {.limit = TimerTotals::mostSoonest}}, context).items;
    return summary;
}

QList<Schedule> readSchedules(Txn& txn)
{
    QList<Schedule> schedules;
    const Sql select =
        Sql("SELECT ") + ScheduleRow::columns +
        ", s.lane, j.state, r.id, h.due, h.began, h.ended, h.outcome, h.detail, COALESCE(r.due, j.due),"
        " COALESCE(r.started, CASE WHEN j.state = 'running' THEN j.started END) FROM qs_schedules s"
        " LEFT JOIN qs_jobs j ON j.schedule = s.name AND j.schedule IS NOT NULL AND j.finished IS NULL"
        " LEFT JOIN (SELECT id, schedule, due, started FROM qs_runs WHERE schedule IS NOT NULL AND closed IS NULL) r ON r.schedule = s.name"
        " LEFT JOIN qs_history h ON h.id = (SELECT MAX(id) FROM qs_history WHERE schedule = s.name) ORDER BY name";
    for (const db::Row& found : txn.run(select).rows) {
        const ScheduleRow row = ScheduleRow::from(found);
        const db::Row rest = found.last(10);
        Schedule schedule{.name = row.name,
                          .kind = rest[0].toString(),
                          .definition = row.definition,
                          .paused = row.paused,
                          .nextDue = row.nextDue,
                          .missed = row.missed,
                          .problem = row.problem,
                          .running = rest[1].bytes == "running" || !rest[2].isNull(),
                          .waiting = !rest[1].isNull() && rest[1].bytes != "running",
                          .currentDue = instantOf(rest[8]),
                          .currentBegan = instantOf(rest[9])};
        if (const auto read = attempt([&] { return row.schedule(); })) {
            schedule.timing = describe(read->timing);
            schedule.action = describeAction(*read);
            if (const auto* every = std::get_if<api::Every>(&read->timing))
                schedule.period = every->period;
            else if (const auto* cron = std::get_if<api::Cron>(&read->timing))
                schedule.rule = {QString::fromStdString(cron->expression), QString::fromStdString(cron->zone)};
        } else {
            schedule.problem = read.error().message();
        }
        if (!rest[3].isNull())
            schedule.lastRun = {instantIn(rest[3]), instantIn(rest[4]), instantIn(rest[5]), rest[6].toString(),
                                rest[7].toString()};
        schedules << schedule;
    }
    return schedules;
}

} // namespace qs::runtime
