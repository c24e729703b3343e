#pragma once

#include "views/kit/keyed_model.h"

#include <QEvent>
#include <QTableView>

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
    QStringList selectedKeys() const;
    void selectKey(const QString& key);
    int heightForRows(int rows) const;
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

protected:
    bool viewportEvent(QEvent* event) override;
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
    void sizeColumns();
    /// States and buttons are longer in some languages.
    void widenForWords();
    void addCopyActions(QMenu& menu, const QModelIndex& cell) const;
    void copySelection() const;
    /// Without buttons and drawings. Row -1 holds the headings.
    QStringList textsOf(int row) const;

    KeyedModel* m_model;
    QString m_placeholder;
    QString m_pressedButton;
};

} // namespace qs
