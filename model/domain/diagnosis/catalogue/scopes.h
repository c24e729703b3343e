#pragma once

#include "model/domain/diagnosis/catalogue/kind_info.h"

/// The ways of matching a cause with an effect that several kinds share. Each is a `Scope`.
namespace qs::scope {

bool overlap(const QStringList& some, const QStringList& others);
/// False if `some` is empty.
bool within(const QStringList& some, const QStringList& all);

bool whenCritical(const Finding& cause, const Finding& effect, const Assessment& assessment);
bool sameJob(const Finding& cause, const Finding& effect, const Assessment& assessment);
bool sameQueue(const Finding& cause, const Finding& effect, const Assessment& assessment);
bool sameTask(const Finding& cause, const Finding& effect, const Assessment& assessment);
/// The effect is about no other tasks than the cause is.
bool onlyItsTasks(const Finding& cause, const Finding& effect, const Assessment& assessment);
/// One of the cause's tasks runs in one of the effect's queues.
bool taskInItsQueue(const Finding& cause, const Finding& effect, const Assessment& assessment);
/// The effect's queue is late only by its held jobs, and the cause is about some of those.
bool holdsItsLateJobs(const Finding& cause, const Finding& effect, const Assessment& assessment);
/// The cause's jobs are all that the workers of the effect's stalled queue hold.
bool fillsItsWorkers(const Finding& cause, const Finding& effect, const Assessment& assessment);

/// Within a few minutes of each other.
bool beganTogether(const Finding& cause, const Finding& effect, const Assessment& assessment);
/// Narrows a scope to the effects that began with the cause, or after it.
Scope beganBefore(Scope scope);
/// The effect's queue stands still because its workers are at work on other jobs.
bool workersAreBusy(const Finding& cause, const Finding& effect, const Assessment& assessment);

/// That of the queue which is the finding's subject.
Stall stallOf(const Finding& finding, const Assessment& assessment);
/// Narrows a scope to the schedules that have no failed job of their own to explain their missed slots.
Scope ofMissedSlots(Scope scope);
/// No worker is alive to fire the effect's schedules.
bool nobodyToFire(const Finding& cause, const Finding& effect, const Assessment& assessment);
/// The effect's role went with all other processes.
bool roleOfAFleetThatIsDown(const Finding& cause, const Finding& effect, const Assessment& assessment);
/// The source has workers' rows, and none of them is alive.
bool allWorkersDown(const Finding& cause, const Finding& effect, const Assessment& assessment);

} // namespace qs::scope
