#include "model/domain/timeline/changes.h"

#include "model/domain/core/tr.h"
#include "model/domain/timeline/timeline.h"
#include "model/domain/timeline/timer_kind.h"

namespace qs {

namespace {

using Group = Span::Group;
using Kind = Span::Kind;

bool isSilent(const JudgedWorker& judged)
{
    return judged.lastHeard && (judged.verdict == Verdict::Stale || judged.verdict == Verdict::Suspect);
}

Span stretch(const Worker& worker, Kind kind, Instant began, Instant ended)
{
    began = std::min(began, ended);
    return {Group::Workers, kind, worker.key, worker.label(), {}, began, began, ended};
}

Span presence(const JudgedWorker& judged, Instant seen, Instant ended)
{
    return stretch(judged.worker, Kind::Presence, std::min(seen, judged.worker.started.at.value_or(seen)), ended);
}

Span about(const Worker& worker, Instant at, const Phrase& label, Severity severity)
{
    Span event = Span::event(Group::Workers, worker.key, at, label, severity);
    event.laneName = worker.label();
    return event;
}

Span timerSpan(const Timer& timer)
{
    const Instant due = timer.due.at.value_or(Instant());
    Span span{Group::Timers, Kind::Timer, timer.name, {}, timer.owner, due, due, due, Severity::Fine, timer.id};
    // A workflow engine's timers go by their state, and `queue` keeps the workflow's id.
    if (!timer.domain.isEmpty()) {
        span.lane = idOf(timer.state);
        span.label = timer.run.isEmpty()
                         ? Tr::phrase("%1 of %2").arg(kindOf(timer), timer.ownerLabel())
                         : Tr::phrase("%1 of %2, run %3").arg(kindOf(timer), timer.ownerLabel(), timer.run);
        span.queue = timer.owner;
    }
    return span;
}

Span starvation(const JudgedFunction& function, Instant ended)
{
    const Instant since = std::min(ended, function.since.value_or(ended));
    return {function.procedure ? Group::Procedures : Group::Reducers,
            Kind::Waiting,
            function.name,
            function.name,
            Tr::phrase("starved"),
            since,
            since,
            ended};
}

/// A scheduler can have thousands of short-lived clients, so they are not followed as workers.
const QList<JudgedWorker>& workersToFollow(const Assessment& assessment)
{
    static const QList<JudgedWorker> none;
    return assessment.traits().workers.areClients ? none : assessment.workers;
}

class Comparison {
public:
    Comparison(const Assessment& before, const Assessment& after, bool unbroken)
        : m_before(before), m_after(after), m_unbroken(unbroken), m_end(unbroken ? after.now() : before.now())
    {
        for (const JudgedWorker& each : before.workers)
            m_earlier.insert(each.worker.key, &each);
        for (const JudgedWorker& each : after.workers) {
            m_later.insert(each.worker.key, &each);
            if (!m_earlier.contains(each.worker.key))
                m_newcomers.insert({each.worker.host, each.worker.pid});
        }
    }

    QList<Span> spans()
    {
        addRuns();
        for (const JudgedWorker& each : workersToFollow(m_before))
            addEnds(each);
        for (const JudgedWorker& each : workersToFollow(m_after))
            addVerdict(each);
        for (const JudgedFunction& each : m_before.functions) {
            const auto later = std::ranges::find(m_after.functions, each.name, &JudgedFunction::name);
            if (each.state == Firing::Starved &&
                (later == m_after.functions.end() || later->state != Firing::Starved || later->since != each.since))
                m_spans << starvation(each, m_before.now());
        }
        addFindings();
        addFirings();
        addPauseEnds();
        for (const Timer& timer : m_before.observation.summary.timers.soonest) {
            if (!timer.ofSchedule && timer.due.at > m_before.now() && timer.due.at <= m_end)
                m_spans << timerSpan(timer);
        }
        return m_spans;
    }

private:
    void addRuns()
    {
        QHash<QString, Span> vanished;
        for (const Job& job : m_before.claims) {
            Span run = Span::ofAttempt(job);
            run.kind = Kind::Ended;
            run.ended = std::max(run.began, m_end);
            // A time zone that has just been learnt moves every claim, though none has ended.
            if (job.claimed.at && m_before.context().zone == m_after.context().zone)
                vanished.insert(run.identity(), run);
        }
        for (const Job& job : m_after.claims)
            vanished.remove(Span::ofAttempt(job).identity());
        for (Span run : m_after.observation.runs) {
            const Span seen = vanished.take(run.identity());
            if (run.kind == Kind::Failed && run.ended == run.began)
                run.ended = std::max(run.ended, seen.ended);
            m_spans << run;
        }
        m_spans << vanished.values();
        for (Span& run : m_spans) {
            const JudgedWorker* holder = m_later.value(run.lane, m_earlier.value(run.lane));
            if (run.group == Group::Workers && holder != nullptr)
                run.laneName = holder->worker.label();
        }
    }

    void addEnds(const JudgedWorker& earlier)
    {
        const JudgedWorker* later = m_later.value(earlier.worker.key);
        const bool sameZone = m_before.context().zone == m_after.context().zone;
        if (isSilent(earlier) && sameZone && (later == nullptr || !isSilent(*later)))
            m_spans << stretch(earlier.worker, Kind::Silence, *earlier.lastHeard, m_end);
        if (later != nullptr)
            return;
        m_spans << presence(earlier, m_before.now(), m_end);
        Phrase how = isSilent(earlier) ? Tr::phrase("row removed while silent") : Tr::phrase("left");
        if (!m_unbroken)
            how = Tr::phrase("went while we were not watching");
        else if (isSilent(earlier) && !earlier.worker.host.isEmpty() &&
                 m_newcomers.contains({earlier.worker.host, earlier.worker.pid}))
            how = Tr::phrase("evicted when its replacement started");
        m_spans << about(earlier.worker, m_after.now(), how, isSilent(earlier) ? Severity::Critical : Severity::Fine);
        m_spans.last().kind = Kind::Gone;
    }

    void addVerdict(const JudgedWorker& later)
    {
        const JudgedWorker* earlier = m_earlier.value(later.worker.key);
        const Verdict former = earlier != nullptr ? earlier->verdict : Verdict::Alive;
        // A change between alive and busy is not worth an event.
        const auto working = [](Verdict verdict) { return verdict == Verdict::Alive || verdict == Verdict::Busy; };
        if (former == later.verdict || (working(former) && working(later.verdict)))
            return;
        if (isSilent(later) && (earlier == nullptr || !isSilent(*earlier)) && !m_after.context().zoneAssumed)
            m_spans << about(later.worker, *later.lastHeard, Tr::phrase("last heard"), Severity::Notice);
        const QMap<Verdict, Severity> severities{{Verdict::Stale, Severity::Critical},
                                                 {Verdict::Suspect, Severity::Warning},
                                                 {Verdict::Unknown, Severity::Notice}};
        m_spans << about(later.worker, m_after.now(),
                         Tr::phrase("judged %1: %2")
                             .arg(phraseOf(later.verdict).toLower(), withAssumptions(later.reason, later.assumptions)),
                         severities.value(later.verdict, Severity::Fine));
    }

    /// Where finished jobs are deleted, nothing else tells later that a schedule fired.
    void addFirings()
    {
        const Summary& earlier = m_before.observation.summary;
        const Summary& later = m_after.observation.summary;
        if (earlier.takenAt == later.takenAt || m_after.context().zoneAssumed)
            return;
        QHash<QString, Instant> formerly;
        for (const Schedule& each : earlier.schedules) {
            if (each.lastRun)
                formerly.insert(each.name, each.lastRun->due);
        }
        for (const Schedule& each : later.schedules) {
            if (each.kind != Schedule::foreignKind || !each.lastRun || each.lastRun->due <= formerly.value(each.name))
                continue;
            const Instant at = each.lastRun->due;
            const bool noneUnseen = m_unbroken && m_before.context().zone == m_after.context().zone &&
                                    later.takenAt - earlier.takenAt < each.period.value_or(1min);
            m_spans << Span{Group::Schedules,
                            Kind::Fired,
                            each.name,
                            {},
                            {},
                            noneUnseen ? formerly.value(each.name, at) : at,
                            at,
                            at};
        }
    }

    /// No system stores that a schedule was paused. A run by hand splits a pause in two.
    void addPauseEnds()
    {
        const Summary& earlier = m_before.observation.summary;
        const Summary& later = m_after.observation.summary;
        const auto lastDue = [](const Schedule& each) { return each.lastRun ? each.lastRun->due : Instant(); };
        QHash<QString, Instant> paused;
        for (const Schedule& each : earlier.schedules) {
            if (each.paused)
                paused.insert(each.name, lastDue(each));
        }
        for (const Schedule& each : later.schedules) {
            if (paused.contains(each.name) && (!each.paused || lastDue(each) != paused.value(each.name)))
                m_spans << Span{.group = Timeline::laneKeyOf(each).first,
                                .kind = Kind::Silence,
                                .lane = each.name,
                                .due = earlier.takenAt,
                                .began = earlier.takenAt,
                                .ended = later.takenAt};
        }
    }

    void addFindings()
    {
        QMap<QString, Finding> former;
        for (const Finding& finding : m_before.findings)
            former.insert(finding.key(), finding);
        for (const Finding& finding : m_after.findings) {
            if (const Finding was = former.take(finding.key()); was.kind.isEmpty() || finding.severity < was.severity)
                m_spans << Span::event(Group::Events, lane::findings, m_after.now(), finding.title, finding.severity);
        }
        for (const Finding& finding : former)
            m_spans << Span::event(Group::Events, lane::findings, m_after.now(),
                                   Tr::phrase("No longer found: %1").arg(finding.title), Severity::Fine);
    }

    const Assessment& m_before;
    const Assessment& m_after;
    bool m_unbroken;
    /// The end time given to spans that have disappeared.
    Instant m_end;
    QHash<QString, const JudgedWorker*> m_earlier;
    QHash<QString, const JudgedWorker*> m_later;
    /// Their hosts and pids.
    QSet<std::pair<QString, QString>> m_newcomers;
    QList<Span> m_spans;
};

} // namespace

QList<Span> changesBetween(const Assessment* before, const Assessment& after, bool unbroken)
{
    const Assessment nothing;
    return Comparison(before != nullptr ? *before : nothing, after, unbroken).spans();
}

QList<Span> ongoingSpans(const Assessment& assessment)
{
    QList<Span> spans;
    const Instant now = assessment.now();
    for (const JudgedFunction& each : assessment.functions) {
        if (each.state == Firing::Starved)
            spans << starvation(each, Span::open);
    }
    for (const JudgedWorker& each : workersToFollow(assessment)) {
        spans << presence(each, now, Span::open);
        if (isSilent(each))
            spans << stretch(each.worker, Kind::Silence, *each.lastHeard, Span::open);
    }
    for (const Job& job : assessment.claims) {
        if (job.claimed.at)
            spans << Span::ofAttempt(job);
    }
    const Summary& summary = assessment.observation.summary;
    for (const Schedule& each : summary.schedules) {
        if (each.isForeign())
            continue;
        const Group group = each.kind == "reducer" ? Group::Reducers : Group::Procedures;
        const bool overdue = !each.paused && each.nextDue && summary.takenAt - *each.nextDue > 500ms;
        if (const auto due = each.currentDue; due && each.currentBegan)
            spans << Span{group,
                          Kind::Running,
                          each.name,
                          {},
                          each.name,
                          std::min(*due, *each.currentBegan),
                          *each.currentBegan,
                          Span::open};
        else if (const auto since = due ? due : each.nextDue; (due && *due <= now) || (!due && overdue))
            spans << Span{group, Kind::Waiting, each.name, {}, each.name, *since, *since, Span::open};
    }
    for (const Timer& timer : summary.timers.soonest) {
        if (!timer.ofSchedule && timer.due.at > now)
            spans << timerSpan(timer);
    }
    return spans;
}

} // namespace qs
