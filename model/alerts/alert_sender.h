#pragma once

#include "model/alerts/outbox.h"
#include <QHash>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace qs {

/// Hands one receiver the alerts that wait for it, on a thread of its own, until each is taken.
class AlertSender {
public:
    /// Each is called on that thread.
    struct Hooks {
        /// The receiver begins to fail, or recovers.
        std::function<void(const QString&)> report = [](const QString&) {};
        std::function<void(const Alert&)> delivered = [](const Alert&) {};
        KeychainReader keychain;
    };

    AlertSender(QString storePath, Receiver receiver, Hooks hooks, Duration remindEvery = 1min);

    const Receiver& receiver() const { return m_receiver; }
    /// An alert has been queued in the store.
    void wake();
    /// For an alert that is not in the store. While there are any, later ones must come this way too, to keep their
    /// order.
    void sendFromMemory(const Alert& alert);
    qsizetype unsavedCount() const;
    /// Why the receiver does not take alerts, or would not; empty if nothing is known against it.
    QString problem() const;
    /// Alertmanager ends an alert that is not repeated, so these are sent to it regularly.
    void keepFiring(QList<Alert> alerts);
    /// Destroying it waits for its thread, which takes a few seconds from here at most.
    void askToStop() { m_thread.request_stop(); }

private:
    void run(const std::stop_token& stop);
    /// Returns how long to rest.
    Duration sendNext(Outbox& outbox, const std::stop_token& stop);
    /// Returns whether one was due.
    bool remindOfOne(const QList<Alert>& firing, const Outbox& outbox, const std::stop_token& stop);
    /// So that a URL which cannot be read is noticed before an alert needs it.
    void checkWhileIdle();
    void noteProblem(const QString& problem);

    QString m_storePath;
    Receiver m_receiver;
    Hooks m_hooks;
    Duration m_remindEvery;
    /// By the steady clock.
    Duration m_nextCheck{};
    /// When each alert was last sent, by its id and the steady clock. Only those that need no reminder yet.
    QHash<QString, Duration> m_recentlySent;

    /// Guards the members below.
    mutable std::mutex m_mutex;
    QString m_problem;
    QList<Alert> m_handedOver;
    qsizetype m_unsavedInOutbox = 0;
    QList<Alert> m_firing;
    std::condition_variable_any m_woken;
    bool m_hasNews = false;
    std::jthread m_thread;
};

} // namespace qs
