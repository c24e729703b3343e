#pragma once

#include "model/domain/fields/field_table.h"
#include "model/domain/incidents/incident.h"

namespace qs {

/// Its listed fields lack the source.
const FieldTable<Incident>& incidentFields();
const FieldTable<SourceEvent>& eventFields();

/// The two stored fields of an incident that can be large.
inline constexpr auto incidentChartField = "chart";
inline constexpr auto incidentJobsField = "job_ids";

} // namespace qs
