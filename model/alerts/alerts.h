#pragma once

#include "model/monitor/monitor.h"

namespace qs {

/// Tells which critical findings are news, across all sources.
class Alerts : public QObject {
    Q_OBJECT

public:
    static constexpr Duration snoozeSpan = 1h;
    /// A finding that comes back within this time was announced already.
    static constexpr Duration memory = 5min;

    struct Alert {
        QPointer<Monitor> monitor;
        QStringList findingKeys;
        /// Plain text. It may show on a locked screen, so it quotes no evidence.
        QString title;
        QString body;

        void snooze() const;
    };

    void watch(Monitor* monitor);
    void forget(Monitor* monitor);

    /// Critical findings that are not snoozed.
    qsizetype activeCount() const { return m_activeCount; }
    void snoozeAll();

signals:
    void raised(const qs::Alerts::Alert& alert);
    void activeCountChanged();

private:
    void review(Monitor* monitor);
    void recount();

    QList<Monitor*> m_monitors;
    /// When each was last seen, critical and awake.
    QHash<const Monitor*, QHash<QString, Instant>> m_announced;
    qsizetype m_activeCount = 0;
};

} // namespace qs
