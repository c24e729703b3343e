#include "views/main_window.h"
#include "views/alert_status.h"

#include "model/domain/core/tr.h"
#include "views/all_sources/all_sources_view.h"
#include "views/dialogs/dialogs.h"
#include "views/export_actions.h"
#include "views/incidents/incidents_view.h"
#include "views/incidents/open_incident.h"
#include "views/kit/preferences.h"
#include "views/kit/tables/live_table.h"
#include "views/kit/widgets/dimmer.h"
#include "views/kit/widgets/parts.h"
#include "views/kit/widgets/toast.h"
#include "views/pages/needs.h"
#include "views/runtime_menu.h"
#include "views/sidebar.h"
#include "views/source_view.h"
#include "views/status_line.h"
#include "views/welcome.h"

#include <QCloseEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QResizeEvent>
#include <QScreen>
#include <QStackedWidget>
#include <QStatusBar>

namespace qs {

MainWindow::MainWindow(Workspace& workspace, RuntimeControl* runtime)
    : m_workspace(workspace), m_sidebar(new Sidebar(workspace)), m_stack(new QStackedWidget), m_status(new StatusLine),
      m_toast(new Toast), m_exportActions(new ExportActions(workspace, *m_toast, this)),
      m_allSources(new AllSourcesView(workspace)),
      m_incidents(new IncidentsView(workspace, *m_exportActions, *m_toast)), m_shade(new Dimmer(this, true))
{
    setAcceptDrops(true);
    m_stack->addWidget(new Welcome(workspace, runtime));
    m_stack->addWidget(m_allSources);
    m_stack->addWidget(m_incidents);
    connect(m_allSources, &AllSourcesView::openWanted, this, [this](const Monitor* monitor, const QString& findingKey) {
        m_sidebar->setCurrent(monitor);
        currentView()->showFinding(findingKey);
    });
    const auto showRows = [this](const Monitor* monitor, const Link& link) {
        m_sidebar->setCurrent(monitor);
        currentView()->follow(link);
    };
    connect(m_allSources, &AllSourcesView::rowsWanted, this, showRows);
    connect(m_incidents, &IncidentsView::rowsWanted, this, showRows);
    connect(m_allSources, &AllSourcesView::exportWanted, m_exportActions, &ExportActions::exportAllSources);
    setCentralWidget(ui::widget(ui::row({m_sidebar, ui::Grow{ui::column({ui::Grow{m_stack}, m_toast}, 0)}}, 0)));
    statusBar()->addWidget(m_status, 1);
    statusBar()->addPermanentWidget(new AlertStatus(workspace));
    statusBar()->setSizeGripEnabled(false);
    buildFileMenu();
    buildViewMenu();
    buildSourceMenu();
    if (runtime != nullptr)
        buildRuntimeMenu(*runtime);
    buildHelpMenu();
    // With a minimum of its own, no content can widen it.
    setMinimumSize(860, 540);
    resize(QSize(1360, 820).boundedTo(screen()->availableSize()));
    restoreGeometry(ui::preferences().value(ui::preference::geometry).toByteArray());

    connect(m_sidebar, &Sidebar::currentChanged, this, &MainWindow::showCurrent);
    connect(m_sidebar, &Sidebar::addWanted, this, &MainWindow::addSource);
    connect(&workspace, &Workspace::added, this, &MainWindow::attach);
    connect(&workspace, &Workspace::removed, this, &MainWindow::detach);
    connect(&workspace, &Workspace::opened, this, [this](const Monitor* monitor) {
        m_sidebar->setCurrent(monitor);
        m_stack->currentWidget()->setFocus();
    });
    connect(m_sidebar, &Sidebar::menuWanted, this, [this](const QPoint& where) { m_sourceMenu->popup(where); });
    connect(&workspace, &Workspace::problem, this,
            [this](const QString& message) { m_toast->announce(message, markOf(Severity::Warning)); });
    connect(&workspace, &Workspace::noted, this,
            [this](const QString& message) { m_toast->announce(message, markOf(Severity::Notice)); });
    connect(&m_ticker, &QTimer::timeout, this, [this] {
        m_ticker.start(1s);
        tick();
    });
    m_ticker.start(1s);
    for (Monitor* monitor : workspace.monitors())
        attach(monitor);
    showCurrent();
}

bool MainWindow::event(QEvent* event)
{
    if (event->type() == QEvent::WindowBlocked || event->type() == QEvent::WindowUnblocked)
        m_shade->setDimmed(event->type() == QEvent::WindowBlocked);
    return QMainWindow::event(event);
}

void MainWindow::customEvent(QEvent* event)
{
    if (event->type() == LiveTable::ExportEvent::kind)
        m_exportActions->exportTable(static_cast<LiveTable::ExportEvent*>(event)->table);
    if (event->type() == OpenIncidentEvent::kind) {
        const auto& wanted = *static_cast<OpenIncidentEvent*>(event);
        m_incidents->reveal(wanted.monitor, wanted.id);
        showIncidents();
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    // A dropped link must not connect to a server.
    if (std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    for (const QUrl& url : event->mimeData()->urls()) {
        if (url.isLocalFile())
            m_workspace.open(url.toLocalFile());
    }
    // Accept the drop as a copy, since after a move the sending program would delete the file.
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::resizeEvent(QResizeEvent* event)
{
    // In a narrow window the pages need the sidebar's room.
    constexpr int roomForBoth = 1150;
    const bool narrow = event->size().width() < roomForBoth;
    if (!event->oldSize().isValid() || narrow != (event->oldSize().width() < roomForBoth))
        m_sidebar->setHidden(narrow || ui::preferences().value(ui::preference::sidebarFolded).toBool());
    QMainWindow::resizeEvent(event);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    for (const SourceView* view : std::as_const(m_views))
        view->rememberPlace();
    ui::preferences().insert(ui::preference::geometry, saveGeometry());

    event->setAccepted(m_runtimeMenu == nullptr || m_runtimeMenu->mayQuit());
}

void MainWindow::addSource()
{
    showSourceDialog(m_workspace, nullptr, SourceTab::Connection, this);
}

void MainWindow::showIncidents()
{
    m_sidebar->chooseIncidents();
    m_stack->currentWidget()->setFocus();
}

void MainWindow::addNote()
{
    const SourceView* view = currentView();
    const Monitor* meant = view != nullptr ? m_sidebar->current() : m_incidents->currentSource();
    QList<Monitor*> live = m_workspace.monitors();
    live.removeIf([](const Monitor* each) { return each->isSnapshot(); });
    std::ranges::stable_partition(live, [meant](const Monitor* each) { return each == meant; });
    if (live.isEmpty() || (meant != nullptr && meant != live.first()))
        m_toast->announce(Tr::tr("A note needs a live source; a snapshot cannot be changed."),
                          markOf(Severity::Notice));
    else
        askForNote(live, view != nullptr ? view->viewState().cursor() : std::nullopt, this);
}

SourceView* MainWindow::currentView() const
{
    return qobject_cast<SourceView*>(m_stack->currentWidget());
}

void MainWindow::attach(Monitor* monitor)
{
    connect(monitor, &Monitor::updated, this, [this, monitor] {
        if (monitor != m_sidebar->current()) {
            m_sidebar->refresh();
            return;
        }
        // Ages tick along with the polls while those come, so that the window is painted once a second, not twice.
        tick();
        m_ticker.start(1200ms);
    });
    connect(monitor, &Monitor::reachabilityChanged, m_allSources, &AllSourcesView::refresh);
    connect(monitor, &Monitor::configChanged, this, &MainWindow::showCurrent);
    m_sidebar->refresh();
}

void MainWindow::detach(const Monitor* monitor)
{
    monitor->disconnect(this);
    delete m_views.take(monitor);
    m_sidebar->refresh();
    showCurrent();
}

void MainWindow::showCurrent()
{
    Monitor* monitor = m_sidebar->current();

    if (monitor != nullptr && !m_views.contains(monitor)) {
        m_views.insert(monitor, new SourceView(m_workspace, *monitor));
        m_stack->addWidget(m_views[monitor]);
        connect(m_views[monitor], &SourceView::exportWanted, this,
                [this, monitor] { m_exportActions->exportSnapshot(*monitor); });
        connect(m_views[monitor], &SourceView::reportWanted, this,
                [this, monitor] { m_exportActions->saveReport(*monitor); });
    }
    const bool hadFocus = focusWidget() == nullptr || m_stack->isAncestorOf(focusWidget());
    QWidget* acrossSources =
        m_sidebar->showsIncidents() ? m_incidents : m_stack->widget(m_workspace.monitors().size() > 1 ? 1 : 0);
    if (QWidget* wanted = monitor != nullptr ? m_views[monitor] : acrossSources; wanted != m_stack->currentWidget()) {
        m_stack->setCurrentWidget(wanted);
        if (hadFocus)
            wanted->setFocus();
    }
    for (QAction* action : std::as_const(m_sourceActions))
        action->setEnabled(monitor != nullptr);
    setWindowTitle(monitor != nullptr ? Tr::tr("%1 – QueueScope").arg(monitor->config().name) : "QueueScope");
    showCurrentState();
}

void MainWindow::showCurrentState()
{
    m_status->present(m_sidebar->current());
    const SourceView* view = currentView();
    const Traits* traits = view != nullptr ? view->traits() : nullptr;
    // Until a source has been read, it is taken for an ordinary queue.
    showWhatFits(traits != nullptr ? *traits : Traits{.changes = {.actions = {Action::Undo}}}, *menuBar());
}

void MainWindow::tick()
{
    m_sidebar->refresh();
    showCurrentState();
    m_allSources->refresh();
    m_incidents->refresh();
    if (SourceView* view = currentView())
        view->tick();
}

} // namespace qs
