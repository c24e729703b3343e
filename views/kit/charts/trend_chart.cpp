#include "views/kit/charts/trend_chart.h"
#include "model/domain/core/tr.h"
#include "views/kit/charts/chart_canvas.h"
#include "views/kit/widgets/parts.h"
#include <QMouseEvent>

namespace qs {

namespace {

/// In pixels. A hand that clicks moves less.
constexpr int leastDrag = 4;

} // namespace

TrendChart::TrendChart(const QString& objectName, Drag drag, int height) : m_canvas(new ChartCanvas), m_drag(drag)
{
    setObjectName(objectName);
    ui::setLook(this, "card");
    setLayout(ui::column({m_canvas}));
    layout()->setContentsMargins(13, 8, 10, 5);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFixedHeight(height);
    setAccessibleName(Tr::tr("Chart"));
    setMouseTracking(true);
    // The timeline has keys of its own for what a brush does.
    setFocusPolicy(drag == Drag::Brushes ? Qt::NoFocus : Qt::TabFocus);
    if (drag != Drag::None)
        setCursor(Qt::CrossCursor);
}

void TrendChart::link(const QList<TrendChart*>& charts)
{
    for (const TrendChart* one : charts) {
        for (const TrendChart* other : charts) {
            connect(one, &TrendChart::cursorMoved, other, &TrendChart::setCursorAt);
            connect(one, &TrendChart::selectionChanged, other, &TrendChart::setSelection);
        }
    }
}

const Plot& TrendChart::plot() const
{
    return m_canvas->plot();
}

void TrendChart::setPlot(Plot plot)
{
    setAccessibleName(plot.title.isEmpty() ? Tr::tr("Chart") : plot.title);
    plot.marks = m_eventMarks.value_or(plot.marks);
    if (m_grip)
        m_nextPlot = std::move(plot);
    else
        m_canvas->setPlot(std::move(plot));
    emit plotChanged();
}

void TrendChart::setEventMarks(const QList<Plot::Mark>& marks)
{
    if (std::exchange(m_eventMarks, marks) != marks)
        setPlot(m_nextPlot.value_or(plot()));
}

void TrendChart::setCursorAt(std::optional<Instant> instant)
{
    m_canvas->cursorAt = instant;
    m_canvas->viewport()->update();
    QStringList said;
    if (instant) {
        said << plot().timeTextAt(*instant);
        for (const auto& [text, tone] : plot().readingsAt(*instant))
            said << text;
    }
    setAccessibleDescription(said.join(", "));
}

std::optional<TimeRange> TrendChart::selection() const
{
    return m_canvas->selection;
}

void TrendChart::setSelection(std::optional<TimeRange> range)
{
    m_canvas->selection = range;
    m_canvas->viewport()->update();
}

int TrendChart::xOf(Instant instant) const
{
    return m_canvas->x() + qRound(m_canvas->plotFrame().x(instant));
}

Instant TrendChart::instantAt(int x) const
{
    return m_canvas->plotFrame().at(x - m_canvas->x());
}

TimeRange TrendChart::spanning(Instant one, Instant other) const
{
    const auto around = [this](Instant instant) {
        const Plot::Point* point = plot().pointAt(instant);
        return point != nullptr ? point->range : TimeRange{instant, instant};
    };
    return {around(std::min(one, other)).from, around(std::max(one, other)).to};
}

void TrendChart::moveCursor(std::optional<Instant> instant)
{
    setCursorAt(instant);
    emit cursorMoved(instant);
}

void TrendChart::select(std::optional<TimeRange> range)
{
    setSelection(range);
    emit selectionChanged(range);
}

void TrendChart::drag(const Grip& grip, int x)
{
    const Instant at = instantAt(x);
    const bool moved = std::abs(x - grip.x) >= leastDrag;
    const TimeRange& held = grip.selection;
    if (m_drag == Drag::Chooses)
        select(moved ? std::optional(spanning(grip.at, at)) : std::nullopt);
    else if (grip.x >= xOf(held.from) - leastDrag && grip.x <= xOf(held.to) + leastDrag)
        emit rangeChosen({held.from + (at - grip.at), held.to + (at - grip.at)});
    else if (moved)
        emit rangeChosen({std::min(grip.at, at), std::max(grip.at, at)});
    else
        emit rangeChosen({grip.at - held.length() / 2, grip.at + held.length() / 2});
}

void TrendChart::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton || m_drag == Drag::None || plot().range.length() <= 0s)
        return;
    const int x = event->pos().x();
    drag(m_grip.emplace(x, instantAt(x), selection().value_or(TimeRange())), x);
}

void TrendChart::mouseMoveEvent(QMouseEvent* event)
{
    const int x = event->pos().x();
    const bool inside = x >= xOf(plot().range.from) - leastDrag;
    moveCursor(inside && !m_grip ? std::optional(instantAt(x)) : std::nullopt);
    if (m_grip)
        drag(Grip(*m_grip), x);
}

void TrendChart::mouseReleaseEvent(QMouseEvent* event)
{
    const std::optional<Grip> grip = event->button() == Qt::LeftButton ? std::exchange(m_grip, {}) : std::nullopt;
    if (!grip)
        return;
    drag(*grip, event->pos().x());
    if (auto next = std::exchange(m_nextPlot, {}))
        setPlot(std::move(*next));
    if (const auto range = selection(); range && m_drag == Drag::Chooses)
        emit rangeChosen(*range);
}

void TrendChart::leaveEvent(QEvent*)
{
    moveCursor({});
}

void TrendChart::focusOutEvent(QFocusEvent* event)
{
    m_anchor.reset();
    if (!underMouse())
        moveCursor({});
    QFrame::focusOutEvent(event);
}

void TrendChart::stepCursor(qsizetype points, bool selecting)
{
    const QList<Plot::Point>& all = plot().points;
    if (all.isEmpty())
        return;
    const auto middleOf = [&](qsizetype place) {
        const TimeRange shown =
            flow::overlapOf(all[std::clamp<qsizetype>(place, 0, all.size() - 1)].range, plot().range);
        return shown.from + shown.length() / 2;
    };
    // The first key begins at the newest point.
    const qsizetype from = std::ranges::upper_bound(all, m_canvas->cursorAt.value_or(Instant::max()), {},
                                                    [](const Plot::Point& each) { return each.range.to; }) -
                           all.begin();
    const Instant to = middleOf(from + points);
    m_anchor = selecting ? std::optional(m_anchor.value_or(middleOf(from))) : std::nullopt;
    if (m_drag == Drag::Chooses)
        select(m_anchor.transform([&](Instant anchor) { return spanning(anchor, to); }));
    moveCursor(to);
}

void TrendChart::keyPressEvent(QKeyEvent* event)
{
    const qsizetype all = plot().points.size();
    const QMap<int, qsizetype> moves{{Qt::Key_Left, -1},     {Qt::Key_Right, 1},   {Qt::Key_PageUp, -10},
                                     {Qt::Key_PageDown, 10}, {Qt::Key_Home, -all}, {Qt::Key_End, all}};
    const int key = event->key();
    const auto atCursor = m_canvas->cursorAt.transform([this](Instant at) { return spanning(at, at); });
    if (moves.contains(key) && !event->modifiers().testFlag(Qt::AltModifier)) {
        stepCursor(moves.value(key), event->modifiers().testFlag(Qt::ShiftModifier));
    } else if (const auto range = selection() ? selection() : atCursor;
               range && m_drag == Drag::Chooses && (key == Qt::Key_Return || key == Qt::Key_Enter)) {
        select(range);
        emit rangeChosen(*range);
    } else if (range && key == Qt::Key_Escape) {
        m_anchor.reset();
        select({});
        moveCursor({});
    } else {
        QFrame::keyPressEvent(event);
    }
}

void TrendChart::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::StyleChange || event->type() == QEvent::PaletteChange)
        m_canvas->setPlot(plot());
    QFrame::changeEvent(event);
}

} // namespace qs
