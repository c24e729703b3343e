#pragma once

#include "model/runtime/workers/crew.h"

/// A worker's background threads. Each runs until told to stop.
namespace qs::runtime {

/// Runs reducers, one at a time, in the order in which they fall due.
void runReducerLane(Crew& crew, const std::stop_token& stop);
/// Wakes the dispatcher and the lane when someone else changes the store.
void listenForChanges(Crew& crew, const std::stop_token& stop);
/// Off the hot path: trims closed runs' timers, sweeps dead workers, and applies the retention.
void runJanitor(Crew& crew, const std::stop_token& stop);

/// Evicts stale workers, and rescues the jobs of dead ones.
void sweep(Crew& crew, Store& store, bool onlyProvenDeaths);

} // namespace qs::runtime
