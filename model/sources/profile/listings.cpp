#include "model/domain/core/tr.h"
#include "model/domain/fields/record_fields.h"
#include "model/sources/cursor.h"
#include "model/sources/payload.h"
#include "model/sources/profile/portable_functions.h"
#include "model/sources/profile/queue_reader.h"
#include <QJsonDocument>

namespace qs::profile {

using db::Sql;

Sql QueueReader::hasId(const QStringList& ids) const
{
    QList<Sql> bound;
    for (const QString& id : ids) {
        if (const auto each = m_mapper.boundId(id))
            bound << *each;
    }
    if (bound.isEmpty())
        return "1 = 0";
    // No engine uses an index for a column inside COALESCE.
    QList<Sql> ways;
    QString earlierAreNull;
    for (const QString& each : coalescedValues(profile().jobs["id"].text)) {
        const QString value = m_mapper.value(Fragment{each});
        ways << Sql(earlierAreNull + value + " IN (") + Sql::join(bound, ", ") + ")";
        earlierAreNull += value + " IS NULL AND ";
    }
    return "(" + Sql::join(ways, " OR ") + ")";
}

Page<Job> QueueReader::page(const QString& purpose, Sql condition, const Fragment& key, bool ascending,
                            const PageRequest& request, bool withHolds)
{
    const QString id = m_mapper.ofJob("id");
    const QString first = m_mapper.value(key);
    const Sql beyond = ascending ? " > " : " < ";
    // A cursor reads KEY|ID.
    if (!request.after.isEmpty()) {
        const Sql pastId = id + beyond + m_mapper.boundId(request.after.section('|', 1)).value_or("NULL");
        const Sql last = Sql::bind(valueInCursor(request.after.section('|', 0, 0)));
        condition += " AND " + (key ? "(" + (first + beyond) + last + Sql(" OR (" + first + " = ") + last + " AND " +
                                          pastId + "))"
                                    : pastId);
    }
    const QString direction = ascending ? "" : " DESC";
    const QString order = " ORDER BY " + (key ? first + direction + ", " : QString()) + id + direction;
    // One more than asked for tells whether another page follows.
    const QList<db::Row> rows =
        run(purpose, Sql("SELECT " + m_mapper.jobColumns() + ", " + m_mapper.exactly(first) + " AS page_key" +
                         (withHolds ? fromJobsWithHolds() : fromJobs())) +
                         condition + Sql(order + " LIMIT " + QString::number(request.limit + 1)));
    Page<Job> found;
    for (const db::Row& row : rows.mid(0, request.limit))
        found.items << m_mapper.job(row);
    addHolds(found.items);
    if (rows.size() > request.limit && request.limit > 0) {
        const Value last = rows[request.limit - 1].last();
        found.next = cursorPart(last) + '|' + found.items.last().id;
    }
    return found;
}

Page<Job> QueueReader::ownJobs(const JobQuery& query)
{
    const db::Dialect& dialect = m_mapper.dialect();
    QList<Sql> conditions{query.state ? m_mapper.inState(*query.state) : m_mapper.state() + " IS NOT NULL"};
    if (!query.task.isEmpty())
        conditions << dialect.same(m_mapper.ofJob("task"), Value::text(query.task));
    if (query.queue)
        conditions << "(" + dialect.same(m_mapper.ofJob("group"), Value::text(*query.queue)) +
                          Sql(query.queue->isEmpty() ? " OR " + m_mapper.ofJob("group") + " IS NULL)" : ")");
    if (!query.worker.isEmpty())
        conditions << Sql(dialect.exact(m_mapper.ofJob("worker")) + " = ") +
                          Sql::bind(m_mapper.exactValue(query.worker));
    const bool byHold = query.holdKey || (query.held && !profile().holds.isEmpty());
    if ((query.holdKey || query.held.value_or(false)) && profile().holds.isEmpty())
        return {};
    const QString couldBeHeld =
        '(' + m_mapper.inState(JobState::Pending) + " OR " + m_mapper.inState(JobState::Scheduled) + ')';
    if (query.held && byHold)
        conditions << Sql("CASE WHEN " + couldBeHeld + " AND " + ofHold() +
                          " IS NOT NULL THEN 1 ELSE 0 END = " + (*query.held ? '1' : '0'));
    if (query.holdKey)
        conditions << Sql(couldBeHeld + " AND " + ofHold(&HoldSpec::key) + " = ") +
                          Sql::bind(m_mapper.exactValue(*query.holdKey));
    if (!query.ids.isEmpty())
        conditions << hasId(query.ids);
    if (!query.retriedFrom.isEmpty())
        conditions << (profile().jobs.contains("retried_from")
                           ? m_mapper.ofJob("retried_from") + " IN " + Sql::list(query.retriedFrom)
                           : "1 = 0");
    if (query.finishedBefore)
        conditions << m_mapper.ofJob("finished") + " < " + m_mapper.time(*query.finishedBefore);
    conditions << jobTable().conditionsOn(query);
    if (!query.search.isEmpty()) {
        QList<Sql> terms{hasId({query.search.startsWith('#') ? query.search.mid(1) : query.search})};
        for (const char* field : {"task", "group", "reference", "error", "payload"}) {
            if (profile().jobs.contains(field))
                terms << dialect.contains(m_mapper.ofJob(field), query.search);
        }
        conditions << "(" + Sql::join(terms, " OR ") + ")";
    }
    return page(Tr::tr("a page of jobs"), Sql::join(conditions, " AND "), profile().jobs.value("order"), false,
                query.page, byHold);
}

Page<Timer> QueueReader::timers(const TimerQuery& query)
{
    // A job that falls due stops being a timer, so none is ever overdue or orphaned.
    if (query.state.value_or(TimerState::Pending) != TimerState::Pending ||
        !profile().states.contains(JobState::Scheduled))
        return {};
    const Page<Job> jobs =
        page(Tr::tr("a page of timers"),
             m_mapper.inState(JobState::Scheduled) + " AND " + m_mapper.ofJob("due") + " IS NOT NULL",
             profile().jobs.value("due"), true, query.page);
    Page<Timer> found{.next = jobs.next};
    for (const Job& job : jobs.items)
        found.items << Timer{
            job.id, job.task, job.queue, job.due, TimerState::Pending, withAssumptions(job.reason, job.assumptions)};
    return found;
}

std::optional<JobDetail> QueueReader::ownDetail(const QString& id)
{
    const QList<Job> found = ownJobs({.ids = {id}}).items;
    if (found.isEmpty())
        return {};
    JobDetail detail{.job = found.first()};
    QStringList large;
    for (const char* field : {"payload", "error", "output", "failed_attempts"})
        large << m_mapper.dialect().prefix(m_mapper.ofJob(field), longestDetail + 1);
    const auto rows = attempt(
        [&] { return run(Tr::tr("a job's details"), Sql("SELECT " + large.join(", ") + fromJobs()) + hasId({id})); });
    // A login may be allowed to watch jobs, and not to see what they carry.
    if (!rows && rows.error().kind() == ErrorKind::NoPrivilege) {
        detail.status = Tr::phrase("This login may not read its payload. %1").arg(rows.error().message());
        return detail;
    }
    if (!rows)
        throw Error(rows.error());
    const db::Row texts = rows->value(0, db::Row(large.size()));
    takeTexts(detail, texts[0], texts[1], texts[2]);
    detail.failedAttempts = attemptsFrom(QJsonDocument::fromJson(texts[3].bytes).array());
    return detail;
}

} // namespace qs::profile
