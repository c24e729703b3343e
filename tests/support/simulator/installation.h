#pragma once

#include "model/domain/core/instant.h"
#include "tests/support/simulator/faults.h"

#include <QMap>

namespace qs::sim {

inline Instant instantOf(Micros time)
{
    return Instant(Duration(time));
}

inline Micros microsOf(Instant instant)
{
    return instant.time_since_epoch().count();
}

struct Spec {
    System system = System::SolidQueue;
    Sort sort = Sort::Steady;
    FaultSort fault = FaultSort::None;
    std::uint64_t seed = 1;
    /// Roughly. With 0, the sort and the seed choose.
    int jobs = 0;
    int days = 0;
    /// Longer if it has not hurt by then. Without this only a surge ends.
    std::optional<Duration> faultLasts;
    /// Moves everything in time, so that the last moment is this second.
    std::optional<Instant> lastMoment;
};

struct Fault {
    FaultSort sort = FaultSort::None;
    Instant start;
    std::optional<Instant> end;
    /// When it first touched a job that it harmed. Where jobs are few, no row can date it any earlier.
    Instant firstSign;
    /// What a finding must name: one of the following, and one that the system's rows can show.
    QString culprit;
    /// Each is empty unless the fault is confined to it.
    QString queue;
    QString task;
    QString host;
    QString tenant;
    QString error;
};

/// What a fault has cost, beyond what the same installation suffers without it.
struct Toll {
    /// Without those that failed.
    int late = 0;
    /// Jobs with an attempt that the fault made fail. Of those some have since succeeded, and some were given up.
    int failed = 0;
    int recovered = 0;
    int stillFailed = 0;
    int missing = 0;
};

/// Empty means all.
struct Scope {
    QString queue;
    QString task;
};

struct Figures {
    /// Jobs that fell due for their first attempt.
    int arrived = 0;
    /// Attempts that began, succeeded, failed (the lost ones too) or were put off by a throttle.
    int started = 0;
    int finished = 0;
    int failed = 0;
    int throttled = 0;
    /// Jobs that were due and had not started, at the end of the range.
    int waiting = 0;
    /// In seconds, by nearest rank: the waits of the attempts that began, and the runs of those that succeeded.
    std::optional<double> waitP50;
    std::optional<double> waitP95;
    std::optional<double> runP50;
    std::optional<double> runP95;
    /// The slots' busy time.
    double busySeconds = 0;
};

/// As its rows show it. A stuck job is `Running`.
enum class State { Absent, Scheduled, Pending, Running, Retrying, Failed, Done };
inline constexpr std::array stateNames{"absent", "scheduled", "pending", "running", "retrying", "failed", "done"};

struct Standing {
    State state = State::Absent;
    /// The latest attempt that has begun.
    const Attempt* last = nullptr;
    /// The latest that has set a new time for the job.
    const Attempt* postponed = nullptr;
};

/// Days in the life of a job queue, of which everything is known. The same spec always gives the same.
class Installation {
public:
    explicit Installation(const Spec& spec);

    System system() const { return m_plan.system; }
    const Plan& plan() const { return m_plan; }
    const Truth& truth() const { return m_truth; }
    const Task& taskOf(const Job& job) const { return m_plan.tasks[job.task]; }
    /// All that is simulated, which goes on for hours after the last moment.
    TimeRange range() const { return {instantOf(m_plan.begin), instantOf(m_until)}; }
    /// When to judge it, in order. With a fault, it hurts at each. Without, they cover a day, batches and deploys too.
    const std::vector<Instant>& moments() const { return m_moments; }
    const std::optional<Fault>& fault() const { return m_fault; }
    /// What its operator knows and its rows do not say, as for --set.
    QMap<QString, QString> settings() const;

    Toll toll(Instant at) const;
    /// The range includes its first instant, and not its last.
    Figures figures(const TimeRange& range, const Scope& scope = {}) const;
    Standing standing(const Job& job, Micros at) const;
    /// By `stateNames`, with the jobs that the system has deleted.
    QMap<QString, int> states(Instant at) const;

private:
    void build(const Spec& spec, Micros origin);

    Plan m_plan;
    Truth m_truth;
    Micros m_until = 0;
    std::vector<Instant> m_moments;
    std::optional<Fault> m_fault;
    std::vector<Harm> m_harms;
};

} // namespace qs::sim
