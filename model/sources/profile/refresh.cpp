#include "model/domain/core/clock.h"
#include "model/domain/core/tr.h"
#include "model/domain/rules/history.h"
#include "model/sources/profile/queue_reader.h"

#include <cmath>

namespace qs::profile {

using db::Sql;

namespace {

constexpr qint64 fleetCap = 20'000;
constexpr qint64 mostWorkers = 100'000;
constexpr qint64 schedulesCap = 1000;

QString limit(qint64 most)
{
    return " LIMIT " + QString::number(most);
}

} // namespace

QueueReader::QueueReader(db::Connection& connection, const Installation& installation, const ReadContext& context,
                         QueryObserver observer)
    : m_installation(installation), m_context(context), m_mapper(installation, context),
      m_observer(std::move(observer)), m_transaction(connection, Access::ReadOnly)
{
    db::refuseHiddenRows(m_transaction);
}

QList<db::Row> QueueReader::run(const QString& purpose, const Sql& query)
{
    const Duration began = Clock().steady();
    QList<db::Row> rows = m_transaction.run(query).rows;
    if (m_observer)
        m_observer(purpose, Clock().steady() - began, rows.size());
    return rows;
}

QList<Job> QueueReader::readJobs(const QString& purpose, const Sql& conditionAndOrder, qint64 most)
{
    QList<Job> found;
    for (const db::Row& row :
         run(purpose, Sql("SELECT " + m_mapper.jobColumns() + fromJobs()) + conditionAndOrder + limit(most)))
        found << m_mapper.job(row);
    return found;
}

ServerState QueueReader::serverState()
{
    ServerState state = db::readServerState(m_transaction);
    std::optional<Duration> threshold = profile().staleThreshold;
    // The most patient worker sets it for all, so that none that lives is ever stale.
    if (const Fragment allowed = profile().workers.value("silence_allowed")) {
        const QString query = "SELECT " + m_mapper.dialect().exact("MAX(" + m_mapper.value(allowed) + ')') +
                              m_mapper.from(profile().workers);
        if (const double seconds = run(Tr::tr("silence allowed"), query).value(0).value(0).bytes.toDouble();
            seconds > 0)
            threshold = std::max<Duration>(threshold.value_or(0s),
                                           std::chrono::seconds(std::llround(std::ceil(std::min(seconds, 1e8)))));
    }
    if (threshold)
        state.settings.set(setting::staleThreshold, formatDuration(*threshold));
    return state;
}

std::optional<Duration> QueueReader::longestRun(const QString& task)
{
    constexpr int sample = 200;
    std::optional<Duration> longest;
    for (const Job& job : jobs({.state = JobState::Done, .task = task, .page = {.limit = sample}}).items) {
        if (job.claimed.at && job.finished.at)
            longest = std::max(longest, std::optional(*job.finished.at - *job.claimed.at));
    }
    return longest;
}

Fleet QueueReader::fleet(LongestRuns& known)
{
    Fleet fleet;
    if (!profile().workers.isEmpty()) {
        for (const db::Row& row :
             run(Tr::tr("workers"), "SELECT " + m_mapper.workerColumns() + m_mapper.from(profile().workers) +
                                        " ORDER BY 1" + limit(mostWorkers + 1)))
            fleet.workers << m_mapper.worker(row);
    }
    // Were some left out, their jobs would look abandoned.
    if (fleet.workers.size() > mostWorkers)
        throw Error(ErrorKind::Unsupported,
                    Tr::tr("There are more than %L1 workers; narrow them with workers.where").arg(mostWorkers));
    fleet.claims = readJobs(Tr::tr("claims"), m_mapper.inState(JobState::Running), fleetCap + 1);
    std::ranges::sort(fleet.claims, {}, [](const Job& job) { return std::pair(job.id.size(), job.id); });
    if (fleet.claims.size() > fleetCap)
        fleet.claimsGap = Tr::phrase("More than %L1 jobs are claimed; the rest are not read.").arg(fleetCap);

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

JobTable QueueReader::jobTable()
{
    JobTable table{.dialect = m_mapper.dialect(),
                   .states = profile().states.keys(),
                   .group = m_mapper.ofJob("group"),
                   .task = m_mapper.ofJob("task"),
                   .due = "COALESCE(" + m_mapper.ofJob("due") + ", " + m_mapper.ofJob("created") + ')',
                   .finished = m_mapper.ofJob("finished"),
                   .inState = [this](JobState state) { return Sql(fromJobs() + m_mapper.inState(state)); },
                   .minuteOf = [this](const QString& time) { return m_mapper.minuteOf(time); },
                   .instantOf = [this](const Value& stored) { return m_mapper.stamp(stored).at; },
                   .run =
                       [this](const Sql& query, std::optional<JobState> counted) {
                           return run(counted ? Tr::tr("count of %1").arg(idOf(*counted)) : Tr::tr("throughput"),
                                      query);
                       }};
    if (profile().states.contains(JobState::Done) && profile().jobs.contains("finished"))
        table.finishedSince = [this](Instant since) {
            return Sql(fromJobs() + m_mapper.inState(JobState::Done) + " AND " +
                       endedSince(m_mapper.ofJob("finished"), since));
        };
    return table;
}

Summary QueueReader::summary()
{
    Summary summary = readSummary(jobTable(), m_context.now);
    if (summary.timers.pending.value > 0)
        summary.timers.soonest = timers({.page = {.limit = TimerTotals::mostSoonest}}).items;
    summary.timers.next = summary.timers.soonest.value(0).due.at;
    summary.schedules = schedules();
    return summary;
}

QString QueueReader::endedSince(const QString& time, Instant since) const
{
    const Fragment recent = profile().jobs.value("recent");
    return (recent ? RowMapper(m_installation, m_context, since).value(recent) + " AND " : QString()) + time +
           " >= " + m_mapper.time(since) + " ORDER BY " + time + " DESC";
}

QList<Schedule> QueueReader::schedules()
{
    const Fields& section = profile().schedules;
    if (section.isEmpty())
        return {};
    QStringList columns;
    for (const char* name : {"name", "timing", "task", "fired"})
        columns << m_mapper.dialect().exact(m_mapper.value(section.value(name)));
    columns << m_mapper.flag(section.value("paused"));
    QList<Schedule> all;
    for (const db::Row& row : run(Tr::tr("schedules"), "SELECT " + columns.join(", ") + m_mapper.from(section) +
                                                           " ORDER BY 1" + limit(schedulesCap))) {
        all << Schedule{.name = row[0].toString(),
                        .kind = Schedule::foreignKind,
                        .timing = row[1].isNull() ? Tr::phrase("not stored") : Phrase(row[1].toString()),
                        .action = row[row[2].isNull() ? 0 : 2].toString(),
                        .paused = row[4].toBool()};
        if (const auto fired = m_mapper.stamp(row[3]).at)
            all.last().lastRun = {*fired, *fired, *fired, "fired"};
    }
    return all;
}

Activity QueueReader::activity(Instant since, int most)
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
    const QString finished = m_mapper.ofJob("finished");
    if (profile().states.contains(Done) && profile().jobs.contains("finished"))
        read(Tr::tr("recent successes"), m_mapper.inState(Done), finished);
    read(Tr::tr("recent failures"), '(' + m_mapper.inState(Failed) + " OR " + m_mapper.inState(Retrying) + ')',
         "COALESCE(" + finished + ", " + m_mapper.ofJob("claimed") + ')');
    return activity;
}

} // namespace qs::profile
