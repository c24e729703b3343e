#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/catalogue/catalogue.h"
#include "model/domain/diagnosis/catalogue/scopes.h"
#include "model/domain/diagnosis/verdicts/flow_figures.h"
#include <cmath>

namespace qs {

namespace {

constexpr Threshold fewestFailing{5, "At least %1 jobs failed, or the last 3 of a task that runs seldom.",
                                  "One bad job can fail many times."};
constexpr Threshold lastingFailure{3min, "Jobs that will be tried again count once failures have gone on for %1.",
                                   "A retry mends a brief fault."};
constexpr Threshold youngPast{1h, "A task whose past is shorter than %1 has no usual share yet.",
                              "Whatever it has done so far may be the fault."};
constexpr Threshold defaultShare{0.3, "Then %1 of its attempts must fail.", "Many healthy tasks fail one time in ten."};
constexpr Threshold hopelessShare{0.9, "A task counts at %1, whatever is usual for it.",
                                  "One that hardly ever succeeds is at fault, however long that has lasted."};
constexpr Threshold withoutSuccesses{
    10, "Where successes leave no row and no past is known, %1 must fail in a quarter of an hour.",
    "There is nothing to compare them with."};
constexpr Threshold waveShare{0.2, "From %1 it is a failure wave.", "The share then says more than the error."};
constexpr Threshold fewestNewErrors{10, "At least %1 attempts had it.", "A few odd jobs have errors of their own."};
constexpr Threshold newErrorShare{0.03, "They are %1 of the attempts since.",
                                  "A new error tells more than an old one, so less of it counts."};
constexpr Threshold longBackoff{
    1h, "The oldest was made over %1 ago, and three times as long ago as jobs of its task take to be done.",
    "Most systems have tried a job several times by then."};

/// The failures of one task that a finding is about.
struct Failing {
    FindingKind kind = FindingKind::FailureWave;
    Instant since;
    Phrase figures;
};

Phrase percent(double share)
{
    return Phrase::number(100 * share, share > 0 && share < 0.01 ? 1 : 0);
}

class TaskFailures {
public:
    TaskFailures(QString task, const Assessment& assessment)
        : m_task(std::move(task)), m_assessment(assessment), m_now(assessment.now()),
          m_past(assessment.observation.past.tasks.value(m_task)), m_study(studyOf(assessment).tasks.value(m_task))
    {
    }

    std::optional<Failing> find() const
    {
        for (const auto way : {&TaskFailures::moreThanUsual, &TaskFailures::withNoUsual, &TaskFailures::everyTime,
                               &TaskFailures::withANewError}) {
            if (auto found = (this->*way)())
                return found;
        }
        return {};
    }

    Finding findingOf(const Failing& failing) const
    {
        const flow::Figures sum = sumSince(failing.since);
        const QList<JobAttempt> seen = failuresSince(failing.since);
        Finding finding{.subject = m_task,
                        .title = (failing.kind == FindingKind::NewError ? Tr::phrase("Jobs of %1 fail with a new error")
                                                                        : Tr::phrase("Jobs of %1 are failing"))
                                     .arg(m_task),
                        .evidence = Phrase::join({failing.figures, errorsSince(failing.since)}, " "),
                        .since = failing.since,
                        .rows = Filter{.state = sum.gaveUp > 0 ? JobState::Failed : JobState::Retrying, .task = m_task},
                        .measured = true,
                        .advice = {Phrase(), "queuescopectl failures {source} --task " + shellWord(m_task)},
                        .concerns = {.tasks = {m_task}},
                        // The sample shows how many attempts go to a job.
                        .affected = std::max<qint64>({sum.gaveUp, jobsAmong(seen),
                                                      sum.failed * jobsAmong(seen) / std::max<qint64>(1, seen.size())}),
                        .figure = Figure{Figure::Measure::Failed, {}, m_task}};
        for (const JobAttempt& each : seen)
            finding.concerns.queues << each.queue;
        finding.concerns.queues.removeDuplicates();
        return finding;
    }

private:
    flow::Figures sumSince(Instant since) const
    {
        const flow::Flow& all = m_assessment.history.flow;
        return all.sum({{}, m_task}, {all.stepAt(since).from, Instant::max()});
    }

    QList<JobAttempt> failuresSince(Instant since) const
    {
        QList<JobAttempt> some = m_past.failures;
        some.removeIf([&](const JobAttempt& each) { return each.ended < since || !each.hasFailed(); });
        return some;
    }

    static qint64 jobsAmong(const QList<JobAttempt>& attempts)
    {
        QSet<QString> jobs;
        for (const JobAttempt& each : attempts)
            jobs << each.job;
        return jobs.size();
    }

    /// Enough jobs fail, for long enough, and they have not stopped coming.
    bool goesOn(Instant since, qint64 fewestJobs) const
    {
        const QList<JobAttempt> seen = failuresSince(since);
        const flow::Figures sum = sumSince(since);
        // Some systems forget a failure as soon as the next attempt begins, so the flow may know of more jobs.
        if (seen.isEmpty() || (jobsAmong(seen) < fewestJobs && (!sum.guessed || sum.failed < 4 * fewestJobs)))
            return false;
        const Instant last = seen.first().ended.value_or(since);
        const Duration quietFor =
            std::max<Duration>(TaskLoad::recentSpan, 4 * (last - since) / std::max(1, sum.failed - 1));
        return m_now - last <= quietFor && (sum.gaveUp >= fewestJobs || last - since >= *lastingFailure);
    }

    Phrase shareSince(Instant since) const
    {
        const flow::Figures sum = sumSince(since);
        const Phrase span = Phrase::span(m_now - since);
        if (m_assessment.history.flow.known().lengthWithSuccesses({since, m_now}) < (m_now - since) / 2)
            return Tr::phrase("%L1 failed in the last %2.").arg(sum.failed, span);
        const Phrase share =
            Tr::phrase("%L1 of %L2 failed in the last %3.").arg(sum.failed, sum.failed + sum.finished, span);
        return m_study.usualFailureShare && m_study.firstSeen < since - 1min
                   ? Tr::phrase("%1 Usually %2% do.").arg(share, percent(*m_study.usualFailureShare))
                   : share;
    }

    /// The step in which it began is known, and the first failure in that step may be too.
    Instant firstFailureFrom(Instant from) const
    {
        const QList<JobAttempt> seen = failuresSince(from);
        const Instant first = seen.isEmpty() ? from : seen.last().ended.value_or(from);
        return first < m_assessment.history.flow.stepAt(from).to ? first : from;
    }

    std::optional<Failing> moreThanUsual() const
    {
        const auto& rise = m_study.failing ? m_study.failing : m_study.givingUp;
        if (!rise)
            return {};
        const Instant since = firstFailureFrom(rise->during.when.from);
        const bool most = m_study.failing && rise->during.share() >= 0.5;
        if (!goesOn(since, most && rise->during.all < 4 * *fewestFailing ? 3 : *fewestFailing))
            return {};
        const bool minor = m_study.failing && rise->during.share() < *waveShare;
        return Failing{minor && withANewError() ? FindingKind::NewError : FindingKind::FailureWave, since,
                       shareSince(since)};
    }

    std::optional<Failing> withNoUsual() const
    {
        const flow::Coverage& known = m_assessment.history.flow.known();
        const TimeRange lately{m_now - TaskLoad::recentSpan, m_now};
        const flow::Figures sum = sumSince(lately.from);
        const bool young = m_now - m_study.firstSeen < *youngPast;
        const double share = sum.failed / std::max<double>(1, sum.failed + sum.finished);
        const bool fails =
            m_assessment.observation.summary.jobs.keepsFinished || known.lengthWithSuccesses(lately) == lately.length()
                ? share >= (young ? *defaultShare : *hopelessShare) && sum.gaveUp + sum.failed >= 2 * *fewestFailing
                : failsAgainAndAgain(sum, young);
        const Instant since = firstFailureFrom(young ? firstOfRun() : std::max(firstOfRun(), m_study.firstSeen));
        return fails && goesOn(since, *fewestFailing)
                   ? std::optional(Failing{FindingKind::FailureWave, since, shareSince(since)})
                   : std::nullopt;
    }

    /// Where successes leave no row. A job that failed once and waits for its retry is routine.
    bool failsAgainAndAgain(const flow::Figures& lately, bool young) const
    {
        qint64 again = 0;
        for (const JobAttempt& each : failuresSince(m_now - TaskLoad::recentSpan))
            again += each.outcome == JobAttempt::Outcome::Failed && each.number > 1 ? 1 : 0;
        return (young ? lately.gaveUp : 0) + again / 2 >= *withoutSuccesses;
    }

    /// Goes back through its failures for as long as they follow one another closely.
    Instant firstOfRun() const
    {
        const flow::Flow& all = m_assessment.history.flow;
        const flow::Steps steps = all.stepsOf({{}, m_task}, {Instant(), Instant::max()});
        Instant first = m_now;
        for (auto step = steps.crbegin();
             step != steps.crend() && first - all.stepAt(step->from).to < 2 * TaskLoad::recentSpan; ++step)
            first = step->figures.failed > 0 ? step->from : first;
        return first;
    }

    /// A task that runs seldom never has many failures in a few minutes.
    std::optional<Failing> everyTime() const
    {
        const qint64 inARow = m_past.failedInARow;
        const QList<JobAttempt> seen = failuresSince(m_past.successes.value(0).ended.value_or(Instant()));
        // A task that often fails has such runs by chance.
        if (seen.isEmpty() || (std::pow(m_study.usualFailureShare.value_or(0), inARow) > 1e-4 &&
                               m_study.usualFailureShare < *hopelessShare && inARow < m_past.runs))
            return {};
        const Duration quiet = m_now - seen.first().ended.value_or(Instant());
        const bool fails = !m_past.series.isEmpty() ? inARow >= 3 && quiet <= 2 * m_past.series.first().period
                                                    : m_past.runs > 0 && inARow >= *fewestFailing &&
                                                          quiet <= (inARow >= 4 * *fewestFailing ? 6h : 1h);
        if (!fails)
            return {};
        return Failing{FindingKind::FailureWave, seen.last().ended.value_or(m_now),
                       Tr::phrase("The last %Ln failed for good.", nullptr, inARow)};
    }

    std::optional<Failing> withANewError() const
    {
        for (const SeenError& error : m_past.errors) {
            if (error.count < *fewestNewErrors || error.meaning == ErrorMeaning::PutOff ||
                m_now - error.seen.to > TaskLoad::recentSpan)
                continue;
            const flow::Figures all = sumSince(Instant());
            const flow::Figures sum = sumSince(error.seen.from);
            const flow::Tally during{{},
                                     static_cast<double>(error.count),
                                     std::max<double>(static_cast<double>(error.count), sum.failed + sum.finished)};
            const flow::Tally before{
                {}, 0, static_cast<double>(std::min<qint64>(m_past.runs - sum.finished, all.finished - sum.finished))};
            // Where a job that succeeds loses its error, each error that is retried would seem new.
            const bool keptBefore = !all.guessed || sum.gaveUp >= *fewestNewErrors;
            if (keptBefore && before.all > 0 && during.share() >= *newErrorShare &&
                flow::evidenceOfChange(before, during) >= 15 && goesOn(error.seen.from, *fewestFailing))
                return Failing{FindingKind::NewError, error.seen.from, shareSince(error.seen.from)};
        }
        return {};
    }

    Phrase errorsSince(Instant since) const
    {
        constexpr qsizetype mostQuoted = 3;
        QList<SeenError> errors = m_past.errors;
        errors.removeIf(
            [&](const SeenError& each) { return each.seen.to < since || each.meaning == ErrorMeaning::PutOff; });
        // Those that came with the fault say more than those that were there before.
        std::ranges::stable_sort(errors, std::greater(), [&](const SeenError& each) {
            return std::pair(each.seen.from >= since - *lastingFailure && each.count >= *fewestFailing, each.count);
        });
        Phrases quoted;
        for (const SeenError& each : errors.mid(0, mostQuoted))
            quoted << Phrase::quotedError(each.text);
        if (errors.size() > 1)
            return Tr::phrase("%Ln errors: %1", nullptr, errors.size()).arg(Phrase::join(quoted, " · "));
        return errors.isEmpty() ? Phrase() : Tr::phrase("The error: %1").arg(quoted.first());
    }

    QString m_task;
    const Assessment& m_assessment;
    Instant m_now;
    TaskPast m_past;
    flow::TaskStudy m_study;
};

Finding aboutSeveral(const QStringList& tasks, Instant since, qint64 affected, const Phrase& evidence)
{
    return {.title = Tr::phrase("Jobs of %Ln {task|tasks} are failing", nullptr, tasks.size()),
            .evidence = evidence,
            .since = since,
            .rows = Filter{.state = JobState::Failed},
            .measured = true,
            .advice = {Phrase(), "queuescopectl failures {source}"},
            .concerns = {.tasks = tasks},
            .affected = affected,
            .figure = Figure{Figure::Measure::Failed}};
}

/// Each task may have too few jobs to show it alone.
std::optional<Finding> thinlySpread(const Assessment& assessment)
{
    const auto& rise = studyOf(assessment).failing;
    if (!rise)
        return {};
    QStringList tasks;
    QSet<QString> jobs;
    Instant last;
    for (const auto& [task, past] : assessment.observation.past.tasks.asKeyValueRange()) {
        for (const JobAttempt& each : past.failures) {
            if (each.ended < rise->during.when.from || !each.hasFailed() ||
                studyOf(assessment).tasks.value(task).failing)
                continue;
            tasks << task;
            jobs << each.job;
            last = std::max(last, each.ended.value_or(last));
        }
    }
    tasks.removeDuplicates();
    tasks.sort();
    if (tasks.size() < 2 || jobs.size() < 2 * *fewestFailing || assessment.now() - last > TaskLoad::recentSpan ||
        last - rise->during.when.from < *lastingFailure)
        return {};
    return aboutSeveral(tasks, rise->during.when.from, jobs.size(),
                        Tr::phrase("%1% of their attempts fail, where usually %2% do: %3.")
                            .arg(percent(rise->during.share()), percent(rise->before.share()), listSome(tasks)));
}

QList<Finding> failingTasks(FindingKind wanted, const Assessment& assessment)
{
    QList<Finding> all;
    QList<Finding> findings;
    for (const auto& [task, past] : assessment.observation.past.tasks.asKeyValueRange()) {
        if (past.failures.isEmpty() || (past.failedInARow == 0 && past.failures.first().ended < assessment.now() - 24h))
            continue;
        const TaskFailures failures(task, assessment);
        if (const auto found = failures.find()) {
            all << failures.findingOf(*found);
            if (found->kind == wanted)
                findings << all.last();
        }
    }
    std::ranges::sort(findings, {}, &Finding::subject);
    if (wanted != FindingKind::FailureWave)
        return findings;
    all << present({thinlySpread(assessment)});
    std::ranges::sort(all, {}, [](const Finding& each) { return std::tie(each.since, each.subject); });
    // One finding stands for each group of tasks that began together. The first group's has no subject.
    for (qsizetype first = 0, next = 0, groups = 0; first < all.size(); first = next) {
        QStringList tasks;
        qint64 affected = 0;
        for (next = first;
             next < all.size() && (next == first || scope::beganTogether(all[first], all[next], assessment)); ++next) {
            tasks << all[next].concerns.tasks;
            affected += all[next].affected.value_or(0);
        }
        tasks.removeDuplicates();
        if (tasks.size() < 2)
            continue;
        const Instant since = all[first].since.value_or(Instant());
        findings.prepend(
            next - first == 1
                ? all[first]
                : aboutSeveral(
                      tasks, since, affected,
                      Tr::phrase("They began together, so look for what they share: %1.").arg(listSome(tasks))));
        findings.first().subject = groups++ == 0 ? QString() : '+' + tasks.first();
    }
    return findings;
}

bool standsForIt(const Finding& wave, const Finding& other, const Assessment&)
{
    return wave.concerns.tasks.size() > 1 && other.concerns.tasks.size() == 1 &&
           scope::within(other.concerns.tasks, wave.concerns.tasks);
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
        const auto usual = studyOf(assessment).tasks.value(task).longAge;
        if (load.retrying < *fewestFailing || !usual || !load.oldestRetrying || assessment.context().zoneAssumed)
            continue;
        const Instant madeBy = assessment.now() - std::max<Duration>(*longBackoff, 3 * *usual);
        const TaskPast past = assessment.observation.past.tasks.value(task);
        QSet<QString> ended;
        for (const JobAttempt& each : past.successes)
            ended << each.job;
        QSet<QString> late;
        qint64 givenUpLate = 0;
        for (const JobAttempt& each : past.failures) {
            if (each.outcome == JobAttempt::Outcome::GaveUp) {
                ended << each.job;
                givenUpLate += each.created && each.ended > *each.created + *longBackoff ? 1 : 0;
            } else if (each.hasFailed() && each.number > 2 && each.created < madeBy && !ended.contains(each.job)) {
                late << each.job;
            }
        }
        // Where jobs have often backed off for as long before they were given up, that is how this task works.
        if (*load.oldestRetrying > madeBy || late.size() < *fewestFailing || givenUpLate >= late.size())
            continue;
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
                     : Tr::phrase("The latest error: %1").arg(Phrase::quotedError(past.errors.first().text))},
                " "),
            .since = load.oldestRetrying,
            .rows = Filter{.state = JobState::Retrying, .task = task},
            .measured = true,
            .advice = {Phrase(), "queuescopectl failures {source} --task " + shellWord(task)},
            .concerns = {.tasks = {task}},
            .affected = load.retrying,
            .figure = Figure{Figure::Measure::Failed, {}, task}};
    }
    return findings;
}

QList<Effect> effectsOfFailures()
{
    return {{FindingKind::RetriesLate, scope::sameTask},
            {FindingKind::SlowTask, scope::beganBefore(scope::sameTask)},
            {FindingKind::QueueBehind, scope::beganBefore(scope::taskInItsQueue), Fit::Possible},
            {FindingKind::BacklogGrowing, scope::beganBefore(scope::taskInItsQueue), Fit::Possible},
            {FindingKind::JobsMissing, scope::beganTogether, Fit::Possible}};
}

} // namespace

template <>
KindInfo declareKind<FindingKind::FailureWave>()
{
    return {
        .id = "failure-wave",
        .topic = Topic::Failures,
        .meaning =
            "Far more attempts of a task fail than usual, or nearly all do. Tasks that began to fail together are told as one.",
        .is = Symptom::Failing,
        .explains = {Symptom::Late, Symptom::Missing},
        .thresholds = {fewestFailing, lastingFailure, hopelessShare, youngPast, defaultShare, withoutSuccesses},
        .advice = Tr::phrase("Fix the cause of the error, then retry the failed jobs. More workers would not help."),
        .rules = {std::bind_front(failingTasks, FindingKind::FailureWave)},
        .causes = effectsOfFailures(),
        .covers = {{FindingKind::FailureWave, standsForIt}, {FindingKind::NewError, standsForIt}},
        .taskState = TaskState::Failing};
}

template <>
KindInfo declareKind<FindingKind::NewError>()
{
    return {.id = "new-error",
            .topic = Topic::Failures,
            .meaning = "Jobs fail with an error that the task's older jobs did not have.",
            .is = Symptom::Failing,
            .explains = {Symptom::Late, Symptom::Missing},
            .thresholds = {fewestNewErrors, newErrorShare, waveShare},
            .advice =
                Tr::phrase("Fix the cause of the error, then retry the failed jobs. More workers would not help."),
            .rules = {std::bind_front(failingTasks, FindingKind::NewError)},
            .causes = effectsOfFailures(),
            .taskState = TaskState::Failing};
}

template <>
KindInfo declareKind<FindingKind::RetriesLate>()
{
    return {.id = "retries-late",
            .topic = Topic::Failures,
            .meaning = "Several jobs of a task have failed again and again for far longer than its jobs usually take.",
            .is = Symptom::Late,
            .thresholds = {fewestFailing, longBackoff},
            .advice = Tr::phrase("Fix the cause of the error, then run them now, or they wait out their backoff."),
            .rules = {lateRetries},
            .taskState = TaskState::Failing};
}

} // namespace qs
