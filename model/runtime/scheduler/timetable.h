#pragma once

#include "model/domain/schedules/cron.h"
#include "model/runtime/definitions.h"

namespace qs::runtime {

/// What becomes of the ticks that have fallen due.
struct Decision {
    /// The tick to run, if any.
    std::optional<Instant> run;
    qint64 missed = 0;
    std::optional<Instant> next;
};

/// When a schedule ticks. Pure: the time is always a parameter.
class Timetable {
public:
    /// Under the policy "skip", a tick that is later than this is missed.
    static constexpr Duration grace = 1min;

    /// Throws if the timing is not valid.
    explicit Timetable(const api::Timing& timing);

    /// For a schedule that is saved now.
    std::optional<Instant> first(Instant now) const;
    /// The first tick after `now`. An interval keeps to the grid of `tick`.
    std::optional<Instant> after(Instant now, Instant tick) const;
    QList<Instant> upcoming(std::optional<Instant> first, int count) const;
    /// `due` is the earliest tick not yet dealt with, and is not after `now`.
    Decision decide(Instant due, Instant now, api::Missed policy) const;

private:
    std::variant<api::Once, api::Every, Cron> m_rule;
};

} // namespace qs::runtime
