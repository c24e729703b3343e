#include "model/domain/flow/surge.h"

#include "model/domain/flow/departures.h"
#include "model/domain/flow/rates.h"

namespace qs::flow {

TimeRange timeBefore(const Flow& flow, const TimeRange& during)
{
    return {flow.stepAt(during.from - std::clamp<Duration>(during.length(), 30min, 3h)).from, during.from};
}

QList<Surge> findSurges(const Flow& flow, const TimeRange& during)
{
    /// A rate has changed if it is this many times what it was, and by this many standard deviations.
    constexpr double changedRate = 1.5;
    constexpr double clearChange = 4;

    const TimeRange earlier = timeBefore(flow, during);
    const double secondsBefore = toSeconds(flow.known().lengthWithSuccesses(earlier));
    const double seconds = toSeconds(during.length());
    const auto arrivals = [](const Steps& steps, const TimeRange& range) {
        double sum = 0;
        for (const Step& step : stepsWithin(steps, range))
            sum += step.figures.arrived;
        return sum;
    };
    QList<Surge> surges;
    flow.forEach({}, [&](const Key& key, const Steps& steps) {
        const double now = arrivals(steps, during);
        const double before = arrivals(steps, earlier);
        const double expected = before * seconds / secondsBefore;
        if (now >= changedRate * expected && key.task != Key::otherName() &&
            countDeviation(now, seconds, before, secondsBefore) >= clearChange)
            surges << Surge{key, 60 * now / seconds, 60 * before / secondsBefore, now - expected};
    });
    return surges;
}

std::optional<Instant> beginningOf(const Surge& surge, const Flow& flow, const TimeRange& during)
{
    const TimeRange range{timeBefore(flow, during).from, during.to};
    const Steps steps = flow.stepsOf({surge.key.queue, surge.key.task}, range);
    QList<Tally> tallies;
    for (Instant at = range.from; at < range.to; at = flow.stepAt(at).to) {
        const TimeRange step = flow.stepAt(at);
        const double arrived = sumOf(steps, step).arrived;
        tallies << Tally{step, arrived, std::max(arrived, static_cast<double>(step.length().count()))};
    }
    const auto rise = findRise(tallies, 1, [](double, double) { return true; });
    return rise ? std::optional(rise->during.when.from) : std::nullopt;
}

} // namespace qs::flow
