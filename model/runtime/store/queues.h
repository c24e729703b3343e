#pragma once

#include "model/domain/records/queue_limits.h"
#include "model/runtime/store/reader.h"
#include <QMap>

namespace qs::runtime {

/// A queue's row in qs_queues, and how much of its limits is used. A queue that has no row is neither paused nor
/// limited.
struct QueueControl {
    bool paused = false;
    QueueLimits limits;
    qint64 running = 0;
    /// The highest id among the running jobs.
    qint64 newestRunning = 0;
    /// The starts that count against the rate, and when the first of them no longer will.
    qint64 started = 0;
    Instant rateEasesAt;

    bool isAtConcurrency() const { return limits.concurrency && running >= *limits.concurrency; }
    bool isAtRate() const { return limits.rate && started >= limits.rate->jobs; }
    /// How many more jobs may start now.
    qint64 room() const;
};

/// Of those queues, or of all. With `slack`, a start counts against the rate for that much longer, up to 5 s.
QMap<QString, QueueControl> readQueueControls(const Reader& reader, Instant now, Duration slack = {},
                                              const QStringList& queues = {});
/// For a row of qs_queues.
inline constexpr auto isPausedOrLimited = "(paused <> 0 OR concurrency IS NOT NULL OR rate IS NOT NULL)";
/// The columns of qs_queues that hold them.
RowImage rowOf(const QueueLimits& limits);
void setQueueLimits(Txn& txn, const QString& queue, const QueueLimits& limits);
void noteStarts(Txn& txn, const QString& queue, qint64 jobs, Duration rateSpan);

} // namespace qs::runtime
