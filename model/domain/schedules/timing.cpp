#include "model/domain/schedules/timing.h"
#include "model/domain/core/error.h"
#include "model/domain/schedules/cron.h"
#include <QRegularExpression>

namespace qs {

namespace {

/// Five cron fields for the minutes in which it fires, or a plain interval.
struct ParsedTiming {
    QString cron;
    QString zone;
    int perMinute = 1;
    std::optional<Duration> every;
};

/// The wording that Solid Queue takes from fugit, in its common forms.
std::optional<ParsedTiming> parseWords(const QString& text)
{
    static const QRegularExpression interval(
        R"(^every (?:(\d{1,6}) ?)?(second|minute|hour)s?(?: at minute (\d\d?))?$)");
    static const QRegularExpression daily(
        R"(^(?:every (day|weekday|\w+day)(?: at (.+))?|at (.+) every (day|weekday|\w+day))$)");
    static const QRegularExpression clock(R"(^(\d\d?)(?::(\d\d))? ?(am|pm)?$)");
    if (const auto found = interval.match(text); found.hasMatch()) {
        const int count = std::max(1, found.captured(1).toInt());
        if (!found.captured(3).isEmpty())
            return ParsedTiming{count == 1 ? found.captured(3) + " * * * *"
                                           : QString("%1 */%2 * * *").arg(found.captured(3)).arg(count)};
        return ParsedTiming{.every = count * QMap<QString, Duration>{
                                                 {"second", 1s}, {"minute", 1min}, {"hour", 1h}}[found.captured(2)]};
    }
    const auto found = daily.match(text);
    const QString day = found.captured(1) + found.captured(4);
    const QString at = found.captured(2) + found.captured(3);
    const auto time = clock.match(QMap<QString, QString>{{"", "0"}, {"midnight", "0"}, {"noon", "12"}}.value(at, at));
    if (!found.hasMatch() || !time.hasMatch())
        return {};
    const int hour = time.captured(3).isEmpty() ? time.captured(1).toInt()
                                                : (time.captured(1).toInt() % 12) + (time.captured(3) == "pm" ? 12 : 0);
    return ParsedTiming{QString("%1 %2 * * %3")
                            .arg(time.captured(2).toInt())
                            .arg(hour)
                            .arg(QMap<QString, QString>{{"day", "*"}, {"weekday", "1-5"}}.value(day, day))};
}

/// As ISO 8601 writes it: "PT1H30M".
std::optional<Duration> parseIsoInterval(const QString& text)
{
    static const QRegularExpression form(R"(^PT(?:(\d{1,6})H)?(?:(\d{1,6})M)?(?:(\d{1,6})S)?$)");
    const auto found = form.match(text);
    const Duration every =
        found.captured(1).toInt() * 1h + found.captured(2).toInt() * 1min + found.captured(3).toInt() * 1s;
    return every > 0s ? std::optional(every) : std::nullopt;
}

/// Quartz counts the days of the week from Sunday as 1.
QString fromQuartzWeekdays(QString field)
{
    for (qsizetype place = 0; place < field.size(); ++place) {
        if (field[place] >= '1' && field[place] <= '7' && (place == 0 || field[place - 1] != '/'))
            field[place] = QChar(field[place].unicode() - 1);
    }
    return field;
}

std::optional<ParsedTiming> parseTiming(const QString& text)
{
    static const QRegularExpression zoneName(R"(^(?:[A-Za-z_]{3,}/[A-Za-z][\w/+-]*|UTC)$)");
    QStringList words = text.left(200).simplified().split(' ');
    const QString zone = words.size() > 1 && words.last().contains(zoneName) ? words.takeLast() : QString();
    if (!zone.isEmpty() && words.last() == "in")
        words.removeLast();
    ParsedTiming parsed;
    if (const auto inWords = parseWords(words.join(' ').toLower())) {
        parsed = *inWords;
    } else if (const auto every = parseIsoInterval(words.join(' '))) {
        parsed.every = every;
    } else if (words.size() == 6 || words.size() == 7) {
        // Seconds count like minutes, so the same parser tells how many there are.
        const Instant hour;
        parsed.perMinute = 0;
        Cron(words.takeFirst() + " * * * *", Zone()).forEachTick(hour, hour + 59min, [&](Instant) {
            ++parsed.perMinute;
        });
        if (words.contains("?"))
            words[4] = fromQuartzWeekdays(words[4]);
        parsed.cron = words.mid(0, 5).join(' ').replace('?', '*');
    } else {
        parsed.cron = words.join(' ');
    }
    parsed.zone = zone;
    return parsed;
}

/// With no zone stored, the one in which the last firing fell on a slot.
std::optional<Zone> zoneOfFiring(const QString& cron, Cron::Days rule, Instant fired)
{
    const Cron inUtc(cron, Zone(), rule);
    for (int halfHours = 0; halfHours <= 28; ++halfHours) {
        for (const Duration offset : {Duration(halfHours * 30min), Duration(-halfHours * 30min)}) {
            if (inUtc.next(fired + offset - slotGrace) <= fired + offset + 1s)
                return Zone::fixed(offset);
        }
    }
    return {};
}

void followInterval(Schedule& schedule, Duration period, Instant first, Instant now, Duration grace)
{
    schedule.period = period;
    schedule.overdue = now - grace < first ? 0 : ((now - grace - first) / period) + 1;
    schedule.firstOverdue = schedule.overdue > 0 ? std::optional(first) : std::nullopt;
    schedule.nextDue = schedule.nextDue.value_or(first + (first > now ? 0 : ((now - first) / period) + 1) * period);
}

void followCron(Schedule& schedule, const ParsedTiming& parsed, const StoredTiming& timing, Instant after, Instant now)
{
    const QString named = parsed.zone.isEmpty() ? timing.zone : parsed.zone;
    const auto rule = timing.needsDayAndWeekday ? Cron::Days::MatchBoth : Cron::Days::MatchEither;
    const auto measured =
        named.isEmpty() && timing.fired ? zoneOfFiring(parsed.cron, rule, *timing.fired) : std::nullopt;
    const Cron cron(parsed.cron, named.isEmpty() ? measured.value_or(Zone()) : Zone::named(named), rule);
    // A zone that was only measured may since have changed to summer time, and an unknown one may be any.
    Duration slack = 0s;
    if (named.isEmpty() && !timing.next && !parsed.cron.endsWith(" * * * *"))
        slack = measured ? 1h : 14h;
    const Instant from = std::max(after + (timing.next ? 0s : slack), now - std::chrono::days(400));
    schedule.overdue = 0;
    if (from <= now - timing.grace - slack)
        cron.forEachTick(from, now - timing.grace - slack, [&](Instant slot) {
            schedule.firstOverdue = schedule.firstOverdue.value_or(slot);
            schedule.overdue = schedule.overdue.value_or(0) + parsed.perMinute;
        });
    const auto next = cron.next(now);
    if (!schedule.nextDue && slack <= 1h)
        schedule.nextDue = next;
    if (const auto following = next ? cron.next(*next) : std::nullopt; following && next)
        schedule.period = (*following - *next) / std::max(1, parsed.perMinute);
}

} // namespace

std::optional<SlotCron> cronOf(const Schedule& schedule)
{
    const Schedule::Rule& stored = schedule.rule;
    const auto read = attempt([&]() -> std::optional<SlotCron> {
        const auto parsed = stored.text.isEmpty() ? std::nullopt : parseTiming(stored.text);
        if (!parsed || parsed->every || parsed->perMinute != 1)
            return {};
        const auto rule = stored.needsDayAndWeekday ? Cron::Days::MatchBoth : Cron::Days::MatchEither;
        if (const QString named = parsed->zone.isEmpty() ? stored.zone : parsed->zone; !named.isEmpty())
            return SlotCron{Cron(parsed->cron, Zone::named(named), rule)};
        const bool hourly = parsed->cron.endsWith(" * * * *");
        const auto measured = schedule.lastRun ? zoneOfFiring(parsed->cron, rule, schedule.lastRun->due) : std::nullopt;
        if (!measured && !hourly)
            return {};
        return SlotCron{Cron(parsed->cron, measured.value_or(Zone()), rule), hourly};
    });
    return read.value_or(std::nullopt);
}

void followTiming(Schedule& schedule, const StoredTiming& timing, Instant now)
{
    schedule.rule = {timing.text, timing.zone, timing.needsDayAndWeekday};
    schedule.nextDue = timing.next;
    const auto last = std::max(timing.fired, timing.knownSince);
    const auto followed = attempt([&] {
        const auto parsed = timing.text.isEmpty() ? std::nullopt : parseTiming(timing.text);
        if (parsed && parsed->every && (timing.next || last))
            followInterval(schedule, *parsed->every, timing.next.value_or(last.value_or(now) + *parsed->every), now,
                           timing.grace);
        else if (parsed && !parsed->every && (timing.next || last))
            followCron(schedule, *parsed, timing, timing.next.value_or(last.value_or(now) + 1s), now);
    });
    if (!timing.next)
        return;
    // The system's own next time outranks whatever we make of its timing.
    const bool late = *timing.next <= now - timing.grace;
    if (late && (!followed || !schedule.overdue) && timing.fired && *timing.next - *timing.fired >= 1s)
        followInterval(schedule, *timing.next - *timing.fired, *timing.next, now, timing.grace);
    schedule.overdue = late ? std::max<qint64>(1, schedule.overdue.value_or(1)) : 0;
    schedule.firstOverdue = late ? timing.next : std::nullopt;
}

} // namespace qs
