#pragma once

#include "model/domain/records/database_health.h"
#include "model/domain/records/finding.h"
#include "model/domain/records/fleet.h"
#include "model/domain/records/past_runs.h"
#include "model/domain/records/read_context.h"
#include "model/domain/records/span.h"
#include "model/domain/records/summary.h"
#include "model/domain/records/traits.h"

#include <memory>

namespace qs {

struct SampledInputs;

struct PollTiming {
    /// How long reading the fleet took.
    Duration cost{};
    /// How long the whole poll took, the summary included.
    Duration busy{};
    /// The shortest pause before the next poll.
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
    /// The runs that have ended and that no earlier observation reported.
    QList<Span> runs;
    /// What turned up while the source was opened.
    QList<Finding> notices;
    PastRuns past;
    /// What some jobs of the tasks in trouble were given. May be null. It is payload, and is never stored.
    std::shared_ptr<const SampledInputs> inputs;
};

} // namespace qs
