#include "model/domain/flow/flow.h"

namespace qs::flow {

namespace {

constexpr std::array<Duration, 4> stepLengths{10s, 1min, 15min, 1h};

/// Each begins with a whole step of the next length, so that no step lies across two.
std::array<Instant, 4> beginningsOf(const Grain& grain, Instant now)
{
    return {grain.tenSeconds > 0s ? floorTo(now - grain.tenSeconds, 1min) : Instant::max(),
            floorTo(now - grain.minutes, 15min), floorTo(now - grain.quarters, 1h), floorTo(now - grain.hours, 1h)};
}

} // namespace

Figures& Figures::operator+=(const Figures& other)
{
    arrived += other.arrived;
    started += other.started;
    restarted += other.restarted;
    finished += other.finished;
    failed += other.failed;
    gaveUp += other.gaveUp;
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
    for (size_t tier = 0; !stored.m_known.isEmpty() && tier + 1 < m_since.size(); ++tier)
        m_since.at(tier) =
            std::max(m_since.at(tier),
                     std::min(stored.m_since.at(tier), ceilTo(stored.m_known.extent().to, stepLengths.at(tier + 1))));
    add(stored);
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

Step& Flow::stepIn(Steps& steps, Instant from)
{
    const auto found = std::ranges::lower_bound(steps, from, {}, &Step::from);
    return found != steps.end() && found->from == from ? *found : *steps.insert(found, {from});
}

void Flow::addSteps(Steps& into, const Steps& steps, const Flow& theirs) const
{
    const Instant until = theirs.m_known.extent().to;
    for (const Step& step : stepsWithin(steps, {keptSince(), Instant::max()})) {
        const TimeRange place = stepAt(step.from);
        const Instant end = theirs.stepAt(step.from).to;
        Step& sum = stepIn(into, place.from);
        sum.figures += step.figures;
        // Of the parts of a step, only the last tells how many waited. In the newest step that is the last known.
        if (std::min(end, until) >= std::min(place.to, std::max(until, m_known.extent().to)))
            sum.waiting += step.waiting;
    }
}

void Flow::add(const Flow& other)
{
    // What waited partway through a step is outdated once more of that step is known.
    const Instant until = m_known.extent().to;
    if (const TimeRange open = stepAt(until);
        open.from < until && other.m_known.shareOf({until, open.to}).length > 0s) {
        for (Steps& steps : m_series) {
            if (!steps.isEmpty() && steps.constLast().from == open.from)
                steps.last().waiting = 0;
        }
    }
    for (const auto& [key, steps] : other.m_series.asKeyValueRange())
        addSteps(stepsOf(key), steps, other);
    for (const Coverage::Stretch& each : other.m_known.stretches())
        m_known.add({std::max(each.range.from, keptSince()), each.range.to}, each.basis);
}

void Flow::age(Instant now)
{
    std::array<Instant, 4> since = beginningsOf(m_grain, now);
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
        for (const Step& step : stepsWithin(steps, range)) {
            Step& sum = stepIn(sums, step.from);
            sum.waiting += step.waiting;
            sum.figures += step.figures;
        }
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
