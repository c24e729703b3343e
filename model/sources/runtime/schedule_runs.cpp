#include "model/sources/runtime/schedule_runs.h"

namespace qs::runtime {

FiringsBySchedule readScheduleRuns(Txn& txn, const QStringList& names, const TimeRange& range)
{
    const db::Rows found =
        txn.run("SELECT schedule, due, began, ended, outcome, job FROM qs_history WHERE schedule IN " +
                db::Sql::list(names) + " AND due >= " + sql(range.from) + " AND due <= " + sql(range.to) +
                " ORDER BY due DESC LIMIT " + sql(FiringQuery::mostRows));
    FiringsBySchedule firings;
    for (const db::Row& row : found.rows) {
        const Instant due = instantIn(row[1]);
        firings[row[0].toString()] << ScheduleFiring{due,
                                                     due,
                                                     instantOf(row[2]),
                                                     instantOf(row[3]),
                                                     Schedule::Run{.outcome = row[4].toString()}.failed(),
                                                     row[5].toString()};
    }
    return firings;
}

} // namespace qs::runtime
