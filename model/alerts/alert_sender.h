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
    /// `report` is called on that thread, when the receiver begins to fail or recovers.
    AlertSender(QString storePath, Receiver receiver, std::function<void(const QString&)> report,
                Duration remindEvery = 1min);

    const Receiver& receiver() const { return m_receiver; }
    /// An alert has been queued in the store.
    void wake();
    /// For an alert that is not in the store. While there are any, later ones must come this way too, to keep their
    /// order.
    void sendFromMemory(const Alert& alert);
    qsizetype unsavedCount() const;
    /// Alertmanager ends an alert that is not repeated, so these are sent to it regularly.
    void keepFiring(QList<Alert> alerts);
    /// Destroying it waits for its thread, which takes up to a second from here.
    void askToStop() { m_thread.request_stop(); }

private:
    void run(const std::stop_token& stop);
    /// Returns how long to rest.
    Duration sendNext(Outbox& outbox, const std::stop_token& stop);
    /// Returns whether one was due.
    bool remindOfOne(const QList<Alert>& firing, const Outbox& outbox, const std::stop_token& stop);
    void noteProblem(const QString& problem);

    QString m_storePath;
    Receiver m_receiver;
    std::function<void(const QString&)> m_report;
    Duration m_remindEvery;
    QString m_problem;
    /// When each alert was last sent, by its id and the steady clock. Only those that need no reminder yet.
    QHash<QString, Duration> m_recentlySent;

    /// Guards the members below.
    mutable std::mutex m_mutex;
    QList<Alert> m_handedOver;
    qsizetype m_unsavedInOutbox = 0;
    QList<Alert> m_firing;
    std::condition_variable_any m_woken;
    bool m_hasNews = false;
    std::jthread m_thread;
};

} // namespace qs
