#pragma once

#include "model/domain/comparison/job_input.h"
#include "model/domain/core/secrets.h"
#include "model/domain/records/timer.h"
#include "model/sources/sql/job_table.h"

namespace qs {

Page<Job> listJobs(const JobTable& table, const JobQuery& query);
std::optional<JobDetail> readJobDetail(const JobTable& table, const QString& id, const SecretFilter& secrets);
JobInputs readJobInputs(const JobTable& table, const QStringList& ids, const SecretFilter& secrets);
/// The scheduled jobs.
Page<Timer> listTimers(const JobTable& table, const TimerQuery& query);

} // namespace qs
