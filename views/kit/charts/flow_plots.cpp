#include "views/kit/charts/flow_plots.h"
#include "model/domain/core/tr.h"

namespace qs::plots {

namespace {

using CoursePoint = flow::Course::Point;
using Usual = std::optional<flow::Band> flow::UsualBands::*;

struct Series {
    Plot::Line line;
    std::function<std::optional<double>(const CoursePoint&)> value;
};

/// Leaves out the lines that have no value at all. Where a plot of counts has none, that time is unknown to it.
Plot plotOf(const flow::Course& course, const QString& title, Plot::Unit unit, QList<Series> series, Usual usual)
{
    series.removeIf([&](const Series& each) {
        return std::ranges::none_of(course.points,
                                    [&](const CoursePoint& point) { return each.value(point).has_value(); });
    });
    Plot plot{.title = title, .range = course.range, .unit = unit};
    if (series.isEmpty())
        return plot;
    for (const Series& each : series)
        plot.lines << each.line;
    for (const CoursePoint& each : course.points) {
        Plot::Point point{each.step.range, {}, each.usual.*usual, each.step.certainty};
        for (const Series& one : series)
            point.values << one.value(each);
        if (point.isBlank() && (unit == Plot::Unit::Number || !each.step.finished))
            point.certainty = flow::Certainty::Unknown;
        plot.points << point;
    }
    return plot;
}

Series rateOf(const QString& name, Tone tone, std::optional<qint64> flow::TrendStep::* count)
{
    return {{name, tone}, [count](const CoursePoint& each) { return each.step.perMinute(each.step.*count); }};
}

Plot lengthsOf(const flow::Course& course, const QString& title, flow::Histogram flow::TrendStep::* lengths,
               Usual usual)
{
    const auto quantile = [lengths](double share) {
        return [=](const CoursePoint& each) { return (each.step.*lengths).quantile(share).transform(toSeconds); };
    };
    return plotOf(course, title, Plot::Unit::Seconds,
                  {{{Tr::tr("95th percentile"), Tone::Warning}, quantile(0.95)},
                   {{Tr::tr("median"), Tone::Accent}, quantile(0.5)}},
                  usual);
}

Plot age(const flow::Course& course)
{
    return lengthsOf(course, Tr::tr("From due to done"), &flow::TrendStep::age, &flow::UsualBands::ageSeconds);
}

} // namespace

Plot jobs(const flow::Course& course)
{
    return plotOf(course, Tr::tr("Jobs a minute"), Plot::Unit::Number,
                  {rateOf(Tr::tr("in"), Tone::Muted, &flow::TrendStep::arrived),
                   rateOf(Tr::tr("done"), Tone::Accent, &flow::TrendStep::finished),
                   rateOf(Tr::tr("failed"), Tone::Critical, &flow::TrendStep::failed)},
                  &flow::UsualBands::arrivedPerMinute);
}

Plot arrivals(const flow::Course& course)
{
    return plotOf(course, Tr::tr("Jobs in, a minute"), Plot::Unit::Number,
                  {rateOf({}, Tone::Accent, &flow::TrendStep::arrived)}, &flow::UsualBands::arrivedPerMinute);
}

Plot failures(const flow::Course& course)
{
    return plotOf(course, Tr::tr("Failures a minute"), Plot::Unit::Number,
                  {rateOf({}, Tone::Critical, &flow::TrendStep::failed)}, &flow::UsualBands::failedPerMinute);
}

Plot waiting(const flow::Course& course)
{
    const auto count = [](const CoursePoint& each) {
        return each.step.waiting.transform([](qint64 jobs) { return static_cast<double>(jobs); });
    };
    return plotOf(course, Tr::tr("Jobs waiting"), Plot::Unit::Number, {{{{}, Tone::Warning}, count}},
                  &flow::UsualBands::waiting);
}

Plot wait(const flow::Course& course)
{
    return course.starts ? lengthsOf(course, Tr::tr("Wait"), &flow::TrendStep::wait, &flow::UsualBands::waitSeconds)
                         : age(course);
}

Plot runTime(const flow::Course& course)
{
    return course.starts ? lengthsOf(course, Tr::tr("Run time"), &flow::TrendStep::run, &flow::UsualBands::runSeconds)
                         : age(course);
}

Plot slotUse(const flow::Course& course, bool withNeeded)
{
    const auto needed = [withNeeded](const CoursePoint& each) { return withNeeded ? each.slotsNeeded : std::nullopt; };
    return plotOf(course, Tr::tr("Slots"), Plot::Unit::Number,
                  {{{Tr::tr("needed"), Tone::Warning}, needed},
                   {{Tr::tr("busy"), Tone::Accent}, [](const CoursePoint& each) { return each.step.busySlots; }}},
                  &flow::UsualBands::busySlots);
}

} // namespace qs::plots
