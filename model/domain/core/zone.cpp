#include "model/domain/core/zone.h"

#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace qs {

using namespace std::chrono;

Zone Zone::named(const QString& name)
{
    const QString wanted = name.trimmed();
    static const QRegularExpression offsetForm(R"(^(?:UTC)?([+-])(0\d|1[0-4])(?::([0-5]\d))?$)");
    if (const auto match = offsetForm.match(wanted.toUpper()); match.hasMatch()) {
        const Duration offset = hours(match.captured(2).toInt()) + minutes(match.captured(3).toInt());
        return fixed(match.captured(1) == "-" ? -offset : offset);
    }

    static const QList<QByteArray> listed = QTimeZone::availableTimeZoneIds();
    const auto found = std::ranges::find_if(
        listed, [id = wanted.toUtf8()](const QByteArray& each) { return each.compare(id, Qt::CaseInsensitive) == 0; });
    // Aliases such as US/Eastern load without being listed. So would any bare word, read as a POSIX rule.
    static const QRegularExpression aliasForm(R"(^(GMT|[A-Za-z]+(/[\w+-]+)+)$)");
    Zone zone;
    zone.m_zone = QTimeZone(found != listed.end() ? *found : wanted.toUtf8());
    if (!zone.m_zone.isValid() || (found == listed.end() && !aliasForm.match(wanted).hasMatch()))
        throw Error(ErrorKind::BadInput,
                    Tr::tr("\"%1\" is not a time zone; use an IANA name such as Europe/Berlin or UTC").arg(name));
    return zone;
}

Zone Zone::fixed(Duration offset)
{
    Zone zone;
    if (offset != 0s)
        zone.m_zone = QTimeZone(static_cast<int>(duration_cast<seconds>(offset).count()));
    return zone;
}

QString Zone::name() const
{
    return QString::fromUtf8(m_zone.id());
}

Duration Zone::offsetAt(Instant instant) const
{
    // Asking Qt takes microseconds, and a pass over many rows asks about much the same times again and again.
    struct SteadyDay {
        QTimeZone zone;
        sys_days day;
        std::optional<Duration> offset;
    };
    thread_local std::array<SteadyDay, 64> known;
    const auto ask = [this](Instant at) -> Duration { return seconds(m_zone.offsetFromUtc(toDateTime(at))); };
    const sys_days day = floor<days>(instant);
    SteadyDay& entry = known.at(static_cast<size_t>(day.time_since_epoch().count()) % known.size());
    if (entry.day != day || entry.zone != m_zone)
        entry = {m_zone, day, ask(day) == ask(day + 24h) ? std::optional(ask(day)) : std::nullopt};
    return entry.offset ? *entry.offset : ask(instant);
}

WallTime Zone::toWall(Instant instant) const
{
    return WallTime(instant.time_since_epoch() + offsetAt(instant));
}

Instant Zone::toInstant(WallTime wall, Instant now) const
{
    const Instant asUtc(wall.time_since_epoch());
    const Instant byEarlierOffset = asUtc - offsetAt(asUtc - 24h);
    const Instant byLaterOffset = asUtc - offsetAt(asUtc + 24h);
    if (byEarlierOffset == byLaterOffset || toWall(byLaterOffset) != wall)
        return byEarlierOffset;
    const bool repeated = toWall(byEarlierOffset) == wall;
    return repeated && byLaterOffset > now + 1min ? byEarlierOffset : byLaterOffset;
}

Duration nearestZoneOffset(Duration difference)
{
    Duration nearest = std::clamp<hours>(round<hours>(difference), -12h, 14h);
    for (const int uneven : {-570, -210, -150, 210, 270, 330, 345, 390, 525, 570, 630, 765, 825}) {
        if (abs(difference - minutes(uneven)) < abs(difference - nearest))
            nearest = minutes(uneven);
    }
    return nearest;
}

} // namespace qs
