#pragma once

#include "model/domain/records/past_runs.h"

namespace qs {

/// A job that has run.
struct MadeJob {
    Instant at;
    QString id;
    QString reference;
    bool failed = false;
};

/// The series among one task's newest jobs, which come first: one for each reference that recurs, or else one for all.
QList<Series> findSeries(const QList<MadeJob>& jobs);

/// Whether its next job is later than jitter explains.
bool hasStopped(const Series& series, Instant now);

/// Whether the series had a gap as long before, starting at the same time of day or week.
bool restedLikeThis(const Series& series, const QList<MadeJob>& jobs, Instant now);

} // namespace qs
