#include "model/recording/replay.h"

#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"
#include "model/domain/timeline/timeline.h"
#include "model/recording/facts.h"

namespace qs {

namespace {

/// A frame counts as current for this long, even if no other follows.
constexpr Duration frameLifetime = 2s;
constexpr qsizetype mostEndedJobs = 1000;
/// For a larger fleet, reading a quarter of an hour of heartbeats would make the cursor drag.
constexpr qsizetype mostWorkersWithStrips = 500;

std::optional<Segment> lastBegunBy(const RecordingReader& recording, Instant instant)
{
    const QList<Segment> earlier = recording.segments({allTime.from, instant});
    const auto latest = std::ranges::max_element(
        earlier, {}, [&](const Segment& each) { return std::pair(std::min(each.range.to, instant), each.range.from); });
    return latest == earlier.end() ? std::nullopt : std::optional(*latest);
}

Assessment fold(const RecordingReader& recording, const Segment& segment, Instant until)
{
    Facts facts;
    recording.read(segment, {allTime.from, until}, RecordingReader::State,
                   [&](const Frame& frame) { facts.apply(frame.facts); });
    return facts.assessment();
}

Job jobFrom(const Span& run)
{
    static const QMap<Span::Kind, JobState> states{{Span::Kind::Done, JobState::Done},
                                                   {Span::Kind::Cancelled, JobState::Cancelled}};
    return {.id = run.jobId,
            .task = run.label.text(),
            .state = states.value(run.kind, JobState::Failed),
            .reason = run.kind == Span::Kind::Failed ? Tr::phrase("This attempt failed; it may have been tried again")
                                                     : phraseOf(run.kind),
            .claimed = Timestamp::of(run.began),
            .finished = Timestamp::of(run.ended),
            .failure = run.error,
            .workerKey = run.lane};
}

/// Adds the heartbeats of the minutes before, and returns the jobs that ended in them.
QHash<QString, Job> recall(const RecordingReader& recording, Assessment& assessment)
{
    const TimeRange recent{assessment.now() - History::beatSpan, assessment.now()};
    const int parts =
        RecordingReader::Spans | (assessment.workers.size() <= mostWorkersWithStrips ? RecordingReader::State : 0);
    QHash<QString, QList<Instant>> beats;
    QList<Span> runs;
    for (const Segment& segment : recording.segments(recent)) {
        recording.read(segment, recent, parts, [&](const Frame& frame) {
            Facts::forEachBeat(frame.facts, [&](const QString& key, Instant beat) { beats[key] << beat; });
            for (const QJsonValue stored : frame.spans) {
                const Span span = spanFields().load(stored.toObject());
                if (span.group == Span::Group::Workers && span.kind < Span::Kind::Ended && span.ended >= recent.from)
                    runs << span;
            }
            if (runs.size() > 4 * mostEndedJobs)
                runs = runs.last(2 * mostEndedJobs);
        });
    }
    for (auto [key, track] : assessment.history.workers.asKeyValueRange())
        track.beats = beats.value(key, track.beats);
    std::ranges::stable_sort(runs, {}, &Span::ended);
    QHash<QString, Job> ended;
    for (const Span& run : runs.mid(std::max<qsizetype>(0, runs.size() - mostEndedJobs)))
        ended.insert(run.jobId, jobFrom(run));
    return ended;
}

/// All else of that instant can be shown without it.
flow::Flow flowUpTo(const RecordingReader& recording, const Assessment& then)
{
    const TimeRange range{then.now() - 1h, then.now() + 1us};
    flow::Flow flow = attempt([&] { return recording.flow({.range = range, .byTask = true}); }).value_or(flow::Flow());
    if (then.traits().about.jobsNote.isEmpty())
        flow.fillFrom(recording.sampledFlow(range));
    return flow;
}

Span gapBefore(const Segment& segment, std::optional<Instant> lastWatched)
{
    Phrase cause = segment.afterOutage ? Tr::phrase("no answer from the source") : Tr::phrase("not watching");
    if (segment.follows)
        cause = Tr::phrase("not kept");
    const Instant began = lastWatched.value_or(Instant());
    return {.kind = Span::Kind::Gap, .label = cause, .due = began, .began = began, .ended = segment.range.from};
}

} // namespace

QHash<QString, QList<Instant>> recordedBeats(const RecordingReader& recording, const TimeRange& range)
{
    QHash<QString, QList<Instant>> beats;
    const AssessmentPtr last = lastRecorded(recording, range.to);
    if (!last || last->workers.size() > mostWorkersWithStrips)
        return beats;
    for (const Segment& segment : recording.segments(range)) {
        recording.read(segment, range, RecordingReader::State, [&](const Frame& frame) {
            Facts::forEachBeat(frame.facts, [&](const QString& key, Instant beat) { beats[key] << beat; });
        });
    }
    return beats;
}

AssessmentPtr lastRecorded(const RecordingReader& recording, Instant until)
{
    const auto segment = lastBegunBy(recording, until);
    return segment ? std::make_shared<const Assessment>(fold(recording, *segment, until)) : nullptr;
}

RecordedStatePtr recordedStateAt(const RecordingReader& recording, Instant instant)
{
    const auto segment = lastBegunBy(recording, instant);
    if (!segment)
        return {};
    if (instant > segment->range.to + frameLifetime &&
        std::ranges::count(recording.segments({instant, instant + 1min}), segment->range.to, &Segment::follows) == 0)
        return {};

    Assessment assessment = fold(recording, *segment, instant);
    assessment.history.flow = flowUpTo(recording, assessment);
    QHash<QString, Job> jobs = recall(recording, assessment);
    for (const Job& claim : assessment.claims)
        jobs.insert(claim.id, claim);
    StoredRows rows{
        .timers = assessment.observation.summary.timers.soonest,
        .jobsExtent =
            Tr::phrase(
                "Recorded: the jobs claimed then, and up to %L1 that ended in the %2 before. Others were only counted.")
                .arg(mostEndedJobs)
                .arg(Phrase::span(History::beatSpan)),
        .timersExtent = Tr::phrase("Recorded: up to %1 timers, the soonest.").arg(TimerTotals::mostSoonest)};
    for (const Job& job : jobs)
        rows.jobs << JobDetail{.job = job, .error = job.failure};
    rows.sortJobs();
    return std::make_shared<const RecordedState>(
        RecordedState{std::make_shared<const Assessment>(std::move(assessment)), std::move(rows)});
}

void TimelineReader::read(const RecordingReader& recording, Duration clockOffset,
                          const std::function<void(const TimelineUpdate&)>& take, const std::stop_token& stop)
{
    const TimeRange wanted{m_next, allTime.to};
    std::optional<Instant> lastWatched;
    for (const Segment& segment : recording.segments(allTime)) {
        m_watched = {lastWatched ? m_watched->from : segment.range.from,
                     std::max(lastWatched.value_or(Instant()), segment.range.to)};
        TimelineUpdate news;
        if (segment.range.from >= wanted.from && segment.range.from > lastWatched &&
            (!lastWatched || segment.follows != lastWatched))
            news.spans << gapBefore(segment, lastWatched);
        lastWatched = std::max(lastWatched, std::optional(segment.range.to));
        if (segment.range.to < wanted.from || stop.stop_requested())
            continue;
        recording.read(segment, wanted, RecordingReader::Spans, [&](const Frame& frame) {
            for (const QJsonValue span : frame.spans)
                news.spans << spanFields().load(span.toObject());
            news.frames << frame.at;
            m_next = std::max(m_next, frame.at + 1us);
        });
        std::ranges::stable_sort(news.spans, {}, &Span::began);
        take(news);
    }
    TimelineUpdate actions;
    addActions(recording, clockOffset, actions);
    take(actions);
}

void TimelineReader::fill(Timeline& timeline, const RecordingReader& recording, Duration clockOffset,
                          const std::stop_token& stop)
{
    read(
        recording, clockOffset,
        [&](const TimelineUpdate& news) {
            for (const Span& span : news.spans)
                timeline.add(span);
            for (const Instant at : news.frames)
                timeline.noteWatched(at);
        },
        stop);
}

void TimelineReader::addActions(const RecordingReader& recording, Duration clockOffset, TimelineUpdate& news)
{
    for (const Receipt& receipt : recording.receipts()) {
        if (receipt.status == ReceiptStatus::Running || m_receipts.contains(receipt.id))
            continue;
        m_receipts << receipt.id;
        const auto mark = [&](Span::Group group, const QString& lane, const Phrase& label, Severity severity) {
            news.spans << Span::event(group, lane, receipt.started + clockOffset, label, severity);
            news.spans.last().kind = Span::Kind::Action;
        };
        mark(Span::Group::Events, lane::actions,
             Tr::phrase("%1, by %2: %3").arg(receipt.title(), receipt.who, receipt.outcome()),
             receipt.status == ReceiptStatus::Done ? Severity::Fine : Severity::Warning);
        const bool eviction = receipt.action == idOf(Action::Evict);
        if (!eviction && receipt.action != idOf(Action::Stop))
            continue;
        for (const JournalEntry& entry : recording.entries(receipt.id)) {
            if (entry.state != EntryState::Applied && entry.state != EntryState::Undone)
                continue;
            mark(Span::Group::Workers, entry.itemId,
                 (eviction ? Tr::phrase("evicted by %1") : Tr::phrase("asked to stop by %1")).arg(receipt.who),
                 eviction ? Severity::Critical : Severity::Fine);
            news.spans.last().laneName = entry.subject;
        }
    }
}

} // namespace qs
