#pragma once

#include "model/alerts/alert_store.h"
#include <condition_variable>
#include <mutex>
#include <thread>

namespace qs {

/// Hands one receiver the alerts that wait for it, on a thread of its own, until each is taken.
class AlertSender {
public:
    /// `report` is called on that thread, when the receiver begins to fail or recovers.
    AlertSender(QString storePath, Receiver receiver, std::function<void(const QString&)> report);

    const Receiver& receiver() const { return m_receiver; }
    /// An alert has been queued.
    void wake();
    /// Destroying it waits for its thread, which takes up to a second from here.
    void askToStop() { m_thread.request_stop(); }

private:
    void run(const std::stop_token& stop);
    /// Returns how long to rest.
    Duration sendNext(AlertStore& store, const std::stop_token& stop);
    void remindAlertmanager(AlertStore& store, const std::stop_token& stop);
    void noteProblem(const QString& problem);

    QString m_storePath;
    Receiver m_receiver;
    std::function<void(const QString&)> m_report;
    QString m_problem;
    std::optional<Duration> m_remindedAt;
    std::mutex m_mutex;
    std::condition_variable_any m_woken;
    bool m_hasNews = false;
    std::jthread m_thread;
};

} // namespace qs
