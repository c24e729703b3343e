#pragma once

#include "model/runtime/store/claims/claims.h"
#include "model/runtime/store/claims/job_picker.h"

namespace qs::runtime {

struct ClaimRequest {
    /// A worker that is not registered gets no job.
    QString worker;
    RuntimeSettings runtimeSettings{};
    /// It takes up to so many jobs, and up to `ahead` more that are safe to hold unstarted.
    int slotCount = 0;
    int ahead = 0;
};

struct Claimed {
    /// In the order in which to start them.
    std::vector<Claim> claims;
    /// When to ask again without being woken, as when a rate limit eases.
    std::optional<Duration> againIn;
};

/// Takes those of the picked jobs that pauses, limits and locks let start. On SQLite the pick must be of this
/// transaction.
std::vector<Claim> claimPicked(Txn& txn, const Pick& pick, const ClaimRequest& request);

/// Whether `exchange` can store it. Any other goes through `finishJobs`.
bool isPlainSuccess(const Claim& claim, const Outcome& outcome);
/// Whether the end of one of them may let another job start.
bool freesOtherJobs(JobPicker& picker, const std::vector<Completion>& successes);
/// Stores plain successes of the requesting worker and claims, in one transaction.
Claimed exchange(Store& store, JobPicker& picker, const std::vector<Completion>& successes,
                 const ClaimRequest& request);
/// The same on PostgreSQL for jobs that are picked already, in one round trip.
std::vector<Claim> exchangePicked(Store& store, const Pick& pick, const std::vector<Completion>& successes,
                                  const ClaimRequest& request);
void sortForStarting(std::vector<Claim>& claims);

} // namespace qs::runtime
