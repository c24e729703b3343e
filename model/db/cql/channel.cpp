#include "model/db/cql/channel.h"

#include "model/db/cql/wire.h"
#include "model/domain/core/tr.h"

namespace qs::cql {

namespace {

constexpr int version = 4;
constexpr int replyBit = 0x80;
constexpr int headerSize = 9;
constexpr int traced = 0x02;
constexpr int customPayload = 0x04;
constexpr int warned = 0x08;

} // namespace

void Channel::send(const Message& message)
{
    m_socket.write(bigEndian(version, 1) + bigEndian(0, 1) + bigEndian(message.stream, 2) +
                   bigEndian(message.opcode, 1) + withLength(message.body, 4));
}

Channel::Message Channel::receive(const QDeadlineTimer& deadline)
{
    Reader header(m_socket.read(headerSize, deadline));
    const bool understood = (header.integer(1) & 0xff) == (version | replyBit);
    const qint64 flags = header.integer(1);
    Message message{.stream = static_cast<qint16>(header.integer(2))};
    message.opcode = static_cast<quint8>(header.integer(1));
    const qint64 size = header.integer(4);
    if (!understood || size < 0 || size > largestFrame) {
        m_socket.close();
        fail(ErrorKind::Unsupported,
             Tr::tr("no reply in Cassandra's protocol, version 4, of at most 64 MiB; check the port and the TLS mode"));
    }
    Reader body(m_socket.read(size, deadline));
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
