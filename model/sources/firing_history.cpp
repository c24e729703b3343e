#include "model/sources/firing_history.h"

#include "model/sources/reading_abilities.h"

namespace qs {

namespace {

constexpr int mostJobsOfATask = 3000;
/// Each takes a query of its own.
constexpr qsizetype mostTasksRead = 40;
constexpr qsizetype mostNamesRead = 500;

/// Schedules with the same lead are read together, so that a frequent one does not use up the rows of a rare one.
Duration leadOf(const Schedule& schedule)
{
    if (schedule.period && schedule.period <= 15min)
        return 2h;
    return std::chrono::days(schedule.period && schedule.period <= 6h ? 3 : 35);
}

ScheduleFiring firingOf(const Job& job, Instant made, std::optional<Instant> slot)
{
    return {.made = made,
            .slot = slot,
            .began = job.attempts > 1 ? std::nullopt : job.claimed.at,
            .ended = job.finished.at,
            .failed = job.state == JobState::Failed || job.state == JobState::Retrying,
            .job = job.id,
            .bare = job.attempts > 1 && !job.finished.at};
}

void addOwnAmong(Firings& found, const QList<Job>& jobs, const Schedule& schedule, qsizetype ofItsTask,
                 const FiringHistory* history)
{
    const auto namesIt = [&](const Job& job) {
        return job.reference == schedule.name || schedule.task + '/' + job.reference == schedule.name ||
               job.queue + ':' + job.reference == schedule.name;
    };
    // Where some of its task's jobs have the schedule's name as their reference, the others are not its own.
    const bool named = std::ranges::any_of(jobs, namesIt);
    found.alike.insert(schedule.name, named ? 1 : ofItsTask);
    for (const Job& job : jobs) {
        const auto slot = history == nullptr ? std::nullopt : history->slotAheadOf(job);
        // A job that was made ahead tells of a firing only once it has begun.
        if ((named && !namesIt(job)) || (slot && job.attempts == 0 && !job.claimed.at))
            continue;
        if (const auto made = slot ? slot : (job.created.at ? job.created.at : job.due.at))
            found.bySchedule[schedule.name] << firingOf(job, *made, slot);
    }
}

void addByTask(Firings& found, JobLister& lister, const FiringHistory* history, const QList<Schedule>& schedules,
               Instant from, const ReadContext& context)
{
    QHash<QString, QList<Job>> byTask;
    for (const Schedule& each : schedules) {
        if (each.task.isEmpty() || (!byTask.contains(each.task) && byTask.size() == mostTasksRead))
            continue;
        if (!byTask.contains(each.task)) {
            JobQuery query{.task = each.task};
            query.since = from - leadOf(each);
            query.page.limit = mostJobsOfATask;
            byTask.insert(each.task, lister.jobs(query, context).items);
        }
        addOwnAmong(found, byTask.value(each.task), each, std::ranges::count(schedules, each.task, &Schedule::task),
                    history);
    }
}

} // namespace

Firings readFirings(Source& source, const FiringQuery& query, const ReadContext& context)
{
    Firings found{.readUntil = std::min(query.range.to, context.now)};
    auto* const history = source.ability<FiringHistory>();
    QMap<Duration, QList<Schedule>> byLead;
    QList<Schedule> byTask;
    for (const Schedule& each : query.schedules)
        (history == nullptr || each.kind == Schedule::inferredKind ? byTask : byLead[leadOf(each)]) << each;
    for (const auto& [lead, schedules] : byLead.asKeyValueRange()) {
        QStringList names;
        for (const Schedule& each : schedules.mid(0, mostNamesRead))
            names << each.name;
        if (const auto some = history->firings(names, {query.range.from - lead, query.range.to}, context))
            found.bySchedule.insert(*some);
        else
            byTask << schedules;
    }
    if (auto* const lister = source.ability<JobLister>())
        addByTask(found, *lister, history, byTask, query.range.from, context);
    return found;
}

} // namespace qs
