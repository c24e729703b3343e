#pragma once

#include "model/domain/records/listing.h"
#include "model/sources/cakephp/row_mapper.h"

namespace qs::cakephp {

Page<Job> listJobs(db::Transaction& transaction, const RowMapper& rows, const JobQuery& query,
                   QList<db::Sql> conditions);
Page<Timer> listTimers(db::Transaction& transaction, const RowMapper& rows, const TimerQuery& query);
std::optional<JobDetail> readJobDetail(db::Transaction& transaction, const Schema& schema, const RowMapper& rows,
                                       const QString& id);

} // namespace qs::cakephp
