#include "model/domain/incidents/chart.h"

#include "model/domain/flow/course.h"
#include "model/domain/incidents/grouping.h"

namespace qs::incidents {

namespace {

Figure figureOf(const Incident& incident)
{
    if (const IncidentCause first = incident.causes.value(0); first.kind == errorCause)
        return {Figure::Measure::Failed,
                {},
                incident.tasks.size() == 1 ? std::optional(incident.tasks.first()) : std::nullopt};
    const auto largest = std::ranges::max_element(incident.episodes, {}, [](const Episode& each) {
        return std::tuple(each.figure.has_value(), !each.isWatched(), each.jobs);
    });
    const Figure otherwise{Figure::Measure::Waiting};
    return largest != incident.episodes.end() ? largest->figure.value_or(otherwise) : otherwise;
}

IncidentChart::Point pointOf(const flow::Course::Point& point, Figure::Measure measure)
{
    const flow::TrendStep& step = point.step;
    switch (measure) {
    // Many systems forget when a finished job began, and a late job is late whatever it waited for.
    case Figure::Measure::Wait: return {step.range, step.age.median().transform(toSeconds), point.usual.ageSeconds};
    case Figure::Measure::Run: return {step.range, step.run.median().transform(toSeconds), point.usual.runSeconds};
    case Figure::Measure::Failed:
        return {step.range, step.perMinute(step.failed), point.usual.failedPerMinute, step.perMinute(step.finished)};
    case Figure::Measure::Arrived: return {step.range, step.perMinute(step.arrived), point.usual.arrivedPerMinute};
    case Figure::Measure::Waiting: break;
    }
    return {step.range, std::optional<double>(step.waiting), point.usual.waiting};
}

/// Where no earlier day is known, the time before the incident shows what is usual.
void fillBand(QList<IncidentChart::Point>& points, Instant began)
{
    constexpr qsizetype fewestPoints = 3;

    QList<double> before;
    for (const IncidentChart::Point& each : std::as_const(points)) {
        if (each.value && each.range.to <= began)
            before << *each.value;
    }
    if (before.size() < fewestPoints)
        return;
    const auto [low, high] = std::ranges::minmax(before);
    for (IncidentChart::Point& each : points)
        each.usual = each.usual.value_or(flow::Band{low, high});
}

} // namespace

void extendChart(Incident& incident, const flow::Flow& flow)
{
    constexpr qsizetype mostPoints = 600;
    constexpr qsizetype fewestToDraw = 3;
    /// The newest points still change as rows come in.
    constexpr qsizetype unsettledPoints = 2;

    const TimeRange own = incident.range();
    const Duration margin = std::clamp<Duration>(own.length() / 2, 10min, 3h);
    const TimeRange range = flow::overlapOf({own.from - margin, own.to + margin}, flow.known().extent());
    if (range.length() <= 0s)
        return;
    Figure figure = figureOf(incident);
    const flow::Course course = flow::courseOf(flow, {figure.queue, figure.task}, range);
    for (const Figure::Measure measure : {figure.measure, Figure::Measure::Wait, Figure::Measure::Waiting}) {
        const auto isKnown = [&](const auto& each) { return pointOf(each, measure).value.has_value(); };
        if (std::ranges::count_if(course.points, isKnown) >= fewestToDraw) {
            figure.measure = measure;
            break;
        }
    }
    QList<IncidentChart::Point> points;
    for (const flow::Course::Point& each : course.points)
        points << pointOf(each, figure.measure);
    if (std::ranges::none_of(points, [](const IncidentChart::Point& each) { return each.value.has_value(); }))
        return;
    fillBand(points, incident.began);

    const auto parts = [](const Figure& each) { return std::tie(each.measure, each.queue, each.task); };
    QList<IncidentChart::Point> kept = incident.chart.points;
    if (parts(figure) == parts(incident.chart.figure) && kept.size() > unsettledPoints && kept.size() < mostPoints) {
        kept.resize(kept.size() - unsettledPoints);
        const TimeRange had{kept.first().range.from, kept.last().range.to};
        points.removeIf(
            [&](const IncidentChart::Point& each) { return each.range.from >= had.from && each.range.to <= had.to; });
        for (IncidentChart::Point& each : points)
            each.range = each.range.from < had.from ? TimeRange{each.range.from, std::min(each.range.to, had.from)}
                                                    : TimeRange{std::max(each.range.from, had.to), each.range.to};
        points << kept;
        std::ranges::sort(points, {}, [](const IncidentChart::Point& each) { return each.range.from; });
    }
    incident.chart = {figure, points};
}

} // namespace qs::incidents
