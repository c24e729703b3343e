#pragma once

#include "model/domain/records/summary.h"
#include "model/sources/sql/job_table.h"

namespace qs {

/// Counting stops here, so that a summary costs about the same however large the table is.
inline constexpr qint64 mostCounted = 100'000;

/// The job totals, and the scheduled jobs as pending timers. The caller adds what is particular to its system.
/// Each state is in only one of the tables.
Summary readSummary(const QList<JobTable>& tables, Instant now);

/// Adds how long finished jobs have been kept.
Retention readRetention(const JobTable& table, Retention retention, Instant now);

} // namespace qs
