#pragma once

#include "model/domain/diagnosis/assessment/assessment.h"

namespace qs {

/// Gives each root cause what happened as it began: workers that came or went, and tasks that first appeared.
void addChanges(Assessment& assessment);

} // namespace qs
