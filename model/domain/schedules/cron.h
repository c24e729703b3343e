#pragma once

#include "model/domain/core/zone.h"

#include <bitset>
#include <vector>

namespace qs {

/// A five-field cron expression in a time zone.
class Cron {
public:
    /// Which days count where an expression restricts both the day and the weekday.
    enum class Days { MatchEither, MatchBoth };

    /// Throws on a mistake, or if no date could ever match.
    Cron(const QString& expression, Zone zone, Days rule = Days::MatchEither);

    /// The first tick after this instant.
    std::optional<Instant> next(Instant after) const;
    /// Every tick from `first` to `last`, both included, in order.
    void forEachTick(Instant first, Instant last, const std::function<void(Instant)>& visit) const;

private:
    using Field = std::bitset<64>;
    using Day = std::chrono::local_days;

    Day dayOf(Instant instant) const;
    bool matches(Day day) const;
    /// In order.
    std::vector<Instant> ticksOn(Day day) const;

    Zone m_zone;
    Field m_minutes;
    Field m_hours;
    Field m_days;
    Field m_months;
    Field m_weekdays;
    /// Both day fields are restricted, so a day that matches either counts.
    bool m_eitherDay = false;
    /// The hour is * or */n: the schedule follows the real clock through a change of offset.
    bool m_anyHour = false;
};

} // namespace qs
