#pragma once

#include "model/domain/core/argument.h"
#include "model/domain/core/instant.h"
#include "model/domain/core/row.h"
#include "model/domain/core/states.h"

namespace qs {

struct PageRequest {
    /// The `next` of the page before; empty for the first.
    QString after;
    int limit = 200;

    /// Set when many pages are read in a row, so that the source avoids sorting all matches for each page.
    bool isBulk() const { return limit >= 1000; }
};

template <typename Item>
struct Page {
    QList<Item> items;
    /// Opaque; empty on the last page.
    QString next;
    /// Where a search returned before it had filled the page: how far back it has looked.
    bool unfinished = false;
    std::optional<Instant> searchedBackTo;
};

/// A stretch of a source's jobs, by the values that order them. NULL leaves that end open.
struct JobSlice {
    /// Not included.
    Value newest;
    Value oldest;
    /// When the oldest job was made.
    std::optional<Instant> reached;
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
    /// Only those that a hold keeps back, whatever its key, or only those that none does.
    std::optional<bool> held;
    /// The key of the worker that has or last had it.
    QString worker;
    /// The id of a group of failures. Sources leave this to `listJudgedJobs`.
    QString failure;
    /// Compared with the job's latest time: when it ended, or else was claimed, or else was created.
    std::optional<Instant> before;
    std::optional<Instant> since;
    std::optional<JobSlice> slice;
    /// Only where `ChangeSupport::retryChangesIds`: the jobs that a retry made of these.
    QStringList retriedFrom;
    QList<WantedArgument> arguments;
    /// As `search`, but in what people see of a job and not in its envelope, and a number matches only whole.
    QString text;
    /// Fills each job's `arguments` and `matched`.
    bool withArguments = false;
    PageRequest page;

    bool readsPayloads() const { return !search.isEmpty() || !text.isEmpty() || !arguments.isEmpty(); }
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
    /// Only where timers call functions.
    QString function;
    /// Only in a workflow engine.
    std::optional<Instant> dueAfter;

    /// A timer whose due time cannot be read sorts last.
    bool admitsDue(std::optional<Instant> due) const { return !dueAfter || !due || due > dueAfter; }
};

} // namespace qs
