#pragma once

#include "views/pages/page.h"
#include "views/pages/worker_model.h"

class QLabel;

namespace qs {

class DispatchPanel;
class FindingList;
class LiveTable;
class SurveyPanel;
class TrendChart;

class OverviewPage : public SourcePage {
public:
    explicit OverviewPage(Lens& lens);
    void tick() override;

protected:
    void refresh() override;

private:
    struct Tile {
        QLabel* caption = nullptr;
        QLabel* figure = nullptr;
        QLabel* detail = nullptr;
        QWidget* build(const QString& title, const QString& objectName);
    };

    void showFindings();
    void showTiles(const Assessment& assessment);
    void showSurveyTiles(const TimerSurvey& survey, const JobSummary& jobs);
    void showDispatchTiles(const Dispatch& dispatch, const Assessment& assessment);
    void showCharts(const Assessment& assessment);
    void showRows(const Finding& finding);
    void remedy(const Finding& finding);

    FindingList* m_findings;
    QLabel* m_counted;
    QLabel* m_database;
    Tile m_workersTile;
    Tile m_waitingTile;
    Tile m_timersTile;
    Tile m_failedTile;
    TrendChart* m_backlog;
    TrendChart* m_throughput;
    SurveyPanel* m_survey;
    DispatchPanel* m_dispatch;
    WorkerModel* m_workers;
    LiveTable* m_table;
};

} // namespace qs
