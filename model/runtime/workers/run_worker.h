#pragma once

#include "model/runtime/workers/worker_context.h"

namespace qs::runtime {

/// Sets the store up, registers, and works on this thread and others until the worker has drained.
/// Throws if it cannot start.
void runWorker(WorkerContext& context, bool untilEmpty = false);

} // namespace qs::runtime
