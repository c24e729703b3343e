#pragma once

#include "model/domain/actions/action.h"
#include "model/domain/core/phrase.h"

#include "model/domain/records/content.h"
#include "model/domain/records/known_error.h"
#include <QStringList>

namespace qs {

/// What a source is, for people.
struct SystemInfo {
    QString system;
    QString version;
    QString engine;
    /// What was detected.
    Phrases features;
    /// Explains what the workers are, if they are not a queue's registered processes.
    Phrase workersNote;
    /// Explains why the source has no jobs, if it has none.
    Phrase jobsNote;
    /// How the system itself can be set up to prevent new orphans.
    Phrase orphanAdvice;
    /// Tells it from the other queues in its database, however its address is written.
    QString installation;

    /// "cakephp-queue 6", or just "Temporal".
    QString product() const { return version.isEmpty() ? system : system + ' ' + version; }
};

/// How a system's workers use their rows, which decides what a silence means.
struct WorkerBehaviour {
    bool storesHeartbeats = true;
    bool heartbeatsDuringJobs = true;
    bool stopRefreshesHeartbeat = false;
    /// A worker that is shutting down sends no more heartbeats while it finishes its jobs.
    bool silentWhileDraining = false;
    bool deadRowsCountAgainstLimit = false;
    bool uniquePidPerHost = false;
    /// A worker that has lost a job or its row cannot finish the job; it notices, ends it, and registers anew.
    bool fencedClaims = false;
    /// A job's attempts include those that were lost without a failure.
    bool countsClaims = true;
    /// Not every process registers, so that having no workers proves nothing.
    bool registrationOptional = false;
    /// Schedulers and the like register, and the processes that take jobs do not.
    bool onlyDaemons = false;
    /// A worker that asks for a job gets one that is past its timeout before any that came later.
    bool retakesExpiredClaims = false;
    /// How long an idle worker may take to notice a due job, where that is long.
    Duration pollInterval{};
    /// The rows are those of connected clients, which take no jobs.
    bool areClients = false;
    /// A worker shows only while it is at work.
    bool hiddenWhenIdle = false;
    /// Reading the summary is what finds them.
    bool foundWithSummary = false;
};

struct TimerBehaviour {
    /// Timers belong to a domain and a shard, and are checked by a scan.
    bool sharded = false;
    /// Timers call functions, whose runs show only in counters.
    bool callFunctions = false;
    /// It stores its schedules, and a job that one of them made has that schedule's name as its reference.
    bool ownSchedules = false;
    bool listsWorkflows = false;
};

struct TimeStorage {
    bool zoneless = false;
    bool zoneMeasurable = true;
};

/// Which of the guard's rules the watched system itself enforces.
struct Guarantees {
    bool readOnlyConnections = true;
    bool conditionalWrites = true;
    bool exactUndo = true;
};

/// What can be changed in a source, and how safely.
struct ChangeSupport {
    QList<Action> actions;
    Guarantees guarantees;
    bool needsStoppedServer = false;
    /// A warning to show before orphans are deleted.
    Phrase cleanupWarning;
    /// The actions that can make jobs due at a later time.
    QList<Action> spreadable;
    bool retryChangesIds = false;
    /// What the system cannot promise, and what of its own way to do an action is skipped. Each is a sentence.
    QMap<Action, Phrases> caveats;
};

namespace situation {
inline constexpr auto startWorker = "start-worker";
inline constexpr auto serveQueue = "serve-queue";
/// Replaces the two situations above when the waiting jobs need a worker that has their task.
inline constexpr auto serveTasks = "serve-tasks";
inline constexpr auto missedSchedule = "missed-schedule";
} // namespace situation

/// Rules and views ask these, never the system's name.
struct Traits {
    SystemInfo about;
    WorkerBehaviour workers;
    TimeStorage times;
    ChangeSupport changes;
    /// The system's own way to do something, by an action's id or by one of `situation`.
    QMap<QString, Advice> advice;
    /// Its rows and verdicts come from a recording or a snapshot, and are not judged again.
    bool recorded = false;
    TimerBehaviour timers;
    QList<KnownError> errors;

    /// Whether the source can ever have any, not whether it has now.
    bool has(Content content) const;
};

} // namespace qs
