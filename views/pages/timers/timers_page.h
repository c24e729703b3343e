#pragma once

#include "views/kit/tables/keyed_model.h"
#include "views/kit/widgets/state_filter.h"
#include "views/pages/page.h"

class QCheckBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace qs {

class LiveTable;
class Pager;
class TimerScanPanel;

class TimersPage : public SourcePage {
public:
    explicit TimersPage(SourceViewState& viewState);
    void reveal(const to::Timers& timers);
    void tick() override;

protected:
    void refresh() override;

private:
    TimerScope scope() const;
    /// By more than the state.
    bool isNarrowed() const;
    void showCounts();
    void showSelection();

    ItemModel<Timer>* m_timers;
    LiveTable* m_table;
    Pager* m_pager;
    StateFilter<TimerState>* m_state;
    QPushButton* m_cleanUp;
    QPushButton* m_cancel;
    QLabel* m_detail;
    TimerScanPanel* m_timerScan;
    QLineEdit* m_domain;
    QLineEdit* m_shard;
    QLineEdit* m_workflow;
    QLineEdit* m_function;
    QCheckBox* m_onlyFuture;
    QLabel* m_rowsNote;
    QTimer m_typing;
};

} // namespace qs
