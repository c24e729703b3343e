#pragma once

#include "views/pages/page.h"
#include "views/pages/queues/queue_model.h"
#include "views/pages/workers/worker_model.h"

class QLabel;
class QPushButton;

namespace qs {

class SchedulerMetricsPanel;
class FindingList;
class LiveTable;
class OverviewCharts;
class OverviewTiles;
class TimerScanPanel;

class OverviewPage : public SourcePage {
public:
    explicit OverviewPage(SourceViewState& viewState);
    void tick() override;
    void takeFocus() override;

protected:
    void refresh() override;

private:
    void showFindings();

    FindingList* m_findings;
    QLabel* m_counted;
    OverviewTiles* m_tiles;
    OverviewCharts* m_charts;
    TimerScanPanel* m_timerScan;
    SchedulerMetricsPanel* m_schedulerMetrics;
    QueueModel* m_queues;
    LiveTable* m_queueTable;
    QPushButton* m_allQueues;
    QLabel* m_unchecked;
    WorkerModel* m_workers;
    LiveTable* m_table;
};

} // namespace qs
