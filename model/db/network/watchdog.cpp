#include "model/db/network/watchdog.h"

namespace qs::db {

Watchdog::Watchdog(std::function<void()> interrupt)
    : m_interrupt(std::move(interrupt)), m_thread([this](const std::stop_token& stop) { keepWatch(stop); })
{
}

void Watchdog::keepWatch(const std::stop_token& stop)
{
    std::unique_lock lock(m_mutex);
    while (!stop.stop_requested()) {
        m_wakes = m_deadline;
        if (!m_deadline) {
            m_changed.wait(lock, stop, [this] { return m_deadline.has_value(); });
        } else if (const auto deadline = *m_deadline; std::chrono::steady_clock::now() < deadline) {
            m_changed.wait_until(lock, stop, deadline, [&] { return m_deadline && m_deadline < deadline; });
        } else {
            m_expired = true;
            m_deadline.reset();
            m_interrupt();
        }
    }
}

Watchdog::Watch::Watch(Watchdog& watchdog, Duration limit) : m_watchdog(watchdog)
{
    const std::scoped_lock lock(watchdog.m_mutex);
    watchdog.m_expired = false;
    watchdog.m_deadline = std::chrono::steady_clock::now() + limit;
    // Deadlines mostly move later, and a thread that already waits for an earlier one need not wake.
    if (!watchdog.m_wakes || watchdog.m_deadline < watchdog.m_wakes)
        watchdog.m_changed.notify_one();
}

Watchdog::Watch::~Watch()
{
    const std::scoped_lock lock(m_watchdog.m_mutex);
    m_watchdog.m_deadline.reset();
}

bool Watchdog::Watch::expired() const
{
    const std::scoped_lock lock(m_watchdog.m_mutex);
    return m_watchdog.m_expired;
}

} // namespace qs::db
