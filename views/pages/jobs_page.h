#pragma once

#include "views/kit/keyed_model.h"
#include "views/kit/state_filter.h"
#include "views/pages/page.h"

class QLineEdit;
class QPushButton;

namespace qs {

class JobPane;
class LiveTable;
class Pager;

class JobsPage : public SourcePage {
public:
    explicit JobsPage(SourceViewState& viewState);

    void reveal(const SomeJobs& jobs);
    void revealJob(const QString& id);
    void tick() override;

protected:
    void refresh() override;

private:
    QPushButton* bulkButton();
    void offerInBulk();
    void setScope(const SomeJobs& scope);
    Filter shownFilter() const;
    JobQuery query() const;
    void load();
    void offerTasks();
    void showSelection();
    /// The selected jobs that the action is for.
    QStringList selectedFor(Action action) const;

    ItemModel<Job>* m_jobs;
    LiveTable* m_table;
    Pager* m_pager;
    JobPane* m_pane;
    StateFilter<JobState>* m_state;
    QComboBox* m_task;
    QLineEdit* m_search;
    /// Names the queue and the hold that a link has narrowed the list to, and takes that back.
    QPushButton* m_scopeButton;
    SomeJobs m_scope;
    QMap<Action, QPushButton*> m_buttons;
    QPushButton* m_enqueue;
    QMap<Action, QAction*> m_bulkActions;
    QTimer m_typing;
    /// The filters as they were when the listing began.
    JobQuery m_query;
    QStringList m_found;
};

} // namespace qs
