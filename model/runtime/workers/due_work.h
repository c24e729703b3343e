#pragma once

#include "model/runtime/store/claims/known_lines.h"

namespace qs::runtime {

/// What a dispatcher has to do, and when. Reading it takes no write lock.
struct DueWork {
    Instant now;
    std::optional<Instant> nextJob;
    std::optional<Instant> nextSchedule;
    std::optional<Instant> nextTimer;

    static DueWork read(Txn& txn);

    bool isDue(std::optional<Instant> time) const { return time && *time <= now; }
    /// The time until the earliest work is due, at most `longest`.
    Duration rest(Duration longest) const;
};

/// Whether a worker that runs until empty should stay.
bool hasWorkAhead(Txn& txn, const KnownLines& known);

} // namespace qs::runtime
