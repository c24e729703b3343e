#pragma once

#include "views/kit/charts/plot.h"
#include <QFrame>

namespace qs {

class ChartCanvas;

/// Figures over time, in a card. The pointer or the arrow keys move a cursor that tells the values.
class TrendChart : public QFrame {
    Q_OBJECT

public:
    /// What a drag does: nothing, choose a range once it ends, or move a range or draw it anew all the while.
    enum class Drag { None, Chooses, Brushes };

    TrendChart(const QString& objectName, Drag drag, int height = 150);

    /// Gives them one cursor and one selection.
    static void link(const QList<TrendChart*>& charts);

    const Plot& plot() const;
    /// Under a drag the scale holds still, and the plot is shown once that ends.
    void setPlot(Plot plot);
    /// These take the place of the marks of this plot and all later ones.
    void setEventMarks(const QList<Plot::Mark>& marks);
    void setCursorAt(std::optional<Instant> instant);
    std::optional<TimeRange> selection() const;
    void setSelection(std::optional<TimeRange> range);
    int xOf(Instant instant) const;

signals:
    void plotChanged();
    void cursorMoved(std::optional<qs::Instant> instant);
    void selectionChanged(std::optional<qs::TimeRange> range);
    void rangeChosen(const qs::TimeRange& range);

protected:
    void changeEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Grip {
        int x = 0;
        Instant at;
        TimeRange selection;
    };

    Instant instantAt(int x) const;
    /// From one to the other, in whole points.
    TimeRange spanning(Instant one, Instant other) const;
    void moveCursor(std::optional<Instant> instant);
    void select(std::optional<TimeRange> range);
    void drag(const Grip& grip, int x);
    void stepCursor(qsizetype points, bool selecting);

    ChartCanvas* m_canvas;
    Drag m_drag;
    std::optional<Grip> m_grip;
    std::optional<Plot> m_nextPlot;
    std::optional<QList<Plot::Mark>> m_eventMarks;
    /// Where a selection by keys began.
    std::optional<Instant> m_anchor;
};

} // namespace qs
