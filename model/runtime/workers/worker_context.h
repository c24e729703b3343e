#pragma once

#include "model/domain/records/pause.h"
#include "model/runtime/scheduler/reducers.h"
#include "model/runtime/services.h"
#include "model/runtime/store/claims/claims.h"
#include "model/runtime/workers/wake_event.h"

#include <atomic>

namespace qs::runtime {

/// A value that several threads share.
template <typename T>
class Shared {
public:
    T get() const
    {
        const std::scoped_lock lock(m_mutex);
        return m_value;
    }

    template <typename Change>
    auto with(Change&& change)
    {
        const std::scoped_lock lock(m_mutex);
        return std::forward<Change>(change)(m_value);
    }

private:
    mutable std::mutex m_mutex;
    T m_value{};
};

/// How this worker stands with the store, as the heartbeat last found.
struct ConnectionState {
    /// Empty between an eviction and the next registration.
    std::string key;
    RuntimeSettings runtimeSettings{};
    /// By the store's clock, and by the steady one.
    Instant lastBeat;
    Duration lastBeatSteady{};
    /// Times in which our own heartbeat did not get through.
    std::vector<Pause> gaps;
};

/// What the threads of one worker share. Each has a connection of its own, and none waits for another's work.
class WorkerContext : public WorkerControl {
public:
    /// How long a thread goes without looking, should no change wake it.
    static constexpr Duration pollInterval = 1s;

    explicit WorkerContext(WorkerSetup given) : setup(std::move(given)) {}

    /// A stopped worker's open transaction is ended by the server after `idle`.
    Store connect() const { return Store(setup.access, {.statement = 30s, .lock = 2s, .idle = 5s}); }
    /// Logs a failure unless it repeats the last one, and returns whether all went well.
    bool survive(const std::function<void()>& work);

    /// How long to wait after a routine look that took this long. On PostgreSQL a long transaction makes those costly.
    Duration restAfter(Duration cost) const;
    void run(bool untilEmpty) override;
    void drain() override;
    void abort() override;

    const WorkerSetup setup;
    Shared<ConnectionState> connectionState;
    /// Runs whose timers the maintenance thread should trim.
    Shared<std::vector<qint64>> closedRuns;
    std::atomic_bool aborting = false;
    /// Every reducer that was due at the start has had its turn.
    std::atomic_bool reducersCaughtUp = false;
    /// The store may have changed, and the dispatcher has not looked since.
    std::atomic_bool notified = false;
    WakeEvent dispatcherWake;
    WakeEvent reducersWake;
    WakeEvent maintenanceWake;

private:
    Shared<std::pair<std::string, Duration>> m_lastTrouble;
};

} // namespace qs::runtime
