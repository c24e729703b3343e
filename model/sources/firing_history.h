#pragma once

#include "model/domain/records/firings.h"
#include "model/sources/source.h"

namespace qs {

/// Can tell which jobs or runs its schedules made.
class FiringHistory {
public:
    virtual ~FiringHistory() = default;

    /// The newest `FiringQuery::mostRows`. Empty where only a job's task tells which schedule made it.
    virtual std::optional<FiringsBySchedule> firings(const QStringList& names, const TimeRange& range,
                                                     const ReadContext& context) = 0;
    /// Where a schedule makes a job ahead of its slot: that slot.
    virtual std::optional<Instant> slotAheadOf(const Job&) const { return {}; }
};

/// With a few from before the range, which show that the rows reach that far.
Firings readFirings(Source& source, const FiringQuery& query, const ReadContext& context);

} // namespace qs
