#include "model/domain/timeline/shapes.h"

#include "model/domain/core/tr.h"

#include <cmath>

namespace qs {

namespace {

using Bar = Timeline::Bar;
using Form = Shape::Form;
using ColourRole = Shape::ColourRole;
using Kind = Span::Kind;

/// Nothing is drawn narrower, so nothing vanishes.
constexpr double cell = 2;
constexpr double ownShape = 4;
constexpr double labelledBar = 60;
constexpr double markWidth = 12;
constexpr Duration slow = 1s;

/// Calls `visit(first, count, left, right)` for each interval that is wide enough for a shape of its own, and for
/// each cell of those that are not. Cells lie on a grid in time, so they do not shimmer as the view pans.
template <typename Item, typename Visit>
void sweep(const Track<Item>& track, const TimeScale& scale, Instant now, double cellWidth, Visit visit)
{
    const Duration cellSpan = std::max(1us, scale.pixels(cellWidth));
    const Duration wide = std::max(cellSpan, scale.pixels(ownShape));
    const auto endOf = [&](const Interval& each) { return each.to == Span::open ? std::max(now, each.from) : each.to; };
    const auto clip = [&](Instant instant) { return std::clamp(scale.x(instant), -10.0, scale.width + 10); };
    for (auto item = track.reaching(scale.range.from); item != track.end() && item->from <= scale.range.to;) {
        if (endOf(*item) - item->from >= wide) {
            visit(*item, 1, clip(item->from), clip(endOf(*item)));
            // Of those that overlap it, only one that ends a pixel later adds anything.
            item = track.skip(std::next(item), [covered = item->to, near = item->to + cellSpan / 2](const Item& each) {
                return each.from < covered && each.reach <= near;
            });
            continue;
        }
        const Instant cellEnd = item->from - item->from.time_since_epoch() % cellSpan + cellSpan;
        auto next = track.skip(item, [&](const Item& each) { return each.from < cellEnd; });
        if (const auto last = std::prev(next); last != item && endOf(*last) - last->from >= wide)
            next = last;
        const Instant reach = std::prev(next)->reach == Span::open ? now : std::prev(next)->reach;
        const double left = clip(next - item > 1 ? cellEnd - cellSpan : item->from);
        visit(*item, next - item, left, std::max(left + cellWidth, clip(reach)));
        item = next;
    }
}

ColourRole colourRoleOf(Severity severity)
{
    return QList{ColourRole::Critical, ColourRole::Warning, ColourRole::Muted, ColourRole::Muted}.at(
        static_cast<int>(severity));
}

class LineDrawing {
public:
    LineDrawing(const Timeline& timeline, Span::Group group, const TimeScale& scale, Instant now)
        : m_timeline(timeline), m_group(group), m_scale(scale), m_now(now)
    {
    }

    QList<Shape> shapes;

    void addStates(const Track<Bar>& states)
    {
        for (auto bar = states.reaching(m_scale.range.from); bar != states.end() && bar->from <= m_scale.range.to;
             ++bar) {
            const double left = std::max(-10.0, m_scale.x(bar->from));
            const double right = std::min(m_scale.width + 10, m_scale.x(std::min(bar->to, m_now)));
            if (right < 0)
                continue;
            if (bar->kind == Kind::Incident)
                addIncident(*bar, left, std::max(right, left + ownShape));
            else if (bar->kind == Kind::Presence)
                shapes << Shape{Form::Presence, ColourRole::Muted, left, std::max(right, left + cell), 12, 1, 0.35};
            else if (bar->kind == Kind::Silence)
                shapes << Shape{Form::Silence, ColourRole::Critical, left, std::max(right, left + cell), 11, 2};
            else
                addWait(left, right, m_now - bar->from);
        }
    }

    void addRow(const Timeline::Row& row)
    {
        sweep(row.waits, m_scale, m_now, 2 * ownShape, [&](const Interval& wait, qint64, double left, double right) {
            if (wait.to - wait.from >= m_scale.pixels(2 * ownShape))
                addWait(left, right, wait.to - wait.from);
        });
        QList<Shape> onFailures;
        sweep(row.runs, m_scale, m_now, cell, [&](const Bar& run, qint64 count, double left, double right) {
            if (count == 1 && right - left >= labelledBar && run.kind == Kind::Failed)
                onFailures << barOf(run, left, right);
            else if (count == 1 && right - left >= ownShape)
                shapes << barOf(run, left, right);
            else
                join({Form::Dense, plainColourRole(), left, right, 5, 14, m_group == Span::Group::Reducers ? 1 : 0.75});
        });
        sweep(row.failures, m_scale, m_now, cell, [&](const Interval&, qint64, double left, double right) {
            // Taller than a run, so that it is told by shape as well as colour.
            join({Form::Failure, ColourRole::Critical, left, right - left >= ownShape ? right - 1 : right, 2, 20});
        });
        shapes << onFailures;
    }

    void addTicks(Instant next, std::optional<Duration> period)
    {
        const Instant from = std::max(m_now, m_scale.range.from);
        if (period && next < from)
            next += ((from - next) / *period + 1) * *period;
        if (next < from || next > m_scale.range.to)
            return;
        const bool dense = period && *period < m_scale.pixels(2 * cell);
        for (Instant tick = next; tick <= m_scale.range.to; tick += *period) {
            const double x = m_scale.x(tick);
            shapes << Shape{Form::Dense, plainColourRole(), x, dense ? m_scale.width : x + cell, 5,
                            14,          dense ? 0.15 : 0.3};
            if (dense || !period)
                break;
        }
    }

    void addTimers(const Track<Bar>& timers, ColourRole colourRole)
    {
        sweep(timers, m_scale, m_now, 5, [&](const Bar& timer, qint64 count, double left, double) {
            const int height = std::min(18, 7 + static_cast<int>(2.5 * std::log2(count)));
            shapes << Shape{
                Form::Column, colourRole, left, left + 4, 20 - height, height, timer.from > m_now ? 0.35 : 0.85};
        });
    }

    void addMarks(const Track<Bar>& events)
    {
        const qsizetype first = shapes.size();
        const auto rank = [](const Bar* event) { return std::pair(event->kind != Kind::Action, event->severity); };
        const Bar* shown = nullptr;
        for (auto event = events.reaching(m_scale.range.from); event != events.end() && event->from <= m_scale.range.to;
             ++event) {
            // The action that removed a worker is more informative than the event that its row is gone.
            if (event->kind == Kind::Gone && shown != nullptr && shown->kind == Kind::Action &&
                event->from - shown->from < 30s)
                continue;
            const double x = m_scale.x(event->from);
            const bool crowded = shown != nullptr && x - shapes.last().left < markWidth;
            if (crowded && rank(&*event) > rank(shown))
                continue;
            if (crowded)
                shapes.last() = markOf(*event, shapes.last().left,
                                       std::min(shapes.last().colourRole, colourRoleOf(event->severity)));
            else
                shapes << markOf(*event, x, colourRoleOf(event->severity));
            shown = &*event;
        }
        for (qsizetype index = first; index < shapes.size(); ++index) {
            double limit = index + 1 < shapes.size() ? shapes[index + 1].left : m_scale.width;
            for (const Shape& other : std::as_const(shapes).first(first)) {
                if (other.form <= Form::Failure && other.right > shapes[index].left + markWidth)
                    limit = std::min(limit, other.left);
            }
            shapes[index].labelRoom = limit - shapes[index].left - 1.5 * markWidth;
            if (m_group == Span::Group::Events)
                shapes[index].labelRoomBefore =
                    shapes[index].left - (index > first ? shapes[index - 1].left : 0) - 1.5 * markWidth;
        }
    }

private:
    ColourRole plainColourRole() const
    {
        return m_group == Span::Group::Reducers ? ColourRole::Good : ColourRole::Accent;
    }

    void join(const Shape& shape)
    {
        if (!shapes.isEmpty() && shapes.last().form == shape.form && shape.left - shapes.last().right < 1.5)
            shapes.last().right = std::max(shapes.last().right, shape.right);
        else
            shapes << shape;
        // Paler, so that a crowd of short runs is not taken for one long one.
        if (Shape& last = shapes.last(); last.form == Form::Dense && last.right - last.left > 2 * ownShape)
            last.opacity = 0.55;
    }

    void addIncident(const Bar& incident, double left, double right)
    {
        double taken = 0;
        if (!shapes.isEmpty()) {
            shapes.last().labelRoom = left - shapes.last().right - markWidth;
            taken = shapes.last().right;
        }
        shapes << Shape{Form::Band,
                        colourRoleOf(std::min(incident.severity, Severity::Warning)),
                        left,
                        right,
                        3,
                        18,
                        1,
                        m_timeline.labelOf(incident),
                        m_scale.width - right - markWidth,
                        {},
                        left - taken - markWidth};
    }

    void addWait(double left, double right, Duration length)
    {
        // A worker's lane is full of other jobs while one waits, so there the wait runs beneath them.
        if (m_group >= Span::Group::Queues)
            join({Form::Wait, ColourRole::Warning, left, right, 20, 2, 0.8});
        else
            shapes << Shape{Form::Wait, length >= slow ? ColourRole::Critical : ColourRole::Warning, left, right, 10,
                            4};
    }

    Shape barOf(const Bar& run, double left, double right) const
    {
        Shape bar{Form::Bar, plainColourRole(), left, right - 1, 5, 14};
        const Duration length = std::min(run.to, m_now) - run.from;
        if (run.kind == Kind::Failed)
            bar.colourRole = ColourRole::Critical;
        else if (run.severity == Severity::Critical || (m_group == Span::Group::Reducers && length >= slow))
            bar.colourRole = ColourRole::Warning;
        else if (run.kind == Kind::Cancelled || run.kind == Kind::Ended)
            bar.colourRole = ColourRole::Muted;
        if (right - left < labelledBar) {
            bar.opacity = bar.colourRole == ColourRole::Accent && run.kind != Kind::Running ? 0.75 : 1;
            return bar;
        }
        bar.label = m_timeline.labelOf(run);
        if (run.kind == Kind::Running)
            bar.label = (run.severity == Severity::Critical ? Tr::tr("%1 · stuck, claimed %2 ago")
                                                            : Tr::tr("%1 · running for %2"))
                            .arg(bar.label, formatSpan(length));
        bar.labelRoom = std::min(right, m_scale.width) - std::max(left, 0.0) - 12;
        return bar;
    }

    Shape markOf(const Bar& event, double x, ColourRole colourRole) const
    {
        QChar glyph = QStringView(u"■▲◆●").at(static_cast<int>(event.severity));
        if (event.kind == Kind::Gone || (event.kind == Kind::Action && event.severity == Severity::Critical))
            glyph = u'✕';
        else if (event.kind == Kind::Action)
            glyph = u'▼';
        const bool plainAction = event.kind == Kind::Action && colourRole == ColourRole::Muted;
        return {Form::Mark, plainAction ? ColourRole::Accent : colourRole, x, x, 5, 14, 1, m_timeline.labelOf(event), 0,
                glyph};
    }

    const Timeline& m_timeline;
    Span::Group m_group;
    const TimeScale& m_scale;
    Instant m_now;
};

} // namespace

QList<Shape> shapesOf(const Timeline& timeline, const Timeline::Line& line, const TimeScale& scale, Instant now)
{
    const Timeline::Lane* lane = timeline.laneOf(line);
    if (lane == nullptr)
        return {};
    LineDrawing drawing(timeline, line.lane.first, scale, now);
    drawing.shapes = stepShapes(timeline, line, scale, now);
    const bool slotted = line.hasStates && !lane->schedule.list.isEmpty();
    if (line.hasStates && !slotted)
        drawing.addStates(lane->states);
    if (line.row < std::ssize(lane->rows) && !(isOfJobs(line.lane) && timeline.showsOnlyFlow(scale.range)))
        drawing.addRow(lane->rows[line.row]);
    if (slotted)
        drawing.shapes << slotShapes(lane->schedule, scale, now, hasRunIn(*lane, scale.range));
    else if (line.hasStates && lane->nextTick)
        drawing.addTicks(*lane->nextTick, lane->period);
    if (line.hasStates && line.lane.first == Span::Group::Timers)
        drawing.addTimers(lane->points, colourOfTimers(line.lane.second));
    else if (line.hasStates)
        drawing.addMarks(lane->points);
    return drawing.shapes;
}

QList<Shape> backdropShapes(const Timeline& timeline, const TimeScale& scale, Instant now)
{
    QList<Shape> shapes;
    for (const char* name : {lane::incidents, lane::notes})
        shapes << shapesOf(timeline, {{Span::Group::Events, name}, 0, {}, true}, scale, now);
    return shapes;
}

QList<Shape> gapShapes(const Timeline& timeline, const TimeScale& scale, Instant watchedUntil, Instant now)
{
    QList<Shape> shapes;
    const auto add = [&](double left, double right, const QString& label) {
        left = std::max(left, 0.0);
        right = std::min(std::max(right, left + cell), scale.width);
        if (left < right)
            shapes << Shape{Form::Gap, ColourRole::Muted, left, right, 0, 0, right - left < markWidth ? 0.7 : 0.13,
                            label,     right - left - 12};
    };
    sweep(timeline.gaps(), scale, now, cell,
          [&](const Bar& gap, qint64, double left, double right) { add(left, right, timeline.labelOf(gap)); });
    if (now > watchedUntil && now >= scale.range.from)
        add(scale.x(watchedUntil), scale.x(now), Tr::tr("not read; the source does not answer"));
    return shapes;
}

} // namespace qs
