#pragma once

#include "model/domain/records/failure_group.h"
#include "model/sources/sql/job_table.h"

namespace qs {

// Passes over many jobs, newest first and a part at a time.

Page<FailedJob> readFailedJobs(const JobTable& table, const FailedJobQuery& query);
JobSlice readSlice(const JobTable& table, const Value& newest, qint64 size);

} // namespace qs
