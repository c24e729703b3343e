#pragma once

#include "model/domain/flow/flow.h"
#include "model/domain/records/summary.h"

namespace qs::flow {

/// A workflow engine's timers in one state. Their number is the `waiting` of each step.
Key timersKey(TimerState state);
/// A scheduled function. Its runs are `started`, and their delay is the `wait`.
Key functionKey(const QString& name);

/// Keeps the flow of a source that has no jobs: its timers by state, or the runs that its counters tell of.
class Sampler {
public:
    Sampler() = default;
    explicit Sampler(Flow stored) : m_flow(std::move(stored)) {}

    const Flow& result() const { return m_flow; }
    /// Call it with each new summary.
    void follow(const Summary& summary, Instant now);

private:
    void addTimers(const TimerScan& scan, const TimeRange& range);
    void addRuns(const SchedulerMetrics& metrics, const TimeRange& range);

    Flow m_flow;
    std::optional<Instant> m_until;
    /// As they stood then, by function.
    QHash<QString, FunctionCounters> m_counters;
};

} // namespace qs::flow
