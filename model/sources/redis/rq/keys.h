#pragma once

#include "model/sources/redis/queue_system.h"

namespace qs::redis::rq {

inline constexpr auto queueShape = JobSet::Shape::TakenLeft;
inline constexpr auto suspendedKey = "rq:suspended";
inline constexpr auto schedulerRole = "scheduler";

inline QByteArray jobKey(const QByteArray& id)
{
    return "rq:job:" + id;
}

/// "rq:failed:mail".
inline QByteArray keyIn(const char* kind, const QString& queue)
{
    return QByteArray("rq:") + kind + ':' + queue.toUtf8();
}

/// Reads ISO 8601 in UTC.
std::optional<Instant> timeIn(const QByteArray& text);

/// `leases` has, by worker, until when its job is leased to it.
QList<Worker> readWorkers(Client& client, const QStringList& queues, const QHash<QByteArray, Instant>& leases,
                          QSet<QString>& seenSubscribed, const ReadContext& context);
void addCron(Client& client, Summary& summary);

QList<Result<ActionWrites>> changeJobs(Client& client, Action action, const QList<Job>& jobs, Instant now);
ActionWrites evictWorker(const Worker& worker);

} // namespace qs::redis::rq
