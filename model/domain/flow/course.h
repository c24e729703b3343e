#pragma once

#include "model/domain/flow/bands.h"

namespace qs::flow {

/// All that the charts of a queue or a task show of a range of time.
struct Course {
    struct Point {
        /// Its range ends no later than what is known.
        TrendStep step;
        UsualBands usual;
        /// To keep up with the arrivals of that step.
        std::optional<double> slotsNeeded;
    };

    TimeRange range;
    /// Oldest first.
    QList<Point> points;
    /// Whether these are known for most of its time and its jobs.
    bool successes = true;
    bool starts = true;
};

/// Whether steps grow longer where jobs are few.
enum class Detail { ByJobs, Finest };

/// For the usual bands, `flow` must reach back `comparedPast` before the range.
Course courseOf(const Flow& flow, const Scope& scope, const TimeRange& range, Detail detail = Detail::ByJobs);

} // namespace qs::flow
