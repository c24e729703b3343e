#pragma once

#include "model/domain/flow/coverage.h"
#include "model/domain/flow/histogram.h"
#include <QMap>
#include <QStringList>
#include <span>

namespace qs::flow {

/// What happened in some time.
struct Figures {
    /// Jobs that fell due for their first attempt.
    qint32 arrived = 0;
    /// Attempts that began, and those of them that were not their job's first.
    qint32 started = 0;
    qint32 restarted = 0;
    /// Successes.
    qint32 finished = 0;
    /// Attempts that failed, and those of them that were their job's last.
    qint32 failed = 0;
    qint32 gaveUp = 0;
    float busySeconds = 0;
    /// Some of it is placed by a guess, because the rows keep a number of attempts and not their times.
    bool guessed = false;
    /// From falling due to the start, of first attempts.
    Histogram wait;
    /// Of the successes: their last attempt, and all the time since they first fell due.
    Histogram run;
    Histogram age;

    static constexpr std::array counts{&Figures::arrived,  &Figures::started, &Figures::restarted,
                                       &Figures::finished, &Figures::failed,  &Figures::gaveUp};

    /// Jobs that will not run again.
    qint64 ended() const { return qint64{finished} + gaveUp; }
    Figures& operator+=(const Figures& other);
    bool operator==(const Figures&) const = default;
};

struct Step {
    Instant from;
    /// Due jobs that had not begun at its last known instant.
    qint32 waiting = 0;
    Figures figures;

    bool operator==(const Step&) const = default;
};

} // namespace qs::flow

Q_DECLARE_TYPEINFO(qs::flow::Step, Q_RELOCATABLE_TYPE);

namespace qs::flow {

/// Oldest first. A step in which nothing happened and nothing waited is left out.
using Steps = QList<Step>;

struct Key {
    QString queue;
    QString task;

    /// For jobs that left no trace but their ids.
    static Key unseen() { return {otherName(), otherName()}; }
    /// Stands for all tasks, or all queues, beyond `Flow::mostKeys`. No system allows it as a name.
    static QString otherName() { return QStringLiteral("\x01"); }

    bool operator<(const Key& other) const { return std::tie(queue, task) < std::tie(other.queue, other.task); }
    bool operator==(const Key&) const = default;
    friend size_t qHash(const Key& key, size_t seed = 0) { return qHashMulti(seed, key.queue, key.task); }
};

/// A queue, a task, a task in one queue, or with neither the whole source.
struct Scope {
    std::optional<QString> queue;
    std::optional<QString> task;

    bool contains(const Key& key) const { return (!queue || key.queue == queue) && (!task || key.task == task); }
    bool isAll() const { return !queue && !task; }
    bool operator==(const Scope&) const = default;
};

/// For how long steps stay at each length. Each is at least as long as the one before it.
struct Grain {
    Duration tenSeconds{};
    Duration minutes = std::chrono::days(2);
    Duration quarters = std::chrono::days(14);
    Duration hours = std::chrono::days(397);

    /// What a program that watches keeps in memory: two of each weekday to compare with.
    static Grain inMemory() { return {20min, 12h, std::chrono::days(2), std::chrono::days(15)}; }
};

/// Since when steps have each length: ten seconds, a minute, a quarter of an hour and an hour.
using Beginnings = std::array<Instant, 4>;

/// The history of a source's queues and tasks, in steps of time that grow longer with age. Copies are cheap.
class Flow {
public:
    /// Further tasks are counted together, in their queue. At twice as many, further queues are too.
    static constexpr qsizetype mostKeys = 2000;

    Flow() = default;
    Flow(const Grain& grain, Instant now);
    explicit Flow(const Beginnings& since) : m_since(since) {}
    /// Carries on from one that was stored. Steps that are longer there stay so.
    Flow(const Grain& grain, Instant now, const Flow& stored);

    const Coverage& known() const { return m_known; }
    Coverage& known() { return m_known; }
    const QMap<Key, Steps>& series() const { return m_series; }
    const Beginnings& beginnings() const { return m_since; }
    /// Nothing before this is kept.
    Instant keptSince() const { return m_since.back(); }
    TimeRange stepAt(Instant at) const;

    /// To add to. Keeps its place only until the next call.
    Step& step(const Key& key, Instant at) { return stepIn(stepsOf(key), stepAt(at).from); }
    Steps& stepsOf(const Key& key);
    /// Adds steps that are as long as its own, as they were stored.
    void addSteps(const Key& key, const Steps& steps);
    static Step& stepIn(Steps& steps, Instant from);

    /// Adds a flow of other times than this one knows. Its steps may be shorter.
    void add(const Flow& other);
    /// Takes from a flow of any times only what this one does not know, so that nothing is counted twice. Steps grow
    /// longer where the other's are. Returns whether there was any.
    bool fillFrom(const Flow& other, const Scope& scope = {});
    /// Joins steps that have grown old, and drops those that are too old.
    void age(Instant now);
    /// The steps that begin in the range, and what is known of it.
    Flow within(const TimeRange& range, const Scope& scope = {}) const;

    /// The steps that begin in the range, summed over the scope's tasks.
    Steps stepsOf(const Scope& scope, const TimeRange& range) const;
    Figures sum(const Scope& scope, const TimeRange& range) const;
    /// Calls `visit` with the key and the steps of each task in the scope.
    template <typename Visit>
    void forEach(const Scope& scope, const Visit& visit) const
    {
        for (auto each = scope.queue ? m_series.lowerBound({*scope.queue, scope.task.value_or(QString())})
                                     : m_series.begin();
             each != m_series.end() && (!scope.queue || scope.contains(each.key())); ++each) {
            if (scope.contains(each.key()))
                visit(each.key(), each.value());
        }
    }

    bool operator==(const Flow& other) const { return m_known == other.m_known && m_series == other.m_series; }

private:
    void addSteps(Steps& into, const Steps& steps, const Flow& theirs) const;
    /// Forgets a step that it knows in part, if the other knows all of that and more.
    void yieldStepAt(Instant at, const Flow& other);
    /// Its whole steps that hold nothing of the known times.
    Flow outside(const Coverage& known, const Scope& scope) const;
    /// Those beginnings, put off as far as it takes for its steps to fit in.
    Beginnings fitted(Beginnings since) const;

    Grain m_grain;
    Beginnings m_since{};
    QMap<Key, Steps> m_series;
    Coverage m_known;
};

/// Those that begin in the range.
std::span<const Step> stepsWithin(const Steps& steps, const TimeRange& range);
Figures sumOf(const Steps& steps, const TimeRange& range);

inline Instant floorTo(Instant at, Duration length)
{
    return at - (((at.time_since_epoch() % length) + length) % length);
}

inline Instant ceilTo(Instant at, Duration length)
{
    return floorTo(at + length - 1us, length);
}

} // namespace qs::flow
