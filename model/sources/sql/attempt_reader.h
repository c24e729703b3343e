#pragma once

#include "model/domain/records/job_attempt.h"
#include "model/domain/records/read_context.h"
#include "model/sources/sql/job_table.h"

namespace qs {

AttemptPage readAttempts(const QList<JobTable>& tables, const AttemptQuery& query, const ReadContext& context);
/// Oldest first.
QList<JobAttempt> readAttemptsOf(const JobTable& table, const Job& job, const ReadContext& context);

} // namespace qs
