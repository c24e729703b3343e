#include "model/alerts/alert_sender.h"
#include "model/domain/core/clock.h"
#include "model/domain/core/tr.h"

namespace qs {

namespace {

/// Another program may queue alerts too, and cannot wake us.
constexpr Duration longestIdleRest = 2s;
constexpr Duration longestBackoff = 30s;

} // namespace

AlertSender::AlertSender(QString storePath, Receiver receiver, Hooks hooks, Duration remindEvery)
    : m_storePath(std::move(storePath)), m_receiver(std::move(receiver)), m_hooks(std::move(hooks)),
      m_remindEvery(remindEvery), m_thread([this](const std::stop_token& stop) { run(stop); })
{
}

void AlertSender::wake()
{
    const std::scoped_lock lock(m_mutex);
    m_hasNews = true;
    m_woken.notify_one();
}

void AlertSender::sendFromMemory(const Alert& alert)
{
    const std::scoped_lock lock(m_mutex);
    m_handedOver << alert;
    m_hasNews = true;
    m_woken.notify_one();
}

qsizetype AlertSender::unsavedCount() const
{
    const std::scoped_lock lock(m_mutex);
    return m_handedOver.size() + m_unsavedInOutbox;
}

void AlertSender::keepFiring(QList<Alert> alerts)
{
    const std::scoped_lock lock(m_mutex);
    m_firing = std::move(alerts);
}

QString AlertSender::problem() const
{
    const std::scoped_lock lock(m_mutex);
    return m_problem;
}

void AlertSender::noteProblem(const QString& problem)
{
    std::unique_lock lock(m_mutex);
    if (std::exchange(m_problem, problem) == problem)
        return;
    lock.unlock();
    m_hooks.report(problem.isEmpty() ? Tr::tr("%1 takes alerts again").arg(m_receiver.name)
                                     : Tr::tr("%1 takes no alerts, so they wait: %2").arg(m_receiver.name, problem));
}

void AlertSender::checkWhileIdle()
{
    if (Clock().steady() < m_nextCheck)
        return;
    // A locked keychain asks for its password each time.
    m_nextCheck = Clock().steady() + (m_receiver.isInKeychain() ? 30min : 0min);
    const auto usable = attempt([this] { checkUsable(m_receiver, m_hooks.keychain); });
    noteProblem(usable ? QString() : usable.error().message());
}

void AlertSender::run(const std::stop_token& stop)
{
    Outbox outbox(m_storePath, m_receiver.name);
    std::unique_lock lock(m_mutex);
    while (!stop.stop_requested()) {
        const QList<Alert> handedOver = std::exchange(m_handedOver, {});
        const QList<Alert> firing = m_firing;
        m_unsavedInOutbox += handedOver.size();
        lock.unlock();
        outbox.refresh(handedOver);
        // One of each in turn, so that neither kind holds up the other.
        const bool reminded = remindOfOne(firing, outbox, stop);
        const Duration rest = sendNext(outbox, stop);
        lock.lock();
        m_unsavedInOutbox = outbox.unsavedCount();
        m_woken.wait_for(lock, stop, reminded ? 0s : std::min({rest, longestIdleRest, m_remindEvery}),
                         [this] { return std::exchange(m_hasNews, false); });
    }
}

Duration AlertSender::sendNext(Outbox& outbox, const std::stop_token& stop)
{
    const Instant now = Clock().now();
    const auto delivery = outbox.next(now);
    if (!delivery)
        checkWhileIdle();
    if (!delivery || delivery->nextTry > now)
        return delivery ? delivery->nextTry - now : longestIdleRest;
    const auto refusal = deliver(delivery->alert, m_receiver, m_hooks.keychain, stop);
    if (!refusal) {
        outbox.delivered();
        m_hooks.delivered(delivery->alert);
        m_recentlySent.insert(delivery->alert.id(), Clock().steady());
    } else if (!stop.stop_requested()) {
        const Duration backoff = std::min<Duration>(1s * (1 << std::min(delivery->attempts, 5)), longestBackoff);
        outbox.postpone(Clock().now() + std::max(refusal->retryAfter.value_or(0s), backoff), refusal->reason,
                        !refusal->ofThisAlert || refusal->retryAfter);
    }
    if (!stop.stop_requested())
        noteProblem(refusal.value_or(Refusal()).reason);
    return 0s;
}

bool AlertSender::remindOfOne(const QList<Alert>& firing, const Outbox& outbox, const std::stop_token& stop)
{
    const auto due = std::ranges::find_if(
        firing, [&](const Alert& each) { return !m_recentlySent.contains(each.id()) && !outbox.has(each.id()); });
    if (due == firing.end()) {
        // A new round starts only when all were sent, so that a slow receiver still gets every reminder.
        m_recentlySent.removeIf([this, now = Clock().steady()](QHash<QString, Duration>::iterator each) {
            return now - *each >= m_remindEvery;
        });
        return false;
    }
    // A refused reminder is sent again in the next round, long before the alert would expire.
    std::ignore = deliver(*due, m_receiver, m_hooks.keychain, stop);
    m_recentlySent.insert(due->id(), Clock().steady());
    return true;
}

} // namespace qs
