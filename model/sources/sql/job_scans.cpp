#include "model/sources/sql/job_scans.h"
#include "model/domain/core/tr.h"
#include "model/sources/cursor.h"

namespace qs {

namespace {

using db::Sql;

/// Of each end of an error. Python says what went wrong at the end, and Java names the cause there.
constexpr int errorEnds = 8000;

} // namespace

Page<FailedJob> readFailedJobs(const JobTable& table, const FailedJobQuery& query)
{
    if (!table.states.contains(query.state) && (query.ids.isEmpty() || table.error == "NULL"))
        return {};
    const bool byId = table.order == table.id;
    const db::Dialect& dialect = table.dialect;
    const QStringList columns{dialect.comparable(table.id),
                              dialect.exact(table.task),
                              dialect.exact(table.queue),
                              dialect.exact(JobTable::firstOf({table.failed, table.finished, table.created})),
                              dialect.ends(table.error, errorEnds),
                              byId ? "NULL" : dialect.comparable(table.order)};
    Sql select = "SELECT " + db::Dialect::selectList(columns);
    select += query.ids.isEmpty() ? table.inState(query.state) : table.withIds(query.ids);
    if (!query.page.after.isEmpty()) {
        const Value id = dialect.comparand(valueInCursor(query.page.after.section('|', 0, 0)));
        const Value order = valueInCursor(query.page.after.section('|', 1));
        select +=
            byId ? Sql(" AND " + table.id + " < ?", {id})
                 : Sql(QString(" AND %1 <= ? AND (%1 < ? OR %2 < ?)").arg(table.order, table.id), {order, order, id});
    }
    select += " ORDER BY " + (byId ? QString() : table.order + " DESC, ") + table.id + " DESC LIMIT " +
              QString::number(query.page.limit);
    QList<db::Row> rows = table.run(Tr::tr("errors"), select, false).value().rows;
    Page<FailedJob> page;
    page.items.reserve(rows.size());
    // Jobs fail in waves, so that many in a row bear one time.
    Value stored;
    std::optional<Instant> at;
    for (db::Row& row : rows) {
        if (row[3] != stored)
            at = table.instantOf(stored = row[3]);
        page.items << FailedJob{std::move(row[0].bytes), std::move(row[1].bytes),
                                std::move(row[2].bytes), at,
                                std::move(row[4].bytes), row[0].kind,
                                std::move(row[5])};
    }
    if (rows.size() == query.page.limit)
        page.next = cursorAfter(page.items.last());
    return page;
}

JobSlice readSlice(const JobTable& table, const Value& newest, qint64 size)
{
    const Sql select = Sql("SELECT " + table.order + " AS place") + table.all +
                       (newest.isNull() ? Sql() : Sql(" AND " + table.order + " < ?", {newest})) +
                       Sql(" ORDER BY " + table.order + " DESC LIMIT 1 OFFSET " + QString::number(size));
    const Sql oldest = Sql("SELECT " + table.dialect.comparable("s.place") + " FROM (") + select + ") s";
    JobSlice slice{newest,
                   table.dialect.comparand(table.run(Tr::tr("a slice of jobs"), oldest, false).value().scalar())};
    const Sql made = Sql("SELECT " + table.dialect.exact(JobTable::firstOf({table.created, table.due}))) + table.all +
                     Sql(" AND " + table.order + " = ? LIMIT 1", {slice.oldest});
    if (!slice.oldest.isNull())
        slice.reached = table.instantOf(table.run(Tr::tr("a slice of jobs"), made, false).value().scalar());
    return slice;
}

} // namespace qs
