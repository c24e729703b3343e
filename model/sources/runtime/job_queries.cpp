#include "model/domain/core/tr.h"
#include "model/runtime/services.h"
#include "model/sources/runtime/queries.h"

namespace qs::runtime {
namespace {

using db::Sql;

constexpr auto columns =
    "id, state, queue, priority, due, task, attempts, retries, timeout, cancel_requested, created, started, finished, worker,"
    " COALESCE(schedule, unique_key), run, SUBSTR(error, 1, 300)";
enum Field {
    Id,
    State,
    Queue,
    Priority,
    Due,
    Task,
    Attempts,
    Retries,
    Timeout,
    CancelRequested,
    Created,
    Started,
    Finished,
    WorkerKey,
    Reference,
    Run,
    Failure
};

Phrase reasonFor(JobState state)
{
    switch (state) {
    case JobState::Scheduled: return Tr::phrase("Not due yet");
    case JobState::Retrying: return Tr::phrase("Failed, and waits for its next attempt");
    case JobState::Failed: return Tr::phrase("Failed with no attempt left");
    case JobState::Cancelled: return Tr::phrase("Cancelled");
    case JobState::Done: return Tr::phrase("Finished");
    default: return Tr::phrase("Due, and waiting for a worker");
    }
}

Job jobInRow(const db::Row& row, Instant now, const RuntimeSettings& runtimeSettings)
{
    const auto attempts = static_cast<int>(row[Attempts].toInteger());
    const JobState state = shownState(row[State].bytes, instantOf(row[Due]).value_or(now), attempts, now);
    const bool showsError = state == JobState::Failed || state == JobState::Retrying || state == JobState::Cancelled;
    return {
        .id = row[Id].toString(),
        .task = row[Task].toString(),
        .queue = row[Queue].toString(),
        .reference = row[Reference].toString(),
        .state = state,
        .reason = reasonFor(state),
        .created = stampOf(row[Created]),
        .due = stampOf(row[Due]),
        .claimed = stampOf(row[Started]),
        .finished = stampOf(row[Finished]),
        .attempts = attempts,
        .attemptsLeft = attempts <= (row[Retries].isNull() ? runtimeSettings.retries : row[Retries].toInteger()),
        .timeout = Duration(row[Timeout].toInteger()),
        .priority = static_cast<int>(row[Priority].toInteger()),
        .failure = showsError ? row[Failure].toString().section('\n', 0, 0) : QString(),
        .workerKey = row[WorkerKey].toString(),
        .row = {"qs_jobs",
                {{"id", Value::integer(row[Id].toInteger())}},
                {{"state", row[State]},
                 {"attempts", row[Attempts]},
                 {"started", row[Started]},
                 {"finished", row[Finished]},
                 {"worker", row[WorkerKey]},
                 {"cancel_requested", row[CancelRequested]},
                 {"run", row[Run]}}},
    };
}

JobOrigin originInStore(Txn& txn, const QString& id)
{
    const db::Row row =
        txn.run(
               "SELECT j.run, r.workflow, j.schedule FROM qs_jobs j LEFT JOIN qs_runs r ON r.id = j.run WHERE j.id = " +
               sql(id.toLongLong()))
            .rows.value(0);
    if (row.isEmpty())
        return {};
    if (!row[0].isNull())
        return {JobOrigin::Kind::Workflow, row[1].toString()};
    return {row[2].isNull() ? JobOrigin::Kind::Enqueue : JobOrigin::Kind::Schedule, row[2].toString()};
}

} // namespace

Sql hasId(Txn& txn, const QStringList& ids)
{
    QList<qint64> numbers;
    for (const QString& id : ids) {
        if (QString::number(id.toLongLong()) == id)
            numbers << id.toLongLong();
    }
    return "id" + txn.among(numbers);
}

Sql inState(JobState state, Instant now)
{
    switch (state) {
    case JobState::Running:
    case JobState::Stuck: return "state = 'running'";
    case JobState::Pending: return "(state = 'ready' OR (state = 'waiting' AND due <= " + sql(now) + "))";
    case JobState::Scheduled: return "state = 'waiting' AND attempts = 0 AND due > " + sql(now);
    case JobState::Retrying: return "state = 'waiting' AND attempts > 0 AND due > " + sql(now);
    default: return "finished IS NOT NULL AND state = '" + idOf(state) + '\'';
    }
}

void describeListings(ReadTxn& txn, JobTable& table, const ReadContext& context)
{
    const Instant now = context.now;
    table.columns = columns;
    table.jobOf = [now, settings = RuntimeSettings(context.settings)](const db::Row& row) {
        return jobInRow(row, now, settings);
    };
    table.addHolds = [&txn, now](QList<Job>& jobs) { addHolds(txn, jobs, now); };
    table.listed = [&txn, now](const JobQuery& query) {
        Sql rows = " FROM qs_jobs WHERE " + (query.state ? inState(*query.state, now) : "1 = 1");
        if (query.holdKey)
            rows += " AND " + isHeldBy(txn, *query.holdKey, now);
        if (query.held)
            rows += Sql(*query.held ? " AND (" : " AND NOT (") + isHeld(txn, now) + ")";
        return rows;
    };
    table.hasTask = [](const QString& name) { return "task = " + sql(name); };
    table.hasWorker = [](const QString& key) { return "worker = " + sql(key); };
    table.boundId = [](const QString& id) { return sql(id.toLongLong()); };
    table.searched = {"task", "queue", "schedule", "unique_key", "worker", "error", "payload"};
    table.details = {"payload", "error", "output", "NULL", "code"};
    table.concurrencyKey = txn.hasLocks() ? "lock_key" : "NULL";
    table.originOf = [&txn](const QString& id) { return originInStore(txn, id); };
    table.indexesStates = true;
}

} // namespace qs::runtime
