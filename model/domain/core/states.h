#pragma once

#include "model/domain/core/phrase.h"
#include <QList>
#include <QString>

namespace qs {

/// Each list runs from what needs attention first to what needs none.
enum class Verdict { Stale, Suspect, Unknown, Busy, Alive };
enum class JobState { Stuck, Failed, Retrying, Running, Pending, Scheduled, Cancelled, Done };
enum class TimerState { Orphan, Overdue, Protected, Pending };
enum class Severity { Critical, Warning, Notice, Fine };
enum class QueueState { Unserved, Behind, Paused, Failing, Stuck, Waiting, Silent, Flowing, Idle };
enum class TaskState { Failing, Overtaken, Slow, Unserved, Stuck, Silent, Fine };
enum class ScheduleState { Missed, Failing, Unknown, Paused, OnTime };
enum class FailureState { New, Ongoing, Quiet };
enum class HoldKind { Pause, Lock, Semaphore, UniqueKey, Limit, Parent, Role, Other };

template <typename State>
struct StateName {
    State state;
    /// For scripts; never translated.
    QString id;
    Phrase label;
};

template <typename State>
QList<StateName<State>> stateNames();

template <typename State>
QString idOf(State state)
{
    static const auto names = stateNames<State>();
    return names.at(static_cast<int>(state)).id;
}

template <typename State>
State stateWithId(const QString& id, State otherwise)
{
    static const auto names = stateNames<State>();
    const auto found = std::ranges::find(names, id, &StateName<State>::id);
    return found == names.end() ? otherwise : found->state;
}

template <typename State>
Phrase phraseOf(State state)
{
    static const auto names = stateNames<State>();
    return names.at(static_cast<int>(state)).label;
}

template <typename State>
QString labelOf(State state)
{
    return phraseOf(state).text();
}

template <>
QList<StateName<Verdict>> stateNames();
template <>
QList<StateName<JobState>> stateNames();
template <>
QList<StateName<TimerState>> stateNames();
template <>
QList<StateName<Severity>> stateNames();
template <>
QList<StateName<QueueState>> stateNames();
template <>
QList<StateName<TaskState>> stateNames();
template <>
QList<StateName<ScheduleState>> stateNames();
template <>
QList<StateName<HoldKind>> stateNames();
template <>
QList<StateName<FailureState>> stateNames();

} // namespace qs
