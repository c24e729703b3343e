#pragma once

#include "model/domain/core/instant.h"

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

namespace qs::db {

/// Breaks a blocking call that outlasts its deadline, from a thread of its own.
class Watchdog {
public:
    /// `interrupt` must not block.
    explicit Watchdog(std::function<void()> interrupt);

    class Watch {
    public:
        Watch(Watchdog& watchdog, Duration limit);
        ~Watch();
        Q_DISABLE_COPY_MOVE(Watch)

        bool expired() const;

    private:
        Watchdog& m_watchdog;
    };

private:
    void keepWatch(const std::stop_token& stop);

    std::function<void()> m_interrupt;
    std::mutex m_mutex;
    std::condition_variable_any m_changed;
    std::optional<std::chrono::steady_clock::time_point> m_deadline;
    bool m_expired = false;
    /// When the thread will next wake by itself.
    std::optional<std::chrono::steady_clock::time_point> m_wakes;
    std::jthread m_thread;
};

} // namespace qs::db
