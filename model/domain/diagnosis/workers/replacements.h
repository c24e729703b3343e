#pragma once

#include "model/domain/diagnosis/assessment/assessment.h"
#include "model/domain/diagnosis/catalogue/kind_info.h"

namespace qs {

inline constexpr Threshold longestOverlap{5min, "Its successor started at most %1 before it fell silent.",
                                          "A rolling deploy starts the new worker first."};
inline constexpr Threshold settledFleet{
    24h, "One that has been silent for %1 needs no successor if others serve its queues.",
    "By then the fleet is as large as it is meant to be."};

/// The keys of the stale workers that nobody misses: another has taken the place of each, or it took no jobs.
QSet<QString> replacedWorkers(const Assessment& assessment);

} // namespace qs
