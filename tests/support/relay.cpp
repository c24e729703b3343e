#include "tests/support/relay.h"

#include <QDeadlineTimer>
#include <QEventLoop>
#include <QTimer>

namespace qs::test {

Relay::Relay(const db::Address& server) : m_address(server)
{
    if (!m_listener.listen(QHostAddress::LocalHost))
        throw std::runtime_error("The relay cannot listen");
    m_address.port = m_listener.serverPort();
    connect(&m_listener, &QTcpServer::newConnection, this, [this, port = static_cast<quint16>(server.port)] {
        QTcpSocket* client = m_listener.nextPendingConnection();
        auto* upstream = new QTcpSocket(client);
        upstream->connectToHost(QHostAddress::LocalHost, port);
        client->setSocketOption(QAbstractSocket::LowDelayOption, 1);
        connect(upstream, &QTcpSocket::connected, upstream,
                [=] { upstream->setSocketOption(QAbstractSocket::LowDelayOption, 1); });
        const auto marked = std::make_shared<bool>(false);
        connect(client, &QTcpSocket::readyRead, upstream, [=, this] { pass(*client, *upstream, true, *marked); });
        connect(upstream, &QTcpSocket::readyRead, client, [=, this] { pass(*upstream, *client, false, *marked); });
        connect(upstream, &QTcpSocket::errorOccurred, client, &QTcpSocket::disconnectFromHost);
        connect(client, &QTcpSocket::disconnected, client, &QObject::deleteLater);
    });
}

QString Relay::url() const
{
    return m_address.toString() + "?password=" + m_address.password;
}

void Relay::holdWhen(const QByteArray& marker, Trigger trigger)
{
    m_marker = marker;
    m_trigger = std::move(trigger);
}

void Relay::pass(QTcpSocket& from, QTcpSocket& to, bool fromClient, bool& marked)
{
    const QByteArray bytes = from.readAll();
    marked = m_trigger && (marked || bytes.contains(m_marker));
    if (marked && m_trigger({bytes, fromClient})) {
        m_trigger = {};
        m_heldFor = &to;
    }
    if (m_heldFor == &to)
        m_held += bytes;
    else
        to.write(bytes);
}

void Relay::release()
{
    if (QTcpSocket* socket = std::exchange(m_heldFor, {}))
        socket->write(m_held);
    m_held.clear();
}

void Relay::cut()
{
    if (QTcpSocket* socket = std::exchange(m_heldFor, {})) {
        auto* client = qobject_cast<QTcpSocket*>(socket->parent());
        (client != nullptr ? client : socket)->abort();
    }
    m_held.clear();
}

bool Relay::runUntil(const std::function<bool()>& condition)
{
    for (const QDeadlineTimer patience(std::chrono::minutes(1)); !condition();) {
        if (patience.hasExpired())
            return false;
        QEventLoop loop;
        QTimer::singleShot(20, &loop, &QEventLoop::quit);
        loop.exec();
    }
    return true;
}

Relay::Trigger Relay::atCommit(bool answer)
{
    return [answer, committing = false](const Packet& packet) mutable {
        // PostgreSQL ends a statement with a NUL; in MySQL's protocol the byte before it marks a plain query.
        committing = committing || (packet.fromClient && (packet.bytes.contains(QByteArray("COMMIT\0", 7)) ||
                                                          packet.bytes.endsWith("\003COMMIT")));
        return committing && packet.fromClient != answer;
    };
}

} // namespace qs::test
