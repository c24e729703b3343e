#pragma once

#include "views/kit/appearance/theme.h"
#include <QList>
#include <QRect>

class QPainter;

namespace qs {

/// The course of one figure, with no axes. Its scale begins at zero.
struct Sparkline {
    /// Oldest first. A negative one is unknown.
    QList<qint64> values;
    Tone tone = Tone::Accent;
    /// Its scale reaches at least this, so that a wobble that does not matter looks flat.
    qint64 leastTop = 1;

    void paint(QPainter& painter, const QRect& area) const;
};

} // namespace qs
