#pragma once

#include "model/domain/timeline/flow_lanes.h"
#include "model/monitor/monitor.h"

namespace qs {

/// Keeps a source's flow, incidents and events at hand around the time that someone looks at. It never waits.
class LaneFeed : public QObject {
    Q_OBJECT

public:
    LaneFeed(Monitor& monitor, QObject* parent);

    /// Call it whenever either has changed, and after each poll.
    void want(const TimeRange& shown, Grouping grouping);
    const FlowLanes& flow() const { return m_flow; }
    const QList<Incident>& incidents() const { return m_incidents; }
    const QList<SourceEvent>& events() const { return m_events; }

signals:
    void changed();

private:
    void readFlow();
    void sum(const flow::Flow& flow, const TimeRange& range, Duration began);
    void readMarks();

    Monitor& m_monitor;
    TimeRange m_range;
    Grouping m_grouping = Grouping::Worker;
    /// What is wanted has changed since the last reading began.
    bool m_flowOutdated = false;
    bool m_marksOutdated = false;
    bool m_readingFlow = false;
    bool m_readingMarks = false;
    /// By the steady clock.
    Duration m_flowDueAt{};
    FlowLanes m_flow;
    QList<Incident> m_incidents;
    QList<SourceEvent> m_events;
    SerialExecutor m_executor;
};

} // namespace qs
