#pragma once

#include "model/domain/core/count.h"
#include "model/domain/core/states.h"
#include "model/domain/records/capacity.h"
#include "model/domain/records/queue_limits.h"

namespace qs {

/// Why the due jobs of a queue are not being taken.
enum class Stall { None, NoWorker, NotServed, TaskUnknown, NotTaken, WorkersBusy };

/// The median and the 95th percentile of some lengths of time. Both are empty if there were none.
struct Percentiles {
    std::optional<Duration> median;
    std::optional<Duration> p95;
};

struct JudgedQueue {
    QString name;
    QueueState state = QueueState::Idle;
    Phrase reason;
    Stall stall = Stall::None;
    Count waiting;
    qint64 held = 0;
    qint64 running = 0;
    qint64 failed = 0;
    std::optional<Instant> oldestDue;
    std::optional<Duration> oldestWait;
    std::optional<double> arrivalsPerMinute;
    std::optional<double> finishedPerMinute;
    /// Empty where it is unknown, or where the queue does not shrink.
    std::optional<Duration> emptyIn;
    std::optional<double> failureRate;
    /// How many jobs waited over the last minutes, oldest first.
    QList<qint64> course;
    /// The wait that the operator allows it.
    std::optional<Duration> maxWait;
    QueueLimits limits;
    /// The time that its rates, waits and run times cover, and whether they were worked out and not counted.
    std::optional<Duration> rateSpan;
    bool estimated = false;
    Percentiles waits;
    Percentiles runs;
    /// The median of the time before its present backlog.
    std::optional<Duration> usualWait;
    /// A job that has waited longer than this is late: by its max-wait, by what is usual at this time, or by default.
    Duration lateAfter{};
    /// The longest wait in each part of the last hour, in milliseconds, oldest first; -1 where it is unknown.
    QList<qint64> waitCourse;
    Capacity capacity;
    /// The tasks that wait in it and that none of its living workers has.
    QStringList unknownTasks;
    /// Of those that are running.
    qint64 stuck = 0;

    /// No job has waited long, whatever else is wrong.
    bool keepsUp() const { return state > QueueState::Paused; }
    bool waitsAsAllowed() const { return maxWait && oldestWait <= maxWait; }
    bool waitsTooLong() const { return maxWait && oldestWait > maxWait; }
};

struct JudgedTask {
    QString name;
    TaskState state = TaskState::Fine;
    Phrase reason;
    QStringList queues;
    qint64 waiting = 0;
    qint64 held = 0;
    qint64 running = 0;
    qint64 failed = 0;
    std::optional<double> finishedPerMinute;
    std::optional<Duration> median;
    std::optional<Duration> p95;
    std::optional<Duration> usual;
    std::optional<double> failureRate;
    /// The median run time in each of the last minutes, in milliseconds; -1 where nothing ran.
    QList<qint64> course;
    /// The time that its rates cover.
    std::optional<Duration> rateSpan;

    /// Its state comes from a finding about it.
    bool hasFinding() const { return state <= TaskState::Slow; }
};

Phrase queueLabel(const QString& name);
/// Each gives a dash for what is unknown.
QString spanText(std::optional<Duration> span);
QString rateText(std::optional<double> perMinute);
QString shareText(std::optional<double> share);
/// "now", "about 8 min", "never", or a dash where it is unknown.
QString emptyInText(const JudgedQueue& queue);

} // namespace qs
