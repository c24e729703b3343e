#pragma once

#include "model/workspace/alerting/alert_service.h"

namespace qs {

/// The alerts and silences of some monitors, for the window and the watcher alike. No call waits: an `AlertService`
/// does the work on a thread of its own.
class Alerts : public QObject {
    Q_OBJECT

public:
    Alerts(AlertSetup setup, std::shared_ptr<const Clock> clock, Duration rereadEvery);

    void watch(Monitor* monitor);
    /// Resolves the source's alerts, which would otherwise fire for ever.
    void forget(Monitor* monitor);
    /// The same for the sources that were removed while nothing ran.
    void resolveAllBut(const QStringList& sources);

    const AlertState& stored() const { return m_stored; }
    Instant now() const { return m_clock->now(); }
    /// `work` may block, and holds up no alert.
    void change(std::function<void(AlertStore&)> work, QObject* receiver = nullptr, Monitor::Reply<void> reply = {});
    /// Sends a sample. A receiver that refuses it counts as failing until it takes something.
    void test(const Receiver& tested, QObject* receiver, Monitor::Reply<void> reply);

signals:
    void storedChanged();
    /// A line for whoever reads the program's output.
    void happened(const QString& text);
    void problem(const QString& message);

private:
    struct Watched {
        /// As the service knows it; empty until it does.
        QString name;
        /// By the steady clock.
        Duration polledAt{};
        /// Readings do not pile up behind a slow disk: the latest is taken once the service is free.
        bool underReview = false;
        bool changedSince = false;
    };

    void reread();
    void handOutSilences();
    void review(Monitor* monitor);
    void letGo(Watched& watched);
    void noteDelivery(const QString& receiver, const Alert& alert);

    QString m_storePath;
    std::shared_ptr<const Clock> m_clock;
    AlertState m_stored;
    QHash<Monitor*, Watched> m_watched;
    /// Why each did not take its sample, by its name.
    QHash<QString, QString> m_failedTests;
    QTimer m_rereadTimer;
    /// Touched only on `m_serving`.
    std::shared_ptr<std::optional<AlertService>> m_service = std::make_shared<std::optional<AlertService>>();
    SerialExecutor m_serving{[service = m_service] { service->reset(); }};
    SerialExecutor m_changing;
    SerialExecutor m_testing;
};

} // namespace qs
