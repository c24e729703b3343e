#include "model/domain/actions/intent.h"

namespace qs {

QString idOf(Action action)
{
    switch (action) {
    case Action::Evict: return "evict";
    case Action::Stop: return "stop";
    case Action::Release: return "release";
    case Action::Retry: return "retry";
    case Action::DeleteFailed: return "cleanup-failed-jobs";
    case Action::DeleteFinished: return "cleanup-finished-jobs";
    case Action::Cancel: return "cancel";
    case Action::DeleteOrphans: return "cleanup-orphan-timers";
    case Action::CancelTimer: return "cancel-timer";
    case Action::Enqueue: return "enqueue";
    case Action::SaveSchedule: return "save-schedule";
    case Action::PauseSchedule: return "pause-schedule";
    case Action::ResumeSchedule: return "resume-schedule";
    case Action::RunSchedule: return "run-schedule";
    case Action::DeleteSchedule: return "delete-schedule";
    case Action::Undo: break;
    }
    return "undo";
}

} // namespace qs
