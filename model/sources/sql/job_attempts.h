#pragma once

#include "model/domain/core/states.h"
#include "model/domain/records/job_attempt.h"

namespace qs {

/// What a job's own row says, before its attempts are told apart.
struct JobRow {
    JobState state = JobState::Done;
    /// `number` is how many attempts have begun. For a job that waits, the times of beginning and ending, the worker
    /// and the error are those of the last of them.
    JobAttempt stored;
    /// Each retry has a row of its own, made when the attempt before it failed.
    bool retriesInNewRows = false;

    bool waits() const;
    /// How many attempts came before the one that runs, waits or ended the job.
    int earlierOnes() const;
};

/// Adds all of a job's attempts. `listed` are the failed ones, where the system keeps them; otherwise it is null.
void addAttemptsOf(const JobRow& row, const QList<JobAttempt>* listed, Instant now, QList<JobAttempt>& into);

} // namespace qs
