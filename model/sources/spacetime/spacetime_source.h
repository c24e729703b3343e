#pragma once

#include "model/db/inspection/fingerprint.h"
#include "model/sources/source.h"

namespace qs::spacetime {

/// Longer than this, and the counters are too old to tell starvation by.
inline constexpr db::Deadlines usualDeadlines{.statement = 5s};

/// A SpacetimeDB database, over its HTTP API.
std::unique_ptr<Source> open(const db::Address& address, const db::Deadlines& deadlines = usualDeadlines);

db::Fingerprint readFingerprint(const db::Address& address, const db::Deadlines& deadlines);

} // namespace qs::spacetime
