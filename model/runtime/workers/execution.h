#pragma once

#include "model/runtime/scheduler/reducers.h"
#include "model/runtime/store/claims/claims.h"

#include "model/runtime/workers/worker_context.h"
#include <atomic>

namespace qs::runtime {

enum class StopCause { None, TimedOut, Cancelled, Evicted, Quitting, Lost };

/// One attempt at a job, from its claim until its outcome is stored.
class Execution {
public:
    explicit Execution(Claim claimed) : claim(std::move(claimed)) {}

    /// Callable from any thread. Only the first cause is kept.
    void requestStop(StopCause cause);
    /// For the code that runs the job. Once this has said yes, the attempt cannot succeed.
    bool shouldStop();
    /// Fills in the outcome and the times.
    void run(const WorkerSetup& setup, Store& store);

    const Claim claim;
    Outcome outcome;
    /// By the steady clock.
    Duration began{};
    Duration ended{};
    /// The job is no longer ours, so the outcome must not be stored. Only the dispatcher touches this.
    bool lost = false;

private:
    Outcome runHandler(const Handlers& handlers, Store& store);

    std::atomic<StopCause> m_cause = StopCause::None;
    bool m_stopped = false;
};

} // namespace qs::runtime
