#include "model/db/redis/client.h"

#include "model/db/network/tls.h"
#include "model/domain/core/tr.h"

#include <QRegularExpression>
#include <QSet>

namespace qs::redis {

namespace {

/// Redis answers all that it was sent before it serves anyone else, and the unsent replies count against its memory
/// limit. So only so much is in flight at once, measured by `weightOf`, and less where replies are large.
constexpr qint64 firstFlight = 200;
constexpr qint64 largestFlight = 2000;
constexpr qint64 bytesPerFlight = 1 << 20;

qint64 weightOf(const Command& command)
{
    constexpr qint64 ofASearch = 500;
    constexpr qint64 ofAMember = 2;
    if (command.first() == "LPOS")
        return ofASearch;
    if (command.first() == "LRANGE")
        return ofAMember * std::max<qint64>(1, command[3].toLongLong() - command[2].toLongLong() + 1);
    const bool limited = command.first().endsWith("RANGEBYSCORE") || command.first() == "XREVRANGE";
    return limited ? ofAMember * std::max<qint64>(1, command.last().toLongLong()) : 1;
}

bool onlyReads(const Command& command)
{
    static const QSet<QByteArray> reading{"EXISTS",    "GET",
                                          "HGET",      "HGETALL",
                                          "HLEN",      "HMGET",
                                          "INFO",      "LINDEX",
                                          "LLEN",      "LPOS",
                                          "LRANGE",    "PTTL",
                                          "SCAN",      "SCARD",
                                          "SISMEMBER", "SMEMBERS",
                                          "SSCAN",     "TIME",
                                          "TYPE",      "XREVRANGE",
                                          "ZCARD",     "ZCOUNT",
                                          "ZRANGE",    "ZRANGEBYSCORE",
                                          "ZREVRANGE", "ZREVRANGEBYSCORE",
                                          "ZSCORE"};
    return reading.contains(command.first()) || command == Command{"CLIENT", "LIST"} ||
           command.mid(0, 2) == Command{"PUBSUB", "NUMSUB"};
}

ErrorKind kindOf(const QByteArray& said)
{
    static const QList<std::pair<const char*, ErrorKind>> kinds{
        {"NOAUTH", ErrorKind::LoginFailed},
        {"WRONGPASS", ErrorKind::LoginFailed},
        {"ERR invalid password", ErrorKind::LoginFailed},
        {"DENIED", ErrorKind::LoginFailed},
        {"NOPERM", ErrorKind::NoPrivilege},
        {"ERR unknown command", ErrorKind::NoPrivilege},
        {"READONLY", ErrorKind::ReadOnly},
        {"LOADING", ErrorKind::Unreachable},
        {"MASTERDOWN", ErrorKind::Unreachable},
        {"ERR max number of clients", ErrorKind::Unreachable},
        {"BUSY ", ErrorKind::Locked},
        {"ERR DB index", ErrorKind::NotFound},
        {"MOVED", ErrorKind::Unsupported},
        {"CLUSTERDOWN", ErrorKind::Unsupported},
        {"CROSSSLOT", ErrorKind::Unsupported},
        {"ERR SELECT is not allowed in cluster", ErrorKind::Unsupported}};
    const auto found = std::ranges::find_if(kinds, [&](const auto& each) { return said.startsWith(each.first); });
    return found == kinds.end() ? ErrorKind::Other : found->second;
}

bool concernsTheWholeServer(const Reply& reply)
{
    const ErrorKind kind = reply.isError() ? kindOf(reply.bytes) : ErrorKind::Other;
    return isOutage(kind) || kind == ErrorKind::LoginFailed || kind == ErrorKind::Unsupported;
}

Error clusterRefusal(const db::Address& address)
{
    return {ErrorKind::Unsupported,
            Tr::tr("%1 is a node of a Redis Cluster, which QueueScope does not read").arg(address.server())};
}

Fields fieldsOfInfo(const Reply& reply)
{
    Fields fields;
    for (const QByteArray& line : reply.isError() ? QByteArrayList() : reply.bytes.split('\n')) {
        if (const qsizetype colon = line.indexOf(':'); colon > 0)
            fields.insert(line.left(colon), line.mid(colon + 1).trimmed());
    }
    return fields;
}

} // namespace

Client::Client(db::Address address, db::Access access, const db::Deadlines& deadlines)
    : m_address(std::move(address)), m_access(access), m_deadlines(deadlines)
{
    if (m_address.options.contains("ssh"))
        m_deadlines.connect += db::SshTunnel::loginTime;
    const auto points = m_address.contactPoints();
    for (const auto& point : points) {
        const auto opened = attempt([&] {
            connectTo(point);
            if (!cameThroughSentinel() && !greet())
                return;
            connectTo(askForPrimary());
            greet();
        });
        if (opened)
            break;
        if (!isOutage(opened.error().kind()) || &point == &points.last())
            throw Error(opened.error());
    }
    if (m_address.database.toUInt() != 0) {
        if (const Reply selected = setUp({"SELECT", m_address.database.toUtf8()}); selected.isError())
            fail(selected);
    }
    setUp({"CLIENT", "SETNAME", "queuescope"});
}

void Client::connectTo(const std::pair<QString, int>& point)
{
    db::Address node = m_address;
    std::tie(node.host, node.port) = point;
    m_socket = std::make_unique<db::Socket>(node, m_deadlines.connect, m_cancelled);
    m_reader = {};
}

Reply Client::setUp(const Command& command)
{
    const auto replies = attempt([&] { return exchange({command}, m_deadlines.connect); });
    // A server that speaks only TLS hangs up on anything else.
    if (failureKind(replies) == ErrorKind::ConnectionLost && !db::demandsTls(db::tlsMode(m_address)))
        throw Error(ErrorKind::ConnectionLost,
                    Tr::tr("%1. If the server expects TLS, write rediss://").arg(replies.error().message()));
    // So does one that misses a client's certificate, as Redis by default does, and only after the handshake.
    if (failureKind(replies) == ErrorKind::ConnectionLost && !m_address.options.contains("sslcert"))
        throw Error(ErrorKind::ConnectionLost,
                    Tr::tr("%1. If the server expects a client certificate, add sslcert and sslkey")
                        .arg(replies.error().message()));
    return valueOrThrow(replies).front();
}

void Client::logIn()
{
    const bool named = !m_address.user.isEmpty() && m_address.user != "default";
    if (!named && m_address.password.isEmpty())
        return;
    const QByteArray password = m_address.password.toUtf8();
    const Reply reply = setUp(named ? Command{"AUTH", m_address.user.toUtf8(), password} : Command{"AUTH", password});
    if (reply.bytes.startsWith("WRONGPASS") && m_address.password.isEmpty())
        m_socket->fail(
            ErrorKind::LoginFailed,
            Tr::tr("the address has a user and no password; if that word is the password, put a colon before it"));
    // Like other clients, this one does not mind a password that the server has no use for.
    if (reply.isError() && !reply.bytes.contains("without any password") && !reply.bytes.contains("no password is set"))
        fail(reply);
}

bool Client::greet()
{
    logIn();
    const Reply reply = setUp({"INFO", "server"});
    if (concernsTheWholeServer(reply))
        fail(reply);
    const Fields server = fieldsOfInfo(reply);
    const QByteArray mode = server.value("redis_mode", server.value("server_mode"));
    if (mode == "cluster")
        throw clusterRefusal(m_address);
    return mode == "sentinel";
}

std::pair<QString, int> Client::askForPrimary()
{
    // Sentinels often have no password, though their servers do.
    Reply known = setUp({"SENTINEL", "masters"});
    if (known.isError() && kindOf(known.bytes) == ErrorKind::LoginFailed) {
        logIn();
        known = setUp({"SENTINEL", "masters"});
    }
    if (known.bytes.startsWith("ERR unknown command"))
        m_socket->fail(ErrorKind::BadInput, Tr::tr("it is no Sentinel; give a Sentinel's port, or leave master out"));
    QStringList names;
    for (const Reply& each : known.items)
        names << each.fields().value("name");
    const QString name = m_address.options.value("master", names.size() == 1 ? names.first() : QString());
    const Reply primary = setUp({"SENTINEL", "get-master-addr-by-name", name.toUtf8()});
    if (primary.isError())
        fail(primary);
    if (m_address.options.contains("master") && !names.isEmpty() && !names.contains(name))
        m_socket->fail(ErrorKind::BadInput,
                       Tr::tr("it watches no master called %1, only: %2").arg(name, names.join(", ")));
    // It may become an argument of ssh.
    static const QRegularExpression host(R"(\A[\w:][\w.:-]*\z)");
    if (!QString(primary[0].bytes).contains(host))
        m_socket->fail(
            ErrorKind::BadInput,
            Tr::tr("it is a Sentinel; add master=NAME to the address, with one of: %1").arg(names.join(", ")));
    m_address.options.insert("master", name);
    return {primary[0].bytes, primary[1].bytes.toUShort()};
}

void Client::fail(const Reply& error) const
{
    const ErrorKind kind = kindOf(error.bytes);
    if (kind == ErrorKind::Unsupported)
        throw clusterRefusal(m_address);
    // The server quotes the arguments of a command that it does not know, and those can be a password or a payload.
    m_socket->fail(kind, QString(error.bytes).section(", with args", 0, 0).section(" script: ", 0, 0));
}

Replies Client::exchange(const QList<Command>& commands, Duration limit)
{
    Replies replies;
    replies.reserve(static_cast<size_t>(commands.size()));
    qint64 room = firstFlight;
    for (qsizetype end = 0; end < commands.size();) {
        if (m_cancelled.exchange(false))
            m_socket->fail(ErrorKind::Cancelled, {});
        QByteArray request;
        qint64 weight = 0;
        qint64 bytes = 1;
        while (end < commands.size() && (weight == 0 || weight + weightOf(commands[end]) <= room)) {
            weight += weightOf(commands[end]);
            request += encode(commands[end++]);
        }
        m_socket->write(request);
        const QDeadlineTimer deadline(limit);
        while (std::ssize(replies) < end) {
            auto reply = attempt([&] { return m_reader.next(); });
            if (!reply) {
                m_socket->close();
                m_socket->fail(reply.error().kind(), reply.error().message());
            }
            if (*reply) {
                replies.push_back(std::move(**reply));
                continue;
            }
            const QByteArray more = m_socket->readSome(deadline);
            bytes += more.size();
            m_reader.feed(more);
        }
        room = std::min({largestFlight, 4 * std::max(room, weight), weight * bytesPerFlight / bytes});
    }
    return replies;
}

Replies Client::tryAll(const QList<Command>& commands)
{
    if (m_access == db::Access::ReadOnly && !std::ranges::all_of(commands, onlyReads))
        throw Error(ErrorKind::ReadOnly, Tr::tr("The connection is read-only"));
    Replies replies = exchange(commands, m_deadlines.statement + m_deadlines.grace);
    if (const auto error = std::ranges::find_if(replies, concernsTheWholeServer); error != replies.end())
        fail(*error);
    return replies;
}

Replies Client::runAll(const QList<Command>& commands)
{
    Replies replies = tryAll(commands);
    for (Reply& reply : replies) {
        if (reply.isError() && !reply.bytes.startsWith("WRONGTYPE"))
            fail(reply);
        if (reply.isError())
            reply = {};
    }
    return replies;
}

Fields Client::info(const QByteArray& section)
{
    return fieldsOfInfo(tryRun({"INFO", section}));
}

std::optional<Instant> Client::time()
{
    const Reply reply = tryRun({"TIME"});
    if (reply.items.size() != 2)
        return {};
    return Instant(std::chrono::seconds(reply[0].bytes.toUInt()) + Duration(reply[1].bytes.toUInt()));
}

bool Client::mayRunScripts()
{
    const Reply reply = setUp({"EVAL", "return 0", "0"});
    if (concernsTheWholeServer(reply))
        fail(reply);
    return !reply.isError();
}

db::Fingerprint readFingerprint(const db::Address& address, const db::Deadlines& deadlines)
{
    Client client(address, db::Access::ReadOnly, deadlines);
    const Fields replication = client.info("replication");
    return {replication.value("master_replid"), address.database,
            replication.value("role") == "master" ? client.info("server").value("run_id") : QByteArray()};
}

} // namespace qs::redis
