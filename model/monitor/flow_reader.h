#pragma once

#include "model/domain/failures/task_past.h"
#include "model/domain/flow/follower.h"
#include "model/sources/reading_abilities.h"

namespace qs {

/// Keeps the flow of one source's jobs. It follows the present from poll to poll, and reads the past from the rows,
/// newest first and a slice at a time, wherever it is not known yet.
class FlowReader {
public:
    /// How much of the past is wanted.
    struct Reach {
        flow::Grain grain = flow::Grain::inMemory();
        /// What lies further back than the grain keeps is only passed on by `takeUnsaved`.
        Duration span = flow::Grain::inMemory().hours;
        /// So many rows are read at first sight, before anything is judged. They are read even if their time is known.
        qint64 firstRows = 90'000;
        /// Somebody calls `takeUnsaved`.
        bool saves = false;
        /// Of each kind of row, in one query. Few enough to be read in well under the deadline of a statement.
        qint64 rowsPerSlice = 50'000;
    };

    FlowReader() = default;
    /// `stored` is what earlier watching found. `covered` is all time that need not be read, however old.
    explicit FlowReader(const Reach& reach, flow::Flow stored = {}, const flow::Coverage& covered = {});

    /// Forgets all that it knows.
    void restart() { *this = FlowReader(Reach(m_reach)); }

    const flow::Flow& result() const { return m_flow; }
    /// From the same rows.
    PastRuns pastRuns(Instant now) { return m_sample.pastRuns(now); }
    /// Call it right after the summary was read.
    void follow(RunHistory& rows, const Observation& observation);
    /// The first call reads `Reach::firstRows`, and each later one a slice if there is more to read.
    void readPast(RunHistory& rows, const Observation& observation);
    bool hasMorePast() const { return !m_follower || m_pass || m_hasGaps; }
    /// What has become known for good since the last call, in flows of times that do not overlap.
    QList<flow::Flow> takeUnsaved();

private:
    /// One walk back through the rows.
    struct Pass {
        /// All rows that ended from here on have been read, and all time from `counted` on has been counted.
        Instant cursor = Instant::max();
        Instant counted;
        Duration window = 24h;
        /// Those that began or waited before `counted`.
        QList<JobAttempt> carried;
        std::optional<JobAttempt> oldestSuccess;
        flow::Basis basis;
        qint64 rowsToRead = 0;
    };

    void forgetFrom(Instant now);
    void begin(const Observation& observation);
    void readSlice(RunHistory& rows, const Observation& observation, Pass& pass);
    static flow::Coverage coverageOf(const TimeRange& range, Pass& pass, const AttemptPage& page);
    void addPart(const flow::Coverage& found, const QList<JobAttempt>& attempts, const flow::Reading& reading);

    Reach m_reach;
    /// That in which the rows were read, and whether that was only a guess.
    std::optional<std::pair<Zone, bool>> m_zone;
    flow::Flow m_flow;
    flow::Coverage m_covered;
    AttemptSample m_sample;
    std::optional<flow::Follower> m_follower;
    std::optional<Pass> m_pass;
    bool m_begun = false;
    bool m_hasGaps = false;
    QList<flow::Flow> m_unsaved;
    /// What is known from here on is saved from `m_flow`, as it settles.
    Instant m_savedUntil;
};

} // namespace qs
