#pragma once

#include <QDialog>

#include <functional>

class QMenuBar;

namespace qs {

struct PaletteEntry {
    QString title;
    QString keys;
    bool enabled = true;
    std::function<void()> run;
};

/// Every item of every menu, as "Menu › Item".
QList<PaletteEntry> entriesOf(const QMenuBar& menus);

using FindJob = std::function<void(const QString& id)>;
/// Finds a command by any words of its name. `findJob` is for what is typed as "#id", and may be empty.
void showPalette(QList<PaletteEntry> entries, FindJob findJob, QWidget* parent);

/// Lists the menus' keys, and those of tables, plans and the timeline.
void showShortcuts(const QMenuBar& menus, QWidget* parent);

} // namespace qs
