#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/catalogue/catalogue.h"
#include "model/domain/flow/study.h"
#include "model/domain/incidents/episodes.h"

namespace qs::incidents {

namespace {

/// A deploy can hold a producer up for less.
constexpr Duration shortestGap = 10min;
/// By chance, none of so many arrives about once in a million tries. A task with many jobs has more tries.
constexpr double fewestMissing = 14;

double arrivalsIn(const flow::Flow& flow, const flow::Steps& steps, const TimeRange& range)
{
    double arrivals = 0;
    for (const flow::Step& step : flow::stepsWithin(steps, {flow.stepAt(range.from).from, range.to})) {
        const TimeRange whole = flow.stepAt(step.from);
        arrivals +=
            step.figures.arrived * toSeconds(flow::overlapOf(whole, range).length()) / toSeconds(whole.length());
    }
    return arrivals;
}

/// How many jobs a gap would have had, by the pace on its quieter side and by how that goes on on other days.
double expectedIn(const flow::Flow& flow, const flow::Steps& steps, const TimeRange& gap)
{
    /// With no other day to compare with, a longer gap may be a night or a weekend.
    constexpr Duration longestByItself = 3h;

    const Duration side = std::clamp<Duration>(gap.length(), 1h, 3h);
    const std::array sides{flow::overlapOf({gap.from - side, gap.from}, flow.known().extent()),
                           flow::overlapOf({gap.to, gap.to + side}, flow.known().extent())};
    const auto byPaceOf = [&](const TimeRange& range) {
        return arrivalsIn(flow, steps, range) * toSeconds(gap.length()) /
               toSeconds(std::max(range.length(), shortestGap));
    };
    const double byBusierSide = std::max(byPaceOf(sides[0]), byPaceOf(sides[1]));
    if (byBusierSide < fewestMissing / 3)
        return 0;
    const QList<int> days = otherDaysAt({sides[0].from, sides[1].to}, flow.known());
    // Until a week is known, a day with no jobs may be a weekend.
    if (days.isEmpty() ? gap.length() > longestByItself
                       : gap.length() > 20h && flow.known().extent().length() < 8 * 24h)
        return 0;
    if (days.isEmpty())
        return std::min(byPaceOf(sides[0]), byPaceOf(sides[1]));

    const auto onOtherDays = [&](const TimeRange& range) {
        QList<double> counts;
        for (const int day : days)
            counts << arrivalsIn(flow, steps, {range.from + day * 24h, range.to + day * 24h});
        std::ranges::sort(counts);
        return counts[(counts.size() - 1) / 2];
    };
    // A busier day than the others is not counted on.
    double share = 1;
    for (const TimeRange& each : sides)
        share = std::min(share, (arrivalsIn(flow, steps, each) + 1) / (onOtherDays(each) + 1));
    // The time between two batches has jobs on other days only at its ends.
    const TimeRange middle{gap.from + gap.length() / 4, gap.to - gap.length() / 4};
    return std::min({share * onOtherDays(gap), 4 * share * onOtherDays(middle), byBusierSide});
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
                gaps << Occasion{gap, expectedIn(flow, steps, gap)};
        }
        const double enough = std::max(fewestMissing, 10 + std::log(static_cast<double>(steps.size() + 1)));
        for (const Occasion& gap : std::as_const(gaps)) {
            if (gap.when.length() < shortestGap || gap.size < enough || isRoutine(gap, gaps, flow.known()))
                continue;
            const qint64 missing = std::llround(gap.size);
            // It begins where the first job was missed.
            Episode episode{.kind = idOf(FindingKind::JobsMissing),
                            .range = {gap.when.from + gap.when.length() / missing, gap.when.to},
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
