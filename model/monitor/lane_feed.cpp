#include "model/monitor/lane_feed.h"

namespace qs {

LaneFeed::LaneFeed(Monitor& monitor, QObject* parent) : QObject(parent), m_monitor(monitor)
{
    for (const auto signal : {&Monitor::incidentsChanged, &Monitor::eventsChanged})
        connect(&monitor, signal, this, [this] { m_marksOutdated = true; });
}

void LaneFeed::want(const TimeRange& shown, Grouping grouping)
{
    if (!m_monitor.assessment())
        return;
    // The flow has no shorter steps to give for a shorter time.
    const Duration margin = std::max<Duration>(shown.length() / 2, 20min);
    if (shown.from < m_range.from || shown.to > m_range.to || m_range.length() > 8 * margin) {
        m_range = {shown.from - margin, shown.to + margin};
        m_flowOutdated = m_marksOutdated = true;
    }
    m_flowOutdated = std::exchange(m_grouping, grouping) != grouping || m_flowOutdated;
    if (!m_readingFlow && (m_flowOutdated || (!m_monitor.isSnapshot() && m_monitor.clock().steady() >= m_flowDueAt)))
        readFlow();
    if (!m_readingMarks && m_marksOutdated)
        readMarks();
}

void LaneFeed::readFlow()
{
    m_flowOutdated = false;
    m_flowDueAt = m_monitor.clock().steady() + 2s;
    // Another program, such as a deploy script, may have added a note.
    m_marksOutdated = true;
    const Assessment& latest = *m_monitor.assessment();
    // The runs of functions are drawn from their counters.
    if (latest.traits().timers.callFunctions || m_range.from >= latest.now())
        return;
    m_readingFlow = true;
    const TimeRange range{m_range.from, std::min(m_range.to, latest.now() + 1us)};
    const Duration began = Clock().steady();
    if (!m_monitor.isSnapshot() && latest.now() - range.from <= flow::Grain::inMemory().minutes)
        sum(latest.history.flow, range, began);
    else
        m_monitor.readFlow(
            {.range = range, .byTask = true}, this,
            [this, range, began](const Result<flow::Flow>& flow) { sum(flow.value_or(flow::Flow()), range, began); });
}

void LaneFeed::sum(const flow::Flow& flow, const TimeRange& range, Duration began)
{
    static constexpr int restPerCost = 30;
    m_executor.run(
        [flow, range, grouping = m_grouping,
         ofTimers = m_monitor.assessment() && m_monitor.assessment()->traits().timers.sharded] {
            return ofTimers ? orphanLaneOf(flow, range) : jobLanesOf(flow, grouping, range);
        },
        this,
        [this, began](const Result<FlowLanes>& lanes) {
            m_readingFlow = false;
            m_flowDueAt = m_monitor.clock().steady() + std::max<Duration>(2s, restPerCost * (Clock().steady() - began));
            m_flow = lanes.value_or(FlowLanes());
            if (m_flowOutdated && m_monitor.assessment())
                readFlow();
            emit changed();
        });
}

void LaneFeed::readMarks()
{
    m_marksOutdated = false;
    m_readingMarks = true;
    // The keys that step from one to the next reach beyond what is shown.
    const Duration reach = std::chrono::weeks(1);
    const TimeRange range{m_range.from - reach, m_range.to + reach};
    m_monitor.readIncidents(range, this, [this, range](const Result<QList<Incident>>& incidents) {
        m_incidents = incidents.value_or(QList<Incident>());
        m_monitor.readEvents(range, this, [this](const Result<QList<SourceEvent>>& events) {
            m_readingMarks = false;
            m_events = events.value_or(QList<SourceEvent>());
            emit changed();
        });
    });
}

} // namespace qs
