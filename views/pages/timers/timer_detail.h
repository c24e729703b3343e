#pragma once

#include "model/domain/records/timer.h"

namespace qs {

/// All that is known of a workflow engine's timer, in lines of plain text.
QString describeEngineTimer(const Timer& timer, Instant now);

} // namespace qs
