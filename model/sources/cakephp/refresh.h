#pragma once

#include "model/sources/cakephp/schema.h"

namespace qs::cakephp {

// The reads behind every refresh. Each goes through the index on `completed` and stops at a cap; where that index is
// missing, it covers only the newest jobs by id.

Fleet readFleet(db::Transaction& transaction, const Schema& schema, const ReadContext& context);
JobSummary summarizeJobs(db::Transaction& transaction, const Schema& schema, const ReadContext& context);
Activity readActivity(db::Transaction& transaction, const Schema& schema, const ReadContext& context, Instant since,
                      int limit);

} // namespace qs::cakephp
