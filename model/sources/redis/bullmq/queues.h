#pragma once

#include "model/sources/redis/queue_system.h"

namespace qs::redis::bullmq {

inline constexpr auto listShape = JobSet::Shape::TakenRight;

/// What a queue's own keys say of it.
struct Queue {
    /// "bull:mail:", with which all its keys begin.
    QByteArray base;
    QByteArray version;
    QByteArray mostEvents;
    bool paused = false;
    /// A worker has checked it for stalled jobs lately, as each does all its life.
    bool checked = false;

    /// From version 6 a paused queue's jobs stay where they are, and a retry heeds priorities.
    bool isFromSix() const { return version.startsWith("bullmq:") && version.mid(7).split('.').first().toInt() >= 6; }
};

/// By name.
using Queues = QMap<QString, Queue>;

/// Ids count up in each queue, so ours has the queue's name in front. That name has no colon.
inline QByteArray idIn(const QString& queue, const QByteArray& own)
{
    return queue.toUtf8() + ':' + own;
}

QList<Result<ActionWrites>> changeJobs(Client& client, const Queues& queues, Action action, const QList<Job>& jobs);
ActionWrites changePause(Client& client, const QList<Queue>& queues, bool paused);
FollowUps followUpsIn(const Queues& queues);
void addSchedules(Client& client, const Queues& queues, Summary& summary);
void addRetention(Client& client, const Queues& queues, Summary& summary, const ReadContext& context);

} // namespace qs::redis::bullmq
