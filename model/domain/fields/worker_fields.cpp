#include "model/domain/fields/field_makers.h"
#include "model/domain/fields/record_fields.h"

namespace qs {

const FieldTable<JudgedWorker>& workerFields()
{
    using namespace fields;
    constexpr auto worker = &JudgedWorker::worker;
    const auto role = [](const JudgedWorker& judged) { return judged.worker.role; };
    const auto loadRole = [](JudgedWorker& judged, const QJsonValue& value) {
        judged.worker.role = value.toString(judged.worker.role);
    };
    const auto queues = [](const JudgedWorker& judged) { return listedValue(judged.worker.queues); };
    const auto loadQueues = [](JudgedWorker& judged, const QJsonValue& value) {
        if (value.isArray())
            judged.worker.queues = texts(value);
    };
    static const FieldTable<JudgedWorker> table{
        member("id", worker, &Worker::key).notStored(),
        stateMember("verdict", &JudgedWorker::verdict, Verdict::Unknown).listedAs("state"),
        member("reason", &JudgedWorker::reason).listedBy([](const JudgedWorker& judged) {
            return listedValue(withAssumptions(judged.reason, judged.assumptions));
        }),
        member("assumed", &JudgedWorker::assumptions),
        member("host", worker, &Worker::host),
        member("pid", worker, &Worker::pid),
        member("started", worker, &Worker::started),
        member("heartbeat", worker, &Worker::heartbeat),
        member("heartbeat_stored", worker, &Worker::heartbeat, &Timestamp::stored).notStored(),
        member("last_heard", &JudgedWorker::lastHeard),
        member("stop_requested", worker, &Worker::stopRequested),
        listedOnly<JudgedWorker>("jobs", [](const JudgedWorker& judged) { return arrayOf(judged.jobs, &Job::id); }),
        {"role", "role", role, loadRole, role},
        {"queues", "queues", queues, loadQueues, queues},
        member("name", worker, &Worker::name),
        member("activities", worker, &Worker::activities),
    };
    return table;
}

} // namespace qs
