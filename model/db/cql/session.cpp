#include "model/db/cql/session.h"

#include "model/db/network/tls.h"
#include "model/domain/core/tr.h"

namespace qs::cql {

namespace {

constexpr int localQuorum = 6;
constexpr int withValues = 0x01;
constexpr int withPageSize = 0x04;
constexpr int withPagingState = 0x08;
constexpr int rowsResult = 2;
constexpr int unprepared = 0x2500;
constexpr int usualPage = 1000;
constexpr qsizetype mostInFlight = 32;

ErrorKind kindOf(qint64 code, const QString& said)
{
    switch (code) {
    case 0x0100: return ErrorKind::LoginFailed;
    case 0x1000: // too few replicas
    case 0x1001: // overloaded
    case 0x1002: return ErrorKind::Unreachable;
    case 0x1100:
    case 0x1200: return ErrorKind::Timeout;
    case 0x2100: return ErrorKind::NoPrivilege;
    case 0x2200:
        return said.contains("does not exist") || said.contains("unconfigured") ? ErrorKind::NotFound
                                                                                : ErrorKind::Other;
    default: return ErrorKind::Other;
    }
}

QByteArray parameters(const Bound& values, int pageSize, const QByteArray& pagingState)
{
    QByteArray body = bigEndian(localQuorum, 2) +
                      bigEndian(withValues | withPageSize | (pagingState.isEmpty() ? 0 : withPagingState), 1) +
                      bigEndian(values.size(), 2);
    for (const QByteArray& value : values)
        body += withLength(value, 4);
    return body + bigEndian(pageSize, 4) + (pagingState.isEmpty() ? QByteArray() : withLength(pagingState, 4));
}

} // namespace

Session::Session(const db::Address& address, db::Access access, const db::Deadlines& deadlines)
    : m_access(access), m_deadlines(deadlines)
{
    if (address.options.contains("ssh"))
        m_deadlines.connect += db::SshTunnel::loginTime;
    const auto points = address.contactPoints();
    for (const auto& point : points) {
        db::Address node = address;
        std::tie(node.host, node.port) = point;
        const auto opened = attempt([&] {
            m_channel = std::make_unique<Channel>(node, m_deadlines.connect, m_cancelled);
            logIn(node);
        });
        if (opened)
            return;
        // Every node would refuse the same login, and some lock an account that keeps trying.
        if (!isOutage(opened.error().kind()) || &point == &points.last())
            throw Error(opened.error());
    }
}

void Session::logIn(const db::Address& address)
{
    const QByteArray options = bigEndian(1, 2) + withLength("CQL_VERSION", 2) + withLength("3.0.0", 2);
    if (exchange(Channel::Startup, options, m_deadlines.connect).opcode == Channel::Authenticate) {
        if (address.user.isEmpty() || address.password.isEmpty())
            m_channel->fail(ErrorKind::LoginFailed, Tr::tr("it asks for a user name and a password"));
        if (db::travelsInTheClear(address) && !address.options.contains("sslmode"))
            m_channel->fail(
                ErrorKind::Tls,
                Tr::tr(
                    "the password would be sent unencrypted; add sslmode=verify-full to the address, or sslmode=disable to allow that"));
        const QByteArray token = '\0' + address.user.toUtf8() + '\0' + address.password.toUtf8();
        if (exchange(Channel::AuthResponse, withLength(token, 4), m_deadlines.connect).opcode != Channel::AuthSuccess)
            m_channel->fail(ErrorKind::LoginFailed, Tr::tr("only a login by password is supported"));
    }
    const QByteArray use = "USE \"" + address.database.toUtf8().replace('"', "\"\"") + '"';
    exchange(Channel::Query, withLength(use, 4) + parameters({}, usualPage, {}), m_deadlines.connect);
}

void Session::throwIfFailure(const Channel::Message& reply) const
{
    if (reply.opcode != Channel::Failure)
        return;
    Reader reader(reply.body);
    const qint64 code = reader.integer(4);
    const QString said = reader.string();
    m_channel->fail(kindOf(code, said), said);
}

Channel::Message Session::exchange(Channel::Opcode opcode, const QByteArray& body, Duration limit)
{
    m_channel->send({opcode, 0, body});
    Channel::Message reply = m_channel->receive(QDeadlineTimer(limit));
    throwIfFailure(reply);
    return reply;
}

QByteArray Session::prepare(const QString& statement)
{
    if (m_access == db::Access::ReadOnly && !statement.startsWith("SELECT "))
        throw Error(ErrorKind::ReadOnly, Tr::tr("The connection is read-only"));
    if (!m_prepared.contains(statement)) {
        Reader reader(exchange(Channel::Prepare, withLength(statement.toUtf8(), 4), m_deadlines.statement).body);
        reader.integer(4);
        m_prepared.insert(statement, reader.shortBytes());
    }
    return m_prepared[statement];
}

QList<Rows> Session::execute(const QString& statement, const QList<Bound>& valueLists, int pageSize,
                             const QByteArray& pagingState)
{
    m_cancelled = false;
    QList<Channel::Message> replies;
    const auto forgotten = [](const Channel::Message& reply) {
        return reply.opcode == Channel::Failure && Reader(reply.body).integer(4) == unprepared;
    };
    // A node drops prepared statements when its cache is full or a table changes.
    for (int round = 0; round < 2 && (round == 0 || std::ranges::any_of(replies, forgotten)); ++round) {
        if (round > 0)
            m_prepared.remove(statement);
        const QByteArray id = withLength(prepare(statement), 2);
        for (qsizetype index = 0; index < valueLists.size(); ++index)
            m_channel->send({Channel::Execute, static_cast<qint16>(index),
                             id + parameters(valueLists[index], pageSize, pagingState)});
        // Every reply is read before any failure is raised, so that none is left for the next statement.
        replies = QList<Channel::Message>(valueLists.size());
        const QDeadlineTimer deadline(m_deadlines.statement + m_deadlines.grace);
        for (qsizetype received = 0; received < valueLists.size(); ++received) {
            const Channel::Message reply = m_channel->receive(deadline);
            if (reply.stream >= 0 && reply.stream < replies.size())
                replies[reply.stream] = reply;
        }
    }
    QList<Rows> results;
    for (const Channel::Message& reply : replies) {
        throwIfFailure(reply);
        Reader reader(reply.body);
        const bool hasRows = reply.opcode == Channel::Result && reader.integer(4) == rowsResult;
        // An odd reply to a lookup must never pass for "no such row".
        if (!hasRows && statement.startsWith("SELECT "))
            m_channel->fail(ErrorKind::Other, Tr::tr("a query was answered without rows"));
        results << (hasRows ? Rows::read(reader) : Rows());
    }
    return results;
}

Rows Session::page(const QString& statement, const Bound& values, int size, const QByteArray& pagingState)
{
    return execute(statement, {values}, size, pagingState).first();
}

Rows Session::run(const QString& statement, const Bound& values)
{
    return runEach(statement, {values}).first();
}

QList<Rows> Session::runEach(const QString& statement, const QList<Bound>& valueLists)
{
    QList<Rows> results;
    for (qsizetype start = 0; start < valueLists.size(); start += mostInFlight)
        results << execute(statement, valueLists.mid(start, mostInFlight), usualPage, {});
    // A node may end a page early, even before its first row.
    for (qsizetype index = 0; index < results.size(); ++index) {
        for (Rows& all = results[index]; !all.pagingState.isEmpty();) {
            const Rows more = page(statement, valueLists[index], usualPage, all.pagingState);
            all.rows << more.rows;
            all.pagingState = more.pagingState;
        }
    }
    return results;
}

db::Fingerprint readFingerprint(const db::Address& address, const db::Deadlines& deadlines)
{
    Session session(address, db::Access::ReadOnly, deadlines);
    QByteArrayList nodes;
    for (const char* table : {"system.local", "system.peers"}) {
        for (const auto& row : session.run(QString("SELECT host_id FROM ") + table).rows)
            nodes << row.value(0).bytes().toHex();
    }

    nodes.removeIf([](const QByteArray& node) { return node.isEmpty(); });
    return {nodes.isEmpty() ? QString() : QString(std::ranges::min(nodes)), address.database};
}

} // namespace qs::cql
