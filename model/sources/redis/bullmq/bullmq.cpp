#include "model/sources/redis/bullmq/bullmq.h"

#include "model/domain/core/tr.h"
#include "model/sources/redis/bullmq/event_log.h"
#include "model/sources/redis/json_members.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace qs::redis::bullmq {

namespace {

constexpr qsizetype mostActiveOfAQueue = 5000;
/// CLIENT LIST holds Redis for some microseconds for each.
constexpr qint64 mostClientsListed = 2000;
/// A worker renews its mark on the queue a moment after that has expired.
constexpr Duration markGap = 5s;

/// The prefix and the queue's name.
std::pair<QByteArray, QByteArray> partsOf(const QByteArray& metaKey)
{
    const QByteArray base = metaKey.chopped(QByteArrayView(":meta").size());
    const qsizetype colon = base.lastIndexOf(':');
    return {base.left(std::max<qsizetype>(0, colon)), base.mid(colon + 1)};
}

/// The latest stack begins with the error's class, which the reason lacks.
QByteArray errorFrom(const QByteArray& reason, const QByteArray& stacks)
{
    const QJsonArray all = reason.isEmpty() ? QJsonArray() : QJsonDocument::fromJson(stacks).array();
    const QByteArray latest = all.isEmpty() ? QByteArray() : all.last().toString().toUtf8();
    return latest.contains(reason) ? latest : reason;
}

enum Field {
    Name,
    Created,
    Began,
    Ended,
    Started,
    Made,
    Delay,
    Priority,
    WorkerName,
    Scheduler,
    Options,
    Reason,
    Stacks,
    Data,
    Returned
};

Command readOf(const QByteArray& key, Detail detail)
{
    static const Command all{"name", "timestamp",    "processedOn", "finishedOn", "ats",
                             "atm",  "delay",        "priority",    "pb",         "rjk",
                             "opts", "failedReason", "stacktrace",  "data",       "returnvalue"};
    static const QMap<Detail, Command> fields{
        {Detail::Brief, all.first(Reason)}, {Detail::Error, all.first(Data)}, {Detail::Whole, all}};
    return Command{"HMGET", key} + fields[detail];
}

StoredJob storedJobFrom(const Reply& stored, const QString& queue, const QByteArray& own)
{
    if (stored[Name].isNil() && stored[Created].isNil())
        return {};
    StoredJob job{.id = idIn(queue, own),
                  .task = stored[Name].bytes,
                  .queue = queue,
                  .created = instantOf(stored[Created].bytes, 1000),
                  .began = instantOf(stored[Began].bytes, 1000),
                  .ended = instantOf(stored[Ended].bytes, 1000),
                  .attempts =
                      std::clamp(std::max(stored[Started].bytes.toInt(), stored[Made].bytes.toInt()), 0, 1'000'000),
                  .priority = stored[Priority].bytes.toInt(),
                  .worker = stored[WorkerName].bytes,
                  .schedule = stored[Scheduler].bytes,
                  .error = errorFrom(stored[Reason].bytes, stored[Stacks].bytes),
                  .payload = stored[Data].bytes,
                  .output = stored[Returned].bytes == "null" ? QByteArray() : stored[Returned].bytes};
    // The job's own delay is set to zero as it falls due, and the option stays.
    const qint64 delay =
        stored[Options].bytes.contains("\"delay\"") ? JsonMembers(stored[Options].bytes).text("delay").toUInt() : 0;
    if (job.created)
        job.due = job.firstDue = *job.created + std::chrono::milliseconds(delay);
    return job;
}

class BullMq : public QueueSystem {
public:
    BullMq(Client& client, QByteArray prefix, KeySearch anyMetaKeys)
        : m_client(client), m_prefix(std::move(prefix)), m_anyMetaKeys(std::move(anyMetaKeys)),
          m_metaKeys(client, KeySearch::literally(m_prefix) + ":*:meta"), m_events(client)
    {
        for (const QByteArray& key : m_anyMetaKeys.found())
            m_metaKeys.add(key);
        m_listsClients = client.info("clients").value("connected_clients").toLongLong() <= mostClientsListed &&
                         !client.tryRun({"CLIENT", "LIST"}).isError();
        readQueues();
    }

    Traits traits() override
    {
        using enum Action;
        Traits traits{
            .about =
                {.system = "BullMQ",
                 .workersNote =
                     m_listsClients
                         ? Tr::phrase(
                               "BullMQ stores no workers and no heartbeats. These are the ones that are connected now, and a running job is judged by its lock.")
                         : Tr::phrase(
                               "BullMQ stores no workers and no heartbeats, and the connections cannot be listed here. A running job is judged by its lock.")},
            .workers = {.storesHeartbeats = m_listsClients, .fencedClaims = true, .registrationOptional = true},
            .changes = {
                .actions = {Release, Retry, RunNow, Delete, DeleteFailed, DeleteFinished, PauseQueue, ResumeQueue}}};
        for (const Queue& queue : std::as_const(m_queues)) {
            if (queue.version.startsWith("bullmq:"))
                traits.about.version = std::max<QString>(traits.about.version, queue.version.mid(7));
        }
        traits.changes.caveats = {
            {Retry,
             {Tr::phrase(
                 "As with BullMQ's own retry, the attempts are not counted anew, so a job that fails again has failed for good.")}},
            {Undo, {Tr::phrase("The events that the change added to BullMQ's stream stay there.")}}};
        const Advice start{Tr::phrase("That is a process with a BullMQ Worker for the queue's name and prefix.")};
        traits.advice = {{situation::startWorker, start},
                         {situation::serveQueue, start},
                         {situation::missedSchedule,
                          {Tr::phrase("Each run of a BullMQ scheduler makes the next, so its queue needs a worker.")}}};
        traits.errors = {
            {"job stalled more than allowable limit", ErrorMeaning::Interrupted,
             Tr::phrase("Its worker died, or blocked its event loop until the lock ran out, more than once.")}};
        return traits;
    }

    void lookForQueues() override { m_metaKeys.step(); }
    Layout readLayout() override { return readQueues(); }

    QList<StoredJob> load(std::span<const Entry> entries, Detail detail) override
    {
        QList<Command> reads;
        reads.reserve(std::ssize(entries));
        for (const Entry& entry : entries)
            reads << readOf(entry.set->key.left(entry.set->key.lastIndexOf(':') + 1) + entry.member, detail);
        const Replies replies = m_client.runAll(reads);
        QList<StoredJob> jobs;
        jobs.reserve(std::ssize(entries));
        QList<qsizetype> waitingAgain;
        Queues theirQueues;
        for (size_t place = 0; place < entries.size(); ++place) {
            const JobSet& set = *entries[place].set;
            StoredJob& job = jobs.emplace_back(storedJobFrom(replies[place], set.queue, entries[place].member));
            if (set.hasEnded() || job.id.isEmpty())
                continue;
            // An attempt that failed stores no end, but its back-off began then.
            const auto due = set.isTimed() ? set.timeOf(entries[place].score) : std::nullopt;
            const Duration backOff = std::chrono::milliseconds(replies[place][Delay].bytes.toUInt());
            job.ended = job.began && due && backOff > 0s ? std::max(*job.began, *due - backOff) : job.began;
            // A job that put itself off, or waits for its children, has begun and not failed.
            if (replies[place][Made].number() == 0 && (set.isTimed() || set.dependent))
                std::tie(job.attempts, job.ended) = std::pair(0, std::nullopt);
            if (!set.isTimed() && (job.attempts > 0 || job.due != job.created)) {
                waitingAgain << jobs.size() - 1;
                theirQueues.insert(set.queue, m_queues.value(set.queue));
            }
        }
        m_events.catchUp(theirQueues);
        for (const qsizetype place : std::as_const(waitingAgain)) {
            StoredJob& job = jobs[place];
            const auto since = m_events.waitsSince(job.queue, entries[static_cast<size_t>(place)].member);
            job.due = job.attempts > 0 ? std::max({since, job.ended, job.created}) : (since ? since : job.due);
        }
        addChildren(entries, jobs);
        return jobs;
    }

    std::optional<QList<FailedJob>> loadFailed(std::span<const Entry> entries) override
    {
        if (entries.empty())
            return QList<FailedJob>();
        const JobSet& set = *entries.front().set;
        const QByteArray base = set.key.left(set.key.lastIndexOf(':') + 1);
        const QByteArray queue = set.queue.toUtf8();
        const QByteArray idStem = idIn(set.queue, {});
        Command read{"HMGET", "", "name", "finishedOn", "failedReason", "stacktrace"};
        QList<Command> reads;
        reads.reserve(std::ssize(entries));
        for (const Entry& entry : entries) {
            read[1] = base + entry.member;
            reads << read;
        }
        const Replies replies = m_client.runAll(reads);
        QList<FailedJob> jobs;
        jobs.reserve(std::ssize(entries));
        for (size_t place = 0; place < entries.size(); ++place) {
            const Reply& stored = replies[place];
            const auto ended = instantOf(stored[1].bytes, 1000);
            jobs << FailedJob{stored[0].isNil() && !ended ? QByteArray() : idStem + entries[place].member,
                              stored[0].bytes, queue, ended ? ended : set.timeOf(entries[place].score),
                              errorFrom(stored[2].bytes, stored[3].bytes)};
        }
        return jobs;
    }

    Running readRunning(const Layout&, Detail detail, const ReadContext& context) override
    {
        Running running{.workers = context.ofThePast ? QList<Worker>() : connectedWorkers(context.now)};
        const QList<Command> lists = activeLists();
        const Replies active = m_client.runAll(lists);
        QList<Command> reads;
        auto ids = active.begin();
        for (const Queue& queue : std::as_const(m_queues)) {
            for (const QByteArray& own : (ids++)->texts())
                reads << Command{"EXISTS", queue.base + own + ":lock"} << readOf(queue.base + own, detail);
        }
        const Replies replies = m_client.runAll(reads);
        // A job that has ended meanwhile has no lock either.
        const Replies stillActive = reads.isEmpty() ? active : m_client.runAll(lists);
        auto reply = replies.begin();
        size_t place = 0;
        for (const auto& [name, queue] : m_queues.asKeyValueRange()) {
            bool served = queue.checked || std::ranges::any_of(running.workers, [&](const Worker& each) {
                              return each.queues->contains(name);
                          });
            for (const QByteArray& own : active[place].texts()) {
                const bool locked = (reply++)->number() > 0;
                const Reply& stored = *reply++;
                StoredJob job = storedJobFrom(stored, name, own);
                const bool left =
                    !locked && (job.ended || job.began > context.now - 1s || !stillActive[place].texts().contains(own));
                if (job.id.isEmpty() || left)
                    continue;
                std::tie(job.member, job.score) = std::tie(own, stored[Began].bytes);
                job.state = JobState::Running;
                job.abandoned = !locked;
                job.heartbeat = locked ? std::optional(context.now) : job.began;
                running.jobs << job;
                served = served || locked;
            }
            if (served)
                m_lastServed.insert(name, context.now);
            else if (context.now - m_lastServed.value(name) > markGap)
                running.queuesWithoutWorker << name;
            ++place;
        }
        return running;
    }

    std::optional<QList<std::pair<QString, QByteArray>>> locate(const QStringList& ids) override
    {
        QList<std::pair<QString, QByteArray>> places;
        for (const QString& id : ids)
            places.emplace_back(id.section(':', 0, 0), id.section(':', 1).toUtf8());
        return places;
    }

    void addUpkeep(Summary& summary, const Layout&, const ReadContext& context) override
    {
        addSchedules(m_client, m_queues, summary);
        addRetention(m_client, m_queues, summary, context);
        if (!m_listsClients)
            summary.gaps << Tr::phrase("Which workers are connected: CLIENT LIST is denied, or would be too long.");
    }

    /// Each job of a scheduler is made as the one before it begins, with an id that ends in its slot.
    std::optional<Instant> slotAheadOf(const Job& job) const override
    {
        return job.id.section(':', 1, 1) == "repeat" ? instantOf(job.id.section(':', -1).toLatin1(), 1000)
                                                     : std::nullopt;
    }

    std::optional<LoggedJobs> loggedJobs(const TimeRange& range) override
    {
        m_events.catchUp(m_queues);
        LoggedJobs logged{m_events.endedIn(range)};
        QList<Command> reads;
        QList<Instant> logStarts;
        for (const auto& [name, queue] : m_queues.asKeyValueRange()) {
            if (const auto since = m_events.completeSince(name)) {
                reads << Command{"ZRANGE", queue.base + "completed", "0", "0", "WITHSCORES"};
                logStarts << *since;
            }
        }
        const Replies oldest = m_client.runAll(reads);
        for (qsizetype place = 0; place < logStarts.size(); ++place)
            logged.successesSince =
                std::max(logged.successesSince,
                         earlier(logStarts[place], instantOf(oldest[static_cast<size_t>(place)][1].bytes, 1000)));
        return logged;
    }

    QList<Result<ActionWrites>> change(Action action, const QList<Job>& jobs, const ReadContext&) override
    {
        return changeJobs(m_client, m_queues, action, jobs);
    }

    ActionWrites setPaused(const QStringList& names, bool paused) override
    {
        QList<Queue> queues;
        for (const QString& name : names)
            queues << m_queues.value(name);
        return changePause(m_client, queues, paused);
    }

    FollowUps followUps() const override { return followUpsIn(m_queues); }

private:
    Layout readQueues()
    {
        QByteArrayList keys = m_metaKeys.found();
        keys.removeIf([&](const QByteArray& key) { return partsOf(key).first != m_prefix; });
        QList<Command> reads;
        for (const QByteArray& key : std::as_const(keys)) {
            const QByteArray base = key.chopped(QByteArrayView("meta").size());
            reads << Command{"HGETALL", key} << Command{"EXISTS", base + "stalled-check"}
                  << Command{"LLEN", base + "active"} << Command{"GET", base + "limiter"};
        }
        const Replies replies = m_client.runAll(reads);
        Layout layout;
        m_queues.clear();
        auto reply = replies.begin();
        for (auto key = keys.cbegin(); key != keys.cend(); ++key, reply += 4) {
            const Fields meta = reply[0].fields();
            if (meta.isEmpty()) {
                m_metaKeys.forget(*key);
                continue;
            }
            const QString name = partsOf(*key).second;
            const QByteArray base = key->chopped(QByteArrayView("meta").size());
            m_queues.insert(name, {base, meta["version"], meta.value("opts.maxLenEvents", "10000"),
                                   meta.contains("paused"), reply[1].number() > 0});
            layout.queues.insert(name, controlsFrom(name, meta, reply[2].number(), reply[3].number()));
            // Up to version 5 a pause renames the list. The one that is in use comes first.
            const bool setAside = m_queues[name].paused && !m_queues[name].isFromSix();
            using enum JobState;
            layout.sets << JobSet{base + (setAside ? "paused" : "wait"), Pending, listShape, name}
                        << JobSet{base + (setAside ? "wait" : "paused"), Pending, listShape, name}
                        << JobSet{.key = base + "prioritized", .queue = name}
                        << JobSet{.key = base + "waiting-children", .queue = name, .dependent = true}
                        << JobSet{.key = base + "delayed",
                                  .state = Scheduled,
                                  .queue = name,
                                  .scorePerSecond = 4096'000,
                                  .alsoRetrying = true}
                        << JobSet{.key = base + "failed", .state = Failed, .queue = name, .scorePerSecond = 1000}
                        << JobSet{.key = base + "completed", .state = Done, .queue = name, .scorePerSecond = 1000};
        }
        return layout;
    }

    static Layout::Queue controlsFrom(const QString& name, const Fields& meta, qint64 active, qint64 startedLately)
    {
        Layout::Queue queue{.paused = meta.contains("paused")};
        if (meta.contains("concurrency"))
            queue.limits.concurrency = meta["concurrency"].toLongLong();
        const qint64 most = meta["max"].toLongLong();
        if (most > 0)
            queue.limits.rate = {most, std::chrono::milliseconds(meta["duration"].toUInt())};
        if (queue.limits.concurrency && active >= queue.limits.concurrency)
            queue.hold = {.kind = HoldKind::Limit,
                          .key = name,
                          .says = Tr::phrase("Its queue runs as many jobs at once as it may")};
        // A worker's own limit is stored nowhere, but only a limit makes anyone count.
        else if (startedLately > 0 && (most > 0 ? startedLately >= most : active == 0))
            queue.hold = {
                .kind = HoldKind::Limit, .key = name, .says = Tr::phrase("Its queue has reached its rate limit")};
        return queue;
    }

    QList<Command> activeLists() const
    {
        QList<Command> reads;
        for (const Queue& queue : m_queues)
            reads << Command{"LRANGE", queue.base + "active", QByteArray::number(-mostActiveOfAQueue), "-1"};
        return reads;
    }

    /// Gives each job that waits for its children one of them as its holder.
    void addChildren(std::span<const Entry> entries, QList<StoredJob>& jobs)
    {
        QList<Command> reads;
        QList<StoredJob*> parents;
        for (qsizetype place = 0; place < jobs.size(); ++place) {
            if (const Entry& entry = entries[static_cast<size_t>(place)]; entry.set->dependent) {
                reads << Command{"SSCAN", m_queues.value(entry.set->queue).base + entry.member + ":dependencies", "0"};
                parents << &jobs[place];
            }
        }
        const Replies replies = m_client.runAll(reads);
        for (qsizetype place = 0; place < parents.size(); ++place) {
            const QByteArrayList children = replies[static_cast<size_t>(place)][1].texts();
            const QByteArray child = children.isEmpty() ? QByteArray() : std::ranges::min(children);
            const QString id = child.startsWith(m_prefix + ':') ? child.mid(m_prefix.size() + 1) : QByteArray();
            parents[place]->hold = {HoldKind::Parent, id, id, Tr::phrase("Waits for its child jobs"), !id.isEmpty()};
        }
    }

    /// Each worker names one of its connections after its queue.
    QList<Worker> connectedWorkers(Instant now)
    {
        static const QRegularExpression line(R"(^id=(\d+) addr=(\S+):\d+ .*? name=(\S+) age=(\d+) .*? db=(\d+) )",
                                             QRegularExpression::MultilineOption);
        const QString clients = m_listsClients ? m_client.tryRun({"CLIENT", "LIST"}).bytes : QByteArray();
        QList<Worker> workers;
        QSet<QString> keys;
        for (const QRegularExpressionMatch& match : line.globalMatch(clients)) {
            const QByteArray connection = match.captured(3).toUtf8();
            const QByteArrayList parts = connection.mid(m_prefix.size() + 1).split(':');
            const auto queue = QByteArray::fromBase64Encoding(parts.first(), QByteArray::AbortOnBase64DecodingErrors);
            if (!connection.startsWith(m_prefix + ':') || !queue || parts.value(1, "w") != "w" ||
                match.captured(5) != m_client.address().database)
                continue;
            if (const QByteArray meta = m_prefix + ':' + *queue + ":meta"; !m_queues.contains(*queue))
                m_metaKeys.add(meta);
            const QString name = parts.mid(2).join(':');
            // A job tells its worker's name, and that need not be unique.
            const QString key = name.isEmpty() || keys.contains(name) ? "client-" + match.captured(1) : name;
            keys << key;
            workers << Worker{
                .key = key,
                .host = match.captured(2),
                .started = Timestamp::of(m_connectedAt.value(key + match.captured(1),
                                                             now - std::chrono::seconds(match.captured(4).toUInt()))),
                .heartbeat = Timestamp::of(std::chrono::floor<std::chrono::duration<qint64, std::ratio<5>>>(now)),
                .ownVerdict = std::pair(Verdict::Alive, Tr::phrase("It is connected")),
                .queues = QStringList{*queue},
                .name = name.isEmpty() ? key : name};
            m_connectedAt.insert(key + match.captured(1), workers.last().started.at.value_or(now));
        }
        if (m_connectedAt.size() > 2 * mostClientsListed)
            m_connectedAt.clear();
        return workers;
    }

    Client& m_client;
    QByteArray m_prefix;
    /// Held so that the program's next connection need not search again.
    KeySearch m_anyMetaKeys;
    KeySearch m_metaKeys;
    EventLog m_events;
    bool m_listsClients = false;
    /// As the last layout had them.
    Queues m_queues;
    QHash<QString, Instant> m_lastServed;
    /// A connection's age is in whole seconds, so its beginning would waver from poll to poll.
    QHash<QString, Instant> m_connectedAt;
};

} // namespace

QByteArrayList prefixesAmong(Client& client, KeySearch& metaKeys)
{
    const QByteArrayList keys = metaKeys.found();
    QList<Command> reads;
    for (const QByteArray& key : keys)
        reads << Command{"HMGET", key, "opts.maxLenEvents", "version"};
    const Replies replies = client.runAll(reads);
    QByteArrayList prefixes;
    for (qsizetype place = 0; place < keys.size(); ++place) {
        const Reply& meta = replies[static_cast<size_t>(place)];
        const QByteArray prefix = partsOf(keys[place]).first;
        if (meta[0].isNil() && !meta[1].bytes.startsWith("bullmq"))
            metaKeys.forget(keys[place]);
        else if (!prefixes.contains(prefix))
            prefixes.insert(prefix == usualPrefix ? 0 : prefixes.size(), prefix);
    }
    return prefixes;
}

std::unique_ptr<QueueSystem> open(Client& client, const QByteArray& prefix, const KeySearch& metaKeys)
{
    return std::make_unique<BullMq>(client, prefix, metaKeys);
}

} // namespace qs::redis::bullmq
