#pragma once

#include "model/domain/core/settings.h"

namespace qs {

/// The share of the time for which watching may keep a database busy, and the pauses needed to stay within it.
class QueryBudget {
public:
    explicit QueryBudget(const Settings& settings) : m_share(settings.number(setting::queryBudget).value_or(5) / 100.0)
    {
    }

    double share() const { return m_share; }

    Duration restAfterFleet(Duration cost) const { return restAfter(cost, fleetPart); }
    /// The summary may use what is left of the budget after reading the fleet once a second.
    Duration restAfterSummary(Duration cost, Duration fleetCost) const
    {
        return restAfter(cost,
                         1 - healthPart - listingPart - pastPart - std::min(fleetPart, toSeconds(fleetCost) / m_share));
    }
    Duration restAfterHealth(Duration cost) const { return restAfter(cost, healthPart); }
    Duration restAfterPastRuns(Duration cost) const { return restAfter(cost, pastPart); }
    Duration restAfterListing(Duration cost) const { return restAfter(cost, listingPart); }

private:
    static constexpr double fleetPart = 0.5;
    static constexpr double healthPart = 0.05;
    static constexpr double listingPart = 0.15;
    static constexpr double pastPart = 0.15;

    Duration restAfter(Duration cost, double part) const
    {
        return m_share >= 1 ? 0s : std::chrono::round<Duration>(cost * ((1 / (m_share * part)) - 1));
    }

    double m_share;
};

} // namespace qs
