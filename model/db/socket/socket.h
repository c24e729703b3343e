#pragma once

#include "model/db/connection.h"
#include "model/db/network/ssh_tunnel.h"

#include <QDeadlineTimer>

#include <atomic>

class QSslSocket;

namespace qs::db {

/// Bytes to and from one server, over TCP, TLS or SSH. Blocks, never past a deadline; one thread.
class Socket {
public:
    /// `node` names one host. `cancelled` may be set from any thread.
    Socket(Address node, Duration connectLimit, const std::atomic_bool& cancelled);
    ~Socket();
    Q_DISABLE_COPY_MOVE(Socket)

    void write(const QByteArray& bytes);
    QByteArray read(qint64 size, const QDeadlineTimer& deadline);
    /// At least one byte.
    QByteArray readSome(const QDeadlineTimer& deadline);
    void close();
    [[noreturn]] void fail(ErrorKind kind, const QString& said) const;

private:
    void secure(const QDeadlineTimer& deadline);
    void waitFor(qint64 size, const QDeadlineTimer& deadline);

    Address m_node;
    const std::atomic_bool& m_cancelled;
    std::unique_ptr<SshTunnel> m_tunnel;
    std::unique_ptr<QSslSocket> m_socket;
};

} // namespace qs::db
