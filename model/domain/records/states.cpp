#include "model/domain/records/states.h"

#include "model/domain/core/tr.h"

namespace qs {

template <>
QList<StateName<Verdict>> stateNames()
{
    return {
        {Verdict::Stale, "stale", Tr::tr("Stale")},       {Verdict::Suspect, "suspect", Tr::tr("Suspect")},
        {Verdict::Unknown, "unknown", Tr::tr("Unknown")}, {Verdict::Busy, "busy", Tr::tr("Busy")},
        {Verdict::Alive, "alive", Tr::tr("Alive")},
    };
}

template <>
QList<StateName<JobState>> stateNames()
{
    return {
        {JobState::Stuck, "stuck", Tr::tr("Stuck")},
        {JobState::Failed, "failed", Tr::tr("Failed")},
        {JobState::Retrying, "retrying", Tr::tr("Retrying")},
        {JobState::Running, "running", Tr::tr("Running")},
        {JobState::Pending, "pending", Tr::tr("Pending")},
        {JobState::Scheduled, "scheduled", Tr::tr("Scheduled")},
        {JobState::Cancelled, "cancelled", Tr::tr("Cancelled")},
        {JobState::Done, "done", Tr::tr("Done")},
    };
}

template <>
QList<StateName<TimerState>> stateNames()
{
    return {
        {TimerState::Orphan, "orphan", Tr::tr("Orphan")},
        {TimerState::Overdue, "overdue", Tr::tr("Overdue")},
        {TimerState::Protected, "protected", Tr::tr("Protected")},
        {TimerState::Pending, "pending", Tr::tr("Pending")},
    };
}

template <>
QList<StateName<Severity>> stateNames()
{
    return {
        {Severity::Critical, "critical", Tr::tr("Critical")},
        {Severity::Warning, "warning", Tr::tr("Warning")},
        {Severity::Notice, "notice", Tr::tr("Notice")},
        {Severity::Fine, "fine", Tr::tr("Fine")},
    };
}

} // namespace qs
