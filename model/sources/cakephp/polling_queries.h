#pragma once

#include "model/domain/records/failure_group.h"
#include "model/sources/cakephp/schema.h"

namespace qs::cakephp {

// The reads behind every refresh. Each goes through the index on `completed` and stops at a cap; where that index is
// missing, it covers only the newest jobs by id.

/// The jobs that were claimed at some instant. Among very many unfinished jobs, the present claims are far quicker to
/// find among these and those fetched since.
struct KnownClaims {
    Instant at;
    QStringList ids;
};

Fleet readFleet(db::Transaction& transaction, const Schema& schema, const ReadContext& context,
                const std::optional<KnownClaims>& known = {});
/// Whether a pass over the unfinished jobs is too costly for every refresh.
bool isCrowded(const Summary& summary);
Summary summarize(db::Transaction& transaction, const Schema& schema, const ReadContext& context);
PastRuns readPast(db::Transaction& transaction, const Schema& schema, const ReadContext& context, qsizetype tasks);
Activity readActivity(db::Transaction& transaction, const Schema& schema, const ReadContext& context, Instant since,
                      int limit);

Page<FailedJob> readFailures(db::Transaction& transaction, const Schema& schema, const ReadContext& context,
                             const FailedJobQuery& query);
JobSlice readJobSlice(db::Transaction& transaction, const Schema& schema, const ReadContext& context,
                      const Value& newest, qint64 size);
/// As `JobTable::conditionsOn`.
QList<db::Sql> conditionsOn(db::Transaction& transaction, const Schema& schema, const ReadContext& context,
                            const JobQuery& query);

} // namespace qs::cakephp
