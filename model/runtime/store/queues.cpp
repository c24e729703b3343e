#include "model/runtime/store/queues.h"
#include "model/domain/core/tr.h"
#include "model/runtime/definitions.h"

namespace qs::runtime {

qint64 QueueControl::room() const
{
    qint64 most = paused ? 0 : std::numeric_limits<int>::max();
    if (limits.concurrency)
        most = std::min(most, *limits.concurrency - running);
    if (limits.rate)
        most = std::min(most, limits.rate->jobs - started);
    return std::max<qint64>(most, 0);
}

QMap<QString, QueueControl> readQueueControls(Txn& txn, Instant now, Duration slack)
{
    const db::Sql running =
        " FROM qs_jobs j WHERE j.state = 'running' AND j.queue = q.name AND q.concurrency IS NOT NULL)";
    const db::Sql starts =
        " FROM qs_starts s WHERE s.queue = q.name AND s.started > " + sql(now - slack) + " - q.rate_span)";
    QMap<QString, QueueControl> controls;
    for (const db::Row& row :
         txn.run("SELECT name, paused, concurrency, rate, rate_span, (SELECT COUNT(*)" + running +
                 ", (SELECT MAX(j.id + 0)" + running + ", (SELECT SUM(jobs)" + starts + ", (SELECT MIN(started)" +
                 starts + " FROM qs_queues q WHERE paused <> 0 OR concurrency IS NOT NULL OR rate IS NOT NULL")
             .rows) {
        const Duration span(row[4].toInteger());
        controls.insert(row[0].toString(),
                        {row[1].toBool(),
                         {row[2].isNull() ? std::nullopt : std::optional(row[2].toInteger()),
                          row[3].isNull() ? std::nullopt : std::optional(QueueLimits::Rate{row[3].toInteger(), span})},
                         row[5].toInteger(),
                         row[6].toInteger(),
                         row[7].toInteger(),
                         instantOf(row[8]).value_or(now) + span});
    }
    return controls;
}

RowImage rowOf(const QueueLimits& limits)
{
    return {{"concurrency", limits.concurrency ? Value::integer(*limits.concurrency) : Value()},
            {"rate", limits.rate ? Value::integer(limits.rate->jobs) : Value()},
            {"rate_span", limits.rate ? Value::integer(limits.rate->span.count()) : Value()}};
}

void setQueueLimits(Txn& txn, const QString& queue, const QueueLimits& limits)
{
    checkName(queue.toStdString(), Tr::tr("A queue's name"));
    txn.run({"INSERT INTO qs_queues (concurrency, rate, rate_span, name) VALUES (?, ?, ?, ?) ON CONFLICT (name)"
             " DO UPDATE SET concurrency = excluded.concurrency, rate = excluded.rate, rate_span = excluded.rate_span",
             rowOf(limits).values() << Value::text(queue)});
    txn.wakeWorkers();
}

void noteStarts(Txn& txn, const QString& queue, qint64 jobs, Duration rateSpan)
{
    txn.run("DELETE FROM qs_starts WHERE queue = " + sql(queue) + " AND started < " + sql(txn.now() - rateSpan - 5s));
    txn.run("INSERT INTO qs_starts VALUES " + tuple({sql(queue), sql(txn.now()), sql(jobs)}));
}

} // namespace qs::runtime
