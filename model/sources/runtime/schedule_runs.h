#pragma once

#include "model/domain/records/firings.h"
#include "model/sources/runtime/queries.h"

namespace qs::runtime {

FiringsBySchedule readScheduleRuns(Txn& txn, const QStringList& names, const TimeRange& range);

} // namespace qs::runtime
