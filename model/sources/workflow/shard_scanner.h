#pragma once

#include "model/sources/workflow/timer_classifier.h"
#include "model/sources/workflow/workers.h"

#include <QSet>

namespace qs::workflow {

/// One pass over every shard, a page at a time: its timers, then its runs' pending user timers and activities.
/// It remembers little beyond the shard that it is in.
class ShardScanner {
public:
    ShardScanner(const System& system, Tables& tables, Instant now);

    bool isDone() const { return m_shard >= m_shards.size(); }
    /// A shard that the server fails on is noted and left out. After any other failure the scan is of no more use.
    void step(const ReadContext& context);

    /// Half of the shards are scanned on another thread, over a connection of its own. If that fails, they are left to
    /// `step`.
    void finishOnTwoConnections(const ReadContext& context);

    /// Of the shards that have been scanned so far.
    Summary summary() const;
    const ActivityWorkers& workers() const { return m_workers; }

private:
    enum class Stage { Timers, UserTimers, Activities };
    struct Counted {
        RunKey key;
        qint64 count = 0;
    };
    /// How many there are in all, where `TimerScan` lists only the worst few.
    struct Totals {
        qint64 failedShards = 0;
        qint64 laggingShards = 0;
        qint64 missingTimers = 0;
        qint64 roughlyCountedShards = 0;
    };
    /// How far the scan of one shard has come, and what it has gathered.
    struct InShard {
        Instant began;
        Stage stage = Stage::Timers;
        std::optional<TimerPlace> lastTimer;
        /// Where the next page of pending items begins.
        QString cursor;
        TimerScan::Outlier orphans;
        TimerScan::Outlier lag;
        QHash<QByteArray, Counted> orphansByWorkflow;
        QHash<QByteArray, Counted> timersByRun;
        QSet<size_t> runsWithAUserTimerRow;
        QSet<QByteArray> runsWithAMissingTimer;
        bool countedRoughly = false;
    };

    void readPage(const ReadContext& context);
    void takeTimer(const JudgedTimer& judged, const ReadContext& context);
    void takeUserTimers(const QList<PendingItem>& timers);
    void takeActivities(const QList<PendingItem>& activities, const ReadContext& context);
    void countIn(QHash<QByteArray, Counted>& counts, const QByteArray& name, const RunKey& key);
    Phrases gaps() const;
    void finishShard();
    void absorb(const ShardScanner& other);
    TimerScan::Outlier outlierOf(const RunKey& key, qint64 count) const;

    const System& m_system;
    Tables& m_tables;
    TimerClassifier m_judge;
    QList<int> m_shards;
    qsizetype m_shard = 0;

    InShard m_here;

    TimerScan m_timerScan;
    Duration m_minTtl{};
    qint64 m_removable = 0;
    QMultiMap<Instant, Timer> m_soonest;
    Totals m_totals;
    ActivityWorkers m_workers;
    QMap<QString, TimerScan::TaskList> m_taskLists;
};

} // namespace qs::workflow
