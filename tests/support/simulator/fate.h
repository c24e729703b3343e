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
/// Records that the attempt has ended with its worker, as the system does. Returns when the job falls due again.
Micros lose(const Plan& plan, Job& job, Attempt& attempt, const Worker& worker, bool supervised);
/// When a living process removes the row of a worker that falls silent now.
Micros pruneTime(const Plan& plan, Micros now);
/// A span that depends only on the seed, the time and the salt.
Micros someSpan(const Plan& plan, Micros now, Micros least, Micros most, int salt);

} // namespace qs::sim
