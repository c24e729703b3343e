#pragma once

#include "model/domain/core/listing.h"
#include "model/domain/records/firings.h"
#include "model/domain/records/observation.h"
#include "model/runtime/services.h"
#include "model/sources/sql/job_table.h"

/// A runtime store's rows, as the console's values.
namespace qs::runtime {

/// A read-only transaction. The console upgrades no store, so it reads every released version.
struct ReadTxn : Txn {
    int version = 0;

    bool hasLocks() const { return version >= versionWithLocks; }
    bool hasQueues() const { return version >= versionWithQueues; }
};

JobTable jobTable(ReadTxn& txn, const ReadContext& context);
Fleet readFleet(ReadTxn& txn, const ReadContext& context);
Summary summarize(ReadTxn& txn, const ReadContext& context);
QList<Schedule> readSchedules(Txn& txn);

/// For the job table. Running and stuck both mean claimed.
db::Sql inState(JobState state, Instant now);
db::Sql hasId(Txn& txn, const QStringList& ids);
void describeListings(ReadTxn& txn, JobTable& table, const ReadContext& context);

void addScheduleRuns(Txn& txn, Activity& activity, Instant since, int limit);
FiringsBySchedule readScheduleRuns(Txn& txn, const QStringList& names, const TimeRange& range);

/// Gives each job that waits for a pause, a limit or a lock its hold.
void addHolds(ReadTxn& txn, QList<Job>& jobs, Instant now);
/// For the job table.
db::Sql isHeldBy(ReadTxn& txn, const QString& key, Instant now);
db::Sql isHeld(ReadTxn& txn, Instant now);
void allowForHolds(ReadTxn& txn, JobTable& table, Instant now);
Holds readHolds(ReadTxn& txn, const ReadContext& context);
/// Each queue's pause and limits, and what each waiting task needs of a worker.
void addQueueFacts(ReadTxn& txn, Summary& summary, Instant now);

/// For the timer table, under the alias `t`.
inline constexpr auto isOrphan = "NOT EXISTS (SELECT 1 FROM qs_runs r WHERE r.id = t.run AND r.closed IS NULL)";
/// Workflows' timers, future jobs, and each schedule's next tick.
Page<Timer> listTimers(Txn& txn, const TimerQuery& query, const ReadContext& context);

/// The stored number would tell an operator nothing, and has no zone to get wrong.
inline Timestamp stampOf(const Value& stored)
{
    return Timestamp::of(instantOf(stored));
}

} // namespace qs::runtime
