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
    using FindJob = std::function<void(const QString& id)>;

    /// `findJob` is for what is typed as "#id", and may be empty.
    CommandPalette(QList<PaletteEntry> entries, FindJob findJob, QWidget* parent);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void filter();
    void runCurrent();

    QList<PaletteEntry> m_entries;
    FindJob m_findJob;
    /// Those that match, as listed.
    QList<PaletteEntry> m_listed;
    QLineEdit* m_search;
    QTreeWidget* m_list;
};

/// Lists the menus' keys, and those of tables, plans and the timeline.
void showShortcuts(const QMenuBar& menus, QWidget* parent);

} // namespace qs
