#pragma once

#include "tests/support/simulator/engine.h"

namespace qs::sim {

/// What a fault did to one job, which the same job was spared without it.
struct Harm {
    /// -1 for a job that was never created.
    int job = -1;
    /// When the fault first touched it.
    Micros touched = never;
    /// When it, or its run, became twice as old as 99 in 100 of its task ever get, and older by minutes.
    Micros late = never;
    Micros failed = never;
    Micros missing = never;
};

/// A run with a fault that hurts.
struct FaultyRun {
    Plan plan;
    Injection injection;
    Truth truth;
    Micros until = 0;
    std::vector<Harm> harms;
    /// While it lasts, and after it has harmed enough jobs that nobody could call it chance.
    std::vector<Micros> moments;
};

/// Tries times and strengths until the fault hurts. It lasts as long as given, or else until it has hurt.
FaultyRun runWithFault(const Plan& plan, FaultSort sort, Micros lasts);

} // namespace qs::sim
