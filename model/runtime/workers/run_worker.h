#pragma once

#include "model/runtime/workers/crew.h"

namespace qs::runtime {

/// Sets the store up, registers, and works on this thread and others until the crew has drained.
/// Throws if it cannot start.
void runWorker(Crew& crew, bool untilEmpty = false);

} // namespace qs::runtime
