#pragma once

#include "model/monitor/story_reader.h"
#include "views/kit/tables/keyed_model.h"
#include "views/pages/page.h"

class QMenu;
class QPushButton;

namespace qs {

class JobFilterBar;
class JobPane;
class LiveTable;
class Pager;

class JobsPage : public SourcePage {
public:
    explicit JobsPage(SourceViewState& viewState);

    void follow(const Link& link) override;
    void exportAll();
    void tick() override;

protected:
    void refresh() override;

private:
    QLayout* selectionButtons();
    QPushButton* bulkButton();
    void offerInBulk();
    void addToMenu(QMenu* menu, const QString& id);
    /// How many jobs the filter matches, where the summary tells.
    std::optional<Count> total() const;

    void copySelection();
    void list(const JobQuery& query, QObject* receiver, const Monitor::Reply<Page<Job>>& reply) const;
    void load();
    /// For jobs that were read again by id: arguments do not change, and keep what the search marked.
    QList<Job> withListedArguments(QList<Job> jobs) const;
    void showFilledColumns();
    /// Shows `m_found`, once the rows that stay beside them have been read again.
    void showFound();

    void showSelection();
    /// The selected jobs that the action is for.
    QStringList selectedFor(Action action) const;

    ItemModel<Job>* m_jobs;
    LiveTable* m_table;
    Pager* m_pager;
    QMap<Action, QPushButton*> m_buttons;
    QPushButton* m_ticket;
    JobPane* m_pane;
    JobFilterBar* m_bar;
    QPushButton* m_enqueue;
    QPushButton* m_compare;
    QMap<Action, QAction*> m_bulkActions;
    QAction* m_exportAll = nullptr;
    StoryReader m_stories;
    QSet<int> m_filledColumns;
    /// It lists the present rows although the view looks back.
    bool m_fromSource = false;

    /// The filters as they were when the listing began.
    JobQuery m_query{.withArguments = true};
    /// What the search has found on this page.
    QList<Job> m_found;
    /// Counts the listings, so that a late reply is dropped.
    int m_listing = 0;
};

} // namespace qs
