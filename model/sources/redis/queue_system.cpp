#include "model/sources/redis/queue_system.h"

#include "model/domain/core/tr.h"
#include "model/domain/failures/error_headline.h"

#include <charconv>

namespace qs::redis {

namespace {

Phrase reasonFor(const StoredJob& job)
{
    static const QMap<JobState, Phrase> reasons{{JobState::Failed, Tr::phrase("No attempt is left")},
                                                {JobState::Retrying, Tr::phrase("Waits for its next attempt")},
                                                {JobState::Running, Tr::phrase("A worker has taken it")},
                                                {JobState::Pending, Tr::phrase("Waits for a worker")},
                                                {JobState::Scheduled, Tr::phrase("Not due yet")},
                                                {JobState::Cancelled, Tr::phrase("Cancelled")},
                                                {JobState::Done, Tr::phrase("Done")}};
    return job.hold ? job.hold->says : reasons.value(job.state);
}

/// Formatting a time costs more than all the rest of a job, and only a claim is compared by its text.
Timestamp stampOf(std::optional<Instant> at)
{
    return {at, at ? QString::number(toMilliseconds(at->time_since_epoch())) : QString()};
}

} // namespace

qint64 JobSet::membersPerRead() const
{
    constexpr qint64 most = 500;
    constexpr qint64 bytesPerRead = 512 << 10;
    // The members that were measured may be among the smaller.
    constexpr qint64 leastAssumed = 2 << 10;
    return memberBytes == 0 ? most : std::max<qint64>(1, bytesPerRead / std::max(memberBytes, leastAssumed));
}

QByteArray JobSet::scoreAt(Instant at) const
{
    return QByteArray::number(toSeconds(at.time_since_epoch()) * scorePerSecond, 'f', 6);
}

std::optional<Instant> JobSet::timeOf(const QByteArray& score) const
{
    return instantOf(score, scorePerSecond);
}

std::optional<Instant> StoredJob::latest() const
{
    if (ended && state != JobState::Running)
        return ended;
    return began ? began : created;
}

std::optional<Instant> instantOf(QByteArrayView number, double perSecond)
{
    constexpr double yearNineThousand = 2.2e11;
    double value = 0;
    std::from_chars(number.data(), number.data() + number.size(), value);
    const double seconds = value / perSecond;
    return seconds > 0 && seconds < yearNineThousand ? std::optional(Instant(Duration(std::llround(seconds * 1e6))))
                                                     : std::nullopt;
}

Schedule scheduleOf(const QString& name, const QString& task, const StoredTiming& timing, Instant now)
{
    Schedule schedule{.name = name,
                      .kind = Schedule::foreignKind,
                      .timing = timing.zone.isEmpty() ? timing.text : timing.text + " (" + timing.zone + ')',
                      .action = task,
                      .task = task};
    if (timing.text.isEmpty())
        schedule.timing = Tr::phrase("not stored");
    if (timing.fired)
        schedule.lastRun = {*timing.fired, *timing.fired, *timing.fired, "fired"};
    followTiming(schedule, timing, now);
    return schedule;
}

Job toJob(const StoredJob& stored, const ReadContext& context)
{
    static const QStringList place{"member", "score"};
    Job job{.id = QString::fromUtf8(stored.id),
            .task = QString::fromUtf8(stored.task),
            .queue = stored.queue,
            .reference = QString::fromUtf8(stored.schedule),
            .state = stored.state,
            .reason = reasonFor(stored),
            .created = stampOf(stored.created),
            .due = stampOf(stored.due),
            .claimed = stampOf(stored.began),
            .finished = stampOf(stored.hasEnded() ? stored.ended : std::nullopt),
            .attempts = stored.attempts,
            .attemptsLeft = stored.state != JobState::Failed,
            .timeout = stored.timeout,
            .priority = stored.priority,
            .workerKey = QString::fromUtf8(stored.worker),
            .row = {QString::fromUtf8(stored.key),
                    RowImage::of(place, {{Value::Kind::Bytes, stored.member}, {Value::Kind::Bytes, stored.score}})},
            .holderUnknown = stored.worker.isEmpty(),
            .abandoned = stored.abandoned,
            .lost = stored.lost,
            .heartbeat = stored.heartbeat,
            .hold = stored.hold};
    if (!stored.error.isEmpty() && stored.state != JobState::Done)
        job.failure = QString::fromStdString(
                          failures::headlineOf({stored.error.constData(), static_cast<size_t>(stored.error.size())}))
                          .left(300);
    if (job.isClaimed()) {
        const Settings& settings = context.settings;
        job.timeout = settings.duration(setting::taskTimeout(job.task))
                          .value_or(settings.duration(setting::requeueTimeout).value_or(job.timeout));
        // Its system has its own limit, and `abandoned` says when that has passed.
        job.silenceAllowed = Duration::max();
    }
    return job;
}

QByteArray keyOf(const Job& job)
{
    return job.row.table.toUtf8();
}

QByteArray memberOf(const Job& job)
{
    return job.row.key.at(0).bytes;
}

QByteArray scoreOf(const Job& job)
{
    return job.row.key.at(1).bytes;
}

} // namespace qs::redis
