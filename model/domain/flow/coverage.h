#pragma once

#include "model/domain/core/instant.h"
#include <QList>

namespace qs::flow {

/// What the flow of a stretch of time rests on.
struct Basis {
    /// The figures that samples and counters can give. `Names` is that they tell queues or tasks apart.
    enum Told : quint8 { Waiting = 1, Started = 2, Finished = 4, Names = 8, Everything = 31 };

    /// Otherwise its counts were worked out, or some rows were left unread.
    bool exact = true;
    /// Otherwise only the jobs that failed or still wait left a trace, as where finished jobs are deleted.
    bool successes = true;
    /// When attempts began is known, and so are waits, run times and the slots' busy time.
    bool starts = true;
    /// Less than everything where it does not rest on jobs at all.
    quint8 told = Everything;

    static Basis sampled(int told, bool exact) { return {exact, false, false, static_cast<quint8>(told)}; }
    /// What holds of both.
    Basis operator&(const Basis& other) const
    {
        return {exact && other.exact, successes && other.successes, starts && other.starts,
                static_cast<quint8>(told & other.told)};
    }
    bool operator==(const Basis&) const = default;
};

/// The times for which a flow is known. All other time is unknown, which is not the same as quiet.
class Coverage {
public:
    struct Stretch {
        TimeRange range;
        Basis basis;

        bool operator==(const Stretch&) const = default;
    };
    struct Share {
        /// How much of the range is known.
        Duration length{};
        Basis basis;
    };

    /// Oldest first. They do not overlap.
    const QList<Stretch>& stretches() const { return m_stretches; }
    bool isEmpty() const { return m_stretches.isEmpty(); }
    /// The first and the last known instant. Both are zero if it is empty.
    TimeRange extent() const;

    /// Time that is known already keeps its basis.
    void add(const TimeRange& range, const Basis& basis);
    void add(const Coverage& other);
    void remove(const TimeRange& range);
    Coverage within(const TimeRange& range) const;
    /// Where the last known part of the range ends. Empty if none of it is known.
    std::optional<Instant> endWithin(const TimeRange& range) const;
    /// The unknown parts of the range, oldest first.
    QList<TimeRange> gapsIn(const TimeRange& range) const;
    Share shareOf(const TimeRange& range) const;
    /// The same for the time in which successes are known.
    Duration lengthWithSuccesses(const TimeRange& range) const;

    bool operator==(const Coverage&) const = default;

private:
    QList<Stretch> m_stretches;
};

/// Its length is zero or less if they do not overlap.
inline TimeRange overlapOf(const TimeRange& one, const TimeRange& other)
{
    return {std::max(one.from, other.from), std::min(one.to, other.to)};
}

} // namespace qs::flow
