#include "model/monitor/input_sampler.h"

#include "model/sources/arguments/input_reader.h"
#include "model/sources/reading_abilities.h"

namespace qs {

namespace {

constexpr qsizetype mostTasksSampled = 8;
/// Of each task: enough for a value that one job in three has to stand out.
constexpr qsizetype troubledSampled = 40;
constexpr qsizetype othersSampled = 80;
constexpr qsizetype mostBytesSampled = 2 << 20;
/// Nothing stands out among fewer.
constexpr qsizetype fewestTroubled = 3;
/// Among the latest runs. A healthy task has a few.
constexpr qsizetype fewestSlow = 10;
/// Jobs that back off can be hours apart.
constexpr Duration troubleLasts = 6h;

struct TroubledTask {
    QString name;
    /// The newest first.
    QStringList jobs;
    /// How many of them are of the last minutes.
    qsizetype recent = 0;
};

Duration runTimeOf(const JobAttempt& attempt)
{
    const Instant ended = attempt.ended.value_or(Instant());
    return ended - attempt.began.value_or(attempt.due.value_or(ended));
}

TroubledTask troubleIn(const QString& name, const TaskPast& past, const QList<Job>& claims, Instant now)
{
    TroubledTask task{name};
    const auto add = [&](const QString& job, std::optional<Instant> at) {
        if (at < now - troubleLasts || task.jobs.size() == troubledSampled || task.jobs.contains(job))
            return;
        task.jobs << job;
        task.recent += at >= now - TaskLoad::recentSpan ? 1 : 0;
    };
    QList<Duration> runs;
    for (const JobAttempt& each : past.successes)
        runs << runTimeOf(each);
    std::ranges::sort(runs);
    // The lower quartile is still usual when most runs are slow.
    const Duration longRun = 4 * runs.value(runs.size() / 4) + 2s;
    for (const Job& job : claims) {
        if (job.claimed.at && now - *job.claimed.at > std::max<Duration>(1min, longRun))
            add(job.id, now);
    }
    for (const JobAttempt& each : past.failures) {
        if (each.hasFailed() || each.number > past.mostAttempts)
            add(each.job, each.ended);
    }
    QList<JobAttempt> slow = past.successes.mid(0, othersSampled);
    slow.removeIf([&](const JobAttempt& each) { return runTimeOf(each) <= longRun; });
    for (const JobAttempt& each : slow.size() >= fewestSlow ? slow : QList<JobAttempt>())
        add(each.job, each.ended);
    return task;
}

QList<TroubledTask> troubledTasks(const Observation& observation, const PastRuns& past)
{
    QHash<QString, QList<Job>> claims;
    for (const Job& job : observation.fleet.claims)
        claims[job.task] << job;
    QList<TroubledTask> tasks;
    for (const auto& [name, ofTask] : past.tasks.asKeyValueRange()) {
        if (const TroubledTask task = troubleIn(name, ofTask, claims.value(name), observation.context.now);
            task.jobs.size() >= fewestTroubled)
            tasks << task;
    }
    std::ranges::sort(tasks, {},
                      [](const TroubledTask& each) { return std::tuple(-each.recent, -each.jobs.size(), each.name); });
    return tasks.mid(0, mostTasksSampled);
}

QStringList untriedJobs(Source& source, const Observation& observation, const QString& task)
{
    QStringList ids;
    for (const Job& job : observation.fleet.claims) {
        if (job.task == task && job.attempts <= 1)
            ids << job.id;
    }
    const JobQuery waiting{.state = JobState::Pending, .task = task, .page = {.limit = othersSampled}};
    for (const Job& job : source.as<JobLister>().jobs(waiting, observation.context).items) {
        if (job.attempts == 0)
            ids << job.id;
    }
    return ids;
}

SampledInputs readSample(Source& source, const Observation& observation, const PastRuns& past,
                         const SampledInputs& before)
{
    SampledInputs sample;
    QStringList wanted;
    for (const TroubledTask& task : troubledTasks(observation, past)) {
        const TaskPast ofTask = past.tasks.value(task.name);
        QStringList others;
        if (observation.summary.jobs.keepsFinished) {
            for (const JobAttempt& each : ofTask.successes.mid(0, othersSampled))
                others << each.job;
        } else {
            others = untriedJobs(source, observation, task.name) + before.untroubled.value(task.name);
            others.removeDuplicates();
            sample.untroubled[task.name] = others = others.mid(0, othersSampled);
            // The oldest failures may be from before the fault.
            for (const JobAttempt& each : ofTask.failures.last(std::min(troubledSampled, ofTask.failures.size())))
                others << each.job;
        }
        // In turns, so that both sides are read if not all can be.
        for (qsizetype place = 0; place < std::max(task.jobs.size(), others.size()); ++place)
            wanted << task.jobs.mid(place, 1) << others.mid(place, 1);
    }
    wanted.removeDuplicates();
    QStringList unread;
    for (const QString& id : std::as_const(wanted)) {
        if (before.jobs.contains(id))
            sample.jobs.insert(id, before.jobs.value(id));
        else
            unread << id;
    }
    sample.jobs.insert(readInputs(source, observation.context, unread, mostBytesSampled));
    return sample;
}

} // namespace

std::shared_ptr<const SampledInputs> sampleInputs(Source& source, const Observation& observation, const PastRuns& past,
                                                  const std::shared_ptr<const SampledInputs>& before)
{
    if (source.ability<InputReader>() == nullptr || (before && before->refused))
        return before;
    const auto sample =
        attempt([&] { return readSample(source, observation, past, before ? *before : SampledInputs()); });
    if (sample)
        return std::make_shared<SampledInputs>(*sample);
    if (sample.error().kind() == ErrorKind::Cancelled || sample.error().kind() == ErrorKind::ConnectionLost)
        throw Error(sample.error());
    return sample.error().kind() == ErrorKind::NoPrivilege
               ? std::make_shared<SampledInputs>(SampledInputs{.refused = true})
               : before;
}

} // namespace qs
