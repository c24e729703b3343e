#pragma once

#include "model/domain/core/states.h"
#include "model/guard/receipt.h"
#include "views/kit/appearance/theme.h"

#include <QWidget>

namespace qs {

/// A state as a shape and a colour. The shape alone tells the states of one list apart.
struct Mark {
    enum class Shape { Square, Triangle, Diamond, HalfCircle, Circle, Ring, Cross };
    static constexpr int size = 10;

    Shape shape = Shape::Ring;
    Tone tone = Tone::Muted;

    /// At the left edge of `area`, halfway down.
    void paint(QPainter& painter, const QRect& area) const;
    bool operator==(const Mark&) const = default;
};

Mark markOf(Verdict verdict);
Mark markOf(JobState state);
Mark markOf(TimerState state);
Mark markOf(Severity severity);
Mark markOf(QueueState state);
Mark markOf(TaskState state);
Mark markOf(FailureState state);
Mark markOf(ScheduleState state);
Mark markOf(ReceiptStatus status);
Mark markOf(EntryState state);

/// Colours the left edge of a card, from within its paint event.
void paintEdge(QWidget& card, Tone tone);

class MarkIcon : public QWidget {
public:
    MarkIcon();
    void setMark(Mark mark);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Mark m_mark;
};

} // namespace qs
