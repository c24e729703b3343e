#pragma once

#include "model/domain/core/zone.h"
#include "model/domain/records/schedule.h"
#include "model/domain/schedules/cron.h"

namespace qs {

/// A slot is missed once it is this old, unless its system allows more.
inline constexpr Duration slotGrace = 2min;

/// When another system's schedule should fire, as far as its row tells.
struct StoredTiming {
    /// Cron with five to seven fields and perhaps a zone, "every 5 minutes", "PT5M", or "every day at 9am".
    QString text;
    /// Empty where the row names none.
    QString zone;
    std::optional<Instant> fired;
    /// Where the system stores it.
    std::optional<Instant> next;
    /// The time since which the rows would show a firing.
    std::optional<Instant> knownSince;
    /// The system's cron fires only on days that match both fields.
    bool needsDayAndWeekday = false;
    /// How late a slot may fire.
    Duration grace = slotGrace;
};

/// Sets the schedule's next time, period and overdue slots. `overdue` stays empty where they cannot be told.
void followTiming(Schedule& schedule, const StoredTiming& timing, Instant now);

struct SlotCron {
    Cron cron;
    /// Otherwise it is the offset at which the last firing fell on a slot, and summer time may have changed that.
    bool zoneKnown = true;
};

/// Empty unless its rule is a cron that fires at most once a minute, in a zone that can be told.
std::optional<SlotCron> cronOf(const Schedule& schedule);

} // namespace qs
