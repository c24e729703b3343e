#include "views/kit/charts/sparkline.h"
#include <QPainter>

namespace qs {

void Sparkline::paint(QPainter& painter, const QRect& area) const
{
    if (values.size() < 2)
        return;
    const QRectF box = QRectF(area).adjusted(1, 6, -4, -5);
    const auto most = static_cast<double>(std::max({qint64{1}, leastTop, std::ranges::max(values)}));
    QList<QPolygonF> runs;
    for (qsizetype place = 0; place < values.size(); ++place) {
        if (values[place] < 0)
            continue;
        if (place == 0 || values[place - 1] < 0)
            runs.emplace_back();
        runs.last() << QPointF(box.left() +
                                   (box.width() * static_cast<double>(place) / static_cast<double>(values.size() - 1)),
                               box.bottom() - (box.height() * static_cast<double>(values[place]) / most));
    }
    QColor fill = theme::color(tone);
    fill.setAlpha(36);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(fill);
    for (const QPolygonF& line : std::as_const(runs)) {
        painter.setPen(Qt::NoPen);
        painter.drawPolygon(QPolygonF(line)
                            << QPointF(line.last().x(), box.bottom()) << QPointF(line.first().x(), box.bottom()));
        painter.setPen(QPen(theme::color(tone), 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(line);
        painter.drawPoint(line.last());
    }
}

} // namespace qs
