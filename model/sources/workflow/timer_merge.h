#pragma once

#include "model/sources/workflow/tables.h"

#include <map>

namespace qs::workflow {

/// The timers of several shards as one list, soonest first. No index orders them across shards, so it reads a little
/// ahead in each.
class TimerMerge {
public:
    /// Begins after the timer that has this cursor, or at the start if it is empty.
    TimerMerge(Tables& tables, const QList<int>& shards, const QString& after);

    /// The next ones, which stay until they are passed. Fewer than `count` only at the end.
    QList<TimerRow> peek(int count, const ReadContext& context);
    /// Returns the cursor of that timer.
    QString passThrough(const TimerRow& timer);

private:
    using Rank = std::tuple<qint64, int, qint64>;

    static Rank rankOf(const TimerRow& timer) { return {timer.order, timer.shard, timer.taskId}; }
    void readOn(const QList<ShardPlace>& places, int count, const ReadContext& context);

    Tables& m_tables;
    qsizetype m_shards;
    std::map<Rank, TimerRow> m_read;
    /// Where each shard that may have more goes on, by the last row that was read of it.
    std::map<Rank, ShardPlace> m_unfinished;
    qsizetype m_rowsPerRound = 0;
};

} // namespace qs::workflow
