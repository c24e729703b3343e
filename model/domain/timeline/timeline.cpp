#include "model/domain/timeline/timeline.h"

namespace qs {

namespace {

using Kind = Span::Kind;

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

Timeline::Bar Timeline::barOf(const Span& span)
{
    const std::pair text(span.label.text(), span.error);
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

void Timeline::addRun(Lane& lane, Bar bar)
{
    if (auto earlier = takeRun(lane, bar, false); earlier && earlier->to != Span::open) {
        if (bar.to == Span::open || bar.kind == Kind::Ended)
            bar = std::move(*earlier);
        else if (bar.kind == Kind::Failed && bar.to == bar.from)
            bar.to = earlier->to;
    }
    auto row = std::ranges::find_if(lane.rows, [&](const Row& each) { return each.runs.hasRoomFor(bar); });
    if (row == lane.rows.end())
        row = std::ssize(lane.rows) < mostRows ? lane.rows.emplace(row) : std::prev(row);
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
    Bar bar = barOf(span);
    if (span.kind != Kind::Gap) {
        Lane& lane = m_lanes[{span.group, span.lane}];
        lane.first = std::min(lane.first, span.began);
        if (!span.laneName.isEmpty())
            lane.name = span.laneName.text();
        if (isInRows(span)) {
            if (span.group != Span::Group::Workers)
                noteLateness(span.began, span.wait());
            m_firstRun = std::min(m_firstRun, span.began);
            addRun(lane, std::move(bar));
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
        takeRun(m_lanes[{span.group, span.lane}], bar, true);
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

    for (auto& entry : m_lanes)
        entry.second.nextTick.reset();
    for (const Schedule& each : present.observation.summary.schedules) {
        Lane& lane = m_lanes[{each.kind == "reducer" ? Span::Group::Reducers : Span::Group::Procedures, each.name}];
        lane.name = each.name + " · " + each.timing.text();
        lane.nextTick = each.paused ? std::nullopt : each.nextDue;
        lane.period = each.period;
    }
}

void Timeline::noteWatched(Instant at)
{
    m_lateness.insert(sampleTime(at), m_lateness.value(sampleTime(at)));
}

} // namespace qs
