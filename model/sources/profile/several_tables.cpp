#include "model/sources/cursor.h"
#include "model/sources/profile/queue_reader.h"
#include "model/sources/sql/job_scans.h"
#include "model/sources/sql/past_reader.h"
#include <QUrl>

namespace qs::profile {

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

} // namespace

QList<QueueReader*> QueueReader::readers()
{
    for (size_t place = m_parts.size(); place < m_installation.parts.size(); ++place)
        m_parts.emplace_back(*this, m_installation.parts[place]);
    QList<QueueReader*> all{this};
    for (QueueReader& each : m_parts)
        all << &each;
    return all;
}

QList<JobTable> QueueReader::jobTables()
{
    QList<JobTable> tables;
    for (QueueReader* each : readers())
        tables << each->jobTable();
    return tables;
}

Page<Job> QueueReader::jobs(const JobQuery& query)
{
    if (m_installation.parts.empty())
        return ownJobs(query);
    if (query.slice) {
        const auto [table, newest] = tableAndBound(query.slice->newest);
        JobQuery within = query;
        within.slice = {newest, tableAndBound(query.slice->oldest).second};
        return readers().value(table, this)->ownJobs(within);
    }
    return query.state ? QueueReader(*this, m_installation.partWith(*query.state)).ownJobs(query)
                       : mergedJobs(readers(), query);
}

/// Its cursor holds one for each table.
Page<Job> QueueReader::mergedJobs(const QList<QueueReader*>& some, JobQuery query)
{
    const int limit = query.page.limit;
    QStringList cursors = query.page.after.split(',');
    cursors.resize(some.size());
    const auto read = [&](qsizetype table, qsizetype most) {
        query.page = {QUrl::fromPercentEncoding(cursors[table].toLatin1()), static_cast<int>(most)};
        return cursors[table] == exhausted ? Page<Job>() : some[table]->ownJobs(query);
    };
    QList<Page<Job>> pages;
    for (qsizetype table = 0; table < some.size(); ++table)
        pages << read(table, limit);
    Page<Job> merged;
    QList<qsizetype> taken(some.size());
    while (merged.items.size() < limit) {
        const Job* newest = nullptr;
        qsizetype from = 0;
        for (qsizetype table = 0; table < some.size(); ++table) {
            const Job* next = taken[table] < pages[table].items.size() ? &pages[table].items.at(taken[table]) : nullptr;
            if (next != nullptr && (newest == nullptr || placeInTime(*next) > placeInTime(*newest)))
                std::tie(newest, from) = std::pair(next, table);
        }
        if (newest == nullptr)
            break;
        merged.items << *newest;
        ++taken[from];
    }
    for (qsizetype table = 0; table < some.size(); ++table) {
        const bool all = taken[table] == pages[table].items.size();
        if (const QString next = all || taken[table] == 0 ? pages[table].next : read(table, taken[table]).next;
            all || taken[table] > 0)
            cursors[table] = next.isEmpty() ? exhausted : QString(QUrl::toPercentEncoding(next));
    }
    merged.next = cursors.count(exhausted) == cursors.size() ? QString() : cursors.join(',');
    return merged;
}

std::optional<JobDetail> QueueReader::detail(const QString& id)
{
    for (QueueReader* each : readers()) {
        if (auto found = each->ownDetail(id))
            return found;
    }
    return {};
}

Page<FailedJob> QueueReader::failedJobs(const FailedJobQuery& query)
{
    Page<FailedJob> all;
    for (const JobTable& table : jobTables()) {
        const Page<FailedJob> page = readFailedJobs(table, query);
        all.items << page.items;
        all.next += page.next;
    }
    return all;
}

JobSlice QueueReader::slice(const Value& newest, qint64 size)
{
    if (m_installation.parts.empty())
        return readSlice(jobTable(), newest, size);
    const auto [table, bound] = tableAndBound(newest);
    const JobSlice within = readSlice(readers().value(table, this)->jobTable(), bound, size);
    if (!within.oldest.isNull())
        return {newest, boundIn(table, within.oldest), within.reached};
    return {newest, table + 1 < readers().size() ? boundIn(table + 1, {}) : Value()};
}

Activity QueueReader::activity(Instant since, int most)
{
    Activity all;
    for (QueueReader* each : readers())
        each->addActivity(all, since, most);
    return all;
}

PastRuns QueueReader::past(qsizetype tasks)
{
    return readPastRuns(jobTables(), tasks, m_context.now);
}

} // namespace qs::profile
