#pragma once

#include "model/domain/core/instant.h"

#include <QString>

namespace qs::runtime {

/// Where a job stands in the order of claiming.
struct Place {
    int priority = 0;
    Instant due;
    qint64 id = 0;

    auto operator<=>(const Place&) const = default;
};

/// The ready jobs of one queue that need the same of a worker, either those with a lock key or those without, from a
/// place on. Each line is one stretch of an index.
struct Line {
    Place from;
    QString queue;
    QString needs;
    bool hasLocks = false;
    /// Only the job at that place is meant: the first of its lock key.
    bool oneJob = false;
};

} // namespace qs::runtime
