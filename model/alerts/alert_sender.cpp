#include "model/alerts/alert_sender.h"
#include "model/domain/core/clock.h"
#include "model/domain/core/tr.h"

namespace qs {

namespace {

/// Another watcher may queue alerts too, and cannot wake us.
constexpr Duration longestIdleRest = 2s;
constexpr Duration longestBackoff = 30s;

} // namespace

AlertSender::AlertSender(QString storePath, Receiver receiver, std::function<void(const QString&)> report)
    : m_storePath(std::move(storePath)), m_receiver(std::move(receiver)), m_report(std::move(report)),
      m_thread([this](const std::stop_token& stop) { run(stop); })
{
}

void AlertSender::wake()
{
    const std::scoped_lock lock(m_mutex);
    m_hasNews = true;
    m_woken.notify_one();
}

void AlertSender::noteProblem(const QString& problem)
{
    if (std::exchange(m_problem, problem) != problem)
        m_report(problem.isEmpty() ? Tr::tr("%1 takes alerts again").arg(m_receiver.name)
                                   : Tr::tr("%1 takes no alerts, so they wait: %2").arg(m_receiver.name, problem));
}

void AlertSender::run(const std::stop_token& stop)
{
    std::optional<AlertStore> store;
    std::unique_ptr<db::FileLock> ownership;
    while (!stop.stop_requested()) {
        const auto rest = attempt([&] {
            if (!store)
                store.emplace(m_storePath);
            if (!ownership || !ownership->held())
                ownership = AlertStore::lockReceiver(m_storePath, m_receiver.name);
            return ownership->held() ? sendNext(*store, stop) : longestIdleRest;
        });
        if (!rest) {
            store.reset();
            noteProblem(rest.error().message());
        }
        std::unique_lock lock(m_mutex);
        m_woken.wait_for(lock, stop, std::min(rest.value_or(longestIdleRest), longestIdleRest),
                         [this] { return std::exchange(m_hasNews, false); });
    }
}

Duration AlertSender::sendNext(AlertStore& store, const std::stop_token& stop)
{
    auto delivery = store.nextDelivery(m_receiver.name);
    if (!delivery) {
        remindAlertmanager(store, stop);
        return longestIdleRest;
    }
    // Further off than any that we set, it shows that the clock was put back.
    if (const Duration wait = delivery->nextTry - Clock().now(); wait > 0s && wait <= 1h)
        return wait;
    const auto refusal = deliver(delivery->alert, m_receiver, stop);
    if (!refusal) {
        store.delivered(delivery->number);
    } else if (!stop.stop_requested()) {
        delivery->nextTry =
            Clock().now() + std::max(refusal->retryAfter.value_or(0s),
                                     std::min<Duration>(1s * (1 << std::min(delivery->attempts, 5)), longestBackoff));
        store.postpone(*delivery, refusal->reason, !refusal->ofThisAlert || refusal->retryAfter);
    }
    if (!stop.stop_requested())
        noteProblem(refusal.value_or(Refusal()).reason);
    return 0s;
}

void AlertSender::remindAlertmanager(AlertStore& store, const std::stop_token& stop)
{
    if (m_receiver.kind != Receiver::Kind::Alertmanager || (m_remindedAt && Clock().steady() - *m_remindedAt < 1min))
        return;
    m_remindedAt = Clock().steady();
    for (const FiringAlert& each : store.firing()) {
        if (each.receivers.contains(m_receiver.name) && deliver(each.alert, m_receiver, stop))
            return;
    }
}

} // namespace qs
