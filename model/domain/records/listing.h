#pragma once

#include "model/domain/core/instant.h"
#include "model/domain/records/states.h"

namespace qs {

struct PageRequest {
    /// The `next` of the page before; empty for the first.
    QString after;
    int limit = 200;
};

template <typename Item>
struct Page {
    QList<Item> items;
    /// Opaque; empty on the last page.
    QString next;
};

/// Lists newest first. Every field that is set narrows the list.
struct JobQuery {
    std::optional<JobState> state;
    QString task;
    QString search;
    QStringList ids;
    std::optional<Instant> finishedBefore;
    /// An empty name is that of the jobs that have no queue.
    std::optional<QString> queue;
    /// Only those that wait for this key.
    std::optional<QString> holdKey;
    PageRequest page;
};

/// Narrows the timers of a workflow engine. Every field that is set must match.
struct TimerScope {
    QString domain;
    std::optional<int> shard;
    QString workflow;

    bool isEmpty() const { return domain.isEmpty() && !shard && workflow.isEmpty(); }
};

/// Lists soonest first; a workflow engine does so shard by shard, and may give a short page before the last.
struct TimerQuery {
    std::optional<TimerState> state;
    PageRequest page;
    TimerScope scope;
};

} // namespace qs
