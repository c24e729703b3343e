#include "model/domain/records/hold.h"
#include "model/domain/core/tr.h"

namespace qs {

Phrase Hold::label() const
{
    switch (kind) {
    case HoldKind::Pause: return Tr::phrase("the pause of %1").arg(key);
    case HoldKind::Lock: return Tr::phrase("the lock %1").arg(key);
    case HoldKind::Semaphore: return Tr::phrase("the semaphore %1").arg(key);
    case HoldKind::UniqueKey: return Tr::phrase("the key %1").arg(key);
    case HoldKind::Limit: return Tr::phrase("the limit %1").arg(key);
    case HoldKind::Parent: return Tr::phrase("the parent job %1").arg(key);
    case HoldKind::Role: return Tr::phrase("the %1").arg(key);
    case HoldKind::Other: break;
    }
    return key.isEmpty() ? Tr::phrase("a hold") : Tr::phrase("the hold %1").arg(key);
}

} // namespace qs
