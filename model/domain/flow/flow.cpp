#include "model/domain/flow/flow.h"

namespace qs::flow {

namespace {

constexpr qint64 mostCounted = std::numeric_limits<qint32>::max();
constexpr std::array<Duration, 4> stepLengths{10s, 1min, 15min, 1h};

/// Each begins with a whole step of the next length, so that no step lies across two.
Beginnings beginningsOf(const Grain& grain, Instant now)
{
    // Those that lie days back move once a day, so that a store seldom has to join steps.
    const auto since = [&](Duration age, Duration step) { return floorTo(now - age, age >= 48h ? 24h : step); };
    return {grain.tenSeconds > 0s ? floorTo(now - grain.tenSeconds, 1min) : Instant::max(), since(grain.minutes, 15min),
            since(grain.quarters, 1h), since(grain.hours, 1h)};
}

void addWaiting(Step& sum, const Step& step)
{
    sum.waiting = static_cast<qint32>(std::min(qint64{sum.waiting} + step.waiting, mostCounted));
}

void sumInto(Steps& sums, std::span<const Step> steps)
{
    for (const Step& step : steps) {
        Step& sum = Flow::stepIn(sums, step.from);
        addWaiting(sum, step);
        sum.figures += step.figures;
    }
}

} // namespace

Figures& Figures::operator+=(const Figures& other)
{
    // A file that we did not write may hold any count.
    for (const auto count : counts)
        this->*count = static_cast<qint32>(std::min<qint64>(qint64{this->*count} + other.*count, mostCounted));
    busySeconds += other.busySeconds;
    guessed = guessed || other.guessed;
    wait += other.wait;
    run += other.run;
    age += other.age;
    return *this;
}

Flow::Flow(const Grain& grain, Instant now) : m_grain(grain), m_since(beginningsOf(grain, now)) {}

Flow::Flow(const Grain& grain, Instant now, const Flow& stored) : Flow(grain, now)
{
    m_since = stored.fitted(m_since);
    add(stored);
}

Beginnings Flow::fitted(Beginnings since) const
{
    for (const size_t tier : {2U, 1U, 0U}) {
        if (const auto end = m_known.endWithin({Instant(), m_since.at(tier)}))
            since.at(tier) = std::max(since.at(tier), stepAt(*end - 1us).to);
        if (since.at(tier) != Instant::max())
            since.at(tier) = ceilTo(std::max(since.at(tier), since.at(tier + 1)), stepLengths.at(tier + 1));
    }
    return since;
}

TimeRange Flow::stepAt(Instant at) const
{
    size_t tier = 0;
    while (tier + 1 < stepLengths.size() && at < m_since.at(tier))
        ++tier;
    const Instant from = floorTo(at, stepLengths.at(tier));
    return {from, from + stepLengths.at(tier)};
}

Steps& Flow::stepsOf(const Key& key)
{
    if (m_series.size() < mostKeys || m_series.contains(key))
        return m_series[key];
    const Key rest{key.queue, Key::otherName()};
    return m_series[m_series.size() < 2 * mostKeys || m_series.contains(rest) ? rest : Key::unseen()];
}

void Flow::addSteps(const Key& key, const Steps& steps)
{
    sumInto(m_series[key], steps);
}

Step& Flow::stepIn(Steps& steps, Instant from)
{
    if (steps.isEmpty() || steps.constLast().from < from)
        return steps.emplace_back(Step{from});
    const auto found = std::ranges::lower_bound(steps, from, {}, &Step::from);
    return found != steps.end() && found->from == from ? *found : *steps.insert(found, {from});
}

void Flow::addSteps(Steps& into, const Steps& steps, const Flow& theirs) const
{
    const auto kept = stepsWithin(steps, {keptSince(), Instant::max()});
    if (into.isEmpty() && m_known.isEmpty() && m_since == theirs.m_since && std::ssize(kept) == steps.size()) {
        into = steps;
        return;
    }
    // The past is read backwards, and putting each older step in front would move all the others.
    const bool older = !kept.empty() && !into.isEmpty() && kept.back().from <= into.constFirst().from;
    const Steps later = older ? std::exchange(into, {}) : Steps();
    if (older)
        into.reserve(std::ssize(kept) + later.size());
    for (const Step& step : kept) {
        const TimeRange place = stepAt(step.from);
        Step& sum = stepIn(into, place.from);
        sum.figures += step.figures;
        // Of the parts of a step, only the last that is known tells how many waited.
        if (const auto last = step.waiting > 0 ? theirs.m_known.endWithin(place) : std::nullopt;
            last && last >= m_known.endWithin(place) && theirs.stepAt(*last - 1us).from == step.from)
            addWaiting(sum, step);
    }
    sumInto(into, later);
}

void Flow::add(const Flow& other)
{
    // What waited partway through a step is outdated once more of that step is known.
    for (const Coverage::Stretch& each : m_known.stretches()) {
        const TimeRange open = stepAt(each.range.to);
        if (open.from == each.range.to || other.m_known.endWithin(open) <= m_known.endWithin(open))
            continue;
        for (Steps& steps : m_series) {
            if (!stepsWithin(steps, open).empty())
                stepIn(steps, open.from).waiting = 0;
        }
    }
    // The other has counted together what was too much for it.
    const bool fits = m_series.isEmpty();
    for (const auto& [key, steps] : other.m_series.asKeyValueRange())
        addSteps(fits ? m_series[key] : stepsOf(key), steps, other);
    m_known.add(other.m_known.within({keptSince(), Instant::max()}));
}

void Flow::yieldStepAt(Instant at, const Flow& other)
{
    const TimeRange step = std::max(stepAt(at), other.stepAt(at), [](const TimeRange& one, const TimeRange& two) {
        return one.length() < two.length();
    });
    const Coverage own = m_known.within(step);
    if (own.isEmpty() || own.shareOf(step).length >= other.m_known.shareOf(step).length ||
        std::ranges::any_of(own.stretches(),
                            [&](const auto& each) { return !other.m_known.gapsIn(each.range).isEmpty(); }))
        return;
    m_known.remove(step);
    for (Steps& steps : m_series) {
        if (const auto gone = stepsWithin(steps, step); !gone.empty())
            steps.remove(gone.data() - steps.constData(), std::ssize(gone));
    }
}

Flow Flow::outside(const Coverage& known, const Scope& scope) const
{
    Flow rest(m_since);
    for (const TimeRange& gap : known.gapsIn(m_known.extent())) {
        const TimeRange first = stepAt(gap.from);
        const TimeRange last = stepAt(gap.to - 1us);
        const TimeRange whole{m_known.endWithin({first.from, gap.from}) ? first.to : first.from,
                              m_known.endWithin({gap.to, last.to}) ? last.from : last.to};
        if (m_known.endWithin(whole))
            rest.add(within(whole, scope));
    }
    return rest;
}

bool Flow::fillFrom(const Flow& other, const Scope& scope)
{
    for (const TimeRange& gap : m_known.gapsIn(other.m_known.extent())) {
        yieldStepAt(gap.from, other);
        yieldStepAt(gap.to - 1us, other);
    }
    const Flow rest = other.outside(m_known, scope);
    if (rest.m_known.isEmpty())
        return false;
    Beginnings since = rest.m_since;
    if (!m_known.isEmpty())
        std::ranges::transform(since, m_since, since.begin(), std::ranges::min);
    Flow joined(fitted(rest.fitted(since)));
    joined.m_grain = m_grain;
    joined.add(*this);
    joined.add(rest);
    *this = std::move(joined);
    return true;
}

void Flow::age(Instant now)
{
    Beginnings since = beginningsOf(m_grain, now);
    // Steps that were joined cannot be parted when the clock is set back.
    std::ranges::transform(since, m_since, since.begin(), std::ranges::max);
    if (since == m_since)
        return;
    const Flow before(*this);
    m_since = since;
    // Only the steps from the first beginning that has moved need be looked at.
    Instant changed = Instant::max();
    for (size_t tier = 0; tier < since.size(); ++tier)
        changed = since.at(tier) == before.m_since.at(tier) ? changed : stepAt(before.m_since.at(tier)).from;
    for (Steps& steps : m_series) {
        const auto later = stepsWithin(steps, {changed, Instant::max()});
        const Steps moved(later.begin(), later.end());
        if (moved.isEmpty())
            continue;
        steps.resize(steps.size() - moved.size());
        addSteps(steps, moved, before);
    }
    m_series.removeIf([](QMap<Key, Steps>::iterator each) { return each->isEmpty(); });
    m_known = m_known.within({keptSince(), Instant::max()});
}

Flow Flow::within(const TimeRange& range, const Scope& scope) const
{
    Flow part = *this;
    part.m_series.clear();
    part.m_known = m_known.within(range);
    forEach(scope, [&](const Key& key, const Steps& steps) {
        if (const auto some = stepsWithin(steps, range); !some.empty())
            part.m_series.insert(key, Steps(some.begin(), some.end()));
    });
    return part;
}

Steps Flow::stepsOf(const Scope& scope, const TimeRange& range) const
{
    Steps sums;
    forEach(scope, [&](const Key&, const Steps& steps) {
        if (const auto some = stepsWithin(steps, range); sums.isEmpty())
            sums = Steps(some.begin(), some.end());
        else
            sumInto(sums, some);
    });
    return sums;
}

Figures Flow::sum(const Scope& scope, const TimeRange& range) const
{
    Figures all;
    forEach(scope, [&](const Key&, const Steps& steps) { all += sumOf(steps, range); });
    return all;
}

std::span<const Step> stepsWithin(const Steps& steps, const TimeRange& range)
{
    const auto first = std::ranges::lower_bound(steps, range.from, {}, &Step::from);
    return {first, std::ranges::lower_bound(first, steps.end(), range.to, {}, &Step::from)};
}

Figures sumOf(const Steps& steps, const TimeRange& range)
{
    Figures sum;
    for (const Step& step : stepsWithin(steps, range))
        sum += step.figures;
    return sum;
}

} // namespace qs::flow
