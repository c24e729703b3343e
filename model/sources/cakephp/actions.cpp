#include "model/sources/cakephp/actions.h"

#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"

namespace qs::cakephp {

using Operation = RowChange::Operation;

namespace {

constexpr auto holdsNoJob = "holds-no-job";
constexpr auto hasFailed = "has-failed";

/// What the plugin's own reset writes. Keeping the count of attempts would leave the job unclaimable whenever the
/// task allows fewer retries than we were told.
RowImage resetValues(const Schema& schema, bool aborted)
{
    RowImage values{{schema.counterColumn(), Value::integer(0)}};
    for (const char* column : {"fetched", "progress", "workerkey", "failure_message", "output", "memory"}) {
        if (schema.jobs.has(column))
            values.insert(column, {});
    }
    if (aborted)
        values.insert("status", {});
    return values;
}

/// For any job; its row is still to be named.
ActionWrites changeJob(const Schema& schema, Action action, bool aborted, const Value& notBefore)
{
    RowChange change{Operation::Update};
    switch (action) {
    case Action::Release:

        change.values = resetValues(schema, aborted);
        return {{change}, Tr::phrase("Runs again from the start, with its attempts reset")};
    case Action::Retry:
        change.checks << hasFailed;
        change.values = resetValues(schema, aborted);
        if (!notBefore.isNull())
            change.values.insert("notbefore", notBefore);
        return {{change}, Tr::phrase("Runs again, with its attempts reset")};
    case Action::RunNow:
        // The plugin takes a job that failed again once its claim is older than the timeout, or is gone.
        change.values = {{"notbefore", notBefore}, {"fetched", {}}};
        return {{change}, Tr::phrase("Runs as soon as a worker is free")};
    case Action::DeleteFailed:
        change.checks << hasFailed;
        change.operation = Operation::Delete;
        return {{change}, Tr::phrase("Row deleted; it never runs")};
    case Action::Delete:
    case Action::DeleteFinished: change.operation = Operation::Delete; return {{change}, Tr::phrase("Row deleted")};
    default: throw Error(ErrorKind::Unsupported, Tr::tr("%1 is not an action on a job").arg(idOf(action)));
    }
}

} // namespace

QList<Action> offeredActions()
{
    using enum Action;
    return {Evict, Stop, Release, Retry, RunNow, Delete, DeleteFailed, DeleteFinished};
}

ActionWrites evictWorker(const Worker& worker, const QList<Job>& heldJobs)
{
    RowChange change{Operation::Delete, worker.row};
    if (heldJobs.isEmpty())
        change.checks << holdsNoJob;
    return {{change}, Tr::phrase("Row removed; frees a slot on %1").arg(hostLabel(worker.host))};
}

ActionWrites stopWorker(const Schema& schema, const Worker& worker)
{
    // Unlike the plugin's `worker end`, this leaves the heartbeat alone, so a dead worker keeps looking dead.
    RowChange change{Operation::Update, worker.row, {{"terminate", db::Dialect(schema.engine).boolean(true)}}};
    change.row.seen.remove("modified");
    return {{change}, Tr::phrase("Exits after its current job, if it is alive")};
}

QList<Result<ActionWrites>> changeJobs(const Schema& schema, Action action, const QList<Job>& jobs,
                                       const Value& notBefore)
{
    const std::array kinds{changeJob(schema, action, false, notBefore), changeJob(schema, action, true, notBefore)};
    const QString status = "status";
    QList<Result<ActionWrites>> all;
    all.reserve(jobs.size());
    for (const Job& job : jobs)
        all.emplace_back(kinds.at(job.row.seen.value(status).bytes == "aborted" ? 1 : 0))->changes.first().row =
            job.row;
    return all;
}

RowStatements statementsFor(const Schema& schema)
{
    const auto checks = [schema](const QString& check, const RowChange& change) -> db::Sql {
        if (check == hasFailed)
            return "failure_message IS NOT NULL AND NOT " + schema.isInterrupted(schema.jobs.sqlName);
        if (check == holdsNoJob)
            return {"NOT EXISTS (SELECT 1 FROM " + schema.jobs.sqlName +
                        " j WHERE j.workerkey = ? AND j.completed IS NULL"
                        " AND j.fetched IS NOT NULL AND (j.failure_message IS NULL OR " +
                        Schema::saysTerminated("j") + "))",
                    {change.row.seen.value("workerkey")}};
        throw Error(ErrorKind::Refused, Tr::tr("This source has no check named %1").arg(check));
    };
    return {schema.engine, {{jobsTable, schema.jobs}, {workersTable, schema.workers}}, checks};
}

} // namespace qs::cakephp
