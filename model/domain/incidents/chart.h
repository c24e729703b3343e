#pragma once

#include "model/domain/incidents/incident.h"

namespace qs::incidents {

/// Adds what the flow knows to its chart. Points that it has stay, since the rows forget.
void extendChart(Incident& incident, const flow::Flow& flow);

} // namespace qs::incidents
