#include "model/domain/flow/rates.h"
#include <cmath>

namespace qs::flow {

namespace {

/// A rate from so many jobs is right to about a tenth.
constexpr qint64 enoughJobs = 100;
/// With fewer than this in a quarter of an hour, the last hour is taken.
constexpr qint64 tooFewJobs = 5;
/// Chance alone gives a difference this large about once in 400 times.
constexpr double changeOfPace = 3;
/// A few seconds of watching give no rate worth showing.
constexpr Duration shortestSpan = 5s;

bool differ(const Rates& later, const Figures& earlier, Duration earlierSpan)
{
    const auto deviates = [&](qint64 one, qint64 other) {
        return std::abs(countDeviation(static_cast<double>(one), toSeconds(later.span()), static_cast<double>(other),
                                       toSeconds(earlierSpan))) > changeOfPace;
    };
    return deviates(later.sum.arrived, earlier.arrived) || deviates(later.sum.finished, earlier.finished) ||
           deviates(later.sum.failed, earlier.failed);
}

} // namespace

double countDeviation(double count, double length, double otherCount, double otherLength)
{
    const double share = length / (length + otherLength);
    const double all = count + otherCount;
    const auto term = [](double seen, double expected) { return seen > 0 ? seen * std::log(seen / expected) : 0; };
    const double evidence = term(count, all * share) + term(otherCount, all * (1 - share));
    return std::copysign(std::sqrt(2 * std::max(0.0, evidence)), count - (all * share));
}

double Rates::perMinute(qint64 count) const
{
    return std::round(6000 * static_cast<double>(count) / toSeconds(span())) / 100;
}

std::optional<double> Rates::failureShare() const
{
    const qint64 attempts = qint64{sum.failed} + sum.finished;
    return attempts > 0 ? std::optional(sum.failed / static_cast<double>(attempts)) : std::nullopt;
}

std::optional<double> Rates::busySlots() const
{
    return basis.starts ? std::optional(sum.busySeconds / toSeconds(span())) : std::nullopt;
}

std::optional<Rates> ratesNow(const Flow& flow, const Scope& scope)
{
    const Instant now = flow.known().extent().to;
    Instant first = now;
    for (auto each = flow.known().stretches().crbegin();
         each != flow.known().stretches().crend() && each->range.to == first && each->basis.successes; ++each)
        first = each->range.from;
    if (now - first < shortestSpan)
        return {};
    Rates rates{{now, now}};
    // Work that comes once a minute is in every whole minute once, so the step under way comes on top of those.
    const Instant whole = floorTo(now, 10s);
    for (const Duration span : {1min, 2min, 3min, 5min, 7min, 10min, 15min, 60min}) {
        const Instant start = flow.stepAt(whole - span).from;
        const Instant from = std::max(first, start);
        if (from >= rates.range.from)
            continue;
        const qint64 jobs = std::max<qint64>(rates.sum.arrived, rates.sum.ended());
        const Figures earlier = flow.sum(scope, {start, rates.range.from == now ? Instant::max() : rates.range.from});
        if (rates.span() > 0s &&
            (jobs >= (span > 15min ? tooFewJobs : enoughJobs) || differ(rates, earlier, rates.range.from - from)))
            break;
        rates.range.from = from;
        rates.sum += earlier;
    }
    rates.basis = flow.known().shareOf(rates.range).basis;
    return rates;
}

Figures latestSuccesses(const Flow& flow, const Scope& scope, qint64 enough)
{
    Figures sum;
    Instant to = Instant::max();
    for (Duration span = 1min; span <= 2 * 24h && sum.finished < enough; span *= 2) {
        const Instant from = flow.stepAt(flow.known().extent().to - span).from;
        sum += flow.sum(scope, {from, to});
        to = from;
    }
    return sum;
}

} // namespace qs::flow
