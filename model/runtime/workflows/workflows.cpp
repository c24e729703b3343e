#include "model/runtime/workflows/workflows.h"

#include "model/domain/core/tr.h"
#include "model/runtime/definition_json.h"
#include "model/runtime/store/history.h"

namespace qs::runtime {
namespace {

using db::Sql;

constexpr auto endedJob =
    " job IS NOT NULL AND NOT EXISTS (SELECT 1 FROM qs_jobs j WHERE j.id = qs_runs.job AND j.finished IS NULL)";

struct OpenRun {
    qint64 id = 0;
    qint64 step = 0;
    std::optional<qint64> job;
    QString schedule;
    Instant due;
    Instant started;
    QByteArray definition;
};

QList<OpenRun> lockOpenRuns(Txn& txn, const Sql& condition, const Sql& locking)
{
    QList<OpenRun> runs;
    for (const db::Row& row :
         txn.run("SELECT id, step, job, schedule, due, started, definition FROM qs_runs WHERE closed IS NULL AND " +
                 condition + locking)
             .rows) {
        runs << OpenRun{row[0].toInteger(), row[1].toInteger(), integerOf(row[2]), row[3].toString(),
                        instantIn(row[4]),  instantIn(row[5]),  row[6].bytes};
    }
    return runs;
}

void addTimer(Txn& txn, qint64 run, const QString& kind, Duration wait)
{
    txn.run("INSERT INTO qs_timers (run, kind, due) VALUES " + tuple({sql(run), sql(kind), sql(txn.now() + wait)}));
    txn.wakeWorkers();
}

QList<qint64> close(Txn& txn, const OpenRun& run, const QString& state, const QString& detail = {})
{
    if (run.job)
        cancelJob(txn, *run.job);
    txn.run("UPDATE qs_runs SET job = NULL, state = " + sql(state) + ", closed = " + sql(txn.now()) +
            " WHERE id = " + sql(run.id));
    if (!run.schedule.isEmpty())
        record(txn, {run.schedule, "workflow", run.due, run.started, txn.now(), state, detail});
    return {run.id};
}

void beginStep(Txn& txn, qint64 run, qint64 number, const std::variant<api::Job, api::Sleep>& step)
{
    std::optional<qint64> job;
    if (const auto* sleep = std::get_if<api::Sleep>(&step))
        addTimer(txn, run, "sleep", sleep->duration);
    else
        job = enqueue(txn, {std::get<api::Job>(step)}, {.run = run}).first();
    txn.run("UPDATE qs_runs SET step = " + sql(number) + ", job = " + sql(job) + " WHERE id = " + sql(run));
}

QList<qint64> goOn(Txn& txn, OpenRun run)
{
    run.job.reset();
    // One run whose definition cannot be read must not stop the others.
    const auto workflow = attempt([&] { return validated(workflowFrom(run.definition)); });
    if (!workflow)
        return close(txn, run, "failed", workflow.error().message());
    const auto next = static_cast<std::size_t>(run.step + 1);
    if (next >= workflow->steps.size())
        return close(txn, run, "done");
    beginStep(txn, run.id, run.step + 1, workflow->steps[next]);
    return {};
}

} // namespace

qint64 startWorkflow(Txn& txn, const QString& id, const api::Workflow& workflow, const QString& schedule,
                     std::optional<Instant> due)
{
    if (schedule.isEmpty())
        checkName(id.toStdString(), Tr::tr("A workflow's id"));
    check(workflow);
    const QList<qint64> made =
        firstColumn(txn.run("INSERT INTO qs_runs (workflow, state, step, schedule, due, started, definition) VALUES " +
                            tuple({sql(id), "'open'", "0", sqlOrNull(schedule), sql(due.value_or(txn.now())),
                                   sql(txn.now()), sql(compact(toJson(workflow)).toStdString())}) +
                            " ON CONFLICT DO NOTHING RETURNING id"));
    if (made.isEmpty())
        throw Error(ErrorKind::Conflict,
                    Tr::tr("The workflow %1 is already open; close it, or choose another id").arg(id));
    addTimer(txn, made.first(), "timeout", workflow.timeout);
    if (!workflow.steps.empty())
        beginStep(txn, made.first(), 0, workflow.steps.front());
    return made.first();
}

QList<qint64> closeWorkflow(Txn& txn, const QString& id)
{
    const QList<OpenRun> open = lockOpenRuns(txn, "workflow = " + sql(id), txn.forUpdate());
    if (!open.isEmpty())
        return close(txn, open.first(), "closed");
    if (txn.run("SELECT 1 FROM qs_runs WHERE workflow = " + sql(id) + " LIMIT 1").rows.isEmpty())
        throw Error(ErrorKind::NotFound,
                    Tr::tr("No workflow has the id \"%1\"; list the workflows to see them").arg(id));
    return {};
}

QList<RunInfo> listRuns(Txn& txn, qint64 beforeId, int limit)
{
    QList<RunInfo> runs;
    for (const db::Row& row : txn.run("SELECT id, workflow, state, step, started, closed FROM qs_runs WHERE id < " +
                                      sql(beforeId) + " ORDER BY id DESC LIMIT " + sql(limit))
                                  .rows)
        runs << RunInfo{row[0].toInteger(),     row[1].toString(), row[2].toString(),
                        row[3].toInteger() + 1, instantOf(row[4]), instantOf(row[5])};
    return runs;
}

QList<qint64> runsToAdvance(Txn& txn)
{
    return firstColumn(txn.run(Sql("SELECT id FROM qs_runs WHERE") + endedJob + " LIMIT 1000"));
}

QList<qint64> advanceRuns(Txn& txn, const QList<qint64>& runs)
{
    QList<qint64> closed;
    for (const OpenRun& run : lockOpenRuns(txn, "id" + txn.among(runs) + " AND job IS NOT NULL", txn.skipLocked())) {
        const auto job = jobStatus(txn, run.job.value_or(0)).value_or(api::JobStatus{.state = "cancelled"});
        if (job.state == "done")
            closed += goOn(txn, run);
        else if (job.state == "failed" || job.state == "cancelled")
            closed += close(txn, run, text(job.state),
                            Tr::tr("Step %1: %2")
                                .arg(QString::number(run.step + 1), text(job.error.empty() ? job.state : job.error)));
    }
    return closed;
}

QList<qint64> fireDueTimers(Txn& txn)
{
    QList<qint64> closed;
    QList<qint64> fired;
    for (const db::Row& timer : txn.run("SELECT id, run, kind FROM qs_timers WHERE due <= " + sql(txn.now()) +
                                        " ORDER BY due, id LIMIT 200" + txn.skipLocked())
                                    .rows) {
        const Sql itsRun = "id = " + sql(timer[1].toInteger());
        const QList<OpenRun> open = lockOpenRuns(txn, itsRun, txn.skipLocked());
        if (!open.isEmpty())
            closed += timer[2].bytes == "sleep" ? goOn(txn, open.first()) : close(txn, open.first(), "timed-out");
        // A run that someone else has locked keeps its timer for the next round.
        if (!open.isEmpty() || lockOpenRuns(txn, itsRun, {}).isEmpty())
            fired << timer[0].toInteger();
    }
    if (!fired.isEmpty())
        txn.run("DELETE FROM qs_timers WHERE id" + txn.among(fired));
    return closed;
}

void trimTimers(Txn& txn, const QList<qint64>& runs, const RuntimeSettings& runtimeSettings)
{
    if (runtimeSettings.orphanCleanup)
        txn.run("DELETE FROM qs_timers WHERE run" + txn.among(runs) + " AND due > " +
                sql(txn.now() + runtimeSettings.minTtl));
}

void closeAndTrim(Txn& txn, const QString& id)
{
    if (const QList<qint64> closed = closeWorkflow(txn, id); !closed.isEmpty())
        trimTimers(txn, closed, RuntimeSettings(readStoredSettings(txn)));
}

void trimAfterClose(Store& store, const QList<qint64>& runs)
{
    if (!runs.isEmpty())
        store.write([&](Txn& txn) { trimTimers(txn, runs, store.runtimeSettings(txn)); });
}

} // namespace qs::runtime
