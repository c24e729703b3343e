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

QMap<QString, QueueControl> readQueueControls(const Reader& reader, Instant now, Duration slack,
                                              const QStringList& queues)
{
    const db::Sql starts =
        " FROM qs_starts s WHERE s.queue = q.name AND s.started > " + sql(now - slack) + " - q.rate_span)";
    QMap<QString, QueueControl> controls;
    bool anyConcurrency = false;
    for (const db::Row& row :
         reader
             .run("SELECT name, paused, concurrency, rate, rate_span, (SELECT SUM(jobs)" + starts +
                  ", (SELECT MIN(started)" + starts + " FROM qs_queues q WHERE " + isPausedOrLimited +
                  (queues.isEmpty() ? db::Sql() : " AND name" + reader.among(queues)))
             .rows) {
        const Duration span(row[4].toInteger());
        anyConcurrency = anyConcurrency || !row[2].isNull();
        controls.insert(
            row[0].toString(),
            {.paused = row[1].toBool(),
             .limits = {integerOf(row[2]),
                        row[3].isNull() ? std::nullopt : std::optional(QueueLimits::Rate{row[3].toInteger(), span})},
             .started = row[5].toInteger(),
             .rateEasesAt = instantOf(row[6]).value_or(now) + span});
    }
    if (!anyConcurrency)
        return controls;
    // No index has the running jobs by queue, so one pass counts them for all.
    for (const db::Row& row :
         reader
             .run("SELECT queue, COUNT(*), MAX(id) FROM qs_jobs WHERE state = 'running'" +
                  (queues.isEmpty() ? db::Sql() : " AND (queue" + reader.among(queues) + ") IS TRUE") + " GROUP BY 1")
             .rows) {
        if (const auto control = controls.find(row[0].toString());
            control != controls.end() && control->limits.concurrency) {
            control->running = row[1].toInteger();
            control->newestRunning = row[2].toInteger();
        }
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
