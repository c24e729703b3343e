#include "model/domain/records/traits.h"

namespace qs {

bool Traits::has(Content content) const
{
    switch (content) {
    case Content::Anything: return true;
    case Content::Jobs: return about.jobsNote.isEmpty();
    case Content::Workers: return workers.storesHeartbeats;
    case Content::Heartbeats: return workers.storesHeartbeats && !workers.areClients;
    case Content::Schedules: return has(Content::Jobs) || timers.callFunctions;
    case Content::Reducers: return timers.ownSchedules || timers.callFunctions;
    case Content::Functions: return timers.callFunctions;
    case Content::Workflows: return timers.listsWorkflows;
    case Content::Changes: return !changes.actions.isEmpty() || recorded;
    }
    return true;
}

} // namespace qs
