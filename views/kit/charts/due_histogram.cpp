#include "views/kit/charts/due_histogram.h"

#include "model/domain/core/tr.h"
#include "model/domain/records/observation.h"
#include "views/kit/appearance/mark.h"
#include "views/kit/widgets/parts.h"

#include <QPainter>

namespace qs {

namespace {

constexpr size_t barCount = TimerScan::horizons.size() + 1;
/// The outer labels are words, and can be wider than their bars.
constexpr int margin = 6;
constexpr int textHeight = 15;

qint64 heightOf(const TimerScan& timerScan, size_t bar)
{
    qint64 sum = 0;
    for (const auto& bars : timerScan.histogram)
        sum += bars.at(bar);
    return sum;
}

} // namespace

DueHistogram::DueHistogram()
{
    setFixedHeight(104);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setAccessibleName(Tr::tr("Timers by due time"));
}

void DueHistogram::present(const TimerScan& timerScan)
{
    m_timerScan = timerScan;
    QStringList lines;
    for (size_t bar = 0; bar < barCount; ++bar) {
        QStringList parts;
        for (const auto& [state, bars] : timerScan.histogram.asKeyValueRange()) {
            if (bars.at(bar) > 0)
                parts << Count{bars.at(bar)}.text() + ' ' + labelOf(state).toLower();
        }
        if (!parts.isEmpty())
            lines << TimerScan::barLabels().at(static_cast<qsizetype>(bar)) + ": " + parts.join(", ");
    }
    setToolTip(ui::toolTip(lines.join('\n'), false));
    setAccessibleDescription(lines.join('\n'));
    update();
}

void DueHistogram::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    QFont small = font();
    small.setPixelSize(11);
    painter.setFont(small);
    painter.setPen(theme::color(Tone::Muted));
    qint64 highest = 1;
    for (size_t bar = 0; bar < barCount; ++bar)
        highest = std::max(highest, heightOf(m_timerScan, bar));
    int legendWidth = 0;
    for (const auto& name : stateNames<TimerState>())
        legendWidth =
            std::max(legendWidth, painter.fontMetrics().horizontalAdvance(name.label.text()) + Mark::size + 16);
    const int pitch = (width() - margin - legendWidth) / static_cast<int>(barCount);
    const int base = height() - textHeight;
    for (size_t bar = 0; bar < barCount; ++bar) {
        const int left = margin + (static_cast<int>(bar) * pitch);
        int top = base;
        for (const auto& [state, bars] : std::as_const(m_timerScan.histogram).asKeyValueRange()) {
            // One timer among millions still shows.
            const int part =
                bars.at(bar) == 0
                    ? 0
                    : static_cast<int>(std::max<qint64>(2, bars.at(bar) * (base - textHeight - 8) / highest));
            painter.fillRect(left + 3, top - part, pitch - 6, part, theme::color(markOf(state).tone));
            top -= part > 0 ? part + 1 : 0;
        }
        if (const qint64 count = heightOf(m_timerScan, bar); count > 0)
            painter.drawText(QRect(left - 10, top - textHeight, pitch + 20, textHeight), Qt::AlignCenter,
                             count < 100'000 ? Count{count}.text() : Tr::tr("%1k").arg(Count{count / 1000}.text()));
        painter.drawText(QRect(left - 10, base, pitch + 20, textHeight), Qt::AlignCenter,
                         TimerScan::barLabels().at(static_cast<qsizetype>(bar)));
    }
    painter.fillRect(margin, base, pitch * static_cast<int>(barCount), 1, theme::color("border"));
    // In the order in which they are stacked.
    QRect entry(width() - legendWidth + 10, base - textHeight, legendWidth, textHeight);
    for (const auto& name : stateNames<TimerState>()) {
        markOf(name.state).paint(painter, entry);
        painter.drawText(entry.adjusted(Mark::size + 5, 0, 0, 0), Qt::AlignVCenter, name.label.text());
        entry.translate(0, -textHeight - 2);
    }
}

} // namespace qs
