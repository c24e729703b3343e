#include "views/source_view.h"

#include "model/domain/core/tr.h"
#include "views/dialogs/plan_dialog.h"
#include "views/dialogs/questions.h"
#include "views/dialogs/source_dialog.h"
#include "views/kit/parts.h"
#include "views/kit/toast.h"
#include "views/pages/jobs_page.h"
#include "views/pages/journal_page.h"
#include "views/pages/overview_page.h"
#include "views/pages/schedules_page.h"
#include "views/pages/timeline_page.h"
#include "views/pages/timers_page.h"
#include "views/pages/workers_page.h"
#include "views/source_header.h"

#include <QApplication>

#include "views/dialogs/silence_dialog.h"
#include "views/pages/failures_page.h"
#include "views/pages/finding_list.h"
#include "views/pages/queues_page.h"
#include <QLineEdit>
#include <QTabWidget>

namespace qs {

SourceView::SourceView(Workspace& workspace, Monitor& monitor)
    : m_workspace(workspace), m_monitor(monitor), m_viewState(new SourceViewState(monitor, this)),
      m_header(new SourceHeader(workspace, *m_viewState)), m_rule(ui::frame("", ui::row({}), {})),
      m_tabs(new QTabWidget), m_queues(new QueuesPage(*m_viewState)), m_workers(new WorkersPage(*m_viewState)),
      m_jobs(new JobsPage(*m_viewState)), m_failures(new FailuresPage(*m_viewState)),
      m_timers(new TimersPage(*m_viewState)), m_schedules(new SchedulesPage(*m_viewState)),
      m_timeline(new TimelinePage(*m_viewState)), m_journal(new JournalPage(*m_viewState)), m_toast(new Toast)
{
    m_tabs->setObjectName("pages");
    addPage(new OverviewPage(*m_viewState), Tr::tr("Overview"));
    addPage(m_queues, Tr::tr("Queues"));
    addPage(m_workers, Tr::tr("Workers"));
    addPage(m_jobs, Tr::tr("Jobs"));
    addPage(m_failures, Tr::tr("Failures"));
    addPage(m_timers, Tr::tr("Timers"));
    addPage(m_schedules, Tr::tr("Schedules"));
    addPage(m_timeline, Tr::tr("Timeline"));
    addPage(m_journal, Tr::tr("Journal"));

    m_rule->setFixedHeight(3);
    auto* content = ui::column({ui::Grow{ui::column({m_header, ui::Grow{m_tabs}}, 4)}, m_toast});
    content->setContentsMargins(18, 11, 18, 12);
    setLayout(ui::column({m_rule, ui::Grow{content}}, 0));

    setFocusProxy(m_tabs);

    connect(m_viewState, &SourceViewState::changed, this, &SourceView::refresh);
    connect(m_header, &SourceHeader::passwordWanted, this, &SourceView::askPassword);
    connect(m_header, &SourceHeader::editWanted, this, &SourceView::edit);
    connect(m_header, &SourceHeader::exportWanted, this, &SourceView::exportWanted);
    connect(m_header, &SourceHeader::reportWanted, this, &SourceView::reportWanted);
    connect(m_tabs, &QTabWidget::currentChanged, this, &SourceView::refresh);
    // Its keys are plain letters, which should work as soon as the tab is chosen with the mouse.
    connect(m_tabs, &QTabWidget::tabBarClicked, this, [this](int index) {
        if (m_tabs->widget(index) == m_timeline)
            QTimer::singleShot(0, m_timeline, qOverload<>(&QWidget::setFocus));
    });
}

void SourceView::addPage(SourcePage* page, const QString& title)
{
    m_tabs->addTab(page, title);
    const auto plan = [this](const Intent& intent) { act(intent); };
    connect(page, &SourcePage::actionWanted, this, plan);
    connect(page, &SourcePage::evictionWanted, this, &SourceView::evictAtOnce);
    connect(page, &SourcePage::restartWanted, this, [this, plan] { ask::restart(*m_viewState, this, plan); });
    connect(page, &SourcePage::cleanupWanted, this,
            [this, plan](const Intent& intent) { ask::cleanupAge(*m_viewState, intent, this, plan); });
    connect(page, &SourcePage::silenceWanted, this,
            [this](const Finding& finding) { toggleSilence(m_workspace.alerts(), m_monitor, finding, this); });
    connect(page, &SourcePage::settingsWanted, this,
            [this] { new SourceDialog(m_workspace, &m_monitor, SourceDialog::Tab::Settings, this); });
    connect(page, &SourcePage::workersWanted, this, [this](std::optional<Verdict> verdict, const QString& key) {
        m_tabs->setCurrentWidget(m_workers);
        m_workers->reveal(verdict, key);
    });
    connect(page, &SourcePage::jobsWanted, this, [this](const SomeJobs& jobs) {
        m_jobs->reveal(jobs);
        m_tabs->setCurrentWidget(m_jobs);
    });
    connect(page, &SourcePage::failuresWanted, this, [this](const QString& task) {
        m_failures->reveal(task);
        m_tabs->setCurrentWidget(m_failures);
    });
    connect(page, &SourcePage::queueWanted, this, [this](const QString& name) {
        m_tabs->setCurrentWidget(m_queues);
        m_queues->reveal(name);
    });
    connect(page, &SourcePage::timersWanted, this, [this](std::optional<TimerState> state) {
        m_timers->reveal(state);
        m_tabs->setCurrentWidget(m_timers);
    });
    connect(page, &SourcePage::schedulesWanted, this, [this](const QString& name) {
        m_tabs->setCurrentWidget(m_schedules);
        m_schedules->reveal(name);
    });
    connect(page, &SourcePage::timelineWanted, this, [this](const TimeRange& range) {
        m_tabs->setCurrentWidget(m_timeline);
        m_timeline->zoomTo(range);
    });
    connect(page, &SourcePage::journalWanted, this, [this] { m_tabs->setCurrentWidget(m_journal); });
    connect(page, &SourcePage::jobWanted, this, [this](const QString& id) {
        m_jobs->revealJob(id);
        m_tabs->setCurrentWidget(m_jobs);
    });
}

void SourceView::showFinding(const QString& key)
{
    showPage(0);
    findChild<FindingList*>()->reveal(key);
}

void SourceView::showPage(int index)
{
    m_tabs->setCurrentIndex(index);
    if (m_tabs->currentWidget() == m_timeline)
        m_timeline->setFocus();
}

void SourceView::focusSearch()
{
    if (m_tabs->currentWidget() != m_workers)
        m_tabs->setCurrentWidget(m_jobs);
    auto* search = m_tabs->currentWidget()->findChild<QLineEdit*>("search");
    search->setFocus();
    search->selectAll();
}

void SourceView::edit()
{
    new SourceDialog(m_workspace, &m_monitor, SourceDialog::Tab::Connection, this);
}

void SourceView::showEvent(QShowEvent* event)
{
    refresh();
    QWidget::showEvent(event);
}

void SourceView::tick()
{
    refresh();
    qobject_cast<SourcePage*>(m_tabs->currentWidget())->tick();
}

void SourceView::refresh()
{
    if (!isVisible())
        return;
    m_header->refresh();
    ui::setLook(m_rule,
                m_viewState->cursor() ? "pastRule" : (m_monitor.config().policy.production ? "productionRule" : ""));

    // The journal and the recordings are local, so they are as good as ever.
    auto* page = qobject_cast<SourcePage*>(m_tabs->currentWidget());
    page->setOutdated(m_monitor.assessment() && m_monitor.isOutdated() && !m_viewState->cursor() && page != m_journal &&
                      page != m_timeline);

    const auto& error = m_monitor.error();
    const bool needsPassword =
        error && error->kind() == ErrorKind::LoginFailed && m_monitor.config().address.password.isEmpty();
    if (needsPassword && QApplication::activeModalWidget() == nullptr && !std::exchange(m_askedForPassword, true))
        askPassword();
}

void SourceView::askPassword()
{
    ask::password(m_monitor.config(), this, [this](const QString& password, bool remember) {
        m_workspace.setPassword(&m_monitor, password, remember);
    });
}

void SourceView::act(const Intent& intent)
{
    if (!m_viewState->isLive()) {
        m_toast->announce(Tr::tr("Actions need a live view of the source."), markOf(Severity::Notice));
        return;
    }
    showPlan(intent, {});
}

void SourceView::evictAtOnce(const QString& key)
{
    const Intent intent{.action = Action::Evict, .selection = Selection::ofKeys({key}), .onlyStale = true};
    if (!m_viewState->isLive() || m_evicting.contains(key))
        return;
    m_evicting << key;
    m_monitor.plan(intent, {}, this, [this, intent, key](const Result<Plan>& plan) {
        const auto finish = [this, key](const Result<Receipt>& receipt) {
            m_evicting.remove(key);
            announce(receipt);
        };
        if (!plan) {
            finish(std::unexpected(plan.error()));
        } else if (Guard::isOneClick(*plan, m_monitor.config().policy, m_monitor.clock().now())) {
            m_monitor.apply(*plan, {}, {}, this, finish);
        } else {
            m_evicting.remove(key);
            showPlan(intent, *plan);
        }
    });
}

void SourceView::showPlan(const Intent& intent, const std::optional<Plan>& plan)
{
    connect(new PlanDialog(m_workspace, m_monitor, intent, plan, this), &PlanDialog::applied, this,
            &SourceView::announce);
}

void SourceView::announce(const Result<Receipt>& receipt)
{
    if (!receipt) {
        m_toast->announce(Tr::tr("Nothing was changed. %1").arg(receipt.error().message()), markOf(Severity::Critical));
        return;
    }
    QString text = Tr::tr("%1: %2.").arg(receipt->title(), receipt->outcome().text());
    if (!receipt->error.isEmpty())
        text += ' ' + receipt->error;
    else if (receipt->skipped > 0)
        text += ' ' + Tr::tr("The Journal tab says why.");
    const bool partly = receipt->status == ReceiptStatus::Done && receipt->skipped > 0;
    const auto undo = [this, id = receipt->id] { act(Intent::on(Action::Undo, {id})); };
    m_toast->announce(text, partly ? markOf(Severity::Warning) : markOf(receipt->status), Tr::tr("&Undo…"),
                      receipt->canUndo() ? undo : std::function<void()>());
}

} // namespace qs
