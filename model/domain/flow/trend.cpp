#include "model/domain/flow/trend.h"
#include <cmath>

namespace qs::flow {

namespace {

TrendStep sampledStep(const Scope& scope, const TimeRange& range, const Coverage::Share& share, const Figures& sum,
                      qint64 waiting, bool whole)
{
    const auto tells = [&](int figures) { return (share.basis.told & figures) != 0; };
    const auto told = [&](int figure, qint64 count) { return tells(figure) ? std::optional(count) : std::nullopt; };
    if (!tells(Basis::Waiting | Basis::Started | Basis::Finished) || (!scope.isAll() && !tells(Basis::Names)))
        return {range};
    return {.range = range,
            .certainty = whole && share.basis.exact ? Certainty::Exact : Certainty::Estimated,
            .known = share.length,
            .started = told(Basis::Started, sum.started),
            .finished = told(Basis::Finished, sum.finished),
            .waiting = told(Basis::Waiting, waiting),
            .wait = sum.wait};
}

/// `own` are the steps of the scope.
TrendStep trendStep(const Flow& flow, const Scope& scope, const Steps& own, const TimeRange& range)
{
    const Coverage::Share share = flow.known().shareOf(range);
    if (share.length == 0s)
        return {range};
    const Figures sum = sumOf(own, range);
    const auto waitingAt = [&](Instant end) {
        const auto last = stepsWithin(own, flow.stepAt(end - 1us));
        return last.empty() ? 0 : last.front().waiting;
    };
    const Instant end = std::min(range.to, flow.known().extent().to);
    Basis basis = share.basis;
    // Where finished jobs are deleted, the moments that nobody watched do not blank the rest of a step.
    basis.successes = basis.successes || flow.known().lengthWithSuccesses(range) >= share.length * 3 / 4;
    if (basis.told != Basis::Everything)
        return sampledStep(scope, range, share, sum, waitingAt(flow.known().endWithin(range).value_or(end)),
                           share.length == end - range.from);
    const bool whole = share.length == end - range.from;
    TrendStep step{.range = range,
                   .certainty = whole && basis.exact && basis.successes && !sum.guessed ? Certainty::Exact
                                                                                        : Certainty::Estimated,
                   .known = share.length,
                   .failed = sum.failed,
                   .gaveUp = sum.gaveUp,
                   .wait = sum.wait,
                   .run = sum.run,
                   .age = sum.age};
    // Watching may have begun partway through, and then tells of that part what the rows no longer do.
    const Duration withSuccesses = flow.known().lengthWithSuccesses(range);
    // Without successes, the ids tell how many jobs came in all. And while an older job waits, the later ones do too.
    if (withSuccesses > 0s || (scope.isAll() && sum.arrived > 0) || waitingAt(range.from) > 0)
        step.arrived = sum.arrived;
    if (withSuccesses > 0s)
        step.finished = sum.finished;
    if (withSuccesses > 0s && basis.starts) {
        step.started = sum.started;
        step.busySlots = sum.busySeconds / toSeconds(withSuccesses);
    }
    if (const Coverage::Share last = flow.known().shareOf({end - 1us, end});
        last.length > 0s && (last.basis.starts || end == flow.known().extent().to) &&
        (last.basis.successes || waitingAt(end) > 0))
        step.waiting = waitingAt(end);
    if (!basis.successes && !step.arrived && !step.waiting && sum.failed == 0)
        return {range};
    return step;
}

} // namespace

Points waitingPoints(const Flow& flow, const TimeRange& range)
{
    constexpr qint64 mostPoints = 600;
    Points points{.step = possibleStep(flow, range, std::max<Duration>(10s, range.length() / mostPoints))};
    for (const TrendStep& step : trendOf(flow, {}, range, points.step)) {
        if (step.waiting)
            points.byEnd.insert(std::min({step.range.to, range.to, flow.known().extent().to}), *step.waiting);
    }
    return points;
}

QString idOf(Certainty certainty)
{
    return QStringList{"unknown", "estimated", "exact"}.at(static_cast<int>(certainty));
}

std::optional<double> TrendStep::perMinute(std::optional<qint64> count) const
{
    return count ? std::optional(60 * static_cast<double>(*count) / toSeconds(known)) : std::nullopt;
}

Duration possibleStep(const Flow& flow, const TimeRange& range, Duration wanted)
{
    const Duration stored = flow.stepAt(std::max(range.from, flow.known().extent().from)).length();
    return ceilTo(Instant(std::max(wanted, stored)), stored).time_since_epoch();
}

Duration stepFor(const TimeRange& range, qint64 mostSteps)
{
    for (const Duration step : std::initializer_list<Duration>{1min, 2min, 5min, 15min, 30min, 1h, 2h, 3h, 6h, 12h}) {
        if (range.length() <= step * mostSteps)
            return step;
    }
    return std::chrono::ceil<std::chrono::days>(range.length() / mostSteps);
}

QList<TrendStep> trendOf(const Flow& flow, const Scope& scope, const TimeRange& range, Duration step)
{
    const TimeRange whole{floorTo(range.from, step), ceilTo(range.to, step)};
    const Steps own = flow.stepsOf(scope, {flow.stepAt(whole.from - 1us).from, whole.to});
    QList<TrendStep> steps;
    for (Instant from = whole.from; from < whole.to; from += step)
        steps << trendStep(flow, scope, own, {from, from + step});
    return steps;
}

} // namespace qs::flow
