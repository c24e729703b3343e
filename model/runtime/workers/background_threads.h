#pragma once

#include "model/runtime/workers/worker_context.h"

/// A worker's background threads. Each runs until told to stop.
namespace qs::runtime {

/// Runs reducers, one at a time, in the order in which they fall due.
void runReducerThread(WorkerContext& context, const std::stop_token& stop);
/// Wakes the dispatcher and the reducer thread when someone else changes the store.
void listenForChanges(WorkerContext& context, const std::stop_token& stop);
/// Off the hot path: trims closed runs' timers, sweeps dead workers, and applies the retention.
void runMaintenance(WorkerContext& context, const std::stop_token& stop);

/// Evicts stale workers, and rescues the jobs of dead ones.
void sweep(WorkerContext& context, Store& store, bool onlyProvenDeaths);

} // namespace qs::runtime
