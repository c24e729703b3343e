#pragma once

#include "model/workspace/workspace.h"
#include "views/source_view_state.h"

#include "views/dialogs/palette/command_palette.h"
#include "views/kit/link.h"
#include "views/page_history.h"
#include <QWidget>

class QBoxLayout;
class QTabWidget;

namespace qs {

class SourceHeader;
class SourcePage;
class Toast;

/// Everything shown for one source. It turns the pages' requests into guarded actions.
class SourceView : public QWidget {
    Q_OBJECT
public:
    SourceView(Workspace& workspace, Monitor& monitor);

    SourceViewState& viewState() const { return *m_viewState; }

    /// What its tabs and menus are chosen by. Null until the source has been read.
    const Traits* traits() const;
    /// One of `tab`. Does nothing if the source lacks that tab.
    void showPage(int index);
    /// On the Overview. An empty key just shows that.
    void showFinding(const QString& key);
    void focusSearch();
    PageHistory& history() const { return *m_history; }
    /// For the next start.
    void rememberPlace() const;
    void follow(const Link& link);
    void exportMatchingJobs();
    /// Every action that the source offers, and the buttons that are in sight.
    QList<PaletteEntry> paletteEntries();
    /// Puts it between the header and the tabs.
    void addBanner(QWidget* banner);
    void edit();
    void tick();

signals:
    void exportWanted();
    void reportWanted();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showSettings();
    void addPage(SourcePage* added, const QString& title);
    SourcePage* page(int index) const;
    void showTabsThatFit(const Traits& known);
    void refresh();
    void askPassword();
    void act(const Intent& intent);
    void evictAtOnce(const QString& key);
    void showPlan(const Intent& intent, const std::optional<Plan>& plan);
    void announce(const Result<Receipt>& receipt);

    Workspace& m_workspace;
    Monitor& m_monitor;
    SourceViewState* m_viewState;
    SourceHeader* m_header;
    /// Red for production, blue while looking back.
    QWidget* m_rule;
    QTabWidget* m_tabs;
    Toast* m_toast;
    PageHistory* m_history = nullptr;
    QBoxLayout* m_banners;
    /// Workers whose one-click eviction is under way.
    QSet<QString> m_evicting;
    bool m_askedForPassword = false;
};

} // namespace qs
