#include "views/pages/findings/figure_chart.h"
#include "views/kit/charts/event_marks.h"
#include "views/kit/charts/flow_plots.h"
#include "views/kit/widgets/parts.h"

namespace qs {

namespace {

/// The shortest that shows a third as much before the fault as of it. There are few, so that the chart seldom jumps.
Duration lengthToShow(Duration lasted)
{
    for (const int hours : {1, 3, 6, 12, 24, 72, 7 * 24}) {
        if (4 * lasted <= 3 * std::chrono::hours(hours))
            return std::chrono::hours(hours);
    }
    return std::chrono::days(30);
}

Plot plotOfMeasure(const flow::Course& course, Figure::Measure measure)
{
    using enum Figure::Measure;
    switch (measure) {
    case Wait: return plots::wait(course);
    case Run: return plots::runTime(course);
    case Failed: return plots::failures(course);
    case Arrived: return plots::arrivals(course);
    case Waiting: break;
    }
    return plots::waiting(course);
}

} // namespace

FigureChart::FigureChart(SourceViewState& viewState)
    : TrendChart("findingChart", Drag::None, 124), m_viewState(viewState), m_feed(new FlowFeed(viewState, this))
{
    ui::setLook(this, "bare");
    layout()->setContentsMargins(3, 2, 2, 2);
    markEvents(this, viewState.monitor());
    connect(m_feed, &FlowFeed::changed, this, &FigureChart::showFigure);
}

void FigureChart::present(const Figure& figure, std::optional<Instant> began)
{
    const bool same = std::tie(figure.measure, figure.queue, figure.task, began) ==
                      std::tie(m_figure.measure, m_figure.queue, m_figure.task, m_began);
    m_figure = figure;
    m_began = began;
    const Duration lasted = m_viewState.now() - began.value_or(m_viewState.now());
    const Duration length = lengthToShow(lasted);
    m_feed->want({.scope = {figure.queue, figure.task}, .length = length, .shortest = length / 12});
    if (!same)
        showFigure();
}

void FigureChart::showFigure()
{
    const FlowFeed::Sums& sums = m_feed->sums();
    const flow::Course course =
        sums.request.scope == flow::Scope{m_figure.queue, m_figure.task} ? sums.course : flow::Course();
    Plot plot = plotOfMeasure(course, m_figure.measure);
    // Where no job starts there is no wait to measure, but there are those that wait.
    if (plot.points.isEmpty() && !course.points.isEmpty())
        plot = plots::waiting(course);
    if (const QString name = m_figure.task.value_or(m_figure.queue.value_or(QString())); !name.isEmpty())
        plot.title += " · " + name;
    plot.began = m_began;
    plot.placeholder = m_feed->excuse();
    setPlot(plot);
}

} // namespace qs
