#include "model/domain/core/tr.h"
#include "model/domain/rules/history.h"
#include "model/runtime/scheduler/schedules.h"
#include "model/runtime/store/worker_registry.h"
#include "model/sources/runtime/queries.h"
#include "model/sources/tally.h"

namespace qs::runtime {
namespace {

using db::Sql;

constexpr int claimsCap = 20'000;
constexpr qint64 countCap = 100'000;
constexpr qint64 doneCap = 10'000;
constexpr int mostSchedules = 2000;

Sql capped(const Sql& select, qint64 cap = countCap)
{
    return " FROM (" + select + " LIMIT " + sql(cap + 1) + ") c";
}

Count countOf(qint64 counted, qint64 cap = countCap)
{
    return {std::min(counted, cap), counted > cap};
}

/// How many rows, and the earliest of their `due`.
std::pair<Count, std::optional<Instant>> tally(Txn& txn, const Sql& fromWhere, qint64 cap = countCap)
{
    const db::Row row = txn.run("SELECT COUNT(*), MIN(due)" + capped("SELECT due FROM " + fromWhere, cap)).rows.at(0);
    return {countOf(row[0].toInteger(), cap), instantOf(row[1])};
}

void addTimers(Txn& txn, const ReadContext& context, JobSummary& summary)
{
    const Sql future = " due > " + sql(context.now);
    const QList<Sql> kinds{"qs_jobs WHERE " + inState(JobState::Scheduled, context.now) + " ORDER BY due",
                           "qs_timers t WHERE" + future + " AND NOT " + isOrphan + " ORDER BY due",
                           "(SELECT next_due AS due FROM qs_schedules WHERE paused = 0) s WHERE" + future};
    for (const Sql& kind : kinds) {
        const auto [count, next] = tally(txn, kind);
        summary.counts.insert(JobState::Scheduled, summary.counts.value(JobState::Scheduled, count));
        summary.pendingTimers = {summary.pendingTimers.value + count.value,
                                 summary.pendingTimers.capped || count.capped};
        if (next)
            summary.nextTimer = std::min(*next, summary.nextTimer.value_or(*next));
    }
    // A run that has only just closed is about to be trimmed.
    summary.removableOrphans =
        tally(txn,
              "qs_timers t WHERE due > " + sql(context.now + context.settings.minTtl()) +
                  " AND NOT EXISTS (SELECT 1 FROM qs_runs r WHERE r.id = t.run AND (r.closed IS NULL OR r.closed > " +
                  sql(context.now - (context.settings.isOn(setting::orphanCleanup) ? 5s : 0s)) + "))")
            .first;
}

void addThroughput(Txn& txn, Instant now, QMap<QString, GroupBacklog>& backlog, JobSummary& summary,
                   QSet<QString>& tasks)
{
    const Instant since = throughputSince(now);
    QList<Tally> finished;
    const Sql recent = "SELECT queue, task, finished FROM qs_jobs WHERE " + inState(JobState::Done, now) +
                       " AND finished >= " + sql(since) + " ORDER BY finished DESC";
    for (const db::Row& row : txn.run("SELECT queue, task, COUNT(*), MAX(finished)" + capped(recent) +
                                      " GROUP BY queue, task, finished / 60000000")
                                  .rows) {
        finished << Tally{row[0].toString(), row[1].toString(), row[2].toInteger(), instantOf(row[3])};
        tasks << row[1].toString();
    }
    takeThroughput(finished, countCap, summary, backlog);
}

} // namespace

Fleet readFleet(Txn& txn, const ReadContext& context)
{
    Fleet fleet;
    for (const db::Row& row :
         txn.run(
                "SELECT worker, host, pid, started, heartbeat, stop_requested FROM qs_workers ORDER BY started, worker")
             .rows) {
        fleet.workers << Worker{row[0].toString(),
                                row[1].toString(),
                                row[2].toString(),
                                stampOf(row[3]),
                                stampOf(row[4]),
                                row[5].toBool(),
                                {"qs_workers", {{"worker", row[0]}}, {{"heartbeat", row[4]}}}};
    }
    const Page<Job> claims = listJobs(txn, {.state = JobState::Running, .page = {.limit = claimsCap}}, context);
    fleet.claims = {claims.items.rbegin(), claims.items.rend()};
    if (!claims.next.isEmpty())
        fleet.claimsGap = Tr::tr("More than %L1 jobs are claimed; the rest are not read.").arg(claimsCap);
    fleet.pauses = readPauses(txn);
    return fleet;
}

JobSummary summarize(Txn& txn, const ReadContext& context)
{
    JobSummary summary{.takenAt = context.now};
    QSet<QString> tasks;
    const auto byQueueAndTask = [&](JobState state, const std::function<void(const db::Row&)>& take) {
        qint64 total = 0;
        for (const db::Row& row :
             txn.run("SELECT queue, task, COUNT(*), MIN(due)" +
                     capped("SELECT queue, task, due FROM qs_jobs WHERE " + inState(state, context.now)) +
                     " GROUP BY queue, task")
                 .rows) {
            total += row[2].toInteger();
            tasks << row[1].toString();
            take(row);
        }
        summary.counts[state] = countOf(total);
    };

    QMap<QString, GroupBacklog> backlog;
    byQueueAndTask(JobState::Pending, [&](const db::Row& row) {
        GroupBacklog& queue = backlog[row[0].toString()];
        const Instant due = instantOf(row[3]).value_or(context.now);
        queue = {row[0].toString(),
                 {queue.waiting.value + row[2].toInteger()},
                 std::min(due, queue.oldestDue.value_or(due))};
    });
    for (GroupBacklog& queue : backlog)
        queue.waiting.capped = summary.counts[JobState::Pending].capped;
    byQueueAndTask(JobState::Failed,
                   [&](const db::Row& row) { summary.failedByTask[row[1].toString()] += row[2].toInteger(); });
    for (const JobState state : {JobState::Retrying, JobState::Cancelled, JobState::Done})
        summary.counts[state] =
            tally(txn, "qs_jobs WHERE " + inState(state, context.now), state == JobState::Done ? doneCap : countCap)
                .first;

    addTimers(txn, context, summary);
    addThroughput(txn, context.now, backlog, summary, tasks);
    summary.backlog = backlog.values();
    summary.tasks = tasks.values();
    summary.tasks.sort(Qt::CaseInsensitive);
    summary.schedules = readSchedules(txn);
    summary.soonestTimers = listTimers(txn, {.page = {.limit = JobSummary::mostSoonestTimers}}, context).items;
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
        " LEFT JOIN qs_history h ON h.id = (SELECT MAX(id) FROM qs_history WHERE schedule = s.name) ORDER BY name LIMIT " +
        sql(mostSchedules);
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
        } else {
            schedule.problem = read.error().message();
        }
        if (const auto at = [&](int column) { return instantOf(rest[column]).value_or(Instant()); }; !rest[3].isNull())
            schedule.lastRun = {at(3), at(4), at(5), rest[6].toString(), rest[7].toString()};
        schedules << schedule;
    }
    return schedules;
}

} // namespace qs::runtime
