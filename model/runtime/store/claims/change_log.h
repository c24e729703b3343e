#pragma once

#include "model/runtime/store/claims/line.h"
#include "model/runtime/store/reader.h"

/// Triggers note in qs_changes whatever may let a job start, whoever does it. So a worker that has read the lines once
/// keeps up with them at a cost that does not depend on how many there are.
namespace qs::runtime {

/// How far someone has read. A row's stamp is its number on SQLite, and its transaction's on PostgreSQL, where
/// transactions commit in any order.
struct LogPosition {
    qint64 next = 0;
    /// Lower stamps that were not committed yet.
    QList<qint64> open;
};

struct LoggedChanges {
    Instant now;
    LogPosition reached;
    /// False if there were too many, or if some have been deleted unread.
    bool complete = true;
    /// Each from a job that became ready, or that became the first of its lock key.
    QList<Line> lines;
    /// Those whose pause or limits changed.
    QStringList queues;
};

/// With no position, it only tells where the log ends.
LoggedChanges readChanges(const Reader& reader, const std::optional<LogPosition>& since, qsizetype most);
/// Deletes a batch of the oldest rows. Returns true if there may be more.
bool expireChanges(Store& store);
/// The statements that make the log and its triggers.
QStringList changeLog(db::Engine engine);

} // namespace qs::runtime
