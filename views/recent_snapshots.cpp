#include "views/recent_snapshots.h"
#include "model/domain/core/tr.h"
#include "views/kit/preferences.h"

namespace qs {

void addRecentSnapshots(QMenu& menu, Workspace& workspace)
{
    constexpr qsizetype mostRecent = 8;
    QMenu* recent = menu.addMenu(Tr::tr("Rece&nt snapshots"));
    const auto list = [recent, &workspace] {
        recent->clear();
        for (const QString& path : ui::preferences().value(ui::preference::recentSnapshots).toStringList())
            recent->addAction(QString(path).replace('&', "&&"), &workspace,
                              [&workspace, path] { workspace.open(path); });
        recent->setEnabled(!recent->isEmpty());
    };
    // Only its first reading tells that a file is a snapshot.
    const auto note = [recent, list](const Monitor* monitor) {
        const auto whenRead = [monitor, list] {
            if (!monitor->isSnapshot())
                return;
            QStringList paths = QStringList{monitor->config().address.database} +
                                ui::preferences().value(ui::preference::recentSnapshots).toStringList();
            paths.removeDuplicates();
            ui::preferences().insert(ui::preference::recentSnapshots, paths.mid(0, mostRecent));
            list();
        };
        QObject::connect(monitor, &Monitor::updated, recent, whenRead, Qt::SingleShotConnection);
    };
    QObject::connect(&workspace, &Workspace::added, recent, note);
    std::ranges::for_each(workspace.monitors(), note);
    list();
}

} // namespace qs
