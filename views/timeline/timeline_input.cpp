#include "views/kit/widgets/parts.h"
#include "views/timeline/timeline_view.h"

#include "model/domain/core/tr.h"
#include "views/kit/preferences.h"

#include <QApplication>
#include <QMenu>
#include <QMouseEvent>
#include <QScrollBar>
#include <QToolTip>

#include <cmath>

// The half of TimelineView that listens to the mouse and the keyboard.
namespace qs {

namespace {

constexpr double zoomStep = 1.5;
/// How far from a shape the pointer still means it.
constexpr double reachInPixels = 5;

bool leadsSomewhere(const std::optional<Span>& span)
{
    return span && span->kind != Span::Kind::Gap && span->kind != Span::Kind::Presence;
}

} // namespace

Timeline::Found TimelineView::foundAt(const QPoint& point) const
{
    const TimelinePicture shown = picture();
    const int line = shown.lineAt(point.y());
    if (line < 0 || point.x() < TimelinePicture::gutter)
        return {};
    const TimeScale scale = shown.scale();
    const double x = point.x() - TimelinePicture::gutter;
    const auto within = [&](double reach) {
        return shown.timeline.find(m_lines.value(line), {scale.at(x - reach), scale.at(x + reach)},
                                   shown.timeline.showsOnlyFlow(m_range));
    };
    // What lies right under the pointer wins over its neighbours; a failure is drawn at least two pixels wide.
    Timeline::Found found = within(1);
    if (Timeline::Found near = within(reachInPixels);
        !found.span || !found.span->isRun() || (found.count > 1 && near.failures > 0))
        found = std::move(near);
    return found.span && found.span->ended == Span::open && scale.at(x - reachInPixels) > shown.now ? Timeline::Found()
                                                                                                    : found;
}

bool TimelineView::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::Leave)
        layOut(false);
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const QString facts = help->pos().x() < TimelinePicture::gutter
                              ? m_lines.value(picture().lineAt(help->pos().y())).title
                              : describe(foundAt(help->pos()), m_content.watchedUntil(), ui::zone());
    QToolTip::showText(help->globalPos(), ui::toolTip(facts, facts.size() > 300), viewport(),
                       QRect(help->pos() - QPoint(3, 3), QSize(7, 7)));
    return true;
}

void TimelineView::wheelEvent(QWheelEvent* event)
{
    const QPoint turn = event->angleDelta();
    const TimeScale scale = picture().scale();
    if (event->position().x() < TimelinePicture::gutter || event->modifiers().testFlag(Qt::ShiftModifier))
        verticalScrollBar()->setValue(verticalScrollBar()->value() - (turn.y() / 2));
    else if (std::abs(turn.x()) > std::abs(turn.y()))
        setRange(scale.panned(-turn.x()));
    else if (turn.y() != 0)
        setRange(scale.zoomed(std::pow(zoomStep, -turn.y() / 120.0), event->position().x() - TimelinePicture::gutter));
    event->accept();
}

void TimelineView::mousePressEvent(QMouseEvent* event)
{
    if (m_lines.value(picture().lineAt(event->pos().y())).row == Timeline::Line::folded) {
        unfold();
        return;
    }
    if (event->button() != Qt::LeftButton || event->pos().x() < TimelinePicture::gutter)
        return;
    m_press = {event->pos(), picture().scale(), verticalScrollBar()->value(), foundAt(event->pos()).span};
    m_currentSpan.reset();
    emit factsChanged({});
    if (event->pos().y() < TimelinePicture::axisHeight)
        emit cursorWanted(m_press->scale.at(event->pos().x() - TimelinePicture::gutter));
}

void TimelineView::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_press) {
        const bool folded = m_lines.value(picture().lineAt(event->pos().y())).row == Timeline::Line::folded;
        viewport()->setCursor(folded || leadsSomewhere(foundAt(event->pos()).span) ? Qt::PointingHandCursor
                                                                                   : Qt::ArrowCursor);
        return;
    }
    const QPoint moved = event->pos() - m_press->position;
    m_press->dragged = m_press->dragged || moved.manhattanLength() >= QApplication::startDragDistance();
    if (m_press->position.y() < TimelinePicture::axisHeight) {
        emit cursorWanted(
            m_press->scale.at(std::clamp<double>(event->pos().x() - TimelinePicture::gutter, 0, m_press->scale.width)));
    } else if (m_press->dragged) {
        viewport()->setCursor(Qt::ClosedHandCursor);
        setRange(m_press->scale.panned(-moved.x()));
        verticalScrollBar()->setValue(m_press->scrolled - moved.y());
    }
}

void TimelineView::mouseReleaseEvent(QMouseEvent*)
{
    const auto press = std::exchange(m_press, {});
    viewport()->unsetCursor();
    if (!press || press->dragged || press->position.y() < TimelinePicture::axisHeight)
        return;
    if (leadsSomewhere(press->target))
        emit spanActivated(*press->target);
}

int TimelineView::currentLine() const
{
    const auto found = std::ranges::find_if(
        m_lines, [this](const Timeline::Line& line) { return m_currentLine && line.isSameRow(*m_currentLine); });
    return found == m_lines.end() ? -1 : static_cast<int>(found - m_lines.begin());
}

void TimelineView::contextMenuEvent(QContextMenuEvent* event)
{
    const TimeScale scale = picture().scale();
    const Instant pointed = scale.at(std::clamp<double>(event->pos().x() - TimelinePicture::gutter, 0, scale.width));
    const Instant at =
        std::min(m_content.now(),
                 event->reason() == QContextMenuEvent::Mouse ? pointed : chosenInstant().value_or(m_content.now()));
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (m_takesNotes)
        menu->addAction(Tr::tr("Add a note at %1…").arg(ui::moment(at)), this, [this, at] { emit noteWanted(at); });
    menu->addAction(Tr::tr("Look back from here"), this, [this, at] { emit cursorWanted(at); });
    menu->addAction(Tr::tr("Previous problem"), this, [this] { stepTrouble(-1); });
    menu->addAction(Tr::tr("Next problem"), this, [this] { stepTrouble(1); });
    menu->popup(event->globalPos());
}

void TimelineView::stepLine(int direction)
{
    int line = currentLine() < 0 ? 0 : currentLine() + direction;
    if (line >= 0 && line < m_lines.size() && m_lines[line].row == -1)
        line += currentLine() < 0 ? 1 : direction;
    chooseLine(line);
}

void TimelineView::chooseLine(int line)
{
    if (line < 0 || line >= m_lines.size())
        return;
    m_currentLine = m_lines[line];
    m_currentSpan.reset();
    QScrollBar* bar = verticalScrollBar();
    bar->setValue(std::min(std::max(bar->value(), ((line + 1) * qs::Shape::lineHeight) - bar->pageStep()),
                           (line - 1) * qs::Shape::lineHeight));
    emit factsChanged(m_currentLine->title);
}

void TimelineView::stepSpan(int direction)
{
    if (!m_currentLine)
        stepLine(1);
    const Instant edge = direction > 0 ? m_range.from : std::min(m_range.to, m_content.now());
    const auto next = m_content.timeline().neighbour(m_currentLine.value_or(Timeline::Line()),
                                                     m_currentSpan ? m_currentSpan->began : edge, direction,
                                                     m_content.timeline().showsOnlyFlow(m_range));
    if (!next)
        return;
    m_currentSpan = next;
    reveal(next->began);
    emit factsChanged(describe({next, 1}, m_content.watchedUntil(), ui::zone()));
}

void TimelineView::stepEvent(int direction)
{
    const Instant now = m_content.now();
    const Instant here = m_cursor.value_or(direction > 0 ? m_range.from : now);
    QList<Span> events =
        m_content.timeline().events(direction > 0 ? TimeRange{here + 1us, now} : TimeRange{Instant(), here - 1us});
    events.removeIf([](const Span& event) { return !event.isEvent(); });
    if (events.isEmpty())
        return;
    const Instant at = (direction > 0 ? events.first() : events.last()).began;
    const auto event = std::ranges::find(events, at, &Span::began);
    emit cursorWanted(at);
    emit factsChanged(describe({*event, 1}, now, ui::zone()));
}

void TimelineView::stepTrouble(int direction)
{
    const Instant edge = direction > 0 ? m_range.from : m_range.to;
    const auto next =
        m_currentSpan
            ? m_content.timeline().trouble(m_currentSpan->began, {m_currentSpan->group, m_currentSpan->lane}, direction)
            : m_content.timeline().trouble(edge, {}, direction);
    if (!next) {
        emit factsChanged(direction > 0 ? Tr::tr("No later problem is known near this time.")
                                        : Tr::tr("No earlier problem is known near this time."));
        return;
    }
    reveal(next->began);
    m_currentLine = Timeline::Line{{next->group, next->lane}, 0};
    if (currentLine() < 0)
        unfold();
    chooseLine(currentLine());
    m_currentSpan = next;
    emit factsChanged(describe({next, 1}, m_content.watchedUntil(), ui::zone()));
    viewport()->update();
}

void TimelineView::keyPressEvent(QKeyEvent* event)
{
    const TimeScale scale = picture().scale();
    const bool shifted = event->modifiers().testFlag(Qt::ShiftModifier);
    const auto sideways = [&](int direction) {
        if (shifted)
            stepSpan(direction);
        else
            setRange(scale.panned(direction * scale.width / 8));
    };
    switch (event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier) ? 0 : event->key()) {
    case Qt::Key_W:
    case Qt::Key_Plus:
    case Qt::Key_Equal: zoom(1 / zoomStep); break;
    case Qt::Key_S:
    case Qt::Key_Minus: zoom(zoomStep); break;
    case Qt::Key_A:
    case Qt::Key_Left: sideways(-1); break;
    case Qt::Key_D:
    case Qt::Key_Right: sideways(1); break;
    case Qt::Key_F: follow(); break;
    case Qt::Key_Up: stepLine(-1); break;
    case Qt::Key_Down: stepLine(1); break;
    case Qt::Key_Comma: stepEvent(-1); break;
    case Qt::Key_Period: stepEvent(1); break;
    case Qt::Key_P: stepTrouble(-1); break;
    case Qt::Key_N: stepTrouble(1); break;
    case Qt::Key_M:
        if (m_takesNotes)
            emit noteWanted(chosenInstant());
        break;
    case Qt::Key_Space: emit cursorWanted(m_currentSpan ? m_currentSpan->began : scale.at(scale.width / 2)); break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (m_currentSpan)
            emit spanActivated(*m_currentSpan);
        else if (m_lines.value(currentLine()).row == Timeline::Line::folded)
            unfold();
        break;
    default: QAbstractScrollArea::keyPressEvent(event); return;
    }
    viewport()->update();
}

} // namespace qs
