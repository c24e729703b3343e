#pragma once

#include "model/domain/flow/deleted_jobs.h"

namespace qs::flow {

/// Carries a flow on from one reading of the rows to the next. The readings overlap, and each event is counted once.
class Follower {
public:
    /// It counts what happens from this instant on. `first` has the jobs that are open then.
    Follower(Instant begin, const Reading& first);

    /// Up to when it has counted.
    Instant until() const { return m_until; }
    /// A row can be committed some time after its timestamp.
    static constexpr Duration lateRows = 15s;
    /// What the next reading must have.
    AttemptQuery nextQuery(bool keepsFinished) const;

    /// Adds the reading to the flow, and returns the attempts that it had not yet seen ending.
    QList<JobAttempt> follow(Flow& flow, Reading reading);

private:
    /// One attempt, or with the number 0 its job's arrival.
    struct Seen {
        /// When a reading last had it.
        Instant last;
        std::optional<Instant> firstDue;
        /// By `Event`.
        std::array<bool, 3> counted{};
    };

    Instant rereadFrom() const { return std::max(m_begin, m_until - lateRows); }
    void completeFromSighting(JobAttempt& attempt) const;
    bool isNews(Event event, const JobAttempt& attempt, Instant now);
    void countEvents(Flow& flow, const JobAttempt& attempt, const TimeRange& fresh, Changes& changes);
    void addUnseenRuns(Flow& flow, const Changes& changes);
    void addBusy(Flow& flow, const Reading& reading, const TimeRange& range) const;
    void remember(const Reading& reading);

    Instant m_begin;
    Instant m_until;
    QHash<std::pair<QString, int>, Seen> m_seen;
    /// The attempts that were under way at the last reading, by job.
    QHash<QString, JobAttempt> m_running;
    /// The jobs that were about to fall due.
    QList<JobAttempt> m_coming;
    bool m_lacksStarts = false;
    BriefRuns m_briefRuns;
    DeletedJobs m_deleted;
};

} // namespace qs::flow
