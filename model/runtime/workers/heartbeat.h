#pragma once

#include "model/runtime/store/worker_registry.h"
#include "model/runtime/workers/worker_context.h"

namespace qs::runtime {

/// Keeps the worker registered and heard, whatever its jobs are doing.
class Heartbeat {
public:
    explicit Heartbeat(WorkerContext& context) : m_context(context), m_store(context.connect()) {}

    /// The first registration. Throws if it is refused.
    void enrol();
    /// Beats until told to stop. After an eviction it registers anew, under a new key.
    void run(const std::stop_token& stop);

private:
    void beatOnce();
    void publish(const QString& key, const RuntimeSettings& runtimeSettings, Instant now);

    WorkerContext& m_context;
    Store m_store;
    Registration m_registration;
    bool m_registered = false;
    /// When the oldest beat that has not got through was first tried, by the steady clock.
    std::optional<Duration> m_tryingSince;
};

/// Our own gaps, with the one that may be going on now.
QList<Pause> ownPauses(const ConnectionState& connectionState, Instant now);

} // namespace qs::runtime
