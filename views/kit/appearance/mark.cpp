#include "views/kit/appearance/mark.h"

#include <QPainter>
#include <algorithm>
#include <array>

namespace qs {
namespace {

using enum Mark::Shape;

constexpr Mark critical{Square, Tone::Critical};
constexpr Mark warning{Triangle, Tone::Warning};
constexpr Mark undecided{Diamond, Tone::Muted};
constexpr Mark active{HalfCircle, Tone::Accent};
constexpr Mark good{Circle, Tone::Good};
constexpr Mark waiting{Ring, Tone::Accent};

} // namespace

void Mark::paint(QPainter& painter, const QRect& area) const
{
    const QRectF box(area.left(), area.top() + ((area.height() - size) / 2.0), size, size);
    const QRectF inner = box.adjusted(0.75, 0.75, -0.75, -0.75);
    const QPointF middle = box.center();
    const QColor color = theme::color(tone);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(shape == Ring || shape == HalfCircle || shape == Cross ? QPen(color, 1.5) : QPen(Qt::NoPen));
    painter.setBrush(color);
    switch (shape) {
    case Square: painter.drawRect(box); break;
    case Circle: painter.drawEllipse(box); break;
    case Triangle:
        painter.drawPolygon(QPolygonF({{middle.x(), box.top()}, box.bottomRight(), box.bottomLeft()}));
        break;
    case Diamond:
        painter.drawPolygon(QPolygonF({{middle.x(), box.top()},
                                       {box.right(), middle.y()},
                                       {middle.x(), box.bottom()},
                                       {box.left(), middle.y()}}));
        break;
    case Cross:
        painter.drawLine(inner.topLeft(), inner.bottomRight());
        painter.drawLine(inner.topRight(), inner.bottomLeft());
        break;
    case HalfCircle: painter.drawPie(inner, 90 * 16, 180 * 16); [[fallthrough]];
    case Ring: painter.setBrush(Qt::NoBrush); painter.drawEllipse(inner);
    }
    painter.restore();
}

Mark markOf(Verdict verdict)
{
    switch (verdict) {
    case Verdict::Stale: return critical;
    case Verdict::Suspect: return warning;
    // A busy worker is silent, so it may also be dead.
    case Verdict::Busy: return {HalfCircle, Tone::Warning};
    case Verdict::Alive: return good;
    case Verdict::Unknown: break;
    }
    return undecided;
}

Mark markOf(JobState state)
{
    switch (state) {
    case JobState::Stuck: return critical;
    case JobState::Failed: return {Cross, Tone::Critical};
    case JobState::Retrying: return warning;
    case JobState::Running: return active;
    case JobState::Pending: return waiting;
    case JobState::Scheduled: return undecided;
    case JobState::Cancelled: return {Cross, Tone::Muted};
    case JobState::Done: break;
    }
    return good;
}

Mark markOf(TimerState state)
{
    switch (state) {
    case TimerState::Orphan: return critical;
    case TimerState::Overdue: return warning;
    case TimerState::Protected: return undecided;
    case TimerState::Pending: break;
    }
    return waiting;
}

Mark markOf(Severity severity)
{
    switch (severity) {
    case Severity::Critical: return critical;
    case Severity::Warning: return warning;
    case Severity::Notice: return undecided;
    case Severity::Fine: break;
    }
    return good;
}

Mark markOf(QueueState state)
{
    return std::array{critical, warning, undecided, critical, markOf(JobState::Stuck), undecided, markOf(Verdict::Busy),
                      good,     Mark()}
        .at(static_cast<size_t>(state));
}

Mark markOf(TaskState state)
{
    return std::array{
        critical, warning, Mark{HalfCircle, Tone::Warning}, critical, markOf(JobState::Stuck), markOf(Verdict::Busy),
        good}
        .at(static_cast<size_t>(state));
}

Mark markOf(FailureState state)
{
    return std::array{critical, warning, Mark()}.at(static_cast<size_t>(state));
}

Mark markOf(ScheduleState state)
{
    return std::array{critical, warning, Mark(), undecided, good}.at(static_cast<size_t>(state));
}

Mark markOf(ReceiptStatus status)
{
    switch (status) {
    case ReceiptStatus::Running: return active;
    case ReceiptStatus::Cancelled: return undecided;
    case ReceiptStatus::Failed: return critical;
    case ReceiptStatus::Interrupted: return warning;
    case ReceiptStatus::Done: break;
    }
    return good;
}

Mark markOf(EntryState state)
{
    switch (state) {
    case EntryState::Pending: return active;
    case EntryState::Skipped: return undecided;
    case EntryState::Unknown: return warning;
    case EntryState::Undone: return {};
    case EntryState::Applied: break;
    }
    return good;
}

MarkIcon::MarkIcon()
{
    setFixedSize(Mark::size + 1, Mark::size + 2);
}

void MarkIcon::setMark(Mark mark)
{
    if (std::exchange(m_mark, mark) != mark)
        update();
}

void MarkIcon::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    m_mark.paint(painter, rect());
}

void paintEdge(QWidget& card, Tone tone)
{
    QPainter painter(&card);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(0, 0, 4, card.height());
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::color(tone));
    painter.drawRoundedRect(card.rect(), 8, 8);
}

} // namespace qs
