#pragma once

#include "model/domain/actions/action.h"
#include "model/domain/actions/selection.h"

namespace qs {

/// What the operator wants done, before any row is chosen.
struct Intent {
    Action action = Action::Evict;
    Selection selection;
    /// Lets a named living worker be evicted, or a named running job be released.
    bool force = false;
    /// Of the named workers, evicts only those that are still stale.
    bool onlyStale = false;
    /// Evicts every selected worker that was last heard before this, whatever its verdict.
    std::optional<Instant> deadBefore;
    bool releaseJobs = false;
    /// For finished jobs; the `retention` setting when empty.
    std::optional<Duration> olderThan;
    /// Plans no more than this many.
    std::optional<qint64> max;
    /// The job or schedule that a request brings, in the source's own terms.
    QByteArray definition;
    /// Makes the jobs due at times spread evenly over this period, and not all at once.
    Duration spread{};
    /// This many jobs are due at once despite the spread, as a trial before the rest.
    qint64 undelayed = 0;

    static Intent on(Action action, const QStringList& keys) { return {action, Selection::ofKeys(keys)}; }
    static Intent onAll(Action action) { return {action, Selection::all()}; }
    const ActionInfo& info() const { return infoOf(action); }
};

} // namespace qs
