#pragma once

#include "views/kit/keyed_model.h"

#include <QTableView>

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
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;

private:
    /// The key of the row whose button is at this point, if any.
    QString buttonAt(const QPoint& point) const;
    void keepPlaceDuring(const std::function<void()>& change);
    void copySelection() const;

    KeyedModel* m_model;
    QString m_placeholder;
    QString m_pressedButton;
};

} // namespace qs
