#include "tests/support/profile_fixture.h"

#include "model/db/dialect.h"
#include "model/domain/core/clock.h"
#include "model/sources/profile/library.h"
#include "tests/support/suite.h"

namespace qs::test {

using db::Engine;

ProfileFixture::ProfileFixture(const QString& id, Engine engine) : m_id(id), m_database(engine)
{
    const bool postgres = engine == Engine::Postgres;
    QString timeType = postgres ? "timestamptz" : "text";
    if (id == "solid-queue")
        timeType = postgres ? "timestamp" : "datetime(6)";
    if (id == "quartz")
        timeType = "bigint";
    QString schema =
        part("schema") +
        "CREATE TABLE spec (n bigint, state text, task text, payload text, worker text, moment TIME_TYPE, made TIME_TYPE);";
    schema.replace("TIME_TYPE", timeType);
    m_database.runScript(schema.replace("KEY_NAME", db::Dialect(engine).quote("key")).toUtf8());
}

QList<std::pair<QString, Engine>> ProfileFixture::all()
{
    QList<std::pair<QString, Engine>> pairs;
    for (const Engine engine : enginesToTest({Engine::Postgres, Engine::Mysql, Engine::Sqlite})) {
        const profile::Library library = profile::loadLibrary("/nonexistent", engine);
        if (!library.complaints.isEmpty())
            throw std::runtime_error(library.complaints.join('\n').toStdString());
        for (const profile::Profile& each : library.profiles)
            pairs << std::pair(each.id, engine);
    }
    return pairs;
}

QString ProfileFixture::part(const QString& name) const
{
    const bool postgres = m_database.engine() == Engine::Postgres;
    QString script = QString::fromUtf8(readFile(QUEUESCOPE_TESTS "/support/queues/" + m_id + ".sql"));
    script.replace("JSON_TYPE", postgres ? "jsonb" : "text")
        .replace("IDS_TYPE", postgres ? "bigint[]" : "text")
        .replace("NAMES_TYPE", postgres ? "text[]" : "text")
        .replace("ERRORS_TYPE", postgres ? "jsonb[]" : "text")
        .replace("WORKER_AS_LIST", postgres ? "ARRAY['earlier', worker]" : "json_array('earlier', worker)");
    return script.section("-- @" + name + '\n', 1).section("-- @", 0, 0);
}

Settings ProfileFixture::settings() const
{
    Settings settings;
    settings.set(setting::staleThreshold, "90s");
    settings.set(setting::requeueTimeout, formatDuration(jobTimeout));
    return settings;
}

QStringList ProfileFixture::tables() const
{
    return part("tables").trimmed().split("; ");
}

QueueFixture::Gaps ProfileFixture::gaps() const
{
    using enum JobState;
    return QMap<QString, Gaps>{{"graphile-worker", {.states = {Done}, .runs = true}},
                               {"pg-boss", {.owners = true}},
                               {"pg-boss-9", {.owners = true}},
                               {"graphile-worker-0.15", {.states = {Done}, .runs = true}},
                               {"procrastinate", {.hosts = true}},
                               {"quartz", {.states = {Done, Retrying}, .runs = true, .payloads = true}},
                               {"solid-queue", {.states = {Retrying}, .runs = true}}}
        .value(m_id);
}

qint64 ProfileFixture::numberOf(const QString& worker)
{
    if (!m_workers.contains(worker))
        m_workers << worker;
    return m_workers.indexOf(worker) + 1;
}

QString ProfileFixture::idOf(qint64 number) const
{
    if (m_id.startsWith("pg-boss"))
        return "00000000-0000-0000-0000-" + QString::number(number).rightJustified(12, '0');
    return (m_id == "quartz" ? "S/g/" : "") + QString::number(number);
}

QString ProfileFixture::keyOf(const QString& name)
{
    return m_id == "quartz" ? "S/" + QString::number(numberOf(name)) : idOf(numberOf(name));
}

Value ProfileFixture::time(Instant instant) const
{
    if (m_id == "quartz")
        return Value::integer(instant.time_since_epoch() / 1ms);
    const bool zoned = m_database.engine() == Engine::Postgres && m_id != "solid-queue";
    return Value::text(formatWallTime(Zone().toWall(instant)) + (zoned ? "+00" : ""));
}

void ProfileFixture::play(const QString& part, qint64 number, const QString& state, const QString& task,
                          const QString& payload, const QString& worker, Instant moment, Instant made)
{
    m_database.run("DELETE FROM spec");
    m_database.run({"INSERT INTO spec VALUES (?, ?, ?, ?, ?, ?, ?)",
                    {Value::integer(number), Value::text(state), Value::text(task), Value::text(payload),
                     Value::text(QString::number(numberOf(worker))), time(moment), time(made)}});
    for (const QString& statement : this->part(part).trimmed().split(';', Qt::SkipEmptyParts))
        m_database.run(statement);
}

void ProfileFixture::addWorker(const QString& key, Duration silence, const QString& host)
{
    play("worker", numberOf(key), {}, host, {}, key, Clock().now() - silence, Clock().now() - 48h);
}

void ProfileFixture::beat(const QString& key)
{
    play("beat", numberOf(key), {}, {}, {}, key, Clock().now(), Clock().now());
}

QString ProfileFixture::addJob(const JobSpec& job)
{
    using enum JobState;
    const Instant now = Clock().now();
    const Instant moment = job.state == Scheduled || job.state == Retrying
                               ? now + job.age
                               : now - job.age - (job.state == Stuck ? jobTimeout : 0s);
    play("jobs", ++m_lastJob, qs::idOf(job.state == Stuck ? Running : job.state), job.task, job.payload, job.worker,
         moment, now);
    return idOf(m_lastJob);
}

void ProfileFixture::claim(const QString& jobId, const QString& workerKey)
{
    play("claim", jobId.right(4).toLongLong(), {}, {}, {}, workerKey, Clock().now(), Clock().now());
}

void ProfileFixture::fill(int jobs)
{
    const auto time = [this](const QString& seconds) {
        const QString instant = "now() + (" + seconds + ") * interval '1 s'";
        return m_id == "quartz" ? "extract(epoch FROM " + instant + ") * 1000"
                                : (m_id == "solid-queue" ? '(' + instant + ") AT TIME ZONE 'UTC'" : instant);
    };
    const QString age = QString("(n - %1) * 2592000.0 / %1").arg(jobs);
    m_database.runScript(
        QString(
            "TRUNCATE spec; INSERT INTO spec SELECT n, state, 'Task' || n % 19, '{\"key\":\"' || md5(n::text) || '\"}', 1 + n % 50,"
            " CASE state WHEN 'scheduled' THEN %2 ELSE %3 END, %3 FROM generate_series(1, %1) n, LATERAL (SELECT CASE WHEN n > %1 - 50 THEN 'running'"
            " WHEN n <= %4 THEN 'done' WHEN n % 20 = 0 THEN 'failed' WHEN n % 20 < 4 THEN 'scheduled' ELSE 'pending' END AS state) s;")
            .arg(QString::number(jobs), time("86400 + n % 86400"), time(age),
                 QString::number(gaps().states.contains(JobState::Done) ? 0 : jobs / 10 * 9))
            .append(part("jobs") + "TRUNCATE spec; VACUUM ANALYZE;")
            .toUtf8());
}

} // namespace qs::test
