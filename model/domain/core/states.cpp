#include "model/domain/core/states.h"

#include "model/domain/core/tr.h"

namespace qs {

template <>
QList<StateName<Verdict>> stateNames()
{
    return {
        {Verdict::Stale, "stale", Tr::phrase("Stale")},       {Verdict::Suspect, "suspect", Tr::phrase("Suspect")},
        {Verdict::Unknown, "unknown", Tr::phrase("Unknown")}, {Verdict::Busy, "busy", Tr::phrase("Busy")},
        {Verdict::Alive, "alive", Tr::phrase("Alive")},
    };
}

template <>
QList<StateName<JobState>> stateNames()
{
    return {
        {JobState::Stuck, "stuck", Tr::phrase("Stuck")},
        {JobState::Failed, "failed", Tr::phrase("Failed")},
        {JobState::Retrying, "retrying", Tr::phrase("Retrying")},
        {JobState::Running, "running", Tr::phrase("Running")},
        {JobState::Pending, "pending", Tr::phrase("Pending")},
        {JobState::Scheduled, "scheduled", Tr::phrase("Scheduled")},
        {JobState::Cancelled, "cancelled", Tr::phrase("Cancelled")},
        {JobState::Done, "done", Tr::phrase("Done")},
    };
}

template <>
QList<StateName<TimerState>> stateNames()
{
    return {
        {TimerState::Orphan, "orphan", Tr::phrase("Orphan")},
        {TimerState::Overdue, "overdue", Tr::phrase("Overdue")},
        {TimerState::Protected, "protected", Tr::phrase("Protected")},
        {TimerState::Pending, "pending", Tr::phrase("Pending")},
    };
}

template <>
QList<StateName<Severity>> stateNames()
{
    return {
        {Severity::Critical, "critical", Tr::phrase("Critical")},
        {Severity::Warning, "warning", Tr::phrase("Warning")},
        {Severity::Notice, "notice", Tr::phrase("Notice")},
        {Severity::Fine, "fine", Tr::phrase("Fine")},
    };
}

template <>
QList<StateName<QueueState>> stateNames()
{
    return {
        {QueueState::Unserved, "unserved", Tr::phrase("Unserved")},
        {QueueState::Behind, "behind", Tr::phrase("Behind")},
        {QueueState::Paused, "paused", Tr::phrase("Paused")},
        {QueueState::Failing, "failing", Tr::phrase("Failing")},
        {QueueState::Stuck, "stuck", Tr::phrase("Stuck")},
        {QueueState::Waiting, "waiting", Tr::phrase("Waiting")},
        {QueueState::Silent, "silent", Tr::phrase("Silent")},
        {QueueState::Flowing, "flowing", Tr::phrase("Flowing")},
        {QueueState::Idle, "idle", Tr::phrase("Idle")},
    };
}

template <>
QList<StateName<TaskState>> stateNames()
{
    return {
        {TaskState::Failing, "failing", Tr::phrase("Failing")},
        {TaskState::Overtaken, "overtaken", Tr::phrase("Overtaken")},
        {TaskState::Slow, "slow", Tr::phrase("Slow")},
        {TaskState::Unserved, "unserved", Tr::phrase("Unserved")},
        {TaskState::Stuck, "stuck", Tr::phrase("Stuck")},
        {TaskState::Silent, "silent", Tr::phrase("Silent")},
        {TaskState::Fine, "fine", Tr::phrase("Fine")},
    };
}

template <>
QList<StateName<ScheduleState>> stateNames()
{
    return {
        {ScheduleState::Missed, "missed", Tr::phrase("Missed")},
        {ScheduleState::Failing, "failing", Tr::phrase("Failing")},
        {ScheduleState::Unknown, "unknown", Tr::phrase("Unknown")},
        {ScheduleState::Paused, "paused", Tr::phrase("Paused")},
        {ScheduleState::OnTime, "on-time", Tr::phrase("On time")},
    };
}

template <>
QList<StateName<HoldKind>> stateNames()
{
    return {
        {HoldKind::Pause, "pause", Tr::phrase("Pause")},
        {HoldKind::Lock, "lock", Tr::phrase("Lock")},
        {HoldKind::Semaphore, "semaphore", Tr::phrase("Semaphore")},
        {HoldKind::UniqueKey, "unique-key", Tr::phrase("Unique key")},
        {HoldKind::Limit, "limit", Tr::phrase("Limit")},
        {HoldKind::Parent, "parent", Tr::phrase("Parent")},
        {HoldKind::Role, "role", Tr::phrase("Role")},
        {HoldKind::Other, "other", Tr::phrase("Other")},
    };
}

template <>
QList<StateName<FailureState>> stateNames()
{
    using enum FailureState;
    return {{New, "new", Tr::phrase("New")},
            {Ongoing, "ongoing", Tr::phrase("Ongoing")},
            {Quiet, "quiet", Tr::phrase("Quiet")}};
}

} // namespace qs
