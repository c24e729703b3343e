#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/catalogue/catalogue.h"
#include "model/domain/diagnosis/catalogue/scopes.h"
#include "model/domain/diagnosis/queues/flaw_findings.h"
#include "model/domain/diagnosis/verdicts/verdicts.h"
#include "model/domain/failures/error_class.h"

namespace qs {

namespace {

constexpr Threshold lostInARow{TriedJob::fewestAttempts, "One job has lost %1 attempts.",
                               "A long job may be unlucky enough to meet two deploys."};
constexpr Threshold cutOffMemory{6h, "Attempts of the last %1 count.", "That shows the habit of an hourly task."};
constexpr Threshold fewestOccasions{3, "It happened on %1 separate occasions.",
                                    "One crash or deploy cuts off many attempts at once."};
constexpr Threshold longestDeploy{30min, "It has gone on for %1, or has hit nearly every attempt.",
                                  "A rolling deploy takes less."};
constexpr Threshold cutOffShare{0.05, "That is %1 of the task's attempts, and three times its usual number.",
                                "Every busy task loses an attempt now and then."};

/// The recent attempts of one task that were cut off in the same way.
struct CutOff {
    QString task;
    /// The newest first.
    QList<JobAttempt> attempts;
    qint64 count = 0;
    Instant since;
    /// Of its attempts since then. One, where successes leave no row.
    double share = 0;
};

qint64 occasionsIn(const QList<JobAttempt>& attempts, Duration apart)
{
    qint64 occasions = 0;
    std::optional<Instant> last;
    for (const JobAttempt& each : attempts) {
        if (!last || each.ended <= *last - apart) {
            last = each.ended;
            ++occasions;
        }
    }
    return occasions;
}

/// Only the newest attempts are kept. Where the others began within the time that counts, they are part of the fault.
/// Otherwise they show what is usual. Returns how many are to be expected in that time.
double addEarlierOnes(CutOff& cut, const TaskPast& past, ErrorMeaning meaning, Instant now)
{
    qint64 all = 0;
    Instant first = cut.since;
    for (const SeenError& each : past.errors) {
        if (each.meaning == meaning) {
            all += each.count;
            first = std::min(first, each.seen.from);
        }
    }
    if (first >= now - 4 * *cutOffMemory) {
        cut.count = std::max(cut.count, all);
        cut.since = first;
        return 0;
    }
    return static_cast<double>(std::max<qint64>(0, all - cut.count)) * toSeconds(now - cut.since) /
           std::max(1.0, toSeconds(cut.since - first));
}

std::optional<CutOff> cutOffOf(const QString& task, const TaskPast& past, ErrorMeaning meaning,
                               const Assessment& assessment)
{
    const Instant now = assessment.now();
    CutOff cut{task, past.failures};
    cut.attempts.removeIf(
        [&](const JobAttempt& each) { return each.meaning != meaning || each.ended < now - *cutOffMemory; });
    const qint64 occasions = occasionsIn(cut.attempts, 30s);
    if (cut.attempts.size() < *fewestOccasions)
        return {};
    cut.count = cut.attempts.size();
    cut.since = cut.attempts.last().ended.value_or(now);
    const Instant latest = cut.attempts.first().ended.value_or(now);
    // It has stopped once the next is long overdue.
    if (now - latest >
        std::max<Duration>(TaskLoad::recentSpan, 2 * (latest - cut.since) / std::max<qint64>(1, occasions - 1)))
        return {};
    const bool allKept = cut.attempts.size() == past.failures.size();
    const double expected = addEarlierOnes(cut, past, meaning, now);
    const bool moreThanKept = allKept && cut.count > cut.attempts.size();
    const bool successesKnown = assessment.observation.summary.jobs.keepsFinished;
    const qint64 finished = assessment.history.flow.sum({.task = task}, {cut.since, now}).finished;
    cut.share = static_cast<double>(cut.count) / static_cast<double>(cut.count + finished);

    const bool nearlyAll = successesKnown && cut.share >= 0.8 && cut.count >= 10 && occasions >= 5;
    const bool lasting =
        latest - cut.since >= *longestDeploy &&
        (moreThanKept || occasionsIn(cut.attempts, *longestDeploy / *fewestOccasions) >= *fewestOccasions);
    const bool unusual = static_cast<double>(cut.count) > 3 * expected || (successesKnown && cut.share >= 0.5);
    return nearlyAll || (lasting && unusual && cut.share >= *cutOffShare) ? std::optional(cut) : std::nullopt;
}

/// The worst first.
QList<CutOff> allCutOff(ErrorMeaning meaning, const Assessment& assessment)
{
    QList<CutOff> all;
    for (const auto& [task, past] : assessment.observation.past.tasks.asKeyValueRange()) {
        if (const auto cut = cutOffOf(task, past, meaning, assessment))
            all << *cut;
    }
    std::ranges::sort(all, std::greater(), [](const CutOff& each) { return std::tie(each.share, each.task); });
    return all;
}

Finding aboutCutOff(const CutOff& cut, FindingKind kind, const Phrase& title, const Phrase& figures,
                    const Assessment& assessment)
{
    const QString& error = cut.attempts.first().error;
    Finding finding{.subject = cut.task,
                    .title = title.arg(cut.task),
                    .evidence = Tr::phrase("%1 The latest error: %2")
                                    .arg(figures.arg(cut.count, Phrase::span(assessment.now() - cut.since)),
                                         failures::quoted(error)),
                    .since = cut.since,
                    .rows = Filter{.task = cut.task},
                    .measured = true,
                    .concerns = {.tasks = {cut.task}},
                    .affected = cut.count,
                    .figure = Figure{Figure::Measure::Failed, {}, cut.task}};
    if (const KnownError* known = knownErrorFor(error, assessment.traits().errors)) {
        finding.evidence = Phrase::join({known->means, finding.evidence}, " ");
        finding.advice = {Phrase::join({infoOf(kind).advice, known->advice.text}, " "),
                          known->advice.filled({{{"task", cut.task}}}).command};
    }
    return finding;
}

/// Where the rows keep only the latest error, it stands for all, unless the task has errors of its own.
int lostAttemptsOf(const TriedJob& tried, const Assessment& assessment)
{
    const ErrorMeaning meaning = meaningOf(tried.job.failure, assessment.traits().errors);
    if (tried.lost || (meaning != ErrorMeaning::Interrupted && meaning != ErrorMeaning::Rescued))
        return tried.lost.value_or(0);
    const TaskPast past = assessment.observation.past.tasks.value(tried.job.task);
    const bool hasOthers =
        std::ranges::any_of(past.errors, [&](const SeenError& each) { return each.meaning != meaning; });
    return hasOthers ? 0 : tried.job.attempts - (tried.job.isClaimed() ? 1 : 0);
}

Finding aboutLostJobs(const QString& task, const QList<std::pair<Job, int>>& lost, const Assessment& assessment)
{
    Finding finding{
        .subject = task, .rows = Filter{.task = task}, .concerns = {.tasks = {task}}, .affected = lost.size()};
    QStringList labels;
    int most = 0;
    bool running = false;
    for (const auto& [job, attempts] : lost) {
        labels << job.label();
        most = std::max(most, attempts);
        running = running || job.isClaimed();
        finding.concerns.jobs << job.id;
        finding.since = earlier(finding.since, job.created.at ? job.created.at : job.due.at);
    }
    finding.title = Tr::phrase("%Ln {job of %1 starts|jobs of %1 start} again and again, and never {ends|end}", nullptr,
                               lost.size())
                        .arg(task);
    finding.evidence =
        Tr::phrase(
            "Up to %L1 attempts were cut off with no result, so the job kills its worker, or runs for longer than it may: %2.")
            .arg(most, listSome(labels));
    if (const KnownError* known = knownErrorFor(lost.first().first.failure, assessment.traits().errors)) {
        QList<QMap<QString, QString>> values;
        for (const QString& id : std::as_const(finding.concerns.jobs))
            values << QMap<QString, QString>{{"job", id}, {"task", task}};
        finding.evidence = Phrase::join({finding.evidence, known->means}, " ");
        finding.advice = known->advice.filled(values);
        finding.advice.text = Phrase::join({infoOf(FindingKind::JobKillsWorker).advice, finding.advice.text}, " ");
    }
    if (!running && finding.advice.command.isEmpty())
        offerToCancel(finding, assessment);
    return finding;
}

QList<Finding> workerKillers(const Assessment& assessment)
{
    QMap<QString, QList<std::pair<Job, int>>> byTask;
    for (const TriedJob& each : assessment.observation.summary.clues.mostTried) {
        if (const int lost = lostAttemptsOf(each, assessment); lost >= *lostInARow)
            byTask[each.job.task] << std::pair(each.job, lost);
    }
    QList<Finding> findings;
    for (const auto& [task, lost] : byTask.asKeyValueRange())
        findings << aboutLostJobs(task, lost, assessment);
    // A worker that dies takes other tasks' jobs with it, so only the task that is hit most is named.
    const QList<CutOff> interrupted = allCutOff(ErrorMeaning::Interrupted, assessment);
    if (findings.isEmpty() && !interrupted.isEmpty())
        findings << aboutCutOff(interrupted.first(), FindingKind::JobKillsWorker,
                                Tr::phrase("Workers keep dying in jobs of %1"),
                                Tr::phrase("%L1 attempts were interrupted in %2."), assessment);
    for (const CutOff& each : interrupted)
        findings.first().concerns.tasks << each.task;
    if (!findings.isEmpty())
        findings.first().concerns.tasks.removeDuplicates();
    return findings;
}

QList<Finding> timedOutTasks(const Assessment& assessment)
{
    QList<Finding> findings;
    for (const CutOff& cut : allCutOff(ErrorMeaning::TimedOut, assessment))
        findings << aboutCutOff(cut, FindingKind::ShortTimeout,
                                Tr::phrase("Jobs of %1 run for longer than their timeout"),
                                Tr::phrase("%L1 attempts timed out in %2."), assessment);
    return findings;
}

QList<Finding> rescuedTasks(const Assessment& assessment)
{
    QList<Finding> findings;
    for (const CutOff& cut : allCutOff(ErrorMeaning::Rescued, assessment)) {
        Finding finding = aboutCutOff(
            cut, FindingKind::ResultsLost, Tr::phrase("Results of %1 are not written"),
            Tr::phrase("%L1 attempts had to be rescued in %2, and may have done their work all the same."), assessment);
        const TaskPast past = assessment.observation.past.tasks.value(cut.task);
        const JobAttempt& latest = cut.attempts.first();
        if (!latest.worker.isEmpty() && std::ranges::any_of(past.successes, [&](const JobAttempt& each) {
                return each.worker == latest.worker && each.ended > latest.began;
            }))
            finding.ruledOut << Tr::phrase("It is no crash: %1 went on to finish other jobs.").arg(latest.worker);
        for (const Job& job : assessment.claims) {
            if (job.task == cut.task && (job.state == JobState::Stuck || isFarTooSlow(job, assessment)))
                finding.concerns.jobs << job.id;
        }
        finding.affected = cut.count + finding.concerns.jobs.size();
        findings << finding;
    }
    return findings;
}

/// With no worker left, starting one comes first.
bool othersTakeOver(const Finding&, const Finding&, const Assessment& assessment)
{
    return !assessment.living("worker").isEmpty();
}

/// What follows when a task's attempts are cut off, whatever does that.
QList<Effect> effectsOfCutOffs(const QList<Effect>& others)
{
    using enum FindingKind;
    return others + QList<Effect>{{FailureWave, scope::onlyItsTasks, Fit::Strong},
                                  {NewError, scope::onlyItsTasks, Fit::Strong},
                                  {EndlessRetries, scope::sameTask, Fit::Strong},
                                  {RetriesLate, scope::sameTask, Fit::Strong},
                                  {ScheduleFailing, scope::sameTask},
                                  {BacklogGrowing, scope::beganBefore(scope::taskInItsQueue), Fit::Possible},
                                  {QueueBehind, scope::beganBefore(scope::taskInItsQueue), Fit::Possible}};
}

} // namespace

template <>
KindInfo declareKind<FindingKind::JobKillsWorker>()
{
    using enum FindingKind;
    return {
        .id = "job-kills-worker",
        .topic = Topic::Failures,
        .meaning =
            "Attempt after attempt at one job is cut off with no result, or workers keep dying in one task's jobs.",
        .is = Symptom::Repeated,
        .explains = {Symptom::Late, Symptom::Failing, Symptom::Missing, Symptom::Repeated},
        .thresholds = {lostInARow, cutOffMemory, fewestOccasions, longestDeploy, cutOffShare},
        .advice = Tr::phrase(
            "Take those jobs out, and read the workers' logs for why they end: mostly memory, or a time limit. Retrying them or restarting workers would only go on with it."),
        .rules = {workerKillers},
        .causes = effectsOfCutOffs({{CrashLoop, {}, Fit::Strong},
                                    {StaleWorkers, othersTakeOver, Fit::Possible},
                                    {StuckJobs, scope::sameJob, Fit::Strong},
                                    {SlowRun, scope::sameTask, Fit::Possible},
                                    {RunningTwice, scope::sameJob}}),
        .taskState = TaskState::Failing};
}

template <>
KindInfo declareKind<FindingKind::ShortTimeout>()
{
    using enum FindingKind;
    return {.id = "short-timeout",
            .topic = Topic::Failures,
            .meaning = "A task's jobs keep timing out, or are taken over by another worker while they may still run.",
            .is = Symptom::Repeated,
            .explains = {Symptom::Late, Symptom::Failing, Symptom::Repeated},
            .thresholds = {cutOffMemory, fewestOccasions, longestDeploy, cutOffShare},
            .advice = Tr::phrase("Find what makes them slow, or raise the task's timeout above its real run time."),
            .rules = {std::bind_front(findingsAbout, Flaw::Kind::ShortTimeout), timedOutTasks},
            .causes = effectsOfCutOffs({{ResultsLost, scope::sameTask, Fit::Certain},
                                        {JobKillsWorker, scope::sameTask, Fit::Certain},
                                        {RunningTwice, scope::sameJob}}),
            .taskState = TaskState::Failing};
}

template <>
KindInfo declareKind<FindingKind::ResultsLost>()
{
    using enum FindingKind;
    return {
        .id = "results-lost",
        .topic = Topic::Failures,
        .meaning = "A task's attempts keep ending with no result, so that the system takes the jobs back.",
        .is = Symptom::Repeated,
        .explains = {Symptom::Late, Symptom::Failing, Symptom::Repeated},
        .thresholds = {cutOffMemory, fewestOccasions, longestDeploy, cutOffShare},
        .advice = Tr::phrase(
            "Read the workers' logs: they die, hang, outlast the claim, or cannot write to the database. A job that is taken back may run twice."),
        .rules = {rescuedTasks},
        .causes = effectsOfCutOffs({{SlowRun, scope::sameTask, Fit::Strong},
                                    {StuckJobs, scope::onlyItsTasks},
                                    {StuckLastAttempt, scope::onlyItsTasks}}),
        .covers = {{JobKillsWorker, scope::sameTask}},
        .taskState = TaskState::Failing};
}

} // namespace qs
