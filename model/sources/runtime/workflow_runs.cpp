#include "model/sources/runtime/workflow_runs.h"

#include "model/domain/core/tr.h"
#include "model/runtime/services.h"

namespace qs::runtime {

namespace {

constexpr auto runColumns = "SELECT id, workflow, state, step, schedule, started, closed, definition, job FROM qs_runs";

/// A run whose definition cannot be read is still listed, with no steps.
api::Workflow definitionOfRun(const db::Row& row)
{
    return attempt([&] { return validated(workflowFrom(row[7].bytes)); }).value_or(api::Workflow());
}

WorkflowRun runInRow(const db::Row& row, const api::Workflow& definition)
{
    WorkflowRun run{.id = row[0].toString(),
                    .workflow = row[1].toString(),
                    .state = row[2].toString(),
                    .schedule = row[4].toString(),
                    .started = instantOf(row[5]),
                    .closed = instantOf(row[6])};
    using enum WorkflowStep::Progress;
    const qint64 current = run.state == "done" ? std::ssize(definition.steps) : row[3].toInteger();
    for (const auto& step : definition.steps) {
        const qint64 place = run.steps.size();
        const auto reached = place == current ? Current : Passed;
        run.steps << WorkflowStep{.title = describeStep(step),
                                  .progress = place > current ? Ahead : reached,
                                  .isWait = std::holds_alternative<api::Sleep>(step)};
    }
    return run;
}

/// Newest first. No index leads from a run to its jobs, so they are looked for among those that ended while it was
/// open.
QList<Job> jobsOfRun(ReadTxn& txn, const WorkflowRun& run, const Value& currentJob, const ReadContext& context)
{
    const JobTable table = jobTable(txn, context);
    const db::Sql select = db::Sql("SELECT " + table.columns + " FROM qs_jobs WHERE run = ") + sql(run.id.toLongLong());
    // The job of a run that is closed early ends a little later.
    const Instant end = run.closed.value_or(Instant::max() - 1h) + 1min;
    const db::Sql ended = " AND state IN ('done', 'failed', 'cancelled') AND finished IS NOT NULL AND finished >= " +
                          sql(run.started.value_or(Instant())) + " AND finished <= " + sql(end);
    QList<Job> jobs;
    for (const db::Row& row :
         txn.run(select + ended + " UNION " + select +
                 " AND id = " + sql(currentJob.isNull() ? qint64{0} : currentJob.toInteger()) + " ORDER BY 1 DESC")
             .rows)
        jobs << table.jobOf(row);
    return jobs;
}

void addRunDetails(ReadTxn& txn, WorkflowRun& run, const api::Workflow& definition, const Value& currentJob,
                   const ReadContext& context)
{
    run.detailed = true;
    // From the last step back, since the retention takes the oldest jobs first.
    QList<Job> jobs = jobsOfRun(txn, run, currentJob, context);
    for (qsizetype place = run.steps.size() - 1; place >= 0 && !jobs.isEmpty(); --place) {
        const auto* job = std::get_if<api::Job>(&definition.steps[static_cast<std::size_t>(place)]);
        const auto progress = run.steps[place].progress;
        const bool passed = progress == WorkflowStep::Progress::Passed;
        if (job != nullptr && progress != WorkflowStep::Progress::Ahead && (job->keep || !passed) &&
            jobs.first().task == taskOf(job->work))
            run.steps[place].job = jobs.takeFirst();
    }
    for (const db::Row& row :
         txn.run("SELECT id, kind, due FROM qs_timers WHERE run = " + sql(run.id.toLongLong()) + " ORDER BY due").rows)
        run.timers << Timer{.id = "timer/" + row[0].toString(),
                            .name = row[1].toString(),
                            .owner = run.workflow,
                            .due = stampOf(row[2]),
                            .state = run.isOpen() ? TimerState::Pending : TimerState::Orphan};
}

RowChange workflowRequest(const Intent& intent, const QString& name)
{
    return {.operation = RowChange::Operation::Request,
            .row = {"qs_runs"},
            .values = {{"request", Value::text(idOf(intent.action))},
                       {"workflow", Value::text(name)},
                       {"definition", {Value::Kind::Text, intent.definition}}}};
}

} // namespace

PlanItem planWorkflowStart(Txn& txn, const Intent& intent)
{
    const QString name = intent.selection.keys().value(0);
    checkName(name.toStdString(), Tr::tr("A workflow's id"));
    const api::Workflow workflow = validated(workflowFrom(intent.definition));
    if (!txn.run("SELECT 1 FROM qs_runs WHERE closed IS NULL AND workflow = " + sql(name)).rows.isEmpty())
        throw Error(ErrorKind::Conflict,
                    Tr::tr("The workflow %1 is already open; close it, or choose another id").arg(name));
    Phrases steps;
    for (const auto& step : workflow.steps)
        steps << describeStep(step);
    return {.id = name,
            .subject = name,
            .detail = Tr::tr("A new run, with a time limit of %1").arg(formatSpan(workflow.timeout)),
            .consequence = steps.isEmpty() ? Tr::phrase("Stays open until it is closed") : Phrase::join(steps, " → "),
            .changes = {workflowRequest(intent, name)}};
}

PlanItem planWorkflowClose(Txn& txn, const Intent& intent, Instant now)
{
    const qint64 id = intent.selection.keys().value(0).toLongLong();
    const db::Rows found = txn.run(db::Sql(runColumns) + " WHERE closed IS NULL AND id = " + sql(id));
    if (found.rows.isEmpty())
        throw Error(ErrorKind::NotFound, Tr::tr("This run has already ended"));
    const WorkflowRun run = runInRow(found.rows.first(), definitionOfRun(found.rows.first()));
    RowChange change = workflowRequest(intent, run.workflow);
    change.row = {"qs_runs", {{"id", Value::integer(id)}}, {{"state", Value::text(run.state)}}};
    return {.id = run.id,
            .subject = run.workflow,
            .detail = Tr::tr("Open for %1").arg(formatSpan(now - run.started.value_or(now))),
            .consequence = Tr::phrase("Its present step is cancelled, and no later one runs"),
            .changes = {change}};
}

Page<WorkflowRun> listWorkflowRuns(ReadTxn& txn, const WorkflowRunQuery& query, const ReadContext& context)
{
    db::Sql select = db::Sql(runColumns) + (query.onlyOpen ? " WHERE closed IS NULL" : " WHERE 1 = 1");
    if (!query.search.isEmpty())
        select += " AND " + db::Dialect(txn.raw().engine()).contains("workflow", query.search);
    if (!query.page.after.isEmpty())
        select += " AND id < " + sql(query.page.after.toLongLong());
    const db::Rows found = txn.run(select + " ORDER BY id DESC LIMIT " + sql(qint64{query.page.limit} + 1));
    auto rows = found.rows.mid(0, query.page.limit);
    Page<WorkflowRun> page;
    if (found.rows.size() > rows.size()) {
        page.next = rows.last()[0].toString();
        if (!query.included.isEmpty() && query.page.after.isEmpty() && query.search.isEmpty() && !query.onlyOpen)
            rows << txn.run(db::Sql(runColumns) + " WHERE id = " + sql(query.included.toLongLong()) + " AND id < " +
                            sql(page.next.toLongLong()))
                        .rows;
    }
    for (const db::Row& row : std::as_const(rows)) {
        const api::Workflow definition = definitionOfRun(row);
        page.items << runInRow(row, definition);
        if (page.items.last().id == query.detailed)
            addRunDetails(txn, page.items.last(), definition, row[8], context);
    }
    return page;
}

RowImage carryOutWorkflowRequest(Txn& txn, const RowChange& change)
{
    const QString name = change.values.value("workflow").toString();
    if (change.values.value("request").toString() == idOf(Action::CloseWorkflow)) {
        closeAndTrim(txn, name);
        return change.row.key;
    }
    const api::Workflow workflow = workflowFrom(change.values.value("definition").bytes);
    return {{"id", Value::integer(startWorkflow(txn, name, workflow))}};
}

} // namespace qs::runtime
