#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/assessment/assessment_index.h"
#include "model/domain/diagnosis/catalogue/catalogue.h"
#include "model/domain/diagnosis/catalogue/scopes.h"
#include "model/domain/diagnosis/failures/task_failures.h"
#include "model/domain/diagnosis/verdicts/flow_figures.h"
#include "model/domain/failures/error_class.h"
#include "model/domain/failures/error_pattern.h"

namespace qs {

namespace {

constexpr Threshold fewestSharing{8,
                                  "An error that is new to the whole source counts once %1 jobs of any tasks had it.",
                                  "Each task may have too few jobs to show it alone."};
constexpr Threshold newErrorShare{0.03, "They are %1 of those tasks' jobs since.",
                                  "A new error tells more than an old one, so less of it counts."};
constexpr Threshold waveShare{0.2, "From %1 of a task's attempts it is a failure wave.",
                              "The share then says more than the error."};
/// As `flow::evidenceOfChange`. Every rare error has a first time, so more is asked than of a share that rises.
constexpr double evidenceOfANewError = 15;
/// Chance gives so many successes in a row about once in 150 times.
constexpr double evidenceOfItsEnd = 5;
constexpr Threshold longestSpate{6h, "Where successes leave no row, it is new if it was first seen within %1.",
                                 "An older one may come as a matter of course."};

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

/// One kind of error, in all tasks.
struct SharedError {
    SeenError sum;
    QStringList tasks;
    QSet<QString> jobs;
    qint64 forGood = 0;
};

QMap<QString, SharedError> sharedErrors(const Assessment& assessment)
{
    QMap<QString, SharedError> errors;
    QHash<QString, QString> patterns;
    const auto patternOf = [&](const QString& error) {
        QString& pattern = patterns[error];
        return pattern.isEmpty() ? pattern = QString::fromStdString(failures::patternOf(error.toStdString())) : pattern;
    };
    for (const auto& [task, past] : assessment.observation.past.tasks.asKeyValueRange()) {
        for (const SeenError& each : past.errors) {
            SharedError& shared = errors[each.pattern];
            const TimeRange seen = shared.tasks.isEmpty() ? each.seen : shared.sum.seen;
            shared.sum = {each.pattern,
                          each.text,
                          each.meaning,
                          {std::min(seen.from, each.seen.from), std::max(seen.to, each.seen.to)},
                          shared.sum.count + each.count};
            shared.tasks << task;
        }
        for (const JobAttempt& each : past.failures) {
            if (each.ended < assessment.now() - 4 * *longestSpate)
                break;
            if (const auto shared = errors.find(patternOf(each.error)); shared != errors.end() && each.hasFailed()) {
                shared->jobs << each.job;
                shared->forGood += each.outcome == JobAttempt::Outcome::GaveUp ? 1 : 0;
            }
        }
    }
    return errors;
}

bool isNewAndGoesOn(const SharedError& error, const Assessment& assessment)
{
    const TimeRange seen = error.sum.seen;
    const Duration quiet = assessment.now() - seen.to;
    if (error.jobs.size() < *fewestSharing ||
        quiet > std::max<Duration>(TaskLoad::recentSpan, 4 * seen.length() / error.sum.count) ||
        (error.forGood < *fewestSharing && seen.length() < *lastingFailure))
        return false;
    flow::Tally before;
    flow::Tally during{{}, static_cast<double>(error.jobs.size()), static_cast<double>(error.jobs.size())};
    bool overwritten = false;
    double sinceLast = 0;
    for (const QString& task : error.tasks) {
        const flow::Flow& own = flowOfTask(task, assessment);
        const flow::Figures earlier = own.sum({}, {Instant(), own.stepAt(seen.from).from});
        const qint64 since = own.sum({}, {own.stepAt(seen.from).from, Instant::max()}).finished;
        // Errors are known only as far back as the rows were read.
        before.all += static_cast<double>(
            std::clamp<qint64>(assessment.observation.past.tasks.value(task).runs - since, 0, earlier.finished));
        during.all += static_cast<double>(since);
        sinceLast += own.sum({}, {own.stepAt(seen.to).to, Instant::max()}).finished;
        overwritten = overwritten || earlier.guessed;
    }
    const flow::Tally whileItLasted{{}, during.bad, during.all - sinceLast};
    if (flow::evidenceOfChange(whileItLasted, {{}, 0, sinceLast}) >= evidenceOfItsEnd)
        return false;
    if (!assessment.observation.summary.jobs.keepsFinished)
        return error.forGood >= *fewestSharing && assessment.now() - seen.from <= *longestSpate;
    // Where a job that succeeds loses its error, each error that is retried would seem new.
    return (!overwritten || error.forGood >= *fewestSharing) && during.share() >= *newErrorShare &&
           flow::evidenceOfChange(before, during) >= evidenceOfANewError;
}

QList<Finding> newErrors(const Assessment& assessment)
{
    QList<Finding> findings;
    for (SharedError& error : sharedErrors(assessment)) {
        if (!isNewAndGoesOn(error, assessment))
            continue;
        error.tasks.sort();
        Finding finding =
            aboutSeveral(error.tasks, error.sum.seen.from, error.jobs.size(),
                         Tr::phrase("%L1 attempts of %2 have failed with an error that none had before: %3")
                             .arg(error.sum.count, listSome(error.tasks), failures::quoted(error.sum.text)));
        if (error.tasks.size() == 1) {
            const QString task = finding.subject = error.tasks.first();
            finding.title = Tr::phrase("Jobs of %1 fail with a new error").arg(task);
            finding.rows = Filter{.state = error.forGood > 0 ? JobState::Failed : JobState::Retrying, .task = task};
            finding.advice.command += " --task " + shellWord(task);
            finding.figure = {Figure::Measure::Failed, {}, task};
        }
        finding.kind = idOf(error.tasks.size() == 1 ? FindingKind::NewError : FindingKind::FailureWave);
        findings << finding;
    }
    return findings;
}

/// One finding for each group of tasks that share a new error or began to fail together. The first has no subject.
QList<Finding> groupsOf(QList<Finding> all, const Assessment& assessment)
{
    // Those about several tasks come first, since they say what the tasks share.
    std::ranges::stable_sort(
        all, {}, [](const Finding& each) { return std::pair(each.concerns.tasks.size() == 1, each.since); });
    QList<Finding> groups;
    QList<QSet<QString>> tasksOfGroup;
    QSet<qsizetype> joined;
    QHash<QString, qsizetype> groupByError;
    for (const Finding& each : std::as_const(all)) {
        // Tasks that run seldom meet the same fault at different times.
        const QString error = assessment.observation.past.tasks.value(each.subject).errors.value(0).pattern;
        qsizetype place = 0;
        const auto isInGroup = [&](const QString& task) { return tasksOfGroup[place].contains(task); };
        while (place < groupByError.value(error, groups.size()) &&
               !scope::beganTogether(groups[place], each, assessment) &&
               std::ranges::none_of(each.concerns.tasks, isInGroup))
            ++place;
        if (!error.isEmpty() && !groupByError.contains(error))
            groupByError.insert(error, place);
        if (place == groups.size()) {
            groups << each;
            tasksOfGroup << QSet<QString>(each.concerns.tasks.begin(), each.concerns.tasks.end());
            continue;
        }
        QStringList added = each.concerns.tasks;
        added.removeIf(isInGroup);
        if (added.isEmpty())
            continue;
        Finding& group = groups[place];
        group.concerns.tasks << added;
        group.since = earlier(group.since, each.since).value_or(Instant());
        group.affected = group.affected.value_or(0) + each.affected.value_or(0);
        tasksOfGroup[place].unite({added.begin(), added.end()});
        joined << place;
    }
    for (const qsizetype place : std::as_const(joined)) {
        const Finding sum = groups[place];
        groups[place] =
            aboutSeveral(sum.concerns.tasks, sum.since.value_or(Instant()), sum.affected.value_or(0),
                         Tr::phrase("They began together or have the same error, so look for what they share: %1.")
                             .arg(listSome(sum.concerns.tasks)));
    }
    groups.removeIf([](const Finding& each) { return each.concerns.tasks.size() == 1; });
    for (Finding& group : groups)
        group.subject = &group == &groups.first() ? QString() : '+' + group.concerns.tasks.first();
    return groups;
}

QList<Finding> failingTasks(FindingKind wanted, const Assessment& assessment)
{
    QMap<QString, Finding> byTask;
    for (const auto& [task, past] : assessment.observation.past.tasks.asKeyValueRange()) {
        if (past.failures.isEmpty() || (past.failedInARow == 0 && past.failures.first().ended < assessment.now() - 24h))
            continue;
        if (const auto found = failuresOfTask(task, assessment))
            byTask.insert(task, *found);
    }
    QList<Finding> several;
    for (const Finding& each : newErrors(assessment)) {
        if (each.concerns.tasks.size() > 1)
            several << each;
        else if (const auto own = byTask.find(each.subject); own == byTask.end())
            byTask.insert(each.subject, each);
        else if (studyOf(assessment)
                     .tasks.value(each.subject)
                     .failing.value_or(flow::Rise{{}, {{}, 1, 1}})
                     .during.share() < *waveShare)
            std::tie(own->kind, own->title) = std::pair(each.kind, each.title);
    }
    QList<Finding> findings = byTask.values();
    const QList<Finding> groups = wanted == FindingKind::FailureWave
                                      ? groupsOf(several + present({thinlySpread(assessment)}) + findings, assessment)
                                      : QList<Finding>();
    findings.removeIf([&](const Finding& each) { return each.kind != wanted; });
    return groups + findings;
}

bool standsForIt(const Finding& wave, const Finding& other, const Assessment&)
{
    return wave.concerns.tasks.size() > 1 && other.concerns.tasks.size() == 1 &&
           scope::within(other.concerns.tasks, wave.concerns.tasks);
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
            "Far more attempts of a task fail than usual, or nearly all do. Tasks that began to fail together, or with the same error, are told as one.",
        .is = Symptom::Failing,
        .explains = {Symptom::Late, Symptom::Missing},
        .thresholds = {fewestFailing, lastingFailure, hopelessShare, youngPast, defaultShare, withoutSuccesses},
        .advice = Tr::phrase("Fix the cause of the error, then retry the failed jobs. More workers would not help."),
        .rules = {std::bind_front(failingTasks, FindingKind::FailureWave)},
        .causes = effectsOfFailures(),
        .covers = {{FindingKind::FailureWave, standsForIt},
                   {FindingKind::NewError, standsForIt},
                   {FindingKind::ScheduleFailing, scope::sameTask}},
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
            .thresholds = {fewestSharing, newErrorShare, longestSpate, waveShare},
            .advice =
                Tr::phrase("Fix the cause of the error, then retry the failed jobs. More workers would not help."),
            .rules = {std::bind_front(failingTasks, FindingKind::NewError)},
            .causes = effectsOfFailures(),
            .taskState = TaskState::Failing};
}

} // namespace qs
