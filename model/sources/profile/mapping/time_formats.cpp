#include "model/sources/profile/mapping/time_formats.h"
#include "model/domain/core/error.h"
#include "model/domain/records/span.h"
#include <cmath>

namespace qs::profile {

std::optional<Duration> spanOf(const Value& number, Duration unit)
{
    bool valid = false;
    const double count = number.bytes.toDouble(&valid) * static_cast<double>(unit.count());
    const bool sane = valid && std::abs(count) < static_cast<double>(Span::open.time_since_epoch().count());
    return sane ? std::optional(Duration(std::llround(count))) : std::nullopt;
}

TimeFormat::TimeFormat(Times times, db::Engine engine, const Zone& zone, Instant now)
    : m_dialect(engine), m_times(times == Times::WithZone && !m_dialect.showsOffsets() ? Times::Utc : times),
      m_zone(times == Times::Local ? zone : Zone()), m_now(now)
{
}

QString TimeFormat::literal(Instant instant) const
{
    switch (m_times) {
    case Times::EpochSeconds: return QString::number(instant.time_since_epoch() / 1s);
    case Times::EpochMilliseconds: return QString::number(instant.time_since_epoch() / 1ms);
    case Times::WithZone: return m_dialect.zonedTimeLiteral(instant);
    default: return m_dialect.timeLiteral(formatWallTime(m_zone.toWall(instant)));
    }
}

Timestamp TimeFormat::stamp(const Value& stored) const
{
    Timestamp stamp{.stored = stored.toString()};
    if (stored.isNull())
        return stamp;
    if (isEpoch()) {
        if (const auto span = spanOf(stored, m_times == Times::EpochSeconds ? Duration(1s) : 1ms))
            stamp.at = Instant(*span);
    } else if (const auto wall = parseWallTime(stamp.stored)) {
        if (m_times != Times::WithZone)
            stamp.at = m_zone.toInstant(*wall, m_now);
    } else if (const auto utc = stamp.stored.endsWith("+00") ? parseWallTime(stamp.stored.chopped(3)) : std::nullopt;
               utc && m_times == Times::WithZone) {
        stamp.at = Instant(utc->time_since_epoch());
    } else if (m_times == Times::WithZone) {
        // PostgreSQL leaves out an offset's minutes when they are zero.
        const bool brief =
            stamp.stored.size() > 19 && QStringView(u"+-").contains(stamp.stored.at(stamp.stored.size() - 3));
        stamp.at = attempt([&] {
                       return std::optional(parseInstant(brief ? stamp.stored + ":00" : stamp.stored));
                   }).value_or(std::nullopt);
    }
    return stamp;
}

QString TimeFormat::toSeconds(const QString& time) const
{
    if (isEpoch())
        return m_times == Times::EpochSeconds ? time : '(' + time + " / 1000.0)";
    return '(' + m_dialect.secondsOf(time) + " - (" + offset() + "))";
}

QString TimeFormat::converted(const QString& time, const TimeFormat& from) const
{
    if (from.m_times == m_times)
        return time;
    const QString seconds = '(' + from.toSeconds(time) + " + (" + offset() + "))";
    if (isEpoch())
        return m_times == Times::EpochSeconds ? seconds : "ROUND(" + seconds + " * 1000)";
    return m_dialect.timeFromSeconds(seconds, m_times == Times::WithZone);
}

} // namespace qs::profile
