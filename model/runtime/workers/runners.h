#pragma once

#include "model/runtime/definitions.h"
#include "model/runtime/store/claims/claims.h"

/// Each blocks until the work ends, or `shouldStop` says yes.
namespace qs::runtime {

using StopCheck = std::function<bool()>;

/// The program and all that it starts are ended when this returns, and when this process dies.
Outcome runProgram(const api::Program& program, const Claim& claim, const StopCheck& shouldStop,
                   std::string_view input = {});
Outcome runRequest(const api::HttpRequest& request, const Claim& claim, const StopCheck& shouldStop);

} // namespace qs::runtime
