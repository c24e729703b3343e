#include "views/main_window.h"

#include "model/domain/core/tr.h"
#include "views/dialogs/command_palette.h"
#include "views/dialogs/questions.h"
#include "views/export_actions.h"
#include "views/kit/files.h"
#include "views/kit/preferences.h"
#include "views/kit/tables/live_table.h"
#include "views/kit/widgets/parts.h"
#include "views/kit/widgets/toast.h"
#include "views/preference_menus.h"
#include "views/runtime_menu.h"
#include "views/sidebar.h"
#include "views/source_view.h"
#include "views/status_line.h"

#include <QCloseEvent>
#include <QCoreApplication>

#include "views/all_sources/all_sources_view.h"
#include "views/dialogs/dialogs.h"
#include "views/drill_guide.h"
#include "views/kit/widgets/dimmer.h"
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QResizeEvent>
#include <QScreen>
#include <QShortcut>
#include <QStackedWidget>
#include <QStatusBar>

namespace qs {

MainWindow::MainWindow(Workspace& workspace, RuntimeControl* runtime)
    : m_workspace(workspace), m_sidebar(new Sidebar(workspace)), m_stack(new QStackedWidget), m_status(new StatusLine),
      m_toast(new Toast), m_exportActions(new ExportActions(workspace, *m_toast, this)),
      m_allSources(new AllSourcesView(workspace)), m_shade(new Dimmer(this, true))
{
    setAcceptDrops(true);
    m_stack->addWidget(welcome());
    m_stack->addWidget(m_allSources);
    connect(m_allSources, &AllSourcesView::openWanted, this, [this](const Monitor* monitor, const QString& findingKey) {
        m_sidebar->setCurrent(monitor);
        currentView()->showFinding(findingKey);
    });
    connect(m_allSources, &AllSourcesView::rowsWanted, this, [this](const Monitor* monitor, const Link& link) {
        m_sidebar->setCurrent(monitor);
        currentView()->follow(link);
    });
    connect(m_allSources, &AllSourcesView::exportWanted, m_exportActions, &ExportActions::exportAllSources);
    setCentralWidget(ui::widget(ui::row({m_sidebar, ui::Grow{ui::column({ui::Grow{m_stack}, m_toast}, 0)}}, 0)));
    statusBar()->addWidget(m_status, 1);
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

QWidget* MainWindow::welcome()
{
    auto* add = ui::button(Tr::tr("Add a source…"), "addFirstSource", "primary");
    connect(add, &QPushButton::clicked, this, &MainWindow::addSource);
    const auto centred = [](QWidget* part) { return ui::row({ui::Stretch(), part, ui::Stretch()}); };
    return ui::widget(ui::column(
        {ui::Stretch(), centred(ui::label(Tr::tr("No source is open"), "title")),
         centred(ui::label(Tr::tr("Point QueueScope at a queue's database. It only reads until you allow changes."),
                           "muted")),
         centred(add), ui::Stretch()}));
}

QAction* MainWindow::addSourceAction(QMenu* menu, const QString& text, const QKeySequence& keys,
                                     const std::function<void(SourceView&)>& act)
{
    m_sourceActions << menu->addAction(text, keys, this, [this, act] { act(*currentView()); });
    return m_sourceActions.last();
}

void MainWindow::buildFileMenu()
{
    QMenu* menu = menuBar()->addMenu(Tr::tr("&File"));
    menu->addAction(Tr::tr("&Add source…"), QKeySequence::New, this, &MainWindow::addSource);
    menu->addAction(Tr::tr("&Open a snapshot or database…"), QKeySequence::Open, this, [this] {
        files::askWhatToOpen(this, Tr::tr("Open a snapshot or a SQLite database"),
                             [this](const QString& path) { m_workspace.open(path); });
    });
    addRecentSnapshots(*menu, m_workspace);
    menu->addAction(Tr::tr("&Import sources…"), m_exportActions, &ExportActions::importSources);
    menu->addAction(Tr::tr("Export &sources…"), m_exportActions, &ExportActions::exportSources);
    menu->addSeparator();
    addSourceAction(menu, Tr::tr("&Export snapshot…"), QKeySequence::Save,
                    [this](SourceView& view) { m_exportActions->exportSnapshot(view.viewState().monitor()); });
    addSourceAction(menu, Tr::tr("Save &report…"), {},
                    [this](SourceView& view) { m_exportActions->saveReport(view.viewState().monitor()); });
    addSourceAction(menu, Tr::tr("&Copy summary"), Qt::CTRL | Qt::SHIFT | Qt::Key_C,
                    [this](SourceView& view) { m_exportActions->copySummary(view.viewState()); });
    addSourceAction(menu, Tr::tr("Export &table as CSV…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
                    [this](SourceView& view) { exportTable(view); });
    addSourceAction(menu, Tr::tr("Export all &jobs that match…"), {}, &SourceView::exportMatchingJobs);
    menu->addSeparator();
    menu->addAction(Tr::tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
}

void MainWindow::exportTable(const SourceView& view)
{
    QList<LiveTable*> tables = view.findChildren<LiveTable*>();
    tables.removeIf([](const LiveTable* each) { return !each->isVisible(); });
    std::ranges::stable_partition(tables, &QWidget::hasFocus);
    if (tables.isEmpty())
        m_toast->announce(Tr::tr("This tab has no table."), markOf(Severity::Notice));
    else
        m_exportActions->exportTable(*tables.first());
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

void MainWindow::buildViewMenu()
{
    QMenu* menu = menuBar()->addMenu(Tr::tr("&View"));
    const QStringList pages{Tr::tr("&Overview"),  Tr::tr("&Queues"),   Tr::tr("&Workers"),
                            Tr::tr("&Jobs"),      Tr::tr("Fail&ures"), Tr::tr("&Timers"),
                            Tr::tr("S&chedules"), Tr::tr("Ti&meline"), Tr::tr("Journa&l")};
    for (int index = 0; index < pages.size(); ++index)
        addSourceAction(menu, pages[index], Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index),
                        [index](SourceView& view) { view.showPage(index); });
    menu->addSeparator();
    addSourceAction(menu, Tr::tr("&Back"), Qt::ALT | Qt::Key_Left, [](SourceView& view) { view.history().back(); });
    addSourceAction(menu, Tr::tr("Forwa&rd"), Qt::ALT | Qt::Key_Right,
                    [](SourceView& view) { view.history().forward(); });
    menu->addAction(Tr::tr("Fold or unfold the si&debar"), Qt::Key_F9, this, [this] {
        m_sidebar->setHidden(!m_sidebar->isHidden());
        ui::preferences().insert(ui::preference::sidebarFolded, m_sidebar->isHidden());
    });
    addSourceAction(menu, Tr::tr("&Search"), QKeySequence::Find, &SourceView::focusSearch);
    addSourceAction(menu, Tr::tr("&Freeze or unfreeze"), Qt::Key_F6,
                    [](SourceView& view) { view.viewState().setFrozen(!view.viewState().isFrozen()); });
    menu->addSeparator();

    addAppearanceActions(*menu, [this](const QString& note) {
        if (!note.isEmpty())
            m_toast->announce(note, markOf(Severity::Notice));
        if (const SourceView* view = currentView())
            emit view->viewState().changed();
        tick();
        update();
    });
}

void MainWindow::buildSourceMenu()
{
    QMenu* menu = m_sourceMenu = menuBar()->addMenu(Tr::tr("&Source"));
    menu->addAction(Tr::tr("A&ll sources"), Qt::CTRL | Qt::Key_0, this, [this] {
        if (m_workspace.monitors().size() > 1) {
            m_sidebar->setCurrent(nullptr);
            m_allSources->setFocus();
        }
    });
    menu->addAction(Tr::tr("&Next source"), Qt::ALT | Qt::Key_Down, this, [this] { m_sidebar->step(1); });
    menu->addAction(Tr::tr("&Previous source"), Qt::ALT | Qt::Key_Up, this, [this] { m_sidebar->step(-1); });
    menu->addSeparator();
    addSourceAction(menu, Tr::tr("&Silence…"), {}, [this](SourceView& view) {
        askToSilence(m_workspace.alerts(), view.viewState().monitor().config().name, {}, &view);
    });
    menu->addAction(Tr::tr("Silences and re&ceivers…"), this, [this] { showAlertsDialog(m_workspace.alerts(), this); })
        ->setObjectName("alertsAction");
    menu->addSeparator();
    addSourceAction(menu, Tr::tr("Re&fresh now"), Qt::Key_F5,
                    [](SourceView& view) { view.viewState().monitor().refresh(); });
    addSourceAction(menu, Tr::tr("&Allow changes"), {}, [this](SourceView& view) {
        m_workspace.setChangesAllowed(&view.viewState().monitor(), true);
    })->setObjectName("allowChanges");
    addSourceAction(menu, Tr::tr("&Make read-only"), Qt::CTRL | Qt::Key_L,
                    [this](SourceView& view) { m_workspace.setChangesAllowed(&view.viewState().monitor(), false); });
    addSourceAction(menu, Tr::tr("&Edit…"), Qt::CTRL | Qt::Key_E, &SourceView::edit);
    addSourceAction(menu, Tr::tr("&Remove…"), {}, [this](SourceView& view) {
        Monitor* monitor = &view.viewState().monitor();
        ask::confirmation(
            Tr::tr("Remove %1?").arg(monitor->config().name),
            Tr::tr(
                "QueueScope forgets its address, settings and password. The database and the journal are untouched."),
            Tr::tr("Remove"), &view, [this, monitor] { m_workspace.remove(monitor); });
    })->setObjectName("removeSource");
}

void MainWindow::buildRuntimeMenu(RuntimeControl& runtime)
{
    m_runtimeMenu = new RuntimeMenu(runtime, this);
    menuBar()->addMenu(m_runtimeMenu);
    connect(&runtime, &RuntimeControl::drillStarted, this, [this](Monitor* monitor) {
        m_sidebar->setCurrent(monitor);
        currentView()->addBanner(new DrillGuide(*monitor, [this, monitor] { m_workspace.remove(monitor); }));
    });
    connect(&runtime, &RuntimeControl::careSwitched, this, [this](bool allowed) {
        m_toast->announce(allowed ? Tr::tr("Unattended care is allowed, for the sources whose settings ask for it.")
                                  : Tr::tr("All unattended care is switched off."),
                          markOf(Severity::Fine));
    });
    connect(&runtime, &RuntimeControl::firstStart, this, [this, &runtime] {
        m_toast->announce(
            Tr::tr("New here? A drill stages real incidents in a scratch store, where you can try every button."),
            markOf(JobState::Running), Tr::tr("Start a drill"), [this, &runtime] {
                m_toast->hide();
                runtime.startDrill();
            });
        connect(m_runtimeMenu, &QMenu::triggered, m_toast, [this](const QAction* action) {
            if (action->objectName() == "startDrill")
                m_toast->hide();
        });
    });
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

void MainWindow::buildHelpMenu()
{
    QMenu* menu = menuBar()->addMenu(Tr::tr("&Help"));
    menu->addAction(Tr::tr("&Find a command…"), Qt::CTRL | Qt::Key_K, this, &MainWindow::openPalette);
    menu->addAction(Tr::tr("&Keyboard shortcuts"), Qt::Key_F1, this, [this] { showShortcuts(*menuBar(), this); });
    menu->addAction(Tr::tr("&About QueueScope"), this, [this] {
        QMessageBox::about(
            this, Tr::tr("About QueueScope"),
            Tr::tr(
                "QueueScope %1\n\nA console for the people on call for job queues.\nBuilt with Qt %2; Qt Charts is under the GPL, version 3.")
                .arg(QCoreApplication::applicationVersion(), qVersion()));
    });
}

void MainWindow::openPalette()
{
    QList<PaletteEntry> entries;
    for (Monitor* monitor : m_workspace.monitors())
        entries << PaletteEntry{.title = Tr::tr("Go to %1").arg(monitor->config().name),
                                .run = [this, alive = QPointer(monitor)] {
                                    if (alive)
                                        m_sidebar->setCurrent(alive);
                                }};
    for (Monitor* monitor : m_workspace.monitors()) {
        for (const JudgedQueue& queue : monitor->assessment() ? monitor->assessment()->queues : QList<JudgedQueue>())
            entries << PaletteEntry{
                .title = Tr::tr("Go to the queue %1 of %2").arg(queueLabel(queue.name).text(), monitor->config().name),
                .run = [this, alive = QPointer(monitor), name = queue.name] {
                    if (!alive)
                        return;
                    m_sidebar->setCurrent(alive);
                    currentView()->follow(to::Queue{name});
                }};
    }
    // Pages and sources are listed before actions, so that typing a name and Enter only navigates.
    entries << entriesOf(*menuBar());
    if (SourceView* view = currentView())
        entries << view->paletteEntries();
    const auto findJob = [view = QPointer(currentView())](const QString& id) {
        if (view)
            view->follow(to::JobsById{{id}});
    };
    showPalette(entries, currentView() != nullptr ? findJob : FindJob(), this);
}

void MainWindow::addSource()
{
    showSourceDialog(m_workspace, nullptr, SourceTab::Connection, this);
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
    if (QWidget* wanted =
            monitor != nullptr ? m_views[monitor] : m_stack->widget(m_workspace.monitors().size() > 1 ? 1 : 0);
        wanted != m_stack->currentWidget()) {
        m_stack->setCurrentWidget(wanted);
        if (hadFocus)
            wanted->setFocus();
    }
    for (QAction* action : std::as_const(m_sourceActions))
        action->setEnabled(monitor != nullptr);
    setWindowTitle(monitor != nullptr ? Tr::tr("%1 – QueueScope").arg(monitor->config().name) : "QueueScope");
    m_status->present(monitor);
}

void MainWindow::tick()
{
    m_sidebar->refresh();
    m_status->present(m_sidebar->current());
    m_allSources->refresh();
    if (SourceView* view = currentView())
        view->tick();
}

} // namespace qs
