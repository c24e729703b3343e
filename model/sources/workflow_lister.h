#pragma once

#include "model/domain/records/read_context.h"
#include "model/domain/records/workflow_run.h"

namespace qs {

/// The ability of a source that has `Content::Workflows`.
class WorkflowLister {
public:
    virtual ~WorkflowLister() = default;

    virtual Page<WorkflowRun> workflowRuns(const WorkflowRunQuery& query, const ReadContext& context) = 0;
};

} // namespace qs
