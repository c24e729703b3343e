#include "model/sources/profile/time_formats.h"
#include "model/db/dialect.h"
#include "model/domain/core/error.h"
#include "model/domain/timeline/span.h"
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
    : m_times(times == Times::WithZone && engine == db::Engine::Mysql ? Times::Utc : times), m_engine(engine),
      m_zone(times == Times::Local ? zone : Zone()), m_now(now)
{
}

QString TimeFormat::literal(Instant instant) const
{
    const bool postgres = m_engine == db::Engine::Postgres;
    const QString wall = formatWallTime(m_zone.toWall(instant));
    switch (m_times) {
    case Times::EpochSeconds: return QString::number(instant.time_since_epoch() / 1s);
    case Times::EpochMilliseconds: return QString::number(instant.time_since_epoch() / 1ms);
    case Times::WithZone:
        return postgres ? "TIMESTAMPTZ '" + wall + "+00'"
                        : '\'' + toDateTime(instant).toString(Qt::ISODateWithMs) + '\'';
    default: break;
    }
    return (postgres ? "TIMESTAMP '" : "'") + wall + '\'';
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

QString TimeFormat::minuteOf(const QString& time) const
{
    if (!isEpoch())
        return db::Dialect(m_engine).prefix(time, 16);
    const QString whole = m_engine == db::Engine::Mysql ? "FLOOR(" + time + ')' : "CAST(" + time + " AS bigint)";
    return whole + " - " + whole + (m_times == Times::EpochSeconds ? " % 60" : " % 60000");
}

QString TimeFormat::toSeconds(const QString& time) const
{
    if (isEpoch())
        return m_times == Times::EpochSeconds ? time : '(' + time + " / 1000.0)";
    QString seconds = "ROUND((julianday(" + time + ") - 2440587.5) * 86400, 3)";
    if (m_engine == db::Engine::Postgres)
        seconds = "extract(epoch FROM " + time + ')';
    else if (m_engine == db::Engine::Mysql)
        seconds = "TIMESTAMPDIFF(MICROSECOND, '1970-01-01', " + time + ") / 1000000.0";
    return '(' + seconds + " - (" + offset() + "))";
}

QString TimeFormat::converted(const QString& time, const TimeFormat& from) const
{
    if (from.m_times == m_times)
        return time;
    const QString seconds = '(' + from.toSeconds(time) + " + (" + offset() + "))";
    if (isEpoch())
        return m_times == Times::EpochSeconds ? seconds : "ROUND(" + seconds + " * 1000)";
    const bool zoned = m_times == Times::WithZone;
    if (m_engine == db::Engine::Postgres)
        return "(to_timestamp(" + seconds + (zoned ? "))" : ") AT TIME ZONE 'UTC')");
    if (m_engine == db::Engine::Mysql)
        return "TIMESTAMPADD(MICROSECOND, ROUND(" + seconds + " * 1000000), CAST('1970-01-01' AS DATETIME(6)))";
    return QString("strftime('") + (zoned ? "%Y-%m-%dT%H:%M:%fZ" : "%Y-%m-%d %H:%M:%f") + "', " + seconds +
           ", 'unixepoch')";
}

} // namespace qs::profile
