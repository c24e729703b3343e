#include "model/domain/timeline/slots.h"

#include "model/domain/schedules/timing.h"

#include <algorithm>

namespace qs {

namespace {

using SlotState = Slot::State;
using FiringList = QList<ScheduleFiring>;

/// Many systems look at their schedules only twice a minute.
constexpr Duration foreignDelay = 1min;
constexpr Duration ownDelay = 10s;
/// Two schedulers that fire one slot do so within moments of each other.
constexpr Duration together = 10s;
/// The clock that stamps a job may run a little behind the scheduler's.
constexpr Duration earlyBy = 2s;
constexpr qint64 mostPastSlots = 50'000;
constexpr qint64 mostComingSlots = 2000;

/// The firings of one slot, oldest first.
struct Tally {
    Instant at;
    FiringList firings;
};

/// The gap that at least half of them keep to.
std::optional<Duration> rhythmOf(const QList<Tally>& fired)
{
    QList<Duration> gaps;
    for (qsizetype place = std::max<qsizetype>(1, fired.size() - 200); place < fired.size(); ++place)
        gaps << fired[place].at - fired[place - 1].at;
    if (gaps.size() < 2)
        return {};
    std::ranges::sort(gaps);
    const Duration median = gaps[(gaps.size() - 1) / 2];
    const auto steady = std::ranges::count_if(gaps, [&](Duration gap) { return abs(gap - median) <= median / 10; });
    return steady >= 2 && 2 * steady >= gaps.size() && median >= 1s ? std::optional(median) : std::nullopt;
}

class SlotFinder {
public:
    SlotFinder(const Schedule& schedule, const FiringEvidence& evidence, const TimeRange& range, Instant now)
        : m_schedule(schedule), m_range(range), m_now(now), m_firings(evidence.stored), m_usual(evidence.alike)
    {
        std::ranges::stable_sort(m_firings, {}, &ScheduleFiring::at);
        // Successes are cleared first and oldest first, so the rows are whole from the oldest that is left.
        const auto oldest = std::ranges::find_if(m_firings, [&](const ScheduleFiring& each) {
            return !schedule.isForeign() || (each.ended && !each.failed);
        });
        if (oldest != m_firings.end())
            m_result.known.add({oldest->at(), std::max(m_firings.last().at() + 1us, evidence.readUntil - slotGrace)},
                               {});
        if (schedule.currentDue)
            add({*schedule.currentDue, schedule.currentDue, schedule.currentBegan});
        if (const auto& run = schedule.lastRun; run && schedule.isForeign())
            add({.made = run->due, .failed = run->failed(), .bare = true});
        else if (run)
            add({run->due, run->due, run->began, run->ended, run->failed()});
        for (const TimeRange& each : evidence.watched) {
            add({.made = each.to, .bare = true});
            if (each.length() > 0s) {
                add({.made = each.from, .bare = true});
                m_result.known.add(each, {});
            }
        }
        if (schedule.verdict == ScheduleState::Missed && schedule.firstOverdue)
            m_result.known.add({*schedule.firstOverdue - earlyBy, now}, {});
        for (const TimeRange& each : evidence.pauseEnds)
            m_pauses << pauseUntil(each);
    }

    ScheduleSlots result()
    {
        if (const auto cron = cronOf(m_schedule))
            followCron(*cron);
        else
            followRhythm();
        std::ranges::stable_sort(m_result.list, {}, &Slot::at);
        const auto first = std::ranges::lower_bound(m_result.list, m_range.from, {}, &Slot::at) - m_result.list.begin();
        const auto end = std::ranges::upper_bound(m_result.list, m_range.to, {}, &Slot::at) - m_result.list.begin();
        const qsizetype from = std::max<qsizetype>(0, first - 1);
        m_result.list = m_result.list.mid(from, end + 1 - from);
        return m_result;
    }

private:
    /// Unless another reading has told of it already.
    void add(const ScheduleFiring& firing)
    {
        const Duration near = firing.bare ? std::min(slotGrace, m_schedule.period.value_or(1min) / 2) : 0s;
        const auto place = std::ranges::lower_bound(m_firings, firing.at() - near, {}, &ScheduleFiring::at);
        if (place == m_firings.end() || place->at() > firing.at() + near)
            m_firings.insert(place, firing);
    }

    /// Nothing tells when a pause began, so it counts from the firing before it.
    TimeRange pauseUntil(const TimeRange& end) const
    {
        TimeRange pause{Instant(), end.to};
        for (const ScheduleFiring& each : m_firings) {
            if (each.made <= end.from)
                pause.from = std::max(pause.from, each.made);
            else
                pause.to = std::min(pause.to, each.made);
        }
        return pause;
    }

    TimeRange bounded(Duration period) const
    {
        const Duration step = std::min<Duration>(period, 24h);
        const Instant to = std::min<Instant>(m_range.to, m_now + mostComingSlots * step);
        return {std::max<Instant>(m_range.from, std::min(to, m_now) - mostPastSlots * step), to};
    }

    bool isKnown(Instant at) const { return m_result.known.endWithin({at, at + 1us}).has_value(); }

    void addFired(const Tally& tally, qsizetype count)
    {
        const auto failed = std::ranges::find(tally.firings, true, &ScheduleFiring::failed);
        const ScheduleFiring& first = tally.firings.first();
        const Instant began = first.began.value_or(first.ended || first.bare || first.failed ? first.made : m_now);
        Slot slot{tally.at, SlotState::OnTime, first, count, std::max<Duration>(0s, began - tally.at)};
        if (failed != tally.firings.end() && failed - tally.firings.begin() < std::max(count, m_usual)) {
            slot.state = SlotState::Failed;
            slot.firing = *failed;
        } else if (count > 1) {
            slot.state = SlotState::Doubled;
        } else if (slot.delay > (m_schedule.isForeign() ? foreignDelay : ownDelay)) {
            slot.state = SlotState::Late;
        }
        m_busyUntil = first.ended.value_or(first.began ? m_now : Instant());
        m_result.list << slot;
    }

    void addUnfired(Instant at)
    {
        const bool last = m_firings.isEmpty() || at > m_firings.last().at();
        const auto coversIt = [at](const TimeRange& pause) { return pause.from < at && at < pause.to; };
        if ((last && m_schedule.paused) || std::ranges::any_of(m_pauses, coversIt))
            return;
        const Duration grace = m_schedule.isForeign() ? slotGrace : ownDelay;
        // Since its last firing the schedule's verdict counts, so that all pages agree.
        const bool missed = last ? m_schedule.verdict == ScheduleState::Missed && m_schedule.firstOverdue &&
                                       at >= *m_schedule.firstOverdue - grace / 4
                                 : isKnown(at) && at >= m_timingSince;
        Slot slot{at, missed ? SlotState::Missed : SlotState::Unknown};
        if (last && at > m_now - grace)
            slot.state = SlotState::Coming;
        slot.overlapped = slot.state == SlotState::Missed && at < m_busyUntil;
        m_result.list << slot;
    }

    /// A firing whose own slot the cron does not have was made under another timing.
    QList<Tally> talliesOf(const SlotCron& rule, const TimeRange& range, QList<Tally>& others)
    {
        QList<Tally> tallies;
        rule.cron.forEachTick(range.from, range.to, [&](Instant at) { tallies << Tally{at}; });
        if (const auto next = rule.cron.next(range.to))
            tallies << Tally{*next};
        for (const ScheduleFiring& firing : std::as_const(m_firings)) {
            const auto after = std::ranges::upper_bound(tallies, firing.at() + earlyBy, {}, &Tally::at);
            if (after == tallies.begin() || after == tallies.end())
                continue;
            const Duration past = firing.at() - std::prev(after)->at;
            const bool shifted = !rule.zoneKnown && past > slotGrace &&
                                 std::min(abs(past - 1h), abs(after->at - firing.at() - 1h)) <= slotGrace;
            if (shifted || (firing.slot && past >= 1min)) {
                others << Tally{firing.at(), {firing}};
                m_timingSince = shifted ? after->at + 1us : firing.at();
            } else {
                std::prev(after)->firings << firing;
            }
        }
        // A job that is made just after the next slot has come still belongs to its own.
        for (qsizetype place = tallies.size() - 1; place > 0; --place) {
            FiringList& made = tallies[place].firings;
            if (made.size() > m_usual && !made[0].slot && tallies[place - 1].firings.isEmpty() &&
                made[0].made - tallies[place - 1].at <= slotGrace && made[1].made - made[0].made > together)
                tallies[place - 1].firings << made.takeFirst();
        }
        return tallies;
    }

    /// Several firings that each skip slots, before any two in a row, followed a slower timing.
    void noteSlowerTiming(const QList<Tally>& tallies)
    {
        qsizetype alone = 0;
        for (qsizetype place = 0; place + 1 < tallies.size(); ++place) {
            if (tallies[place].firings.isEmpty())
                continue;
            if (!tallies[place + 1].firings.isEmpty()) {
                m_timingSince = std::max(m_timingSince, alone >= 3 ? tallies[place].at : Instant());
                return;
            }
            ++alone;
        }
    }

    void followCron(const SlotCron& rule)
    {
        const auto next = rule.cron.next(m_now);
        const auto following = next ? rule.cron.next(*next) : std::nullopt;
        const Duration period = following ? *following - *next : 24h;
        TimeRange range = bounded(period);
        range.from -= 2 * period;
        QList<Tally> others;
        const QList<Tally> tallies = talliesOf(rule, range, others);
        noteSlowerTiming(tallies);
        const auto atOnce = [](const Tally& tally) {
            return std::ranges::count_if(tally.firings, [&](const ScheduleFiring& each) {
                return each.slot || each.made - tally.firings.first().made <= together;
            });
        };
        // Where other code enqueues the same task, two jobs at once prove nothing.
        const auto mixed = std::ranges::count_if(
            tallies, [&](const Tally& each) { return each.firings.size() > std::max(m_usual, atOnce(each)); });
        const bool shared = mixed >= 3 && 10 * mixed > std::ranges::count_if(tallies, [](const Tally& each) {
                                              return !each.firings.isEmpty();
                                          });
        for (const Tally& tally : tallies) {
            if (tally.firings.isEmpty() || (shared && tally.firings.first().at() - tally.at > slotGrace))
                addUnfired(tally.at);
            else
                addFired(tally, shared || atOnce(tally) <= m_usual ? 1 : atOnce(tally) - m_usual + 1);
        }
        for (const Tally& tally : std::as_const(others))
            addFired(tally, 1);
    }

    /// Whether it also fired nothing at that time of another day, or on that day of another week.
    bool restsAt(Instant at, const QList<Tally>& fired, Duration period) const
    {
        const auto quiet = [&](Instant then) {
            const auto near = std::ranges::lower_bound(fired, then - period * 3 / 4, {}, &Tally::at);
            return isKnown(then) && near != fired.begin() && near != fired.end() && near->at > then + period * 3 / 4 &&
                   (at < std::prev(near)->at || at > near->at);
        };
        return quiet(at - 24h) || quiet(at + 24h) || quiet(at - 7 * 24h) || quiet(at + 7 * 24h);
    }

    /// How many jobs each slot makes; zero if that varies.
    qsizetype usualCountOf(const QList<Tally>& fired) const
    {
        if (!m_result.byRhythm ||
            std::ranges::all_of(m_firings, [](const ScheduleFiring& each) { return each.slot || each.bare; }))
            return m_usual;
        // The oldest and the newest may have been read in part.
        QMap<qsizetype, qsizetype> counts;
        for (qsizetype place = 1; place + 1 < fired.size(); ++place)
            ++counts[fired[place].firings.size()];
        if (counts.isEmpty())
            return 0;
        return 10 * (counts.first() + counts.value(2 * counts.firstKey())) >= 9 * (fired.size() - 2) ? counts.firstKey()
                                                                                                     : 0;
    }

    void followRhythm()
    {
        QList<Tally> fired;
        const Duration near = std::min(together, m_schedule.period.value_or(1min) / 4);
        for (const ScheduleFiring& firing : std::as_const(m_firings)) {
            if (fired.isEmpty() || firing.at() - fired.last().at > (firing.slot ? 0s : near))
                fired << Tally{firing.at()};
            fired.last().firings << firing;
        }
        m_result.byRhythm = m_schedule.isForeign() && (m_schedule.rule.text.isEmpty() || !m_schedule.period);
        const auto steady = m_result.byRhythm ? rhythmOf(fired) : std::nullopt;
        const Duration period = m_schedule.period.value_or(steady.value_or(0s));
        const TimeRange range = bounded(period);
        const qsizetype usual = usualCountOf(fired);
        const auto addBetween = [&](Instant after, Instant until) {
            if (period <= 0s)
                return;
            for (Instant at = after + std::max<qint64>(1, (range.from - after) / period) * period;
                 at <= std::min<Instant>(until, range.to + period); at += period) {
                if (!m_result.byRhythm || !restsAt(at, fired, period))
                    addUnfired(at);
            }
        };
        for (qsizetype place = 0; place < fired.size(); ++place) {
            const qsizetype count = fired[place].firings.size();
            addFired(fired[place], usual > 0 && count >= 2 * usual ? count / usual : 1);
            if (place + 1 < fired.size())
                addBetween(fired[place].at, fired[place + 1].at - period * 3 / 4);
        }
        // The time that its system stores outranks the rhythm.
        const auto next = m_schedule.firstOverdue ? m_schedule.firstOverdue : m_schedule.nextDue;
        const bool stored = !m_result.byRhythm || fired.isEmpty() || !m_schedule.period;
        if (next && stored && (fired.isEmpty() || *next > fired.last().at)) {
            addUnfired(*next);
            addBetween(*next, Instant::max());
        } else if (!fired.isEmpty()) {
            addBetween(fired.last().at, Instant::max());
        }
    }

    const Schedule& m_schedule;
    TimeRange m_range;
    Instant m_now;
    /// Oldest first.
    FiringList m_firings;
    qsizetype m_usual;
    QList<TimeRange> m_pauses;
    /// Before this it may have had another timing.
    Instant m_timingSince;
    Instant m_busyUntil;
    ScheduleSlots m_result;
};

} // namespace

bool hasSlots(const Schedule& schedule)
{
    return schedule.isForeign() || schedule.period.value_or(1min) >= 30s;
}

ScheduleSlots slotsOf(const Schedule& schedule, const FiringEvidence& evidence, const TimeRange& range, Instant now)
{
    return SlotFinder(schedule, evidence, range, now).result();
}

} // namespace qs
