#include "views/kit/charts/event_marks.h"

#include "model/monitor/monitor.h"
#include "views/kit/charts/trend_chart.h"

namespace qs {

namespace {

class EventMarks : public QObject {
public:
    EventMarks(TrendChart* chart, Monitor& monitor) : QObject(chart), m_chart(chart), m_monitor(monitor)
    {
        connect(chart, &TrendChart::plotChanged, this, &EventMarks::follow);
        connect(&monitor, &Monitor::eventsChanged, this, [this] {
            m_read = {};
            if (m_chart->isVisible())
                follow();
        });
    }

private:
    void follow()
    {
        const TimeRange shown = m_chart->plot().range;
        const Duration now = m_monitor.clock().steady();
        if (m_reading || shown.length() <= 0s ||
            (shown.from >= m_read.from && shown.to <= m_read.to && now < m_readAgainAt))
            return;
        m_reading = true;
        // Another program, such as a deploy script, may add a note.
        m_readAgainAt = now + 5s;
        m_read = {shown.from - shown.length(), shown.to + std::max<Duration>(shown.length(), 1h)};
        m_monitor.readEvents(m_read, this, [this](const Result<QList<SourceEvent>>& events) {
            m_reading = false;
            QList<Plot::Mark> marks;
            for (const SourceEvent& each : events.value_or(QList<SourceEvent>())) {
                if (each.kind == SourceEvent::Kind::Note || each.kind == SourceEvent::Kind::Workers)
                    marks << Plot::Mark{each.at, each.text.text()};
            }
            m_chart->setEventMarks(marks);
            follow();
        });
    }

    TrendChart* m_chart;
    Monitor& m_monitor;
    TimeRange m_read;
    Duration m_readAgainAt{};
    bool m_reading = false;
};

} // namespace

void markEvents(TrendChart* chart, Monitor& monitor)
{
    new EventMarks(chart, monitor);
}

} // namespace qs
