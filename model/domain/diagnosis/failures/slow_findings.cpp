#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/assessment/assessment_index.h"
#include "model/domain/diagnosis/catalogue/catalogue.h"
#include "model/domain/diagnosis/catalogue/scopes.h"
#include "model/domain/diagnosis/explanations/chains.h"
#include "model/domain/diagnosis/verdicts/flow_figures.h"
#include "model/domain/diagnosis/verdicts/verdicts.h"
#include <QRegularExpression>

namespace qs {

namespace {

constexpr Threshold slowFactor{3, "Its runs take %1 times as long as usual.", "Load alone can double that."};
constexpr Threshold alarmingFactor{5, "It is a warning from %1 times, or if jobs wait behind it.",
                                   "Less may do no harm."};
constexpr Threshold alarmingDelay{5s, "For that, each run must take %1 longer.", "Nobody notices less."};
constexpr Threshold waitBehind{2min,
                               "Jobs wait behind it if the oldest of its queue has waited %1, and is nearly late.",
                               "Shorter waits come and go."};

constexpr Threshold severalRuns{3, "If %1 jobs do so at once, twice as long is enough.", "One long run can be chance."};
constexpr Threshold severalOverdue{2min, "They must then have run %1 longer.",
                                   "A pause of the database can be shorter."};

constexpr Threshold oneOverdue{10min, "A job by itself must have run %1 longer.",
                               "A quick task can stall for a while."};
constexpr Threshold longestWithoutPast{24h, "Where no finished run is known, several must have run for %1.",
                                       "One may be meant to run for good, and few jobs that end take longer."};
constexpr Threshold mostInOneWorker{50, "An hour is enough if one worker holds %1 of them.",
                                    "Hardly any worker runs so many long jobs at once."};
constexpr Threshold shortestWatch{1h, "Where successes leave no row, the task must have been watched for %1.",
                                  "Its longer runs may not have come up before."};

bool jobsWaitBehind(const QString& task, const Assessment& assessment)
{
    return std::ranges::any_of(loadsOfTask(task, assessment), [&](const TaskLoad* load) {
        const JudgedQueue* queue = assessment.queue(load->queue);
        return queue != nullptr && queue->oldestWait > std::max<Duration>(*waitBehind, queue->lateAfter / 2);
    });
}

/// Without starts, a job that took long may only have waited long. That is not so if the jobs that run now have been
/// running for long, or if there were never more jobs than slots.
bool ranThatLong(const QString& task, const flow::Slowdown& slow, const Assessment& assessment)
{
    const Duration longRun = std::max(
        {*slowFactor * slow.usual, slow.present / 20, studyOf(assessment).tasks.value(task).longAge.value_or(0s)});
    if (std::ranges::any_of(claimsOfTask(task, assessment), [&](const Job* job) {
            return job->claimed.at && assessment.now() - *job->claimed.at > longRun;
        }))
        return true;
    const flow::Flow& all = assessment.history.flow;
    const TimeRange since{all.stepAt(slow.since).from, Instant::max()};
    bool queued = flowOfTask(task, assessment).sum({}, since).failed > 0;
    flowOfTask(task, assessment).forEach({}, [&](const flow::Key& key, const flow::Steps&) {
        const JudgedQueue* queue = assessment.queue(key.queue);
        const qint64 slotCount = queue != nullptr ? queue->capacity.slotCount.value_or(1) : 1;
        queued = queued || std::ranges::any_of(all.stepsOf({key.queue}, since),
                                               [&](const flow::Step& step) { return step.waiting > slotCount; });
    });
    return !queued;
}

std::optional<Finding> slowTask(const QString& task, const flow::Slowdown& slow, const Assessment& assessment)
{
    const TimeRange lately{assessment.now() - std::max<Duration>(1h, 2 * slow.present), Instant::max()};
    if (slow.present < *slowFactor * slow.usual || slow.present - slow.usual < 1500ms ||
        flowOfTask(task, assessment).sum({}, lately).finished == 0 ||
        (slow.includesWait && !ranThatLong(task, slow, assessment)))
        return {};
    const bool alarming = slow.present >= *alarmingFactor * slow.usual && slow.present - slow.usual >= *alarmingDelay;
    return Finding{
        .subject = task,
        .severity = alarming || jobsWaitBehind(task, assessment) ? Severity::Warning : Severity::Notice,
        .title = Tr::phrase("%1 is far slower than usual").arg(task),
        .evidence = (slow.includesWait
                         ? Tr::phrase("Its latest jobs were done %1 after they fell due, where that usually takes %2.")
                         : Tr::phrase("Its latest runs took %1 each, where it usually takes %2."))
                        .arg(Phrase::briefSpan(slow.present), Phrase::briefSpan(slow.usual)),
        .since = slow.since,
        .rows = Filter{.state = JobState::Done, .task = task},
        .measured = true,
        .concerns = {.tasks = {task}},
        .affected = slow.slowRuns,
        .figure = Figure{Figure::Measure::Run, {}, task}};
}

QList<Finding> slowTasks(const Assessment& assessment)
{
    QList<std::optional<Finding>> found;
    for (const auto& [task, study] : studyOf(assessment).tasks.asKeyValueRange()) {
        if (study.slow)
            found << slowTask(task, *study.slow, assessment);
    }
    QList<Finding> findings = present(found);
    std::ranges::sort(findings, {}, [](const Finding& each) { return std::tie(each.since, each.subject); });
    return findings;
}

struct FinishedRuns {
    qint64 count = 0;
    Duration longest{};
};

/// Where successes leave no row, watching has seen how long they ran.
FinishedRuns finishedRunsOf(const QString& task, const Assessment& assessment)
{
    const TaskPast past = assessment.observation.past.tasks.value(task);
    const flow::Flow& own = flowOfTask(task, assessment);
    const TimeRange always{Instant(), Instant::max()};
    if (past.runs > 0 || own.known().lengthWithSuccesses(always) < *shortestWatch)
        return {past.runs, past.longest.value_or(0s)};
    const flow::Histogram runs = own.sum({}, always).run;
    return {runs.count(), runs.quantile(1).value_or(0s)};
}

/// Zero for a job that may be making progress.
Duration timeWithoutProgress(const Job& job, const Assessment& assessment)
{
    if (job.state != JobState::Running || !job.claimed.at || assessment.context().zoneAssumed ||
        assessment.history.claims.value(job.id).progressAt)
        return 0s;
    return assessment.now() - *job.claimed.at - assessment.clockLags.value(job.workerKey);
}

QList<Job> overlongWithoutPast(QList<Job> jobs, const Assessment& assessment)
{
    const auto keepLongerThan = [&](Duration span) {
        jobs.removeIf([&](const Job& job) { return timeWithoutProgress(job, assessment) <= span; });
        const auto [first, last] = std::ranges::minmax_element(jobs, {}, [](const Job& job) { return job.claimed.at; });
        // Those that are meant to run for long start together, with their workers.
        return jobs.size() >= *severalRuns && last->claimed.at > first->claimed.at.value_or(Instant()) + (span / 24);
    };
    if (!keepLongerThan(1h))
        return {};
    QHash<QString, qint64> byWorker;
    for (const Job& job : std::as_const(jobs))
        byWorker[job.workerKey] += job.workerKey.isEmpty() ? 0 : 1;
    return std::ranges::max(byWorker) >= *mostInOneWorker || keepLongerThan(*longestWithoutPast) ? jobs : QList<Job>();
}

/// Those of one task's jobs that run far too long, if they are enough to tell.
QList<Job> overlongAmong(QList<Job> jobs, const FinishedRuns& runs, const Assessment& assessment)
{
    /// The longest of fewer runs is too often exceeded.
    constexpr qint64 manyRuns = 100;
    if (runs.count == 0)
        return overlongWithoutPast(jobs, assessment);
    const auto exceeds = [&](const Job& job, int factor, Duration margin) {
        return isFarTooSlow(job, assessment) ||
               (runs.count >= manyRuns &&
                timeWithoutProgress(job, assessment) > std::max(factor * runs.longest, runs.longest + margin));
    };
    jobs.removeIf([&](const Job& job) { return !exceeds(job, 2, *severalOverdue); });
    const bool anyFar =
        std::ranges::any_of(jobs, [&](const Job& job) { return exceeds(job, *slowFactor, *oneOverdue); });
    return anyFar || jobs.size() >= *severalRuns ? jobs : QList<Job>();
}

/// An earlier attempt that left no error hung too, and was taken back.
std::optional<Instant> hangsSince(const Job& job)
{
    return job.attempts > 1 && job.failure.isEmpty() ? earlier(job.due.at, job.claimed.at) : job.claimed.at;
}

/// Where each job is a task of its own, as one-off jobs are in Quartz, their names differ only by an id at the end.
QString familyOf(QString task, const Assessment& assessment)
{
    static const QRegularExpression id("(?<=.)[-_:# ][0-9a-f-]*[0-9][0-9a-f-]*$");
    return assessment.observation.past.tasks.contains(task) || finishedRunsOf(task, assessment).count > 0
               ? task
               : task.remove(id);
}

QList<Finding> slowRuns(const Assessment& assessment)
{
    QMap<QString, QList<Job>> byTask;
    for (const Job& job : assessment.claims) {
        if (isFarTooSlow(job, assessment) || timeWithoutProgress(job, assessment) > *severalOverdue)
            byTask[familyOf(job.task, assessment)] << job;
    }
    QList<Finding> findings;
    for (const auto& [task, running] : byTask.asKeyValueRange()) {
        const FinishedRuns runs = finishedRunsOf(task, assessment);
        QList<Job> jobs = overlongAmong(running, runs, assessment);
        if (jobs.isEmpty())
            continue;
        std::ranges::sort(jobs, {}, [](const Job& job) { return job.claimed.at; });
        QStringList ids;
        QStringList tasks;
        for (const Job& job : jobs) {
            ids << job.id;
            tasks << job.task;
        }
        tasks.removeDuplicates();
        findings << Finding{
            .subject = task,
            .title =
                (runs.count == 0
                     ? Tr::phrase("%Ln {job of %1 seems|jobs of %1 seem} to hang", nullptr, jobs.size())
                     : Tr::phrase("%Ln {job of %1 runs|jobs of %1 run} far longer than usual", nullptr, jobs.size()))
                    .arg(task),
            .evidence =
                (runs.count == 0
                     ? Tr::phrase(
                           "Running for up to %1, and no run is known to have finished. No timeout or heartbeat will end that: %4")
                     : Tr::phrase(
                           "Running for up to %1, where %L2 finished runs took at most %3. No timeout or heartbeat will end that: %4"))
                    .arg(Phrase::span(assessment.now() - jobs.first().claimed.at.value_or(assessment.now())),
                         runs.count, Phrase::briefSpan(runs.longest), listSome(ids)),
            .since = hangsSince(std::ranges::min(jobs, {}, hangsSince)),
            .rows = Filter{.state = JobState::Running, .task = jobs.first().task == task ? task : QString()},
            .remedy = Intent{.action = Action::Release, .selection = Selection::ofKeys(ids), .force = true},
            .remedyLabel = Tr::phrase("Release %Ln {job|jobs}…", nullptr, ids.size()),
            .concerns = {.tasks = tasks, .jobs = ids},
            .chain = chainFrom(jobs.first(), assessment),
            .affected = ids.size()};
    }
    return findings;
}

/// Its jobs fill slots that the effect's jobs wait for: in their queue, or in another that has the same workers.
bool takesItsSlots(const Finding& cause, const Finding& effect, const Assessment& assessment)
{
    return scope::beganBefore({})(cause, effect, assessment) &&
           (scope::taskInItsQueue(cause, effect, assessment) || scope::sameTask(cause, effect, assessment) ||
            scope::workersAreBusy(cause, effect, assessment));
}

} // namespace

template <>
KindInfo declareKind<FindingKind::SlowTask>()
{
    return {.id = "slow-task",
            .topic = Topic::Failures,
            .meaning = "A task's latest runs took far longer than usual.",
            .explains = {Symptom::Late},
            .thresholds = {slowFactor, alarmingFactor, alarmingDelay, waitBehind},
            .advice = Tr::phrase("Look at what changed: a deploy, its data, or a service that it calls."),
            .rules = {slowTasks},
            .causes = {{FindingKind::QueueBehind, takesItsSlots, Fit::Strong},
                       {FindingKind::BacklogGrowing, takesItsSlots, Fit::Strong},
                       {FindingKind::Overtaken, takesItsSlots},
                       {FindingKind::UnclaimedJobs, scope::beganBefore(scope::workersAreBusy)},
                       {FindingKind::SlowRun, scope::sameTask},
                       {FindingKind::NoProgress}},
            .covers = {{FindingKind::SlowTask, scope::beganTogether}},
            .taskState = TaskState::Slow};
}

template <>
KindInfo declareKind<FindingKind::SlowRun>()
{
    return {
        .id = "slow-run",
        .topic = Topic::Failures,
        .meaning =
            "A job has run three times as long as the longest finished run, or several have run for very long where none is known to have finished.",
        .is = Symptom::Late,
        .explains = {Symptom::Late, Symptom::Missing},
        .thresholds = {oneOverdue, severalRuns, severalOverdue, shortestWatch, longestWithoutPast, mostInOneWorker},
        .advice = Tr::phrase(
            "Check whether the worker is still working on them. If it is not, release them; if it hangs, restart it."),
        .rules = {slowRuns},
        .causes = {{FindingKind::HeldJobs, scope::sameJob},
                   {FindingKind::UnclaimedJobs, scope::fillsItsWorkers, Fit::Possible},
                   {FindingKind::UnclaimedJobs, scope::beganBefore(scope::workersAreBusy), Fit::Possible},
                   {FindingKind::QueueBehind, takesItsSlots},
                   {FindingKind::BacklogGrowing, takesItsSlots},
                   {FindingKind::NoProgress},
                   {FindingKind::ScheduleMissed, scope::ofMissedSlots(scope::sameTask)}},
        .taskState = TaskState::Slow};
}

} // namespace qs
