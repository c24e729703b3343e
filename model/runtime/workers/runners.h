#pragma once

#include "model/runtime/workers/execution.h"

/// Each blocks until the work ends, or the execution should stop.
namespace qs::runtime {

/// The program and all that it starts are ended when this returns, and when this process dies.
Outcome runProgram(const api::Program& program, Execution& execution);
Outcome runRequest(const api::HttpRequest& request, Execution& execution);

} // namespace qs::runtime
