#pragma once

#include "model/domain/core/instant.h"

#include <QList>

namespace qs {

/// Maps a range of time to a width in pixels.
struct TimeScale {
    static constexpr Duration shortest = 5ms;
    static constexpr Duration longest = std::chrono::days(45);

    TimeRange range;
    double width = 1;

    double x(Instant instant) const { return static_cast<double>((instant - range.from).count()) / perPixel(); }
    Instant at(double position) const { return range.from + pixels(position); }
    Duration pixels(double count) const { return Duration(qRound64(count * perPixel())); }
    double perPixel() const { return static_cast<double>(range.length().count()) / width; }

    /// A factor below one shows less time. The instant at `anchor` stays where it is.
    TimeRange zoomed(double factor, double anchor) const;
    TimeRange panned(double count) const { return {range.from + pixels(count), range.to + pixels(count)}; }
    /// The range with a margin, within the limits of zooming.
    static TimeRange framing(const TimeRange& wanted);

    struct Tick {
        Instant at;
        QString label;
    };
    /// Round times in that zone, at least `spacing` pixels apart.
    QList<Tick> ticks(const QTimeZone& zone, double spacing) const;
};

} // namespace qs
