#pragma once

#include "model/runtime/store/txn.h"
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
    db::Sql condition() const;
};

/// The ready jobs of one queue that need the same of a worker, from a place on. Each line is one stretch of an index,
/// so a worker passes over those that are not for it at no cost.
struct Line {
    QString queue;
    QString needs;
    int priority = 0;
    Instant due;
    qint64 id = 0;

    auto place() const { return std::tuple(priority, due, id); }
    /// For a row of qs_jobs, wherever in the line it is.
    db::Sql condition() const;
};

/// The lines of those queues, or of all, each from its first job on.
QList<Line> readLines(Txn& txn, const QStringList& queues, qsizetype most = std::numeric_limits<qsizetype>::max());

} // namespace qs::runtime
