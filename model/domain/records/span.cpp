#include "model/domain/records/span.h"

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
            .error = job.failure,
            .queue = job.queue};
}

Span Span::event(Group group, const QString& lane, Instant at, const Phrase& label, Severity severity)
{
    return {.group = group, .lane = lane, .label = label, .due = at, .began = at, .ended = at, .severity = severity};
}

template <>
QList<StateName<Span::Group>> stateNames()
{
    using enum Span::Group;
    return {
        {Events, "events", Tr::phrase("Events")},       {Schedules, "schedules", Tr::phrase("Schedules")},
        {Reducers, "reducers", Tr::phrase("Reducers")}, {Procedures, "procedures", Tr::phrase("Procedures")},
        {Queues, "queues", Tr::phrase("Queues")},       {Tasks, "tasks", Tr::phrase("Tasks")},
        {Workers, "workers", Tr::phrase("Workers")},    {Timers, "timers", Tr::phrase("Timers")},
    };
}

template <>
QList<StateName<Span::Kind>> stateNames()
{
    using enum Span::Kind;
    return {
        {Done, "done", Tr::phrase("Done")},
        {Failed, "failed", Tr::phrase("Failed")},
        {Cancelled, "cancelled", Tr::phrase("Cancelled")},
        {Ended, "ended", Tr::phrase("Ended; no row says how")},
        {Running, "running", Tr::phrase("Running")},
        {Counted, "counted", Tr::phrase("Counted between two readings")},
        {Waiting, "waiting", Tr::phrase("Waiting")},
        {Presence, "presence", Tr::phrase("Registered")},
        {Silence, "silence", Tr::phrase("Silent")},
        {Incident, "incident", Tr::phrase("Incident")},
        {Step, "step", Tr::phrase("Counted")},
        {Gap, "gap", Tr::phrase("Gap")},
        {Timer, "timer", Tr::phrase("Timer")},
        {Fired, "fired", Tr::phrase("Fired")},
        {Slot, "slot", Tr::phrase("Slot")},
        {Note, "note", Tr::phrase("Event")},
        {Gone, "gone", Tr::phrase("Gone")},
        {Action, "action", Tr::phrase("Action")},
    };
}

} // namespace qs
