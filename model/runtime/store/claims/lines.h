#pragma once

#include "model/runtime/store/reader.h"
#include <QStringList>

namespace qs::runtime {

/// What one worker can run.
struct RunnableTasks {
    /// Empty for all.
    QStringList queues;
    QStringList handlers;
    /// Whether it runs the programs and requests that jobs themselves name.
    bool storedWork = true;

    /// In the words of `jobNeeds`.
    QStringList abilities() const;
    /// For a row of qs_jobs.
    db::Sql condition(const Reader& reader) const;
};

/// A query for each `queue` and `needs` that has ready jobs, in those queues or in all. It jumps from one pair to the
/// next in the index, so the number of jobs does not matter.
db::Sql needsInQueues(const Reader& reader, const QStringList& queues);

} // namespace qs::runtime
