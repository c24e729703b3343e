#pragma once

#include <QDialog>

#include <functional>

class QLineEdit;
class QMenuBar;
class QTreeWidget;

namespace qs {

struct PaletteEntry {
    QString title;
    QString keys;
    bool enabled = true;
    std::function<void()> run;
};

/// Every item of every menu, as "Menu › Item".
QList<PaletteEntry> entriesOf(const QMenuBar& menus);

/// Finds a command by any words of its name. It is modal to its window, never blocks, and deletes itself.
class CommandPalette : public QDialog {
public:
    CommandPalette(QList<PaletteEntry> entries, QWidget* parent);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void filter();
    void runCurrent();

    QList<PaletteEntry> m_entries;
    QLineEdit* m_search;
    QTreeWidget* m_list;
};

/// Lists the menus' keys, and those of tables, plans and the timeline.
void showShortcuts(const QMenuBar& menus, QWidget* parent);

} // namespace qs
