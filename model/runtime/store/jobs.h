#pragma once

#include "model/domain/records/states.h"
#include "model/runtime/store/job_rows.h"
#include "model/runtime/store/store.h"
#include "model/runtime/store/txn.h"

/// Jobs as their producers see them.
namespace qs::runtime {

/// Throws at a job that is not valid. The ids are in the order of the jobs.
QList<qint64> enqueue(Txn& txn, const std::vector<api::Job>& jobs, const JobOwner& owner = {});
/// The same for one job, in a transaction of its own. On PostgreSQL that is mostly one round trip.
qint64 enqueueAlone(Store& store, const api::Job& job);
/// A running job is only flagged; its worker ends it. Returns false if it has finished or does not exist.
bool cancelJob(Txn& txn, qint64 id);
std::optional<api::JobStatus> jobStatus(Txn& txn, qint64 id);

/// The state that people are shown. Only the rules tell running from stuck.
JobState shownState(const QByteArray& stored, Instant due, int attempts, Instant now);

} // namespace qs::runtime
