#pragma once

#include "model/domain/core/states.h"
#include "model/domain/records/advice.h"

namespace qs {

/// What keeps a job from starting, other than a lack of workers.
struct Hold {
    HoldKind kind = HoldKind::Other;
    /// The lock, semaphore, paused queue or role.
    QString key;
    /// The id of the job that holds the key.
    QString holder;
    Phrase says;
    /// The source can identify the holder, so an empty `holder` means that nobody holds the key.
    bool tellsHolder = false;
    /// While it lasts, the system may fetch nothing at all from that queue.
    bool blocksQueue = false;
    /// What to do when this hold is the problem and no guarded action helps.
    Advice advice;

    /// "the lock account-5512".
    Phrase label() const;
};

/// Due jobs of one queue and task that wait for the same thing.
struct HeldJobs {
    Hold hold;
    QString queue;
    QString task;
    qint64 count = 0;
    std::optional<Instant> oldestDue;
    /// The id of one of them.
    QString example;
};

} // namespace qs
