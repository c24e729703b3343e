#pragma once

#include <QWidget>

namespace qs {

class FlowFeed;
class SourcePage;
class TrendChart;

/// The last hour of a source's jobs, or the last week of a workflow engine's timers.
class OverviewCharts : public QWidget {
public:
    explicit OverviewCharts(SourcePage& page);

    void refresh();

private:
    void showJobs();
    void showTimers();

    SourcePage& m_page;
    FlowFeed* m_jobs;
    FlowFeed* m_pendingTimers;
    FlowFeed* m_orphans;
    TrendChart* m_left;
    TrendChart* m_right;
};

} // namespace qs
