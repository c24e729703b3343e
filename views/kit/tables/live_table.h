#pragma once

#include "views/kit/tables/keyed_model.h"

#include "views/kit/tables/table_columns.h"
#include <QEvent>
#include <QTableView>

class QAbstractButton;
class QMenu;

namespace qs {

/// Shows a `KeyedModel` so that a refresh never moves the selection, the scroll position or the row under the pointer.
class LiveTable : public QTableView {
    Q_OBJECT
public:
    LiveTable(KeyedModel* model, const QString& objectName, const QString& accessibleName);

    /// What to say while there are no rows: that they are loading, that there are none, or why they cannot be read.
    void setPlaceholder(const QString& text);
    QString placeholder() const { return m_placeholder; }
    /// Otherwise one row can be selected at a time.
    void allowSeveralSelected() { setSelectionMode(ExtendedSelection); }
    QStringList selectedKeys() const;
    void selectKey(const QString& key);
    /// Selects those rows once the table has any.
    void selectWhenListed(const QStringList& keys);
    /// Takes the focus, and selects the first row unless one is selected.
    void enter();
    TableColumns& columns() const { return *m_columns; }
    /// These also stand in a row's menu.
    void setRowButtons(const QList<QAbstractButton*>& buttons) { m_rowButtons = buttons; }
    /// Enter and a double click then follow the first link of the row.
    void openRowsByLink();
    int heightForRows(int rows) const;
    /// False if the table appeared under a pointer that has not moved since, as the user is not pointing at a row.
    bool isPointerOverARow() const;

    /// The rows shown, safe to open in a spreadsheet.
    QString toCsv() const;

    /// Sent to the main window when the operator asks for its rows as a file.
    struct ExportEvent : QEvent {
        static constexpr auto kind = static_cast<Type>(User + 1);

        explicit ExportEvent(LiveTable& sender) : QEvent(kind), table(sender) {}
        LiveTable& table;
    };

signals:
    void buttonClicked(const QString& key);
    void selectedKeysChanged();
    void linkFollowed(const qs::Link& link, const QString& key);
    /// For entries of the page's own. The key is empty where no row is meant.
    void menuOpening(QMenu* menu, const QString& key);

protected:
    bool viewportEvent(QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;

private:
    /// The key of the row whose button is at this point, if any.
    QString buttonAt(const QPoint& point) const;
    void keepPlaceDuring(const std::function<void()>& change);
    QModelIndex linkAt(const QPoint& point) const;
    void addRowActions(QMenu& menu, const QModelIndex& cell);
    void selectAwaited();
    /// Names can be long, and so can states and buttons in some languages.
    void widenForWords();
    void addCopyActions(QMenu& menu, const QModelIndex& cell) const;
    void copySelection() const;
    /// Without buttons and drawings. Row -1 holds the headings.
    QStringList textsOf(int row) const;

    KeyedModel* m_model;
    TableColumns* m_columns = nullptr;
    QList<QAbstractButton*> m_rowButtons;
    QStringList m_awaited;
    QPersistentModelIndex m_pressedLink;
    bool m_shownBefore = false;
    QPoint m_pointerWhenShown;
    QString m_placeholder;
    QString m_pressedButton;
};

} // namespace qs
