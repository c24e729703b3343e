#include "model/domain/intent.h"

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
    case Action::Undo: break;
    }
    return "undo";
}

} // namespace qs
