#pragma once

#include "model/runtime/scheduler/timetable.h"
#include "model/runtime/store/txn.h"

/// Schedules in the store. A tick is dealt with, and its schedule advanced, in one transaction that holds the
/// schedule's row. Nothing is written to that row when a run ends, so a change made meanwhile always stands.
namespace qs::runtime {

struct ScheduleRow {
    QString name;
    QByteArray definition;
    bool paused = false;
    std::optional<Instant> nextDue;
    /// When someone asked for an extra run.
    std::optional<Instant> requested;
    qint64 missed = 0;
    QString problem;

    static constexpr auto columns = "name, definition, paused, next_due, requested, missed, problem";
    static ScheduleRow from(const db::Row& row);
    /// Throws if the stored definition is not valid here.
    api::Schedule schedule() const;
    bool operator==(const ScheduleRow&) const = default;
};

std::optional<ScheduleRow> findSchedule(Txn& txn, const QString& name, const db::Sql& locking = {});

void saveSchedule(Txn& txn, const api::Schedule& schedule);
// These throw if there is no such schedule.
void removeSchedule(Txn& txn, const QString& name);
void setSchedulePaused(Txn& txn, const QString& name, bool paused);
/// Throws while its previous run has not ended.
void requestRun(Txn& txn, const QString& name);

/// A due tick, or an extra run, that the caller must now start.
struct Tick {
    api::Schedule schedule;
    Instant due;
};

/// The one path by which any schedule fires: counts what was missed, and advances the locked row. Returns nothing if
/// there is nothing to run. A definition that is not valid is noted on the row, and looked at again in a minute.
std::optional<Tick> takeTick(Txn& txn, ScheduleRow row, bool previousRunGoesOn = false);

/// For `qs_schedules`: procedures and workflows, except those that wait for their previous run to end.
db::Sql dispatchable();
/// Enqueues due procedures and starts due workflows.
void dispatchSchedules(Txn& txn);

} // namespace qs::runtime
