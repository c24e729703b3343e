#pragma once

#include "model/domain/flow/flow.h"

namespace qs::flow {

/// How a queue or a task is doing now: over the shortest time that has enough jobs, and no longer than since its pace
/// last changed.
struct Rates {
    TimeRange range;
    Basis basis;
    Figures sum;

    Duration span() const { return range.length(); }
    double perMinute(qint64 count) const;
    /// Of the attempts that ended. Empty if none did.
    std::optional<double> failureShare() const;
    /// The mean number of jobs that ran. Empty where starts are not known.
    std::optional<double> busySlots() const;
};

/// Empty if the latest successes are not known.
std::optional<Rates> ratesNow(const Flow& flow, const Scope& scope);
/// The latest steps of the last day, as far as it takes for them to hold so many successes.
Figures latestSuccesses(const Flow& flow, const Scope& scope, qint64 enough);

/// How far a count lies from what was expected by a rate that was itself measured, in standard deviations.
double countDeviation(double count, double length, double otherCount, double otherLength);

} // namespace qs::flow
