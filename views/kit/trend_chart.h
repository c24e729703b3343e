#pragma once

#include "model/domain/instant.h"
#include "views/kit/theme.h"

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
public:
    using Samples = QMap<Instant, qint64>;

    TrendChart(const QString& title, Tone tone);

    /// Samples further apart than `longestGap` are not joined: we were not watching in between.
    void plot(const Samples& samples, Instant from, Instant to, Duration longestGap, const QString& caption);

    /// Unbroken runs of (milliseconds, value), with at most one point, the highest, for each of `pixels` columns.
    static QList<QList<QPointF>> thin(const Samples& samples, Instant from, Instant to, Duration longestGap,
                                      int pixels);

protected:
    void changeEvent(QEvent* event) override;

private:
    void setRunCount(qsizetype count);
    void restyle();

    Tone m_tone;
    QLabel* m_caption;
    QChart* m_chart;
    QChartView* m_view;
    QDateTimeAxis* m_timeAxis;
    QValueAxis* m_valueAxis;
    QList<QLineSeries*> m_runs;
};

} // namespace qs
