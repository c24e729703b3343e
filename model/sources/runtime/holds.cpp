#include "model/domain/core/tr.h"
#include "model/runtime/services.h"
#include "model/sources/hold_chains.h"
#include "model/sources/runtime/queries.h"
#include "model/sources/sql/job_listings.h"
#include "model/sources/sql/summary_reader.h"

namespace qs::runtime {

namespace {

using db::Sql;

/// The hold of each queue in which no job may start just now.
QMap<QString, Hold> heldQueues(ReadTxn& txn, Instant now)
{
    QMap<QString, Hold> holds;
    // With some slack, a queue at its rate still counts as held in the moment that it lets a job through.
    const QMap<QString, QueueControl> controls =
        txn.hasQueues() ? readQueueControls(txn, now, 2s) : QMap<QString, QueueControl>();
    for (const auto& [queue, control] : controls.asKeyValueRange()) {
        const Phrase limited = Tr::phrase("Held back: its queue is at its limit of %1").arg(control.limits.phrase());
        if (control.paused)
            holds.insert(queue,
                         {.kind = HoldKind::Pause, .key = queue, .says = Tr::phrase("Held back: its queue is paused")});
        else if (control.isAtConcurrency()) // The queue stands still only if its newest job hangs too.
            holds.insert(queue, {HoldKind::Limit, queue, QString::number(control.newestRunning), limited, true});
        else if (control.isAtRate())
            holds.insert(queue, {.kind = HoldKind::Limit, .key = queue, .says = limited});
    }
    return holds;
}

Hold lockFrom(const db::Row& row)
{
    return {.kind = HoldKind::Lock,
            .key = row[0].toString(),
            .holder = row[1].toString(),
            .says = Tr::phrase("Held back: another job has its lock"),
            .tellsHolder = true};
}

Sql inOneOf(Txn& txn, const QMap<QString, Hold>& queues)
{
    return queues.isEmpty() ? "(1 = 0)" : "queue" + Reader(txn).among(queues.keys());
}

} // namespace

void addHolds(ReadTxn& txn, QList<Job>& jobs, Instant now)
{
    QStringList ids;
    for (const Job& job : jobs) {
        if (job.state == JobState::Pending)
            ids << job.id;
    }
    if (ids.isEmpty() || !txn.hasLocks())
        return;
    QHash<QString, Hold> locks;
    for (const db::Row& row : txn.run(Sql("SELECT lock_key, ") + lockHolder +
                                      ", id FROM qs_jobs WHERE lock_key IS NOT NULL AND " + hasId(txn, ids))
                                  .rows) {
        if (!row[1].isNull())
            locks.insert(row[2].toString(), lockFrom(row));
    }
    const QMap<QString, Hold> queues = heldQueues(txn, now);
    for (Job& job : jobs) {
        if (job.state == JobState::Pending && (queues.contains(job.queue) || locks.contains(job.id))) {
            const Hold hold = queues.value(job.queue, locks.value(job.id));
            job.hold = hold;
            job.reason = hold.says;
        }
    }
}

Sql isHeldBy(ReadTxn& txn, const QString& key, Instant now)
{
    if (!txn.hasLocks())
        return "1 = 0";
    const Sql byLock = "lock_key = " + sql(key) + " AND " + lockHolder + " IS NOT NULL";
    return inState(JobState::Pending, now) + " AND " +
           (heldQueues(txn, now).contains(key) ? "(queue = " + sql(key) + " OR (" + byLock + "))" : byLock);
}

Sql isHeld(ReadTxn& txn, Instant now)
{
    if (!txn.hasLocks())
        return "1 = 0";
    return inState(JobState::Pending, now) + " AND (" + inOneOf(txn, heldQueues(txn, now)) + " OR " + lockHolder +
           " IS NOT NULL)";
}

void allowForHolds(ReadTxn& txn, JobTable& table, Instant now)
{
    if (!txn.hasLocks())
        return;
    table.pendingWithHolds = " FROM (SELECT *, CASE WHEN " + inOneOf(txn, heldQueues(txn, now)) + " OR " + lockHolder +
                             " IS NOT NULL THEN 1 ELSE 0 END AS is_held" + table.inState(JobState::Pending) +
                             ") pending WHERE 1 = 1";
    table.isHeld = "is_held";
}

Holds readHolds(ReadTxn& txn, const ReadContext& context)
{
    const QMap<QString, Hold> queues = heldQueues(txn, context.now);
    const Sql queueIsHeld = inOneOf(txn, queues);
    QList<HeldJobs> groups;
    for (
        const db::Row& row :
        txn.run(
               "SELECT held_key, holder, queue, task, COUNT(*), MIN(due), MIN(id) FROM (SELECT queue, task, due, id, CASE WHEN NOT " +
               queueIsHeld + " THEN lock_key END AS held_key, CASE WHEN " + queueIsHeld + " THEN 0 ELSE " + lockHolder +
               " END AS holder FROM qs_jobs WHERE (lock_key IS NOT NULL OR " + queueIsHeld + ") AND " +
               inState(JobState::Pending, context.now) + " LIMIT " + sql(mostCounted) +
               ") j WHERE holder IS NOT NULL GROUP BY 1, 2, 3, 4 ORDER BY 6")
            .rows) {
        const Hold hold = queues.value(row[2].toString(), lockFrom(row));
        groups << HeldJobs{
            hold, row[2].toString(), row[3].toString(), row[4].toInteger(), instantOf(row[5]), row[6].toString()};
    }
    return followHolds(groups, [&](const QStringList& ids) {
        return listJobs(jobTable(txn, context), {.ids = ids, .page = {.limit = Holds::mostHolders}}).items;
    });
}

void addQueueFacts(ReadTxn& txn, Summary& summary, Instant now)
{
    JobTotals& totals = summary.jobs;
    constexpr qsizetype mostLines = 100'000;
    if (!txn.hasQueues())
        return;
    const QMap<QString, QueueControl> controls = readQueueControls(txn, now);
    for (const auto& [queue, control] : controls.asKeyValueRange()) {
        totals.pausedByQueue.insert(queue, control.paused);
        totals.limitsByQueue.insert(queue, control.limits);
    }
    QSet<std::pair<QString, QString>> lines;
    for (const db::Row& row : txn.run(needsInQueues(txn, {}) + " LIMIT " + sql(mostLines)).rows)
        lines.insert({row[0].toString(), row[1].toString()});
    if (lines.size() == mostLines)
        summary.gaps << Tr::phrase("Whether a worker has each task that waits, beyond the first %1.").arg(mostLines);
    for (TaskLoad& load : totals.loads) {
        // A worker that runs programs also makes requests.
        const auto waits = [&](const QString& needs) { return lines.contains({load.queue, needs}); };
        if (waits(':' + load.task))
            load.needs = ':' + load.task;
        else if (lines.size() < mostLines && (waits("program") || waits("http")))
            load.needs = "program";
    }
}

} // namespace qs::runtime
