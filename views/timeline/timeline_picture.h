#pragma once

#include "model/domain/timeline/shapes.h"
#include "views/kit/appearance/theme.h"

#include <QRect>

class QPainter;

namespace qs {

/// One frame of the timeline: where everything lies, and how to paint it.
struct TimelinePicture {
    static constexpr int gutter = 216;
    static constexpr int axisHeight = 30;
    static constexpr int rightMargin = 12;

    const Timeline& timeline;
    const QList<Timeline::Line>& lines;
    TimeRange range;
    QSize size;
    int scrolled = 0;
    Instant now;
    /// Before `now` while the source does not answer.
    Instant watchedUntil;
    QString nowLabel;
    std::optional<Instant> cursor;
    /// Chosen with the keyboard.
    int currentLine = -1;
    std::optional<TimeRange> currentSpan;

    TimeScale scale() const { return {range, std::max(1.0, static_cast<double>(size.width() - gutter - rightMargin))}; }
    int topOf(qsizetype line) const { return axisHeight + static_cast<int>(line * Shape::lineHeight) - scrolled; }
    /// Below zero on the axis.
    int lineAt(int y) const { return y < axisHeight ? -1 : (y - axisHeight + scrolled) / Shape::lineHeight; }

    void paint(QPainter& painter) const;

    /// In the painter's colour.
    static void paintGlyph(QPainter& painter, const QRect& area, QChar glyph);
    static Tone toneOf(Shape::ColourRole role);
};

} // namespace qs
