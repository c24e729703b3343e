#pragma once

#include "views/pages/page.h"
#include "views/pages/queues/queue_model.h"

class QLabel;
class QPushButton;

namespace qs {

class FindingCard;
class LiveTable;
class TrendPanel;

/// The queues, worst first; why the chosen one is as it is; its past; and its tasks.
class QueuesPage : public SourcePage {
public:
    explicit QueuesPage(SourceViewState& viewState);

    void follow(const Link& link) override;
    void tick() override { showSelection(); }

protected:
    void refresh() override;

private:
    std::optional<JudgedQueue> selected() const;
    void showSelection();
    void showTasks();
    /// Nothing above the pointer may then change its height.
    bool isPointedAtBelow() const;

    QueueModel* m_queues;
    LiveTable* m_table;
    QLabel* m_count;
    QPushButton* m_showJobs;
    QPushButton* m_pause;
    QPushButton* m_limit;
    FindingCard* m_why;
    TrendPanel* m_trends;
    ItemModel<TaskRow>* m_tasks;
    LiveTable* m_taskTable;
    QLabel* m_taskCount;
    /// The queue that `m_why` is about.
    std::optional<QString> m_explained;
};

} // namespace qs
