#pragma once

#include "model/runtime/store/store.h"

/// Workflow runs. Each timer names its run, whenever it was added. Functions that can close runs return their ids, for
/// the caller to trim once it has committed.
namespace qs::runtime {

/// Throws if a run with this id is open. A scheduled run gives its schedule and tick.
qint64 startWorkflow(Txn& txn, const QString& id, const api::Workflow& workflow, const QString& schedule = {},
                     std::optional<Instant> due = {});
/// Returns nothing if its latest run has already closed, and throws if it never had one.
QList<qint64> closeWorkflow(Txn& txn, const QString& id);

struct RunInfo {
    qint64 id = 0;
    QString workflow;
    QString state;
    /// Counts from 1.
    qint64 step = 0;
    std::optional<Instant> started;
    std::optional<Instant> closed;
};

/// Newest first.
QList<RunInfo> listRuns(Txn& txn, qint64 beforeId, int limit);

/// Runs whose step's job has ended.
QList<qint64> runsToAdvance(Txn& txn);
/// Moves those of these runs on whose job has ended.
QList<qint64> advanceRuns(Txn& txn, const QList<qint64>& runs);
/// A timer of a run that is closed or gone does nothing.
QList<qint64> fireDueTimers(Txn& txn);

/// Deletes closed runs' timers, except those due within min-ttl. Does nothing when orphan-cleanup is off.
void trimTimers(Txn& txn, const QList<qint64>& runs, const RuntimeSettings& runtimeSettings);
/// The same in a transaction of its own, by the settings as they are now.
void trimAfterClose(Store& store, const QList<qint64>& runs);

} // namespace qs::runtime
