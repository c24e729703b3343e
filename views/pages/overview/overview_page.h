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
class TimerScanPanel;

class OverviewPage : public SourcePage {
public:
    explicit OverviewPage(SourceViewState& viewState);
    void tick() override;
    void takeFocus() override;

protected:
    void refresh() override;

private:
    struct Tile {
        QLabel* caption = nullptr;
        QLabel* figure = nullptr;
        QLabel* detail = nullptr;
        Link link;
        QWidget* build(const QString& title, const QString& objectName, std::function<void()> follow);
    };

    void showFindings();
    void showTiles(const Assessment& assessment);
    void showTimerScanTiles(const TimerScan& timerScan, const Summary& summary);
    void showSchedulerTiles(const SchedulerMetrics& schedulerMetrics, const Assessment& assessment);

    FindingList* m_findings;
    QLabel* m_counted;
    QLabel* m_database;
    Tile m_workersTile;
    Tile m_waitingTile;
    Tile m_timersTile;
    Tile m_failedTile;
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
