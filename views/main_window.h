#pragma once

#include "model/workspace/workspace.h"

#include <QMainWindow>

class QStackedWidget;

namespace qs {

class AllSourcesView;
class Dimmer;
class IncidentsView;
class RuntimeControl;
class RuntimeMenu;
class ExportActions;
class Sidebar;
class SourceView;
class StatusLine;
class Toast;

class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    /// Without a runtime it has no Runtime menu.
    explicit MainWindow(Workspace& workspace, RuntimeControl* runtime = nullptr);

    /// Null while All sources or Incidents shows, or none is open.
    SourceView* currentView() const;

protected:
    void closeEvent(QCloseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    bool event(QEvent* event) override;
    void customEvent(QEvent* event) override;

private:
    void buildRuntimeMenu(RuntimeControl& runtime);
    void buildFileMenu();
    void buildViewMenu();
    void buildSourceMenu();
    void buildHelpMenu();
    /// An item that needs a source.
    QAction* addSourceAction(QMenu* menu, const QString& text, const QKeySequence& keys,
                             const std::function<void(SourceView&)>& act);
    void addSource();
    void addNote();
    void showIncidents();
    void openPalette();
    void exportTable(const SourceView& view);
    void attach(Monitor* monitor);
    void detach(const Monitor* monitor);
    void showCurrent();
    /// In the status line and the menus.
    void showCurrentState();
    void tick();

    Workspace& m_workspace;

    Sidebar* m_sidebar;
    QStackedWidget* m_stack;
    StatusLine* m_status;
    Toast* m_toast;
    ExportActions* m_exportActions;
    AllSourcesView* m_allSources;
    IncidentsView* m_incidents;
    /// Shown while a dialog waits for an answer.
    Dimmer* m_shade;
    QMenu* m_sourceMenu = nullptr;
    RuntimeMenu* m_runtimeMenu = nullptr;
    /// Each is built when its source is first looked at.
    QHash<const Monitor*, SourceView*> m_views;
    QList<QAction*> m_sourceActions;
    QTimer m_ticker;
};

} // namespace qs
