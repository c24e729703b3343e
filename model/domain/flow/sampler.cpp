#include "model/domain/flow/sampler.h"
#include <cmath>

namespace qs::flow {

namespace {

/// Samples further apart than this have unknown time between them.
constexpr Duration furthestSamples = 2min;

qint32 asCount(qint64 number)
{
    return static_cast<qint32>(std::min<qint64>(number, std::numeric_limits<qint32>::max()));
}

} // namespace

Key timersKey(TimerState state)
{
    return {idOf(state), {}};
}

Key functionKey(const QString& name)
{
    return {{}, name};
}

void Sampler::follow(const Summary& summary, Instant now)
{
    if (!summary.timerScan && !summary.schedulerMetrics)
        return;
    const Instant end = now + 1us;
    // What was counted before the clock was set back has not happened yet.
    if (!m_until || end < *m_until - furthestSamples)
        m_flow = Flow(Grain::inMemory(), now, m_flow.within({Instant(), now}));
    m_flow.age(now);
    if (!m_until || abs(end - *m_until) > furthestSamples) {
        m_counters.clear();
        m_until = now;
    }
    const TimeRange range{std::max(*m_until, m_flow.known().extent().to), end};
    if (range.length() <= 0s)
        return;
    if (summary.timerScan)
        addTimers(*summary.timerScan, range);
    else
        addRuns(*summary.schedulerMetrics, range);
    m_until = end;
}

void Sampler::addTimers(const TimerScan& scan, const TimeRange& range)
{
    if (!scan.complete || scan.stopped)
        return;
    for (const auto& name : stateNames<TimerState>()) {
        for (Instant at = range.from; at < range.to; at = m_flow.stepAt(at).to)
            m_flow.step(timersKey(name.state), at).waiting = asCount(scan.count(name.state));
    }
    m_flow.known().add(range, Basis::sampled(Basis::Waiting | Basis::Names, scan.failedShards.isEmpty()));
}

void Sampler::addRuns(const SchedulerMetrics& metrics, const TimeRange& range)
{
    const QHash<QString, FunctionCounters> before = std::exchange(m_counters, {});
    bool restarted = false;
    for (const ScheduledFunction& function : metrics.functions) {
        if (metrics.noMetrics.isEmpty() && function.uncounted.isEmpty()) {
            m_counters.insert(function.name, function.counters);
            restarted = restarted || function.counters.starts < before.value(function.name).starts;
        }
    }
    if (before.isEmpty() || m_counters.isEmpty() || restarted)
        return;
    for (const auto& [name, counters] : m_counters.asKeyValueRange()) {
        const FunctionCounters earlier = before.value(name, counters);
        const qint64 starts = counters.starts - earlier.starts;
        const auto upTo = [&](Instant at) {
            return std::llround(static_cast<double>(starts) * toSeconds(std::min(at, range.to) - range.from) /
                                toSeconds(range.length()));
        };
        for (Instant at = range.from; starts > 0 && at < range.to; at = m_flow.stepAt(at).to) {
            Figures share{.started = asCount(upTo(m_flow.stepAt(at).to) - upTo(at))};
            const Duration delay = std::max<Duration>(0s, (counters.delay - earlier.delay) / starts);
            if (metrics.measuresDelay)
                share.wait.add(Histogram::Bin{share.started, static_cast<float>(toSeconds(delay))});
            m_flow.step(functionKey(name), at).figures += share;
        }
    }
    // The counters tell how many ran between two readings and their mean delay, but not when each did.
    m_flow.known().add(range, Basis::sampled(Basis::Started | Basis::Names, false));
}

} // namespace qs::flow
