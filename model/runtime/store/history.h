#pragma once

#include "model/runtime/store/txn.h"

namespace qs::runtime {

/// One run of a schedule.
struct RunRecord {
    QString schedule;
    /// Of the schedule. Its column is named `lane`.
    QString kind;
    Instant due;
    Instant began;
    Instant ended;
    /// "done", "failed", "timed-out", "cancelled", "interrupted" or "closed".
    QString outcome;
    QString detail;
    QString worker;
    std::optional<qint64> job;
};

void record(Txn& txn, const RunRecord& run);
/// Newest first. An empty name means every schedule.
QList<RunRecord> readHistory(Txn& txn, const QString& schedule, qint64 limit);

} // namespace qs::runtime
