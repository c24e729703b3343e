#include "model/sources/runtime/actions.h"

#include "model/domain/core/tr.h"

namespace qs::runtime {
namespace {

using Operation = RowChange::Operation;

constexpr auto holdsNoJob = "holds-no-job";
constexpr auto ownerIsClosed = "owner-is-closed";
constexpr auto noRunAwaitsIt = "no-run-awaits-it";

} // namespace

QList<Action> offeredActions()
{
    using enum Action;
    return {Evict,        Stop,           Release,       Retry,       Cancel,       RunNow,        Delete,
            DeleteFailed, DeleteFinished, DeleteOrphans, Enqueue,     SaveSchedule, PauseSchedule, ResumeSchedule,
            RunSchedule,  DeleteSchedule, PauseQueue,    ResumeQueue, LimitQueue,   StartWorkflow, CloseWorkflow};
}

ActionWrites evictWorker(const Worker& worker, const QList<Job>& heldJobs)
{
    RowChange change{Operation::Delete, worker.row};
    if (heldJobs.isEmpty())
        change.checks << holdsNoJob;
    return {{change}, Tr::phrase("Row removed")};
}

ActionWrites stopWorker(const Worker& worker)
{
    RowChange change{Operation::Update, worker.row, {{"stop_requested", Value::integer(1)}}};
    change.row.seen.clear();
    return {{change}, Tr::phrase("Finishes its running jobs and exits, if it is alive")};
}

ActionWrites changeJob(Action action, const Job& job, Instant now, Instant due)
{
    const Value instant = Value::integer(now.time_since_epoch().count());
    const RowImage dueThen{{"state", Value::text(due > now ? "waiting" : "ready")},
                           {"due", Value::integer(due.time_since_epoch().count())}};
    RowChange change{Operation::Update, job.row};
    switch (action) {
    case Action::Release:
        if (job.row.seen.value("cancel_requested").toBool()) {
            change.values = {{"state", Value::text("cancelled")}, {"finished", instant}};
            return {{change}, Tr::phrase("Was asked to cancel, and so is cancelled and not run again")};
        }
        change.values = {{"state", Value::text("ready")}};
        return {{change}, Tr::phrase("Runs again at once; its worker can no longer finish it")};
    case Action::Retry:
        if (job.state == JobState::Failed && !job.row.seen.value("run").isNull())
            throw Error(ErrorKind::Refused,
                        Tr::tr("It is a step of a workflow that has closed; start the workflow again"));
        change.values = {{"attempts", Value::integer(0)}, {"finished", {}}, {"cancel_requested", Value::integer(0)}};
        change.values.insert(dueThen);
        return {{change}, Tr::phrase("Runs again, with its attempts reset")};
    case Action::Cancel:
        change.values = {{"cancel_requested", Value::integer(1)}};
        if (job.isClaimed())
            return {{change}, Tr::phrase("Its worker ends it, and undo cannot bring that back")};
        change.values.insert({{"state", Value::text("cancelled")}, {"finished", instant}});
        return {{change},
                job.row.seen.value("run").isNull() ? Tr::phrase("It never runs")
                                                   : Tr::phrase("It never runs, and its workflow closes for good")};
    case Action::RunNow: change.values = dueThen; return {{change}, Tr::phrase("Runs as soon as a worker is free")};
    case Action::Delete:
    case Action::DeleteFailed:
    case Action::DeleteFinished:
        change.operation = Operation::Delete;
        change.checks << noRunAwaitsIt;
        return {{change}, Tr::phrase("Row deleted")};
    default: throw Error(ErrorKind::Unsupported, Tr::tr("%1 is not an action on a job").arg(idOf(action)));
    }
}

ActionWrites deleteTimer(const Timer& timer)
{
    return {{{.operation = Operation::Delete, .row = timer.row, .checks = {ownerIsClosed}}}, Tr::phrase("Row deleted")};
}

RowStatements statementsFor(Txn& txn)
{
    const auto checks = [](const QString& check, const RowChange& change) -> db::Sql {
        if (check == holdsNoJob)
            return "NOT EXISTS (SELECT 1 FROM qs_jobs j WHERE j.state = 'running' AND j.worker = " +
                   db::Sql::bind(change.row.key.value("worker")) + ")";
        if (check == ownerIsClosed)
            return "NOT EXISTS (SELECT 1 FROM qs_runs r WHERE r.id = qs_timers.run AND r.closed IS NULL)";
        if (check == noRunAwaitsIt)
            return "NOT EXISTS (SELECT 1 FROM qs_runs r WHERE r.job = qs_jobs.id)";
        throw Error(ErrorKind::Refused, Tr::tr("This source has no check named %1").arg(check));
    };
    const QMap<QString, db::Table> tables{{"qs_workers", {}},   {"qs_jobs", {}},   {"qs_timers", {}},
                                          {"qs_schedules", {}}, {"qs_queues", {}}, {"qs_runs", {}}};
    return RowStatements(txn.raw().engine(), tables, checks).refreshed(txn.raw());
}

} // namespace qs::runtime
