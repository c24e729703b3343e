#include "model/sources/runtime/queries.h"

namespace qs::runtime {

namespace {

/// From lane, schedule, due, began, ended, outcome, detail and job.
Span scheduleRunFrom(const db::Row& row)
{
    using enum Span::Kind;
    static const QHash<QByteArray, Span::Kind> outcomes{{"done", Done}, {"closed", Done}, {"cancelled", Cancelled}};
    const auto at = [&](int column) { return instantIn(row[column]); };
    return {.group = row[0].bytes == "reducer" ? Span::Group::Reducers : Span::Group::Procedures,
            .kind = outcomes.value(row[5].bytes, Failed),
            .lane = row[1].toString(),
            .label = row[1].toString(),
            .due = std::min(at(2), at(3)),
            .began = at(3),
            .ended = std::max(at(3), at(4)),
            .jobId = row[7].toString(),
            .error = row[6].toString().section('\n', 0, 0)};
}

} // namespace

void addScheduleRuns(Txn& txn, Activity& activity, Instant since, int limit)
{
    // Ids follow the order of ending closely enough to spare an index on the time.
    const db::Rows found =
        txn.run("SELECT lane, schedule, due, began, ended, outcome, SUBSTR(detail, 1, 300), job FROM qs_history"
                " WHERE id > (SELECT MAX(id) FROM qs_history) - " +
                sql(2 * qint64{limit}) + " AND ended >= " + sql(since) + " ORDER BY ended DESC LIMIT " + sql(limit));
    for (const db::Row& row : found.rows)
        activity.scheduleRuns << scheduleRunFrom(row);
    if (found.rows.size() == limit)
        activity.completeSince = std::max(activity.completeSince, instantOf(found.rows.last()[4]));
}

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
