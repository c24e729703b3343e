#pragma once

#include "model/domain/core/count.h"
#include "model/domain/records/clues.h"
#include "model/domain/records/job.h"
#include "model/domain/records/queue_limits.h"
#include "model/domain/records/schedule.h"
#include "model/domain/records/scheduler_metrics.h"
#include "model/domain/records/task_load.h"
#include "model/domain/records/timer.h"
#include "model/domain/records/timer_scan.h"
#include "model/domain/records/upkeep.h"

namespace qs {

struct QueueBacklog {
    QString queue;
    Count waiting;
    std::optional<Instant> oldestDue;
    std::optional<Instant> lastFinished;
};

struct JobTotals {
    /// Every state but running and stuck, which come from the fleet's claims.
    QMap<JobState, Count> counts;
    QList<QueueBacklog> backlog;
    QMap<QString, qint64> failedByTask;
    QStringList tasks;
    /// The statement for an index that would make watching much cheaper.
    QString helpfulIndex;
    /// How many of the pending jobs are held.
    qint64 held = 0;
    QList<TaskLoad> loads;
    /// Finished jobs stay in the table. Otherwise only watching shows how many there were.
    bool keepsFinished = false;
    /// If too many jobs finished to count them all: the time since which they were counted.
    std::optional<Instant> finishedCountedSince;
    /// The queues that the system itself lists, and whether each is paused.
    QMap<QString, bool> pausedByQueue;
    QMap<QString, QueueLimits> limitsByQueue;
    /// Where workers leave a mark on the queue that they serve: the queues that have none.
    QStringList queuesWithoutWorker;

    /// Pending and not held.
    qint64 waiting() const { return counts.value(JobState::Pending).value - held; }
};

/// Where a chain of jobs ends, in which each waits for the next.
struct ChainEnd {
    /// What the last of them waits for. In a circle, its holder is always the same member.
    Hold last;
    /// How many jobs the chain has up to there.
    qint64 jobs = 0;
    /// How many jobs wait for each other in a circle; zero if there is no circle.
    qint64 circle = 0;
};

struct Holds {
    static constexpr int mostHolders = 2000;

    /// Those that have waited longest come first. Jobs whose chains end in the same holder are counted together.
    QList<HeldJobs> groups;
    /// The jobs that they wait for in the end, by id.
    QHash<QString, Job> holders;
    /// By the id of each holder that waits for another job itself.
    QHash<QString, ChainEnd> chains;
    /// The held jobs that are in no group, because their holders were too many to read.
    qint64 unexplained = 0;
};

struct TimerTotals {
    static constexpr int mostSoonest = 200;

    Count pending;
    std::optional<Instant> next;
    /// Orphaned timers that are not due within min-ttl.
    Count removableOrphans;
    QList<Timer> soonest;
};

/// The costlier figures, which are read less often than the fleet and so may be older.
struct Summary {
    Instant takenAt;
    JobTotals jobs;
    TimerTotals timers;
    QList<Schedule> schedules;
    /// Only for a workflow engine.
    std::optional<TimerScan> timerScan;
    /// Only for a scheduler that is watched through its counters.
    std::optional<SchedulerMetrics> schedulerMetrics;
    Holds holds;
    Upkeep upkeep;
    /// What could not be read, and why.
    Phrases gaps;
    Clues clues;
};

} // namespace qs
