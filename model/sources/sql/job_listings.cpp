#include "model/sources/sql/job_listings.h"
#include "model/domain/core/tr.h"
#include "model/domain/fields/record_fields.h"
#include "model/sources/arguments/job_arguments.h"
#include "model/sources/cursor.h"
#include "model/sources/payload.h"
#include "model/sources/sql/job_search.h"
#include <QJsonArray>
#include <QJsonDocument>
#include <ranges>

namespace qs {

namespace {

using db::Sql;

struct PageOrder {
    /// Sorts before the id, unless it is empty.
    QString key;
    bool ascending = false;
    /// Keeps the engine from walking the primary key to spare itself the sort.
    bool sortsAfterwards = false;
};

/// A cursor reads KEY|ID.
Page<Job> readPage(const JobTable& table, const QString& purpose, Sql rows, const PageOrder& order,
                   const PageRequest& request)
{
    const bool keyed = !order.key.isEmpty();
    if (!request.after.isEmpty()) {
        const QString beyond = order.ascending ? " > " : " < ";
        const Sql pastId = Sql(table.id + beyond) + table.boundId(request.after.section('|', 1));
        const Value last = valueInCursor(request.after.section('|', 0, 0));
        rows += " AND " + (keyed ? Sql('(' + order.key + beyond + "? OR (" + order.key + " = ? AND ", {last, last}) +
                                       pastId + "))"
                                 : pastId);
    }
    const QString direction = order.ascending ? "" : " DESC";
    const QString sort = " ORDER BY " + (keyed ? order.key + direction + ", " : QString()) + table.id +
                         (order.sortsAfterwards ? " + 0" : "") + direction;
    const QString select =
        "SELECT " + table.columns + (keyed ? ", " + table.dialect.comparable(order.key) + " AS page_key" : QString());
    // One more than asked for tells whether another page follows.
    const QList<db::Row> found =
        table.run(purpose, select + rows + Sql(sort + " LIMIT " + QString::number(request.limit + 1)), false)
            .value()
            .rows;
    Page<Job> page;
    for (const db::Row& row : found | std::views::take(request.limit))
        page.items << table.jobOf(row);
    table.addHolds(page.items);
    if (found.size() > request.limit && request.limit > 0)
        page.next = cursorPart(keyed ? found[request.limit - 1].last() : Value()) + '|' + page.items.last().id;
    return page;
}

} // namespace

Page<Job> listJobs(const JobTable& table, const JobQuery& query)
{
    const auto listed = table.listed(query);
    if (!listed)
        return {};
    QList<Sql> clauses{*listed};
    if (!query.task.isEmpty())
        clauses << table.hasTask(query.task);
    if (query.queue)
        clauses << "(" + table.dialect.same(table.queue, Value::text(*query.queue)) +
                       Sql(query.queue->isEmpty() ? " OR " + table.queue + " IS NULL)" : ")");
    if (!query.worker.isEmpty())
        clauses << table.hasWorker(query.worker);
    if (!query.ids.isEmpty())
        clauses << table.hasId(query.ids);
    if (query.finishedBefore)
        clauses << table.finished + " < " + table.time(*query.finishedBefore);
    const QString latest = JobTable::firstOf({table.finished, table.failed, table.claimed, table.created, table.due});
    if (query.before)
        clauses << latest + " < " + table.time(*query.before);
    if (query.since)
        clauses << latest + " >= " + table.time(*query.since);
    if (query.slice && !query.slice->newest.isNull())
        clauses << Sql(table.order + " < ?", {query.slice->newest});
    if (query.slice && !query.slice->oldest.isNull())
        clauses << Sql(table.order + " >= ?", {query.slice->oldest});
    clauses << searchConditions(table, query);
    return readPage(table, Tr::tr("a page of jobs"), Sql::join(clauses, " AND "),
                    {.key = table.order == table.id ? QString() : table.order,
                     .sortsAfterwards = table.indexesStates && JobTable::findsFew(query) && !query.page.isBulk()},
                    query.page);
}

std::optional<JobDetail> readJobDetail(const JobTable& table, const QString& id, const SecretFilter& secrets)
{
    const QList<Job> found = listJobs(table, {.ids = {id}}).items;
    if (found.isEmpty())
        return {};
    JobDetail detail{.job = found.first()};
    QStringList columns;
    for (const QString& expression : table.details)
        columns << table.dialect.prefix(expression, longestDetail + 1);
    const Sql query = "SELECT " + columns.join(", ") + table.withIds({id});
    const auto rows = attempt([&] { return table.run(Tr::tr("a job's details"), query, false).value().rows; });
    // A login may be allowed to watch jobs, and not to see what they carry.
    if (!rows && rows.error().kind() == ErrorKind::NoPrivilege) {
        detail.status = Tr::phrase("This login may not read its payload. %1").arg(rows.error().message());
        return detail;
    }
    const db::Row texts = valueOrThrow(rows).value(0, db::Row(columns.size()));
    takeTexts(detail, texts[0], texts[1], texts[2]);
    detail.job.arguments = argumentsIn(texts[0].bytes, table.argumentsAt, secrets);
    detail.failedAttempts = attemptsFrom(QJsonDocument::fromJson(texts[3].bytes).array());
    detail.status = texts[4].toString();
    return detail;
}

JobInputs readJobInputs(const JobTable& table, const QStringList& ids, const SecretFilter& secrets)
{
    const QStringList columns{table.dialect.exact(table.id), table.dialect.prefix(table.concurrencyKey, 1000),
                              table.dialect.prefix(table.details.first(), longestPayloadWithArguments + 1)};
    const db::Rows found = valueOrThrow(
        table.run(Tr::tr("some jobs' arguments"), Sql("SELECT " + columns.join(", ")) + table.withIds(ids), false));
    JobInputs inputs;
    for (const db::Row& row : found.rows)
        inputs.insert(row[0].toString(), {secrets.name(row[1].toString()),
                                          argumentsIn(row[2].bytes, table.argumentsAt, secrets), row[2].bytes.size()});
    return inputs;
}

Page<Timer> listTimers(const JobTable& table, const TimerQuery& query)
{
    // A job that falls due stops being a timer, so none is ever overdue or orphaned.
    if (query.state.value_or(TimerState::Pending) != TimerState::Pending ||
        !table.states.contains(JobState::Scheduled) || table.timerDue == "NULL")
        return {};
    const Page<Job> jobs = readPage(table, Tr::tr("a page of timers"),
                                    table.inState(JobState::Scheduled) + Sql(" AND " + table.timerDue + " IS NOT NULL"),
                                    {.key = table.timerDue, .ascending = true}, query.page);
    Page<Timer> page{.next = jobs.next};
    for (const Job& job : jobs.items)
        page.items << Timer{job.id,
                            job.task,
                            job.queue,
                            job.due,
                            TimerState::Pending,
                            withAssumptions(table.timerReason.value_or(job.reason), job.assumptions)};
    return page;
}

} // namespace qs
