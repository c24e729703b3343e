#pragma once

#include "model/domain/flow/flow.h"

namespace qs::flow {

/// What one task did in one queue over a range of time. What the flow cannot tell is empty.
struct TaskPeriod {
    /// Mean run times, or where starts are not known, times from due to done. A median of whole seconds seldom moves.
    struct Weeks {
        Duration now{};
        Duration before{};
        /// Slower by enough to matter, over enough jobs to trust.
        bool slower = false;

        /// 0.25 for a quarter slower.
        double change() const { return (toSeconds(now) / toSeconds(before)) - 1; }
    };

    std::optional<qint64> finished;
    /// Of the time for which the queue's jobs took up slots.
    std::optional<double> slotShare;
    /// The range, or its last week, against the same time a week earlier.
    std::optional<Weeks> againstLastWeek;
};

/// By task, for those that had jobs in the range. `flow` must reach back a week before it.
QMap<QString, TaskPeriod> taskPeriods(const Flow& flow, const QString& queue, const TimeRange& range);

} // namespace qs::flow
