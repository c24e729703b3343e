#pragma once

#include <QStyledItemDelegate>

namespace qs {

/// Paints a `Cell`.
class CellDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    /// Where a button cell's button is.
    static QRect buttonArea(const QRect& cell) { return cell.adjusted(6, 4, -6, -5); }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

} // namespace qs
