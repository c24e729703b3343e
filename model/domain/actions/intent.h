#pragma once

#include "model/domain/core/instant.h"

#include <QStringList>

#include <optional>

namespace qs {

enum class Action {
    Evict,
    Stop,
    Release,
    Retry,
    Cancel,
    DeleteFailed,
    DeleteFinished,
    DeleteOrphans,
    CancelTimer,
    Undo,
    Enqueue,
    SaveSchedule,
    PauseSchedule,
    ResumeSchedule,
    RunSchedule,
    DeleteSchedule,
};

/// A request makes or changes something that the operator describes, and rests on no verdict.
inline bool isRequest(Action action)
{
    return action >= Action::Enqueue;
}

/// For scripts and the journal; never translated.
QString idOf(Action action);

/// Narrows the timers of a workflow engine. Every field that is set must match.
struct TimerScope {
    QString domain;
    std::optional<int> shard;
    QString workflow;

    bool isEmpty() const { return domain.isEmpty() && !shard && workflow.isEmpty(); }
};

/// What the operator wants done, before any row is chosen.
struct Intent {
    Action action = Action::Evict;
    /// Worker keys, job or timer ids, or the receipt to undo. Empty means all that qualify: stale workers, stuck or
    /// failed jobs.
    QStringList targets;
    /// Lets a named living worker be evicted, or a named running job be released.
    bool force = false;
    /// Of the named workers, evicts only those that are still stale.
    bool onlyStale = false;

    /// Evicts every worker on `hosts` (empty: all hosts) that was last heard before this.
    std::optional<Instant> deadBefore;
    QStringList hosts;
    bool releaseJobs = false;

    /// For finished jobs; the `retention` setting when empty.
    std::optional<Duration> olderThan;
    /// Plans no more than this many.
    std::optional<qint64> max;
    /// The job or schedule that a request brings, in the source's own terms.
    QByteArray definition;
    TimerScope scope;
    /// Narrow "all that qualify" among jobs.
    QString task;
    QString search;
};

} // namespace qs
