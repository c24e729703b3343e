#pragma once

#include "model/domain/rules/assessment.h"
#include "model/sources/source.h"

namespace qs {

/// A page of the source's jobs with running told from stuck, as the assessment sees them.
Page<Job> listJudgedJobs(Source& source, const Assessment& assessment, JobQuery query);
/// Where the assessment holds all timers, the source is not asked.
Page<Timer> listJudgedTimers(Source& source, const Assessment& assessment, const TimerQuery& query);

} // namespace qs
