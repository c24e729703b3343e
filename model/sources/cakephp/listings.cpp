#include "model/sources/cakephp/listings.h"

#include "model/domain/core/tr.h"
#include "model/sources/payload.h"

namespace qs::cakephp {

using db::Sql;

namespace {

/// Text as PHP's json_encode spells it inside a string.
QString asJsonEncoded(const QString& text)
{
    QString encoded;
    for (const QChar unit : text) {
        if (unit.unicode() > 0x7f)
            encoded += "\\u" + QString::number(unit.unicode(), 16).rightJustified(4, '0');
        else
            encoded += QStringView(u"/\"\\").contains(unit) ? QString('\\') + unit : unit;
    }
    return encoded;
}

Sql matches(const db::Dialect& dialect, const QString& search)
{
    QList<Sql> terms{RowMapper::hasId({search.startsWith('#') ? search.mid(1) : search})};
    for (const char* column :
         {"j.job_task", "j.job_group", "j.reference", "j.status", "j.workerkey", "j.failure_message", "j.data"})
        terms << dialect.contains(column, search);
    if (const QString encoded = asJsonEncoded(search); encoded != search)
        terms << dialect.contains("j.data", encoded);
    return "(" + Sql::join(terms, " OR ") + ")";
}

QList<Job> readJobs(db::Transaction& transaction, const RowMapper& rows, const QString& from,
                    const QList<Sql>& conditions, const QString& order, const PageRequest& page)
{
    const Sql where = conditions.isEmpty() ? Sql() : " WHERE " + Sql::join(conditions, " AND ");
    QList<Job> jobs;
    // One more than asked for tells whether another page follows.
    for (const db::Row& row : transaction
                                  .run(Sql("SELECT " + rows.jobColumns() + from) + where +
                                       Sql(" ORDER BY " + order + " LIMIT " + QString::number(page.limit + 1)))
                                  .rows)
        jobs << rows.job(row);
    return jobs;
}

} // namespace

Page<Job> listJobs(db::Transaction& transaction, const RowMapper& rows, const JobQuery& query, QList<Sql> conditions)
{
    if (query.state)
        conditions << rows.inState(*query.state);
    if (!query.task.isEmpty())
        conditions << "j.job_task = " + Sql::bind(query.task);
    if (query.queue)
        conditions << rows.dialect().same("COALESCE(j.job_group, '')", Value::text(*query.queue));
    if (!query.worker.isEmpty())
        conditions << rows.dialect().same("j.workerkey", Value::text(query.worker));
    if (query.holdKey || query.held.value_or(false))
        return {};
    if (!query.search.isEmpty())
        conditions << matches(rows.dialect(), query.search);
    if (!query.ids.isEmpty())
        conditions << RowMapper::hasId(query.ids);
    if (query.finishedBefore)
        conditions << "j.completed < " + rows.wallTime(*query.finishedBefore);
    if (!query.page.after.isEmpty())
        conditions << Sql("j.id < " + QString::number(query.page.after.toLongLong()));

    // Unfinished jobs are few: find them first and sort after. Walking the primary key would pass every finished one.
    const bool unfinished = query.state && query.state != JobState::Done && query.ids.isEmpty() && !query.slice;
    Page<Job> page{readJobs(transaction, rows, rows.fromJobs(unfinished), conditions,
                            unfinished && !query.page.isBulk() ? "j.id + 0 DESC" : "j.id DESC", query.page)};
    if (page.items.size() > query.page.limit) {
        page.items.removeLast();
        page.next = page.items.last().id;
    }
    return page;
}

Page<Timer> listTimers(db::Transaction& transaction, const RowMapper& rows, const TimerQuery& query)
{
    // A job that falls due stops being a timer, so none is ever overdue or orphaned.
    if (query.state && query.state != TimerState::Pending)
        return {};
    QList<Sql> conditions{rows.inState(JobState::Scheduled)};
    if (!query.page.after.isEmpty()) {
        const Sql due = Sql::bind(query.page.after.section('|', 0, 0));
        const Sql id = QString::number(query.page.after.section('|', 1).toLongLong());
        conditions << "(j.notbefore > " + due + " OR (j.notbefore = " + due + " AND j.id > " + id + "))";
    }

    Page<Timer> page;
    for (const Job& job : readJobs(transaction, rows, rows.fromJobs(true), conditions, "j.notbefore, j.id", query.page))
        page.items << timerOf(job);
    if (page.items.size() > query.page.limit) {
        page.items.removeLast();
        page.next = page.items.last().due.stored + '|' + page.items.last().id;
    }
    return page;
}

std::optional<JobDetail> readJobDetail(db::Transaction& transaction, const Schema& schema, const RowMapper& rows,
                                       const QString& id)
{
    QStringList large;
    for (const QString& column : QStringList{"status", "data", "failure_message", "output"})
        large << (schema.jobs.has(column) ? rows.dialect().prefix("j." + column, longestDetail + 1) : "NULL");
    const db::Rows found = transaction.run(
        Sql("SELECT " + rows.jobColumns() + ", " + large.join(", ") + rows.fromJobs(false) + " WHERE ") +
        RowMapper::hasId({id}));
    if (found.rows.isEmpty())
        return {};

    const db::Row texts = found.rows[0].last(large.size());
    JobDetail detail{.job = rows.job(found.rows[0]), .status = texts[0].toString()};
    takeTexts(detail, texts[1], texts[2], texts[3]);
    return detail;
}

} // namespace qs::cakephp
