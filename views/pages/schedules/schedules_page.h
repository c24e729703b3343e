#pragma once

#include "views/kit/tables/keyed_model.h"
#include "views/pages/page.h"

class QLabel;
class QPushButton;

namespace qs {

class SchedulerMetricsPanel;
class LiveTable;

class SchedulesPage : public SourcePage {
public:
    explicit SchedulesPage(SourceViewState& viewState);
    void reveal(const QString& name);
    void tick() override { m_schedules->repaintCells(); }

protected:
    void refresh() override;

private:
    std::optional<Schedule> selected() const;
    void showSelection();
    void edit(const std::optional<Schedule>& schedule);
    void act(Action action);

    ItemModel<Schedule>* m_schedules;
    LiveTable* m_table;
    QLabel* m_detail;
    QLabel* m_count;
    QPushButton* m_new;
    QPushButton* m_edit;
    QPushButton* m_pause;
    QPushButton* m_run;
    QPushButton* m_delete;
    SchedulerMetricsPanel* m_schedulerMetrics;
    QWidget* m_stored;
};

} // namespace qs
