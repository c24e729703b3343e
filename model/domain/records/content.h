#pragma once

namespace qs {

/// What a tab, a tile, a column or a sentence tells of. It is left out for a source whose `Traits` lack that.
enum class Content {
    Anything,
    /// With their queues and their failures.
    Jobs,
    /// Or the clients that stand in their place.
    Workers,
    /// Of processes that register, and send them whether or not they have work.
    Heartbeats,
    /// Stored, or inferred from regular jobs.
    Schedules,
    /// Schedules that are either reducers or procedures.
    Reducers,
    /// Functions that timers call.
    Functions,
    /// Runs that can be listed with their steps.
    Workflows,
    /// Any action at all.
    Changes,
};

} // namespace qs
