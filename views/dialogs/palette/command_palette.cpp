#include "views/dialogs/palette/command_palette.h"

#include "model/domain/core/tr.h"
#include "views/dialogs/palette/found_jobs.h"
#include "views/kit/appearance/theme.h"
#include "views/kit/widgets/link_button.h"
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
    CommandPalette(QList<PaletteEntry> entries, const JobSearch& jobs, QWidget* parent)
        : QDialog(parent), m_entries(std::move(entries)), m_hasSources(!jobs.sources().isEmpty()),
          m_found(new FoundJobs(jobs.sources))
    {
        m_search->setPlaceholderText(
            Tr::tr("Type a value such as 48213 or order_id:48213, a command, or the name of a source or a queue"));
        m_list->setFocusPolicy(Qt::NoFocus);
        connect(m_search, &QLineEdit::textChanged, this, &CommandPalette::filter);
        connect(m_list, &QTreeWidget::itemClicked, this, &CommandPalette::runCurrent);
        connect(m_found, &FoundJobs::jobWanted, this, [this, open = jobs.open](Monitor* monitor, const QString& id) {
            accept();
            open(monitor, id);
        });
        resize(QSize(1040, 440).boundedTo(parent->size() - QSize(60, 60)));
        auto* content = ui::column({m_search, ui::Grow{m_list}, ui::Grow{m_found}});
        m_found->hide();
        present(this, "palette", Tr::tr("Find a job or a command"), content);
        filter();
    }

protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
        const bool arrow = event->key() == Qt::Key_Up || event->key() == Qt::Key_Down;
        const int rows = m_list->topLevelItemCount();
        if (enter && event->modifiers().testFlag(Qt::ControlModifier))
            copyJobs();
        else if (enter && m_list->isVisible())
            runCurrent();
        else if (enter)
            m_found->openJob();
        else if (arrow && m_list->isVisible())
            m_list->setCurrentItem(m_list->topLevelItem(
                (m_list->currentIndex().row() + rows + (event->key() == Qt::Key_Up ? -1 : 1)) % rows));
        else if (event->key() == Qt::Key_Down)
            m_found->enter();
        else if (event->key() == Qt::Key_Up)
            m_search->setFocus();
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
        for (const PaletteEntry& entry : std::as_const(m_listed))
            addRow(m_list, entry);
        if (m_hasSources && !words.isEmpty())
            addRow(m_list, {Tr::tr("Find jobs with “%1” in all sources").arg(words.join(' '))});
        m_list->setCurrentItem(m_list->topLevelItem(0));
        if (m_list->topLevelItemCount() == 0)
            addRow(m_list, {Tr::tr("No command has these words")})->setDisabled(true);
        // Typing a command must not set every database searching.
        showJobs(m_hasSources && m_listed.isEmpty());
    }

    void showJobs(bool shown)
    {
        m_list->setVisible(!shown);
        m_found->lookFor(shown ? m_search->text() : QString());
    }

    void copyJobs()
    {
        if (!m_hasSources || m_search->text().trimmed().isEmpty())
            return;
        if (m_list->isVisible())
            showJobs(true);
        m_found->copy();
    }

    void runCurrent()
    {
        QTreeWidgetItem* item = m_list->currentItem();
        if (item == nullptr || item->isDisabled())
            return;
        const int row = m_list->indexOfTopLevelItem(item);
        if (row == m_listed.size()) {
            showJobs(true);
            return;
        }
        accept();
        m_listed[row].run();
    }

    QList<PaletteEntry> m_entries;
    bool m_hasSources;
    FoundJobs* m_found;
    /// Those that match, as listed.
    QList<PaletteEntry> m_listed;
    QLineEdit* m_search = ui::lineEdit("command", Tr::tr("Find a job or a command"));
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
        {Tr::tr("Find › Copy the jobs for a ticket"), keys({Qt::CTRL | Qt::Key_Return})},
        {Tr::tr("Filter › Show the suggestions"), keys({Qt::Key_Space})},
        {Tr::tr("Plan › Take a row out, or put it back"), keys({Qt::Key_Space})},
        {Tr::tr("Timeline › Zoom in, zoom out"), keys({Qt::Key_W, Qt::Key_S})},
        {Tr::tr("Timeline › Earlier, later"), keys({Qt::Key_A, Qt::Key_D})},
        {Tr::tr("Timeline › Follow the present"), keys({Qt::Key_F})},
        {Tr::tr("Timeline › Previous line, next line"), keys({Qt::Key_Up, Qt::Key_Down})},
        {Tr::tr("Timeline › Previous event, next event"), keys({Qt::Key_Comma, Qt::Key_Period})},
        {Tr::tr("Timeline › Look back from here"), keys({Qt::Key_Space})},
        {Tr::tr("Timeline › Previous run, next run"), keys({Qt::SHIFT | Qt::Key_Left, Qt::SHIFT | Qt::Key_Right})},
        {Tr::tr("Timeline › Open that run"), keys({Qt::Key_Return})},
        {Tr::tr("Timeline › Previous problem, next problem"), keys({Qt::Key_P, Qt::Key_N})},
        {Tr::tr("Timeline › Add a note here"), keys({Qt::Key_M})},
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

void showPalette(QList<PaletteEntry> entries, const JobSearch& jobs, QWidget* parent)
{
    new CommandPalette(std::move(entries), jobs, parent);
}

QWidget* findField()
{
    auto* field = new LinkButton("findField");
    ui::setLook(field, "field");
    field->setName(Tr::tr("Find a job or a command") + "   " +
                   QKeySequence(Qt::CTRL | Qt::Key_K).toString(QKeySequence::NativeText));
    field->setCursor(Qt::IBeamCursor);
    field->setFocusPolicy(Qt::NoFocus);
    QObject::connect(field, &QPushButton::clicked, field,
                     [field] { field->window()->findChild<QAction*>(paletteAction)->trigger(); });
    return field;
}

} // namespace qs
