#include "model/domain/timeline/span.h"

#include "model/domain/core/tr.h"

namespace qs {

namespace {

Span::Kind outcomeOf(JobState state)
{
    switch (state) {
    case JobState::Done: return Span::Kind::Done;
    case JobState::Failed:
    case JobState::Retrying: return Span::Kind::Failed;
    case JobState::Cancelled: return Span::Kind::Cancelled;
    case JobState::Running:
    case JobState::Stuck: return Span::Kind::Running;
    default: return Span::Kind::Ended;
    }
}

} // namespace

QString Span::identity() const
{
    return QString::number(static_cast<int>(group)) + '|' + lane + '|' + jobId + '|' +
           QString::number(began.time_since_epoch().count());
}

Span Span::ofAttempt(const Job& job)
{
    const Instant began = job.claimed.at.value_or(job.finished.at.value_or(Instant()));
    const auto due = std::max(job.due.at, job.created.at);
    return {.group = Group::Workers,
            .kind = outcomeOf(job.state),
            .lane = job.workerKey,
            .label = job.task,
            // The row of a later attempt does not say when that attempt fell due.
            .due = job.attempts > 1 ? began : std::min(began, due.value_or(began)),
            .began = began,
            .ended = job.isClaimed() ? open : std::max(began, job.finished.at.value_or(began)),
            .severity = job.state == JobState::Stuck ? Severity::Critical : Severity::Fine,
            .jobId = job.id,
            .error = job.failure};
}

Span Span::event(Group group, const QString& lane, Instant at, const QString& label, Severity severity)
{
    return {.group = group, .lane = lane, .label = label, .due = at, .began = at, .ended = at, .severity = severity};
}

template <>
QList<StateName<Span::Group>> stateNames()
{
    using enum Span::Group;
    return {
        {Events, "events", Tr::tr("Events")},
        {Reducers, "reducers", Tr::tr("Reducers")},
        {Procedures, "procedures", Tr::tr("Procedures")},
        {Workers, "workers", Tr::tr("Workers")},
        {Timers, "timers", Tr::tr("Timers")},
    };
}

template <>
QList<StateName<Span::Kind>> stateNames()
{
    using enum Span::Kind;
    return {
        {Done, "done", Tr::tr("Done")},
        {Failed, "failed", Tr::tr("Failed")},
        {Cancelled, "cancelled", Tr::tr("Cancelled")},
        {Ended, "ended", Tr::tr("Ended; no row says how")},
        {Running, "running", Tr::tr("Running")},
        {Counted, "counted", Tr::tr("Counted between two readings")},
        {Waiting, "waiting", Tr::tr("Waiting")},
        {Presence, "presence", Tr::tr("Registered")},
        {Silence, "silence", Tr::tr("Silent")},
        {Gap, "gap", Tr::tr("Gap")},
        {Timer, "timer", Tr::tr("Timer")},
        {Note, "note", Tr::tr("Event")},
        {Gone, "gone", Tr::tr("Gone")},
        {Action, "action", Tr::tr("Action")},
    };
}

} // namespace qs
