#pragma once

#include "model/runtime/services.h"
#include "model/sources/changing_abilities.h"
#include "model/sources/sql/row_statements.h"

namespace qs::runtime {

QList<Action> offeredActions();
ActionWrites evictWorker(const Worker& worker, const QList<Job>& heldJobs);
ActionWrites stopWorker(const Worker& worker);
ActionWrites changeJob(Action action, const Job& job, Instant now, Instant due);
ActionWrites deleteTimer(const Timer& timer);
/// Knows the checks that the actions name.
RowStatements statementsFor(Txn& txn);

/// Pauses, resumes or limits queues.
PlanItem planQueueChange(Txn& txn, const Intent& intent);

// Enqueueing and changing schedules are requests: the runtime's own functions carry them out.
PlanItem planRequest(Txn& txn, const Intent& intent);
QString describeRequest(const RowChange& change);
/// Returns the key of the row that it made or changed.
RowImage carryOut(db::Transaction& transaction, const RowChange& change);

} // namespace qs::runtime
