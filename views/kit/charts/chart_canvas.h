#pragma once

#include "views/kit/charts/plot_painter.h"
#include <QChartView>

class QLineSeries;
class QValueAxis;

namespace qs {

/// The picture inside a `TrendChart`, and the only place that uses Qt Charts.
class ChartCanvas : public QChartView {
public:
    ChartCanvas();

    const Plot& plot() const { return m_plot; }
    const PlotFrame& plotFrame() const { return m_frame; }
    void setPlot(Plot plot);

    std::optional<Instant> cursorAt;
    std::optional<TimeRange> selection;

protected:
    void resizeEvent(QResizeEvent* event) override;
    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;

private:
    void placePlot();
    QLineSeries* seriesAt(qsizetype place);

    Plot m_plot;
    PlotFrame m_frame;
    QValueAxis* m_timeAxis;
    QValueAxis* m_valueAxis;
    /// Kept from plot to plot, since making one is slow.
    QList<QLineSeries*> m_series;
};

} // namespace qs
