#pragma once

#include "model/domain/flow/flow.h"

namespace qs::flow {

/// Far more jobs of one task arrive than before.
struct Surge {
    Key key;
    double perMinute = 0;
    double before = 0;
    /// How many more arrived than would have.
    double extra = 0;
};

/// The time that a backlog is compared with: as long as it has lasted, within bounds.
TimeRange timeBefore(const Flow& flow, const TimeRange& during);

/// Some of the time before must be known.
QList<Surge> findSurges(const Flow& flow, const TimeRange& during);
std::optional<Instant> beginningOf(const Surge& surge, const Flow& flow, const TimeRange& during);

} // namespace qs::flow
