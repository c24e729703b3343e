#include "model/domain/failures/task_past.h"
#include "model/domain/failures/error_pattern.h"
#include "model/domain/records/task_load.h"
#include "model/domain/schedules/series.h"
#include <QSet>

namespace qs {

namespace {

constexpr qsizetype fewestLatest = 5;
constexpr qsizetype fewestEarlier = 8;

Duration percentile(QList<Duration> lengths, int percent)
{
    std::ranges::sort(lengths);
    return lengths[std::min(lengths.size() - 1, lengths.size() * percent / 100)];
}

QList<Duration> runTimesOf(const QList<SampledJob>& runs)
{
    QList<Duration> lengths;
    for (const SampledJob& run : runs) {
        if (run.ended && run.claimed)
            lengths << std::max<Duration>(0s, *run.ended - *run.claimed);
    }
    return lengths;
}

/// `done` is in the order of ending.
void addRunTimes(TaskPast& past, QList<SampledJob> done, Instant now)
{
    past.runs = done.size();
    for (const SampledJob& job : done) {
        past.mostAttempts = std::max(past.mostAttempts, job.attempts);
        if (const auto began = job.claimed ? job.claimed : std::max(job.due, job.created); began && job.ended)
            past.longest = std::max(past.longest, std::optional(*job.ended - *began));
    }
    done.removeIf([](const SampledJob& job) { return !job.claimed; });
    if (done.isEmpty())
        return;
    const Instant since = now - TaskLoad::recentSpan;
    const qsizetype recent = std::ranges::count_if(done, [&](const SampledJob& job) { return job.ended >= since; });
    const QList<Duration> latest = runTimesOf(done.last(std::min(done.size(), std::max(recent, fewestLatest))));
    past.median = percentile(latest, 50);
    past.p95 = percentile(latest, 95);
    past.latestRuns = latest.size();
    past.lastRun = done.last().ended;
    // The earlier half, since a slowdown may have gone on for a while.
    if (const qsizetype earlier = done.size() - latest.size(); earlier >= fewestEarlier)
        past.usual = percentile(runTimesOf(done.first(std::max(fewestEarlier, earlier / 2))), 50);
    constexpr int parts = 15;
    QList<QList<SampledJob>> byPart(parts);
    for (const SampledJob& job : done.last(recent))
        byPart[std::min<qint64>(parts - 1, (job.ended.value_or(now) - since) * parts / TaskLoad::recentSpan)] << job;
    for (const QList<SampledJob>& part : recent > 0 ? byPart : QList<QList<SampledJob>>())
        past.course << (part.isEmpty() ? -1 : toMilliseconds(percentile(runTimesOf(part), 50)));
}

QString kindOf(const QString& error)
{
    return QString::fromStdString(failures::patternOf(error.toStdString()));
}

/// `ended` is in the order of ending.
void addFailures(TaskPast& past, const QList<SampledJob>& ended, Instant oldestSuccess, Instant now)
{
    for (auto job = ended.crbegin(); job != ended.crend() && job->newest && job->state != JobState::Done; ++job)
        past.failedInARow += job->state == JobState::Failed ? 1 : 0;
    const auto isEarlier = [&](const SampledJob& job) { return job.ended < now - 4 * TaskLoad::recentSpan; };
    QList<bool> earlier;
    QSet<QString> earlierErrors;
    QHash<QString, qsizetype> errors;
    qsizetype most = 0;
    for (const SampledJob& job : ended) {
        // Failed jobs are kept for longer than finished ones, and would seem to be all there was.
        if (isEarlier(job) && job.ended >= oldestSuccess)
            earlier << (job.state != JobState::Done);
        if (job.state == JobState::Done)
            continue;
        past.lastFailure = job.ended;
        const QString kind = kindOf(job.error);
        if (isEarlier(job)) {
            earlierErrors << kind;
            past.error = job.error;
        } else if (++errors[kind] >= most) {
            most = errors[kind];
            past.error = job.error;
        }
    }
    if (earlier.size() < 2 * fewestEarlier)
        return;
    earlier = earlier.first(std::max(2 * fewestEarlier, earlier.size() / 2));
    past.usualFailureRate = static_cast<double>(earlier.count(true)) / static_cast<double>(earlier.size());
    past.errorIsNew = most > 0 && !past.error.isEmpty() && !earlierErrors.contains(kindOf(past.error));
}

} // namespace

PastRuns summarisePast(const QList<SampledJob>& sample, Instant now)
{
    using enum JobState;
    QHash<QString, QList<SampledJob>> byTask;
    Instant oldestSuccess = now;
    for (const SampledJob& job : sample) {
        byTask[job.task] << job;
        if (job.state == Done && job.ended)
            oldestSuccess = std::min(oldestSuccess, *job.ended);
    }
    PastRuns runs{.takenAt = now};
    for (auto [task, jobs] : byTask.asKeyValueRange()) {
        TaskPast& past = runs.tasks[task];
        // Where jobs are deleted as they finish, those that are left say nothing of how they come.
        if (std::ranges::count(jobs, Done, &SampledJob::state) > 0)
            past.series = findSeries(jobs);
        jobs.removeIf([](const SampledJob& job) {
            return !job.ended || (job.state != Done && job.state != Failed && job.state != Retrying);
        });
        std::ranges::stable_sort(jobs, {}, &SampledJob::ended);
        addFailures(past, jobs, oldestSuccess, now);
        jobs.removeIf([](const SampledJob& job) { return job.state != Done; });
        addRunTimes(past, jobs, now);
    }
    return runs;
}

} // namespace qs
