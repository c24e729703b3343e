#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/assessment/assessment_index.h"
#include "model/domain/diagnosis/catalogue/catalogue.h"
#include "model/domain/diagnosis/verdicts/flow_figures.h"
#include "model/domain/failures/error_class.h"

namespace qs {

namespace {

constexpr Threshold fewestBackingOff{5, "At least %1 jobs do so.", "One bad job can fail many times."};
constexpr Threshold longBackoff{
    1h, "The oldest was made over %1 ago, and three times as long ago as jobs of its task take to be done.",
    "Most systems have tried a job several times by then."};

/// The jobs that got through since these began to back off would make a long time look usual.
std::optional<Duration> usualAge(const QString& task, const flow::Figures& before, const Assessment& assessment)
{
    constexpr qint64 manyJobs = 100;
    return before.age.count() >= manyJobs ? before.age.quantile(0.995) : studyOf(assessment).tasks.value(task).longAge;
}

QList<Finding> lateRetries(const Assessment& assessment)
{
    QMap<QString, TaskLoad> byTask;
    for (const TaskLoad& load : assessment.observation.summary.jobs.loads) {
        TaskLoad& sum = byTask[load.task];
        sum.retrying += load.retrying;
        sum.oldestRetrying = earlier(sum.oldestRetrying, load.oldestRetrying);
    }
    QList<Finding> findings;
    for (const auto& [task, load] : byTask.asKeyValueRange()) {
        if (load.retrying < *fewestBackingOff || !load.oldestRetrying || assessment.context().zoneAssumed)
            continue;
        const flow::Flow& own = flowOfTask(task, assessment);
        const auto usual = usualAge(task, own.sum({}, {Instant(), own.stepAt(*load.oldestRetrying).from}), assessment);
        if (!usual)
            continue;
        // If they have done so for as long as anything is known, that is how this task works.
        if (assessment.history.flow.known().lengthWithSuccesses({Instant(), *load.oldestRetrying}) < *longBackoff)
            continue;
        const Instant madeBy = assessment.now() - std::max<Duration>(*longBackoff, 3 * *usual);
        const TaskPast past = assessment.observation.past.tasks.value(task);
        QSet<QString> ended;
        for (const JobAttempt& each : past.successes)
            ended << each.job;
        // A batch that works its way through a throttle is what the throttle is for.
        const flow::Figures lately = own.sum({}, {assessment.now() - TaskLoad::recentSpan, Instant::max()});
        const bool pilesUp = lately.arrived > lately.ended() + *fewestBackingOff;
        QSet<QString> late;
        qint64 givenUpLate = 0;
        for (const JobAttempt& each : past.failures) {
            if (each.outcome == JobAttempt::Outcome::GaveUp) {
                ended << each.job;
                givenUpLate += each.created && each.ended > *each.created + *longBackoff ? 1 : 0;
            } else if ((each.hasFailed() || pilesUp) && each.number > 2 && each.created < madeBy &&
                       !ended.contains(each.job)) {
                late << each.job;
            }
        }
        // Where jobs have often backed off for as long before they were given up, that is how this task works.
        if (*load.oldestRetrying > madeBy || late.size() < *fewestBackingOff || givenUpLate >= late.size())
            continue;
        const bool putOff = !past.failures.first().hasFailed();
        findings << Finding{
            .subject = task,
            .title = Tr::phrase("Jobs of %1 keep backing off").arg(task),
            .evidence = Phrase::join(
                {Tr::phrase(
                     "%Ln wait for another attempt, the oldest since %1 ago. Such jobs are usually done within %2.",
                     nullptr, load.retrying)
                     .arg(Phrase::span(assessment.now() - *load.oldestRetrying), Phrase::briefSpan(*usual)),
                 past.errors.isEmpty()
                     ? Phrase()
                     : Tr::phrase("The latest error: %1").arg(failures::quoted(past.errors.first().text))},
                " "),
            .since = load.oldestRetrying,
            .rows = Filter{.state = JobState::Retrying, .task = task},
            .measured = true,
            .advice = {putOff ? infoOf(FindingKind::NarrowKey).advice : Phrase(),
                       "queuescopectl failures {source} --task " + shellWord(task)},
            .concerns = {.tasks = {task}},
            .affected = load.retrying,
            .figure = Figure{Figure::Measure::Failed, {}, task}};
    }
    return findings;
}

} // namespace

template <>
KindInfo declareKind<FindingKind::RetriesLate>()
{
    return {
        .id = "retries-late",
        .topic = Topic::Failures,
        .meaning =
            "Several jobs of a task have failed again and again for far longer than its jobs usually take, or have been put off for as long while more pile up.",
        .is = Symptom::Late,
        .thresholds = {fewestBackingOff, longBackoff},
        .advice = Tr::phrase("Fix the cause of the error, then run them now, or they wait out their backoff."),
        .rules = {lateRetries},
        .taskState = TaskState::Failing};
}

} // namespace qs
