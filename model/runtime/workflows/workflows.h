#pragma once

/// Workflow runs. Each timer names its run, whenever it was added. Functions that can close runs return their ids, for
/// the caller to trim once it has committed.
#include "model/runtime/services.h"

namespace qs::runtime {

/// Runs whose step's job has ended.
QList<qint64> runsToAdvance(Txn& txn);
/// Moves those of these runs on whose job has ended.
QList<qint64> advanceRuns(Txn& txn, const QList<qint64>& runs);
/// A timer of a run that is closed or gone does nothing.
QList<qint64> fireDueTimers(Txn& txn);

/// Deletes closed runs' timers, except those due within min-ttl. Does nothing when orphan-cleanup is off.
void trimTimers(Txn& txn, const QList<qint64>& runs, const RuntimeSettings& runtimeSettings);

} // namespace qs::runtime
