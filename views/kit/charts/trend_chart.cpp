#include "views/kit/charts/trend_chart.h"

#include "model/domain/core/date_formats.h"
#include "views/kit/preferences.h"
#include "views/kit/widgets/parts.h"

#include <QAreaSeries>
#include <QChartView>
#include <QDateTimeAxis>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QMouseEvent>
#include <QValueAxis>

#include <cmath>

namespace qs {
namespace {

/// A round number at or above the value, whose half is whole.
double roundCeiling(double value)
{
    const double decade = std::pow(10, std::floor(std::log10(std::max(value, 2.0))));
    return 2 * decade * std::ceil(std::max(value * 1.05, 2.0) / (2 * decade));
}

} // namespace

TrendChart::TrendChart(const QString& title, Tone tone)
    : m_tone(tone), m_title(ui::label(title, "strong")), m_caption(ui::label({}, "muted")), m_chart(new QChart),
      m_view(new QChartView(m_chart)), m_timeAxis(new QDateTimeAxis), m_valueAxis(new QValueAxis)
{
    m_chart->legend()->hide();
    m_chart->setLocalizeNumbers(true);
    m_chart->setBackgroundVisible(false);
    m_chart->setMargins({});
    m_chart->layout()->setContentsMargins(0, 0, 0, 0);
    m_chart->addAxis(m_timeAxis, Qt::AlignBottom);
    m_chart->addAxis(m_valueAxis, Qt::AlignLeft);
    m_timeAxis->setTickCount(3);
    m_timeAxis->setGridLineVisible(false);
    m_valueAxis->setTickCount(3);
    m_valueAxis->setLabelFormat("%.0f");
    m_view->setRenderHint(QPainter::Antialiasing);
    m_view->setFocusPolicy(Qt::NoFocus);
    m_view->setFixedHeight(116);
    m_view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_view->setAccessibleName(title);

    ui::setLook(this, "card");
    setLayout(ui::column({ui::row({m_title, ui::Stretch(), m_caption}), m_view}, 2));
    layout()->setContentsMargins(14, 10, 14, 4);
    restyle();
}

QList<QList<QPointF>> TrendChart::thin(const Samples& samples, Instant from, Instant to, Duration longestGap,
                                       int pixels)
{
    const Duration perPixel = std::max<Duration>((to - from) / std::max(pixels, 1), 1ms);
    QList<QList<QPointF>> runs;
    Instant previous;
    for (auto sample = samples.lowerBound(from); sample != samples.end() && sample.key() <= to; ++sample) {
        const Instant at = sample.key();
        const QPointF point(static_cast<double>(toMilliseconds(at.time_since_epoch())),
                            static_cast<double>(sample.value()));
        if (runs.isEmpty() || at - previous > longestGap)
            runs << QList{point};
        else if (at.time_since_epoch() / perPixel != previous.time_since_epoch() / perPixel)
            runs.last() << point;
        else if (point.y() >= runs.last().last().y())
            runs.last().last() = point;
        previous = at;
    }
    return runs;
}

void TrendChart::plot(const Samples& samples, Instant from, Instant to, Duration longestGap, const QString& caption)
{
    m_caption->setText(caption);
    // The axis supports only local time, so values are shifted to show another zone.
    const Duration shift =
        std::chrono::seconds(ui::zone().offsetFromUtc(toDateTime(to)) - toDateTime(to).toLocalTime().offsetFromUtc());
    QList<QList<QPointF>> runs = thin(samples, from, to, longestGap, m_view->width());
    for (QList<QPointF>& run : runs) {
        for (QPointF& point : run)
            point.rx() += static_cast<double>(toMilliseconds(shift));
    }
    setRunCount(runs.size());
    double highest = m_guideValue;
    const auto level = [this](Instant at) {
        return QPointF(static_cast<double>(toMilliseconds(at.time_since_epoch())), m_guideValue);
    };
    m_guide->replace(m_guideValue > 0 ? QList{level(from + shift), level(to + shift)} : QList<QPointF>());
    for (qsizetype index = 0; index < runs.size(); ++index) {
        if (m_runs[index]->points() != runs[index])
            m_runs[index]->replace(runs[index]);
        highest = std::max(highest, std::ranges::max(runs[index], {}, &QPointF::y).y());
    }
    m_plotted = {from, to};
    m_timeAxis->setFormat(to - from >= 24h ? dayAndMinuteFormat() : QString(to - from < 10min ? "HH:mm:ss" : "HH:mm"));
    m_timeAxis->setRange(toDateTime(from + shift), toDateTime(to + shift));
    m_valueAxis->setRange(0, roundCeiling(highest));
    placeBrush();
}

void TrendChart::setTitle(const QString& title)
{
    m_title->setText(title);
    m_view->setAccessibleName(title);
}

void TrendChart::makeBrushable()
{
    m_view->setFixedHeight(78);
    m_valueAxis->setTickCount(2);
    m_timeAxis->setTickCount(5);
    m_caption->setMinimumWidth(40);
    // A widget above the chart moves without the chart being laid out again.
    m_brushFrame = new QFrame(m_view);
    ui::setLook(m_brushFrame, "brush");
    m_brushFrame->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_view->viewport()->installEventFilter(this);
    m_view->viewport()->setCursor(Qt::CrossCursor);
    connect(m_chart, &QChart::plotAreaChanged, this, &TrendChart::placeBrush);
}

TimeScale TrendChart::scale() const
{
    return {{m_plotted.from, std::max(m_plotted.to, m_plotted.from + 1ms)}, std::max(1.0, m_chart->plotArea().width())};
}

int TrendChart::xOf(Instant instant) const
{
    return qRound(m_chart->plotArea().left() + std::clamp(scale().x(instant), 0.0, scale().width));
}

void TrendChart::setBrush(const TimeRange& range)
{
    m_brush = range;
    placeBrush();
}

void TrendChart::placeBrush()
{
    if (m_brushFrame == nullptr)
        return;
    const QRect plot = m_chart->plotArea().toRect();
    m_brushFrame->setGeometry(
        QRect(QPoint(xOf(m_brush.from) - 1, plot.top() - 2), QPoint(xOf(m_brush.to) + 2, plot.bottom() + 2)));
}

void TrendChart::dragBrush(int x)
{
    const auto at = [this](int position) {
        return scale().at(std::clamp(position - m_chart->plotArea().left(), 0.0, scale().width));
    };
    const TimeRange held = m_dragHandle->brush;
    const Instant gripped = at(m_dragHandle->x);
    if (m_dragHandle->x >= xOf(held.from) - 3 && m_dragHandle->x <= xOf(held.to) + 3)
        emit brushed({held.from + (at(x) - gripped), held.to + (at(x) - gripped)});
    else if (std::abs(x - m_dragHandle->x) < 4)
        emit brushed({gripped - held.length() / 2, gripped + held.length() / 2});
    else
        emit brushed({std::min(gripped, at(x)), std::max(gripped, at(x))});
}

bool TrendChart::eventFilter(QObject*, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type != QEvent::MouseButtonPress && type != QEvent::MouseMove && type != QEvent::MouseButtonRelease)
        return false;
    const int x = static_cast<QMouseEvent*>(event)->pos().x();
    if (type == QEvent::MouseButtonPress)
        m_dragHandle = {x, m_brush};
    if (m_dragHandle)
        dragBrush(x);
    if (type == QEvent::MouseButtonRelease)
        m_dragHandle.reset();
    return true;
}

void TrendChart::setRunCount(qsizetype count)
{
    if (count == m_runs.size() && m_guide != nullptr)
        return;
    m_chart->removeAllSeries();
    m_runs.clear();
    while (m_runs.size() < count) {
        auto* area = new QAreaSeries;
        auto* line = new QLineSeries;
        area->setUpperSeries(line);
        for (QAbstractSeries* series : QList<QAbstractSeries*>{area, new QLineSeries}) {
            m_chart->addSeries(series);
            series->attachAxis(m_timeAxis);
            series->attachAxis(m_valueAxis);
        }
        // An area's own pen would outline its sides and base too, so a second line draws the top.
        auto* top = static_cast<QLineSeries*>(m_chart->series().last());
        connect(line, &QLineSeries::pointsReplaced, top, [line, top] { top->replace(line->points()); });
        line->setParent(area);
        m_runs << line;
    }
    m_guide = new QLineSeries;
    m_chart->addSeries(m_guide);
    m_guide->attachAxis(m_timeAxis);
    m_guide->attachAxis(m_valueAxis);
    restyle();
}

void TrendChart::restyle()
{
    QFont small = font();
    small.setPixelSize(11);
    for (QAbstractAxis* axis : m_chart->axes()) {
        axis->setLabelsFont(small);
        axis->setLabelsColor(theme::color(Tone::Muted));
        axis->setGridLineColor(theme::color("hover"));
        axis->setLineVisible(false);
        axis->setTruncateLabels(false);
    }
    m_view->setBackgroundBrush(theme::color("card"));
    QColor fill = theme::color(m_tone);
    fill.setAlpha(30);
    for (QAbstractSeries* series : m_chart->series()) {
        if (auto* area = qobject_cast<QAreaSeries*>(series)) {
            area->setPen(Qt::NoPen);
            area->setBrush(fill);
        } else if (auto* line = qobject_cast<QLineSeries*>(series)) {
            line->setPen(line == m_guide ? QPen(theme::color(Tone::Muted), 1.2, Qt::DashLine)
                                         : QPen(theme::color(m_tone), 1.6));
        }
    }
}

void TrendChart::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::StyleChange || event->type() == QEvent::PaletteChange)
        restyle();
    QFrame::changeEvent(event);
}

} // namespace qs
