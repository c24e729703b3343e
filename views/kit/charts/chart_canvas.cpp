#include "views/kit/charts/chart_canvas.h"
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QValueAxis>

namespace qs {

namespace {

/// The lines may reach this far beyond the area, so that one at zero keeps its whole width.
constexpr double overhang = 2;

/// In shares of the area. A run goes on across time in which no line has a value, which is painted over afterwards:
/// a series for each stretch between the gaps of a month would take too long.
QList<QList<QPointF>> runsOfLine(const Plot& plot, qsizetype line, double top)
{
    const TimeScale scale{plot.range, 1};
    const QList<Plot::Point>& points = plot.points;
    QList<QList<QPointF>> runs{{}};
    for (qsizetype place = 0; place < points.size(); ++place) {
        const Plot::Point& point = points[place];
        const std::optional<double> value = point.values.value(line);
        if (!value) {
            if (!point.isBlank() && !runs.last().isEmpty())
                runs.emplace_back();
            continue;
        }
        const auto add = [&, y = *value / top](Instant at) { runs.last() << QPointF(scale.x(at), y); };
        if (place == 0 || !points[place - 1].values.value(line) || points[place - 1].range.to != point.range.from)
            add(point.range.from);
        add(point.range.from + point.range.length() / 2);
        if (place + 1 == points.size() || !points[place + 1].values.value(line) ||
            points[place + 1].range.from != point.range.to)
            add(point.range.to);
    }
    return runs;
}

} // namespace

ChartCanvas::ChartCanvas() : m_timeAxis(new QValueAxis), m_valueAxis(new QValueAxis)
{
    chart()->legend()->hide();
    chart()->setBackgroundVisible(false);
    chart()->setMargins({});
    chart()->layout()->setContentsMargins(0, 0, 0, 0);
    // Qt's axes know neither round times nor another zone, so the labels are ours.
    m_timeAxis->hide();
    m_valueAxis->hide();
    m_timeAxis->setRange(0, 1);
    chart()->addAxis(m_timeAxis, Qt::AlignBottom);
    chart()->addAxis(m_valueAxis, Qt::AlignLeft);
    setRenderHint(QPainter::Antialiasing);
    setViewportUpdateMode(FullViewportUpdate);
    setFocusPolicy(Qt::NoFocus);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void ChartCanvas::setPlot(Plot plot)
{
    m_plot = std::move(plot);
    placePlot();
    qsizetype used = 0;
    for (qsizetype line = 0; line < m_plot.lines.size(); ++line) {
        for (const QList<QPointF>& run : runsOfLine(m_plot, line, m_frame.top)) {
            QLineSeries* series = seriesAt(used++);
            series->setPen(QPen(theme::color(m_plot.lines[line].tone), 1.5, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
            if (series->points() != run)
                series->replace(run);
        }
    }
    for (; used < m_series.size(); ++used)
        m_series[used]->replace(QList<QPointF>());
    viewport()->update();
}

QLineSeries* ChartCanvas::seriesAt(qsizetype place)
{
    if (place == m_series.size()) {
        m_series << new QLineSeries;
        chart()->addSeries(m_series.last());
        m_series.last()->attachAxis(m_timeAxis);
        m_series.last()->attachAxis(m_valueAxis);
    }
    return m_series[place];
}

void ChartCanvas::placePlot()
{
    m_frame = PlotFrame(m_plot, rect());
    if (!m_frame.area.isValid())
        return;
    const double beyond = overhang / m_frame.area.height();
    m_valueAxis->setRange(-beyond, 1 + beyond);
    chart()->setPlotArea(QRectF(m_frame.area).adjusted(0, -overhang, 0, overhang));
}

void ChartCanvas::resizeEvent(QResizeEvent* event)
{
    QChartView::resizeEvent(event);
    placePlot();
}

void ChartCanvas::drawBackground(QPainter* painter, const QRectF&)
{
    PlotPainter(*painter, m_plot, m_frame).paintBackdrop();
}

void ChartCanvas::drawForeground(QPainter* painter, const QRectF&)
{
    PlotPainter plotPainter(*painter, m_plot, m_frame);
    QRegion blank;
    for (const TimeRange& each : m_plot.blanks())
        blank += m_frame.columnOf(each).adjusted(0, -overhang, 0, overhang + 1).toRect();
    if (!blank.isEmpty()) {
        painter->save();
        painter->setClipRegion(blank, Qt::IntersectClip);
        plotPainter.paintBackdrop();
        painter->restore();
    }
    plotPainter.paintLabels();
    if (selection)
        plotPainter.paintSelection(*selection);
    if (cursorAt >= m_plot.range.from && cursorAt < m_plot.range.to && !m_plot.points.isEmpty())
        plotPainter.paintCursor(cursorAt.value_or(Instant()));
}

} // namespace qs
