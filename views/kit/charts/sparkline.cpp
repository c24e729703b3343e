#include "views/kit/charts/sparkline.h"
#include <QPainter>

namespace qs {

void Sparkline::paint(QPainter& painter, const QRect& area) const
{
    if (values.size() < 2)
        return;
    const QRectF box = QRectF(area).adjusted(1, 6, -4, -5);
    const auto most = static_cast<double>(std::max<qint64>(1, std::ranges::max(values)));
    QPolygonF line;
    for (qsizetype place = 0; place < values.size(); ++place) {
        if (values[place] >= 0)
            line << QPointF(box.left() +
                                (box.width() * static_cast<double>(place) / static_cast<double>(values.size() - 1)),
                            box.bottom() - (box.height() * static_cast<double>(values[place]) / most));
    }
    if (line.isEmpty())
        return;
    QColor fill = theme::color(tone);
    fill.setAlpha(36);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    painter.drawPolygon(QPolygonF(line) << QPointF(line.last().x(), box.bottom())
                                        << QPointF(line.first().x(), box.bottom()));
    painter.setPen(QPen(theme::color(tone), 1.5));
    painter.drawPolyline(line);
    painter.drawEllipse(line.last(), 1, 1);
}

} // namespace qs
