#pragma once

#include "model/domain/actions/intent.h"
#include "model/domain/actions/plan_item.h"
#include "model/domain/records/workflow_run.h"
#include "model/sources/runtime/queries.h"

/// The runs of a store's workflows: listing, starting and closing them.
namespace qs::runtime {

Page<WorkflowRun> listWorkflowRuns(ReadTxn& txn, const WorkflowRunQuery& query, const ReadContext& context);

/// The intent's key is the name of the workflow.
PlanItem planWorkflowStart(Txn& txn, const Intent& intent);
/// The intent's key is the id of the run.
PlanItem planWorkflowClose(Txn& txn, const Intent& intent, Instant now);
/// Gives the key of the run's row.
RowImage carryOutWorkflowRequest(Txn& txn, const RowChange& change);

} // namespace qs::runtime
