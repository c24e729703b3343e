#include "tests/support/redis_server.h"

#include "tests/support/server.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTcpSocket>

namespace qs::test {

namespace {

QByteArray capturedBytes(const QJsonValue& value)
{
    if (value.isObject())
        return QByteArray::fromBase64(value["base64"].toString().toLatin1());
    return value.isDouble() ? QByteArray::number(value.toDouble(), 'g', 17) : value.toString().toUtf8();
}

redis::Command capturedFields(const QJsonObject& fields)
{
    redis::Command words;
    for (const QString& name : fields.keys())
        words << name.toUtf8() << capturedBytes(fields[name]);
    return words;
}

} // namespace

RedisServer::RedisServer(QString configuration) : m_configuration(std::move(configuration))
{
    start();
}

RedisServer& RedisServer::shared()
{
    static RedisServer server("databases 1000");
    return server;
}

void RedisServer::start()
{
    const QString file = m_folder.filePath("redis.conf");
    const bool sentinel = m_configuration.startsWith("sentinel");
    const QString common = QString("bind 127.0.0.1\nport PORT\ndir %1\nlogfile log\n").arg(m_folder.path());
    const QString own = sentinel ? QString() : QString("save \"\"\nrequirepass %1\n").arg(password);
    writeFile(file, QString(common + own + m_configuration).replace("PORT", QString::number(m_port)).toUtf8());
    m_process =
        std::make_unique<Process>("redis-server", sentinel ? QStringList{file, "--sentinel"} : QStringList{file});
    const auto listens = [this] {
        QTcpSocket socket;
        socket.connectToHost("127.0.0.1", static_cast<quint16>(m_port));
        return socket.waitForConnected();
    };
    if (!eventually(listens))
        throw std::runtime_error("Redis did not start: " + readFile(m_folder.filePath("log")).toStdString());
}

db::Address RedisServer::newDatabase()
{
    return {db::Engine::Redis, "127.0.0.1", m_port, QString::number(m_databases++), {}, password};
}

RedisDatabase::RedisDatabase(RedisServer& server)
    : m_address(server.newDatabase()), m_client(m_address, db::Access::ReadWrite)
{
}

QString RedisDatabase::urlOf(const db::Address& address)
{
    return address.user.isEmpty()
               ? address.toString().replace("://", "://:" + address.password + '@')
               : address.toString().replace(address.user + '@', address.user + ':' + address.password + '@');
}

db::Address RedisDatabase::login(const QString& rules)
{
    static int logins = 0;
    db::Address address = m_address;
    address.user = "user" + QString::number(++logins);
    run(redis::Command{"ACL", "SETUSER", address.user.toUtf8(), "on", QByteArray(">") + password} +
        rules.toUtf8().split(' '));
    return address;
}

QString RedisDatabase::dump()
{
    const QMap<QByteArray, redis::Command> reads{{"string", {"GET"}},
                                                 {"hash", {"HGETALL"}},
                                                 {"set", {"SMEMBERS"}},
                                                 {"list", {"LRANGE", "0", "-1"}},
                                                 {"zset", {"ZRANGE", "0", "-1", "WITHSCORES"}},
                                                 {"stream", {"XLEN"}}};
    QStringList lines;
    for (const QByteArray& key : run({"KEYS", "*"}).texts()) {
        const QByteArray type = run({"TYPE", key}).bytes;
        if (key.endsWith(":events") || key.endsWith(":marker") || !reads.contains(type))
            continue;
        const redis::Reply reply = run(redis::Command{reads[type].first(), key} + reads[type].mid(1));
        QByteArrayList contents = type == "hash" ? QByteArrayList() : reply.texts() << reply.bytes;
        for (size_t place = 0; type == "hash" && place < reply.items.size(); place += 2)
            contents << reply[place].bytes + '=' + reply[place + 1].bytes;
        if (type == "hash" || type == "set")
            std::ranges::sort(contents);
        lines << QString::fromLatin1(key + (run({"PTTL", key}).number() > 0 ? " (expires): " : ": ") +
                                     contents.join(' '));
    }
    lines.sort();
    return lines.join('\n');
}

void RedisDatabase::restore(const QString& path, bool withLifetimes)
{
    using redis::Command;
    QList<Command> commands;
    for (const QJsonValue entry : QJsonDocument::fromJson(readFile(path)).array()) {
        const QByteArray key = capturedBytes(entry["key"]);
        const QString type = entry["type"].toString();
        if (type == "string")
            commands << Command{"SET", key, capturedBytes(entry["value"])};
        if (type == "hash")
            commands << Command{"HSET", key} + capturedFields(entry["value"].toObject());
        for (const QJsonValue each : entry["value"].toArray()) {
            if (type == "zset")
                commands << Command{"ZADD", key, capturedBytes(each[1]), capturedBytes(each[0])};
            else if (type == "stream")
                commands << Command{"XADD", key, capturedBytes(each[0])} + capturedFields(each[1].toObject());
            else
                commands << Command{type == "list" ? "RPUSH" : "SADD", key, capturedBytes(each)};
        }
        if (withLifetimes && !entry["ttl_ms"].isNull())
            commands << Command{"PEXPIRE", key, QByteArray::number(entry["ttl_ms"].toInteger())};
    }
    runAll(commands);
}

} // namespace qs::test
