#pragma once

#include "model/domain/diagnosis/assessment/assessment.h"

namespace qs {

/// Which changed as a queue's backlog began: arrivals, run time or slots.
struct BacklogCause {
    /// To follow "because". Empty if none of them is seen to have changed.
    Phrase because;
    Phrase evidence;
    /// What to do about it, before adding slots.
    Phrase advice;
    Phrases ruledOut;
    /// The task that came in greater numbers or became slower.
    QString task;
    /// When more began to arrive, if that is the cause.
    std::optional<Instant> since;
};

BacklogCause causeOfBacklog(const JudgedQueue& queue, Instant since, const Assessment& assessment);

} // namespace qs
