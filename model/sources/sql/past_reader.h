#pragma once

#include "model/domain/records/past_runs.h"
#include "model/sources/sql/job_table.h"

namespace qs {

/// Samples each task's jobs among the latest that have run: its newest, and as many spread over the rest.
/// `tasks` is about how many there are.
PastRuns readPastRuns(const QList<JobTable>& tables, qsizetype tasks, Instant now);

} // namespace qs
