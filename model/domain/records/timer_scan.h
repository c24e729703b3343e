#pragma once

#include "model/domain/core/instant.h"
#include "model/domain/core/phrase.h"
#include "model/domain/core/states.h"

#include <QMap>

#include <array>

namespace qs {

/// What a pass over all of a workflow engine's timers has found so far.
struct TimerScan {
    /// The upper ends of the histogram's bars, from now; one more bar takes the rest.
    static constexpr auto horizons = std::to_array<Duration>({0s, 1h, 24h, 7 * 24h, 30 * 24h, 90 * 24h, 365 * 24h});
    static constexpr qsizetype mostListed = 10;
    /// A row that has fired is cleared within about two minutes. Only an orphan due later than this is a future one.
    static constexpr Duration usualClearing = 5min;

    /// A shard, workflow or run that stands out.
    struct Outlier {
        int shard = 0;
        QString domain;
        QString workflow;
        qint64 count = 0;
        /// A cron expression, or the command that repairs it.
        QString detail;
        std::optional<Instant> since;

        /// "orders / nightly", or "shard 3".
        Phrase label() const;
        /// The same, never translated.
        QString key() const;
    };

    /// The pending activities of open runs, on one task list.
    struct TaskList {
        QString domain;
        QString name;
        /// Due, and not started.
        qint64 waiting = 0;
        std::optional<Instant> oldestDue;
        QString waitingWorkflow;
        qint64 running = 0;
        std::optional<Instant> lastStarted;
        /// Those that have had very many attempts.
        qint64 looping = 0;
        qint64 mostAttempts = 0;
        std::optional<Instant> loopingSince;
        QString loopingWorkflow;

        void add(const TaskList& other);
        /// "orders / mail".
        QString key() const { return domain + " / " + name; }
    };

    /// When the pass that these figures come from began.
    Instant takenAt;
    bool complete = false;
    /// Progress of the pass under way. After the first pass, the figures come from the pass before it.
    int shardsDone = 0;
    int shards = 0;
    bool stopped = false;

    QMap<TimerState, std::array<qint64, horizons.size() + 1>> histogram;
    /// Their owner is closed or gone, but we keep them, as in a domain with several clusters.
    qint64 protectedOrphans = 0;
    qint64 unreadable = 0;
    // Each of these holds the worst few. Orphans that are about to fire are not counted.
    QList<Outlier> orphansByShard;
    QList<Outlier> orphansByWorkflow;
    QList<Outlier> timersByRun;
    QList<Outlier> laggingShards;
    QList<Outlier> missingTimers;
    /// The server refused to read them to their end; `detail` is what it said.
    QList<Outlier> failedShards;
    QList<TaskList> taskLists;
    /// How many timers fall due in each stretch of time, by its beginning and its length. It is not recorded.
    QMap<TimerState, QMap<std::pair<Instant, Duration>, qint64>> fallingDue;

    qint64 count(TimerState state) const;
    qint64 total() const;
    static QStringList barLabels();
};

} // namespace qs
