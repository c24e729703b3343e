#pragma once

#include "model/domain/records/summary.h"

namespace qs {

/// With the sums by task and by queue that follow from them. The counts by state must be there already.
void setLoads(JobTotals& totals, const QList<TaskLoad>& loads);

} // namespace qs
