#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/catalogue/catalogue.h"
#include "model/domain/diagnosis/catalogue/scopes.h"
#include "model/domain/diagnosis/explanations/chains.h"
#include "model/domain/diagnosis/verdicts/verdicts.h"

namespace qs {

namespace {

constexpr Threshold fewestFailures{5, "At least %1 jobs failed for good lately, or twice as many attempts.",
                                   "Fewer may be chance."};
constexpr Threshold lastingFailure{3min, "Failed first attempts count once they have gone on for %1.",
                                   "A retry mends a brief fault."};
constexpr Threshold waveShare{0.3, "They are %1 of its jobs, or far above the task's usual rate.",
                              "Many healthy tasks fail one time in ten."};
constexpr Threshold fewestNewErrors{10, "At least %1 jobs failed for good lately.",
                                    "A few odd jobs have errors of their own."};
constexpr Threshold newErrorShare{0.05, "They are %1 of its jobs, and twice its usual rate.",
                                  "A new error tells more than an old one, so less of it counts."};
constexpr Threshold loopingAttempts{TaskLoad::manyAttempts, "A job has had %1 attempts.",
                                    "Systems give up before that by default."};
constexpr Threshold loopingFactor{5, "That is %1 times as many as any job that finished.",
                                  "A task that polls by retrying needs many."};
constexpr Threshold slowFactor{3, "The median is %1 times the usual one.", "Load alone can double it."};

Phrase percent(double share)
{
    return Phrase::number(std::round(100 * share));
}

struct TaskFailures {
    qint64 done = 0;
    qint64 failed = 0;
    qint64 forGood = 0;
    std::optional<Instant> since;

    void add(const TaskLoad& load, const Summary& summary)
    {
        const bool lasting = summary.jobs.keepsFinished && load.failingSince < summary.takenAt - *lastingFailure;
        done += load.recentlyDone;
        forGood += load.recentlyFailed;
        failed += load.recentlyFailed +
                  (lasting ? load.recentlyRetrying : load.retryingAgain / (summary.jobs.keepsFinished ? 1 : 2));
        since = earlier(since, load.failingSince);
    }
};

bool isWave(const TaskFailures& recent, std::optional<double> usual, const JobTotals& totals)
{
    const auto rate = failureRate(recent.failed, recent.done, totals);
    // Without successes to compare with, only the number of failures can be judged.
    if (!rate)
        return recent.failed >= 2 * *fewestFailures;
    if (recent.forGood < *fewestFailures && recent.failed < 2 * *fewestFailures)
        return false;
    return *rate >= 0.9 || *rate >= (usual ? std::max(0.2, std::min((2 * *usual) + 0.1, *usual + 0.3)) : *waveShare);
}

/// A task that runs seldom never has many failures in a few minutes.
bool failsEveryTime(const TaskPast& past, Instant now)
{
    const Duration since = now - past.lastFailure.value_or(Instant());
    if (!past.series.isEmpty())
        return past.failedInARow >= 3 && since <= 2 * past.series.first().period;
    return past.runs > 0 && past.failedInARow >= *fewestFailures &&
           since <= (past.failedInARow >= 4 * *fewestFailures ? 6h : 1h);
}

Finding aboutFailures(const QString& task, const Phrase& title, const Phrase& figures, const TaskPast& past)
{
    return {.subject = task,
            .title = title,
            .evidence = past.error.isEmpty()
                            ? figures
                            : Tr::phrase("%1 The error: %2").arg(figures, Phrase::quotedError(past.error)),
            .rows = Filter{.state = JobState::Failed, .task = task},
            .measured = true,
            .advice = {Phrase(),
                       "queuescopectl failures {source}" + (task.isEmpty() ? QString() : " --task " + shellWord(task))},
            .concerns = {.tasks = {task}}};
}

/// Empty if the task does not fail. Otherwise its finding, and which of the two kinds that has.
std::optional<std::pair<FindingKind, Finding>> failuresOf(const QString& task, const TaskFailures& recent,
                                                          const Assessment& assessment)
{
    const JobTotals& totals = assessment.observation.summary.jobs;
    const TaskPast past = assessment.observation.past.tasks.value(task);
    const auto rate = failureRate(recent.failed, recent.done, totals);
    const Phrase span = Phrase::span(TaskLoad::recentSpan);
    Phrase figures =
        rate ? Tr::phrase("%L1 of %L2 failed in the last %3.").arg(recent.failed, recent.failed + recent.done, span)
             : Tr::phrase("%L1 failed in the last %2.").arg(recent.failed, span);
    if (past.usualFailureRate)
        figures = Tr::phrase("%1 Usually %2% do.").arg(figures, percent(*past.usualFailureRate));
    std::optional<Finding> finding;
    FindingKind kind = FindingKind::FailureWave;
    if (isWave(recent, past.usualFailureRate, totals))
        finding = aboutFailures(task, Tr::phrase("Jobs of %1 are failing").arg(task), figures, past);
    else if (failsEveryTime(past, assessment.observation.past.takenAt))
        finding = aboutFailures(task, Tr::phrase("Jobs of %1 are failing").arg(task),
                                Tr::phrase("The last %Ln failed for good.", nullptr, past.failedInARow), past);
    else if (past.errorIsNew && recent.forGood >= *fewestNewErrors && rate >= *newErrorShare &&
             rate > 2 * past.usualFailureRate.value_or(0)) {
        finding = aboutFailures(task, Tr::phrase("Jobs of %1 fail with a new error").arg(task), figures, past);
        kind = FindingKind::NewError;
    }
    if (!finding)
        return {};
    if (recent.forGood == 0 && past.failedInARow == 0)
        finding->rows = Filter{.state = JobState::Retrying, .task = task};
    return std::pair(kind, *finding);
}

QList<Finding> failingTasks(FindingKind wanted, const Assessment& assessment)
{
    const Summary& summary = assessment.observation.summary;
    QMap<QString, TaskFailures> byTask;
    TaskFailures unexplained;
    for (const TaskLoad& load : summary.jobs.loads)
        byTask[load.task].add(load, summary);
    QList<Finding> findings;
    QStringList failing;
    QStringList others;
    for (const auto& [task, recent] : byTask.asKeyValueRange()) {
        if (const auto found = failuresOf(task, recent, assessment)) {
            if (found->first == wanted)
                findings << found->second;
            failing << task;
        } else if (assessment.observation.past.tasks.value(task).usualFailureRate < 0.1) {
            unexplained = {unexplained.done + recent.done, unexplained.failed + recent.failed,
                           unexplained.forGood + recent.forGood};
            if (recent.failed > 0)
                others << task;
        }
    }
    // Several tasks that fail at once mostly share a cause, and each may have too few jobs to show it alone.
    const bool thinlySpread =
        others.size() >= 3 && unexplained.failed >= 2 * *fewestFailures && isWave(unexplained, {}, summary.jobs);
    if (thinlySpread)
        failing << others;
    if (wanted == FindingKind::FailureWave && failing.size() >= 3) {
        Finding all = aboutFailures(
            {}, Tr::phrase("Jobs of %Ln {task|tasks} are failing", nullptr, failing.size()),
            Tr::phrase("They began together, so look for what they share: %1.").arg(listSome(failing)), {});
        all.concerns.tasks = failing;
        findings.prepend(all);
    }
    return findings;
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

QList<Finding> slowTasks(const Assessment& assessment)
{
    const PastRuns& runs = assessment.observation.past;
    QList<Finding> findings;
    for (const auto& [task, past] : runs.tasks.asKeyValueRange()) {
        if (!past.median || !past.usual || past.latestRuns < 5 || *past.median < *slowFactor * *past.usual ||
            *past.median - *past.usual < 1500ms ||
            past.lastRun < runs.takenAt - std::max<Duration>(1h, 2 * *past.median))
            continue;
        const bool heldUp =
            std::ranges::any_of(assessment.observation.summary.jobs.loads, [&, name = task](const TaskLoad& load) {
                return load.task == name && load.oldestDue && runs.takenAt - *load.oldestDue > 5min;
            });
        findings << Finding{.subject = task,
                            .severity = heldUp || (*past.median >= 5 * *past.usual && *past.median - *past.usual >= 5s)
                                            ? Severity::Warning
                                            : Severity::Notice,
                            .title = Tr::phrase("%1 is far slower than usual").arg(task),
                            .evidence = Tr::phrase("Its latest runs took %1 each, where it usually takes %2.")
                                            .arg(Phrase::briefSpan(*past.median), Phrase::briefSpan(*past.usual)),
                            .rows = Filter{.state = JobState::Done, .task = task},
                            .measured = true,
                            .concerns = {.tasks = {task}}};
    }
    std::ranges::sort(findings, {}, &Finding::subject);
    return findings;
}

QList<Finding> slowRuns(const Assessment& assessment)
{
    QMap<QString, QList<Job>> byTask;
    for (const Job& job : assessment.claims) {
        if (isFarTooSlow(job, assessment))
            byTask[job.task] << job;
    }
    QList<Finding> findings;
    for (auto [task, jobs] : byTask.asKeyValueRange()) {
        std::ranges::sort(jobs, {}, [](const Job& job) { return job.claimed.at; });
        const TaskPast past = assessment.observation.past.tasks.value(task);
        QStringList ids;
        for (const Job& job : jobs)
            ids << job.id;
        findings << Finding{
            .subject = task,
            .title =
                Tr::phrase("%Ln {job of %1 runs|jobs of %1 run} far longer than usual", nullptr, jobs.size()).arg(task),
            .evidence =
                Tr::phrase(
                    "For up to %1, where %L2 finished runs took at most %3. No timeout or heartbeat will end that: %4")
                    .arg(Phrase::span(assessment.now() - jobs.first().claimed.at.value_or(assessment.now())), past.runs,
                         Phrase::briefSpan(past.longest.value_or(0s)), listSome(ids)),
            .since = jobs.first().claimed.at,
            .rows = Filter{.state = JobState::Running, .task = task},
            .remedy = Intent{.action = Action::Release, .selection = Selection::ofKeys(ids), .force = true},
            .remedyLabel = Tr::phrase("Release %Ln {job|jobs}…", nullptr, ids.size()),
            .concerns = {.tasks = {task}, .jobs = ids},
            .chain = chainFrom(jobs.first(), assessment)};
    }
    return findings;
}

bool aboutSeveralTasks(const Finding& wave, const Finding& other, const Assessment&)
{
    return wave.subject.isEmpty() && !other.subject.isEmpty();
}

} // namespace

template <>
KindInfo declareKind<FindingKind::FailureWave>()
{
    return {
        .id = "failure-wave",
        .topic = Topic::Failures,
        .meaning = "Many jobs of a task, or of several tasks, failed lately. For a rare task: several failed in a row.",
        .is = Symptom::Failing,
        .thresholds = {fewestFailures, waveShare, lastingFailure},
        .advice = Tr::phrase("Fix the cause of the error, then retry the failed jobs. More workers would not help."),
        .rules = {std::bind_front(failingTasks, FindingKind::FailureWave)},
        .covers = {{FindingKind::FailureWave, aboutSeveralTasks}, {FindingKind::NewError, aboutSeveralTasks}},
        .taskState = TaskState::Failing};
}

template <>
KindInfo declareKind<FindingKind::NewError>()
{
    return {.id = "new-error",
            .topic = Topic::Failures,
            .meaning = "Jobs failed lately with an error that the task's older jobs did not have.",
            .is = Symptom::Failing,
            .thresholds = {fewestNewErrors, newErrorShare},
            .advice =
                Tr::phrase("Fix the cause of the error, then retry the failed jobs. More workers would not help."),
            .rules = {std::bind_front(failingTasks, FindingKind::NewError)},
            .taskState = TaskState::Failing};
}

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

template <>
KindInfo declareKind<FindingKind::SlowTask>()
{
    return {.id = "slow-task",
            .topic = Topic::Failures,
            .meaning = "A task's latest runs took far longer than usual.",
            .explains = {Symptom::Late},
            .thresholds = {slowFactor},
            .advice = Tr::phrase("Look at what changed: a deploy, its data, or a service that it calls."),
            .rules = {slowTasks},
            .causes = {{FindingKind::QueueBehind, scope::taskInItsQueue, Fit::Strong}},
            .taskState = TaskState::Slow};
}

template <>
KindInfo declareKind<FindingKind::SlowRun>()
{
    return {
        .id = "slow-run",
        .topic = Topic::Failures,
        .meaning = "A job has run three times as long as the longest finished run, and at least 10 minutes longer.",
        .is = Symptom::Late,
        .explains = {Symptom::Late, Symptom::Missing},
        .advice = Tr::phrase(
            "Check whether the worker is still working on them. If it is not, release them; if it hangs, restart it."),
        .rules = {slowRuns},
        .causes = {{FindingKind::HeldJobs, scope::sameJob},
                   {FindingKind::UnclaimedJobs, scope::fillsItsWorkers, Fit::Possible},
                   {FindingKind::ScheduleMissed, scope::ofMissedSlots(scope::sameTask)}},
        .taskState = TaskState::Slow};
}

} // namespace qs
