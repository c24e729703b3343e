#include "model/domain/core/instant.h"

#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"

#include <QHash>
#include <QLocale>
#include <QRegularExpression>
#include <QTimeZone>

namespace qs {

using namespace std::chrono;

namespace {

QString twoDigits(qint64 number)
{
    return QString::number(number).rightJustified(2, '0');
}

} // namespace

Duration parseDuration(const QString& text)
{
    static const QRegularExpression form(R"(^(\d{1,10}(?:\.\d{1,6})?) ?(ms|s|m|h|d)$)");
    static const QHash<QString, Duration> units{{"ms", 1ms}, {"s", 1s}, {"m", 1min}, {"h", 1h}, {"d", 24h}};
    constexpr Duration longest = years(100);

    const auto match = form.match(text.trimmed().toLower());
    if (!match.hasMatch())
        throw Error(ErrorKind::BadInput,
                    Tr::tr("\"%1\" is not a duration; write it like 200ms, 90s, 10m, 24h or 30d").arg(text));
    const auto length = match.captured(1).toDouble() * units.value(match.captured(2));
    if (length > longest)
        throw Error(ErrorKind::BadInput, Tr::tr("\"%1\" is too long; the limit is 100 years").arg(text));
    return round<Duration>(length);
}

std::optional<WallTime> parseWallTime(const QString& text)
{
    // No regular expression: a scan reads millions of these.
    constexpr QStringView form = u"0000-00-00 00:00:00.000000000";
    constexpr qsizetype wholeLength = 19;
    if (text.size() < wholeLength || text.size() == wholeLength + 1 || text.size() > form.size())
        return {};
    for (qsizetype place = 0; place < text.size(); ++place) {
        const QChar given = text[place];
        if (form[place] == '0' ? given < '0' || given > '9'
                               : given != form[place] && (form[place] != ' ' || given != 'T'))
            return {};
    }
    const auto number = [&](qsizetype first, qsizetype length) {
        int value = 0;
        for (qsizetype place = first; place < first + length; ++place)
            value = (10 * value) + (place < text.size() ? text[place].unicode() - '0' : 0);
        return value;
    };
    const year_month_day date = year(number(0, 4)) / number(5, 2) / number(8, 2);
    if (!date.ok() || !QTime::isValid(number(11, 2), number(14, 2), number(17, 2)))
        return {};
    return local_days(date) + hours(number(11, 2)) + minutes(number(14, 2)) + seconds(number(17, 2)) +
           Duration(number(20, 6));
}

Instant parseInstant(const QString& text)
{
    static const QRegularExpression form(R"(^(.+?)(?:Z|([+-])([01]\d|2[0-3]):([0-5]\d))$)");
    const auto match = form.match(text.trimmed().toUpper());
    const auto wall = parseWallTime(match.captured(1));
    if (!wall)
        throw Error(ErrorKind::BadInput,
                    Tr::tr("\"%1\" is not an instant; write it like 2026-03-12T03:15:00Z or 2026-03-12T04:15:00+01:00")
                        .arg(text));
    const Duration offset = hours(match.captured(3).toInt()) + minutes(match.captured(4).toInt());
    return Instant(wall->time_since_epoch()) - (match.captured(2) == "-" ? -offset : offset);
}

QString formatWallTime(WallTime time)
{
    // Not through QDateTime: a listing writes millions of these.
    const year_month_day date(floor<days>(time));
    const hh_mm_ss clock(time - floor<days>(time));
    QString text = QStringLiteral("0000-00-00 00:00:00.000000");
    const auto put = [&](qsizetype last, qint64 number) {
        for (; number > 0 && last >= 0; number /= 10)
            text[last--] = QChar('0' + static_cast<int>(number % 10));
    };
    put(3, static_cast<int>(date.year()));
    put(6, static_cast<unsigned>(date.month()));
    put(9, static_cast<unsigned>(date.day()));
    put(12, clock.hours().count());
    put(15, clock.minutes().count());
    put(18, clock.seconds().count());
    put(25, clock.subseconds().count());
    text.truncate(clock.subseconds() == 0s ? 19 : text.size());
    return text;
}

QString formatInstant(Instant instant)
{
    return formatWallTime(WallTime(instant.time_since_epoch())).replace(' ', 'T') + 'Z';
}

QString formatSpan(Duration span)
{
    if (span <= -1s)
        return QChar(0x2212) + formatSpan(-span);
    const qint64 total = duration_cast<seconds>(span).count();
    const auto pair = [](qint64 large, qint64 small, const QString& alone, const QString& both) {
        return small == 0 ? alone.arg(large) : both.arg(QString::number(large), twoDigits(small));
    };
    if (span < 1min)
        return Tr::tr("%1 s").arg(total);
    if (span < 1h)
        return pair(total / 60, total % 60, Tr::tr("%1 min"), Tr::tr("%1 min %2 s"));
    if (span < 48h)
        return pair(total / 3600, total / 60 % 60, Tr::tr("%1 h"), Tr::tr("%1 h %2 min"));
    return pair(total / 86400, total / 3600 % 24, Tr::tr("%1 d"), Tr::tr("%1 d %2 h"));
}

QString formatBriefSpan(Duration span)
{
    // Nothing takes no time at all, so the two times were stored too coarsely to tell.
    if (span == 0s)
        return Tr::tr("under 1 s");
    if (abs(span) >= 1min)
        return formatSpan(span);
    if (abs(span) >= 1s)
        return Tr::tr("%1 s").arg(QLocale().toString(toSeconds(span), 'f', 1));
    return Tr::tr("%1 ms").arg(QLocale().toString(toSeconds(span) * 1000, 'f', abs(span) < 10ms ? 1 : 0));
}

QString formatDuration(Duration span)
{
    const QList<std::pair<Duration, const char*>> units{{24h, "d"}, {1h, "h"}, {1min, "m"}, {1s, "s"}, {1ms, "ms"}};
    for (const auto& [unit, suffix] : units) {
        if (span % unit == 0s && span / unit < 10'000'000'000)
            return QString::number(span / unit) + (span == 0s ? "s" : suffix);
    }
    return QString::number(toSeconds(span), 'f', 6) + 's';
}

QString formatOffset(Duration offset)
{
    const qint64 total = duration_cast<minutes>(abs(offset)).count();
    return (offset < 0s ? "-" : "+") + twoDigits(total / 60) + ':' + twoDigits(total % 60);
}

QDateTime toDateTime(Instant instant)
{
    return QDateTime::fromMSecsSinceEpoch(floor<milliseconds>(instant).time_since_epoch().count(), QTimeZone::utc());
}

Instant toInstant(const QDateTime& time)
{
    return Instant(milliseconds(time.toMSecsSinceEpoch()));
}

} // namespace qs
