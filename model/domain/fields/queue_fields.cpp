#include "model/domain/fields/field_makers.h"
#include "model/domain/fields/record_fields.h"

namespace qs {

namespace {

QJsonValue storeBottleneck(const JudgedQueue& queue)
{
    return fields::orNull(idOf(queue.capacity.bottleneck));
}

void loadBottleneck(JudgedQueue& queue, const QJsonValue& id)
{
    using enum Capacity::Bottleneck;
    for (const auto each : {Key, Limit, Rate})
        queue.capacity.bottleneck = idOf(each) == id.toString() ? each : queue.capacity.bottleneck;
}

} // namespace

const FieldTable<JudgedQueue>& queueFields()
{
    using namespace fields;
    static const FieldTable<JudgedQueue> table{
        member("id", &JudgedQueue::name).notStored(),
        stateMember("state", &JudgedQueue::state, QueueState::Idle),
        member("reason", &JudgedQueue::reason),
        member("waiting", &JudgedQueue::waiting),
        member("capped", &JudgedQueue::waiting, &Count::capped).notStored(),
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
        member("wait_course", &JudgedQueue::waitCourse).notListed(),
        member("rate_span", &JudgedQueue::rateSpan).listedAs("rate_span_seconds"),
        member("estimated", &JudgedQueue::estimated),
        member("usual_wait", &JudgedQueue::usualWait).listedAs("usual_wait_seconds"),
        member("late_after", &JudgedQueue::lateAfter).listedAs("late_after_seconds"),
        member("wait_p50", &JudgedQueue::waits, &Percentiles::median).listedAs("wait_p50_seconds"),
        member("wait_p95", &JudgedQueue::waits, &Percentiles::p95).listedAs("wait_p95_seconds"),
        member("run_p50", &JudgedQueue::runs, &Percentiles::median).listedAs("run_p50_seconds"),
        member("run_p95", &JudgedQueue::runs, &Percentiles::p95).listedAs("run_p95_seconds"),
        member("slots", &JudgedQueue::capacity, &Capacity::slotCount),
        member("slots_seen", &JudgedQueue::capacity, &Capacity::slotsSeen),
        member("busy_slots", &JudgedQueue::capacity, &Capacity::busySlots).notListed(),
        listedOnly<JudgedQueue>("busy_share",
                                [](const JudgedQueue& queue) { return listedValue(queue.capacity.busyShare()); }),
        member("slots_needed", &JudgedQueue::capacity, &Capacity::slotsNeeded),
        member("time_per_job", &JudgedQueue::capacity, &Capacity::timePerJob).listedAs("seconds_per_job"),
        {"bottleneck", "bottleneck", storeBottleneck, loadBottleneck, storeBottleneck},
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
        member("rate_span", &JudgedTask::rateSpan).listedAs("rate_span_seconds"),
    };
    return table;
}

} // namespace qs
