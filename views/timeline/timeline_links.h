#pragma once

#include "model/domain/records/span.h"

namespace qs {

class SourcePage;

/// Leads from something on the timeline to its job, worker, timer, schedule or incident.
void openSpan(SourcePage& page, const Span& span);

} // namespace qs
