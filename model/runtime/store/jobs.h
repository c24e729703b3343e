#pragma once

#include "model/domain/records/states.h"
#include "model/runtime/store/txn.h"

/// Jobs as their producers see them.
namespace qs::runtime {

/// What a job is part of.
struct JobOwner {
    QString schedule;
    std::optional<qint64> run;
    /// Instead of now plus the job's delay.
    std::optional<Instant> due;
};

/// The one way into the queue. Checks every job first. The ids are in the order of the jobs.
QList<qint64> enqueue(Txn& txn, const std::vector<api::Job>& jobs, const JobOwner& owner = {});
/// A running job is only flagged; its worker ends it. Returns false if it has finished or does not exist.
bool cancelJob(Txn& txn, qint64 id);
std::optional<api::JobStatus> jobStatus(Txn& txn, qint64 id);

/// The state that people are shown. Only the rules tell running from stuck.
JobState shownState(const QByteArray& stored, Instant due, int attempts, Instant now);

} // namespace qs::runtime
