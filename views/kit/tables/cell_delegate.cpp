#include "views/kit/tables/cell_delegate.h"

#include "model/domain/core/visible_text.h"
#include <QPainter>

namespace qs {
namespace {

constexpr qsizetype longestDrawn = 400;

void paintButton(QPainter& painter, const QStyleOptionViewItem& option, const QString& text)
{
    const QRectF area = QRectF(CellDelegate::buttonArea(option.rect)).adjusted(0.5, 0.5, -0.5, -0.5);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme::color("control"));
    painter.setBrush(theme::color("card"));
    painter.drawRoundedRect(area, 5, 5);
    painter.setPen(theme::color("text"));
    painter.drawText(area, Qt::AlignCenter, text);
}

void paintCheckBox(QPainter& painter, const QRect& area, bool checked, bool enabled)
{
    const QRect box(area.left(), area.center().y() - 6, 14, 14);
    const char* border = enabled ? "muted" : "border";
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme::color(checked ? "primaryFill" : border));
    painter.setBrush(theme::color(checked ? "primaryFill" : "card"));
    painter.drawRoundedRect(QRectF(box).adjusted(-0.5, -0.5, 0.5, 0.5), 3, 3);
    if (checked)
        QIcon(":/tick.png").paint(&painter, box);
    painter.restore();
}

void paintMatches(QPainter& painter, const QRect& area, const Cell& cell)
{
    const QFontMetrics metrics = painter.fontMetrics();
    const auto widthUpTo = [&](qsizetype end) {
        return metrics.horizontalAdvance(withControlsShown(cell.text.left(std::min(end, longestDrawn))));
    };
    for (const auto& [start, length] : cell.matches) {
        const QRect behind(area.left() + widthUpTo(start) - 1, area.center().y() - (metrics.height() / 2) + 1,
                           widthUpTo(start + length) - widthUpTo(start) + 2, metrics.height());
        painter.fillRect(behind.intersected(area.adjusted(-1, 0, 0, 0)), theme::color("match"));
    }
}

void paintAside(QPainter& painter, const QRect& area, const QString& text)
{
    QFont small = painter.font();
    small.setPixelSize(11);
    painter.setFont(small);
    painter.setPen(theme::color(Tone::Muted));
    if (painter.fontMetrics().horizontalAdvance(text) <= area.width())
        painter.drawText(area, Qt::AlignVCenter, text);
}

} // namespace

int CellDelegate::leastWidth(const Cell& cell, QFont font)
{
    if (!cell.mark && !cell.button)
        return 0;
    font.setWeight(QFont::DemiBold);
    return QFontMetrics(font).horizontalAdvance(cell.text) + (cell.button ? 28 : Mark::size + 22);
}

void CellDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const auto cell = index.data(Cell::role).value<Cell>();
    painter->save();
    painter->setClipRect(option.rect);
    if (option.state.testFlag(QStyle::State_Selected))
        painter->fillRect(option.rect, theme::color("selection"));
    painter->fillRect(option.rect.left(), option.rect.bottom(), option.rect.width(), 1, theme::color("hover"));

    QRect area = option.rect.adjusted(8, 0, -6, -1);
    QFont font = option.font;
    painter->setPen(theme::color(cell.muted ? "muted" : "text"));
    if (cell.checked) {
        paintCheckBox(*painter, area, *cell.checked, !cell.muted);
        area.setLeft(area.left() + 24);
    }
    if (cell.mark) {
        cell.mark->paint(*painter, area);
        area.setLeft(area.left() + Mark::size + 6);
    }
    if (const std::optional<Tone> tone = cell.mark ? cell.mark->tone : cell.tone) {
        font.setWeight(QFont::DemiBold);
        painter->setPen(theme::color(*tone));
    }
    if (cell.link)
        painter->setPen(theme::color(Tone::Accent));
    painter->setFont(font);
    if (cell.strip) {
        cell.strip->paint(*painter, area);
    } else if (cell.sparkline) {
        cell.sparkline->paint(*painter, area);
    } else if (cell.button) {
        paintButton(*painter, option, cell.text);
    } else if (option.features.testFlag(QStyleOptionViewItem::WrapText)) {
        painter->drawText(area, Qt::AlignVCenter | Qt::TextWordWrap, cell.text.left(longestDrawn));
    } else {
        const QString line = withControlsShown(cell.text.left(longestDrawn)).simplified();
        paintMatches(*painter, area, cell);
        painter->drawText(area, Qt::AlignVCenter | Qt::TextSingleLine,
                          QFontMetrics(font).elidedText(line, Qt::ElideRight, area.width()));
        if (!cell.aside.isEmpty())
            paintAside(*painter, area.adjusted(QFontMetrics(font).horizontalAdvance(line) + 6, 1, 6, 1), cell.aside);
    }
    painter->restore();
}

} // namespace qs
