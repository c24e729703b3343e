#pragma once

#include "model/runtime/store/claims.h"
#include "model/runtime/store/lines.h"

namespace qs::runtime {

struct ClaimRequest {
    /// A worker that is not registered gets no job.
    QString worker;
    RunnableTasks runnable;
    RuntimeSettings runtimeSettings{};
    /// It takes up to so many jobs, and up to `ahead` more that are safe to hold unstarted.
    int slotCount = 0;
    int ahead = 0;
    /// On PostgreSQL: look only in these lines, from these places on.
    std::optional<QList<Line>> resumeAt;
};

struct Claimed {
    /// In the order in which to start them.
    std::vector<Claim> claims;
    /// When to ask again without being woken, as when a rate limit eases.
    std::optional<Duration> againIn;
    /// On PostgreSQL: how long it took to find the lines, unless it resumed.
    std::optional<Duration> searched;
};

/// Obeys pauses, limits and locks.
Claimed claimJobs(Txn& txn, const ClaimRequest& request);

/// Whether `exchange` can store it. Any other goes through `finishJobs`.
bool isPlainSuccess(const Claim& claim, const Outcome& outcome);
/// Stores plain successes of the requesting worker and claims, in one transaction. On PostgreSQL that is one round
/// trip.
Claimed exchange(Store& store, const std::vector<Completion>& successes, const ClaimRequest& request);
void sortForStarting(std::vector<Claim>& claims);

} // namespace qs::runtime
