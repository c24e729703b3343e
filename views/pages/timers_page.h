#pragma once

#include "views/kit/keyed_model.h"
#include "views/kit/state_filter.h"
#include "views/pages/page.h"

class QLabel;
class QLineEdit;
class QPushButton;

namespace qs {

class LiveTable;
class Pager;
class SurveyPanel;

class TimersPage : public SourcePage {
public:
    explicit TimersPage(Lens& lens);
    void reveal(std::optional<TimerState> state) { m_state->setState(state); }
    void tick() override;

protected:
    void refresh() override;

private:
    TimerScope scope() const;
    void showSelection();

    ItemModel<Timer>* m_timers;
    LiveTable* m_table;
    Pager* m_pager;
    StateFilter<TimerState>* m_state;
    QPushButton* m_cleanUp;
    QPushButton* m_cancel;
    QLabel* m_detail;
    SurveyPanel* m_survey;
    QLineEdit* m_domain;
    QLineEdit* m_shard;
    QLineEdit* m_workflow;
    QTimer m_typing;
};

} // namespace qs
