#pragma once

#include "model/domain/core/settings.h"
#include "model/domain/records/database_health.h"
#include "model/domain/records/pause.h"
#include "model/domain/records/records.h"
#include "model/domain/records/schedule.h"
#include "model/domain/rules/finding.h"
#include "model/domain/scheduler_metrics/scheduler_metrics.h"
#include "model/domain/timeline/span.h"
#include "model/domain/timer_scan/timer_scan.h"

#include <QLocale>

namespace qs {

/// Which of the guard's rules the watched system itself enforces.
struct Guarantees {
    bool readOnlyConnections = true;
    bool conditionalWrites = true;
    bool exactUndo = true;
};

/// What a source is and how its system behaves. Rules and views ask these, never the system's name.
struct Traits {
    QString system;
    QString version;
    QString engine;
    /// What was detected, for people.
    QStringList features;
    bool heartbeatsDuringJobs = true;
    bool stopRefreshesHeartbeat = false;
    bool zonelessTimes = false;
    bool deadRowsCountAgainstLimit = false;
    bool uniquePidPerHost = false;
    /// A worker that has lost a job or its row cannot finish the job; it notices, ends it, and registers anew.
    bool fencedClaims = false;
    QList<Action> actions;
    Guarantees guarantees;
    /// Its rows and verdicts come from a recording or a snapshot, and are not judged again.
    bool recorded = false;
    bool zoneMeasurable = true;
    bool storesHeartbeats = true;
    /// A worker that is shutting down sends no more heartbeats while it finishes its jobs.
    bool silentWhileDraining = false;
    /// A job's attempts include those that were lost without a failure.
    bool countsClaims = true;
    bool writesNeedStoppedServer = false;
    /// Where its workers are not a queue's registrations: what they are.
    QString workersNote;
    /// Where it has no jobs: why.
    QString jobsNote;
    /// The system's own means against new orphans.
    QString orphanAdvice;
    /// Told before orphans are deleted.
    QString cleanupWarning;

    /// "cakephp-queue 6", or just "Temporal".
    QString product() const { return version.isEmpty() ? system : system + ' ' + version; }
};

/// What a source needs in order to make sense of its rows.
struct ReadContext {
    Instant now;
    Settings settings;
    Zone zone;
    /// The zone was neither set nor measured.
    bool zoneAssumed = false;
    /// How far each summary takes a pass over all timers.
    enum class Scan { InSlices, ToTheEnd, Stopped } scan = Scan::InSlices;
    /// Rows that are otherwise read seldom are to be read now.
    bool freshRows = false;
};

struct ServerState {
    /// Empty for a file, which has no clock.
    std::optional<Instant> clock;
    bool replica = false;
    /// Those that the system keeps in its database. The operator's outrank them.
    Settings settings;
};

/// Workers and the jobs in their hands, read at one instant.
struct Fleet {
    QList<Worker> workers;
    QList<Job> claims;
    /// Why claims may be missing; empty when all were read.
    QString claimsGap;
    /// Where a timeout stops nothing: jobs that were claimed more than once, and have ended since a worker fell silent.
    QList<Job> reclaimed;
    /// Where workers drain in silence: for each task in a silent worker's hands, the longest of its recent runs.
    QHash<QString, Duration> longestRuns;
    /// Recent times in which no heartbeat could be written.
    QList<Pause> pauses;
    /// The process whose lock makes the last of the pauses go on.
    QString lockHolder;
};

struct Count {
    qint64 value = 0;
    /// Counting stopped here; there are more.
    bool capped = false;

    /// "1,284" or "100,000+".
    QString text() const { return QLocale().toString(value) + (capped ? "+" : ""); }
};

struct GroupBacklog {
    QString group;
    Count waiting;
    std::optional<Instant> oldestDue;
    std::optional<Instant> lastFinished;
};

/// The costlier figures, which may be older than the fleet.
struct JobSummary {
    static constexpr int mostSoonestTimers = 200;
    Instant takenAt;
    /// Every state but running and stuck, which come from the fleet's claims.
    QMap<JobState, Count> counts;
    QList<GroupBacklog> backlog;
    Count pendingTimers;
    std::optional<Instant> nextTimer;
    QMap<QString, qint64> failedByTask;
    QStringList tasks;
    /// By the start of each whole minute that is fully known.
    QMap<Instant, qint64> finishedPerMinute;
    /// Orphaned timers that are not due within min-ttl.
    Count removableOrphans;
    QList<Schedule> schedules;
    QList<Timer> soonestTimers;
    /// The statement for an index that would make watching much cheaper.
    QString helpfulIndex;
    /// Only for a workflow engine.
    std::optional<TimerScan> timerScan;
    /// Only for a scheduler that is watched through its counters.
    std::optional<SchedulerMetrics> schedulerMetrics;

    /// Fills `finishedPerMinute`. Where the counts were `cut` by a cap, their oldest minute is not whole.
    void setThroughput(const QMap<Instant, qint64>& counted, Instant since, bool cut)
    {
        for (Instant minute = cut && !counted.isEmpty() ? std::max(since, counted.firstKey() + 1min) : since;
             minute + 1min <= takenAt; minute += 1min)
            finishedPerMinute.insert(minute, counted.value(minute));
    }
};

struct Observation {
    Traits traits;
    /// By this machine's clock. `context.now` is the instant judged: the database's clock where it has one.
    Instant takenAt;
    Duration cost{};
    /// How long the whole poll took, costly figures included; and the least rest before the next.
    Duration busy{};
    Duration rest{};
    ReadContext context;
    /// The database's clock minus this machine's.
    std::optional<Duration> clockOffset;
    bool replica = false;
    Fleet fleet;
    JobSummary jobs;
    DatabaseHealth database;
    /// Those that have ended and that no earlier observation told of.
    QList<Span> runs;
    /// What turned up while the source was opened.
    QList<Finding> notices;
};

} // namespace qs
