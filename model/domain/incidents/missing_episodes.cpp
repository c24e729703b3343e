#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/catalogue/catalogue.h"
#include "model/domain/flow/study.h"
#include "model/domain/incidents/episodes.h"

namespace qs::incidents {

namespace {

/// A deploy can hold a producer up for less.
constexpr Duration shortestGap = 10min;
/// By chance, none of so many arrives about once in a million tries.
constexpr double fewestMissing = 14;

double arrivalsIn(const flow::Flow& flow, const flow::Steps& steps, const TimeRange& range)
{
    double arrivals = 0;
    for (const flow::Step& step : flow::stepsWithin(steps, {flow.stepAt(range.from).from, range.to})) {
        const TimeRange whole = flow.stepAt(step.from);
        arrivals += step.figures.arrived * toSeconds(flow::overlapOf(whole, range).length()) / toSeconds(whole.length());
    }
    return arrivals;
}

/// How many jobs a gap would have had: by the same time on other days, and by the pace on both sides of it.
std::optional<double> expectedIn(const flow::Flow& flow, const flow::Steps& steps, const TimeRange& gap)
{
    /// With no other day to compare with, a longer gap may be a night or a weekend.
    constexpr Duration longestByItself = 3h;

    const Duration side = std::clamp<Duration>(gap.length(), 1h, 3h);
    const auto byPaceOf = [&](const TimeRange& range) {
        const Duration known = std::max<Duration>(flow.known().lengthWithSuccesses(range), shortestGap);
        return arrivalsIn(flow, steps, range) * toSeconds(gap.length()) / toSeconds(known);
    };
    const double before = byPaceOf({gap.from - side, gap.from});
    const double after = byPaceOf({gap.to, gap.to + side});

    QList<double> days;
    for (const int day : otherDaysAt(gap, flow.known()))
        days << arrivalsIn(flow, steps, {gap.from + day * 24h, gap.to + day * 24h});
    std::ranges::sort(days);
    // Until a week is known, a day with no jobs may be a weekend.
    const bool mayBeDayOff = gap.length() > 20h && flow.known().extent().length() < 8 * 24h;
    if (mayBeDayOff || (days.isEmpty() && gap.length() > longestByItself))
        return {};
    return days.isEmpty() ? std::min(before, after) : std::min((before + after) / 2, days[(days.size() - 1) / 2]);
}

} // namespace

QList<Episode> missingEpisodes(const flow::Flow& flow)
{
    QList<Episode> episodes;
    const QHash<QString, flow::Flow> tasks = flow::splitBy(flow, &flow::Key::task);
    for (const auto& [task, own] : tasks.asKeyValueRange()) {
        flow::Steps steps = own.stepsOf({}, {Instant(), Instant::max()});
        steps.removeIf([](const flow::Step& step) { return step.figures.arrived == 0; });
        QList<Occasion> gaps;
        for (qsizetype place = 1; place < steps.size(); ++place) {
            const TimeRange gap{flow.stepAt(steps[place - 1].from).to, steps[place].from};
            if (gap.length() >= shortestGap / 2 && flow.known().lengthWithSuccesses(gap) == gap.length())
                gaps << Occasion{gap, toSeconds(gap.length())};
        }
        for (const Occasion& gap : std::as_const(gaps)) {
            const auto expected = gap.when.length() >= shortestGap ? expectedIn(flow, steps, gap.when) : std::nullopt;
            if (expected < fewestMissing || isRoutine(gap, gaps, flow.known()))
                continue;
            const qint64 missing = std::llround(expected.value_or(0));
            Episode episode{.kind = idOf(FindingKind::JobsMissing),
                            .range = gap.when,
                            .title = Tr::phrase("No job of %1 arrived, where about %L2 usually do").arg(task, missing),
                            .tasks = {task},
                            .figure = Figure{Figure::Measure::Arrived, {}, task},
                            .jobs = missing};
            for (const flow::Key& key : own.series().keys())
                episode.queues << key.queue;
            episodes << episode;
        }
    }
    return episodes;
}

} // namespace qs::incidents
