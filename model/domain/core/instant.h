#pragma once

#include <QDateTime>
#include <QString>

#include <chrono>
#include <optional>

namespace qs {

using namespace std::chrono_literals;

using Duration = std::chrono::microseconds;
using Instant = std::chrono::sys_time<Duration>;
/// A clock reading with no zone, as some systems store it.
using WallTime = std::chrono::local_time<Duration>;

struct TimeRange {
    Instant from;
    Instant to;

    Duration length() const { return to - from; }
    bool operator==(const TimeRange&) const = default;
};

/// Reads "200ms", "90s", "10m", "24h" or "30d".
Duration parseDuration(const QString& text);
/// Reads RFC 3339; the offset is required.
Instant parseInstant(const QString& text);
/// Reads "YYYY-MM-DD HH:MM:SS[.ffffff]"; empty for anything else, such as MySQL's zero date.
std::optional<WallTime> parseWallTime(const QString& text);

/// RFC 3339 in UTC.
QString formatInstant(Instant instant);
QString formatWallTime(WallTime time);
/// For people: "2 s", "14 min 02 s", "3 h 05 min".
QString formatSpan(Duration span);
/// As `formatSpan`, but finer under a minute: "0.4 ms", "120 ms", "3.2 s".
QString formatBriefSpan(Duration span);
/// Exact, and as `parseDuration` reads it.
QString formatDuration(Duration span);
/// "+02:00".
QString formatOffset(Duration offset);

QDateTime toDateTime(Instant instant);
Instant toInstant(const QDateTime& time);

/// Of those that are known.
inline std::optional<Instant> earlier(std::optional<Instant> one, std::optional<Instant> other)
{
    return one && other ? std::min(one, other) : std::max(one, other);
}

inline double toSeconds(Duration span)
{
    return std::chrono::duration<double>(span).count();
}

inline qint64 toMilliseconds(Duration span)
{
    return std::chrono::duration_cast<std::chrono::milliseconds>(span).count();
}

} // namespace qs
