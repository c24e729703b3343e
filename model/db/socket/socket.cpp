#include "model/db/socket/socket.h"

#include "model/db/engines.h"
#include "model/db/network/tls.h"
#include "model/db/sqlite/open_files.h"
#include "model/domain/core/tr.h"

#include <QNetworkProxy>
#include <QSslConfiguration>
#include <QSslKey>
#include <QSslSocket>

namespace qs::db {

namespace {

constexpr qint64 largestPem = 1 << 20;

QList<QSslCertificate> certificatesIn(const QString& path)
{
    const auto found = QSslCertificate::fromData(readTextFile(path, largestPem).toUtf8());
    if (found.isEmpty())
        throw Error(ErrorKind::Tls, Tr::tr("%1 holds no PEM certificate").arg(path));
    return found;
}

QSslKey keyIn(const QString& path)
{
    for (const QSsl::KeyAlgorithm algorithm : {QSsl::Rsa, QSsl::Ec}) {
        if (QSslKey key(readTextFile(path, largestPem).toUtf8(), algorithm); !key.isNull())
            return key;
    }
    throw Error(ErrorKind::Tls, Tr::tr("%1 holds no unencrypted RSA or EC key in PEM").arg(path));
}

int millisecondsLeft(const QDeadlineTimer& deadline)
{
    return static_cast<int>(std::max<qint64>(1, deadline.remainingTime()));
}

} // namespace

Socket::Socket(Address node, Duration connectLimit, const std::atomic_bool& cancelled)
    : m_node(std::move(node)), m_cancelled(cancelled), m_tunnel(SshTunnel::openFor(m_node)),
      m_socket(std::make_unique<QSslSocket>())
{
    const QDeadlineTimer deadline(connectLimit);
    m_socket->setProxy(QNetworkProxy::NoProxy);
    if (m_tunnel) {
        m_socket->connectToHost(SshTunnel::host, static_cast<quint16>(m_tunnel->port()));
        m_socket->setPeerVerifyName(m_node.host);
    } else {
        m_socket->connectToHost(m_node.host.isEmpty() ? "localhost" : m_node.host, static_cast<quint16>(m_node.port));
    }
    if (!m_socket->waitForConnected(millisecondsLeft(deadline)))
        fail(ErrorKind::Unreachable, m_socket->errorString());
    m_socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    if (demandsTls(tlsMode(m_node)))
        secure(deadline);
}

Socket::~Socket()
{
    m_socket->abort();
}

void Socket::secure(const QDeadlineTimer& deadline)
{
    const QString mode = tlsMode(m_node);
    QSslConfiguration configuration = m_socket->sslConfiguration();
    configuration.setPeerVerifyMode(mode == "require" ? QSslSocket::VerifyNone : QSslSocket::VerifyPeer);
    if (checksCertificate(mode))
        configuration.setCaCertificates(certificatesIn(authorityFile(m_node)));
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

void Socket::fail(ErrorKind kind, const QString& said) const
{
    const Error seen = explain(kind, m_node, said);
    throw m_tunnel && m_socket->state() != QAbstractSocket::ConnectedState ? m_tunnel->blame(seen) : seen;
}

void Socket::close()
{
    m_socket->abort();
}

void Socket::write(const QByteArray& bytes)
{
    if (m_socket->isOpen())
        m_socket->write(bytes);
}

void Socket::waitFor(qint64 size, const QDeadlineTimer& deadline)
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
}

QByteArray Socket::read(qint64 size, const QDeadlineTimer& deadline)
{
    waitFor(size, deadline);
    return m_socket->read(size);
}

QByteArray Socket::readSome(const QDeadlineTimer& deadline)
{
    waitFor(1, deadline);
    return m_socket->readAll();
}

} // namespace qs::db
