#include "model/runtime/scheduler/schedules.h"

#include "model/domain/core/tr.h"
#include "model/runtime/definition_json.h"

namespace qs::runtime {
namespace {

using db::Sql;

constexpr auto unfinishedRun =
    "(EXISTS (SELECT 1 FROM qs_jobs j WHERE j.schedule = qs_schedules.name AND j.schedule IS NOT NULL AND j.finished IS NULL) OR"
    " EXISTS (SELECT 1 FROM qs_runs r WHERE r.schedule = qs_schedules.name AND r.schedule IS NOT NULL AND r.closed IS NULL))";

void writeState(Txn& txn, const ScheduleRow& row, std::optional<Instant> wakeInstead = {})
{
    std::optional<Instant> wake = row.paused ? std::nullopt : row.nextDue;
    if (row.requested)
        wake = std::min(*row.requested, wake.value_or(*row.requested));
    txn.run("UPDATE qs_schedules SET paused = " + sql(row.paused ? 1 : 0) + ", next_due = " + sql(row.nextDue) +
            ", requested = " + sql(row.requested) + ", wake = " + sql(wakeInstead ? wakeInstead : wake) +
            ", missed = " + sql(row.missed) + ", problem = " + sqlOrNull(row.problem) +
            " WHERE name = " + sql(row.name));
}

ScheduleRow lockExisting(Txn& txn, const QString& name)
{
    const auto row = findSchedule(txn, name, txn.forUpdate());
    if (!row)
        throw Error(ErrorKind::NotFound,
                    Tr::tr("No schedule is named \"%1\"; list the schedules to see them").arg(name));
    return *row;
}

/// A change also wins over an entry that still waits for the pool.
void withdrawPending(Txn& txn, const QString& name)
{
    txn.run("UPDATE qs_jobs SET state = 'cancelled', finished = " + sql(txn.now()) +
            ", error = " + sql(Tr::tr("Its schedule was changed, paused or removed")) +
            " WHERE schedule = " + sql(name) + " AND schedule IS NOT NULL AND finished IS NULL AND state <> 'running'");
    txn.wakeWorkers();
}

bool previousRunGoesOn(Txn& txn, const QString& name)
{
    return txn.run(Sql("SELECT ") + unfinishedRun + " FROM qs_schedules WHERE name = " + sql(name)).scalar().toBool();
}

void start(Txn& txn, const Tick& tick)
{
    const QString name = text(tick.schedule.name);
    if (const auto* workflow = std::get_if<api::Workflow>(&tick.schedule.action)) {
        startWorkflow(txn, name + '@' + formatInstant(tick.due), *workflow, name, tick.due);
    } else if (const auto* procedure = std::get_if<api::Job>(&tick.schedule.action)) {
        api::Job job = *procedure;
        // The next tick is a recurring procedure's retry, and a backlog of plain jobs must not starve it.
        if (!job.retries && !std::holds_alternative<api::Once>(tick.schedule.timing))
            job.retries = 0;
        if (job.priority == 0)
            job.priority = -1;
        enqueue(txn, {job}, {.schedule = name, .due = tick.due});
    }
}

} // namespace

ScheduleRow ScheduleRow::from(const db::Row& row)
{
    return {row[0].toString(), row[1].bytes,       row[2].toBool(),  instantOf(row[3]),
            instantOf(row[4]), row[5].toInteger(), row[6].toString()};
}

api::Schedule ScheduleRow::schedule() const
{
    return validated(scheduleFrom(name, definition));
}

std::optional<ScheduleRow> findSchedule(Txn& txn, const QString& name, const Sql& locking)
{
    const db::Rows found =
        txn.run(Sql("SELECT ") + ScheduleRow::columns + " FROM qs_schedules WHERE name = " + sql(name) + locking);
    return found.rows.isEmpty() ? std::nullopt : std::optional(ScheduleRow::from(found.rows[0]));
}

void saveSchedule(Txn& txn, const api::Schedule& schedule)
{
    check(schedule);
    const QString name = text(schedule.name);
    const QByteArray definition = compact(toJson(schedule));
    const auto* reducer = std::get_if<api::Reducer>(&schedule.action);
    const auto* handler = reducer != nullptr ? std::get_if<api::Handler>(&reducer->work) : nullptr;
    if (const auto* statement = reducer != nullptr ? std::get_if<api::Sql>(&reducer->work) : nullptr)
        std::ignore = Sql(text(statement->statement)).toDisplayText(txn.raw().engine());

    txn.run("INSERT INTO qs_schedules (name, lane, skips, definition) VALUES " + tuple({sql(name), "''", "0", "''"}) +
            " ON CONFLICT DO NOTHING");
    ScheduleRow row = lockExisting(txn, name);
    if (row.definition == definition)
        return;
    if (const auto former = attempt([&] { return toJson(row.schedule().timing); });
        !former || *former != toJson(schedule.timing))
        row.nextDue = Timetable(schedule.timing).first(txn.now());
    row.problem.clear();
    txn.run("UPDATE qs_schedules SET lane = " + sql(kindOf(schedule)) +
            ", handler = " + sqlOrNull(handler != nullptr ? text(handler->name) : QString()) +
            ", skips = " + sql(schedule.missed == api::Missed::Skip ? 1 : 0) +
            ", definition = " + sql(definition.toStdString()) + " WHERE name = " + sql(name));
    writeState(txn, row);
    withdrawPending(txn, name);
}

void removeSchedule(Txn& txn, const QString& name)
{
    lockExisting(txn, name);
    txn.run("DELETE FROM qs_schedules WHERE name = " + sql(name));
    withdrawPending(txn, name);
}

void setSchedulePaused(Txn& txn, const QString& name, bool paused)
{
    ScheduleRow row = lockExisting(txn, name);
    if (std::exchange(row.paused, paused) == paused)
        return;
    if (paused) {
        row.requested.reset();
        withdrawPending(txn, name);
    } else if (const api::Timing timing = row.schedule().timing;
               row.nextDue && !std::holds_alternative<api::Once>(timing)) {
        // Ticks in a pause were not wanted, so they are not missed.
        row.nextDue = Timetable(timing).after(txn.now(), *row.nextDue);
    }
    writeState(txn, row);
    txn.wakeWorkers();
}

void requestRun(Txn& txn, const QString& name)
{
    ScheduleRow row = lockExisting(txn, name);
    if (previousRunGoesOn(txn, name))
        throw Error(ErrorKind::Conflict,
                    Tr::tr("The previous run of %1 has not ended, and a schedule never overlaps itself").arg(name));
    row.requested = row.requested.value_or(txn.now());
    writeState(txn, row);
    txn.wakeWorkers();
}

std::optional<Tick> takeTick(Txn& txn, ScheduleRow row, bool previousRunGoesOn)
{
    const auto schedule = attempt([&] { return row.schedule(); });
    if (!schedule) {
        row.problem = schedule.error().message();
        writeState(txn, row, txn.now() + 1min);
        return {};
    }
    if (previousRunGoesOn && schedule->missed == api::Missed::RunOnce)
        return {};
    std::optional<Instant> due = std::exchange(row.requested, {});
    if (!row.paused && row.nextDue && *row.nextDue <= txn.now()) {
        const Decision decision = Timetable(schedule->timing).decide(*row.nextDue, txn.now(), schedule->missed);
        row.missed += decision.missed + (decision.run && previousRunGoesOn ? 1 : 0);
        row.nextDue = decision.next;
        if (decision.run)
            due = decision.run;
    }
    row.problem.clear();
    writeState(txn, row);
    return due && !previousRunGoesOn ? std::optional(Tick{*schedule, *due}) : std::nullopt;
}

Sql dispatchable()
{
    return Sql("wake IS NOT NULL AND lane <> 'reducer' AND (skips = 1 OR NOT ") + unfinishedRun + ")";
}

void dispatchSchedules(Txn& txn)
{
    const db::Rows due =
        txn.run(Sql("SELECT ") + ScheduleRow::columns + " FROM qs_schedules WHERE " + dispatchable() +
                " AND wake <= " + sql(txn.now()) + " ORDER BY wake, name LIMIT 200" + txn.skipLocked());
    for (const db::Row& found : due.rows) {
        ScheduleRow row = ScheduleRow::from(found);
        // Asked again now that the row is ours: the query above may not have seen a run that had only just begun.
        const auto tick = takeTick(txn, row, previousRunGoesOn(txn, row.name));
        if (!tick)
            continue;
        Result<void> started;
        txn.raw().allOrNothing([&] { return (started = attempt([&] { start(txn, *tick); })).has_value(); });
        if (!started)
            txn.run("UPDATE qs_schedules SET missed = missed + 1, problem = " + sql(started.error().message()) +
                    " WHERE name = " + sql(row.name));
    }
}

} // namespace qs::runtime
