#pragma once

#include "model/domain/incidents/episodes.h"
#include "model/domain/records/job_attempt.h"
#include <QSet>

namespace qs::incidents {

/// What the rows hold of the jobs that were there during an incident.
struct TollRows {
    QList<JobAttempt> attempts;
    Instant now;
    /// Otherwise there were too many.
    bool complete = true;
    /// Otherwise a job is deleted as it succeeds.
    bool keepsFinished = true;
    /// The successes of that time have not been cleaned up.
    bool hasSuccesses = true;
    /// How many jobs our own actions have sent back to their queues since it was last counted.
    qint64 retried = 0;
    /// The tasks that have an unfinished job which was due by our latest retry. A retry may have given it another id.
    QSet<QString> tasksNotCaughtUp;
};

/// The time whose jobs are wanted. It begins early, to show which errors are usual.
TimeRange tollRangeOf(const Incident& incident);

/// Brings its errors and its failed and late jobs up to date. It keeps what the rows have forgotten since.
void countToll(Incident& incident, const TollRows& rows, const Allowances& allowances);

/// Whether the rows show that what the flow suggested was the work of too few jobs, or of their guessed attempts.
bool isRefuted(const Incident& incident, const TollRows& rows);

} // namespace qs::incidents
