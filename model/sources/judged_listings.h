#pragma once

#include "model/domain/diagnosis/assessment/assessment.h"
#include "model/sources/reading_abilities.h"

namespace qs {

/// A page of the source's jobs with running told from stuck, as the assessment sees them. A search may give a
/// short page before the last.
Page<Job> listJudgedJobs(Source& source, const Assessment& assessment, JobQuery query);
/// The same, with the group of each failure.
Page<Job> listJobsWithFailures(Source& source, const Assessment& assessment, const JobQuery& query);
/// As the source gives it, with no verdict.
std::optional<JobDetail> readJob(Source& source, const ReadContext& context, const QString& id);
/// One job with its large parts, and the chain of jobs that hold it back.
std::optional<JobDetail> readJudgedJob(Source& source, const Assessment& assessment, const QString& id);

/// Where the assessment holds all timers, the source is not asked.
Page<Timer> listJudgedTimers(Source& source, const Assessment& assessment, const TimerQuery& query);

} // namespace qs
