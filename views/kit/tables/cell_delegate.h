#pragma once

#include "views/kit/tables/cell.h"

#include <QStyledItemDelegate>

namespace qs {

/// Paints a `Cell`.
class CellDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    /// Where a button cell's button is.
    static QRect buttonArea(const QRect& cell) { return cell.adjusted(6, 4, -6, -5); }

    /// What a state or a button needs, as neither can be read when cut short; 0 for any other cell.
    static int leastWidth(const Cell& cell, QFont font);

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

} // namespace qs
