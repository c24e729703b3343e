#pragma once

#include "model/runtime/services.h"
#include <map>

namespace qs::runtime {

/// When the next reducer that these handlers can run is due.
std::optional<Instant> nextReducerDue(Txn& txn, const Handlers& handlers);

/// Runs the reducer that is due first, if no other is running, and commits it together with its schedule's advance.
/// If it fails, nothing of it stays, and the failure is committed with the advance instead.
/// Returns false if there was none to run.
bool runNextReducer(Store& store, const Handlers& handlers, const QString& workerKey);

} // namespace qs::runtime
