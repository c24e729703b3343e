#pragma once

#include "model/domain/core/secrets.h"
#include "model/sources/sql/job_table.h"

namespace qs {

/// What a row must meet for the query's `search`, `text` and `arguments`. For the last two they only pick candidates,
/// since no engine can read every framework's envelope.
QList<db::Sql> searchConditions(const JobTable& table, const JobQuery& query);

/// Lists the candidates, and keeps those that really match. The page may be short, or even empty, before the last.
Page<Job> findJobs(const QList<JobTable>& tables, const JobQuery& query, const SecretFilter& secrets);

} // namespace qs
