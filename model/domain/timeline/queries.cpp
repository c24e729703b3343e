#include "model/domain/core/tr.h"
#include "model/domain/timeline/timeline.h"

#include <set>

namespace qs {

namespace {

using Bar = Timeline::Bar;
using Group = Span::Group;
using Kind = Span::Kind;

QString nameOf(const Timeline::LaneKey& key, const Timeline::Lane& lane)
{
    if (!lane.name.isEmpty())
        return lane.name;
    if (key.first == Group::Workers)
        return key.second.isEmpty() ? Tr::tr("(no worker)") : Tr::tr("worker %1").arg(key.second.left(8));
    if (key.first == Group::Events)
        return key.second == lane::actions ? Tr::tr("actions") : Tr::tr("findings");
    return key.second;
}

/// How many of the lane's rows the range needs.
int rowsIn(const Timeline::Lane& lane, const TimeRange& range)
{
    for (auto count = static_cast<int>(lane.rows.size()); count > 0; --count) {
        if (const auto& row = lane.rows[count - 1]; row.runs.touches(range) || row.waits.touches(range))
            return count;
    }
    return lane.states.touches(range) || lane.points.touches(range) || lane.nextTick ? 1 : 0;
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

QList<Timeline::Line> Timeline::lines(const TimeRange& range, const QList<Line>& kept) const
{
    std::map<LaneKey, int> keptRows;
    std::set<LaneKey> keptApart;
    for (const Line& line : kept) {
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
    for (const auto& [key, lane] : m_lanes) {
        const auto before = keptRows.find(key);
        if (const int rows = std::max(rowsIn(lane, range), before == keptRows.end() ? 0 : before->second); rows > 0)
            shown << Shown{&key, nameOf(key, lane), lane.first, rows,
                           keptApart.contains(key) || runsCoverASilence(lane, range)};
    }
    std::ranges::stable_sort(shown, {},
                             [](const Shown& each) { return std::tie(each.key->first, each.name, each.first); });

    QList<Line> lines;
    const Shown* previous = nullptr;
    for (const Shown& each : shown) {
        if (previous == nullptr || previous->key->first != each.key->first)
            lines << Line{{each.key->first, {}}, -1, qs::labelOf(each.key->first)};
        const bool successor = previous != nullptr && previous->name == each.name;
        lines << Line{*each.key, 0, successor ? Tr::tr("%1 (new)").arg(each.name) : each.name, !each.statesApart};
        for (int row = 1; row < each.rows; ++row)
            lines << Line{*each.key, row, {}};
        if (each.statesApart)
            lines << Line{*each.key, mostRows, {}, true};
        previous = &each;
    }
    return lines;
}

const Timeline::Lane* Timeline::laneOf(const Line& line) const
{
    const auto found = line.row < 0 ? m_lanes.end() : m_lanes.find(line.lane);
    return found == m_lanes.end() ? nullptr : &found->second;
}

Span Timeline::spanOf(const LaneKey& lane, const Bar& bar) const
{
    const auto found = m_lanes.find(lane);
    return {lane.first,
            bar.kind,
            lane.second,
            found == m_lanes.end() ? QString() : nameOf(lane, found->second),
            labelOf(bar),
            bar.due,
            bar.from,
            bar.to,
            bar.severity,
            bar.jobId,
            m_texts[bar.text].second};
}

Timeline::Found Timeline::find(const Line& line, const TimeRange& range) const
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
    const Row* row = lane != nullptr && line.row < std::ssize(lane->rows) ? &lane->rows[line.row] : nullptr;
    const bool first = lane != nullptr && line.hasStates;
    if (const bool hit = (first && search(lane->points)) || (row != nullptr && search(row->runs)); !hit) {
        // On a wait, the run that it led to.
        if (row != nullptr && row->waits.touches(range)) {
            const Interval& wait = *row->waits.reaching(range.from);
            const auto run = row->runs.find(wait.to, [&](const Bar& bar) { return bar.due == wait.from; });
            best = run == row->runs.end() ? nullptr : &*run;
        }
        if (best == nullptr && first)
            search(lane->states);
        if (best == nullptr || best->kind == Kind::Presence)
            search(m_gaps);
        found.count = best == nullptr ? 0 : 1;
    }
    if (best != nullptr)
        found.span = spanOf(best->kind == Kind::Gap ? LaneKey() : line.lane, *best);
    return found;
}

std::optional<Span> Timeline::neighbour(const Line& line, Instant instant, int direction) const
{
    const Lane* lane = laneOf(line);
    if (lane == nullptr)
        return {};
    const Bar* nearest = nullptr;
    const auto consider = [&](const Track<Bar>& track) {
        const auto next = track.startingFrom(direction > 0 ? instant + 1us : instant);
        if (next == (direction > 0 ? track.end() : track.begin()))
            return;
        const Bar& bar = direction > 0 ? *next : *std::prev(next);
        if (nearest == nullptr || abs(bar.from - instant) < abs(nearest->from - instant))
            nearest = &bar;
    };
    if (line.row < std::ssize(lane->rows))
        consider(lane->rows[line.row].runs);
    if (line.hasStates) {
        consider(lane->points);
        consider(lane->states);
    }
    return nearest == nullptr ? std::nullopt : std::optional(spanOf(line.lane, *nearest));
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
