#pragma once

#include "model/domain/flow/rates.h"
#include "model/domain/records/queue.h"

namespace qs::flow {

/// `queue` has its counts and limits. `storedSlots` are those of the living workers that may serve it, and `shared`
/// says that they may be at work on other queues.
Capacity capacityOf(const Flow& flow, const JudgedQueue& queue, const std::optional<Rates>& rates,
                    std::optional<qint64> storedSlots, bool shared);

/// How many slots keep up with so many jobs a minute.
qint64 slotsToKeepUp(double jobsPerMinute, Duration timePerJob);
/// Empty where the rows cannot tell, or more slots would not help.
std::optional<qint64> slotsToClear(const JudgedQueue& queue, Duration within);
/// Also empty if so many would never clear it.
std::optional<Duration> timeToClear(const JudgedQueue& queue, qint64 slotCount);
/// A sentence or two: what would keep up and clear the backlog within that time, or why that cannot be said.
Phrase capacityAdvice(const JudgedQueue& queue, Duration clearWithin = 30min);

} // namespace qs::flow
