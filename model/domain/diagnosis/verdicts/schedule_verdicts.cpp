#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/verdicts/flow_figures.h"
#include "model/domain/diagnosis/verdicts/verdicts.h"
#include "model/domain/flow/study.h"
#include "model/domain/schedules/series.h"

namespace qs {

namespace {

/// After this long, a task with no stored timing has more likely been retired than broken.
constexpr Duration scheduleRetiredAfter = std::chrono::days(7);

void followSeries(Schedule& schedule, const Series& series, Instant lastMade, const Assessment& assessment)
{
    const JobTotals& totals = assessment.observation.summary.jobs;
    const Instant now = assessment.observation.past.takenAt;
    Series fired = series;
    fired.last = std::max({series.last, lastMade, schedule.lastRun ? schedule.lastRun->began : Instant()});
    const bool stopped = hasStopped(fired, now);
    schedule.period = series.period;
    schedule.timing = Tr::phrase("about every %1").arg(Phrase::span(series.period));
    if (stopped && (series.restsLikeThis || totals.counts.value(JobState::Pending).capped ||
                    now - fired.last > std::max(scheduleRetiredAfter, 3 * series.period)))
        return;
    schedule.overdue = stopped ? (now - fired.last) / series.period : 0;
    schedule.firstOverdue = stopped ? std::optional(fired.last + series.period) : std::nullopt;
    schedule.nextDue = fired.last + (((now - fired.last) / series.period) + 1) * series.period;
}

/// The one that has the schedule's name as its reference, or else the only one of its task.
void followItsSeries(Schedule& schedule, const QList<Series>& all, Instant lastMade, const Assessment& assessment)
{
    const auto own = std::ranges::find(all, schedule.name, &Series::reference);
    // The task's newest job may have been made by something else.
    if (own != all.end() && schedule.lastRun)
        followSeries(schedule, *own, Instant(), assessment);
    else if (all.size() == 1)
        followSeries(schedule, all.first(), lastMade, assessment);
}

/// `explained` has the tasks whose failure is known to be that of one schedule, and so is not that of the others.
std::pair<ScheduleState, Phrase> verdictOf(const Schedule& schedule, const QSet<QString>& explained,
                                           const Assessment& assessment)
{
    using enum ScheduleState;
    if (schedule.paused)
        return {Paused, Tr::phrase("Someone paused it.")};
    if (!schedule.problem.isEmpty())
        return {Failing, Tr::phrase("It cannot fire.")};
    if ((schedule.running && !overruns(schedule, assessment)) || schedule.waiting)
        return {OnTime, Tr::phrase("Its current run has not ended.")};
    if (schedule.overdue > 0)
        return {Missed, Tr::phrase("It has missed %Ln {slot|slots}.", nullptr, schedule.overdue.value_or(0))};
    const bool succeeded = schedule.isForeign() && schedule.lastRun && schedule.lastRun->outcome == "done";
    if ((schedule.lastRun && schedule.lastRun->failed()) ||
        (!succeeded && !explained.contains(schedule.task) &&
         assessment.observation.past.tasks.value(schedule.task).failedInARow > 0))
        return {Failing, Tr::phrase("Its last run failed.")};
    if (!schedule.overdue)
        return {Unknown, Tr::phrase("The rows do not tell when it should have fired.")};
    return {OnTime, Tr::phrase("It has missed no slot.")};
}

/// One of our own stores its next time, and is late long before the grace of other systems has passed.
void followOwn(Schedule& schedule, Instant now)
{
    const Duration late = now - schedule.nextDue.value_or(now);
    schedule.overdue = late > ownTickGrace ? 1 + (schedule.period > 0s ? late / schedule.period.value_or(late) : 0) : 0;
    schedule.firstOverdue = late > ownTickGrace ? schedule.nextDue : std::nullopt;
}

/// One whose slots a new task has had from the first that it missed was renamed, and is not missed.
void excuseRenamed(QList<Schedule>& schedules, const Assessment& assessment)
{
    const auto firstSeen = [&](const Schedule& each) { return studyOf(assessment).tasks.value(each.task).firstSeen; };
    std::map<std::pair<QString, Instant>, QString> onTime;
    for (const Schedule& each : std::as_const(schedules)) {
        if (each.verdict == ScheduleState::OnTime)
            onTime[{each.timing.text(), firstSeen(each)}] = each.name;
    }
    for (Schedule& each : schedules) {
        if (each.verdict != ScheduleState::Missed || !each.isForeign() || !each.lastRun || !each.firstOverdue ||
            each.running)
            continue;
        const Instant from = assessment.history.flow.stepAt(each.lastRun->began).from;
        const auto next = onTime.lower_bound({each.timing.text(), from});
        if (next == onTime.end() || next->first.first != each.timing.text() || firstSeen(each) >= from ||
            next->first.second > *each.firstOverdue + (*each.firstOverdue - each.lastRun->began))
            continue;
        each.verdict = ScheduleState::Unknown;
        each.reason = Tr::phrase("%1 has taken over its slots.").arg(next->second);
        each.overdue.reset();
        each.firstOverdue.reset();
    }
}

} // namespace

bool overruns(const Schedule& schedule, const Assessment& assessment)
{
    // A run may well outlast a few slots, and with a short period even many of them.
    constexpr qint64 manySlots = 20;
    constexpr Duration longRun = 1h;
    // Where its runs are stored, those tell what is too long.
    return schedule.isForeign() && schedule.running && schedule.overdue >= manySlots &&
           schedule.firstOverdue < assessment.now() - longRun &&
           assessment.observation.past.tasks.value(schedule.task).runs == 0;
}

QSet<QString> stepsOfPausedSchedules(const Assessment& assessment)
{
    QSet<QString> paused;
    for (const Schedule& schedule : assessment.observation.summary.schedules) {
        if (schedule.paused)
            paused << schedule.name;
    }
    QSet<QString> steps;
    for (const QString& task : assessment.observation.past.tasks.keys()) {
        for (qsizetype dot = task.indexOf('.'); dot >= 0; dot = task.indexOf('.', dot + 1)) {
            if (paused.contains(task.left(dot)))
                steps << task;
        }
    }
    return steps;
}

QList<Schedule> judgeSchedules(const Assessment& assessment)
{
    const PastRuns& runs = assessment.observation.past;
    QList<Schedule> schedules = assessment.observation.summary.schedules;
    // The sample holds only jobs that have run.
    QHash<QString, Instant> lastMade;
    for (const TaskLoad& load : assessment.observation.summary.jobs.loads)
        lastMade[load.task] = std::max(lastMade.value(load.task), load.lastMade.value_or(Instant()));
    QSet<QString> scheduledTasks;
    QSet<QString> explained;
    for (Schedule& schedule : schedules) {
        scheduledTasks << schedule.task;
        if (schedule.lastRun && schedule.lastRun->failed())
            explained << schedule.task;
        if (!schedule.isForeign())
            followOwn(schedule, assessment.observation.summary.takenAt);
        else if (!schedule.overdue)
            followItsSeries(schedule, runs.tasks.value(schedule.task).series, lastMade.value(schedule.task),
                            assessment);
    }
    // Where only failures are kept, a series ends when its task is cured.
    QStringList tasks = assessment.context().zoneAssumed || !assessment.observation.summary.jobs.keepsFinished
                            ? QStringList()
                            : runs.tasks.keys();
    tasks.sort();
    scheduledTasks += stepsOfPausedSchedules(assessment);
    for (const QString& task : tasks) {
        QList<Series> all = scheduledTasks.contains(task) ? QList<Series>() : runs.tasks[task].series;
        // A series may be the work of one of the store's own schedules, even a removed one, and those need no guessing.
        all.removeIf([&](const Series& series) {
            return assessment.traits().timers.ownSchedules &&
                   (!series.reference.isEmpty() || !assessment.observation.summary.schedules.isEmpty());
        });
        for (const Series& series : all) {
            Schedule schedule{.name = all.size() > 1 ? task + '/' + series.reference : task,
                              .kind = Schedule::inferredKind,
                              .action = task,
                              .lastRun = Schedule::Run{series.last, series.last, series.last, "fired"},
                              .task = task};
            followSeries(schedule, series, lastMade.value(task), assessment);
            schedules << schedule;
        }
    }
    for (Schedule& schedule : schedules) {
        std::tie(schedule.verdict, schedule.reason) = verdictOf(schedule, explained, assessment);
        if (schedule.verdict != ScheduleState::Missed && schedule.overdue)
            schedule.overdue = 0;
    }
    excuseRenamed(schedules, assessment);
    return schedules;
}

QList<Schedule> schedulesOf(const Assessment& assessment)
{
    static const QMap<Firing, ScheduleState> states{{Firing::Steady, ScheduleState::OnTime},
                                                    {Firing::TooOften, ScheduleState::Failing},
                                                    {Firing::Starved, ScheduleState::Missed},
                                                    {Firing::Slow, ScheduleState::Missed}};
    QList<Schedule> all = assessment.observation.summary.schedules;
    for (const JudgedFunction& each : assessment.functions)
        all << Schedule{.name = each.name,
                        .timing = each.timers,
                        .verdict = states.value(each.state, ScheduleState::Unknown),
                        .reason = each.reason};
    std::ranges::stable_sort(all, {}, &Schedule::verdict);
    return all;
}

} // namespace qs
