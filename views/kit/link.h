#pragma once

#include "model/domain/core/listing.h"
#include "model/domain/records/finding.h"
#include <QStringList>
#include <optional>
#include <variant>

namespace qs {

namespace to {

struct JobsById {
    QStringList ids;
};
struct Failures {
    std::optional<QString> queue;
    QString task;
    std::optional<Duration> newerThan;
    std::optional<Instant> from;
    std::optional<Instant> to;
};
struct Workers {
    QString selectedKey;
    std::optional<Verdict> verdict;
};
struct Queue {
    QString name;
};
struct Timers {
    std::optional<TimerState> state;
    TimerScope scope;
    QString function;
    bool onlyFuture = false;
    QString selectedId;
    /// Only in a workflow engine.
    std::optional<Instant> dueAfter;
};
struct Schedules {
    QString selectedName;
};
struct Journal {
    QString selectedReceipt;
};
struct Workflows {
    QString selectedRun;
};

} // namespace to

/// The rows of a source that a tile, a figure, a name or a button leads to. A range of time is on the timeline.
using Link = std::variant<Filter, to::JobsById, to::Failures, to::Workers, to::Queue, to::Timers, to::Schedules,
                          to::Journal, TimeRange, to::Workflows>;

} // namespace qs
