#pragma once

#include "model/domain/records/timer.h"

namespace qs {

/// "ActivityTimeout (heartbeat)".
inline QString kindOf(const Timer& timer)
{
    return timer.timeout.isEmpty() ? timer.name : timer.name + " (" + timer.timeout + ')';
}

} // namespace qs
