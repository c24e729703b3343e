#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/diagnosis.h"

namespace qs {

namespace {

std::optional<Series> seriesBehind(const Schedule& schedule, const Assessment& assessment)
{
    for (const Series& series : assessment.observation.past.tasks.value(schedule.task).series) {
        if (schedule.name == schedule.task || schedule.kind != Schedule::inferredKind ||
            schedule.name == schedule.task + '/' + series.reference)
            return series;
    }
    return {};
}

Advice restartScheduler(const Assessment& assessment)
{
    const Advice own = assessment.traits().advice.value(situation::missedSchedule).filled({});
    return own.text.isEmpty()
               ? Advice{Tr::phrase(
                     "Restart the process that enqueues it, and check that it still has this schedule. More workers would not help.")}
               : own;
}

Finding aboutMissed(const Schedule& schedule, const Assessment& assessment)
{
    const Instant now = assessment.now();
    Finding finding{
        .kind = kind::scheduleMissed,
        .subject = schedule.name,
        .title = Tr::phrase("%1 has missed %Ln {slot|slots}", nullptr, schedule.overdue.value_or(0)).arg(schedule.name),
        .evidence = schedule.lastRun
                        ? Tr::phrase("Its timing: %1. It last fired %2 ago.")
                              .arg(schedule.timing, Phrase::span(now - schedule.lastRun->began))
                        : Tr::phrase("Its timing: %1. There is no trace that it has fired.").arg(schedule.timing),
        .since = schedule.firstOverdue,
        .rows = AllSchedules(),
        .advice = restartScheduler(assessment),
        .concerns = {.tasks = {schedule.task}}};
    if (!schedule.task.isEmpty() && !schedule.name.contains(schedule.task))
        finding.evidence = Tr::phrase("%1 Its task is %2.").arg(finding.evidence, schedule.task);
    const auto series = seriesBehind(schedule, assessment);
    if (schedule.kind != Schedule::inferredKind || !series || series->lastState != JobState::Failed)
        return finding;
    const QString label = Job{.id = series->lastJob, .task = schedule.task}.label();
    finding.evidence =
        (series->reference.isEmpty()
             ? Tr::phrase("%1 The series ends at %2, which failed for good and so never enqueued the next.")
             : Tr::phrase(
                   "%1 The series ends at %2, which failed for good and still counts as queued under the reference %3."))
            .arg(finding.evidence, label, series->reference);
    finding.remedy = Intent::on(Action::Retry, {series->lastJob});
    finding.remedyLabel = Tr::phrase("Retry %Ln {job|jobs}…", nullptr, 1);
    finding.advice = {Tr::phrase("Retry the failed job, or delete it. More workers would not help.")};
    finding.concerns.jobs = {series->lastJob};
    return finding;
}

std::optional<Finding> aboutDoubled(const Schedule& schedule, qsizetype schedulesOfItsTask,
                                    const Assessment& assessment)
{
    constexpr int mostCopies = 8;
    const auto series = seriesBehind(schedule, assessment);
    if (!series || schedule.verdict == ScheduleState::Missed || series->latelyPerTick > mostCopies)
        return {};
    // Without a stored schedule, only earlier ticks show whether two jobs for one tick are intended.
    const qsizetype meant = schedule.kind == Schedule::inferredKind ? series->formerlyPerTick : schedulesOfItsTask;
    if (meant != 1 || series->latelyPerTick < 2)
        return {};
    return Finding{
        .kind = "schedule-doubled",
        .subject = schedule.name,
        .title =
            Tr::phrase("%1 fires %Ln {time|times} in each slot", nullptr, series->latelyPerTick).arg(schedule.name),
        .evidence = Tr::phrase("Each of its last three slots made that many jobs of %1.").arg(schedule.task),
        .rows = Filter{.task = schedule.task},
        .advice = {Tr::phrase("Look for a second scheduler or crontab that enqueues it, and stop that one.")},
        .concerns = {.tasks = {schedule.task}}};
}

} // namespace

QList<Finding> missedScheduleFindings(const Assessment& assessment)
{
    const QList<Schedule>& schedules = assessment.observation.summary.schedules;
    QHash<QString, qsizetype> byTask;
    for (const Schedule& schedule : schedules)
        ++byTask[schedule.task];
    QList<Finding> findings;
    for (const Schedule& schedule : schedules) {
        if (schedule.isForeign() && schedule.verdict == ScheduleState::Missed)
            findings << aboutMissed(schedule, assessment);
        if (const auto doubled =
                schedule.isForeign() ? aboutDoubled(schedule, byTask[schedule.task], assessment) : std::nullopt)
            findings << *doubled;
    }
    return findings;
}

} // namespace qs
