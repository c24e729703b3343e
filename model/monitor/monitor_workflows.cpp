#include "model/domain/core/tr.h"
#include "model/monitor/monitor.h"
#include "model/sources/reading_abilities.h"

namespace qs {

void Monitor::listWorkflowRuns(const WorkflowRunQuery& query, QObject* receiver, Reply<Page<WorkflowRun>> reply)
{
    m_browsing.run(
        m_config.address,
        [query, assessment = m_assessment](Source& source) {
            auto* lister = source.ability<WorkflowLister>();
            if (lister == nullptr || !assessment)
                throw Error(ErrorKind::Unsupported, Tr::tr("This source lists no workflow runs"));
            return lister->workflowRuns(query, assessment->context());
        },
        receiver, std::move(reply));
}

} // namespace qs
