#pragma once

#include "model/domain/timeline/timeline.h"
#include "model/monitor/monitor.h"

namespace qs {

/// Keeps the slots of a source's schedules up to date around the time that someone looks at. It never waits.
class SlotFeed : public QObject {
    Q_OBJECT

public:
    SlotFeed(Monitor& monitor, QObject* parent) : QObject(parent), m_monitor(monitor) {}

    /// Call it whenever either has changed, and after each poll. The rows are read only as often as their cost allows.
    void want(const TimeRange& shown, const Timeline& timeline);
    const QHash<QString, ScheduleSlots>& bySchedule() const { return m_bySchedule; }
    const QString& problem() const { return m_problem; }

signals:
    void changed();

private:
    void read(const QList<Schedule>& schedules);
    void judge();

    Monitor& m_monitor;
    TimeRange m_range;
    /// By schedule, without what the rows tell.
    QHash<QString, FiringEvidence> m_watched;
    Firings m_firings;
    /// What the rows were last read for: the range, and each schedule's last firing.
    TimeRange m_readRange;
    QList<std::optional<Instant>> m_readAfter;
    // By the steady clock.
    Duration m_readAt{};
    Duration m_mayReadAt{};
    Duration m_mayRefreshAt{};
    Duration m_mayJudgeAt{};
    bool m_reading = false;
    bool m_judging = false;
    QHash<QString, ScheduleSlots> m_bySchedule;
    QString m_problem;
    SerialExecutor m_executor;
};

} // namespace qs
