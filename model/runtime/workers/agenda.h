#pragma once

#include "model/runtime/store/claims.h"

namespace qs::runtime {

/// What a dispatcher has to do, and when. Reading it takes no write lock.
struct Agenda {
    Instant now;
    std::optional<Instant> nextJob;
    std::optional<Instant> nextSchedule;
    std::optional<Instant> nextTimer;
    bool jobsReady = false;

    static Agenda read(Txn& txn, const Abilities& abilities);

    bool isDue(std::optional<Instant> time) const { return time && *time <= now; }
    /// Until the first of the three, at most `longest`.
    Duration rest(Duration longest) const;
};

/// Whether a worker that runs until empty should stay.
bool hasWorkAhead(Txn& txn, const Abilities& abilities);

} // namespace qs::runtime
