#include "model/domain/core/tr.h"
#include "model/sources/redis/changing/changes.h"
#include "model/sources/redis/rq/keys.h"

#include <QDateTime>

namespace qs::redis::rq {

namespace {

QByteArray timeText(Instant at)
{
    const qint64 fraction = (at - std::chrono::floor<std::chrono::seconds>(at)).count();
    return toDateTime(at).toUTC().toString("yyyy-MM-ddTHH:mm:ss.").toLatin1() +
           QByteArray::number(fraction).rightJustified(6, '0') + 'Z';
}

/// An id that is enqueued anew stays in the set of its earlier life.
RowImage statusInItsSet(const Job& job, const QByteArray& status)
{
    static const QHash<QByteArray, QByteArray> setByStatus{
        {"queued", "queue"}, {"started", "wip"}, {"stopped", "failed"}};
    if (!keyOf(job).startsWith("rq:" + setByStatus.value(status, status) + ':'))
        throw Error(ErrorKind::Refused,
                    Tr::tr("Its id has been used again, by a job that is now %1").arg(QString::fromUtf8(status)));
    return {{"status", bytesValue(status)}};
}

ActionWrites removal(const Job& job, const RowImage& status)
{
    if (keyOf(job).startsWith("rq:deferred:"))
        throw Error(ErrorKind::Refused, Tr::tr("It waits for other jobs; delete it with RQ's own Job.delete"));
    static const Phrase deleted = Tr::phrase("Deleted");
    const QByteArray id = job.id.toUtf8();
    return {{whileFields(jobKey(id), status), removeFromItsSet(job, queueShape), removeKey(jobKey(id), "hash", false),
             removeKey(jobKey(id) + ":dependents", "set"), removeKey(jobKey(':' + id) + ":dependencies", "set")},
            deleted};
}

} // namespace

QList<Result<ActionWrites>> changeJobs(Client& client, Action action, const QList<Job>& jobs, Instant now)
{
    const RowImage queued{{"status", bytesValue("queued")},
                          {"enqueued_at", bytesValue(timeText(now))},
                          {"started_at", bytesValue("")},
                          {"ended_at", bytesValue("")}};
    const Phrase runs = Tr::phrase("Waits in its queue, and runs");
    QList<Command> reads;
    for (const Job& job : jobs)
        reads << Command{"HGET", jobKey(job.id.toUtf8()), "status"};
    const Replies statuses = client.runAll(reads);
    QList<Result<ActionWrites>> writes;
    for (const Job& job : jobs) {
        const QByteArray id = job.id.toUtf8();
        // A running job's lease is its score, so a heartbeat since the plan saves it.
        writes << attempt([&] {
            const RowImage status = statusInItsSet(job, statuses[static_cast<size_t>(writes.size())].bytes);
            return action == Action::Delete
                       ? removal(job, status)
                       : ActionWrites{{removeFromItsSet(job, queueShape), setFields(jobKey(id), queued, status),
                                       push(keyIn("queue", job.queue), queueShape, id, action == Action::Release)},
                                      runs};
        });
    }
    return writes;
}

ActionWrites evictWorker(const Worker& worker)
{
    const QByteArray key = worker.row.table.toUtf8();
    QList<RowChange> changes{whileFields(key, worker.row.seen, true), removeMember("rq:workers", key),
                             removeKey(key, "hash")};
    for (const QString& queue : worker.queues.value_or(QStringList()))
        changes << removeMember(keyIn("workers", queue), key, true);
    return {changes, Tr::phrase("Its keys are removed"),
            Tr::tr("If it is alive, it goes on working, and is not listed until it restarts")};
}

} // namespace qs::redis::rq
