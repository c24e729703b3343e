#pragma once

#include "model/domain/records/timer.h"
#include "model/sources/sql/job_table.h"

namespace qs {

Page<Job> listJobs(const JobTable& table, const JobQuery& query);
/// The scheduled jobs.
Page<Timer> listTimers(const JobTable& table, const TimerQuery& query);

} // namespace qs
