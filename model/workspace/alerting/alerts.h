#pragma once

#include "model/alerts/alert_store.h"
#include "model/alerts/source_glance.h"

namespace qs {

/// For the window: keeps the sources' silences up to date, and tells which critical findings are news. No call waits.
class Alerts : public QObject {
    Q_OBJECT

public:
    static constexpr Duration snoozeSpan = 1h;
    /// A finding that comes back within this time was announced already.
    static constexpr Duration memory = 5min;

    struct Notification {
        QPointer<Monitor> monitor;
        QStringList findingKeys;
        /// Plain text. It may show on a locked screen, so it quotes no evidence.
        QString title;
        QString body;
    };

    /// What the store held when it was last read.
    struct Stored {
        QList<Silence> silences;
        QList<Receiver> receivers;
        QMap<QString, ReceiverBacklog> backlogs;
        /// By the alert's id.
        QMap<QString, FiringAlert> firing;
    };

    Alerts(QString storePath, std::shared_ptr<const Clock> clock, Duration rereadEvery);

    void watch(Monitor* monitor);
    void forget(Monitor* monitor);
    const Stored& stored() const { return m_stored; }
    Instant now() const { return m_clock->now(); }
    /// Critical findings that are not silenced.
    qsizetype activeCount() const { return m_activeCount; }

    void change(std::function<void(AlertStore&)> work, QObject* receiver = nullptr, Monitor::Reply<void> reply = {});
    void snooze(const Notification& notification);
    void snoozeAll();

signals:
    void raised(const qs::Alerts::Notification& notification);
    void activeCountChanged();
    void storedChanged();
    void problem(const QString& message);

private:
    void reread();
    void handOutSilences();
    void review(Monitor* monitor);
    void recount();

    QString m_storePath;
    std::shared_ptr<const Clock> m_clock;
    Stored m_stored;
    /// Until then it is not known what is silenced.
    bool m_hasRead = false;
    QString m_problem;
    QList<Monitor*> m_monitors;
    /// When each was last seen, critical and not silenced.
    QHash<const Monitor*, QHash<QString, Instant>> m_announced;
    qsizetype m_activeCount = 0;
    QTimer m_rereadTimer;
    SerialExecutor m_executor{[] {}};
};

} // namespace qs
