#pragma once

#include "model/domain/core/count.h"
#include "model/domain/records/job.h"
#include "model/domain/records/schedule.h"
#include "model/domain/records/timer.h"
#include "model/domain/scheduler_metrics/scheduler_metrics.h"
#include "model/domain/timer_scan/timer_scan.h"

namespace qs {

struct GroupBacklog {
    QString group;
    Count waiting;
    std::optional<Instant> oldestDue;
    std::optional<Instant> lastFinished;
};

struct JobTotals {
    /// Every state but running and stuck, which come from the fleet's claims.
    QMap<JobState, Count> counts;
    QList<GroupBacklog> backlog;
    QMap<QString, qint64> failedByTask;
    QStringList tasks;
    /// By the start of each whole minute that is fully known.
    QMap<Instant, qint64> finishedPerMinute;
    /// The statement for an index that would make watching much cheaper.
    QString helpfulIndex;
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
};

} // namespace qs
