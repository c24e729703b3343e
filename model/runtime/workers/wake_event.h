#pragma once

#include "model/domain/core/instant.h"

#include <condition_variable>
#include <mutex>
#include <stop_token>

namespace qs::runtime {

/// Wakes one thread. A call that comes before the wait is not lost.
class WakeEvent {
public:
    void wake()
    {
        const std::scoped_lock lock(m_mutex);
        m_woken = true;
        m_changed.notify_one();
    }

    void wait(Duration limit, const std::stop_token& stop = {})
    {
        const std::stop_callback onStop(stop, [this] { wake(); });
        std::unique_lock lock(m_mutex);
        m_changed.wait_for(lock, limit, [this] { return m_woken; });
        m_woken = false;
    }

private:
    std::mutex m_mutex;
    std::condition_variable m_changed;
    bool m_woken = false;
};

} // namespace qs::runtime
