#pragma once

#include "model/domain/flow/counting.h"
#include "model/domain/records/task_load.h"
#include <QHash>
#include <map>

namespace qs::flow {

/// Carries a flow on from one reading of the rows to the next. The readings overlap, and each event is counted once.
class Follower {
public:
    /// What one poll found.
    struct Reading {
        Instant now;
        AttemptPage page;
        QList<TaskLoad> loads;
        /// Otherwise the jobs that succeeded are gone, and are worked out from the counts and ids.
        bool keepsFinished = true;
        /// The counts in `loads` are cut short.
        bool capped = false;
    };

    /// It counts what happens from this instant on. `first` has the jobs that are open then.
    Follower(Instant begin, const Reading& first);

    /// Up to when it has counted.
    Instant until() const { return m_until; }
    /// From when the next reading must have the rows, since a row can be committed some time after its timestamp.
    Instant rereadFrom() const { return std::max(m_begin, m_until - lateRows); }
    static constexpr Duration lateRows = 15s;
    std::optional<qint64> lastId() const { return m_lastId; }

    /// Adds the reading to the flow, and returns the attempts that it had not yet seen ending.
    QList<JobAttempt> follow(Flow& flow, Reading reading);

private:
    /// A job, an attempt's number and one of its events.
    using EventKey = std::tuple<QString, int, Event>;
    using Counts = QHash<Key, qint64>;

    void rememberOpen(const Reading& reading);
    void addBusy(Flow& flow, const Reading& reading, const TimeRange& range) const;
    void setWaiting(Flow& flow, const Reading& reading, const TimeRange& range) const;
    Counts unseenArrivals(const Reading& reading);
    void addDeleted(Flow& flow, const Reading& reading, const TimeRange& range, const Counts& arrived,
                    const Counts& left);

    Instant m_begin;
    Instant m_until;
    std::map<EventKey, Instant> m_counted;
    /// The attempts that were under way at the last reading, by job.
    QHash<QString, JobAttempt> m_running;
    bool m_lacksStarts = false;

    // Only where finished jobs are deleted.

    /// The jobs that had arrived and not ended at the last reading.
    Counts m_open;
    /// Below zero for a task of which more were open than had been seen to arrive.
    Counts m_ahead;
    /// How many of each task's jobs were seen lately, and the part of an unseen job that each is owed.
    QHash<Key, double> m_sightings;
    QHash<Key, double> m_owed;
    std::optional<qint64> m_lastId;
};

} // namespace qs::flow
