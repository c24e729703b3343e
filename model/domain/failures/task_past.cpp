#include "model/domain/failures/task_past.h"
#include "model/domain/failures/error_pattern.h"
#include "model/domain/flow/flow.h"

namespace qs {

namespace {

using Outcome = JobAttempt::Outcome;

/// Over all tasks. Each gets its share, within the bounds below.
constexpr qsizetype mostAttemptsKept = 20'000;
constexpr qsizetype mostJobsKept = 100'000;
constexpr qsizetype mostKindsOfError = 30;

void keepNewest(QList<JobAttempt>& attempts, qsizetype most)
{
    std::ranges::stable_sort(attempts, std::greater(), &JobAttempt::ended);
    attempts.resize(std::min(attempts.size(), most));
}

std::optional<Duration> p95Of(const QList<JobAttempt>& successes)
{
    flow::Histogram runs;
    for (const JobAttempt& each : successes) {
        if (each.began && each.ended)
            runs.add(*each.ended - *each.began);
    }
    return runs.quantile(0.95);
}

} // namespace

void AttemptSample::add(const QList<JobAttempt>& attempts)
{
    QHash<QString, QList<const JobAttempt*>> byTask;
    for (const JobAttempt& each : attempts) {
        if (each.ended && !each.guessed && each.outcome != Outcome::Cancelled)
            byTask[each.task] << &each;
    }
    for (const QString& task : byTask.keys()) {
        if (m_tasks.size() < 5 * flow::Flow::mostKeys)
            std::ignore = m_tasks[task];
    }
    for (const auto& [task, some] : byTask.asKeyValueRange()) {
        if (const auto kept = m_tasks.find(task); kept != m_tasks.end()) {
            addTo(*kept, some);
            m_changed << task;
        }
    }
    if (m_patterns.size() > mostAttemptsKept)
        m_patterns.clear();
}

void AttemptSample::addTo(Kept& kept, QList<const JobAttempt*> attempts)
{
    TaskPast& past = kept.past;
    QSet<std::pair<QString, qint64>> known;
    const auto identity = [](const JobAttempt& each) {
        return std::pair(each.job, each.ended.value_or(Instant()).time_since_epoch().count());
    };
    for (const JobAttempt& each : past.successes + past.failures)
        known << identity(each);
    const qsizetype most = std::clamp<qsizetype>(mostAttemptsKept / m_tasks.size() / 2, 12, 300);
    std::ranges::stable_sort(attempts, std::greater(), &JobAttempt::ended);
    qsizetype successes = 0;
    qsizetype failures = 0;
    for (const JobAttempt* each : std::as_const(attempts)) {
        if (known.contains(identity(*each)))
            continue;
        if (const auto made = each->created ? each->created : each->firstDue;
            made && (each->outcome != Outcome::Failed || each->number == 1))
            kept.made << MadeJob{*made, each->job, each->reference, each->outcome == Outcome::GaveUp};
        if (each->outcome != Outcome::Done) {
            countError(past, *each);
            if (++failures <= most)
                past.failures << *each;
            continue;
        }
        if (++successes <= most)
            past.successes << *each;
        ++past.runs;
        past.mostAttempts = std::max(past.mostAttempts, each->number);
        if (const auto began = each->began ? each->began : std::max(each->due, each->created); began && each->ended)
            past.longest = std::max(past.longest, std::optional(*each->ended - *began));
    }
    keepNewest(past.successes, most);
    keepNewest(past.failures, most);
    // Of a job that is there twice, the later entry tells how it ended.
    std::ranges::stable_sort(kept.made, std::greater(),
                             [](const MadeJob& job) { return std::tie(job.at, job.id, job.failed); });
    kept.made.erase(std::ranges::unique(kept.made, {}, &MadeJob::id).begin(), kept.made.end());
    kept.made.resize(std::min(kept.made.size(), std::clamp<qsizetype>(mostJobsKept / m_tasks.size(), 30, 20'000)));
}

void AttemptSample::countError(TaskPast& past, const JobAttempt& failure)
{
    if (failure.error.isEmpty())
        return;
    QString& pattern = m_patterns[failure.error];
    if (pattern.isEmpty())
        pattern = QString::fromStdString(failures::patternOf(failure.error.toStdString()));
    const Instant at = failure.ended.value_or(Instant());
    auto seen = std::ranges::find(past.errors, pattern, &SeenError::pattern);
    if (seen == past.errors.end()) {
        if (past.errors.size() == mostKindsOfError)
            past.errors.erase(std::ranges::min_element(
                past.errors, {}, [](const SeenError& each) { return std::pair(each.count, each.seen.to); }));
        seen = past.errors.insert(past.errors.end(), {pattern, failure.error, failure.meaning, {at, at}});
    }
    if (at > seen->seen.to)
        seen->text = failure.error;
    seen->seen = {std::min(seen->seen.from, at), std::max(seen->seen.to, at)};
    ++seen->count;
}

PastRuns AttemptSample::pastRuns(Instant now)
{
    PastRuns runs{.takenAt = now};
    for (auto [task, kept] : m_tasks.asKeyValueRange()) {
        TaskPast& past = kept.past;
        if (m_changed.remove(task)) {
            // Where jobs are deleted as they finish, those that are left say nothing of how they come.
            past.series = past.runs > 0 ? findSeries(kept.made) : QList<Series>();
            past.p95 = p95Of(past.successes);
            const auto lastSuccess = past.successes.value(0).ended;
            past.failedInARow = std::ranges::count_if(past.failures, [&](const JobAttempt& each) {
                return each.outcome == Outcome::GaveUp && each.ended > lastSuccess;
            });
            std::ranges::sort(past.errors, std::greater(), [](const SeenError& each) { return each.seen.to; });
        }
        for (Series& series : past.series)
            series.restsLikeThis = hasStopped(series, now) && restedLikeThis(series, kept.made, now);
        runs.tasks.insert(task, past);
    }
    return runs;
}

} // namespace qs
