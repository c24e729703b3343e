#pragma once

#include "model/domain/instant.h"

#include <condition_variable>
#include <mutex>
#include <stop_token>

namespace qs::runtime {

/// Wakes one thread. A ring that comes before the wait is not lost.
class Bell {
public:
    void ring()
    {
        const std::scoped_lock lock(m_mutex);
        m_rung = true;
        m_changed.notify_one();
    }

    void wait(Duration limit, const std::stop_token& stop = {})
    {
        const std::stop_callback onStop(stop, [this] { ring(); });
        std::unique_lock lock(m_mutex);
        m_changed.wait_for(lock, limit, [this] { return m_rung; });
        m_rung = false;
    }

private:
    std::mutex m_mutex;
    std::condition_variable m_changed;
    bool m_rung = false;
};

} // namespace qs::runtime
