#include "model/db/cql/channel.h"

#include "model/db/cql/wire.h"
#include "model/db/engines.h"
#include "model/db/network/tls.h"
#include "model/db/sqlite/open_files.h"
#include "model/domain/core/tr.h"

#include <QNetworkProxy>
#include <QSslConfiguration>
#include <QSslKey>
#include <QSslSocket>

namespace qs::cql {

namespace {

constexpr int version = 4;
constexpr int replyBit = 0x80;
constexpr int headerSize = 9;
constexpr int traced = 0x02;
constexpr int customPayload = 0x04;
constexpr int warned = 0x08;
constexpr qint64 largestPem = 1 << 20;

QList<QSslCertificate> certificatesIn(const QString& path)
{
    const auto found = QSslCertificate::fromData(db::readTextFile(path, largestPem).toUtf8());
    if (found.isEmpty())
        throw Error(ErrorKind::Tls, Tr::tr("%1 holds no PEM certificate").arg(path));
    return found;
}

QSslKey keyIn(const QString& path)
{
    for (const QSsl::KeyAlgorithm algorithm : {QSsl::Rsa, QSsl::Ec}) {
        if (QSslKey key(db::readTextFile(path, largestPem).toUtf8(), algorithm); !key.isNull())
            return key;
    }
    throw Error(ErrorKind::Tls, Tr::tr("%1 holds no unencrypted RSA or EC key in PEM").arg(path));
}

int millisecondsLeft(const QDeadlineTimer& deadline)
{
    return static_cast<int>(std::max<qint64>(1, deadline.remainingTime()));
}

} // namespace

Channel::Channel(db::Address node, Duration connectLimit, const std::atomic_bool& cancelled)
    : m_node(std::move(node)), m_cancelled(cancelled), m_tunnel(db::SshTunnel::openFor(m_node)),
      m_socket(std::make_unique<QSslSocket>())
{
    const QDeadlineTimer deadline(connectLimit);
    m_socket->setProxy(QNetworkProxy::NoProxy);
    if (m_tunnel) {
        m_socket->connectToHost(db::SshTunnel::host, static_cast<quint16>(m_tunnel->port()));
        m_socket->setPeerVerifyName(m_node.host);
    } else {
        m_socket->connectToHost(m_node.host.isEmpty() ? "localhost" : m_node.host, static_cast<quint16>(m_node.port));
    }
    if (!m_socket->waitForConnected(millisecondsLeft(deadline)))
        fail(ErrorKind::Unreachable, m_socket->errorString());
    m_socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    if (db::demandsTls(db::tlsMode(m_node)))
        secure(deadline);
}

Channel::~Channel()
{
    m_socket->abort();
}

void Channel::secure(const QDeadlineTimer& deadline)
{
    const QString mode = db::tlsMode(m_node);
    QSslConfiguration configuration = m_socket->sslConfiguration();
    configuration.setPeerVerifyMode(mode == "require" ? QSslSocket::VerifyNone : QSslSocket::VerifyPeer);
    if (db::checksCertificate(mode))
        configuration.setCaCertificates(certificatesIn(db::authorityFile(m_node)));
    if (m_node.options.contains("sslcert")) {
        configuration.setLocalCertificateChain(certificatesIn(m_node.options["sslcert"]));
        configuration.setPrivateKey(keyIn(m_node.options.value("sslkey", m_node.options["sslcert"])));
    }
    m_socket->setSslConfiguration(configuration);
    QObject::connect(m_socket.get(), &QSslSocket::sslErrors, [this, mode](const QList<QSslError>& errors) {
        if (mode == "verify-ca" &&
            std::ranges::count(errors, QSslError::HostNameMismatch, &QSslError::error) == errors.size())
            m_socket->ignoreSslErrors();
    });
    m_socket->startClientEncryption();
    if (!m_socket->waitForEncrypted(millisecondsLeft(deadline)))
        fail(ErrorKind::Tls, m_socket->errorString());
}

void Channel::fail(ErrorKind kind, const QString& said) const
{
    const Error seen = db::explain(kind, m_node, said);
    throw m_tunnel && m_socket->state() != QAbstractSocket::ConnectedState ? m_tunnel->blame(seen) : seen;
}

void Channel::send(const Message& message)
{
    m_socket->write(bigEndian(version, 1) + bigEndian(0, 1) + bigEndian(message.stream, 2) +
                    bigEndian(message.opcode, 1) + withLength(message.body, 4));
}

QByteArray Channel::read(qint64 size, const QDeadlineTimer& deadline)
{
    while (m_socket->bytesAvailable() < size) {
        if (m_socket->state() != QAbstractSocket::ConnectedState)
            fail(ErrorKind::ConnectionLost, m_socket->errorString());
        if (m_cancelled || deadline.hasExpired()) {
            // The reply may still come, and would be taken for the next one's.
            m_socket->abort();
            fail(m_cancelled ? ErrorKind::Cancelled : ErrorKind::Timeout, {});
        }
        m_socket->waitForReadyRead(50);
    }
    return m_socket->read(size);
}

Channel::Message Channel::receive(const QDeadlineTimer& deadline)
{
    Reader header(read(headerSize, deadline));
    const bool understood = (header.integer(1) & 0xff) == (version | replyBit);
    const qint64 flags = header.integer(1);
    Message message{.stream = static_cast<qint16>(header.integer(2))};
    message.opcode = static_cast<quint8>(header.integer(1));
    const qint64 size = header.integer(4);
    if (!understood || size < 0 || size > largestFrame) {
        m_socket->abort();
        fail(ErrorKind::Unsupported,
             Tr::tr("no reply in Cassandra's protocol, version 4, of at most 64 MiB; check the port and the TLS mode"));
    }
    Reader body(read(size, deadline));
    if ((flags & traced) != 0)
        body.take(16);
    for (int warnings = (flags & warned) != 0 ? body.shortNumber() : 0; warnings > 0; --warnings)
        body.string();
    for (int entries = (flags & customPayload) != 0 ? body.shortNumber() : 0; entries > 0; --entries) {
        body.string();
        body.bytes();
    }
    message.body = body.rest();
    return message;
}

} // namespace qs::cql
