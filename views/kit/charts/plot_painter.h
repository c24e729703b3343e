#pragma once

#include "model/domain/timeline/time_scale.h"
#include "views/kit/charts/plot.h"
#include <QRect>

class QPainter;

namespace qs {

/// Where a plot lies in a widget.
struct PlotFrame {
    QRect whole;
    /// That of the lines.
    QRect area;
    TimeScale scale;
    double top = 1;

    PlotFrame() = default;
    PlotFrame(const Plot& plot, const QRect& widget);

    // These keep within the area.
    double x(Instant instant) const;
    double y(double value) const;
    Instant at(double position) const;
    QRectF columnOf(const TimeRange& range) const;
};

/// All that a chart draws beside its lines.
class PlotPainter {
public:
    PlotPainter(QPainter& painter, const Plot& plot, const PlotFrame& frame);

    /// Under the lines: the grid, the usual band, and the shading of estimated time and of a fault's.
    void paintBackdrop();
    /// The title, the legend, the axes and the names of gaps.
    void paintLabels();
    void paintSelection(const TimeRange& range);
    void paintCursor(Instant instant);

private:
    void paintBand();
    void paintHatching(const QRectF& area);
    void paintHeading();
    void paintTimeAxis();
    void paintMarks();
    void paintReadings(Instant instant, double x);
    int widthOf(const QString& text) const;

    QPainter& m_painter;
    const Plot& m_plot;
    const PlotFrame& m_frame;
};

} // namespace qs
