#include "model/sources/redis/rq/rq.h"

#include "model/domain/core/tr.h"
#include "model/sources/redis/changing/changes.h"
#include "model/sources/redis/rq/call.h"
#include "model/sources/redis/rq/keys.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace qs::redis::rq {

namespace {

constexpr QByteArrayView queuePrefix = "rq:queue:";
constexpr qsizetype mostDependenciesRead = 20;
constexpr qsizetype mostRetriesFollowed = 200'000;

enum Field {
    Status,
    Origin,
    Description,
    Created,
    Enqueued,
    Started,
    Ended,
    Heartbeat,
    WorkerName,
    Timeout,
    RetriesLeft,
    Dependencies,
    Data
};

Command readOf(const QByteArray& id, Detail detail)
{
    static const Command fields{"status",      "origin",     "description",  "created_at",
                                "enqueued_at", "started_at", "ended_at",     "last_heartbeat",
                                "worker_name", "timeout",    "retries_left", "dependency_ids"};
    Command read = Command{"HMGET", jobKey(id)} + fields;
    return detail == Detail::Whole ? read << "data" : read;
}

/// Empty if the application gave a description of its own, which may hold anything.
QByteArray functionIn(const QByteArray& description)
{
    const QByteArray name = description.left(std::max<qsizetype>(0, description.indexOf('(')));
    const auto fits = [](char each) { return each < 0 || each == '.' || each == '_' || std::isalnum(each) != 0; };
    return name.contains('.') && std::ranges::all_of(name, fits) ? name : QByteArray();
}

class Rq : public QueueSystem {
public:
    explicit Rq(Client& client) : m_client(client)
    {
        for (const QByteArray& key : client.run({"SMEMBERS", "rq:workers"}).texts().mid(0, 5))
            m_version = std::max<QString>(m_version, client.run({"HGET", key, "version"}).bytes);
    }

    Traits traits() override
    {
        using enum Action;
        Traits traits{.about = {.system = "RQ", .version = m_version},
                      .changes = {.actions = {Evict, Release, Retry, RunNow, Delete, DeleteFailed, DeleteFinished,
                                              PauseQueue, ResumeQueue}}};
        const Phrase results =
            Tr::phrase("As with RQ's own delete, a job's results stay, and the jobs that depend on it are not told.");
        traits.changes.caveats = {
            {Retry, {Tr::phrase("As with RQ's own requeue, a job gets no new retries.")}},
            {Release,
             {Tr::phrase(
                 "RQ would count the lost attempt as a failure, and run its failure callback. That is skipped.")}},
            {Delete, {results}},
            {DeleteFailed, {results}},
            {DeleteFinished, {results}}};
        const Advice start{Tr::phrase("In the application's folder, with its Redis in RQ_REDIS_URL:"),
                           "rq worker --with-scheduler {queue}"};
        traits.advice = {{situation::startWorker, start}, {situation::serveQueue, start}};
        traits.errors = {{"AbandonedJobError", ErrorMeaning::Interrupted},
                         {"Work-horse terminated unexpectedly", ErrorMeaning::Interrupted},
                         {"JobTimeoutException", ErrorMeaning::TimedOut}};
        return traits;
    }

    Layout readLayout() override
    {
        const Replies replies = m_client.runAll({{"SMEMBERS", "rq:queues"}, {"EXISTS", suspendedKey}});
        Layout layout;
        QList<Command> reads;
        for (const QByteArray& key : replies[0].texts())
            layout.queues.insert(key.mid(queuePrefix.size()), {.paused = replies[1].number() > 0});
        m_queues = layout.queues.keys();
        for (const QString& name : std::as_const(m_queues)) {
            using enum JobState;
            reads << Command{"EXISTS", keyIn("scheduler-lock", name)};
            layout.sets << JobSet{keyIn("queue", name), Pending, queueShape, name}
                        << JobSet{.key = keyIn("deferred", name), .queue = name, .dependent = true}
                        << JobSet{.key = keyIn("scheduled", name),
                                  .state = Scheduled,
                                  .queue = name,
                                  .alsoRetrying = true}
                        << JobSet{.key = keyIn("failed", name), .state = Failed, .queue = name, .scoredByExpiry = true}
                        << JobSet{.key = keyIn("finished", name), .state = Done, .queue = name, .scoredByExpiry = true}
                        << JobSet{.key = keyIn("canceled", name), .state = Cancelled, .queue = name};
        }
        const Replies locks = m_client.runAll(reads);
        auto lock = locks.begin();
        for (Layout::Queue& queue : layout.queues) {
            if ((lock++)->number() == 0)
                queue.holdOfScheduled = {.kind = HoldKind::Role,
                                         .key = schedulerRole,
                                         .says = Tr::phrase("No scheduler moves it to its queue")};
        }
        return layout;
    }

    QList<StoredJob> load(std::span<const Entry> entries, Detail detail) override
    {
        QList<Command> reads;
        reads.reserve(std::ssize(entries));
        for (const Entry& entry : entries)
            reads << readOf(entry.member, detail);
        const Replies replies = m_client.runAll(reads);
        QList<StoredJob> jobs;
        jobs.reserve(std::ssize(entries));
        for (size_t place = 0; place < entries.size(); ++place) {
            const JobSet& set = *entries[place].set;
            const bool misplaced = set.isList() && replies[place][Status].bytes != "queued";
            StoredJob& job = jobs.emplace_back(
                misplaced ? StoredJob() : storedJobFrom(replies[place], entries[place].member, set.state));
            job.queue = set.queue;
            if (set.state == JobState::Cancelled)
                job.ended.reset();
        }
        addNames(jobs);
        addDependencies(entries, replies, jobs);
        if (detail != Detail::Brief)
            addErrors(jobs);
        return jobs;
    }

    Running readRunning(const Layout&, Detail detail, const ReadContext& context) override
    {
        QList<Command> reads;
        for (const QString& name : std::as_const(m_queues))
            reads << Command{"ZRANGE", keyIn("wip", name), "0", "4999", "WITHSCORES"};
        const Replies sets = m_client.runAll(std::exchange(reads, {}));
        QList<std::tuple<QString, QByteArray, QByteArray>> started;
        for (qsizetype place = 0; place < m_queues.size(); ++place) {
            const Fields leases = sets[static_cast<size_t>(place)].fields();
            for (const auto& [member, lease] : leases.asKeyValueRange()) {
                started.emplace_back(m_queues[place], member, lease);
                reads << readOf(member.split(':').first(), detail);
            }
        }
        const Replies replies = m_client.runAll(reads);
        auto reply = replies.begin();
        QHash<QByteArray, StoredJob> byId;
        QHash<QByteArray, Instant> leases;
        for (const auto& [queue, member, lease] : std::as_const(started)) {
            const Reply& stored = *reply++;
            const QByteArray id = member.split(':').first();
            // Of two executions of one job, the later counts.
            if (stored[Status].bytes != "started" || byId.value(id).score.toDouble() > lease.toDouble())
                continue;
            StoredJob& job = byId[id] = storedJobFrom(stored, id, JobState::Running);
            std::tie(job.queue, job.member, job.score) = std::tie(queue, member, lease);
            job.key = keyIn("wip", queue);
            job.heartbeat = std::max(timeIn(stored[Heartbeat].bytes), job.began);
            const Instant leasedUntil = instantOf(lease).value_or(Instant::max());
            job.abandoned = leasedUntil < context.now;
            leases.insert(job.worker, leasedUntil);
        }
        Running running{readWorkers(m_client, m_queues, leases, m_seenSubscribed, context), byId.values()};
        addNames(running.jobs);
        return running;
    }

    std::optional<QList<std::pair<QString, QByteArray>>> locate(const QStringList& ids) override
    {
        QList<Command> reads;
        for (const QString& id : ids)
            reads << Command{"HGET", jobKey(id.toUtf8()), "origin"};
        QList<std::pair<QString, QByteArray>> places;
        for (const Reply& origin : m_client.runAll(reads))
            places.emplace_back(origin.bytes, ids[places.size()].toUtf8());
        return places;
    }

    void addUpkeep(Summary& summary, const Layout&, const ReadContext&) override
    {
        // Whether one is missing shows in the jobs that wait for it, since each queue has its own.
        const auto held = std::ranges::find(summary.holds.groups, HoldKind::Role,
                                            [](const HeldJobs& each) { return each.hold.kind; });
        if (held != summary.holds.groups.end())
            summary.upkeep.roles << Role{
                .name = schedulerRole,
                .does = Tr::phrase("It moves scheduled jobs and retries to their queue when they fall due."),
                .needed = false,
                .grace = 1min,
                .advice = traits().advice[situation::serveQueue].filled({{{"queue", held->queue}}})};
        addCron(m_client, summary);
    }

    /// Each worker counts its own, and takes the count with it when it ends.
    void addCounters(AttemptPage& page, Instant) override
    {
        const QByteArrayList keys = m_client.run({"SMEMBERS", "rq:workers"}).texts();
        QList<Command> reads;
        for (const QByteArray& key : keys)
            reads << Command{"HGET", key, "successful_job_count"};
        const Replies replies = m_client.runAll(reads);
        const QHash<QByteArray, qint64> earlier = std::exchange(m_successesByWorker, {});
        for (qsizetype place = 0; place < keys.size(); ++place) {
            const qint64 count = m_successesByWorker[keys[place]] = replies[static_cast<size_t>(place)].number();
            m_successes += std::max<qint64>(0, count - earlier.value(keys[place], count));
        }
        page.successCount = m_successes;
    }

    QList<Result<ActionWrites>> change(Action action, const QList<Job>& jobs, const ReadContext& context) override
    {
        return changeJobs(m_client, action, jobs, context.now);
    }

    ActionWrites evict(const Worker& worker, const QList<Job>&, const ReadContext&) override
    {
        return evictWorker(worker);
    }

    Phrase fateOfHeld() const override
    {
        return Tr::phrase("stays started until it is released, or a worker of its queue fails it as abandoned");
    }

    ActionWrites setPaused(const QStringList& queues, bool paused) override
    {
        if (!paused)
            return {{removeKey(suspendedKey, "string", false)},
                    Tr::phrase("RQ resumes all queues at once, so the jobs of each start again")};
        if (queues.size() < m_queues.size())
            throw Error(ErrorKind::Refused,
                        Tr::tr("RQ can only pause all queues at once. To do that, name each of them: %1")
                            .arg(m_queues.join(", ")));
        return {
            {addString(suspendedKey, "1")},
            Tr::phrase(
                "Workers take no more jobs from any queue; one that is already waiting for a job still takes that one")};
    }

    FollowUps followUps() const override
    {
        return [](const QList<RowRecord>&) { return QList<Command>(); };
    }

private:
    StoredJob storedJobFrom(const Reply& stored, const QByteArray& id, JobState state)
    {
        if (stored[Status].isNil() && stored[Created].isNil())
            return {};
        StoredJob job{.id = id,
                      .task = functionIn(stored[Description].bytes),
                      .state = state,
                      .created = timeIn(stored[Created].bytes),
                      .due = timeIn(stored[Enqueued].bytes),
                      .began = timeIn(stored[Started].bytes),
                      .ended = timeIn(stored[Ended].bytes),
                      .timeout = std::chrono::seconds(std::max(0, stored[Timeout].bytes.toInt())),
                      .worker = stored[WorkerName].bytes};
        job.due = job.due ? job.due : job.created;
        job.attempts = countAttempts(job, stored[RetriesLeft]);
        if (!stored[Data].isNil()) {
            const auto call = callIn(stored[Data].bytes);
            job.payload = call ? call->arguments : stored[Description].bytes;
            job.task = call && job.task.isEmpty() ? call->function : job.task;
        }
        // One that was failed as abandoned has no end of its own.
        if (job.state == JobState::Failed && !job.ended)
            job.ended = std::max(timeIn(stored[Heartbeat].bytes), job.due);
        return job;
    }

    /// RQ stores only how many retries are left. How many a job had is worked out when it is first seen to have failed.
    int countAttempts(const StoredJob& job, const Reply& retriesLeft)
    {
        const int left = std::clamp(retriesLeft.bytes.toInt(), 0, 1'000'000);
        const bool retried =
            job.hasEnded() ? job.state == JobState::Failed && retriesLeft.bytes == "0" : job.ended.has_value();
        if (m_retriesGiven.size() > mostRetriesFollowed)
            m_retriesGiven.clear();
        if (retried && !job.hasEnded() && !m_retriesGiven.contains(job.id))
            m_retriesGiven.insert(job.id, left + 1);
        const int failures = std::max(0, m_retriesGiven.value(job.id, retried ? left + 1 : left) - left);
        return failures +
               (job.state == JobState::Running || (job.hasEnded() && job.state != JobState::Cancelled) ? 1 : 0);
    }

    /// Of the jobs whose description is their application's own.
    void addNames(QList<StoredJob>& jobs)
    {
        QList<Command> reads;
        QList<StoredJob*> unnamed;
        for (StoredJob& job : jobs) {
            if (job.task.isEmpty() && !job.id.isEmpty()) {
                reads << Command{"HGET", jobKey(job.id), "data"};
                unnamed << &job;
            }
        }
        const Replies replies = m_client.runAll(reads);
        for (qsizetype place = 0; place < unnamed.size(); ++place)
            unnamed[place]->task = callIn(replies[static_cast<size_t>(place)].bytes).value_or(Call()).function;
    }

    void addErrors(QList<StoredJob>& jobs)
    {
        QList<Command> reads;
        QList<StoredJob*> failed;
        for (StoredJob& job : jobs) {
            if (job.state == JobState::Failed && !job.id.isEmpty()) {
                reads << Command{"XREVRANGE", "rq:results:" + job.id, "+", "-", "COUNT", "1"};
                failed << &job;
            }
        }
        const Replies replies = m_client.runAll(reads);
        for (qsizetype place = 0; place < failed.size(); ++place)
            failed[place]->error = inflated(
                QByteArray::fromBase64(replies[static_cast<size_t>(place)][0][1].fields().value("exc_string")));
    }

    /// A deferred job's holder is a dependency that has failed, or else one that has not finished.
    void addDependencies(std::span<const Entry> entries, const Replies& stored, QList<StoredJob>& jobs)
    {
        QList<Command> reads;
        QList<std::pair<StoredJob*, QString>> waits;
        for (size_t place = 0; place < entries.size(); ++place) {
            if (!entries[place].set->dependent)
                continue;
            StoredJob& job = jobs[static_cast<qsizetype>(place)];
            job.hold = {.kind = HoldKind::Parent, .says = Tr::phrase("Waits for the jobs that it depends on")};
            const QJsonArray ids = QJsonDocument::fromJson(stored[place][Dependencies].bytes).array();
            for (qsizetype each = 0; each < std::min(ids.size(), mostDependenciesRead); ++each) {
                waits.emplace_back(&job, ids[each].toString());
                reads << Command{"HGET", jobKey(ids[each].toString().toUtf8()), "status"};
            }
        }
        const Replies statuses = m_client.runAll(reads);
        auto next = statuses.begin();
        for (const auto& [job, id] : std::as_const(waits)) {
            const QByteArray& status = (next++)->bytes;
            if (status == "failed" || (job->hold->holder.isEmpty() && !status.isEmpty() && status != "finished")) {
                job->hold->key = job->hold->holder = id;
                job->hold->tellsHolder = true;
            }
        }
    }

    Client& m_client;
    QString m_version;
    /// As the last layout had them.
    QStringList m_queues;
    QSet<QString> m_seenSubscribed;
    QHash<QByteArray, int> m_retriesGiven;
    QHash<QByteArray, qint64> m_successesByWorker;
    qint64 m_successes = 0;
};

} // namespace

std::unique_ptr<QueueSystem> open(Client& client)
{
    return std::make_unique<Rq>(client);
}

} // namespace qs::redis::rq
