#pragma once

#include "model/domain/records/failure_group.h"
#include "model/sources/sql/job_table.h"

namespace qs {

// Some systems move a job to another table when its state changes. These read all such tables as one.

/// The main one, unless another has that state.
const JobTable& tableWith(const QList<JobTable>& tables, JobState state);
Page<Job> listJobs(const QList<JobTable>& tables, const JobQuery& query);
Page<FailedJob> readFailedJobs(const QList<JobTable>& tables, const FailedJobQuery& query);
JobSlice readSlice(const QList<JobTable>& tables, const Value& newest, qint64 size);

} // namespace qs
