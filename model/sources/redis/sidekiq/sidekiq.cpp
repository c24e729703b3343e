#include "model/sources/redis/sidekiq/sidekiq.h"

#include "model/domain/core/clock.h"
#include "model/domain/core/tr.h"
#include "model/sources/redis/changing/changes.h"
#include "model/sources/redis/json_members.h"
#include "model/sources/redis/key_search.h"
#include "model/sources/redis/reading/set_cursor.h"
#include "model/sources/redis/sidekiq/processes.h"

#include <QDateTime>

namespace qs::redis::sidekiq {

namespace {

constexpr auto queueShape = JobSet::Shape::TakenRight;

/// With the two members that Sidekiq's own call changes, in the units that the payload has.
QByteArray enqueuedAgain(const QByteArray& json, bool anotherAttempt, Instant now)
{
    const JsonMembers members(json);
    const bool inMilliseconds = !instantOf(members.raw("created_at")) && instantOf(members.raw("created_at"), 1000);
    const QByteArray stamped =
        members.with("enqueued_at", inMilliseconds ? QByteArray::number(toMilliseconds(now.time_since_epoch()))
                                                   : QByteArray::number(toSeconds(now.time_since_epoch()), 'f', 6));
    const QByteArray retries = members.text("retry_count");
    return anotherAttempt && !retries.isEmpty()
               ? JsonMembers(stamped).with("retry_count", QByteArray::number(qint64{retries.toInt()} - 1))
               : stamped;
}

/// As Ruby prints a time, or in ISO 8601.
std::optional<Instant> cronTime(const QByteArray& text)
{
    const QDateTime time =
        QDateTime::fromString(QString(text).replace(" UTC", "Z").replace(10, 1, 'T').remove(' '), Qt::ISODate);
    return text.size() > 10 && time.isValid() ? std::optional(toInstant(time)) : std::nullopt;
}

class Sidekiq : public QueueSystem {
public:
    Sidekiq(Client& client, const QByteArray& space, const QString& lostJobsFolder)
        : m_client(client), m_prefix(space.isEmpty() ? space : space + ':'),
          m_processes(client, m_prefix, lostJobsFolder), m_version(m_processes.version()),
          m_cronSets(client, KeySearch::literally(m_prefix) + "cron_jobs:*")
    {
    }

    Traits traits() override
    {
        using enum Action;
        Traits traits{.about = {.system = "Sidekiq", .version = m_version},
                      .workers = {.pollInterval = 15s},
                      .changes = {.actions = {Evict, Release, Retry, RunNow, Cancel, Delete, DeleteFailed}}};
        const Phrase middleware = Tr::phrase(
            "The job is pushed without Sidekiq's client middleware, so no uniqueness lock is taken and no batch is told.");
        const Phrase finished = Tr::phrase(
            "Sidekiq lists a process's jobs only at its heartbeats, so a job may have finished since the last one, and then runs twice.");
        const Phrase recovered = Tr::phrase(
            "It also runs twice if its process recovered while nothing watched, or if a reliable fetch such as Sidekiq Pro's brings it back.");
        const Phrase hooks =
            Tr::phrase("No hook of a gem runs, so a uniqueness lock that the job holds stays until it expires.");
        traits.changes.caveats = {{Retry, {middleware}},
                                  {RunNow, {middleware}},
                                  {Release, {finished, recovered, middleware}},
                                  {Delete, {hooks}},
                                  {DeleteFailed, {hooks}}};
        const Advice start{Tr::phrase("In the application's folder:"), "bundle exec sidekiq -q {queue}"};
        traits.advice = {
            {situation::startWorker, start},
            {situation::serveQueue, start},
            {situation::missedSchedule,
             {Tr::phrase("sidekiq-cron fires only inside a running Sidekiq process that loads it.")}},
            {idOf(PauseQueue), {Tr::phrase("Only Sidekiq Pro can pause a queue, with Sidekiq::Queue#pause!.")}},
            {idOf(ResumeQueue),
             {Tr::phrase("In the application's console:"), "Sidekiq::Queue.new({queue:string}).unpause!"}}};
        traits.errors = {{"Sidekiq::Limiter::OverLimit", ErrorMeaning::PutOff}};
        return traits;
    }

    Settings settings() const override
    {
        Settings own;
        own.set(setting::staleThreshold, formatDuration(processLifetime));
        return own;
    }

    Layout readLayout() override
    {
        const Replies names = m_client.runAll({{"SMEMBERS", m_prefix + "queues"}, {"SMEMBERS", m_prefix + "paused"}});
        const QByteArrayList paused = names[1].texts();
        Layout layout{.sets = {{m_prefix + "dead", JobState::Failed},
                               {m_prefix + "retry", JobState::Retrying},
                               {m_prefix + "schedule", JobState::Scheduled}}};
        for (const QByteArray& name : names[0].texts()) {
            layout.queues.insert(name, {.paused = paused.contains(name)});
            layout.sets << JobSet{queueKey(name), JobState::Pending, queueShape, name};
        }
        m_onlyQueue = layout.queues.size() == 1 ? layout.queues.firstKey() : QString();
        addMemberSizes(layout.sets);
        return layout;
    }

    QList<StoredJob> load(std::span<const Entry> entries, Detail) override
    {
        QList<StoredJob> jobs;
        jobs.reserve(std::ssize(entries));
        for (const Entry& entry : entries) {
            StoredJob& job = jobs.emplace_back(jobFrom(entry.member));
            if (entry.set->isList())
                job.queue = entry.set->queue;
            // A job that was killed by hand went there later than it failed, or without failing.
            if (entry.set->hasEnded())
                job.ended = entry.set->timeOf(entry.score);
            learnQueueOf(job);
        }
        return jobs;
    }

    std::optional<QList<FailedJob>> loadFailed(std::span<const Entry> entries) override
    {
        QList<FailedJob> jobs;
        jobs.reserve(std::ssize(entries));
        for (const Entry& entry : entries)
            jobs << failedJobFrom(entry.member, entry.set->timeOf(entry.score));
        return jobs;
    }

    Running readRunning(const Layout&, Detail, const ReadContext& context) override
    {
        Running running = m_processes.read(context);
        std::ranges::for_each(running.jobs, [this](const StoredJob& job) { learnQueueOf(job); });
        return running;
    }

    std::optional<QList<std::pair<QString, QByteArray>>> locate(const QStringList&) override { return {}; }

    void addUpkeep(Summary& summary, const Layout&, const ReadContext& context) override
    {
        if (!m_processes.problem().isEmpty())
            summary.gaps << Tr::phrase("Lost jobs: no copy of a silent process's jobs could be kept. %1")
                                .arg(m_processes.problem());
        if (!m_processes.leftUnseen().isEmpty())
            summary.gaps
                << Tr::phrase(
                       "Whether these processes lost jobs, as they fell silent and then left while nothing watched: %1.")
                       .arg(listSome(m_processes.leftUnseen()));
        QList<Command> reads;
        for (const QByteArray& set : cronSets())
            reads << Command{"SMEMBERS", set};
        for (const Reply& keys : m_client.runAll(std::exchange(reads, {}))) {
            for (const QByteArray& key : keys.texts())
                reads << Command{"HMGET",  m_prefix + key,      "name",     "klass", "cron",
                                 "status", "last_enqueue_time", "namespace"}
                      << Command{"ZREVRANGE", m_prefix + key + ":enqueued", "0", "0", "WITHSCORES"};
        }
        const Replies replies = m_client.runAll(reads);
        for (auto reply = replies.begin(); reply != replies.end(); reply += 2) {
            const Reply& own = reply[0];
            if (own[0].isNil())
                continue;
            const StoredTiming timing{
                .text = own[2].bytes, .fired = cronTime(own[4].bytes), .knownSince = instantOf(reply[1][1].bytes)};
            const QByteArray& space = own[5].bytes;
            const QByteArray name = space.isEmpty() || space == "default" ? own[0].bytes : space + ':' + own[0].bytes;
            summary.schedules.emplace_back(scheduleOf(name, own[1].bytes, timing, context.now)).paused =
                own[3].bytes == "disabled";
        }
    }

    void addCounters(AttemptPage& page, Instant now) override
    {
        QList<Command> reads{{"GET", m_prefix + "stat:processed"}, {"GET", m_prefix + "stat:failed"}};
        // Versions 7 and 8 count by class and minute, each under a name of its own.
        for (const Instant minute : {now, now - 1min}) {
            for (const char* format : {"yyyyMMdd|H:m", "yyMMdd|H:mm"})
                reads << Command{"HGETALL", "j|" + toDateTime(minute).toUTC().toString(format).toLatin1()};
        }
        const Replies replies = m_client.runAll(reads);
        page.successCount = replies[0].number() - replies[1].number();
        // Only what is new since the last reading, so that a class which has begun to fail gets no more successes.
        const QHash<QByteArray, qint64> earlier = std::exchange(m_successesByMinute, {});
        for (qsizetype place = 2; place < reads.size(); ++place) {
            const Fields counts = replies[static_cast<size_t>(place)].fields();
            for (const auto& [name, count] : counts.asKeyValueRange()) {
                if (!name.endsWith("|p"))
                    continue;
                const QByteArray task = name.chopped(2);
                const QByteArray key = reads[place][1] + '|' + task;
                const qint64 successes = count.toLongLong() - counts.value(task + "|f").toLongLong();
                m_successesByMinute.insert(key, successes);
                if (const qint64 more = successes - earlier.value(key); more > 0)
                    page.recentSuccesses.emplace_back(m_queueOfTask.value(task, m_onlyQueue), task, more);
            }
        }
    }

    QList<Result<ActionWrites>> change(Action action, const QList<Job>& jobs, const ReadContext& context) override
    {
        std::optional<Instant> firstBeat;
        for (const Job& job : action == Action::Release ? jobs : QList<Job>())
            firstBeat = earlier(firstBeat, instantOf(scoreOf(job)));
        const QSet<QString> stored = firstBeat ? storedSince(*firstBeat - processLifetime) : QSet<QString>();
        QList<Result<ActionWrites>> writes;
        for (const Job& job : jobs)
            writes << attempt([&] {
                if (stored.contains(job.id))
                    throw Error(ErrorKind::Refused,
                                Tr::tr("It is not lost: Redis holds it again, to run or as failed. Cancel this copy"));
                return changeOne(action, job, context.now);
            });
        return writes;
    }

    ActionWrites evict(const Worker& worker, const QList<Job>& heldJobs, const ReadContext&) override
    {
        const QByteArray identity = worker.key.toUtf8();
        if (!heldJobs.isEmpty() && !m_processes.keepAsDead(identity))
            throw Error(
                ErrorKind::Refused,
                Tr::tr("Its keys hold the only copy of its jobs. QueueScope keeps one once it has missed a heartbeat"));
        const QByteArray key = m_prefix + identity;
        return {{whileFields(key, worker.row.seen, true), removeMember(m_prefix + "processes", identity),
                 removeKey(key, "hash"), removeKey(key + ":work", "hash"), removeKey(key + ":workers", "hash")},
                Tr::phrase("Its keys are removed"),
                Tr::tr("If it is alive, it registers anew at its next heartbeat")};
    }

    Phrase fateOfHeld() const override { return Tr::phrase("listed as lost until it is released or cancelled"); }

    FollowUps followUps() const override
    {
        return [prefix = m_prefix](const QList<RowRecord>& records) {
            QList<Command> commands;
            const QByteArray queues = prefix + "queue:";
            for (const RowRecord& record : records) {
                if (const QByteArray key = record.table.toUtf8(); record.after && key.startsWith(queues))
                    commands << Command{"SADD", prefix + "queues", key.mid(queues.size())};
            }
            return commands;
        };
    }

private:
    QByteArray queueKey(const QByteArray& name) const { return m_prefix + "queue:" + name; }

    /// From version 2, sidekiq-cron has one for each namespace, and no key lists those.
    QSet<QByteArray> cronSets()
    {
        if (const Duration now = Clock().steady(); now >= m_nextCronSearch) {
            m_cronSets.searchBriefly();
            m_nextCronSearch = now + 1min;
        }
        QSet<QByteArray> sets{m_prefix + "cron_jobs", m_prefix + "cron_jobs:default"};
        for (const QByteArray& key : m_cronSets.found())
            sets << key;
        return sets;
    }

    /// From the two members at each end. Small ones are measured anew each time, since that costs little.
    void addMemberSizes(QList<JobSet>& sets)
    {
        constexpr qint64 large = 16 << 10;
        if (const Duration now = Clock().steady(); now - m_sizesSince > 1min) {
            m_largeMembers.clear();
            m_sizesSince = now;
        }
        QList<Command> reads;
        QList<JobSet*> measured;
        for (JobSet& set : sets) {
            if (set.memberBytes = m_largeMembers.value(set.key); set.memberBytes > 0)
                continue;
            const QByteArray range = set.isList() ? "LRANGE" : "ZRANGE";
            reads << Command{range, set.key, "0", "1"} << Command{range, set.key, "-2", "-1"};
            measured << &set;
        }
        const Replies replies = m_client.runAll(reads);
        auto reply = replies.begin();
        for (JobSet* set : std::as_const(measured)) {
            set->memberBytes = 1;
            for (const QByteArray& member : reply[0].texts() + reply[1].texts())
                set->memberBytes = std::max<qint64>(set->memberBytes, member.size());
            if (set->memberBytes > large)
                m_largeMembers.insert(set->key, set->memberBytes);
            reply += 2;
        }
    }

    /// The ids of the jobs that have been stored anew since then: a job can fail between its process's last heartbeat
    /// and its death. Of a long set it takes the part in which such a job would be.
    QSet<QString> storedSince(Instant since)
    {
        constexpr qsizetype mostOfASet = 5000;
        QSet<QString> ids;
        const Layout layout = readLayout();
        for (const JobSet& set : layout.sets) {
            SetCursor cursor(set, {.lowest = set.scoreAt(since)}, {}, !set.isList());
            QList<Position> positions;
            while (!cursor.hasEnded() && positions.size() < mostOfASet) {
                QList<Entry> entries;
                cursor.take(m_client.run(cursor.nextRead(mostOfASet)), entries, positions);
                for (const Entry& entry : std::as_const(entries))
                    ids << QString::fromUtf8(JsonMembers(entry.member).text("jid"));
            }
        }
        return ids;
    }

    void learnQueueOf(const StoredJob& job)
    {
        constexpr qsizetype mostTasks = 10'000;
        if (m_queueOfTask.size() < mostTasks)
            m_queueOfTask.insert(job.task, job.queue);
    }

    ActionWrites changeOne(Action action, const Job& job, Instant now) const
    {
        static const Phrase enqueued = Tr::phrase("Waits in its queue, and runs");
        static const Phrase deleted = Tr::phrase("Deleted");
        if (action == Action::Delete)
            return {{removeFromItsSet(job, queueShape)}, deleted};
        if (action == Action::Cancel && job.state != JobState::Stuck)
            throw Error(ErrorKind::Refused,
                        Tr::tr("In Sidekiq only a lost job can be cancelled; one that waits can be deleted"));
        if (action != Action::Cancel && job.queue.isEmpty())
            throw Error(ErrorKind::Refused, Tr::tr("Its payload names no queue"));
        const RowChange pushed =
            push(queueKey(job.queue.toUtf8()), queueShape, enqueuedAgain(memberOf(job), action == Action::Retry, now),
                 action == Action::Release);
        if (!job.isClaimed())
            return {{removeFromItsSet(job, queueShape), pushed}, enqueued};

        const QByteArray identity = job.workerKey.toUtf8();
        const QList<RowChange> settled{whileFields(m_prefix + identity, {{"beat", bytesValue(scoreOf(job))}}, true),
                                       addString(m_processes.settledKey(identity, job.id.toUtf8()),
                                                 idOf(action).toUtf8(), now + WorkKeeper::retention + 24h)};
        if (action == Action::Cancel)
            return {settled, Tr::phrase("Stays lost, and is no longer listed")};
        return {settled + QList{pushed},
                Tr::phrase("Enqueued again from the copy of its last heartbeat; it may have finished since")};
    }

    Client& m_client;
    QByteArray m_prefix;
    Processes m_processes;
    QString m_version;
    KeySearch m_cronSets;
    Duration m_nextCronSearch{};
    /// The counters name only the class.
    QHash<QByteArray, QString> m_queueOfTask;
    QString m_onlyQueue;
    /// By the minute's key and the class, as last read.
    QHash<QByteArray, qint64> m_successesByMinute;
    /// By key.
    QHash<QByteArray, qint64> m_largeMembers;
    Duration m_sizesSince{};
};

} // namespace

std::unique_ptr<QueueSystem> open(Client& client, const QByteArray& space, const QString& lostJobsFolder)
{
    return std::make_unique<Sidekiq>(client, space, lostJobsFolder);
}

} // namespace qs::redis::sidekiq
