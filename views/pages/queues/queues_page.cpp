#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/catalogue/marks.h"
#include "model/domain/diagnosis/explanations/chains.h"
#include "views/dialogs/runtime/runtime_forms.h"
#include "views/kit/tables/keyed_model.h"
#include "views/kit/tables/live_table.h"
#include "views/kit/widgets/parts.h"
#include "views/pages/findings/finding_card.h"
#include "views/pages/needs.h"
#include "views/pages/pages.h"
#include "views/pages/queues/queue_model.h"
#include "views/pages/queues/trend_panel.h"
#include <QLabel>
#include <QPushButton>

namespace qs {
namespace {

/// The queues, worst first; why the chosen one is as it is; its past; and its tasks.
class QueuesPage : public SourcePage {
public:
    explicit QueuesPage(SourceViewState& viewState) : SourcePage(viewState)
    {
        m_taskCount->setObjectName("taskCount");
        m_taskTable->setPlaceholder(Tr::tr("No task has jobs here."));
        auto* scroll = ui::scrolling(ui::column({m_table, m_why, m_trends, m_taskTable, m_taskCount, ui::Stretch()}));
        setContent(ui::column({ui::row({m_count, ui::Stretch(), m_showJobs, m_limit, m_pause}), ui::Grow{scroll}}));

        connect(&viewState, &SourceViewState::travelled, m_queues, &KeyedModel::clear);
        connect(m_table, &LiveTable::selectedKeysChanged, this, [this] {
            m_tasks->clear();
            showSelection();
        });
        connect(m_trends, &TrendPanel::taskPeriodsChanged, this, &QueuesPage::showTasks);
        connect(m_trends, &TrendPanel::taskChosen, this, [this](const std::optional<QString>& task) {
            task ? m_taskTable->selectKey(*task) : m_taskTable->clearSelection();
        });
        connect(m_taskTable, &LiveTable::selectedKeysChanged, this, [this] {
            const QStringList keys = m_taskTable->selectedKeys();
            m_trends->chooseTask(keys.isEmpty() ? std::nullopt : std::optional(keys.first()));
        });
        connect(m_table, &LiveTable::activated, m_showJobs, &QPushButton::click);
        connect(m_showJobs, &QPushButton::clicked, this,
                [this] { emit rowsWanted(Filter{.queue = selected().value_or(JudgedQueue()).name}); });
        showOnlyWith(Action::PauseQueue, m_pause);
        showOnlyWith(Action::LimitQueue, m_limit);
        m_taskTable->openRowsByLink();
        m_table->setRowButtons({m_showJobs, m_limit, m_pause});
        ui::keepRoomFor(m_pause, {Tr::tr("Resu&me…"), Tr::tr("&Pause…")});
        connect(m_limit, &QPushButton::clicked, this, [this] {
            ask::queueLimits(selected().value_or(JudgedQueue()), this,
                             [this](const Intent& intent) { emit actionWanted(intent); });
        });
        connect(m_pause, &QPushButton::clicked, this, [this] {
            const JudgedQueue queue = selected().value_or(JudgedQueue());
            emit actionWanted(
                Intent::on(queue.state == QueueState::Paused ? Action::ResumeQueue : Action::PauseQueue, {queue.name}));
        });
    }

    void follow(const Link& link) override
    {
        m_table->selectKey(keyOfQueue(std::get<to::Queue>(link).name));
        m_table->setFocus();
    }

    void tick() override { showSelection(); }

protected:
    void refresh() override
    {
        constexpr int mostRows = 6;
        const AssessmentPtr assessment = viewState().assessment();
        const QList<JudgedQueue> queues = assessment ? assessment->queues : QList<JudgedQueue>();
        showQueues(*m_queues, *m_table, queues);
        if (!isPointedAtBelow())
            m_table->setFixedHeight(
                m_table->heightForRows(queues.isEmpty() ? 4 : std::min(m_queues->rowCount(), mostRows)));
        m_count->setText(queues.isEmpty() ? QString()
                                          : (m_queues->isSorted()
                                                 ? Tr::tr("%Ln {queue|queues}", nullptr, queues.size())
                                                 : Tr::tr("%Ln {queue|queues}, worst first", nullptr, queues.size())));
        m_table->setPlaceholder(assessment ? Tr::tr("No queue has jobs.") : viewState().excuse());
        if (m_table->selectedKeys().isEmpty() && !queues.isEmpty())
            m_table->selectKey(keyOfQueue(queues.first().name));
        showSelection();
    }

private:
    std::optional<JudgedQueue> selected() const
    {
        const QList<JudgedQueue> queues = m_queues->items(m_table->selectedKeys());
        return queues.isEmpty() ? std::nullopt : std::optional(queues.first());
    }

    void showSelection()
    {
        const auto queue = selected();
        const AssessmentPtr assessment = viewState().assessment();
        const bool paused = queue && queue->state == QueueState::Paused;
        m_showJobs->setEnabled(queue.has_value());
        m_pause->setText(paused ? Tr::tr("Resu&me…") : Tr::tr("&Pause…"));
        m_pause->setEnabled(queue && viewState().isLive());
        m_limit->setEnabled(queue && viewState().isLive());
        m_trends->setVisible(queue && assessment);
        if (!queue || !assessment) {
            m_why->hide();
            showTasks();
            return;
        }
        // Another queue's tasks are other rows.
        const bool another = std::exchange(m_explained, queue->name) != queue->name;
        if (another)
            m_tasks->clear();
        const Finding why = explainQueue(*queue, *assessment);
        // The remedy must not change under the pointer just before a click.
        if (another || !m_why->underMouse() || why.key() == m_why->finding().key())
            m_why->present(why);
        // The table already tells that a queue is well.
        if (another || !isPointedAtBelow())
            m_why->setVisible(why.severity != Severity::Fine || !why.chain.isEmpty());
        m_trends->present(*queue, why.severity < Severity::Notice ? why.since : std::nullopt);
        showTasks();
    }

    void showTasks()
    {
        constexpr int mostRows = 12;
        const auto queue = selected();
        const AssessmentPtr assessment = viewState().assessment();
        const QList<TaskRow> rows = queue && assessment
                                        ? taskRows(queue->name, tasksIn(*queue, *assessment), m_trends->taskPeriods())
                                        : QList<TaskRow>();
        QStringList names;
        for (const TaskRow& row : rows)
            names << row.task.name;
        m_trends->setTasks(names);
        showTaskRows(*m_tasks, *m_taskTable, rows);
        m_taskTable->setFixedHeight(m_taskTable->heightForRows(std::clamp(m_tasks->rowCount(), 2, mostRows)));
        m_taskCount->setText(rows.isEmpty() ? QString() : rowCountText(rows.size(), Count{rows.size()}));
    }

    /// Nothing above the pointer may then change its height.
    bool isPointedAtBelow() const
    {
        return m_why->underMouse() || m_trends->underMouse() || m_taskTable->isPointerOverARow();
    }

    QueueModel* m_queues = makeQueueModel(viewState(), true, this);
    LiveTable* m_table = new LiveTable(m_queues, "queues", Tr::tr("Queues"));
    QLabel* m_count = ui::label({}, "muted");
    QPushButton* m_showJobs = ui::button(Tr::tr("Show &jobs"), "showQueueJobs");
    QPushButton* m_pause = ui::button({}, "pauseQueue");
    QPushButton* m_limit = ui::button(Tr::tr("&Limits…"), "limitQueue");
    FindingCard* m_why = new FindingCard(*this, FindingCard::Depth::WithChain);
    TrendPanel* m_trends = new TrendPanel(*this);
    ItemModel<TaskRow>* m_tasks = makeTaskModel(viewState(), this);
    LiveTable* m_taskTable = new LiveTable(m_tasks, "tasks", Tr::tr("Tasks"));
    QLabel* m_taskCount = ui::label({}, "muted");
    /// The queue that `m_why` is about.
    std::optional<QString> m_explained;
};

} // namespace

SourcePage* makeQueuesPage(SourceViewState& viewState)
{
    return new QueuesPage(viewState);
}

} // namespace qs
