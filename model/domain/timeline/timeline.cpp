#include "model/domain/timeline/timeline.h"
#include "model/domain/core/tr.h"

namespace qs {

namespace {

using Kind = Span::Kind;

/// A queue runs as many jobs at once as all its workers, and would fill the window.
constexpr int mostRowsOfAQueue = 2;

Instant sampleTime(Instant instant)
{
    return instant - instant.time_since_epoch() % Timeline::sampleSpan;
}

auto endingAt(Instant to)
{
    return [to](const Interval& each) { return each.to == to; };
}

auto sameAs(const Timeline::Bar& bar)
{
    return [&bar](const Timeline::Bar& each) {
        return each.kind == bar.kind && each.text == bar.text && each.jobId == bar.jobId;
    };
}

bool isInRows(const Span& span)
{
    return span.isRun() && span.kind != Kind::Waiting;
}

} // namespace

LaneKey Timeline::keyOf(const Span& span) const
{
    const bool ofJob = span.group == Span::Group::Workers && isInRows(span);
    if (ofJob && (m_grouping != Grouping::Worker || span.lane.isEmpty()))
        return laneOfJob(m_grouping, span.queue, span.label.text());
    return {span.group, span.lane};
}

LaneKey Timeline::laneKeyOf(const Schedule& schedule)
{
    using enum Span::Group;
    return {schedule.isForeign() ? Schedules : (schedule.kind == "reducer" ? Reducers : Procedures), schedule.name};
}

Timeline::Bar Timeline::barOf(const Span& span)
{
    const bool byWorker = span.group != Span::Group::Workers || keyOf(span).first == Span::Group::Workers;
    const Text text{span.label.text(), span.error, byWorker ? QString() : span.lane, span.queue};
    auto number = m_textNumbers.constFind(text);
    if (number == m_textNumbers.cend()) {
        number = m_textNumbers.insert(text, static_cast<quint32>(m_texts.size()));
        m_texts << text;
    }
    return {
        {span.began, std::max(span.began, span.ended), {}}, span.due, span.jobId, *number, span.kind, span.severity};
}

Track<Timeline::Bar>& Timeline::trackFor(const Span& span)
{
    if (span.kind == Kind::Gap)
        return m_gaps;
    Lane& lane = m_lanes[{span.group, span.lane}];
    return span.kind >= Kind::Timer ? lane.points : lane.states;
}

std::optional<Timeline::Bar> Timeline::takeRun(Lane& lane, const Bar& like, bool onlyOpen)
{
    for (Row& row : lane.rows) {
        const auto found = row.runs.find(like.from, [&](const Bar& each) {
            return each.jobId == like.jobId && (!onlyOpen || each.to == Span::open);
        });
        if (found == row.runs.end())
            continue;
        Bar taken = *found;
        row.runs.erase(found);
        if (taken.kind == Kind::Failed)
            row.failures.erase(row.failures.find(taken.from, endingAt(taken.to)));
        row.waits.erase(row.waits.find(taken.due, endingAt(taken.from)));
        return taken;
    }
    return {};
}

void Timeline::addRun(Lane& lane, Bar bar, int most)
{
    if (auto earlier = takeRun(lane, bar, false); earlier && earlier->to != Span::open) {
        if (bar.to == Span::open || bar.kind == Kind::Ended)
            bar = std::move(*earlier);
        else if (bar.kind == Kind::Failed && bar.to == bar.from)
            bar.to = earlier->to;
    }
    auto row = std::ranges::find_if(lane.rows, [&](const Row& each) { return each.runs.hasRoomFor(bar); });
    if (row == lane.rows.end())
        row = std::ssize(lane.rows) < most ? lane.rows.emplace(row) : std::prev(row);
    if (bar.kind == Kind::Failed)
        row->failures.insert(static_cast<const Interval&>(bar));
    if (bar.due < bar.from)
        row->waits.insert({bar.due, bar.from, {}});
    row->runs.insert(std::move(bar));
}

void Timeline::noteLateness(Instant at, Duration wait)
{
    m_hasSchedules = true;
    qint64& latest = m_lateness[sampleTime(at)];
    latest = std::max(latest, toMilliseconds(wait));
}

void Timeline::noteWaiting(Instant began, Instant until)
{
    noteLateness(until, until - began);
    // It was late all along, and not only since the timeline was opened.
    for (auto sample = m_lateness.lowerBound(began); sample != m_lateness.end() && sample.key() < until; ++sample)
        *sample = std::max(*sample, toMilliseconds(sample.key() - began));
}

void Timeline::add(const Span& span)
{
    if (span.kind == Kind::Fired) {
        m_lanes[keyOf(span)].firings << TimeRange{span.due, span.began};
        return;
    }
    if (span.kind == Kind::Silence && isOfASchedule({span.group, span.lane})) {
        m_lanes[keyOf(span)].pauseEnds << TimeRange{span.began, span.ended};
        return;
    }
    Bar bar = barOf(span);
    if (span.kind != Kind::Gap) {
        const LaneKey key = keyOf(span);
        Lane& lane = m_lanes[key];
        lane.first = std::min(lane.first, span.began);
        if (!span.laneName.isEmpty())
            m_lanes[{span.group, span.lane}].name = span.laneName.text();
        if (isInRows(span)) {
            if (span.group != Span::Group::Workers)
                noteLateness(span.began, span.wait());
            m_firstRun = std::min(m_firstRun, span.began);
            addRun(lane, std::move(bar), key.first == span.group ? mostRows : mostRowsOfAQueue);
            return;
        }
    }
    if (span.kind == Kind::Waiting && span.ended != Span::open)
        noteWaiting(span.began, span.ended);
    Track<Bar>& track = trackFor(span);
    track.erase(track.find(bar.from, sameAs(bar)));
    track.insert(std::move(bar));
}

void Timeline::remove(const Span& span)
{
    const Bar bar = barOf(span);
    if (isInRows(span)) {
        takeRun(m_lanes[keyOf(span)], bar, true);
        return;
    }
    Track<Bar>& track = trackFor(span);
    track.erase(track.find(bar.from, [&](const Bar& each) { return sameAs(bar)(each) && each.to == bar.to; }));
}

void Timeline::update(const QList<Span>& ended, const Assessment& present, const Ongoing::Change& change)
{
    // A run that never starts would otherwise leave the lateness looking good.
    if (change.longestWait)
        noteWaiting(present.now() - *change.longestWait, present.now());
    // What has ended leaves first, so that its final report finds the row free again.
    for (const Span& span : change.over)
        remove(span);
    for (const Span& span : ended + change.begun)
        add(span);

    for (auto& entry : m_lanes) {
        entry.second.nextTick.reset();
        entry.second.listed = false;
    }
    for (const Schedule& each : present.observation.summary.schedules) {
        Lane& lane = m_lanes[laneKeyOf(each)];
        lane.name =
            each.name + " · " + (each.paused ? qs::labelOf(ScheduleState::Paused).toLower() : each.timing.text());
        if (each.isForeign() && each.rule.text.isEmpty() && !each.period && !each.paused)
            lane.name = each.name;
        lane.nextTick = each.paused ? std::nullopt : each.nextDue;
        lane.period = each.period;
        lane.listed = true;
    }
    listTimerStates(present);
}

void Timeline::listTimerStates(const Assessment& present)
{
    const auto& scan = present.observation.summary.timerScan;
    if (!scan)
        return;
    for (const auto& state : stateNames<TimerState>()) {
        const Count count{scan->count(state.state), !scan->complete};
        Lane& lane = m_lanes[{Span::Group::Timers, state.id}];
        lane.name = qs::labelOf(state.state) + " · " + count.text();
        lane.listed = count.value > 0 || state.state == TimerState::Pending;
        lane.steps.clear();
        const auto counts = scan->fallingDue.value(state.state);
        for (const auto& [stretch, number] : counts.asKeyValueRange())
            lane.steps << LaneStep{{stretch.first, stretch.first + stretch.second}, number};
    }
}

void Timeline::setFlow(const FlowLanes& flow)
{
    for (auto& [key, lane] : m_lanes) {
        if (key.first != Span::Group::Timers)
            lane.steps.clear();
    }
    m_busiestStep = 1;
    for (const auto& [key, steps] : flow.lanes) {
        m_lanes[key].steps = steps;
        for (const LaneStep& step : steps)
            m_busiestStep = std::max(m_busiestStep, step.count + step.failed);
    }
    m_flowTotal = flow.total;
    m_unknownFlow = flow.unknown;
}

void Timeline::setSlots(const QHash<QString, ScheduleSlots>& bySchedule)
{
    for (auto& [key, lane] : m_lanes) {
        if (isOfASchedule(key))
            lane.schedule = lane.listed ? bySchedule.value(key.second) : ScheduleSlots();
    }
}

void Timeline::setSlotsAsWatched(const Assessment& present, const TimeRange& range)
{
    for (const Schedule& each : present.observation.summary.schedules) {
        if (Lane& lane = m_lanes[laneKeyOf(each)]; each.isForeign())
            lane.schedule = slotsOf(each, {.watched = lane.firings, .pauseEnds = lane.pauseEnds}, range, present.now());
    }
}

void Timeline::setIncidents(const QList<Incident>& incidents)
{
    m_lanes.erase({Span::Group::Events, lane::incidents});
    for (const Incident& each : incidents)
        add({.kind = Kind::Incident,
             .lane = lane::incidents,
             .label = each.title,
             .due = each.began,
             .began = each.began,
             .ended = each.ended.value_or(Span::open),
             .severity = each.severity,
             .jobId = each.id,
             .error = tollOf(each).text()});
}

void Timeline::setEvents(const QList<SourceEvent>& events)
{
    m_lanes.erase({Span::Group::Events, lane::notes});
    for (const SourceEvent& each : events) {
        if (each.kind != SourceEvent::Kind::Note && each.kind != SourceEvent::Kind::Workers)
            continue;
        Span mark = Span::event(Span::Group::Events, lane::notes, each.at, each.text, Severity::Notice);
        mark.error = each.who.isEmpty() ? QString() : Tr::tr("Noted by %1").arg(each.who);
        add(mark);
    }
}

void Timeline::noteWatched(Instant at)
{
    m_lateness.insert(sampleTime(at), m_lateness.value(sampleTime(at)));
}

} // namespace qs
