#pragma once

#include "model/domain/flow/counting.h"
#include "model/domain/records/task_load.h"
#include <QHash>

namespace qs::flow {

/// What one poll found.
struct Reading {
    Instant now;
    AttemptPage page;
    QList<TaskLoad> loads;
    /// Otherwise the jobs that succeeded are gone, and are worked out from the counts and ids.
    bool keepsFinished = true;
    /// The counts in `loads` are cut short.
    bool capped = false;
    /// As summer time ends, rows that are this much older can look new.
    Duration repeatedTime{};
};

using Counts = QHash<Key, qint64>;

/// What the rows show to have happened between two readings.
struct Changes {
    TimeRange range;
    Counts arrived;
    QList<JobAttempt> ended;
    /// They ran at the first, and their rows are gone.
    QList<JobAttempt> vanished;
};

/// Tells how long a task's jobs run if they are over between two readings, by the share of them that one catches.
class BriefRuns {
public:
    void add(const Key& key, qint64 caught, qint64 missed, Duration pause);
    Duration meanOf(const Key& key, Duration pause) const;

private:
    /// The seconds that those which were caught stand for, and the number of all.
    QHash<Key, std::pair<double, double>> m_sums;
};

/// Where jobs are deleted as they succeed: works out how many did, from the ids given out and the jobs that are left.
class DeletedJobs {
public:
    explicit DeletedJobs(const Reading& first);

    /// Zero if there is none.
    qint64 lastId() const { return m_lastId; }
    void follow(Flow& flow, const Reading& reading, const Changes& changes);

private:
    /// Sums that are below zero while one count runs ahead of another, which a later reading makes up for.
    struct Balance {
        qint64 finished = 0;
        qint64 started = 0;
        /// Its part of an unseen job.
        double owed = 0;
        /// How likely an unseen job is to be one of its own.
        double weight = 0;
    };

    qint64 countUnseen(const Reading& reading, const Changes& changes);
    qint64 countByCounter(const Reading& reading, qint64 seenToFinish);
    Counts share(qint64 unseen, const Reading& reading, Instant since);
    void addRuns(Flow& flow, const Key& key, qint64 finished, const QList<JobAttempt>& vanished,
                 const TimeRange& range);

    /// The jobs that had arrived and not ended at the last reading.
    Counts m_open;
    QHash<Key, Balance> m_balances;
    qint64 m_lastId = 0;
    qint64 m_unseen = 0;
    std::optional<qint64> m_successCount;
    struct Sighting {
        Key key;
        bool isFirst = false;
    };
    /// The rows of the last reading, by id.
    QHash<qint64, Sighting> m_rows;
    BriefRuns m_briefRuns;
};

} // namespace qs::flow
