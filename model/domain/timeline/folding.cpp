#include "model/domain/core/tr.h"
#include "model/domain/timeline/timeline.h"

#include <set>

namespace qs {

namespace {

/// The lowest for the lane that most deserves its line.
int rankOfLane(const Timeline::Lane& lane, const TimeRange& range)
{
    const auto here = slotsIn(lane.schedule, range);
    if (!here.empty())
        return static_cast<int>(std::ranges::min_element(here, {}, &Slot::state)->state);
    const auto troubled = [&](const Timeline::Row& row) { return row.failures.touches(range); };
    if (lane.states.touches(range) || std::ranges::any_of(lane.rows, troubled))
        return static_cast<int>(Slot::State::Missed);
    return static_cast<int>(hasRunIn(lane, range) ? Slot::State::OnTime : Slot::State::Unknown);
}

} // namespace

QList<Timeline::Line> withSchedulesFolded(const Timeline& timeline, const QList<Timeline::Line>& lines,
                                          const TimeRange& range, qsizetype room)
{
    constexpr qsizetype linesOfRuns = 5;
    constexpr qsizetype fewestKept = 3;
    const auto runs = std::ranges::find_if(lines, [&](const Timeline::Line& line) {
        const Timeline::Lane* lane = timeline.laneOf(line);
        return lane != nullptr && line.lane.first >= Span::Group::Queues && line.lane.first <= Span::Group::Workers &&
               (hasRunIn(*lane, range) || !stepsIn(lane->steps, range).empty());
    });
    if (runs == lines.end())
        return lines;
    const qsizetype above =
        std::ranges::count_if(lines, [](const Timeline::Line& line) { return line.lane.first < Span::Group::Queues; });
    const qsizetype excess = above + std::min(linesOfRuns, lines.size() - above) - room;

    QList<std::pair<int, LaneKey>> ranked;
    for (const Timeline::Line& line : lines) {
        if (isOfASchedule(line.lane) && line.row == 0)
            ranked << std::pair(rankOfLane(*timeline.laneOf(line), range), line.lane);
    }
    const qsizetype kept = std::max(fewestKept, ranked.size() - excess - 1);
    if (excess <= 0 || ranked.size() - kept < 2)
        return lines;
    std::ranges::sort(ranked);
    std::set<LaneKey> hidden;
    qsizetype troubled = 0;
    for (const auto& [rank, key] : ranked.mid(kept)) {
        hidden.insert(key);
        troubled += rank < static_cast<int>(Slot::State::OnTime) ? 1 : 0;
    }

    QList<Timeline::Line> shown = lines.first(above);
    shown.removeIf([&](const Timeline::Line& line) { return line.row >= 0 && hidden.contains(line.lane); });
    for (qsizetype place = shown.size() - 1; place >= 0; --place) {
        if (shown[place].row < 0 && (place + 1 == shown.size() || shown[place + 1].row < 0))
            shown.removeAt(place);
    }
    QString title = Tr::tr("Show %Ln more {schedule|schedules}", nullptr, std::ssize(hidden));
    if (troubled > 0)
        title = Tr::tr("%1, %L2 of them not on time").arg(title).arg(troubled);
    return shown << Timeline::Line{{Span::Group::Schedules, {}}, Timeline::Line::folded, title} << lines.mid(above);
}

} // namespace qs
