#include "views/pages/overview/overview_charts.h"
#include "model/domain/core/tr.h"
#include "model/domain/flow/sampler.h"
#include "views/kit/charts/event_marks.h"
#include "views/kit/charts/flow_plots.h"
#include "views/kit/charts/trend_chart.h"
#include "views/kit/widgets/parts.h"
#include "views/pages/flow_feed.h"
#include "views/pages/page.h"

namespace qs {

OverviewCharts::OverviewCharts(SourcePage& page)
    : m_page(page), m_jobs(new FlowFeed(page.viewState(), this)), m_pendingTimers(new FlowFeed(page.viewState(), this)),
      m_orphans(new FlowFeed(page.viewState(), this)), m_left(new TrendChart("leftChart", TrendChart::Drag::Chooses)),
      m_right(new TrendChart("rightChart", TrendChart::Drag::Chooses))
{
    setLayout(ui::row({ui::Grow{m_left}, ui::Grow{m_right}}, 10));
    TrendChart::link({m_left, m_right});
    for (TrendChart* chart : {m_left, m_right})
        markEvents(chart, page.viewState().monitor());
    for (const TrendChart* chart : {m_left, m_right})
        connect(chart, &TrendChart::rangeChosen, this, [this](const TimeRange& range) {
            m_left->setSelection({});
            m_right->setSelection({});
            // Timers that are gone cannot be listed, but the timeline tells what happened then.
            const AssessmentPtr shown = m_page.viewState().assessment();
            emit m_page.rowsWanted(
                shown && shown->traits().timers.sharded ? Link(range) : Filter{.from = range.from, .to = range.to});
        });
    connect(m_jobs, &FlowFeed::changed, this, &OverviewCharts::showJobs);
    for (const FlowFeed* feed : {m_pendingTimers, m_orphans})
        connect(feed, &FlowFeed::changed, this, &OverviewCharts::showTimers);
}

void OverviewCharts::refresh()
{
    const AssessmentPtr assessment = m_page.viewState().assessment();
    setVisible(assessment && !assessment->traits().timers.callFunctions);
    if (isHidden())
        return;
    if (!assessment->traits().timers.sharded) {
        m_jobs->want({.length = 1h, .shortest = 5min});
        return;
    }
    for (const auto& [feed, state] :
         {std::pair(m_pendingTimers, TimerState::Pending), {m_orphans, TimerState::Orphan}}) {
        const flow::Key key = flow::timersKey(state);
        feed->want({.scope = {key.queue, key.task}, .length = std::chrono::days(7), .shortest = 15min});
    }
}

void OverviewCharts::showJobs()
{
    const flow::Course& course = m_jobs->sums().course;
    Plot jobs = plots::jobs(course);
    Plot waiting = plots::waiting(course);
    if (const AssessmentPtr shown = m_page.viewState().assessment(); shown && shown->count(JobState::Pending).capped)
        waiting.caption = Tr::tr("counted up to %1").arg(shown->count(JobState::Pending).text());
    // Without starts, the rows do not tell how many jobs waited before we watched.
    if (const Plot age = plots::wait(course); !course.starts && !age.points.isEmpty())
        waiting = age;
    jobs.placeholder = waiting.placeholder = m_jobs->excuse();
    m_left->setPlot(jobs);
    m_right->setPlot(waiting);
}

void OverviewCharts::showTimers()
{
    const auto plotOf = [](const FlowFeed& feed, const QString& title, Tone tone) {
        Plot plot = plots::waiting(feed.sums().course);
        plot.title = title;
        plot.lines = {{{}, tone}};
        plot.placeholder = feed.excuse();
        return plot;
    };
    m_left->setPlot(plotOf(*m_pendingTimers, Tr::tr("Pending timers"), Tone::Accent));
    m_right->setPlot(plotOf(*m_orphans, Tr::tr("Orphaned timers"), Tone::Warning));
}

} // namespace qs
