#pragma once

#include "model/runtime/store/roster.h"
#include "model/runtime/workers/crew.h"

namespace qs::runtime {

/// Keeps the worker registered and heard, whatever its jobs are doing.
class Heartbeat {
public:
    explicit Heartbeat(Crew& crew) : m_crew(crew), m_store(crew.connect()) {}

    /// The first registration. Throws if it is refused.
    void enrol();
    /// Beats until told to stop. After an eviction it registers anew, under a new key.
    void run(const std::stop_token& stop);

private:
    void beatOnce();
    void publish(const QString& key, const Tuning& tuning, Instant now);

    Crew& m_crew;
    Store m_store;
    Registration m_registration;
    bool m_registered = false;
    /// When the oldest beat that has not got through was first tried, by the steady clock.
    std::optional<Duration> m_tryingSince;
};

/// Our own gaps, with the one that may be going on now.
QList<Pause> ownPauses(const Presence& presence, Instant now);

} // namespace qs::runtime
