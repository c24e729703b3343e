#include "model/domain/core/tr.h"
#include "model/runtime/services.h"
#include "model/sources/runtime/actions.h"
#include "model/sources/runtime/workflow_runs.h"

namespace qs::runtime {
namespace {

PlanItem planEnqueue(const Intent& intent, RowChange change)
{
    const api::Job job = validated(jobFrom(intent.definition));
    change.row.table = "qs_jobs";
    return {.id = "new",
            .subject = taskOf(job.work),
            .detail = Tr::tr("A new job in the queue %1").arg(text(job.queue)),
            .consequence = job.delay > 0s ? Tr::phrase("Runs in %1").arg(Phrase::span(job.delay))
                                          : Tr::phrase("Runs as soon as a worker is free"),
            .changes = {change}};
}

Phrase consequenceOf(const Intent& intent, bool exists)
{
    switch (intent.action) {
    case Action::PauseSchedule:
        return Tr::phrase("Fires no more until resumed; a run under way goes on, and a waiting one is cancelled");
    case Action::ResumeSchedule: return Tr::phrase("Fires again from its next tick");
    case Action::RunSchedule: return Tr::phrase("Runs once more, now");
    case Action::DeleteSchedule:
        return Tr::phrase("Never fires again; a run under way goes on, and a waiting one is cancelled");
    default: break;
    }
    const api::Schedule schedule = validated(scheduleFrom(intent.selection.keys().value(0), intent.definition));
    return (exists ? Tr::phrase("Replaced: runs %1, %2") : Tr::phrase("Added: runs %1, %2"))
        .arg(describeAction(schedule), describe(schedule.timing));
}

} // namespace

PlanItem planRequest(Txn& txn, const Intent& intent)
{
    RowChange change{.operation = RowChange::Operation::Request,
                     .values = {{"request", Value::text(idOf(intent.action))},
                                {"definition", {Value::Kind::Text, intent.definition}}}};
    if (intent.action == Action::Enqueue)
        return planEnqueue(intent, change);

    const QString name = intent.selection.keys().value(0);
    const auto row = findSchedule(txn, name);
    if (!row && intent.action != Action::SaveSchedule)
        throw Error(ErrorKind::NotFound,
                    Tr::tr("No schedule is named \"%1\"; list the schedules to see them").arg(name));
    change.row = {"qs_schedules",
                  {{"name", Value::text(name)}},
                  {{"definition", row ? Value{Value::Kind::Text, row->definition} : Value()}}};
    const Phrase timing =
        row ? attempt([&] { return describe(row->schedule().timing); }).value_or(Tr::phrase("Not valid"))
            : Tr::phrase("A new schedule");
    return {.id = name,
            .subject = name,
            .detail = timing.text(),
            .consequence = consequenceOf(intent, row.has_value()),
            .changes = {change}};
}

QString describeRequest(const RowChange& change)
{
    return QStringList{"--", change.values.value("request").toString(),
                       change.values.value("workflow").toString() + change.row.key.value("name").toString(),
                       change.values.value("definition").toString()}
        .join(' ');
}

RowImage carryOut(db::Transaction& transaction, const RowChange& change)
{
    Txn txn(transaction);
    if (change.row.table == "qs_runs")
        return carryOutWorkflowRequest(txn, change);
    const auto asks = [&](Action action) { return change.values.value("request").toString() == idOf(action); };
    const QByteArray definition = change.values.value("definition").bytes;
    if (asks(Action::Enqueue)) {
        const api::Job job = jobFrom(definition);
        // With a unique key the row could be someone else's, which an undo would then delete.
        if (!job.uniqueKey.empty())
            throw Error(ErrorKind::Unsupported, Tr::tr("A job with a unique key cannot be enqueued from here"));
        return {{"id", Value::integer(enqueue(txn, {job}).first())}};
    }
    const QString name = change.row.key.value("name").toString();
    if (asks(Action::SaveSchedule))
        saveSchedule(txn, scheduleFrom(name, definition));
    else if (asks(Action::RunSchedule))
        requestRun(txn, name);
    else if (asks(Action::DeleteSchedule))
        removeSchedule(txn, name);
    else if (asks(Action::PauseSchedule) || asks(Action::ResumeSchedule))
        setSchedulePaused(txn, name, asks(Action::PauseSchedule));
    else
        throw std::logic_error("The runtime knows no such request");
    return change.row.key;
}

} // namespace qs::runtime
