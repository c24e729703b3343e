#pragma once

#include "model/domain/records/listing.h"
#include "model/domain/records/observation.h"
#include "model/runtime/store/txn.h"
#include "model/sources/sql/job_table.h"

/// A runtime store's rows, as the console's values.
namespace qs::runtime {

JobTable jobTable(Txn& txn, Instant now);
Fleet readFleet(Txn& txn, const ReadContext& context);
Summary summarize(Txn& txn, const ReadContext& context);
QList<Schedule> readSchedules(Txn& txn);
PastRuns readPast(Txn& txn, const ReadContext& context, qsizetype tasks);

/// For the job table. Running and stuck both mean claimed.
db::Sql inState(JobState state, Instant now);
db::Sql hasId(Txn& txn, const QStringList& ids);
Page<Job> listJobs(Txn& txn, const JobQuery& query, const ReadContext& context);
std::optional<JobDetail> readJobDetail(Txn& txn, const QString& id, const ReadContext& context);
Activity readActivity(Txn& txn, Instant since, int limit, const ReadContext& context);

/// False for a store that no worker has upgraded so far.
bool hasVersion(Txn& txn, int version);
/// Gives each job that waits for a pause, a limit or a lock its hold.
void addHolds(Txn& txn, QList<Job>& jobs, Instant now);
/// For the job table.
db::Sql isHeldBy(Txn& txn, const QString& key, Instant now);
db::Sql isHeld(Txn& txn, Instant now);
void allowForHolds(Txn& txn, JobTable& table, Instant now);
Holds readHolds(Txn& txn, const ReadContext& context);
/// Each queue's pause and limits, and what each waiting task needs of a worker.
void addQueueFacts(Txn& txn, Summary& summary, Instant now);

/// For the timer table, under the alias `t`.
inline constexpr auto isOrphan = "NOT EXISTS (SELECT 1 FROM qs_runs r WHERE r.id = t.run AND r.closed IS NULL)";
/// Workflows' timers, future jobs, and each schedule's next tick.
Page<Timer> listTimers(Txn& txn, const TimerQuery& query, const ReadContext& context);

/// The stored number would tell an operator nothing, and has no zone to get wrong.
inline Timestamp stampOf(const Value& stored)
{
    const auto at = instantOf(stored);
    return Timestamp::of(at);
}

} // namespace qs::runtime
