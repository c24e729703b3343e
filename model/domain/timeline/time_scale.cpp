#include "model/domain/timeline/time_scale.h"

#include "model/domain/core/date_formats.h"

#include <QTimeZone>

#include <algorithm>
#include <array>

namespace qs {

namespace {

Duration scaled(Duration span, double factor)
{
    return Duration(qRound64(static_cast<double>(span.count()) * factor));
}

Duration roundStep(Duration least)
{
    constexpr auto steps =
        std::to_array<Duration>({1ms, 2ms,  5ms,  10ms, 20ms,  50ms,  100ms, 200ms, 500ms, 1s, 2s, 5s,  10s, 15s,
                                 30s, 1min, 2min, 5min, 10min, 15min, 30min, 1h,    2h,    3h, 6h, 12h, 24h});
    const auto* step = std::ranges::lower_bound(steps, least);
    return step != steps.end() ? *step : std::chrono::ceil<std::chrono::days>(least);
}

} // namespace

TimeRange TimeScale::zoomed(double factor, double anchor) const
{
    const Duration length = std::clamp(scaled(range.length(), factor), shortest, longest);
    const Instant from = at(anchor) - scaled(length, anchor / width);
    return {from, from + length};
}

TimeRange TimeScale::framing(const TimeRange& wanted)
{
    const Duration length = std::clamp(3 * wanted.length(), shortest, longest);
    const Instant from = wanted.from + wanted.length() / 2 - length / 2;
    return {from, from + length};
}

QList<TimeScale::Tick> TimeScale::ticks(const QTimeZone& zone, double spacing) const
{
    const Duration step = roundStep(pixels(spacing));
    const Duration offset = std::chrono::seconds(zone.offsetFromUtc(toDateTime(range.from)));
    const QString format =
        range.length() > 12h ? dayAndMinuteFormat() : QString(step < 1s ? "HH:mm:ss.zzz" : "HH:mm:ss");
    QList<Tick> ticks;
    for (Instant at = range.from - (range.from.time_since_epoch() + offset) % step; at <= range.to; at += step) {
        if (at >= range.from)
            ticks << Tick{at, toDateTime(at).toTimeZone(zone).toString(format)};
    }
    return ticks;
}

} // namespace qs
