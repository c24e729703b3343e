#pragma once

#include "model/domain/records/database_health.h"
#include "model/domain/records/fleet.h"
#include "model/domain/records/past_runs.h"
#include "model/domain/records/read_context.h"
#include "model/domain/records/summary.h"
#include "model/domain/records/traits.h"
#include "model/domain/rules/finding.h"
#include "model/domain/timeline/span.h"

namespace qs {

struct PollTiming {
    /// Of reading the fleet.
    Duration cost{};
    /// Of the whole poll, the summary included.
    Duration busy{};
    /// The least rest before the next.
    Duration rest{};
};

struct ServerFacts {
    /// The database's clock minus this machine's.
    std::optional<Duration> clockOffset;
    bool replica = false;
    DatabaseHealth health;
};

/// What one poll read.
struct Observation {
    Traits traits;
    /// By this machine's clock. `context.now` is the instant judged: the database's clock where it has one.
    Instant takenAt;
    PollTiming timing;
    ReadContext context;
    ServerFacts server;
    Fleet fleet;
    Summary summary;
    /// Those that have ended and that no earlier observation told of.
    QList<Span> runs;
    /// What turned up while the source was opened.
    QList<Finding> notices;
    PastRuns past;
};

} // namespace qs
