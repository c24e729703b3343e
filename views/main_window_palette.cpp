// What Ctrl+K offers.
#include "views/main_window.h"

#include "model/domain/core/tr.h"
#include "views/dialogs/palette/command_palette.h"
#include "views/sidebar.h"
#include "views/source_view.h"

#include <QMenuBar>
#include <QPointer>

namespace qs {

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
    const auto openJob = [this](const Monitor* monitor, const QString& id) {
        m_sidebar->setCurrent(monitor);
        currentView()->follow(to::JobsById{{id}});
    };
    showPalette(entries, {[this] { return m_workspace.monitors(); }, openJob}, this);
}

} // namespace qs
