#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/catalogue/catalogue.h"
#include "model/domain/diagnosis/catalogue/scopes.h"
#include "model/domain/diagnosis/queues/flaw_findings.h"

namespace qs {

namespace {

constexpr Threshold loopingAttempts{TaskLoad::manyAttempts, "A job has had %1 attempts.",
                                    "Systems give up before that by default."};
constexpr Threshold loopingFactor{5, "That is %1 times as many as any job that finished.",
                                  "A task that polls by retrying needs many."};

Finding aboutLooping(const QString& task, qint64 looping, qint64 most, const Assessment& assessment)
{
    const TaskPast past = assessment.observation.past.tasks.value(task);
    Finding finding{
        .subject = task,
        .title = Tr::phrase("%Ln {job of %1 is|jobs of %1 are} retried without end", nullptr, looping).arg(task),
        .evidence = (past.mostAttempts > 0
                         ? Tr::phrase("Up to %L1 attempts so far, where the jobs that finished needed %L2 at most.")
                         : Tr::phrase("Up to %L1 attempts so far."))
                        .arg(most, past.mostAttempts),
        .rows = Filter{.task = task},
        .concerns = {.tasks = {task}},
        .affected = looping};
    bool onlyPutOff = std::ranges::count(assessment.traits().errors, ErrorMeaning::PutOff, &KnownError::meaning) > 0;
    bool running = false;
    for (const TriedJob& each : assessment.observation.summary.clues.mostTried) {
        if (each.job.task != task || each.job.attempts < *loopingAttempts)
            continue;
        finding.concerns.jobs << each.job.id;
        finding.since = earlier(finding.since, each.job.created.at);
        onlyPutOff = onlyPutOff && (each.job.failure.isEmpty() ||
                                    meaningOf(each.job.failure, assessment.traits().errors) == ErrorMeaning::PutOff);
        running = running || each.job.isClaimed();
    }
    // With no job that finished to compare with, it may well be meant to poll for good.
    if (onlyPutOff && !finding.concerns.jobs.isEmpty() && past.runs == 0) {
        finding.severity = Severity::Notice;
        finding.title =
            Tr::phrase("%Ln {job of %1 is|jobs of %1 are} put off again and again", nullptr, looping).arg(task);
        finding.advice.text = Tr::phrase("Nothing to do if they are meant to poll. Otherwise see what they wait for.");
    } else if (finding.concerns.jobs.size() == looping && !running) {
        offerToCancel(finding, assessment);
    }
    return finding;
}

QList<Finding> endlessRetries(const Assessment& assessment)
{
    QMap<QString, std::pair<qint64, qint64>> loopingAndMost;
    for (const TaskLoad& load : assessment.observation.summary.jobs.loads) {
        if (load.looping == 0 ||
            load.mostAttempts <
                *loopingFactor * qint64{assessment.observation.past.tasks.value(load.task).mostAttempts})
            continue;
        auto& [looping, most] = loopingAndMost[load.task];
        looping += load.looping;
        most = std::max(most, load.mostAttempts);
    }
    QList<Finding> findings;
    for (const auto& [task, counts] : loopingAndMost.asKeyValueRange())
        findings << aboutLooping(task, counts.first, counts.second, assessment);
    return findings;
}

QList<Finding> endlessActivities(const Assessment& assessment)
{
    QList<Finding> findings;
    const auto& scan = assessment.observation.summary.timerScan;
    for (const TimerScan::TaskList& list : scan ? scan->taskLists : QList<TimerScan::TaskList>()) {
        if (list.looping > 0)
            findings << Finding{
                .subject = list.key(),
                .title = Tr::phrase("%Ln {activity on %1 is|activities on %1 are} retried without end", nullptr,
                                    list.looping)
                             .arg(list.key()),
                .evidence = Tr::phrase("Up to %L1 attempts so far, in the workflow %2.")
                                .arg(list.mostAttempts, list.loopingWorkflow),
                .since = list.loopingSince,
                .advice = {Tr::phrase(
                    "Describe that workflow to see the last error, and fix its cause. Give the activity's retry policy a limit.")},
                .affected = list.looping};
    }
    return findings;
}

} // namespace

template <>
KindInfo declareKind<FindingKind::EndlessRetries>()
{
    return {
        .id = "endless-retries",
        .topic = Topic::Failures,
        .meaning =
            "Jobs are retried far more often than those of their task that finished, or activities are retried very often. Jobs that only put themselves off, with none that finished to compare with, are a notice.",
        .is = Symptom::Repeated,
        .explains = {Symptom::Late, Symptom::Missing},
        .thresholds = {loopingAttempts, loopingFactor},
        .advice = Tr::phrase("Remove those jobs or fix what they wait for, and put a limit on the task's retries."),
        .rules = {endlessRetries, endlessActivities},
        .causes = {{FindingKind::QueueBehind, scope::taskInItsQueue},
                   {FindingKind::Overtaken, scope::taskInItsQueue},
                   {FindingKind::BacklogGrowing, scope::taskInItsQueue},
                   {FindingKind::RetriesLate, scope::sameTask, Fit::Possible},
                   {FindingKind::ScheduleMissed, scope::ofMissedSlots(scope::sameTask)}},
        .taskState = TaskState::Failing};
}

} // namespace qs
