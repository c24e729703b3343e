#include "tests/support/redis_fixture.h"

#include "model/domain/core/clock.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace qs::test {

namespace {

using redis::Command;

QByteArray epochSeconds(Instant at)
{
    return QByteArray::number(toSeconds(at.time_since_epoch()), 'f', 6);
}

QByteArray epochMilliseconds(Instant at, qint64 factor = 1)
{
    return QByteArray::number(toMilliseconds(at.time_since_epoch()) * factor);
}

QByteArray jsonText(const QString& text)
{
    return QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact).mid(1).chopped(1);
}

QByteArray errorNumbered(int number)
{
    return number % 2 == 0 ? "card declined for order " + QByteArray::number(number) : "the gateway said 503";
}

class SidekiqFixture : public RedisFixture {
public:
    explicit SidekiqFixture(RedisServer& server) : RedisFixture(server) { m_keys.run({"SADD", "queues", "default"}); }

    Gaps gaps() const override { return {.states = {JobState::Done}, .runs = true}; }

    /// A process's key is its name, and "dead" is taken.
    QString keyOf(const QString& name) override { return name == "dead" ? "dead-process" : name; }

    void addWorker(const QString& key, Duration silence, const QString& host) override
    {
        const QJsonObject info{{"hostname", host}, {"concurrency", 5}, {"queues", QJsonArray{"default"}}};
        m_keys.runAll({{"SADD", "processes", keyOf(key).toUtf8()},
                       {"HSET", keyOf(key).toUtf8(), "info", QJsonDocument(info).toJson(QJsonDocument::Compact), "busy",
                        "0", "quiet", "false", "beat", epochSeconds(Clock().now() - silence)}});
    }

    void beat(const QString& key) override
    {
        m_keys.run({"HSET", keyOf(key).toUtf8(), "beat", epochSeconds(Clock().now())});
    }

protected:
    QString write(const JobSpec& job, int number, Instant at, QList<Command>& commands) override
    {
        using enum JobState;
        const QByteArray id = QByteArray::number(number).rightJustified(24, '0');
        const QByteArray made = epochSeconds(job.state == Scheduled ? Clock().now() : at);
        QByteArray json = R"({"retry":true,"queue":)" + jsonText(job.queue) + R"(,"args":[)" + job.payload +
                          R"(],"class":)" + jsonText(job.task) + R"(,"jid":")" + id + R"(","created_at":)" + made;
        if (job.state != Scheduled)
            json += R"(,"enqueued_at":)" + made;
        if (job.state == Failed || job.state == Retrying)
            json += R"(,"error_message":")" + errorNumbered(number) + R"(","error_class":"PaymentError","failed_at":)" +
                    made + R"(,"retry_count":0)";
        json += '}';
        const QString worker = job.state == Stuck ? "silent-" + id : keyOf(job.worker);
        if (job.state == Running || job.state == Stuck) {
            if (m_keys.run({"EXISTS", worker.toUtf8()}).number() == 0)
                addWorker(worker, job.state == Stuck ? 10min : 0s, "web-9");
            commands << Command{"HSET", worker.toUtf8() + ":work", id,
                                R"({"queue":"default","payload":)" + jsonText(json) + R"(,"run_at":)" + made + '}'}
                     << Command{"HINCRBY", worker.toUtf8(), "busy", "1"};
        } else if (job.state == Pending) {
            commands << Command{"SADD", "queues", job.queue.toUtf8()}
                     << Command{"LPUSH", "queue:" + job.queue.toUtf8(), json};
        } else if (job.state != Done) {
            commands << Command{
                "ZADD",
                QMap<JobState, QByteArray>{{Failed, "dead"}, {Retrying, "retry"}, {Scheduled, "schedule"}}[job.state],
                epochSeconds(job.state == Retrying ? at + 2h : at), json};
        }
        return id;
    }

    void unlist(const QString& id, const JobSpec& job) override
    {
        const QByteArray queue = "queue:" + job.queue.toUtf8();
        for (const QByteArray& json :
             m_keys.run({"ZRANGE", "dead", "0", "-1"}).texts() + m_keys.run({"LRANGE", queue, "0", "-1"}).texts()) {
            if (json.contains(id.toUtf8()))
                m_keys.runAll({{"ZREM", "dead", json}, {"LREM", queue, "1", json}});
        }
        // Only another console can have put a silent process's job back.
        if (job.state == JobState::Stuck)
            m_keys.run({"SET", "queuescope:settled:silent-" + id.toUtf8() + ':' + id.toUtf8(), "release"});
    }
};

class BullMqFixture : public RedisFixture {
public:
    explicit BullMqFixture(RedisServer& server) : RedisFixture(server), m_address(m_keys.login("~* +@all -client"))
    {
        m_keys.run(meta("bull:default:"));
    }

    /// Its workers are known only by their connections, which this login cannot list.
    db::Address address() override { return m_address; }
    void addWorker(const QString&, Duration, const QString&) override {}
    void beat(const QString&) override {}

protected:
    QString write(const JobSpec& job, int number, Instant at, QList<Command>& commands) override
    {
        using enum JobState;
        const QByteArray base = "bull:" + job.queue.toUtf8() + ':';
        const QByteArray own = QByteArray::number(number);
        const QByteArray time = epochMilliseconds(at);
        Command hash{"HSET",      base + own,
                     "name",      job.task.toUtf8(),
                     "data",      job.payload,
                     "opts",      R"({"attempts":0})",
                     "delay",     "0",
                     "priority",  "0",
                     "timestamp", job.state == Scheduled ? epochMilliseconds(Clock().now()) : time};
        if (job.state != Pending && job.state != Scheduled)
            hash << "processedOn" << time << "ats" << "1" << "pb" << job.worker.toUtf8();
        if (job.state == Failed || job.state == Retrying)
            hash << "atm" << "1" << "failedReason" << errorNumbered(number) << "stacktrace"
                 << R"(["PaymentError: )" + errorNumbered(number) + R"(\n    at /srv/app/jobs.js:3:70"])";
        if (job.state == Failed || job.state == Done)
            hash << "finishedOn" << time;
        commands << hash << Command{"SET", base + "id", own};
        if (!m_queues.contains(job.queue))
            commands << meta(base);
        m_queues << job.queue;
        if (job.state == Running)
            commands << Command{"SET", base + own + ":lock", "token", "EX", "600"};
        if (job.state == Running || job.state == Stuck || job.state == Pending)
            commands << Command{"LPUSH", base + (job.state == Pending ? "wait" : "active"), own};
        else if (job.state == Failed || job.state == Done)
            commands << Command{"ZADD", base + (job.state == Failed ? "failed" : "completed"), time, own};
        else
            commands << Command{"ZADD", base + "delayed", epochMilliseconds(job.state == Retrying ? at + 2h : at, 4096),
                                own};
        return job.queue + ':' + own;
    }

    void unlist(const QString& id, const JobSpec& job) override
    {
        const QByteArray base = "bull:" + job.queue.toUtf8() + ':';
        const QByteArray own = id.section(':', 1).toUtf8();
        m_keys.runAll({{"ZREM", base + "failed", own},
                       {"LREM", base + "wait", "1", own},
                       {"LREM", base + "active", "1", own},
                       {"DEL", base + own}});
    }

private:
    static Command meta(const QByteArray& base)
    {
        return {"HSET", base + "meta", "opts.maxLenEvents", "10000", "version", "bullmq:5.81.6"};
    }

    db::Address m_address;
    QSet<QString> m_queues;
};

class RqFixture : public RedisFixture {
public:
    explicit RqFixture(RedisServer& server) : RedisFixture(server)
    {
        m_keys.run({"SADD", "rq:queues", "rq:queue:default"});
    }

    /// An idle worker may be silent for eight minutes, so the dead of other systems are made that much older.
    void addWorker(const QString& key, Duration silence, const QString& host) override
    {
        const QByteArray name = "rq:worker:" + key.toUtf8();
        const QByteArray heard = isoTime(Clock().now() - silence - (silence > 90s ? 8min : 0min));
        m_keys.runAll({{"SADD", "rq:workers", name},
                       {"SADD", "rq:workers:default", name},
                       {"HSET", name, "birth", heard, "last_heartbeat", heard, "queues", "default", "pid", "7",
                        "hostname", host.toUtf8(), "state", "idle"}});
        m_known << key;
    }

    void beat(const QString& key) override
    {
        m_keys.run({"HSET", "rq:worker:" + key.toUtf8(), "last_heartbeat", isoTime(Clock().now())});
    }

protected:
    QString write(const JobSpec& job, int number, Instant at, QList<Command>& commands) override
    {
        using enum JobState;
        const QByteArray id = "job-" + QByteArray::number(number).rightJustified(8, '0');
        const QByteArray queue = job.queue.toUtf8();
        const QByteArray time = isoTime(job.state == Scheduled ? Clock().now() : at);
        const bool claimed = job.state == Running || job.state == Stuck;
        const bool began = job.state != Pending && job.state != Scheduled;
        const QMap<JobState, QByteArray> statuses{
            {Pending, "queued"}, {Running, "started"}, {Stuck, "started"}, {Failed, "failed"}, {Done, "finished"}};
        const QByteArray status = statuses.value(job.state, "scheduled");
        commands << Command{"SADD", "rq:queues", "rq:queue:" + queue}
                 << Command{"HSET",        "rq:job:" + id,
                            "status",      status,
                            "origin",      queue,
                            "created_at",  time,
                            "enqueued_at", time,
                            "description", job.task.toUtf8() + "(…)",
                            "data",        qCompress('[' + jsonText(job.task) + ",null,[]," + job.payload + ']').mid(4),
                            "started_at",  began ? time : "",
                            "ended_at",    began && !claimed ? time : "",
                            "worker_name", began ? job.worker.toUtf8() : ""};
        if (job.state == Failed)
            commands
                << Command{"EXPIRE", "rq:job:" + id, "31536000"}
                << Command{
                       "XADD",
                       "rq:results:" + id,
                       "*",
                       "type",
                       "2",
                       "exc_string",
                       qCompress(
                           "Traceback (most recent call last):\n  File \"/srv/app/tasks.py\", line 3, in charge\n    raise\nPaymentError: " +
                           errorNumbered(number))
                           .mid(4)
                           .toBase64()};
        if (claimed && m_known.contains(job.worker))
            commands << Command{"HSET", "rq:worker:" + job.worker.toUtf8(), "state", "busy", "current_job", id};
        if (claimed)
            commands << Command{"ZADD", "rq:wip:" + queue,
                                epochSeconds(Clock().now() + (job.state == Stuck ? -1min : 1min)), id + ":execution"};
        else if (job.state == Pending)
            commands << Command{"RPUSH", "rq:queue:" + queue, id};
        else
            commands << Command{
                "ZADD", "rq:" + status + ':' + queue,
                epochSeconds(status != "scheduled" ? at + 365 * 24h : at + (job.state == Retrying ? 2h : 0h)), id};
        return id;
    }

    void unlist(const QString& id, const JobSpec& job) override
    {
        const QByteArray queue = job.queue.toUtf8();
        m_keys.runAll({{"ZREM", "rq:failed:" + queue, id.toUtf8()}, {"LREM", "rq:queue:" + queue, "1", id.toUtf8()}});
    }

private:
    static QByteArray isoTime(Instant at)
    {
        return toDateTime(at).toUTC().toString("yyyy-MM-ddTHH:mm:ss.zzz000Z").toLatin1();
    }

    QStringList m_known;
};

} // namespace

std::unique_ptr<RedisFixture> RedisFixture::of(const QString& system, RedisServer& server)
{
    if (system == "sidekiq")
        return std::make_unique<SidekiqFixture>(server);
    if (system == "bullmq")
        return std::make_unique<BullMqFixture>(server);
    return std::make_unique<RqFixture>(server);
}

QStringList RedisFixture::addJobs(const JobSpec& job, int count)
{
    JobSpec spec = job;
    spec.queue = job.queue.isEmpty() ? "default" : job.queue;
    QStringList ids;
    QList<redis::Command> commands;
    while (ids.size() < count) {
        ids << write(spec, ++m_lastNumber, Clock().now() + (job.state == JobState::Scheduled ? job.age : -job.age),
                     commands);
        if (count == 1)
            m_jobs.insert(ids.last(), {spec, m_lastNumber});
        if (commands.size() > 2000 || ids.size() == count)
            m_keys.runAll(std::exchange(commands, {}));
    }
    return ids;
}

void RedisFixture::claim(const QString& jobId, const QString& workerKey)
{
    auto [spec, number] = m_jobs.value(jobId);
    unlist(jobId, spec);
    spec.state = JobState::Running;
    spec.worker = workerKey;
    QList<redis::Command> commands;
    write(spec, number, Clock().now(), commands);
    m_keys.runAll(commands);
}

} // namespace qs::test
