#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/catalogue/catalogue.h"
#include "model/domain/diagnosis/catalogue/scopes.h"

namespace qs {

namespace {

constexpr Threshold loopingAttempts{TaskLoad::manyAttempts, "A job has had %1 attempts.",
                                    "Systems give up before that by default."};
constexpr Threshold loopingFactor{5, "That is %1 times as many as any job that finished.",
                                  "A task that polls by retrying needs many."};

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
    for (const auto& [task, counts] : loopingAndMost.asKeyValueRange()) {
        const int usual = assessment.observation.past.tasks.value(task).mostAttempts;
        findings << Finding{
            .subject = task,
            .title =
                Tr::phrase("%Ln {job of %1 is|jobs of %1 are} retried without end", nullptr, counts.first).arg(task),
            .evidence =
                (usual > 0 ? Tr::phrase("Up to %L1 attempts so far, where the jobs that finished needed %L2 at most.")
                           : Tr::phrase("Up to %L1 attempts so far."))
                    .arg(counts.second, usual),
            .rows = Filter{.task = task},
            .concerns = {.tasks = {task}}};
    }
    return findings;
}

} // namespace

template <>
KindInfo declareKind<FindingKind::EndlessRetries>()
{
    return {.id = "endless-retries",
            .topic = Topic::Failures,
            .meaning = "Jobs are retried far more often than those of their task that finished.",
            .is = Symptom::Repeated,
            .explains = {Symptom::Late, Symptom::Missing},
            .thresholds = {loopingAttempts, loopingFactor},
            .advice = Tr::phrase("Remove those jobs or fix what they wait for, and put a limit on the task's retries."),
            .rules = {endlessRetries},
            .causes = {{FindingKind::QueueBehind, scope::taskInItsQueue},
                       {FindingKind::Overtaken, scope::taskInItsQueue},
                       {FindingKind::ScheduleMissed, scope::ofMissedSlots(scope::sameTask)}},
            .taskState = TaskState::Failing};
}

} // namespace qs
