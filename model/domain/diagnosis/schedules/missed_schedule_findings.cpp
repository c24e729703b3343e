#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/catalogue/catalogue.h"
#include "model/domain/diagnosis/catalogue/scopes.h"

namespace qs {

namespace {

constexpr Threshold mostCopies{8, "A slot made no more than %1 jobs.", "More are a batch, and no second scheduler."};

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
    return own.text.isEmpty() ? Advice() : own;
}

Finding aboutMissed(const Schedule& schedule, const Assessment& assessment)
{
    const Instant now = assessment.now();
    Finding finding{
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
    if (schedule.running) {
        finding.evidence =
            Tr::phrase("%1 That run is still running and seems to hang, and no other starts until it ends.")
                .arg(finding.evidence);
        finding.advice = {Tr::phrase("Look at what that run is doing, and restart its worker if it hangs.")};
    }
    const auto series = seriesBehind(schedule, assessment);
    if (schedule.kind != Schedule::inferredKind || !series || !series->lastFailed)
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
    const auto series = seriesBehind(schedule, assessment);
    if (!series || schedule.verdict == ScheduleState::Missed || series->latelyPerTick > *mostCopies)
        return {};
    // Without a stored schedule, only earlier ticks show whether two jobs for one tick are intended.
    const qsizetype meant = schedule.kind == Schedule::inferredKind ? series->formerlyPerTick : schedulesOfItsTask;
    if (meant != 1 || series->latelyPerTick < 2)
        return {};
    return Finding{
        .subject = schedule.name,
        .title =
            Tr::phrase("%1 fires %Ln {time|times} in each slot", nullptr, series->latelyPerTick).arg(schedule.name),
        .evidence = Tr::phrase("Each of its last three slots made that many jobs of %1.").arg(schedule.task),
        .rows = Filter{.task = schedule.task},
        .concerns = {.tasks = {schedule.task}}};
}

QList<Finding> missedSchedules(const Assessment& assessment)
{
    QList<Finding> findings;
    for (const Schedule& schedule : assessment.observation.summary.schedules) {
        if (schedule.isForeign() && schedule.verdict == ScheduleState::Missed)
            findings << aboutMissed(schedule, assessment);
    }
    return findings;
}

QList<Finding> doubledSchedules(const Assessment& assessment)
{
    const QList<Schedule>& schedules = assessment.observation.summary.schedules;
    QHash<QString, qsizetype> byTask;
    for (const Schedule& schedule : schedules)
        ++byTask[schedule.task];
    QList<std::optional<Finding>> found;
    for (const Schedule& schedule : schedules) {
        if (schedule.isForeign())
            found << aboutDoubled(schedule, byTask[schedule.task], assessment);
    }
    return present(found);
}

/// Schedules that stop for no reason of their own share a scheduler.
std::optional<Finding> stoppedTogether(const QList<Finding>& unexplained)
{
    Finding all{.rows = AllSchedules()};
    QStringList names;
    for (const Finding& each : unexplained) {
        if (each.kind != FindingKind::ScheduleMissed || !each.concerns.jobs.isEmpty())
            continue;
        names << each.subject;
        all.since = earlier(all.since, each.since);
        all.advice = each.advice;
    }
    all.title = Tr::phrase("%Ln {schedule has|schedules have} stopped firing", nullptr, names.size());
    all.evidence = Tr::phrase("Nothing holds their jobs back, so look at what enqueues them: %1.").arg(listSome(names));
    return names.size() > 1 ? std::optional(all) : std::nullopt;
}

} // namespace

template <>
KindInfo declareKind<FindingKind::ScheduleMissed>()
{
    return {
        .id = "schedule-missed",
        .topic = Topic::Schedules,
        .meaning = "A slot is over 2 minutes old and has not fired.",
        .is = Symptom::Missing,
        .advice = Tr::phrase(
            "Restart the process that enqueues it, and check that it still has this schedule. More workers would not help."),
        .rules = {missedSchedules}};
}

template <>
KindInfo declareKind<FindingKind::SchedulesStopped>()
{
    return {
        .id = "schedules-stopped",
        .topic = Topic::Schedules,
        .meaning = "Several schedules have missed slots, with no other cause.",
        .is = Symptom::Missing,
        .explains = {Symptom::Missing},
        .advice = Tr::phrase(
            "Restart the process that enqueues it, and check that it still has this schedule. More workers would not help."),
        .sumsUp = stoppedTogether,
        .causes = {{FindingKind::ScheduleMissed, scope::ofMissedSlots({}), Fit::Possible}}};
}

template <>
KindInfo declareKind<FindingKind::ScheduleDoubled>()
{
    return {.id = "schedule-doubled",
            .topic = Topic::Schedules,
            .meaning = "Each of the last three slots made more than one job.",
            .is = Symptom::Repeated,
            .thresholds = {mostCopies},
            .advice = Tr::phrase("Look for a second scheduler or crontab that enqueues it, and stop that one."),
            .rules = {doubledSchedules},
            .covers = {{FindingKind::ScheduleDoubled}}};
}

} // namespace qs
