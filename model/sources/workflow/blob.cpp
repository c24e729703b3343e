#include "model/sources/workflow/blob.h"

#include "model/domain/core/error.h"

#include <protozero/pbf_reader.hpp>
#include <snappy.h>
#include <thrift/protocol/TBinaryProtocol.h>
#include <thrift/transport/TBufferTransports.h>

namespace qs::workflow {

namespace {

namespace thrift = apache::thrift::protocol;
using apache::thrift::transport::TMemoryBuffer;
using Protocol = thrift::TBinaryProtocolT<TMemoryBuffer>;

template <typename Number>
qint64 readNumber(Protocol& protocol, uint32_t (Protocol::*read)(Number&))
{
    Number number{};
    (protocol.*read)(number);
    return number;
}

qint64 skipList(Protocol& protocol)
{
    thrift::TType type{};
    uint32_t size = 0;
    protocol.readListBegin(type, size);
    for (uint32_t index = 0; index < size; ++index)
        protocol.skip(type);
    return size;
}

std::optional<Blob> unlessBroken(const Result<std::optional<Blob>>& parsed)
{
    return parsed.value_or(std::nullopt);
}

} // namespace

Blob::Field Blob::field(int id) const
{
    const auto* const found = std::ranges::find(m_fields, id, &Field::id);
    return found == m_fields.end() ? Field() : *found;
}

void Blob::add(const Field& field)
{
    auto* const earlier = std::ranges::find(m_fields, field.id, &Field::id);
    if (earlier != m_fields.end())
        *earlier = {field.id, field.number, field.start, field.size, earlier->count + field.count};
    else if (m_fields.size() < mostFields)
        m_fields.append(field);
    else
        throw std::length_error("Too many fields");
}

QByteArray Blob::bytes(int id) const
{
    const Field found = field(id);
    return found.size == 0 ? QByteArray() : m_message.sliced(found.start, found.size);
}

std::optional<Blob> Blob::fromThrift(const QByteArray& bytes)
{
    if (bytes.isEmpty() || bytes.size() > largest)
        return {};
    return unlessBroken(attempt([&]() -> std::optional<Blob> {
        const auto size = static_cast<int32_t>(bytes.size());
        QByteArray copy = bytes;
        const auto buffer = std::make_shared<TMemoryBuffer>(reinterpret_cast<uint8_t*>(copy.data()), size);
        // Nothing inside can be longer than the whole, whatever a length claims.
        Protocol protocol(buffer, size, size, false, false);
        Blob blob;
        blob.m_message = bytes;
        for (;;) {
            std::string content;
            thrift::TType type{};
            int16_t field = 0;
            protocol.readFieldBegin(content, type, field);
            switch (type) {
            case thrift::T_STOP: return buffer->available_read() == 0 ? std::optional(blob) : std::nullopt;
            case thrift::T_I16: blob.add({field, readNumber(protocol, &Protocol::readI16)}); break;
            case thrift::T_I32: blob.add({field, readNumber(protocol, &Protocol::readI32)}); break;
            case thrift::T_I64: blob.add({field, readNumber(protocol, &Protocol::readI64)}); break;
            case thrift::T_LIST: blob.add({.id = field, .count = skipList(protocol)}); break;
            case thrift::T_STRING:
                protocol.readBinary(content);
                blob.add({.id = field,
                          .start = bytes.size() - buffer->available_read() - std::ssize(content),
                          .size = std::ssize(content)});
                break;
            default: protocol.skip(type);
            }
        }
    }));
}

std::optional<Blob> Blob::fromSnappyThrift(const QByteArray& bytes)
{
    size_t size = 0;
    std::string plain;
    if (!snappy::GetUncompressedLength(bytes.constData(), bytes.size(), &size) || size > largest ||
        !snappy::Uncompress(bytes.constData(), bytes.size(), &plain))
        return {};
    return fromThrift(QByteArray::fromStdString(plain));
}

std::optional<Blob> Blob::fromProtobuf(const QByteArray& bytes)
{
    if (bytes.size() > largest)
        return {};
    return unlessBroken(attempt([&]() -> std::optional<Blob> {
        Blob blob;
        blob.m_message = bytes;
        for (protozero::pbf_reader reader(bytes.constData(), bytes.size()); reader.next();) {
            const auto field = static_cast<int>(reader.tag());
            if (reader.wire_type() == protozero::pbf_wire_type::varint) {
                blob.add({field, reader.get_int64()});
            } else if (reader.wire_type() == protozero::pbf_wire_type::length_delimited) {
                const protozero::data_view view = reader.get_view();
                blob.add({field, {}, view.data() - bytes.constData(), static_cast<qsizetype>(view.size()), 1});
            } else {
                reader.skip();
            }
        }
        return blob;
    }));
}

} // namespace qs::workflow
