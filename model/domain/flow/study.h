#pragma once

#include "model/domain/flow/departures.h"
#include "model/domain/flow/flow.h"
#include <QHash>

namespace qs::flow {

/// How long jobs wait as a matter of routine at this time. Where starts are not stored, until they are done.
struct UsualWait {
    /// Empty where there is too little past.
    std::optional<Duration> longest;
    /// How many jobs that rests on.
    qint64 jobs = 0;
};

/// What is usual leaves out the time since the queue's backlog began.
struct QueueStudy {
    /// When more began to wait than mostly do. The present, if no more do.
    Instant backlogSince;
    /// How much time is known before that.
    Duration past{};
    std::optional<Duration> medianWait;
    /// These three only where jobs wait now.
    UsualWait wait;
    QHash<QString, UsualWait> waitOfTask;
    /// For how long jobs wait while none begins or ends, as between the runs of workers that cron starts.
    Duration standstill{};
};

struct Slowdown {
    Instant since;
    Duration usual{};
    Duration present{};
    /// How many runs took far longer than usual, and of how many.
    qint64 slowRuns = 0;
    qint64 runs = 0;
    /// Starts are not stored, so these are the times from falling due to being done.
    bool includesWait = false;
};

struct Silence {
    Instant since;
    /// The longest that it is silent as a matter of routine.
    Duration usual{};
    qint64 missingJobs = 0;
    /// An earlier day is known.
    bool comparedWithADay = false;
};

struct TaskStudy {
    /// When its first job that is known arrived or ended.
    Instant firstSeen;
    std::optional<Duration> usualRun;
    /// From falling due to being done: of a typical job, and of all but one in a hundred.
    std::optional<Duration> usualAge;
    std::optional<Duration> longAge;
    std::optional<double> usualFailureShare;
    /// In the share of its attempts that fail.
    std::optional<Rise> failing;
    /// Where successes leave no trace: in the number of jobs that fail for good. Its chances are milliseconds.
    std::optional<Rise> givingUp;
    std::optional<Slowdown> slow;
    std::optional<Silence> silent;
};

/// What is usual for each queue and task, and how the present departs from that.
struct Study {
    Instant madeAt;
    /// For how long it serves. A large flow takes a while to go through.
    Duration lifetime{};
    QHash<QString, QueueStudy> queues;
    QHash<QString, TaskStudy> tasks;
    /// Of all tasks together, which shows failures that are spread too thinly for any one.
    std::optional<Rise> failing;
};

/// `oldestDue` has the tasks whose jobs wait or are held.
Study study(const Flow& flow, const QHash<Key, Instant>& oldestDue, Instant now);

/// It knows the same times, and has no task.
Flow withoutSteps(const Flow& flow);
/// A flow for each queue, or for each task, that holds nothing else.
QHash<QString, Flow> splitBy(const Flow& flow, QString Key::* name);

/// The parts of `study`.
QueueStudy studyQueue(const Flow& queue, const QHash<QString, Instant>& oldestDueByTask, Instant now);
TaskStudy studyTask(const Flow& task, Instant now);
std::optional<Rise> findFailing(const Flow& flow, const Steps& steps);

} // namespace qs::flow
