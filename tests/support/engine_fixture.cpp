#include "tests/support/engine_fixture.h"

#include "model/domain/core/clock.h"

namespace qs::test {

using db::Engine;
using db::Sql;

namespace {

QByteArray digits(qint64 value, int size)
{
    return QByteArray::fromHex(QByteArray::number(static_cast<quint64>(value), 16).rightJustified(16, '0')).right(size);
}

QByteArray varint(quint64 value)
{
    return value < 0x80 ? QByteArray(1, static_cast<char>(value))
                        : static_cast<char>(value | 0x80) + varint(value >> 7);
}

QByteArray spelled(const QUuid& id)
{
    return id.toByteArray(QUuid::WithoutBraces);
}

qint64 secondsOf(Instant instant)
{
    return instant.time_since_epoch() / 1s;
}

Sql whole(qint64 value)
{
    return Sql::bind(Value::integer(value));
}

Sql tuple(const QList<Sql>& values)
{
    return " VALUES (" + Sql::join(values, ", ") + ")";
}

} // namespace

QByteArray thrift::number(int field, qint64 value, int size)
{
    return digits(QMap<int, int>{{2, 6}, {4, 8}, {8, 10}}[size], 1) + digits(field, 2) + digits(value, size);
}

QByteArray thrift::string(int field, const QByteArray& value)
{
    return '\x0b' + digits(field, 2) + digits(value.size(), 4) + value;
}

QByteArray protobuf::number(int field, qint64 value)
{
    return varint(field << 3) + varint(value);
}

QByteArray protobuf::string(int field, const QByteArray& value)
{
    return varint((field << 3) | 2) + varint(value.size()) + value;
}

EngineFixture::EngineFixture(System system, Engine engine)
    : m_cadence(system == System::Cadence), m_database(engine),
      m_began(std::chrono::floor<std::chrono::seconds>(Clock().now()))
{
    QString script =
        "CREATE TABLE shards (shard_id int PRIMARY KEY); INSERT INTO shards VALUES (1), (2), (3);"
        "CREATE TABLE DOMAINs (id ID, name varchar(255), RECORD, is_global boolean);"
        "CREATE TABLE timer_tasks (shard_id int, visibility_timestamp TIME NOT NULL, task_id bigint, RECORD, PRIMARY KEY (shard_id, visibility_timestamp, task_id));"
        "CREATE TABLE executions (RUN, RECORD, state BYTES, state_encoding varchar(16), PRIMARY KEY (shard_id, DOMAIN_id, workflow_id, run_id));"
        "CREATE TABLE current_executions (RUN);"
        "CREATE TABLE timer_info_maps (RUN, timer_id varchar(255), RECORD);"
        "CREATE TABLE activity_info_maps (RUN, schedule_id bigint, RECORD, last_heartbeat_updated_time TIME NULL);"
        "CREATE TABLE cluster_membership (host_id ID, rpc_address varchar(128), rpc_port int, role int, session_start TIME NULL, last_heartbeat TIME NULL);";
    script.replace("RUN", "shard_id int, DOMAIN_id ID, workflow_id varchar(255), run_id ID")
        .replace("RECORD", "data BYTES, data_encoding varchar(16)")
        .replace("DOMAIN", m_cadence ? "domain" : "namespace")
        .replace("TIME", engine == Engine::Mysql ? "datetime(6)" : "timestamp")
        .replace(" ID", engine == Engine::Postgres ? " bytea" : " binary(16)")
        .replace("BYTES", engine == Engine::Postgres ? "bytea" : "mediumblob");
    m_database.runScript(((engine == Engine::Sqlite ? "PRAGMA journal_mode = WAL;" : "") + script).toUtf8());
    addDomain("shop", 1);
}

SourceConfig EngineFixture::config()
{
    SourceConfig made{.name = "engine", .address = m_database.address(), .policy = {.allowedAt = Clock().now()}};
    made.settings.set("time-zone", "America/New_York");
    return made;
}

QUuid EngineFixture::idOf(const QString& domain) const
{
    return QUuid::createUuidV5({}, domain);
}

Sql EngineFixture::bytes(const QByteArray& content) const
{
    return QString(m_database.engine() == Engine::Postgres ? "'\\x%1'" : "x'%1'").arg(QString(content.toHex()));
}

Sql EngineFixture::record(const QByteArray& blob) const
{
    return m_cadence ? bytes(blob + '\0') + ", 'thriftrw'" : bytes(blob) + ", 'Proto3'";
}

Sql EngineFixture::time(Instant instant) const
{
    instant = std::chrono::floor<std::chrono::milliseconds>(instant);
    // Only Cadence on PostgreSQL writes the wall clock of its own process.
    const Zone zone = m_cadence && m_database.engine() == Engine::Postgres ? Zone::named("America/New_York") : Zone();
    const QString wall = formatWallTime(zone.toWall(instant));
    if (m_database.engine() != Engine::Sqlite)
        return Sql::bind(wall);
    return Sql::bind(m_cadence ? formatInstant(instant) : wall + "+00:00");
}

Sql EngineFixture::keyOf(const Run& run) const
{
    return Sql::join(
        {whole(run.shard), bytes(idOf(run.domain).toRfc4122()), Sql::bind(run.workflow), bytes(run.id.toRfc4122())},
        ", ");
}

void EngineFixture::addDomain(const QString& name, int clusters)
{
    const QByteArray blob =
        m_cadence ? '\x0f' + digits(36, 2) + '\x0b' + digits(clusters, 4) + (digits(1, 4) + 'c').repeated(clusters)
                  : protobuf::string(3, protobuf::string(2, "c").repeated(clusters));
    m_database.run(Sql(m_cadence ? "INSERT INTO domains" : "INSERT INTO namespaces") +
                   tuple({bytes(idOf(name).toRfc4122()), Sql::bind(name), record(blob), "true"}));
}

void EngineFixture::saveRun(const Run& run, State state, const QString& cron, const QUuid& chain)
{
    const qint64 updated = secondsOf(Clock().now() - 1h);
    const int number = static_cast<int>(state) + (m_cadence ? 0 : 1);
    const QByteArray data =
        m_cadence ? thrift::number(34, number, 4) + thrift::number(36, 4, 4) +
                        thrift::number(56, updated * 1'000'000'000, 8) + thrift::string(100, cron.toUtf8())
                  : protobuf::string(21, protobuf::number(1, updated)) + protobuf::string(43, cron.toUtf8()) +
                        protobuf::string(55, spelled(chain.isNull() ? run.id : chain));
    m_database.run("DELETE FROM executions WHERE run_id = " + bytes(run.id.toRfc4122()));
    m_database.run("DELETE FROM current_executions WHERE workflow_id = " + Sql::bind(run.workflow));
    m_database.run("INSERT INTO executions" +
                   tuple({keyOf(run), record(data), record(protobuf::number(3, number) + protobuf::number(4, 5))}));
    m_database.run("INSERT INTO current_executions" + tuple({keyOf(run)}));
}

QString EngineFixture::insertTimer(int shard, Duration dueIn, const QByteArray& blob)
{
    ++m_lastTask;
    m_database.run("INSERT INTO timer_tasks" +
                   tuple({whole(shard), time(m_began + dueIn), whole(m_lastTask),
                          record(m_cadence ? blob : blob + protobuf::number(10, m_lastTask))}));
    return QString("%1/%2").arg(shard).arg(m_lastTask);
}

QString EngineFixture::addTimer(const Run& run, Type type, Duration dueIn, const std::optional<QByteArray>& blob)
{
    const int number = (m_cadence ? QList{3, 2, 4, 77} : QList{15, 14, 16, 36}).at(static_cast<int>(type));
    const QByteArray real =
        m_cadence ? thrift::string(10, idOf(run.domain).toRfc4122()) + thrift::string(12, run.workflow.toUtf8()) +
                        thrift::string(14, run.id.toRfc4122()) + thrift::number(16, number, 2)
                  : protobuf::string(1, spelled(idOf(run.domain))) + protobuf::string(2, run.workflow.toUtf8()) +
                        protobuf::string(3, spelled(run.id)) + protobuf::number(4, number);
    return insertTimer(run.shard, dueIn, blob.value_or(real));
}

QString EngineFixture::addChainTimer(const Run& firstRun)
{
    return insertTimer(firstRun.shard, 100h,
                       protobuf::string(1, spelled(idOf(firstRun.domain))) +
                           protobuf::string(2, firstRun.workflow.toUtf8()) + protobuf::number(4, 29) +
                           protobuf::string(15, spelled(firstRun.id)));
}

void EngineFixture::addPendingUserTimer(const Run& run, const QString& id, bool hasRow)
{
    const int flag = hasRow ? 1 : 0;
    m_database.run("INSERT INTO timer_info_maps" +
                   tuple({keyOf(run), Sql::bind(id),
                          record(m_cadence ? thrift::number(16, flag, 8) : protobuf::number(4, flag))}));
}

void EngineFixture::addActivity(const Run& run, const QString& worker, Duration silence, Duration timeout,
                                const QByteArray& taskList)
{
    const Instant heard = Clock().now() - silence;
    const QByteArray blob = m_cadence
                                ? thrift::number(20, 7, 8) + thrift::number(38, timeout / 1s, 4) +
                                      thrift::string(48, taskList) + thrift::string(50, worker.toUtf8())
                                : protobuf::number(5, 7) + protobuf::string(13, protobuf::number(1, timeout / 1s)) +
                                      protobuf::string(18, taskList) + protobuf::string(19, worker.toUtf8()) +
                                      protobuf::string(32, protobuf::number(1, secondsOf(heard)));
    m_database.run("INSERT INTO activity_info_maps" +
                   tuple({keyOf(run), whole(++m_lastTask), record(blob), time(heard)}));
}

void EngineFixture::addWaitingActivity(const Run& run, Duration dueFor, int attempt)
{
    const Instant due = Clock().now() - dueFor;
    const QByteArray blob = m_cadence ? thrift::number(18, due.time_since_epoch().count() * 1000, 8) +
                                            thrift::number(20, -23, 8) + thrift::number(46, attempt - 1, 4) +
                                            thrift::string(48, "orders")
                                      : protobuf::string(4, protobuf::number(1, secondsOf(due))) +
                                            protobuf::number(17, attempt) + protobuf::string(18, "orders");
    m_database.run("INSERT INTO activity_info_maps" +
                   tuple({keyOf(run), whole(++m_lastTask), record(blob), time(due)}));
}

void EngineFixture::addServer(int port, Duration silence)
{
    const Instant heard = Clock().now() - silence;
    m_database.run("INSERT INTO cluster_membership" + tuple({bytes(QUuid::createUuid().toRfc4122()), "'10.0.0.1'",
                                                             whole(port), whole(2), time(heard - 1min), time(heard)}));
}

} // namespace qs::test
