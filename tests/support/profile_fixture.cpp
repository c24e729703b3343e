#include "tests/support/profile_fixture.h"

#include "model/db/dialect.h"
#include "model/domain/core/clock.h"
#include "model/sources/profile/format/library.h"
#include "model/sources/profile/format/portable_functions.h"
#include "tests/support/suite.h"

namespace qs::test {

using db::Engine;

namespace {

QString scriptOf(const QString& id)
{
    return QUEUESCOPE_TESTS "/support/queues/" + id + ".sql";
}

} // namespace

ProfileFixture::ProfileFixture(const QString& id, Engine engine)
    : m_id(id), m_database(engine), m_times(profile::parse(id, profile::builtInTexts()[id], engine).profile.times)
{
    using enum profile::Times;
    const QString timeType =
        QMap<profile::Times, QString>{{WithZone, engine == Engine::Mysql ? "timestamp(6) NULL" : "timestamptz"},
                                      {EpochSeconds, "bigint"},
                                      {EpochMilliseconds, "bigint"}}
            .value(m_times, engine == Engine::Postgres ? "timestamp" : "datetime(6)");
    QString schema =
        part("schema") +
        "CREATE TABLE spec (n bigint, state text, task text, payload text, worker text, moment TIME_TYPE, made TIME_TYPE);";
    schema.replace("TIME_TYPE", timeType);
    if (engine == Engine::Mysql && m_times == WithZone)
        m_database.run("SET time_zone = '+00:00'");
    m_database.runScript(schema.replace("KEY_NAME", db::Dialect(engine).quote("key")).toUtf8());
}

QList<std::pair<QString, Engine>> ProfileFixture::all()
{
    QList<std::pair<QString, Engine>> pairs;
    for (const Engine engine : enginesToTest({Engine::Postgres, Engine::Mysql, Engine::Sqlite})) {
        const profile::Library library = profile::loadLibrary("/nonexistent", engine);
        if (!library.complaints.isEmpty())
            throw std::runtime_error(library.complaints.join('\n').toStdString());
        for (const profile::Profile& each : library.profiles) {
            if (QFile::exists(scriptOf(each.id)))
                pairs << std::pair(each.id, engine);
        }
    }
    return pairs;
}

QString ProfileFixture::part(const QString& name) const
{
    const bool postgres = m_database.engine() == Engine::Postgres;
    QString script = QString::fromUtf8(readFile(scriptOf(m_id)));
    script.replace("JSON_TYPE", postgres ? "jsonb" : "text")
        .replace("IDS_TYPE", postgres ? "bigint[]" : "text")
        .replace("NAMES_TYPE", postgres ? "text[]" : "text")
        .replace("ERRORS_TYPE", postgres ? "jsonb[]" : "text")
        .replace("BYTES_TYPE", postgres ? "bytea" : "blob")
        .replace("SERIAL_TYPE", QStringList{"integer PRIMARY KEY AUTOINCREMENT", "bigserial PRIMARY KEY",
                                            "bigint PRIMARY KEY AUTO_INCREMENT"}
                                    .at(static_cast<int>(m_database.engine())))
        .replace("PAYLOAD_AS_BYTES", postgres ? "convert_to(payload, 'UTF8')" : "payload")
        .replace("PAYLOAD_AS_JSON", postgres ? "CAST(payload AS jsonb)" : "payload")
        .replace("EMPTY_LIST", postgres ? "'{}'" : "'[]'")
        .replace("ONE_ERROR", postgres ? "ARRAY[jsonb_build_object('error', 'It broke')]"
                                       : "json_array(json_object('error', 'It broke'))")
        .replace("ON_POSTGRESQL", postgres ? "" : "--")
        .replace("WORKER_FIRST_IN_LIST", postgres ? "ARRAY[worker, 'producer']" : "json_array(worker)")
        .replace("WORKER_AS_LIST", postgres ? "ARRAY['earlier', worker]" : "json_array('earlier', worker)");
    return profile::withPortableFunctions(script.section("-- @" + name + '\n', 1).section("-- @", 0, 0),
                                          m_database.engine());
}

Settings ProfileFixture::settings() const
{
    Settings settings;
    settings.set(setting::staleThreshold, "90s");
    settings.set(setting::timeZone, "UTC");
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
    return QMap<QString, Gaps>{
        {"graphile-worker", {.states = {Done}, .runs = true}},
        {"pg-boss", {.owners = true}},
        {"pg-boss-9", {.owners = true}},
        {"graphile-worker-0.15", {.states = {Done}, .runs = true}},
        {"procrastinate", {.hosts = true}},
        {"quartz", {.states = {Done, Retrying}, .runs = true, .payloads = true}},
        {"solid-queue", {.runs = true}},
        {"airflow", {.payloads = true, .oddTasks = true}},
        {"db-scheduler", {.states = {Done, Failed}, .runs = true}},
        {"laravel", {.states = {Done}, .runs = true, .oddTasks = true, .idsAcrossRetries = true}},
        {"symfony-messenger", {.states = {Done}, .runs = true, .oddTasks = true}}}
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
    if (m_id.startsWith("pg-boss") || m_id == "good-job")
        return "00000000-0000-0000-0000-" + QString::number(number).rightJustified(12, '0');
    return (m_id == "quartz" ? "S/g/" : "") + QString::number(number);
}

QString ProfileFixture::keyOf(const QString& name)
{
    return m_id == "quartz" ? "S/" + QString::number(numberOf(name)) : idOf(numberOf(name));
}

Value ProfileFixture::time(Instant instant) const
{
    if (m_times == profile::Times::EpochSeconds || m_times == profile::Times::EpochMilliseconds)
        return Value::integer(instant.time_since_epoch() / (m_times == profile::Times::EpochSeconds ? 1000ms : 1ms));
    const bool zoned = m_times == profile::Times::WithZone && m_database.engine() != Engine::Mysql;
    return Value::text(formatWallTime(Zone().toWall(instant)) + (zoned ? "+00" : ""));
}

void ProfileFixture::play(const QString& part, qint64 number, const QString& state, const QString& task,
                          const QString& payload, const QString& worker, Instant moment, Instant made)
{
    m_database.run("DELETE FROM spec");
    m_database.run({"INSERT INTO spec VALUES (?, ?, ?, ?, ?, ?, ?)",
                    {Value::integer(number), Value::text(state), Value::text(task), Value::text(payload),
                     Value::text(QString::number(numberOf(worker))), time(moment), time(made)}});
    for (const QString& statement : this->part(part).split(";\n", Qt::SkipEmptyParts))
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
    if (m_id == "airflow")
        return job.task.section('.', 0, 0) + '/' + idOf(m_lastJob) + '/' +
               (job.task.contains('.') ? job.task.section('.', 1) : "step");
    return (m_id == "db-scheduler" ? job.task + '/' : QString()) + idOf(m_lastJob);
}

void ProfileFixture::claim(const QString& jobId, const QString& workerKey)
{
    play("claim", jobId.right(4).toLongLong(), {}, {}, {}, workerKey, Clock().now(), Clock().now());
}

void ProfileFixture::fill(int jobs)
{
    const auto time = [this](const QString& seconds) -> QString {
        const QString instant = "now() + (" + seconds + ") * interval '1 s'";
        if (m_times == profile::Times::EpochSeconds || m_times == profile::Times::EpochMilliseconds)
            return "extract(epoch FROM " + instant + (m_times == profile::Times::EpochSeconds ? ")" : ") * 1000");
        return m_times == profile::Times::WithZone ? instant : '(' + instant + ") AT TIME ZONE 'UTC'";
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
