#include "views/dialogs/command_palette.h"

#include "model/domain/core/tr.h"
#include "views/kit/appearance/theme.h"
#include "views/kit/widgets/parts.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenuBar>
#include <QPointer>
#include <QTreeWidget>

namespace qs {
namespace {

void collect(const QList<QAction*>& actions, const QString& path, QList<PaletteEntry>& entries)
{
    for (QAction* action : actions) {
        if (action->isSeparator() || !action->isVisible())
            continue;
        const QString title = path + action->text().remove('&');
        if (QMenu* menu = action->menu()) {

            collect(menu->actions(), title + " › ", entries);
        } else {
            entries << PaletteEntry{action->isChecked() ? title + "  ✓" : title,
                                    action->shortcut().toString(QKeySequence::NativeText), action->isEnabled(),
                                    [alive = QPointer(action)] {
                                        if (alive && alive->isEnabled())
                                            alive->trigger();
                                    }};
        }
    }
}

QTreeWidget* commandList(const QString& accessibleName)
{
    auto* list = new QTreeWidget;
    list->setObjectName("commands");
    list->setAccessibleName(accessibleName);
    list->setColumnCount(2);
    list->setHeaderHidden(true);
    list->setRootIsDecorated(false);
    list->header()->setStretchLastSection(false);
    list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    return list;
}

QTreeWidgetItem* addRow(QTreeWidget* list, const PaletteEntry& entry)
{
    auto* item = new QTreeWidgetItem(list, {entry.title, entry.keys});
    item->setForeground(1, theme::color(Tone::Muted));
    return item;
}

void present(QDialog* dialog, const QString& objectName, const QString& title, QLayout* content)
{
    dialog->setObjectName(objectName);
    dialog->setWindowTitle(title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    content->setContentsMargins(16, 14, 16, 14);
    dialog->setLayout(content);
    dialog->open();
}

class CommandPalette : public QDialog {
public:
    CommandPalette(QList<PaletteEntry> entries, FindJob findJob, QWidget* parent)
        : QDialog(parent), m_entries(std::move(entries)), m_findJob(std::move(findJob))
    {
        m_search->setObjectName("command");
        m_search->setAccessibleName(Tr::tr("Find a command"));
        m_search->setPlaceholderText(Tr::tr("Type a command, the name of a source or a queue, or #id for a job"));
        m_list->setFocusPolicy(Qt::NoFocus);
        connect(m_search, &QLineEdit::textChanged, this, &CommandPalette::filter);
        connect(m_list, &QTreeWidget::itemClicked, this, &CommandPalette::runCurrent);
        filter();
        resize(600, 420);
        present(this, "palette", Tr::tr("Find a command"), ui::column({m_search, ui::Grow{m_list}}));
    }

protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        const int rows = m_list->topLevelItemCount();
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
            runCurrent();
        else if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)
            m_list->setCurrentItem(m_list->topLevelItem(
                (m_list->currentIndex().row() + rows + (event->key() == Qt::Key_Up ? -1 : 1)) % rows));
        else
            QDialog::keyPressEvent(event);
    }

private:
    void filter()
    {
        m_list->clear();
        const QStringList words = m_search->text().split(' ', Qt::SkipEmptyParts);
        m_listed = m_entries;
        m_listed.removeIf([&](const PaletteEntry& entry) {
            return !entry.enabled || !std::ranges::all_of(words, [&](const QString& word) {
                return entry.title.contains(word, Qt::CaseInsensitive);
            });
        });
        if (const QString id = words.value(0).mid(1);
            m_findJob && words.size() == 1 && words.first().startsWith('#') && !id.isEmpty())
            m_listed.prepend({.title = Tr::tr("Go to the job #%1").arg(id), .run = [this, id] { m_findJob(id); }});
        for (const PaletteEntry& entry : std::as_const(m_listed))
            addRow(m_list, entry);
        m_list->setCurrentItem(m_list->topLevelItem(0));
        if (m_list->topLevelItemCount() == 0)
            addRow(m_list, {Tr::tr("No command has these words")})->setDisabled(true);
    }

    void runCurrent()
    {
        QTreeWidgetItem* item = m_list->currentItem();
        if (item == nullptr || item->isDisabled())
            return;
        accept();
        m_listed[m_list->indexOfTopLevelItem(item)].run();
    }

    QList<PaletteEntry> m_entries;
    FindJob m_findJob;
    /// Those that match, as listed.
    QList<PaletteEntry> m_listed;
    QLineEdit* m_search = new QLineEdit;
    QTreeWidget* m_list = commandList(Tr::tr("Commands"));
};

} // namespace

QList<PaletteEntry> entriesOf(const QMenuBar& menus)
{
    QList<PaletteEntry> entries;
    collect(menus.actions(), {}, entries);
    return entries;
}

void showShortcuts(const QMenuBar& menus, QWidget* parent)
{
    const auto keys = [](const QList<QKeySequence>& sequences) {
        QStringList names;
        for (const QKeySequence& each : sequences)
            names << each.toString(QKeySequence::NativeText);
        return names.join("   ");
    };
    const QList<PaletteEntry> others{
        {Tr::tr("Table › Copy the selected rows"), keys({QKeySequence::Copy})},
        {Tr::tr("Table › Copy one cell"), keys({Qt::Key_Menu})},
        {Tr::tr("Plan › Take a row out, or put it back"), keys({Qt::Key_Space})},
        {Tr::tr("Timeline › Zoom in, zoom out"), keys({Qt::Key_W, Qt::Key_S})},
        {Tr::tr("Timeline › Earlier, later"), keys({Qt::Key_A, Qt::Key_D})},
        {Tr::tr("Timeline › Follow the present"), keys({Qt::Key_F})},
        {Tr::tr("Timeline › Previous line, next line"), keys({Qt::Key_Up, Qt::Key_Down})},
        {Tr::tr("Timeline › Previous event, next event"), keys({Qt::Key_Comma, Qt::Key_Period})},
        {Tr::tr("Timeline › Look back from here"), keys({Qt::Key_Space})},
        {Tr::tr("Timeline › Previous run, next run"), keys({Qt::SHIFT | Qt::Key_Left, Qt::SHIFT | Qt::Key_Right})},
        {Tr::tr("Timeline › Open that run"), keys({Qt::Key_Return})},
        {Tr::tr("Timeline › Stop looking back"), keys({Qt::Key_Escape})}};
    QTreeWidget* list = commandList(Tr::tr("Keyboard shortcuts"));
    for (const PaletteEntry& entry : entriesOf(menus) + others) {
        if (!entry.keys.isEmpty())
            addRow(list, entry);
    }
    auto* dialog = new QDialog(parent);
    auto* close = ui::button(Tr::tr("Close"), "cancel");
    QObject::connect(close, &QPushButton::clicked, dialog, &QDialog::reject);
    dialog->resize(600, 600);
    present(dialog, "shortcuts", Tr::tr("Keyboard shortcuts"),
            ui::column(
                {ui::label(Tr::tr("Keyboard shortcuts"), "title"), ui::Grow{list}, ui::row({ui::Stretch(), close})}));
}

void showPalette(QList<PaletteEntry> entries, FindJob findJob, QWidget* parent)
{
    new CommandPalette(std::move(entries), std::move(findJob), parent);
}

} // namespace qs
