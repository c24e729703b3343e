#include "model/sources/sql/several_tables.h"
#include "model/sources/cursor.h"
#include "model/sources/sql/job_listings.h"
#include "model/sources/sql/job_scans.h"
#include <QUrl>

namespace qs {

namespace {

constexpr auto exhausted = "!";

/// Slices go through one table after another, so their bounds say which they are in.
Value boundIn(qsizetype table, const Value& bound)
{
    return Value::text(QString::number(table) + '/' + cursorPart(bound));
}

std::pair<qsizetype, Value> tableAndBound(const Value& both)
{
    return {both.toString().section('/', 0, 0).toInt(), valueInCursor(both.toString().section('/', 1))};
}

std::optional<Instant> placeInTime(const Job& job)
{
    return job.created.at ? job.created.at : job.finished.at;
}

/// Its cursor holds one for each table.
Page<Job> mergedJobs(const QList<JobTable>& tables, JobQuery query)
{
    const int limit = query.page.limit;
    QStringList cursors = query.page.after.split(',');
    cursors.resize(tables.size());
    const auto read = [&](qsizetype table, qsizetype most) {
        query.page = {QUrl::fromPercentEncoding(cursors[table].toLatin1()), static_cast<int>(most)};
        return cursors[table] == exhausted ? Page<Job>() : listJobs(tables[table], query);
    };
    QList<Page<Job>> pages;
    for (qsizetype table = 0; table < tables.size(); ++table)
        pages << read(table, limit);
    Page<Job> merged;
    QList<qsizetype> taken(tables.size());
    while (merged.items.size() < limit) {
        const Job* newest = nullptr;
        qsizetype from = 0;
        for (qsizetype table = 0; table < tables.size(); ++table) {
            const Job* next = taken[table] < pages[table].items.size() ? &pages[table].items.at(taken[table]) : nullptr;
            if (next != nullptr && (newest == nullptr || placeInTime(*next) > placeInTime(*newest)))
                std::tie(newest, from) = std::pair(next, table);
        }
        if (newest == nullptr)
            break;
        merged.items << *newest;
        ++taken[from];
    }
    for (qsizetype table = 0; table < tables.size(); ++table) {
        const bool all = taken[table] == pages[table].items.size();
        if (const QString next = all || taken[table] == 0 ? pages[table].next : read(table, taken[table]).next;
            all || taken[table] > 0)
            cursors[table] = next.isEmpty() ? exhausted : QString(QUrl::toPercentEncoding(next));
    }
    merged.next = cursors.count(exhausted) == cursors.size() ? QString() : cursors.join(',');
    return merged;
}

} // namespace

const JobTable& tableWith(const QList<JobTable>& tables, JobState state)
{
    const auto found = std::ranges::find_if(tables, [&](const JobTable& each) { return each.states.contains(state); });
    return found != tables.end() ? *found : tables.first();
}

Page<Job> listJobs(const QList<JobTable>& tables, const JobQuery& query)
{
    if (tables.size() == 1)
        return listJobs(tables.first(), query);
    if (query.slice) {
        const auto [table, newest] = tableAndBound(query.slice->newest);
        JobQuery within = query;
        within.slice = {newest, tableAndBound(query.slice->oldest).second};
        return listJobs(tables.value(table, tables.first()), within);
    }
    return query.state ? listJobs(tableWith(tables, *query.state), query) : mergedJobs(tables, query);
}

Page<FailedJob> readFailedJobs(const QList<JobTable>& tables, const FailedJobQuery& query)
{
    Page<FailedJob> all = readFailedJobs(tables.first(), query);
    for (const JobTable& table : tables.mid(1)) {
        const Page<FailedJob> page = readFailedJobs(table, query);
        all.items << page.items;
        all.next += page.next;
    }
    return all;
}

JobSlice readSlice(const QList<JobTable>& tables, const Value& newest, qint64 size)
{
    if (tables.size() == 1)
        return readSlice(tables.first(), newest, size);
    const auto [table, bound] = tableAndBound(newest);
    const JobSlice within = readSlice(tables.value(table, tables.first()), bound, size);
    if (!within.oldest.isNull())
        return {newest, boundIn(table, within.oldest), within.reached};
    return {newest, table + 1 < tables.size() ? boundIn(table + 1, {}) : Value()};
}

} // namespace qs
