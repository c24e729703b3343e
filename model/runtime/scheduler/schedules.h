#pragma once

#include "model/runtime/services.h"
#include "model/runtime/store/txn.h"

/// Schedules in the store. A tick is dealt with, and its schedule advanced, in one transaction that holds the
/// schedule's row. Nothing is written to that row when a run ends, so a change made meanwhile always stands.
namespace qs::runtime {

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
