#pragma once

#include "model/domain/records/past_runs.h"

namespace qs {

/// The series among one task's newest jobs: one for each reference that recurs, or else one for all.
QList<Series> findSeries(const QList<SampledJob>& jobs);

/// Whether its next job is later than jitter explains.
bool hasStopped(const Series& series, Instant now);

/// Whether the series had a gap as long before, starting at the same time of day or week.
bool restedLikeThis(const Series& series, QList<Instant> times, Instant now);

} // namespace qs
