#include "model/guard/receipt_event.h"

#include "model/domain/core/tr.h"

namespace qs {

Phrase countedTargets(ActionInfo::Target target, qint64 count)
{
    using enum ActionInfo::Target;
    switch (target) {
    case Workers: return Tr::phrase("%Ln {worker|workers}", nullptr, count);
    case Jobs: return Tr::phrase("%Ln {job|jobs}", nullptr, count);
    case Timers: return Tr::phrase("%Ln {timer|timers}", nullptr, count);
    case Queues: return Tr::phrase("%Ln {queue|queues}", nullptr, count);
    case Schedules: return Tr::phrase("%Ln {schedule|schedules}", nullptr, count);
    default: return Tr::phrase("%Ln {row|rows}", nullptr, count);
    }
}

SourceEvent eventOf(const Receipt& receipt)
{
    const ActionInfo* known = actionWithId(receipt.action);
    const bool whole = known != nullptr && receipt.applied == receipt.planned && receipt.undone == 0;
    const Phrase done = whole ? Tr::phrase(known->done).arg(countedTargets(known->target, receipt.applied))
                              : Tr::phrase("%1: %2.").arg(receipt.title(), receipt.outcome());
    return {.at = receipt.started,
            .kind = SourceEvent::Kind::Action,
            .text = receipt.reason.isEmpty() ? done : Tr::phrase("%1 Reason: “%2”").arg(done, receipt.reason),
            .about = receipt.id,
            .who = receipt.who,
            .retried = receipt.action == idOf(Action::Retry) ? receipt.applied - receipt.undone : 0};
}

} // namespace qs
