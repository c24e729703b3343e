#pragma once

#include "tests/support/simulator/engine.h"

namespace qs::sim {

/// How an attempt will go, if its worker lives.
struct Fate {
    Micros run = 0;
    Trouble trouble = Trouble::None;
    /// The job is not tried again, however many attempts it has left.
    bool fatal = false;
};

Fate fateOf(const Plan& plan, const Injection& fault, const Job& job, const Attempt& attempt, int host);
/// When the job of an attempt that has failed or was put off falls due again.
Micros retryTime(const Plan& plan, const Job& job, const Attempt& attempt);

} // namespace qs::sim
