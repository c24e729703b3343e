#include "model/domain/core/tr.h"
#include "model/sources/redis/bullmq/queues.h"
#include "model/sources/redis/changing/changes.h"
#include "model/sources/redis/json_members.h"

namespace qs::redis::bullmq {

namespace {

/// One job, with what its own call would look at.
class JobChange {
public:
    static Command read(const Job& job, const Queue& queue)
    {
        return {"HMGET", queue.base + memberOf(job), "timestamp", "opts", "parentKey", "rjk", "deid"};
    }

    JobChange(const Job& job, const Queue& queue, const Reply& stored, qint64 priorityCounter)
        : m_job(job), m_queue(queue), m_key(queue.base + memberOf(job)), m_stored(stored), m_options(stored[1].bytes),
          m_sameJob{{"timestamp", bytesValue(stored[0].bytes)}}, m_priorityCounter(priorityCounter)
    {
    }

    ActionWrites retry() const
    {
        // With any of these, its failure has already changed its parent.
        for (const char* option : {"fpof", "cpof", "idof", "rdof"}) {
            if (!m_stored[2].isNil() && m_options.raw(option) == "true")
                throw Error(ErrorKind::Refused,
                            Tr::tr("Its failure has changed its parent job; retry it with BullMQ's own Job.retry"));
        }
        static const RowImage cleared{{"failedReason", {}}, {"finishedOn", {}}, {"processedOn", {}}};
        return enqueue(setFields(m_key, cleared, m_sameJob), m_queue.isFromSix(), m_options.raw("lifo") == "true");
    }

    ActionWrites promote() const
    {
        return enqueue(setFields(m_key, {{"delay", bytesValue("0")}}, m_sameJob), true, false);
    }

    ActionWrites release() const
    {
        return {{whileFields(m_key, {{"processedOn", scoreOf(m_job).isEmpty() ? Value() : bytesValue(scoreOf(m_job))},
                                     {"timestamp", m_sameJob.at(0)}}),
                 m_job.abandoned ? whileNoKey(m_key + ":lock", "string") : removeKey(m_key + ":lock", "string"),
                 removeElement(m_queue.base + "active", listShape, memberOf(m_job)), whilePauseStays(),
                 push(waitingList(), listShape, memberOf(m_job), true)},
                Tr::phrase("Goes to the front of its queue, and runs again")};
    }

    ActionWrites remove(Client& client) const
    {
        const bool ended = m_job.finished.at.has_value();
        if (!m_stored[3].isNil() && !ended)
            throw Error(ErrorKind::Refused, Tr::tr("It is the next job of a schedule, which would end without it"));
        if ((!m_stored[2].isNil() && m_job.state != JobState::Done) || keyOf(m_job).endsWith(":waiting-children"))
            throw Error(
                ErrorKind::Refused,
                Tr::tr("It is part of a flow; remove it with BullMQ's own Job.remove, which tells the other jobs"));
        QList<RowChange> changes{removeFromItsSet(m_job, listShape), removeKey(m_key, "hash", false)};
        for (const auto& [suffix, type] : {std::pair(":logs", "list"),
                                           {":dependencies", "set"},
                                           {":processed", "hash"},
                                           {":failed", "hash"},
                                           {":unsuccessful", "zset"}})
            changes << removeKey(m_key + suffix, type);
        // Otherwise it would go on turning away jobs as duplicates of this one.
        if (const QByteArray unique = m_queue.base + "de:" + m_stored[4].bytes;
            !m_stored[4].isNil() && client.run({"GET", unique}).bytes == memberOf(m_job))
            changes << removeKey(unique, "string");
        static const Phrase deleted = Tr::phrase("Deleted");
        return {changes, deleted};
    }

private:
    QByteArray waitingList() const
    {
        return m_queue.base + (m_queue.paused && !m_queue.isFromSix() ? "paused" : "wait");
    }

    RowChange whilePauseStays() const
    {
        const QByteArray meta = m_queue.base + "meta";
        return m_queue.paused ? whileFields(meta, {{"paused", bytesValue("1")}}) : whileNoField(meta, "paused");
    }

    ActionWrites enqueue(const RowChange& ofItsHash, bool byPriority, bool firstInLine) const
    {
        static const Phrase runs = Tr::phrase("Waits in its queue, and runs");
        static const Phrase held = Tr::phrase("Waits in its queue, which is paused");
        QList<RowChange> changes{removeFromItsSet(m_job, listShape), ofItsHash};
        if (byPriority && m_job.priority > 0)
            changes << addScored(
                m_queue.base + "prioritized", memberOf(m_job),
                QByteArray::number((qint64{m_job.priority} << 32) + (m_priorityCounter & 0xffff'ffff)));
        else
            changes << whilePauseStays() << push(waitingList(), listShape, memberOf(m_job), firstInLine);
        return {changes, m_queue.paused ? held : runs};
    }

    const Job& m_job;
    const Queue& m_queue;
    QByteArray m_key;
    const Reply& m_stored;
    JsonMembers m_options;
    RowImage m_sameJob;
    qint64 m_priorityCounter;
};

Command eventIn(const Queue& queue, const Command& fields)
{
    return Command{"XADD", queue.base + "events", "MAXLEN", "~", queue.mostEvents, "*", "event"} + fields;
}

Command wakeWorkers(const Queue& queue)
{
    return {"ZADD", queue.base + "marker", "0", "0"};
}

/// An undo puts a job into the list that it came from, and a pause or a resume since then has changed which is in use.
QList<Command> intoTheListInUse(const Queue& queue, const QByteArray& list)
{
    const QByteArray meta = queue.base + "meta";
    const QByteArray waiting = queue.base + "wait";
    const QByteArray setAside = queue.base + "paused";
    if (list == "paused")
        return {ifField(meta, "paused", false, {"RPOPLPUSH", setAside, waiting}),
                ifField(meta, "paused", false, wakeWorkers(queue))};
    if (list == "wait" && !queue.isFromSix())
        return {ifField(meta, "paused", true, {"RPOPLPUSH", waiting, setAside}), wakeWorkers(queue)};
    return {wakeWorkers(queue)};
}

QList<Command> afterPause(const Queue& queue, bool paused)
{
    // RENAME would drop the jobs of a list that is in the way.
    const QByteArray waiting = queue.base + "wait";
    const QByteArray setAside = queue.base + "paused";
    if (!paused)
        return {{"RENAMENX", setAside, waiting}, wakeWorkers(queue), eventIn(queue, {"resumed"})};
    return (queue.isFromSix() ? QList<Command>() : QList<Command>{{"RENAMENX", waiting, setAside}}) +
           QList<Command>{{"DEL", queue.base + "marker"}, eventIn(queue, {"paused"})};
}

} // namespace

QList<Result<ActionWrites>> changeJobs(Client& client, const Queues& queues, Action action, const QList<Job>& jobs)
{
    QList<Command> reads;
    QHash<QString, qint64> counters;
    for (const Job& job : jobs) {
        reads << JobChange::read(job, queues[job.queue]);
        if (job.priority > 0 && !counters.contains(job.queue))
            counters.insert(job.queue, client.run({"GET", queues[job.queue].base + "pc"}).number());
    }
    const Replies stored = client.runAll(reads);
    auto next = stored.begin();
    QList<Result<ActionWrites>> writes;
    for (const Job& job : jobs) {
        const Queue queue = queues[job.queue];
        const JobChange change(job, queue, *next++, counters.value(job.queue));
        writes << attempt([&] {
            if (action == Action::Delete)
                return change.remove(client);
            if (action == Action::Release)
                return change.release();
            return job.state == JobState::Failed ? change.retry() : change.promote();
        });
    }
    return writes;
}

ActionWrites changePause(Client& client, const QList<Queue>& queues, bool paused)
{
    ActionWrites writes{.consequence = paused ? Tr::phrase("No more of its jobs start; running ones go on")
                                              : Tr::phrase("Its jobs start again")};
    for (const Queue& queue : queues) {
        if (client.run({"EXISTS", queue.base + "wait", queue.base + "paused"}).number() == 2)
            throw Error(
                ErrorKind::Refused,
                Tr::tr("Two versions of BullMQ have left waiting jobs in two lists; use BullMQ's own Queue.resume"));
        writes.changes << (paused ? addField(queue.base + "meta", "paused", "1")
                                  : removeField(queue.base + "meta", "paused"));
    }
    return writes;
}

FollowUps followUpsIn(const Queues& queues)
{
    QHash<QString, std::pair<Queue, QByteArray>> byKey;
    for (const Queue& queue : queues) {
        for (const char* name : {"meta", "wait", "paused", "prioritized", "active", "delayed", "failed", "completed"})
            byKey.insert(QString::fromUtf8(queue.base + name), {queue, name});
    }
    return [byKey](const QList<RowRecord>& records) {
        QList<Command> commands;
        QByteArray left = "waiting";
        Command leaving;
        for (const RowRecord& record : records) {
            const auto found = byKey.constFind(record.table);
            if (found == byKey.cend())
                continue;
            const auto& [queue, name] = *found;
            const QByteArray& id = record.key.at(0).bytes;
            if (name == "meta") {
                commands << afterPause(queue, record.after.has_value());
            } else if (!record.after) {
                left = name;
                leaving = eventIn(queue, {"removed", "jobId", id, "prev", name});
            } else if (name == "wait" || name == "paused" || name == "prioritized") {
                commands << eventIn(queue, {"waiting", "jobId", id, "prev", left});
                commands << intoTheListInUse(queue, name);
            }
        }
        const bool deleted =
            std::ranges::none_of(records, [](const RowRecord& each) { return each.after.has_value(); });
        return deleted && !leaving.isEmpty() ? QList<Command>{leaving} : commands;
    };
}

} // namespace qs::redis::bullmq
