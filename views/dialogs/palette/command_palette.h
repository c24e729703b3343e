#pragma once

#include <QDialog>

#include <functional>

class QMenuBar;

namespace qs {

class Monitor;

struct PaletteEntry {
    QString title;
    QString keys;
    bool enabled = true;
    std::function<void()> run;
};

/// Every item of every menu, as "Menu › Item".
QList<PaletteEntry> entriesOf(const QMenuBar& menus);

struct JobSearch {
    std::function<QList<Monitor*>()> sources;
    std::function<void(Monitor* monitor, const QString& id)> open;
};
/// Finds a command by any words of its name, and otherwise jobs in all sources.
void showPalette(QList<PaletteEntry> entries, const JobSearch& jobs, QWidget* parent);
/// The name of the menu's action that opens it.
inline constexpr auto paletteAction = "openPalette";
/// Looks like a field, and triggers that action.
QWidget* findField();
/// Lists the menus' keys, and those of tables, plans and the timeline.
void showShortcuts(const QMenuBar& menus, QWidget* parent);

} // namespace qs
