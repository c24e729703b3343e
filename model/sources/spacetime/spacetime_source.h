#pragma once

#include "model/db/inspection/fingerprint.h"
#include "model/sources/detector.h"

namespace qs::spacetime {

/// Longer than this, and the counters are too old to tell starvation by.
inline constexpr db::Deadlines usualDeadlines{.statement = 5s};

/// A SpacetimeDB database, over its HTTP API.
std::unique_ptr<Source> open(const db::Address& address, const db::Deadlines& deadlines = usualDeadlines);

db::Fingerprint readFingerprint(const db::Address& address, const db::Deadlines& deadlines);

inline constexpr Detector detector{
    .claims = [](const db::Address& address) { return address.engine == db::Engine::Spacetime; },
    .open = [](const db::Address& address) { return open(address); },
    .readFingerprint = readFingerprint};

} // namespace qs::spacetime
