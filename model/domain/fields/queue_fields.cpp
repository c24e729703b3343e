#include "model/domain/fields/field_makers.h"
#include "model/domain/fields/record_fields.h"

namespace qs {

const FieldTable<JudgedQueue>& queueFields()
{
    using namespace fields;
    static const FieldTable<JudgedQueue> table{
        member("id", &JudgedQueue::name).notStored(),
        stateMember("state", &JudgedQueue::state, QueueState::Idle),
        member("reason", &JudgedQueue::reason),
        member("waiting", &JudgedQueue::waiting),
        listedOnly<JudgedQueue>("capped", [](const JudgedQueue& queue) { return queue.waiting.capped; }),
        member("held", &JudgedQueue::held),
        member("running", &JudgedQueue::running),
        member("failed", &JudgedQueue::failed),
        member("oldest_due", &JudgedQueue::oldestDue).notListed(),
        member("oldest_wait", &JudgedQueue::oldestWait).listedAs("oldest_wait_seconds"),
        member("arrivals_per_minute", &JudgedQueue::arrivalsPerMinute),
        member("finished_per_minute", &JudgedQueue::finishedPerMinute),
        member("empty_in", &JudgedQueue::emptyIn).listedAs("empty_in_seconds"),
        member("failure_rate", &JudgedQueue::failureRate),
        member("course", &JudgedQueue::course).notListed(),
    };
    return table;
}

const FieldTable<JudgedTask>& taskFields()
{
    using namespace fields;
    static const FieldTable<JudgedTask> table{
        member("id", &JudgedTask::name).notStored(),
        stateMember("state", &JudgedTask::state, TaskState::Fine),
        member("reason", &JudgedTask::reason),
        member("queues", &JudgedTask::queues),
        member("waiting", &JudgedTask::waiting),
        member("held", &JudgedTask::held),
        member("running", &JudgedTask::running),
        member("failed", &JudgedTask::failed),
        member("finished_per_minute", &JudgedTask::finishedPerMinute),
        member("median", &JudgedTask::median).listedAs("median_seconds"),
        member("p95", &JudgedTask::p95).listedAs("p95_seconds"),
        member("usual", &JudgedTask::usual).listedAs("usual_seconds"),
        member("failure_rate", &JudgedTask::failureRate),
        member("course", &JudgedTask::course).notListed(),
    };
    return table;
}

} // namespace qs
