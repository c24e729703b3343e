#pragma once

#include "model/runtime/store/store.h"

#include <map>

namespace qs::runtime {

using Handlers = std::map<std::string, api::Worker::Function, std::less<>>;

/// When the next reducer that these handlers can run is due.
std::optional<Instant> nextReducerDue(Txn& txn, const Handlers& handlers);

/// Runs the reducer that is due first, if no other is running, and commits it together with its schedule's advance.
/// If it fails, nothing of it stays, and the failure is committed with the advance instead.
/// Returns false if there was none to run.
bool runNextReducer(Store& store, const Handlers& handlers, const QString& workerKey);

} // namespace qs::runtime
