#include "model/domain/clock.h"
#include "model/domain/history.h"
#include "model/domain/tr.h"
#include "model/sources/profile/readings.h"

#include <cmath>

namespace qs::profile {

using db::Sql;

namespace {

constexpr qint64 fleetCap = 20'000;
constexpr qint64 countCap = 100'000;
constexpr qint64 doneCap = 10'000;
constexpr qint64 schedulesCap = 1000;

QString limit(qint64 most)
{
    return " LIMIT " + QString::number(most);
}

} // namespace

Readings::Readings(db::Connection& connection, const Installation& installation, const ReadContext& context,
                   Meter meter)
    : m_installation(installation), m_context(context), m_meaning(installation, context), m_meter(std::move(meter)),
      m_transaction(connection, Access::ReadOnly)
{
    db::refuseHiddenRows(m_transaction);
}

QList<db::Row> Readings::run(const QString& purpose, const Sql& query)
{
    const Duration began = Clock().steady();
    QList<db::Row> rows = m_transaction.run(query).rows;
    if (m_meter)
        m_meter(purpose, Clock().steady() - began, rows.size());
    return rows;
}

QList<Job> Readings::readJobs(const QString& purpose, const Sql& conditionAndOrder, qint64 most)
{
    QList<Job> found;
    for (const db::Row& row :
         run(purpose, Sql("SELECT " + m_meaning.jobColumns() + fromJobs()) + conditionAndOrder + limit(most)))
        found << m_meaning.job(row);
    return found;
}

ServerState Readings::serverState()
{
    ServerState state = db::readServerState(m_transaction);
    std::optional<Duration> threshold = profile().staleThreshold;
    // The most patient worker sets it for all, so that none that lives is ever stale.
    if (const Fragment allowed = profile().workers.value("silence_allowed")) {
        const QString query = "SELECT " + m_meaning.dialect().exact("MAX(" + m_meaning.value(allowed) + ')') +
                              m_meaning.from(profile().workers);
        if (const double seconds = run(Tr::tr("silence allowed"), query).value(0).value(0).bytes.toDouble();
            seconds > 0)
            threshold = std::max<Duration>(threshold.value_or(0s),
                                           std::chrono::seconds(std::llround(std::ceil(std::min(seconds, 1e8)))));
    }
    if (threshold)
        state.settings.set(setting::staleThreshold, formatDuration(*threshold));
    return state;
}

std::optional<Duration> Readings::longestRun(const QString& task)
{
    constexpr int sample = 200;
    std::optional<Duration> longest;
    for (const Job& job : jobs({.state = JobState::Done, .task = task, .page = {.limit = sample}}).items) {
        if (job.claimed.at && job.finished.at)
            longest = std::max(longest, std::optional(*job.finished.at - *job.claimed.at));
    }
    return longest;
}

Fleet Readings::fleet(LongestRuns& known)
{
    Fleet fleet;
    if (!profile().workers.isEmpty()) {
        for (const db::Row& row :
             run(Tr::tr("workers"), "SELECT " + m_meaning.workerColumns() + m_meaning.from(profile().workers) +
                                        " ORDER BY 1" + limit(countCap + 1)))
            fleet.workers << m_meaning.worker(row);
    }
    // Were some left out, their jobs would look abandoned.
    if (fleet.workers.size() > countCap)
        throw Error(ErrorKind::Unsupported,
                    Tr::tr("There are more than %L1 workers; narrow them with workers.where").arg(countCap));
    fleet.claims = readJobs(Tr::tr("claims"), m_meaning.inState(JobState::Running), fleetCap + 1);
    std::ranges::sort(fleet.claims, {}, [](const Job& job) { return std::pair(job.id.size(), job.id); });
    if (fleet.claims.size() > fleetCap)
        fleet.claimsGap = Tr::tr("More than %L1 jobs are claimed; the rest are not read.").arg(fleetCap);

    QSet<QString> heard;
    for (const Worker& worker : fleet.workers) {
        if (worker.heartbeat.at >= m_context.now - m_context.settings.staleThreshold())
            heard << worker.key;
    }
    for (const Job& job : profile().silentWhileDraining ? fleet.claims : QList<Job>()) {
        if (heard.contains(job.workerKey))
            continue;
        if (!known.contains(job.task))
            known.insert(job.task, longestRun(job.task));
        if (const auto longest = known[job.task])
            fleet.longestRuns.insert(job.task, *longest);
    }
    return fleet;
}

QList<Tally> Readings::tally(const QString& purpose, const QString& time, const QString& conditionAndOrder, qint64 cap,
                             bool byMinute)
{
    const db::Dialect& dialect = m_meaning.dialect();
    const QString rows = "SELECT " + dialect.exact(m_meaning.ofJob("group")) + " AS job_group, " +
                         dialect.exact(m_meaning.ofJob("task")) + " AS job_task, " + time + " AS moment" + fromJobs() +
                         conditionAndOrder + limit(cap + 1);
    QList<Tally> tallies;
    for (const db::Row& row : run(purpose, "SELECT t.job_group, t.job_task, COUNT(*), " +
                                               dialect.exact(byMinute ? "MAX(t.moment)" : "MIN(t.moment)") + " FROM (" +
                                               rows + ") t GROUP BY t.job_group, t.job_task" +
                                               (byMinute ? ", " + m_meaning.minuteOf("t.moment") : QString())))
        tallies << Tally{row[0].toString(), row[1].toString(), row[2].toInteger(), m_meaning.stamp(row[3]).at};
    return tallies;
}

JobSummary Readings::summary()
{
    using enum JobState;
    JobSummary summary{.takenAt = m_context.now};
    const QString due = "COALESCE(" + m_meaning.ofJob("due") + ", " + m_meaning.ofJob("created") + ')';
    QMap<JobState, QList<Tally>> tallies;
    for (const JobState state : profile().states.keys()) {
        if (state == Running)
            continue;
        const qint64 cap = state == Done || state == Cancelled ? doneCap : countCap;
        tallies[state] = tally(Tr::tr("count of %1").arg(idOf(state)),
                               state == Pending || state == Scheduled ? due : "NULL", m_meaning.inState(state), cap);
        qint64 total = 0;
        for (const Tally& each : tallies[state]) {
            total += each.count;
            summary.tasks << each.task;
        }
        summary.counts[state] = {std::min(total, cap), total > cap};
    }
    summary.tasks.removeDuplicates();
    summary.tasks.sort(Qt::CaseInsensitive);

    QMap<QString, GroupBacklog> backlog;
    for (const Tally& pending : tallies[Pending]) {
        GroupBacklog& group = backlog[pending.group];
        group = {pending.group,
                 {group.waiting.value + pending.count, summary.counts[Pending].capped},
                 earlier(group.oldestDue, pending.time)};
    }
    for (const Tally& failed : tallies[Failed])
        summary.failedByTask[failed.task] += failed.count;
    addThroughput(summary, backlog);
    summary.backlog = backlog.values();
    summary.pendingTimers = summary.counts.value(Scheduled);
    if (summary.pendingTimers.value > 0)
        summary.soonestTimers = timers({.page = {.limit = JobSummary::mostSoonestTimers}}).items;
    summary.nextTimer = summary.soonestTimers.value(0).due.at;
    summary.schedules = schedules();
    return summary;
}

QString Readings::endedSince(const QString& time, Instant since) const
{
    const Fragment recent = profile().jobs.value("recent");
    return (recent ? Meaning(m_installation, m_context, since).value(recent) + " AND " : QString()) + time +
           " >= " + m_meaning.time(since) + " ORDER BY " + time + " DESC";
}

void Readings::addThroughput(JobSummary& summary, QMap<QString, GroupBacklog>& backlog)
{
    // Where finished jobs are deleted, or bear no time, the throughput is unknown and not zero.
    if (!profile().states.contains(JobState::Done) || !profile().jobs.contains("finished"))
        return;
    const QString finished = m_meaning.ofJob("finished");
    const auto recent =
        m_meaning.inState(JobState::Done) + " AND " + endedSince(finished, throughputSince(m_context.now));
    takeThroughput(tally(Tr::tr("throughput"), finished, recent, countCap, true), countCap, summary, backlog);
}

QList<Schedule> Readings::schedules()
{
    const Fields& section = profile().schedules;
    if (section.isEmpty())
        return {};
    QStringList columns;
    for (const char* name : {"name", "timing", "task", "fired"})
        columns << m_meaning.dialect().exact(m_meaning.value(section.value(name)));
    columns << m_meaning.flag(section.value("paused"));
    QList<Schedule> all;
    for (const db::Row& row : run(Tr::tr("schedules"), "SELECT " + columns.join(", ") + m_meaning.from(section) +
                                                           " ORDER BY 1" + limit(schedulesCap))) {
        all << Schedule{.name = row[0].toString(),
                        .lane = Schedule::foreignLane,
                        .timing = row[1].isNull() ? Tr::tr("not stored") : row[1].toString(),
                        .action = row[row[2].isNull() ? 0 : 2].toString(),
                        .paused = row[4].toBool()};
        if (const auto fired = m_meaning.stamp(row[3]).at)
            all.last().lastRun = {*fired, *fired, *fired, "fired"};
    }
    return all;
}

Activity Readings::activity(Instant since, int most)
{
    using enum JobState;
    Activity activity;
    if (!profile().jobs.contains("claimed"))
        return activity;
    const auto read = [&](const QString& purpose, const QString& condition, const QString& time) {
        const QList<Job> jobs = readJobs(purpose, condition + " AND " + endedSince(time, since), most);
        if (jobs.size() == most)
            activity.completeSince =
                std::max({activity.completeSince, jobs.last().finished.at, jobs.last().claimed.at});
        activity.jobs << jobs;
    };
    const QString finished = m_meaning.ofJob("finished");
    if (profile().states.contains(Done) && profile().jobs.contains("finished"))
        read(Tr::tr("recent successes"), m_meaning.inState(Done), finished);
    read(Tr::tr("recent failures"), '(' + m_meaning.inState(Failed) + " OR " + m_meaning.inState(Retrying) + ')',
         "COALESCE(" + finished + ", " + m_meaning.ofJob("claimed") + ')');
    return activity;
}

} // namespace qs::profile
