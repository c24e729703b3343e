#pragma once

#include "model/domain/actions/plan_item.h"
#include "model/sources/sql/row_statements.h"
#include <span>

namespace qs {

/// Applies many items of a plan with a few statements: it locks and reads their rows, compares them with what the plan
/// saw, writes them together, and reads them again.
///
/// It takes only the items whose rows are plainly as they were seen, and whose premises hold. The others get no
/// outcome, and are to be tried one by one, where the database judges them. If the database refuses any row, no item
/// gets an outcome.
QList<std::optional<ItemOutcome>> applyAsSets(db::Transaction& transaction, const RowStatements& statements,
                                              std::span<const PlanItem> items);

} // namespace qs
