// The main window's menus.
#include "views/main_window.h"

#include "model/domain/core/tr.h"
#include "views/all_sources/all_sources_view.h"
#include "views/dialogs/dialogs.h"
#include "views/dialogs/palette/command_palette.h"
#include "views/dialogs/questions.h"
#include "views/drill_guide.h"
#include "views/export_actions.h"
#include "views/kit/files.h"
#include "views/kit/preferences.h"
#include "views/kit/tables/live_table.h"
#include "views/kit/widgets/toast.h"
#include "views/pages/needs.h"
#include "views/pages/pages.h"
#include "views/preference_menus.h"
#include "views/runtime_menu.h"
#include "views/sidebar.h"
#include "views/source_view.h"
#include "views/status_line.h"

#include <QCoreApplication>
#include <QMenuBar>
#include <QMessageBox>

namespace qs {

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
    showOnlyWith(Content::Jobs,
                 addSourceAction(menu, Tr::tr("Export all &jobs that match…"), {}, &SourceView::exportMatchingJobs));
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

void MainWindow::buildViewMenu()
{
    QMenu* menu = menuBar()->addMenu(Tr::tr("&View"));
    const QList<PageKind> pages = pageKinds();
    for (int index = 0; index < pages.size(); ++index) {
        const auto& key = pages[index].key;
        showOnlyWith(pages[index].needs,
                     addSourceAction(menu, pages[index].title, key ? QKeySequence(Qt::CTRL | *key) : QKeySequence(),
                                     [index](SourceView& view) { view.showPage(index); }));
    }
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
    menu->addAction(Tr::tr("&Incidents"), Qt::CTRL | Qt::Key_I, this, &MainWindow::showIncidents);
    menu->addAction(Tr::tr("Add a no&te…"), Qt::CTRL | Qt::Key_M, this, &MainWindow::addNote);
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
    addSourceAction(menu, Tr::tr("&Query load and database"), {}, [this](SourceView&) { m_status->showDetails(); });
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
}

void MainWindow::buildHelpMenu()
{
    QMenu* menu = menuBar()->addMenu(Tr::tr("&Help"));
    menu->addAction(Tr::tr("&Find a job or a command…"), Qt::CTRL | Qt::Key_K, this, &MainWindow::openPalette)
        ->setObjectName(paletteAction);
    menu->addAction(Tr::tr("&Keyboard shortcuts"), Qt::Key_F1, this, [this] { showShortcuts(*menuBar(), this); });
    menu->addAction(Tr::tr("&About QueueScope"), this, [this] {
        QMessageBox::about(
            this, Tr::tr("About QueueScope"),
            Tr::tr(
                "QueueScope %1\n\nA console for the people on call for job queues.\nBuilt with Qt %2; Qt Charts is under the GPL, version 3.")
                .arg(QCoreApplication::applicationVersion(), qVersion()));
    });
}

} // namespace qs
