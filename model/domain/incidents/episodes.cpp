#include "model/domain/incidents/episodes.h"

#include "model/domain/diagnosis/verdicts/flow_figures.h"

namespace qs::incidents {

namespace {

constexpr Duration wholeDay = 24h;

/// The lengths of the times that were like most others, so that no fault becomes usual by its many jobs.
flow::Histogram quietLengths(const flow::Flow& flow, const flow::Steps& steps, flow::Histogram flow::Figures::* lengths)
{
    const Duration partLength = std::clamp<Duration>(flow.known().extent().length() / 24, 10s, 1h);
    QList<flow::Histogram> parts;
    Instant partBegan;
    for (const flow::Step& step : steps) {
        if ((step.figures.*lengths).isEmpty())
            continue;
        if (step.from >= partBegan + partLength) {
            parts.emplace_back();
            partBegan = step.from;
        }
        parts.last() += step.figures.*lengths;
    }
    const auto highOf = [](const flow::Histogram& part) { return part.quantile(0.9).value_or(0s); };
    QList<Duration> highs;
    std::ranges::transform(parts, std::back_inserter(highs), highOf);
    std::ranges::sort(highs);
    const Duration typical = highs.value(highs.size() * 2 / 5);
    flow::Histogram quiet;
    for (const flow::Histogram& part : std::as_const(parts)) {
        if (highOf(part) <= std::max<Duration>(3 * typical, typical + 1min))
            quiet += part;
    }
    return quiet;
}

/// Each retry makes its job look late, and that is told with the failures.
bool followsFromFailures(const Episode& late, const QList<Episode>& failing)
{
    qint64 failures = 0;
    for (const Episode& each : failing) {
        const bool sameTask =
            std::ranges::any_of(each.tasks, [&](const QString& task) { return late.tasks.contains(task); });
        if (sameTask && late.range.from < each.range.to && late.range.to > each.range.from)
            failures += each.jobs.value_or(0);
    }
    return late.jobs <= failures;
}

} // namespace

Allowances allowancesOf(const flow::Flow& flow, const Settings& settings, const QList<Episode>& leftOut)
{
    /// A job is late at twice the usual, but a delay of less than these harms nobody.
    constexpr Duration leastDelay = 2min;
    constexpr Duration leastOverrun = 1min;
    constexpr qint64 fewestKnown = 8;

    Allowances allowances;
    flow.forEach({}, [&](const flow::Key& key, flow::Steps steps) {
        for (const Episode& each : leftOut) {
            if (each.queues.contains(key.queue))
                steps.removeIf(
                    [&](const flow::Step& step) { return step.from >= each.range.from && step.from < each.range.to; });
        }
        Allowance own{.usualAge = defaultLateWait, .age = defaultLateWait};
        if (const flow::Histogram ages = quietLengths(flow, steps, &flow::Figures::age); ages.count() >= fewestKnown) {
            own.usualAge = ages.quantile(0.99).value_or(0s);
            own.age = std::max(lateFactor * own.usualAge, own.usualAge + leastDelay);
        } else if (flow::sumOf(steps, {Instant(), Instant::max()}).finished > 0) {
            // Too few to tell what is usual, and they may well take hours.
            own.age = Duration::max();
        }
        if (const flow::Histogram runs = quietLengths(flow, steps, &flow::Figures::run); runs.count() >= fewestKnown) {
            const Duration usual = runs.quantile(0.99).value_or(0s);
            own.run = std::max(lateFactor * usual, usual + leastOverrun);
        }
        if (const auto allowed = settings.duration(setting::queueMaxWait(key.queue)))
            own.age = *allowed + (own.run == Duration::max() ? 0s : own.run);
        allowances.insert(key, own);
    });
    return allowances;
}

QList<Episode> findEpisodes(const flow::Flow& flow, const Allowances& allowances)
{
    const QList<Episode> failing = failingEpisodes(flow);
    const QList<Episode> slow = slowEpisodes(flow, allowances);
    QList<Episode> late = lateEpisodes(flow, allowances, slow);
    late.removeIf([&](const Episode& each) { return followsFromFailures(each, failing); });

    QList<Episode> all = failing + slow + late + missingEpisodes(flow);
    for (Episode& each : all) {
        each.over = true;
        each.range = flow::overlapOf(each.range, flow.known().extent());
    }
    std::ranges::sort(all, {}, [](const Episode& each) { return std::tie(each.range.from, each.kind, each.tasks); });
    return all;
}

QList<int> otherDaysAt(const TimeRange& when, const flow::Coverage& known)
{
    constexpr int furthest = 14;

    QList<int> days;
    for (int day = -furthest; day <= furthest; ++day) {
        const TimeRange then{when.from + day * wholeDay, when.to + day * wholeDay};
        if (flow::overlapOf(then, when).length() < 0s && known.shareOf(then).length >= then.length() * 3 / 4)
            days << day;
    }
    return days;
}

bool isRoutine(const Occasion& occasion, const QList<Occasion>& all, const flow::Coverage& known)
{
    /// Batches start somewhat earlier or later from day to day, and an hour so when summer time begins or ends.
    constexpr Duration likeTime = 75min;
    /// A bad week has a few faults, but not so many each day.
    constexpr double routinePerDay = 1.5;
    constexpr double fewestOthers = 3;

    QList<Occasion> likes = all;
    likes.removeIf([&](const Occasion& each) {
        return each.size < occasion.size / 2 || flow::overlapOf(each.when, occasion.when).length() > 0s;
    });
    const auto recursAfter = [&](int days) {
        return std::ranges::any_of(likes, [&](const Occasion& each) {
            return abs(each.when.from - days * wholeDay - occasion.when.from) <= likeTime ||
                   flow::overlapOf({each.when.from - days * wholeDay, each.when.to - days * wholeDay}, occasion.when)
                           .length() > occasion.when.length() / 2;
        });
    };
    const QList<int> days = otherDaysAt(occasion.when, known);
    const qsizetype recurrences = std::ranges::count_if(days, recursAfter);
    const double daysKnown = toSeconds(known.shareOf(known.extent()).length) / toSeconds(wholeDay);
    return (recurrences > 0 && 2 * recurrences >= days.size()) || recursAfter(7) || recursAfter(-7) ||
           static_cast<double>(likes.size()) >= std::max(fewestOthers, routinePerDay * daysKnown);
}

} // namespace qs::incidents
