#pragma once

#include "model/domain/timeline/time_scale.h"
#include "views/kit/appearance/theme.h"

#include <QFrame>
#include <QMap>

class QChart;
class QChartView;
class QDateTimeAxis;
class QLabel;
class QLineSeries;
class QValueAxis;

namespace qs {

/// One figure over time, in a card. The only place that uses Qt Charts.
class TrendChart : public QFrame {
    Q_OBJECT

public:
    using Samples = QMap<Instant, qint64>;

    TrendChart(const QString& title, Tone tone);

    /// Samples further apart than `longestGap` are not joined: we were not watching in between.
    void plot(const Samples& samples, Instant from, Instant to, Duration longestGap, const QString& caption);

    /// Unbroken runs of (milliseconds, value), with at most one point, the highest, for each of `pixels` columns.
    static QList<QList<QPointF>> thin(const Samples& samples, Instant from, Instant to, Duration longestGap,
                                      int pixels);

    void setTitle(const QString& title);
    /// From the next plot on, a dashed line at this value, unless it is zero.
    void setGuide(double value) { m_guideValue = value; }
    /// Makes it a low strip with a brush, which the operator can drag, or draw anew beside it.
    void makeBrushable();
    void setBrush(const TimeRange& range);
    bool isBeingBrushed() const { return m_dragHandle.has_value(); }
    /// In the chart's own coordinates.
    int xOf(Instant instant) const;

signals:
    void brushed(const qs::TimeRange& range);

protected:
    void changeEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct DragHandle {
        int x = 0;
        TimeRange brush;
    };

    TimeScale scale() const;
    void placeBrush();
    void dragBrush(int x);
    void setRunCount(qsizetype count);
    void restyle();

    Tone m_tone;
    QLabel* m_title;
    QLabel* m_caption;
    QChart* m_chart;
    QChartView* m_view;
    QDateTimeAxis* m_timeAxis;
    QValueAxis* m_valueAxis;
    QList<QLineSeries*> m_runs;
    QLineSeries* m_guide = nullptr;
    double m_guideValue = 0;
    QFrame* m_brushFrame = nullptr;
    TimeRange m_plotted;
    TimeRange m_brush;
    std::optional<DragHandle> m_dragHandle;
};

} // namespace qs
