// The shapes of a schedule's slots and of the flow's steps.

#include "model/domain/core/tr.h"
#include "model/domain/timeline/shapes.h"

#include <cmath>

namespace qs {

namespace {

/// Slots that are closer than this are not marked one by one.
constexpr double slotWidth = 11;
constexpr int tallestStep = 19;
constexpr int stepBase = 21;

void addUnknownTime(QList<Shape>& shapes, const TimeScale& scale, const TimeRange& range, Instant now)
{
    const double left = std::max(0.0, scale.x(range.from));
    if (const double right = std::min(scale.width, scale.x(std::min(range.to, now))); right - left >= 1)
        shapes << Shape{Shape::Form::Gap, Shape::ColourRole::Muted, left, right, 0, Shape::lineHeight, 0.13};
}

/// Neighbours in the same state.
struct SlotRun {
    const Slot* first = nullptr;
    double left = 0;
    double right = 0;
    qint64 count = 0;
};

QString labelOfRun(const SlotRun& run)
{
    return run.count == 1 ? briefTextOf(*run.first) : QString("%L1 %2").arg(run.count).arg(labelOf(run.first->state));
}

/// The time from a slot to its job's end, where the scale shows that.
void addSlotRun(QList<Shape>& shapes, const Slot& slot, const TimeScale& scale, Instant now)
{
    const auto x = [&](Instant at) { return std::min(scale.x(at), scale.width + 10); };
    const double left = x(slot.at);
    if (const double right = x(slot.at + slot.delay); right - left > slotWidth / 2 && slot.isTrouble())
        shapes << Shape{Shape::Form::Wait,
                        slot.state == Slot::State::Late ? Shape::ColourRole::Warning : Shape::ColourRole::Muted,
                        left,
                        right,
                        11,
                        2,
                        slot.state == Slot::State::Late ? 1 : 0.4};
    if (const auto began = slot.firing ? slot.firing->began : std::nullopt;
        began && (slot.firing->ended || !slot.firing->failed)) {
        if (const double right = x(slot.firing->ended.value_or(now)); right - x(*began) > slotWidth / 2)
            shapes << Shape{Shape::Form::Dense,
                            slot.firing->failed ? Shape::ColourRole::Critical : Shape::ColourRole::Accent,
                            x(*began),
                            std::max(right, x(*began) + 2),
                            8,
                            8,
                            0.55};
    }
}

/// For a lane with no slot in view.
Shape nearestSlots(const ScheduleSlots& schedule, const TimeScale& scale, Instant now)
{
    const auto next = std::ranges::lower_bound(schedule.list, scale.range.from, {}, &Slot::at);
    const auto told = [&](const Slot& slot) {
        return slot.at > now ? Tr::tr("due in %1").arg(formatSpan(slot.at - now))
                             : Tr::tr("%1, %2 ago").arg(briefTextOf(slot), formatSpan(now - slot.at));
    };
    QStringList parts;
    if (next != schedule.list.begin() && std::prev(next)->state != Slot::State::Unknown)
        parts << "‹ " + told(*std::prev(next));
    if (next != schedule.list.end() && next->state != Slot::State::Unknown)
        parts << told(*next) + " ›";
    const bool trouble = next != schedule.list.begin() && std::prev(next)->isTrouble();
    return {Shape::Form::Mark,
            trouble ? slotMark(std::prev(next)->state).colourRole : Shape::ColourRole::Muted,
            0,
            0,
            5,
            14,
            1,
            parts.join("  ·  "),
            scale.width - slotWidth,
            u' '};
}

} // namespace

Shape::ColourRole colourOfTimers(const QString& lane)
{
    using enum Shape::ColourRole;
    return QMap<QString, Shape::ColourRole>{{idOf(TimerState::Pending), Accent},
                                            {idOf(TimerState::Overdue), Warning},
                                            {idOf(TimerState::Orphan), Critical},
                                            {lane::orphanGrowth, Critical}}
        .value(lane, Muted);
}

Shape slotMark(Slot::State state)
{
    using enum Shape::ColourRole;
    const auto index = static_cast<qsizetype>(state);
    return {.form = Shape::Form::Mark,
            .colourRole = QList{Critical, Critical, Warning, Warning, Good, Accent, Muted}.at(index),
            .top = 5,
            .height = 14,
            .glyph = QStringView(u"✕■◆▲●○?").at(index)};
}

QList<Shape> slotShapes(const ScheduleSlots& schedule, const TimeScale& scale, Instant now, bool withRuns)
{
    const auto here = slotsIn(schedule, scale.range);
    if (here.empty())
        return {nearestSlots(schedule, scale, now)};
    QList<Shape> shapes;
    // Before its first known firing not even its slots are known.
    const Instant first = schedule.list.first().at;
    addUnknownTime(shapes, scale, {Instant(), first}, now);

    const double spacing =
        here.size() < 2 ? scale.width
                        : (scale.x(here.back().at) - scale.x(here.front().at)) / static_cast<double>(here.size() - 1);
    const bool crowded = spacing < slotWidth;
    QMap<Slot::State, QList<SlotRun>> runs;
    const Slot* previous = nullptr;
    for (const Slot& slot : here) {
        const double x = scale.x(slot.at);
        QList<SlotRun>& own = runs[slot.state];
        const bool adjacent = previous != nullptr && previous->state == slot.state;
        if (!own.isEmpty() && (crowded ? x - own.last().right < slotWidth : adjacent))
            own.last() = {own.last().first, own.last().left, x, own.last().count + 1};
        else
            own << SlotRun{&slot, x, x, 1};
        if (!crowded && !withRuns)
            addSlotRun(shapes, slot, scale, now);
        previous = &slot;
    }

    const auto mark = [&](Slot::State state, double x) {
        shapes << slotMark(state);
        shapes.last().left = shapes.last().right = x;
    };
    // The worst come last, and so lie on top.
    for (auto each = runs.constEnd(); each != runs.constBegin();) {
        const Slot::State state = (--each).key();
        for (const SlotRun& run : each.value()) {
            const bool trouble = run.first->isTrouble();
            if (!crowded) {
                for (const Slot& slot : std::span(run.first, static_cast<size_t>(run.count)))
                    mark(state, scale.x(slot.at));
            } else if (state == Slot::State::Unknown) {
                shapes << Shape{Shape::Form::Gap,
                                Shape::ColourRole::Muted,
                                run.left,
                                std::max(run.right, run.left + 2),
                                0,
                                Shape::lineHeight,
                                0.13};
            } else if (!trouble || run.right - run.left > slotWidth) {
                shapes << Shape{
                    Shape::Form::Dense, slotMark(state).colourRole, run.left, std::max(run.right, run.left + 2), 9, 6,
                    trouble ? 1 : 0.35};
            }
            if (crowded && trouble)
                mark(state, run.right);
            if (trouble && spacing > 4 * slotWidth) {
                shapes.last().label = labelOfRun(run);
                shapes.last().labelRoom = std::min(spacing, scale.width - run.right) - 1.5 * slotWidth;
            }
        }
    }
    return shapes;
}

QList<Shape> stepShapes(const Timeline& timeline, const Timeline::Line& line, const TimeScale& scale, Instant now)
{
    using enum Shape::ColourRole;
    const Timeline::Lane& lane = *timeline.laneOf(line);
    const bool ofTimers = line.lane.first == Span::Group::Timers;
    QList<Shape> shapes;
    if (isOfJobs(line.lane)) {
        for (const TimeRange& each : timeline.unknownFlow())
            addUnknownTime(shapes, scale, each, now);
    }
    const auto here = line.hasStates ? stepsIn(lane.steps, scale.range) : std::span<const LaneStep>();
    const qint64 mostWaiting = here.empty() ? 0 : std::ranges::max_element(here, {}, &LaneStep::waiting)->waiting;
    for (const LaneStep& step : here) {
        if (!ofTimers && !timeline.showsOnlyFlow(scale.range) && timeline.drawsRunsOf(lane, step.range))
            continue;
        const double left = std::max(-10.0, scale.x(step.range.from));
        const double edge = std::min(scale.width + 10, scale.x(step.range.to));
        const double right = std::max(left + (ofTimers ? 3 : 1), edge - left > 5 ? edge - 1 : edge);
        const auto column = [&](Shape::ColourRole colour, double height, double opacity) {
            const int whole = std::clamp(qRound(height), 2, tallestStep);
            shapes << Shape{Shape::Form::Column, colour, left, right, stepBase - whole, whole, opacity};
        };
        const auto share = [](qint64 part, qint64 all) { return static_cast<double>(part) / static_cast<double>(all); };
        if (ofTimers) {
            column(colourOfTimers(line.lane.second),
                   step.count > 0 ? 8 + (1.2 * std::log2(step.count)) : tallestStep * share(step.waiting, mostWaiting),
                   0.6);
            continue;
        }
        const qint64 ended = step.count + step.failed;
        // By the root, so that a small queue still shows beside a large one.
        const double height = tallestStep * std::sqrt(share(ended, timeline.busiestStep()));
        if (step.count > 0)
            column(Accent, height, step.estimated ? 0.35 : 0.6);
        if (step.failed > 0)
            column(Critical, height * share(step.failed, ended), 1);
        // More than it gets through in a minute.
        if (step.waiting > 0 && step.waiting * step.range.length() > ended * 1min)
            shapes << Shape{Shape::Form::Wait, Warning, left, std::max(edge, right), stepBase + 1, 2, 0.8};
    }
    if (ofTimers && mostWaiting > 0) {
        const double x = std::min(scale.width, scale.x(here.back().range.to));
        shapes << Shape{Shape::Form::Mark,
                        Critical,
                        x,
                        x,
                        5,
                        14,
                        1,
                        here.front().waiting == here.back().waiting
                            ? Count{here.back().waiting}.text()
                            : Tr::tr("from %L1 to %L2").arg(here.front().waiting).arg(here.back().waiting),
                        scale.width - x - slotWidth,
                        u' '};
    }
    return shapes;
}

} // namespace qs
