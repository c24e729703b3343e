#pragma once

#include "model/sources/cakephp/schema.h"
#include "model/sources/changing_abilities.h"
#include "model/sources/sql/row_statements.h"

namespace qs::cakephp {

QList<Action> offeredActions();
ActionWrites evictWorker(const Worker& worker, const QList<Job>& heldJobs);
ActionWrites stopWorker(const Schema& schema, const Worker& worker);
/// `notBefore` is NULL for a job that may start at once.
QList<Result<ActionWrites>> changeJobs(const Schema& schema, Action action, const QList<Job>& jobs,
                                       const Value& notBefore);

/// Knows the checks that the actions name.
RowStatements statementsFor(const Schema& schema);

} // namespace qs::cakephp
