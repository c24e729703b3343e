#pragma once

#include "model/domain/diagnosis/assessment/assessment.h"

namespace qs {

/// Adds what the rows tell of a symptom without being a cause of their own: what is first in line, what fills the
/// slots, what the system's own error means, and that the scheduler is alive.
void askFurther(Finding& finding, const Assessment& assessment);

} // namespace qs
