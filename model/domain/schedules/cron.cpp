#include "model/domain/schedules/cron.h"

#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"
#include <bit>

#include <QMap>
#include <QRegularExpression>

namespace qs {
namespace {

using namespace std::chrono;

/// 29 February falls on a given weekday at least this often.
constexpr days longestWait(41 * 366);

struct FieldRule {
    QString title;
    int lowest;
    int highest;
    QStringList names;
};

int valueOf(const QString& word, const FieldRule& rule)
{
    for (qsizetype index = 0; index < rule.names.size(); ++index) {
        if (word == rule.names[index] || word == rule.names[index].left(3))
            return rule.lowest + static_cast<int>(index);
    }
    bool numeric = false;
    const int value = word.toInt(&numeric);
    if (!numeric || value < rule.lowest || value > rule.highest)
        throw Error(ErrorKind::BadInput,
                    Tr::tr("The cron field for the %1 takes %2 to %3, not \"%4\"")
                        .arg(rule.title, QString::number(rule.lowest), QString::number(rule.highest), word));
    return value;
}

std::bitset<64> parseField(const QString& field, const FieldRule& rule)
{
    static const QRegularExpression form(R"(^(?:(\*)|(\w+)(?:-(\w+))?)(?:/(\d{1,3}))?$)");
    std::bitset<64> values;
    for (const QString& part : field.split(',')) {
        const auto match = form.match(part);
        const int step = match.captured(4).isEmpty() ? 1 : match.captured(4).toInt();
        if (!match.hasMatch() || step < 1 || step > rule.highest + 1)
            throw Error(ErrorKind::BadInput,
                        Tr::tr("\"%1\" is not a value, range or step that fits the cron field for the %2")
                            .arg(part, rule.title));
        const bool any = !match.captured(1).isEmpty();
        const int first = any ? rule.lowest : valueOf(match.captured(2), rule);
        int last = any || !match.captured(4).isEmpty() ? rule.highest : first;
        if (!match.captured(3).isEmpty())
            last = valueOf(match.captured(3), rule);
        // Sunday ends a range as 7.
        if (rule.highest == 7 && last == 0 && first > 0)
            last = 7;
        if (last < first)
            throw Error(ErrorKind::BadInput,
                        Tr::tr("The cron range \"%1\" runs backwards; write it as two ranges").arg(part));
        for (int value = first; value <= last; value += step)
            values.set(static_cast<std::size_t>(value));
    }
    return values;
}

QStringList fieldsOf(const QString& expression)
{
    static const QMap<QString, QString> nicknames{
        {"@yearly", "0 0 1 1 *"}, {"@annually", "0 0 1 1 *"}, {"@monthly", "0 0 1 * *"}, {"@weekly", "0 0 * * 0"},
        {"@daily", "0 0 * * *"},  {"@midnight", "0 0 * * *"}, {"@hourly", "0 * * * *"},
    };
    const QString written = expression.left(1000).simplified().toLower();
    QStringList fields = nicknames.value(written, written).split(' ');
    if (fields.size() != 5 || expression.size() > 1000)
        throw Error(ErrorKind::BadInput,
                    Tr::tr("A cron expression has five fields (minute, hour, day, month, weekday), or is one of %1")
                        .arg(nicknames.keys().join(", ")));
    return fields;
}

/// The first instant with a new offset, given that `early` and `late` differ in theirs.
Instant changeBetween(const Zone& zone, Instant early, Instant late)
{
    const Duration before = zone.offsetAt(early);
    while (late - early > 1s) {
        const Instant middle = early + floor<seconds>((late - early) / 2);
        (zone.offsetAt(middle) == before ? early : late) = middle;
    }
    return late;
}

} // namespace

Cron::Cron(const QString& expression, Zone zone, Days rule) : m_zone(std::move(zone))
{
    const QStringList fields = fieldsOf(expression);
    m_minutes = parseField(fields[0], {Tr::tr("minute"), 0, 59});
    m_hours = parseField(fields[1], {Tr::tr("hour"), 0, 23});
    m_days = parseField(fields[2], {Tr::tr("day"), 1, 31});
    m_months = parseField(
        fields[3],
        {Tr::tr("month"), 1, 12,
         QString("january february march april may june july august september october november december").split(' ')});
    m_weekdays =
        parseField(fields[4], {Tr::tr("weekday"), 0, 7,
                               QString("sunday monday tuesday wednesday thursday friday saturday").split(' ')});
    m_weekdays[0] = m_weekdays[0] || m_weekdays[7];
    m_eitherDay = rule == Days::MatchEither && !fields[2].startsWith('*') && !fields[4].startsWith('*');
    m_anyHour = fields[1].startsWith('*');

    Day day(year(2000) / 1 / 1);
    for (const Day end = day + longestWait; !matches(day); ++day) {
        if (day == end)
            throw Error(ErrorKind::BadInput,
                        Tr::tr("The cron expression \"%1\" never fires: no such date exists").arg(expression));
    }
}

Cron::Day Cron::dayOf(Instant instant) const
{
    return floor<days>(m_zone.toWall(instant));
}

bool Cron::matches(Day day) const
{
    const year_month_day date(day);
    const bool byDate = m_days[static_cast<unsigned>(date.day())];
    const bool byWeekday = m_weekdays[weekday(day).c_encoding()];
    return m_months[static_cast<unsigned>(date.month())] && (m_eitherDay ? byDate || byWeekday : byDate && byWeekday);
}

std::vector<Instant> Cron::ticksOn(Day day) const
{
    std::vector<Instant> ticks;
    if (!matches(day))
        return ticks;
    const Instant midnightAsUtc(day.time_since_epoch());
    const Instant early = midnightAsUtc - 15h;
    const Instant late = midnightAsUtc + 37h;
    const Duration before = m_zone.offsetAt(early);
    const Duration after = m_zone.offsetAt(late);
    const Instant change = before == after ? Instant::max() : changeBetween(m_zone, early, late);

    // Goes from one minute that is set to the next, and to the end of an hour that has none left.
    for (std::size_t minute = 0; minute < std::size_t{24} * 60; ++minute) {
        const std::uint64_t rest = m_hours[minute / 60] ? m_minutes.to_ullong() >> (minute % 60) : 0;
        minute += rest == 0 ? 59 - (minute % 60) : static_cast<std::size_t>(std::countr_zero(rest));
        if (rest == 0)
            continue;
        const Instant asUtc = midnightAsUtc + minutes(minute);
        const bool existsBefore = asUtc - before < change;
        const bool existsAfter = asUtc - after >= change;
        if (existsBefore)
            ticks.push_back(asUtc - before);
        if (existsAfter && (m_anyHour || !existsBefore))
            ticks.push_back(asUtc - after);
        if (!existsBefore && !existsAfter && !m_anyHour)
            ticks.push_back(change);
    }
    std::ranges::sort(ticks);
    ticks.erase(std::unique(ticks.begin(), ticks.end()), ticks.end());
    return ticks;
}

std::optional<Instant> Cron::next(Instant after) const
{
    // Around a change of offset, one day's ticks can lie among its neighbour's.
    std::optional<Instant> earliest;
    Day end = dayOf(after) + longestWait;
    for (Day day = dayOf(after) - days(1); day <= end; ++day) {
        const std::vector<Instant> ticks = ticksOn(day);
        if (const auto tick = std::ranges::upper_bound(ticks, after); tick != ticks.end()) {
            earliest = std::min(*tick, earliest.value_or(*tick));
            end = std::min(end, day + days(1));
        }
    }
    return earliest;
}

void Cron::forEachTick(Instant first, Instant last, const std::function<void(Instant)>& visit) const
{
    std::vector<Instant> waiting;
    const Day end = dayOf(last) + days(2);
    for (Day day = dayOf(first) - days(1); day <= end; ++day) {
        const std::vector<Instant> today = ticksOn(day);
        std::vector<Instant> merged;
        std::ranges::set_union(waiting, today, std::back_inserter(merged));
        // Today's ticks are held back for one iteration, to be merged with tomorrow's.
        const auto held = today.empty() ? merged.end() : std::ranges::lower_bound(merged, today.front());
        for (auto tick = merged.begin(); tick != held; ++tick) {
            if (*tick >= first && *tick <= last)
                visit(*tick);
        }
        waiting.assign(held, merged.end());
    }
}

} // namespace qs
