#include "model/domain/core/tr.h"
#include "model/domain/timeline/timeline.h"

#include <set>

namespace qs {

namespace {

using Bar = Timeline::Bar;
using Group = Span::Group;
using Kind = Span::Kind;

QString nameOf(const LaneKey& key, const Timeline::Lane& lane)
{
    if (!lane.name.isEmpty())
        return lane.name;
    if (key.first == Group::Workers)
        return Tr::tr("worker %1").arg(key.second.left(8));
    if (key.first == Group::Events)
        return QMap<QString, QString>{
            {lane::incidents, Tr::tr("incidents")}, {lane::notes, Tr::tr("notes")}, {lane::actions, Tr::tr("actions")}}
            .value(key.second, Tr::tr("findings"));
    if (key == LaneKey(Group::Timers, lane::orphanGrowth))
        return Tr::tr("Orphans over time");
    return key.second == flow::Key::otherName() ? Tr::tr("other jobs") : key.second;
}

QString countsOf(const LaneKey& key, const LaneStep& step)
{
    if (key.second == lane::orphanGrowth && key.first == Group::Timers)
        return Tr::tr("%Ln {orphan|orphans}", nullptr, step.waiting);
    if (key.first == Group::Timers)
        return Tr::tr("%Ln {timer falls|timers fall} due", nullptr, step.count);
    QStringList parts;
    if (step.count > 0)
        parts << Tr::tr("%L1 done").arg(step.count);
    if (step.failed > 0)
        parts << Tr::tr("%L1 failed").arg(step.failed);
    if (step.waiting > 0)
        parts << Tr::tr("%L1 waiting").arg(step.waiting);
    return step.estimated ? Tr::tr("%1 (estimated)").arg(parts.join(", ")) : parts.join(", ");
}

template <typename Item>
auto within(const Track<Item>& track, const TimeRange& range)
{
    const auto first = track.reaching(range.from);
    return std::ranges::subrange(first, std::max(first, track.startingFrom(range.to + 1us)));
}

bool runsCoverASilence(const Timeline::Lane& lane, const TimeRange& range)
{
    return !lane.rows.empty() && std::ranges::any_of(within(lane.states, range), [&](const Bar& state) {
        return state.kind == Kind::Silence && state.to >= range.from &&
               lane.rows.front().runs.touches({state.from + 1s, state.to});
    });
}

} // namespace

std::span<const LaneStep> stepsIn(const QList<LaneStep>& steps, const TimeRange& range)
{
    const auto first =
        std::ranges::upper_bound(steps, range.from, {}, [](const LaneStep& each) { return each.range.to; });
    const auto end =
        std::ranges::upper_bound(steps, range.to, {}, [](const LaneStep& each) { return each.range.from; });
    return {steps.constData() + (first - steps.begin()), static_cast<size_t>(std::max<qsizetype>(0, end - first))};
}

std::span<const Slot> slotsIn(const ScheduleSlots& schedule, const TimeRange& range)
{
    const QList<Slot>& all = schedule.list;
    const auto first = std::ranges::lower_bound(all, range.from, {}, &Slot::at);
    const auto end = std::ranges::upper_bound(all, range.to, {}, &Slot::at);
    return {all.constData() + (first - all.begin()), static_cast<size_t>(std::max<qsizetype>(0, end - first))};
}

bool hasRunIn(const Timeline::Lane& lane, const TimeRange& range)
{
    return !lane.rows.empty() && lane.rows.front().runs.touches(range);
}

bool Timeline::drawsRunsOf(const Lane& lane, const TimeRange& range) const
{
    if (m_grouping != Grouping::Worker)
        return hasRunIn(lane, range);
    const auto workers = std::ranges::subrange(m_lanes.lower_bound({Group::Workers, {}}), m_lanes.end());
    return hasRunIn(lane, range) ||
           std::ranges::any_of(workers, [&](const auto& each) { return hasRunIn(each.second, range); });
}

bool Timeline::lacksRuns(const TimeRange& range) const
{
    return showsOnlyFlow(range) || std::ranges::any_of(stepsIn(m_flowTotal, range), [&](const LaneStep& step) {
               // The newest runs may not have been read yet.
               return step.count > 0 && step.range.to + 10s < m_flowTotal.last().range.to &&
                      std::ranges::none_of(m_lanes,
                                           [&](const auto& each) { return hasRunIn(each.second, step.range); });
           });
}

int Timeline::rowsIn(const LaneKey& key, const Lane& lane, const TimeRange& range) const
{
    const bool onlyFlow = isOfJobs(key) && showsOnlyFlow(range);
    for (auto count = onlyFlow ? 0 : static_cast<int>(lane.rows.size()); count > 0; --count) {
        if (const auto& row = lane.rows[count - 1]; row.runs.touches(range) || row.waits.touches(range))
            return count;
    }
    return lane.listed || lane.states.touches(range) || lane.points.touches(range) ? 1 : 0;
}

QList<Timeline::Line> Timeline::lines(const TimeRange& range, const QList<Line>& kept) const
{
    std::map<LaneKey, int> keptRows;
    std::set<LaneKey> keptApart;
    for (const Line& line : kept) {
        if (line.row < 0)
            continue;
        if (line.row == mostRows)
            keptApart.insert(line.lane);
        else
            keptRows[line.lane] = line.row + 1;
    }
    struct Shown {
        const LaneKey* key;
        QString name;
        Instant first;
        int rows;
        bool statesApart;
    };
    QList<Shown> shown;
    const bool withFlow = m_grouping != Grouping::Worker || lacksRuns(range);
    for (const auto& [key, lane] : m_lanes) {
        const auto before = keptRows.find(key);
        const bool counted = (withFlow || !isOfJobs(key)) && !stepsIn(lane.steps, range).empty();
        if (const int rows =
                std::max({rowsIn(key, lane, range), counted ? 1 : 0, before == keptRows.end() ? 0 : before->second});
            rows > 0)
            shown << Shown{&key, nameOf(key, lane), lane.first, rows,
                           keptApart.contains(key) || runsCoverASilence(lane, range)};
    }
    std::ranges::stable_sort(shown, {},
                             [](const Shown& each) { return std::tie(each.key->first, each.name, each.first); });

    QList<Line> lines;
    const Shown* previous = nullptr;
    for (const Shown& each : shown) {
        if (each.key->first != Group::Events && (previous == nullptr || previous->key->first != each.key->first))
            lines << Line{{each.key->first, {}}, -1, qs::labelOf(each.key->first)};
        const bool successor = previous != nullptr && each.key->first == Group::Workers &&
                               previous->key->first == Group::Workers && previous->name == each.name;
        lines << Line{*each.key, 0, successor ? Tr::tr("%1 (new)").arg(each.name) : each.name, !each.statesApart};
        for (int row = 1; row < each.rows; ++row)
            lines << Line{*each.key, row, {}};
        if (each.statesApart)
            lines << Line{*each.key, mostRows, {}, true};
        previous = &each;
    }
    return lines;
}

const Timeline::Lane* Timeline::laneOf(const LaneKey& key) const
{
    const auto found = m_lanes.find(key);
    return found == m_lanes.end() ? nullptr : &found->second;
}

const Timeline::Lane* Timeline::laneOf(const Line& line) const
{
    return line.row < 0 ? nullptr : laneOf(line.lane);
}

Span Timeline::spanOf(const LaneKey& lane, const Bar& bar) const
{
    const Text& text = m_texts[bar.text];
    // A run in the lane of a queue or a task names its worker.
    const LaneKey named = text.worker.isEmpty() ? lane : LaneKey(Group::Workers, text.worker);
    const Lane* found = laneOf(named);
    const QString name =
        found != nullptr ? nameOf(named, *found) : (text.worker.isEmpty() ? QString() : nameOf(named, {}));
    return {lane.first, bar.kind, lane.second,  name,      text.label, bar.due,
            bar.from,   bar.to,   bar.severity, bar.jobId, text.error, text.queue};
}

Span Timeline::spanOf(const LaneKey& key, const Lane& lane, const Slot& slot)
{
    return {key.first,
            Kind::Slot,
            key.second,
            key.second,
            briefTextOf(slot),
            slot.at,
            slot.at,
            slot.at,
            slot.isTrouble() ? Severity::Warning : Severity::Fine,
            slot.firing ? slot.firing->job : QString(),
            textOf(slot, lane.schedule.byRhythm)};
}

Span Timeline::spanOf(const LaneKey& key, const Lane& lane, const LaneStep& step)
{
    return {key.first,           Kind::Step,      key.second,      nameOf(key, lane),
            countsOf(key, step), step.range.from, step.range.from, step.range.to};
}

Timeline::Found Timeline::find(const Line& line, const TimeRange& range, bool onlyFlow) const
{
    Found found;
    const Bar* best = nullptr;
    const auto rank = [](const Bar& bar) {
        return std::tuple(bar.kind != Kind::Failed, bar.severity, bar.kind == Kind::Presence);
    };
    const auto search = [&](const Track<Bar>& track) {
        for (const Bar& bar : within(track, range)) {
            if (bar.to < range.from)
                continue;
            ++found.count;
            found.failures += bar.kind == Kind::Failed ? 1 : 0;
            if (best == nullptr || rank(bar) < rank(*best))
                best = &bar;
        }
        return best != nullptr;
    };
    const Lane* lane = laneOf(line);
    const bool withRuns = lane != nullptr && line.row < std::ssize(lane->rows) && !(onlyFlow && isOfJobs(line.lane));
    const Row* row = withRuns ? &lane->rows[line.row] : nullptr;
    const bool first = lane != nullptr && line.hasStates;
    if (const auto here = first ? slotsIn(lane->schedule, range) : std::span<const Slot>(); !here.empty())
        return {spanOf(line.lane, *lane, *std::ranges::min_element(here, {}, &Slot::state)), std::ssize(here)};
    if (const bool hit = (first && search(lane->points)) || (row != nullptr && search(row->runs)); !hit) {
        // On a wait, the run that it led to.
        if (row != nullptr && row->waits.touches(range)) {
            const Interval& wait = *row->waits.reaching(range.from);
            const auto run = row->runs.find(wait.to, [&](const Bar& bar) { return bar.due == wait.from; });
            best = run == row->runs.end() ? nullptr : &*run;
        }
        if (best == nullptr && first)
            search(lane->states);
        if (const auto here = first ? stepsIn(lane->steps, range) : std::span<const LaneStep>();
            best == nullptr && !here.empty())
            return {spanOf(line.lane, *lane, *std::ranges::max_element(here, {}, &LaneStep::failed)), 1};
        if ((best == nullptr || best->kind == Kind::Presence) && needsWatching(line))
            search(m_gaps);
        found.count = best == nullptr ? 0 : 1;
    }
    if (best != nullptr)
        found.span = spanOf(best->kind == Kind::Gap ? LaneKey() : line.lane, *best);
    return found;
}

bool Timeline::needsWatching(const Line& line) const
{
    const Lane* lane = laneOf(line);
    const Group group = line.lane.first;
    if (lane == nullptr || group == Group::Timers)
        return line.lane.second == lane::orphanGrowth;
    return group == Group::Workers ||
           ((group == Group::Reducers || group == Group::Procedures) && lane->schedule.list.isEmpty());
}

std::optional<Span> Timeline::neighbour(const Line& line, Instant instant, int direction, bool onlyFlow) const
{
    const Lane* lane = laneOf(line);
    if (lane == nullptr)
        return {};
    std::optional<Span> nearest;
    const auto consider = [&](const auto& items, auto startOf, auto toSpan) {
        const auto next = std::ranges::lower_bound(items, direction > 0 ? instant + 1us : instant, {}, startOf);
        if (next == (direction > 0 ? items.end() : items.begin()))
            return;
        const Span span = toSpan(direction > 0 ? *next : *std::prev(next));
        if (!nearest || abs(span.began - instant) < abs(nearest->began - instant))
            nearest = span;
    };
    const auto ofBar = [&](const Bar& bar) { return spanOf(line.lane, bar); };
    const auto ofOther = [&](const auto& item) { return spanOf(line.lane, *lane, item); };
    const bool slotted = line.hasStates && !lane->schedule.list.isEmpty();
    if (slotted)
        consider(lane->schedule.list, &Slot::at, ofOther);
    else if (line.row < std::ssize(lane->rows) && !(onlyFlow && isOfJobs(line.lane)))
        consider(lane->rows[line.row].runs, &Bar::from, ofBar);
    if (line.hasStates && !slotted) {
        consider(lane->points, &Bar::from, ofBar);
        consider(lane->states, &Bar::from, ofBar);
        if (!nearest)
            consider(lane->steps, [](const LaneStep& each) { return each.range.from; }, ofOther);
    }
    return nearest;
}

std::optional<Span> Timeline::trouble(Instant instant, const LaneKey& lane, int direction) const
{
    // Schedules often miss the same slot, so their lanes order those of one instant.
    using Place = std::pair<Instant, LaneKey>;
    const Place from(instant, lane);
    std::optional<Place> nearest;
    std::optional<Span> found;
    const auto isNearer = [&](const Place& place) {
        const bool nearer = direction > 0 ? place > from && (!nearest || place < *nearest)
                                          : place < from && (!nearest || place > *nearest);
        nearest = nearer ? std::optional(place) : nearest;
        return nearer;
    };
    for (const auto& [key, each] : m_lanes) {
        for (const Slot& slot : each.schedule.list) {
            if (slot.isTrouble() && isNearer({slot.at, key}))
                found = spanOf(key, each, slot);
        }
        for (const Bar& bar : each.states) {
            if (bar.kind == Kind::Incident && isNearer({bar.from, key}))
                found = spanOf(key, bar);
        }
    }
    return found;
}

QList<Span> Timeline::events(const TimeRange& range) const
{
    QList<Span> events;
    for (const auto& [key, lane] : m_lanes) {
        if (key.first == Group::Timers)
            continue;
        for (const Bar& bar : within(lane.points, range))
            events << spanOf(key, bar);
    }
    for (const Bar& gap : within(m_gaps, range))
        events << spanOf({}, gap);
    // At one instant, a verdict comes before the finding that rests on it, and an action before its effects.
    std::ranges::stable_sort(events, {}, [](const Span& event) {
        return std::pair(event.began, (event.group == Group::Events) != (event.kind == Kind::Action));
    });
    return events;
}

} // namespace qs
