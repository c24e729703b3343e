#pragma once

#include "model/db/socket/socket.h"

namespace qs::cql {

/// Frames to and from one node, over TCP or TLS. Blocks, never past a deadline; one thread.
class Channel {
public:
    enum Opcode : quint8 {
        Failure = 0x00,
        Startup = 0x01,

        Authenticate = 0x03,
        Query = 0x07,
        Result = 0x08,
        Prepare = 0x09,
        Execute = 0x0a,
        AuthResponse = 0x0f,
        AuthSuccess = 0x10,
    };
    struct Message {
        quint8 opcode = Failure;
        qint16 stream = 0;
        QByteArray body;
    };
    static constexpr qint64 largestFrame = qint64{64} << 20;

    /// `node` names one host. `cancelled` may be set from any thread.
    Channel(db::Address node, Duration connectLimit, const std::atomic_bool& cancelled)
        : m_socket(std::move(node), connectLimit, cancelled)
    {
    }

    void send(const Message& message);
    /// Without the warnings and the like that can precede a body.
    Message receive(const QDeadlineTimer& deadline);
    [[noreturn]] void fail(ErrorKind kind, const QString& said) const { m_socket.fail(kind, said); }

private:
    db::Socket m_socket;
};

} // namespace qs::cql
