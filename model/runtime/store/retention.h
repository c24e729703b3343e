#pragma once

#include "model/runtime/store/store.h"

namespace qs::runtime {

/// Deletes a batch of jobs that are past the retention. Returns true if there may be more.
bool expireJobs(Store& store, const RuntimeSettings& runtimeSettings);
/// The same for closed workflow runs and, unless orphan-cleanup is off, their timers. A run goes only with its timers,
/// so a failure is retried in the next round.
bool expireRuns(Store& store, const RuntimeSettings& runtimeSettings);
/// Keeps each schedule's newest 10,000 runs, within the retention.
bool expireHistory(Store& store, const RuntimeSettings& runtimeSettings);

} // namespace qs::runtime
