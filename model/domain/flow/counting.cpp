#include "model/domain/flow/counting.h"
#include <QHash>
#include <cmath>
#include <map>
#include <ranges>

namespace qs::flow {

namespace {

using Outcome = JobAttempt::Outcome;

bool isAmong(Instant at, const QList<TimeRange>& times)
{
    const auto found = std::ranges::upper_bound(times, at, {}, &TimeRange::to);
    return found != times.end() && found->from <= at;
}

/// Rounded so that the parts sum to the count.
qint32 partOf(qint64 count, const TimeRange& whole, const TimeRange& part)
{
    const auto upTo = [&](Instant at) {
        return std::llround(static_cast<double>(count) * toSeconds(std::min(at, whole.to) - whole.from) /
                            toSeconds(whole.length()));
    };
    return static_cast<qint32>(upTo(part.to) - upTo(part.from));
}

/// Where no start is stored, a job counts as waiting until it ends.
std::optional<TimeRange> waitOf(const JobAttempt& attempt)
{
    const auto until = attempt.began ? attempt.began : attempt.ended;
    if (!attempt.due || attempt.guessed || (!until && attempt.outcome != Outcome::Waiting))
        return {};
    return TimeRange{*attempt.due, until.value_or(Instant::max())};
}

/// One task's part of a page of attempts. A long wait or run costs two entries here, and not one for every step.
class TaskCounter {
public:
    TaskCounter(Flow& flow, const Key& key, const QList<TimeRange>& times)
        : m_flow(flow), m_steps(flow.stepsOf(key)), m_times(times)
    {
    }

    void add(const JobAttempt& attempt)
    {
        for (const Event event : {Event::Arrival, Event::Start, Event::End}) {
            if (const auto at = timeOf(event, attempt); at && isAmong(*at, m_times))
                count(event, attempt, stepAt(*at).figures);
        }
        if (const auto wait = waitOf(attempt); wait && wait->length() > 0s) {
            m_waitChanges.emplace_back(wait->from, 1);
            m_waitChanges.emplace_back(wait->to, -1);
        }
        if (attempt.began && !attempt.guessed &&
            (attempt.outcome == Outcome::Running || attempt.ended > attempt.began)) {
            m_busyChanges.emplace_back(*attempt.began, 1);
            m_busyChanges.emplace_back(attempt.ended.value_or(Instant::max()), -1);
        }
    }

    void finish()
    {
        forEachLevel(m_busyChanges, [&](const TimeRange& range, const TimeRange&, int level) {
            for (Instant at = range.from; at < range.to; at = m_flow.stepAt(at).to)
                stepAt(at).figures.busySeconds +=
                    static_cast<float>(level * toSeconds(std::min(range.to, m_flow.stepAt(at).to) - at));
        });
        // A long wait adds many steps between the others, so those are merged once.
        Steps waits;
        forEachLevel(m_waitChanges, [&](const TimeRange& range, const TimeRange& time, int level) {
            // The newest step ends, for now, where the newest of the times does.
            const Instant newest = &time == &m_times.last() ? time.to : Instant::max();
            for (Instant at = range.from; at < range.to; at = m_flow.stepAt(at).to) {
                if (std::min(m_flow.stepAt(at).to, newest) <= range.to)
                    Flow::stepIn(waits, m_flow.stepAt(at).from).waiting += level;
            }
        });
        if (waits.size() > m_steps.size())
            std::swap(waits, m_steps);
        for (const Step& step : std::as_const(waits)) {
            Step& sum = Flow::stepIn(m_steps, step.from);
            sum.waiting += step.waiting;
            sum.figures += step.figures;
        }
        m_steps.squeeze();
    }

private:
    using Levels = std::vector<std::pair<Instant, int>>;

    /// Most moments of an attempt lie in one step.
    Step& stepAt(Instant at)
    {
        if (at < m_lastRange.from || at >= m_lastRange.to) {
            m_lastRange = m_flow.stepAt(at);
            m_lastStep = &Flow::stepIn(m_steps, m_lastRange.from);
        }
        return *m_lastStep;
    }

    /// Calls `visit` for each part of the times in which the changes sum to a steady number above zero.
    template <typename Visit>
    void forEachLevel(Levels& changes, const Visit& visit) const
    {
        std::ranges::sort(changes);
        int level = 0;
        for (size_t place = 0; place + 1 < changes.size(); ++place) {
            level += changes[place].second;
            const TimeRange steady{changes[place].first, changes[place + 1].first};
            for (auto time = std::ranges::upper_bound(m_times, steady.from, {}, &TimeRange::to);
                 level > 0 && time != m_times.end() && time->from < steady.to; ++time)
                visit(overlapOf(steady, *time), *time, level);
        }
    }

    const Flow& m_flow;
    Steps& m_steps;
    const QList<TimeRange>& m_times;
    TimeRange m_lastRange;
    Step* m_lastStep = nullptr;
    Levels m_waitChanges;
    Levels m_busyChanges;
};

} // namespace

std::optional<Instant> timeOf(Event event, const JobAttempt& attempt)
{
    switch (event) {
    case Event::Arrival: return attempt.arrival ? attempt.firstDue : std::nullopt;
    // An attempt that has ended had a start, even if the rows do not tell when.
    case Event::Start: return attempt.began ? attempt.began : timeOf(Event::End, attempt);
    case Event::End: return attempt.outcome == Outcome::Cancelled ? std::nullopt : attempt.ended;
    }
    return {};
}

void count(Event event, const JobAttempt& attempt, Figures& into)
{
    into.guessed = into.guessed || attempt.guessed;
    if (event == Event::Arrival) {
        ++into.arrived;
    } else if (event == Event::Start) {
        ++into.started;
        into.restarted += attempt.number > 1 ? 1 : 0;
        if (attempt.number == 1 && attempt.due && attempt.began && !attempt.guessed)
            into.wait.add(*attempt.began - *attempt.due);
    } else if (attempt.hasFailed()) {
        ++into.failed;
        into.gaveUp += attempt.outcome == Outcome::GaveUp ? 1 : 0;
    } else if (attempt.outcome == Outcome::Done) {
        ++into.finished;
        if (attempt.began && attempt.ended)
            into.run.add(*attempt.ended - *attempt.began);
        if (attempt.firstDue && attempt.ended)
            into.age.add(*attempt.ended - *attempt.firstDue);
    }
}

void addBusyTime(Flow& flow, const Key& key, const TimeRange& busy, double slotCount)
{
    for (Instant at = busy.from; at < busy.to; at = flow.stepAt(at).to)
        flow.step(key, at).figures.busySeconds +=
            static_cast<float>(slotCount * toSeconds(std::min(busy.to, flow.stepAt(at).to) - at));
}

void spreadCount(Flow& flow, const Key& key, const TimeRange& range, qint64 count, qint32 Figures::* into)
{
    const TimeRange whole{std::min(range.from, range.to - 1us), range.to};
    for (Instant at = whole.from; count > 0 && at < whole.to; at = flow.stepAt(at).to)
        flow.step(key, at).figures.*into += partOf(count, whole, {at, flow.stepAt(at).to});
}

void countAttempts(Flow& flow, const QList<JobAttempt>& attempts, const QList<TimeRange>& times)
{
    if (times.isEmpty())
        return;
    QHash<Key, QList<const JobAttempt*>> byTask;
    // Rows come newest first, and steps are quickest to add oldest first.
    for (const JobAttempt& attempt : attempts | std::views::reverse)
        byTask[keyOf(attempt)] << &attempt;
    // The busiest come first, so that it is the rare tasks that are counted together if there are too many.
    QList<Key> keys = byTask.keys();
    std::ranges::sort(keys, {}, [&](const Key& key) { return std::pair(-byTask.value(key).size(), key); });
    for (const Key& key : std::as_const(keys)) {
        TaskCounter counter(flow, key, times);
        for (const JobAttempt* attempt : std::as_const(byTask[key]))
            counter.add(*attempt);
        counter.finish();
    }
}

void countMissingIds(Flow& flow, const QList<JobAttempt>& left, qint64 idStep, const QList<TimeRange>& times)
{
    // Rows that lie further apart than this say too little about any one step between them.
    constexpr Duration furthestApart = 1h;
    std::map<qint64, Instant> made;
    for (const JobAttempt& attempt : left) {
        if (const qint64 id = attempt.job.toLongLong(); id > 0 && attempt.created)
            made.emplace(id, *attempt.created);
    }
    if (made.size() < 2)
        return;
    for (auto earlier = made.begin(), later = std::next(earlier); later != made.end(); earlier = later++) {
        const qint64 missing = (later->first - earlier->first) / idStep - 1;
        const TimeRange between{earlier->second, std::max(later->second, earlier->second + 1us)};
        if (missing <= 0 || missing > 10'000'000 || between.length() > furthestApart)
            continue;
        for (Instant at = between.from; at < between.to; at = flow.stepAt(at).to) {
            if (isAmong(at, times))
                flow.step(Key::unseen(), at).figures.arrived += partOf(missing, between, {at, flow.stepAt(at).to});
        }
    }
}

} // namespace qs::flow
