#pragma once

#include "model/domain/diagnosis/assessment/assessment.h"

namespace qs {

// For a scheduler that is watched through its counters, the rules of kinds that the runtime has too.

std::optional<Finding> starvedFunctions(const Assessment& assessment);
std::optional<Finding> slowFunctions(const Assessment& assessment);
std::optional<Finding> functionsFiringTooOften(const Assessment& assessment);

} // namespace qs
