#pragma once

#include "tests/support/simulator/plan.h"

namespace qs::sim {

/// What a fault does to workers and attempts.
struct Injection {
    FaultSort sort = FaultSort::None;
    Micros start = never;
    Micros end = never;
    /// The task that it strikes, whose pool is the one that it strikes.
    int task = 0;
    int host = 0;
    int tenant = 0;
    /// How many of the pool's processes carry on.
    int survivors = 0;
    /// The share of the task's jobs that it strikes.
    double share = 1;
    /// How many times longer they run, or how many a second are added.
    double amount = 0;
};

/// Lets the plan's workers run these jobs.
Truth simulate(const Plan& plan, std::vector<Job> jobs, const Injection& fault, Micros until);

} // namespace qs::sim
