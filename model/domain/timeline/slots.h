#pragma once

#include "model/domain/flow/coverage.h"
#include "model/domain/records/firings.h"

namespace qs {

/// One time at which a schedule should fire, and what came of it.
struct Slot {
    /// The worst first.
    enum class State { Missed, Failed, Doubled, Late, OnTime, Coming, Unknown };

    Instant at;
    State state = State::Unknown;
    /// The first that was made for it, and how many were.
    std::optional<ScheduleFiring> firing;
    qsizetype made = 0;
    /// Until its job began, or was made if the rows keep no start, or until now.
    Duration delay{};
    /// It was missed while the run before it went on.
    bool overlapped = false;

    bool isTrouble() const { return state < State::OnTime; }
};

template <>
QList<StateName<Slot::State>> stateNames();

struct ScheduleSlots {
    /// Oldest first.
    QList<Slot> list;
    /// The times in which a slot without a job was missed.
    flow::Coverage known;
    /// Its timing is not stored, so the slots follow from the rhythm of its jobs.
    bool byRhythm = false;
};

/// All that is known of one schedule's firings.
struct FiringEvidence {
    /// From the rows, which were read up to `readUntil`.
    QList<ScheduleFiring> stored;
    Instant readUntil;
    /// From watching the schedule's own row: each ends at a firing, and holds no other.
    QList<TimeRange> watched;
    /// How many schedules make jobs that the rows cannot tell apart.
    qsizetype alike = 1;
    /// From watching too: each begins when it was last seen paused, and ends at the next look.
    QList<TimeRange> pauseEnds;
};

/// Those that fire more often are told by their runs alone.
bool hasSlots(const Schedule& schedule);

/// The slots in the range, and the nearest on either side of it.
ScheduleSlots slotsOf(const Schedule& schedule, const FiringEvidence& evidence, const TimeRange& range, Instant now);

/// Such as "3 min late" or "missed".
QString briefTextOf(const Slot& slot);
/// A sentence or two.
QString textOf(const Slot& slot, bool byRhythm);

} // namespace qs
