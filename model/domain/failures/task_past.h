#pragma once

#include "model/domain/records/past_runs.h"

namespace qs {

/// Sums up a sample of jobs, task by task.
PastRuns summarisePast(const QList<SampledJob>& sample, Instant now);

} // namespace qs
