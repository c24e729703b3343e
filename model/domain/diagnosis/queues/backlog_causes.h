#pragma once

#include "model/domain/diagnosis/assessment/assessment.h"
#include "model/domain/flow/surge.h"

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

/// For the backlogs of one assessment.
class BacklogCauses {
public:
    /// Empty after the first few: looking for a cause goes through all tasks and claims, and nobody reads so many.
    BacklogCause of(const JudgedQueue& queue, Instant since, const Assessment& assessment);

private:
    int m_asked = 0;
    /// By the step in which a backlog began, which many share.
    QMap<Instant, QList<flow::Surge>> m_surges;
};

} // namespace qs
