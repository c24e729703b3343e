#pragma once

#include "model/domain/listing.h"
#include "model/sources/cakephp/rows.h"

namespace qs::cakephp {

Page<Job> listJobs(db::Transaction& transaction, const RowMeaning& rows, const JobQuery& query);
Page<Timer> listTimers(db::Transaction& transaction, const RowMeaning& rows, const TimerQuery& query);
std::optional<JobDetail> readJobDetail(db::Transaction& transaction, const Schema& schema, const RowMeaning& rows,
                                       const QString& id);

} // namespace qs::cakephp
