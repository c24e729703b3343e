#pragma once

#include "model/domain/core/listing.h"
#include "model/domain/core/phrase.h"
#include "model/domain/records/failure_group.h"
#include "model/domain/records/job.h"
#include "model/domain/records/timer.h"

namespace qs {

/// Jobs and timers that were read earlier and are held in memory, listed as a source lists its own.
struct StoredRows {
    /// Newest first, and already judged.
    QList<JobDetail> jobs;
    QList<Timer> timers;
    /// Which of the source's rows these are.
    Phrase jobsExtent;
    Phrase timersExtent;

    /// Only in a snapshot.
    Failures failures;

    Page<Job> listJobs(const JobQuery& query) const;
    std::optional<JobDetail> detail(const QString& id) const;
    Page<Timer> listTimers(const TimerQuery& query) const;
    void sortJobs();
};

} // namespace qs
