#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/assessment/assessment_index.h"
#include "model/domain/diagnosis/catalogue/catalogue.h"
#include "model/domain/diagnosis/catalogue/scopes.h"
#include "model/domain/diagnosis/verdicts/flow_figures.h"
#include "model/domain/diagnosis/verdicts/verdicts.h"

namespace qs {

namespace {

constexpr Threshold retiredAfter{Duration(std::chrono::days(3)), "After %1 it is only a notice.",
                                 "The task has then more likely been retired than broken."};

/// A deploy that renames a task ends one stream and begins another: in the same queue, or else of a like size.
bool hasASuccessor(const QString& task, const flow::Silence& silence, const Assessment& assessment)
{
    const flow::Flow& own = flowOfTask(task, assessment);
    bool found = false;
    assessment.history.flow.forEach({}, [&](const flow::Key& key, const flow::Steps& steps) {
        if (abs(studyOf(assessment).tasks.value(key.task).firstSeen - silence.since) >= 1h || key.task == task)
            return;
        const qint64 arrived = flow::sumOf(steps, {Instant(), Instant::max()}).arrived;
        found = found || (2 * arrived >= silence.missingJobs &&
                          (arrived <= 3 * silence.missingJobs || own.series().contains({key.queue, task})));
    });
    return found;
}

/// Its queue has been given up too: other queues have workers, and its own have left in good order.
bool wasRetired(const QString& task, const Assessment& assessment)
{
    bool served = assessment.living("worker").isEmpty() || !assessment.knowsWorkers();
    flowOfTask(task, assessment).forEach({}, [&](const flow::Key& key, const flow::Steps&) {
        served = served || serversOf(key.queue, assessment).all > 0;
    });
    return !served;
}

QList<Finding> missingJobs(const Assessment& assessment)
{
    QSet<QString> scheduled = stepsOfPausedSchedules(assessment);
    for (const Schedule& schedule : assessment.observation.summary.schedules)
        scheduled << schedule.task;
    // Jobs that are not due yet, or that were left unread, have still been made.
    QHash<QString, Instant> lastMade;
    for (const TaskLoad& load : assessment.observation.summary.jobs.loads)
        lastMade[load.task] = std::max(lastMade.value(load.task), load.lastMade.value_or(Instant()));
    QList<Finding> findings;
    for (const auto& [task, study] : studyOf(assessment).tasks.asKeyValueRange()) {
        if (!study.silent || scheduled.contains(task) || lastMade.value(task) > study.silent->since ||
            assessment.context().zoneAssumed || assessment.count(JobState::Pending).capped ||
            hasASuccessor(task, *study.silent, assessment))
            continue;
        const flow::Silence& silence = *study.silent;
        const Duration length = assessment.now() - silence.since;
        findings << Finding{
            .subject = task,
            .severity = length > *retiredAfter || wasRetired(task, assessment) ? Severity::Notice : Severity::Warning,
            .title = Tr::phrase("Jobs of %1 have stopped arriving").arg(task),
            .evidence =
                (silence.comparedWithADay
                     ? Tr::phrase(
                           "None was enqueued for %1. On earlier days at least %L2 came in that time, at most %3 apart.")
                     : Tr::phrase(
                           "None was enqueued for %1. At its earlier pace %L2 would have come, at most %3 apart. No earlier day is known to compare with."))
                    .arg(Phrase::span(length), silence.missingJobs, Phrase::span(silence.usual)),
            // When the next one would have come.
            .since = silence.since + length / (silence.missingJobs + 1),
            .rows = Filter{.task = task},
            .measured = true,
            .concerns = {.tasks = {task}},
            .affected = silence.missingJobs,
            .figure = Figure{Figure::Measure::Arrived, {}, task}};
    }
    std::ranges::sort(findings, {},
                      [](const Finding& each) { return std::pair(-each.affected.value_or(0), each.subject); });
    return findings;
}

} // namespace

template <>
KindInfo declareKind<FindingKind::JobsMissing>()
{
    return {
        .id = "jobs-missing",
        .topic = Topic::Schedules,
        .meaning =
            "A task that has no schedule, and whose jobs have come steadily, has had none for twice as long as is routine at that time. It is not raised if a new task has taken its place, and is a notice if its queue's workers have left too.",
        .is = Symptom::Missing,
        .thresholds = {retiredAfter},
        .advice = Tr::phrase(
            "Check what enqueues them. The workers are not the cause. If the task was retired, silence this."),
        .rules = {missingJobs},
        .covers = {{FindingKind::JobsMissing, scope::beganTogether}}};
}

} // namespace qs
