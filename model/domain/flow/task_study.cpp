#include "model/domain/flow/bands.h"
#include "model/domain/flow/routine.h"
#include "model/domain/flow/study.h"
#include <cmath>

namespace qs::flow {

namespace {

/// A share of fewer attempts than this is not called usual.
constexpr double fewestAttempts = 10;
constexpr qint64 fewestRuns = 8;

bool hasSuccesses(const Flow& flow, const Step& step)
{
    return flow.known().lengthWithSuccesses(flow.stepAt(step.from)) > 0s;
}

std::optional<Rise> findGivingUp(const Flow& flow, const Steps& steps)
{
    const TimeRange known = flow.known().extent();
    const auto chances = [](const TimeRange& range) { return static_cast<double>(toMilliseconds(range.length())); };
    QList<Tally> tallies;
    Instant from = known.from;
    for (const Step& step : steps) {
        if (step.figures.gaveUp == 0)
            continue;
        const TimeRange range = overlapOf(flow.stepAt(step.from), known);
        // Quiet time comes in hours, so that stretches of it can be compared with the present.
        for (; from < range.from; from = tallies.last().when.to) {
            const TimeRange quiet{from, std::min(range.from, from + 1h)};
            tallies << Tally{quiet, 0, chances(quiet)};
        }
        tallies << Tally{range, static_cast<double>(step.figures.gaveUp),
                         std::max<double>(chances(range), step.figures.gaveUp)};
        from = range.to;
    }
    if (from < known.to)
        tallies << Tally{{from, known.to}, 0, chances({from, known.to})};
    // More jobs fail when more run, which cannot be seen here. So it takes five times as many.
    return findRise(tallies, chances({{}, Instant(10min)}),
                    [](double usual, double share) { return share > 5 * usual; });
}

/// A run counts as slow at twice the usual median, and beyond nine in ten of the usual ones. Times that are stored in
/// whole seconds are off by up to one.
Duration slowAbove(const Histogram& usual)
{
    const Duration median = usual.median().value_or(0s);
    return std::max<Duration>({2 * median, usual.quantile(0.9).value_or(0s) * 11 / 10, median + 1100ms});
}

Histogram lengthsWithin(const Steps& steps, const TimeRange& range, Histogram Figures::* lengths)
{
    Histogram sum;
    for (const Step& step : stepsWithin(steps, range))
        sum += step.figures.*lengths;
    return sum;
}

std::optional<Slowdown> findSlowdown(const Flow& flow, const Steps& steps, Histogram Figures::* lengths, qint64 runs)
{
    // The earliest quarter sets the measure, since a slowdown may have gone on for most of the time.
    Histogram earliest;
    for (auto step = steps.begin(); step != steps.end() && earliest.count() < std::max(fewestRuns, runs / 4); ++step)
        earliest += step->figures.*lengths;
    const Duration limit = slowAbove(earliest);
    QList<Tally> tallies;
    for (const Step& step : steps) {
        if (const Histogram& some = step.figures.*lengths; !some.isEmpty())
            tallies << Tally{flow.stepAt(step.from), static_cast<double>(some.countAbove(limit)),
                             static_cast<double>(some.count())};
    }
    const auto rise = findRise(tallies, fewestRuns, [](double usual, double share) { return share >= usual + 0.1; });
    if (!rise)
        return {};
    const Instant since = rise->during.when.from;
    const Histogram before = lengthsWithin(steps, {Instant(), since}, lengths);
    const Histogram during = lengthsWithin(steps, {since, Instant::max()}, lengths);
    // Where only some runs are slow, or there are two kinds, the mean shows what the median does not.
    const bool byMedian = during.median() >= 3 * before.median().value_or(0s) && during.median() > limit;
    const Duration usual = (byMedian ? before.median() : before.mean()).value_or(0s);
    const Duration present = (byMedian ? during.median() : during.mean()).value_or(0s);
    // Runs are counted as they end.
    const Duration firstRun = lengthsWithin(steps, flow.stepAt(since), lengths).quantile(1).value_or(0s);
    return Slowdown{since - firstRun,        usual, present, std::llround(rise->during.bad), during.count(),
                    lengths == &Figures::age};
}

std::optional<Silence> findSilence(const Flow& flow, const Steps& steps)
{
    /// With fewer jobs than this, or a shorter past, a task is not known to come steadily.
    constexpr qint64 fewestArrivals = 30;
    constexpr Duration shortestStream = 3h;
    constexpr Duration shortestSilence = 10min;
    constexpr double fewestMissing = 10;
    const Instant now = flow.known().extent().to;
    Instant first = now;
    for (const Coverage::Stretch& each : flow.known().stretches())
        first = each.basis.successes ? std::min(first, each.range.from) : first;
    Steps arrivals = steps.mid(steps.size() - std::ssize(stepsWithin(steps, {flow.stepAt(first).from, now})));
    arrivals.removeIf([](const Step& step) { return step.figures.arrived == 0; });
    if (arrivals.isEmpty())
        return {};
    const TimeRange stream{arrivals.first().from, flow.stepAt(arrivals.last().from).to};
    const TimeRange silence{stream.to, now};
    // Work that began only lately, such as a backfill, may well have ended.
    if (flow.known().lengthWithSuccesses(silence) < std::max(shortestSilence, silence.length() * 9 / 10) ||
        stream.length() < std::clamp<Duration>((stream.to - first) * 2 / 3, shortestStream, 7 * 24h))
        return {};
    QList<Spell> gaps;
    qint64 jobs = 0;
    Instant last = stream.from;
    for (const Step& step : std::as_const(arrivals)) {
        const TimeRange range = flow.stepAt(step.from);
        const double count = step.figures.arrived;
        // The longest gap that so many jobs leave, if they come at random.
        const auto within = std::chrono::duration_cast<Duration>(range.length() * (std::log(count) + 1) / (count + 1));
        gaps << Spell{{last, range.to}, flow.known().lengthWithSuccesses({last, range.from}) + within};
        jobs += step.figures.arrived;
        last = range.to;
    }
    if (jobs < fewestArrivals || silence.length() < stream.length() / jobs)
        return {};
    const QList<int> days = likeDays(flow.known(), steps, now);
    // The longer gaps of a weekend say nothing of a working day.
    gaps.removeIf([&](const Spell& each) {
        const auto ago = std::chrono::round<std::chrono::days>(now - each.when.to).count();
        return ago > 0 && days.contains(7) && !days.contains(ago);
    });
    Silence found{silence.from, routineLength(gaps, stream, silence)};
    std::optional<double> fewest;
    for (const int ago : days) {
        const TimeRange then{silence.from - ago * 24h, now - ago * 24h};
        double expected = 0;
        for (const Step& step : stepsWithin(arrivals, {flow.stepAt(then.from).from, then.to}))
            expected += step.figures.arrived * toSeconds(overlapOf(flow.stepAt(step.from), then).length()) /
                        toSeconds(flow.stepAt(step.from).length());
        if (then.from >= stream.from && then.to <= stream.to)
            fewest = std::min(fewest.value_or(expected), expected);
    }
    found.comparedWithADay = fewest.has_value();
    const double missing =
        fewest.value_or(static_cast<double>(jobs) * toSeconds(silence.length()) / toSeconds(stream.length()));
    found.missingJobs = std::llround(missing);
    // What rests at night may rest at the weekend too, and one week has to be known to tell.
    const Duration weekend = found.usual > 4h && stream.length() < 7 * 24h ? 80h : 0h;
    const Duration allowed = std::max<Duration>({2 * found.usual + 5min, weekend, fewest ? 0min : 30min});
    return silence.length() > allowed && missing >= fewestMissing ? std::optional(found) : std::nullopt;
}

} // namespace

std::optional<Rise> findFailing(const Flow& flow, const Steps& steps)
{
    QList<Tally> tallies;
    for (const Step& step : steps) {
        if (const double attempts = step.figures.failed + step.figures.finished;
            attempts > 0 && hasSuccesses(flow, step))
            tallies << Tally{flow.stepAt(step.from), static_cast<double>(step.figures.failed), attempts};
    }
    return findRise(tallies, fewestAttempts, failuresMatter);
}

TaskStudy studyTask(const Flow& task, Instant now)
{
    const Steps steps =
        task.series().size() == 1 ? task.series().first() : task.stepsOf({}, {Instant(), Instant::max()});
    TaskStudy found{.firstSeen = steps.isEmpty() ? now : steps.first().from, .failing = findFailing(task, steps)};
    const Figures all = sumOf(steps, {Instant(), Instant::max()});
    if (!task.known().shareOf(task.known().extent()).basis.successes && all.gaveUp > 0)
        found.givingUp = findGivingUp(task, steps);
    const bool timesRuns = 2 * all.run.count() >= all.age.count();
    if (const qint64 runs = (timesRuns ? all.run : all.age).count(); runs > fewestRuns)
        found.slow = findSlowdown(task, steps, timesRuns ? &Figures::run : &Figures::age, runs);
    found.silent = findSilence(task, steps);

    const Figures usual = found.slow ? sumOf(steps, {Instant(), found.slow->since}) : all;
    if (usual.run.count() >= fewestRuns)
        found.usualRun = usual.run.median();
    if (usual.age.count() >= fewestRuns)
        std::tie(found.usualAge, found.longAge) = std::pair(usual.age.median(), usual.age.quantile(0.99));
    Tally attempts;
    for (const Step& step : steps) {
        if (hasSuccesses(task, step))
            attempts = {
                {}, attempts.bad + step.figures.failed, attempts.all + step.figures.failed + step.figures.finished};
    }
    if (attempts.all >= fewestAttempts)
        found.usualFailureShare = (found.failing ? found.failing->before : attempts).share();
    return found;
}

} // namespace qs::flow
