#pragma once

#include "model/runtime/store/claims/line.h"
#include "model/runtime/store/claims/lines.h"

namespace qs::runtime {

/// From a priority, a due time and an id.
Place placeIn(const db::Row& row, qsizetype firstColumn);
/// For a row of qs_jobs, wherever in the line it is.
db::Sql isInLine(const Line& line);
/// The lines that are for such a worker and not paused, each from its first job on.
QList<Line> readLines(const Reader& reader, const RunnableTasks& runnable);

/// The first jobs of a line.
struct LineFront {
    struct Job {
        Place place;
        /// Whether no other job has its lock or is before it for that.
        bool mayStart = false;
    };
    QList<Job> jobs;
    bool isPausedOrLimited = false;
};

/// Up to `depth` jobs of each line. With `onlyStartable` it passes over any number of jobs that wait for a lock.
QList<LineFront> readFronts(const Reader& reader, const QList<Line>& lines, qsizetype depth,
                            bool onlyStartable = false);

/// For a row of qs_jobs on PostgreSQL: `lockHolder` is NULL. In this form the planner can only use the locks' indexes.
inline constexpr auto mayStartOnPostgres =
    "(lock_key IS NULL OR (NOT EXISTS (SELECT FROM qs_jobs o WHERE o.lock_key = qs_jobs.lock_key AND o.state = 'running' OFFSET 0)"
    " AND id = (SELECT MIN(o.id) FROM qs_jobs o WHERE o.lock_key = qs_jobs.lock_key AND o.state = 'ready')))";
/// Makes the function behind `readFronts` on PostgreSQL.
QString frontsFunction();

} // namespace qs::runtime
