#pragma once

#include "model/domain/timeline/time_scale.h"
#include "model/domain/timeline/timeline.h"

namespace qs {

/// Something to draw in one line of the timeline. The window and the report each paint it in their own way.
struct Shape {
    enum class Form {
        Bar,
        /// Several runs that the scale cannot tell apart.
        Dense,
        Failure,
        Wait,
        Presence,
        Silence,
        /// Timers. The more there are, the taller the shape.
        Column,
        Gap,
        Mark,
        /// An incident.
        Band,
    };
    enum class ColourRole { Critical, Warning, Good, Accent, Muted };

    static constexpr int lineHeight = 24;

    Form form = Form::Bar;
    ColourRole colourRole = ColourRole::Accent;
    double left = 0;
    double right = 0;
    /// From the top of the line.
    int top = 0;
    int height = 0;
    double opacity = 1;
    /// Inside a bar, or beside a mark.
    QString label;
    /// How many pixels the label may take.
    double labelRoom = 0;
    QChar glyph;
    /// How many pixels it may take on the left instead.
    double labelRoomBefore = 0;
};

/// Back to front. However many spans the range holds, there are a few shapes to a pixel at most.
QList<Shape> shapesOf(const Timeline& timeline, const Timeline::Line& line, const TimeScale& scale, Instant now);
/// These cross every line, and lie on top; a narrow one is darker. `watchedUntil` is when the source was last read.
QList<Shape> gapShapes(const Timeline& timeline, const TimeScale& scale, Instant watchedUntil, Instant now);

/// These cross every line too, and lie beneath: incidents as bands, and notes as marks.
QList<Shape> backdropShapes(const Timeline& timeline, const TimeScale& scale, Instant now);

Shape::ColourRole colourOfTimers(const QString& lane);
/// How a slot in that state is marked.
Shape slotMark(Slot::State state);

// The parts of `shapesOf` that do not come from spans.
QList<Shape> slotShapes(const ScheduleSlots& schedule, const TimeScale& scale, Instant now, bool withRuns);
QList<Shape> stepShapes(const Timeline& timeline, const Timeline::Line& line, const TimeScale& scale, Instant now);

/// What the pointer found, in lines of plain text.
QString describe(const Timeline::Found& found, Instant now, const QTimeZone& zone);

} // namespace qs
