#pragma once

#include "model/domain/core/settings.h"
#include "model/domain/core/zone.h"

namespace qs {

/// What a source needs in order to make sense of its rows.
struct ReadContext {
    Instant now;
    Settings settings;
    Zone zone;
    /// The zone was neither set nor measured.
    bool zoneAssumed = false;
    /// How far each summary takes a pass over all timers.
    enum class Scan { InSlices, ToTheEnd, Stopped } scan = Scan::InSlices;
    /// Rows that are otherwise read seldom are to be read now.
    bool freshRows = false;
    /// `now` was given, as for a restored backup, so the server's present locks and sessions say nothing.
    bool ofThePast = false;
};

struct ServerState {
    /// Empty for a file, which has no clock.
    std::optional<Instant> clock;
    bool replica = false;
    /// Settings that the system keeps in its database. The operator's settings take precedence.
    Settings settings;
};

} // namespace qs
