#include "model/db/cql/wire.h"

#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"

namespace qs::cql {

namespace {

constexpr int sharedTable = 1;
constexpr int morePages = 2;
constexpr int noMetadata = 4;

[[noreturn]] void malformed()
{
    throw Error(ErrorKind::NotADatabase,
                Tr::tr("The reply is not valid in Cassandra's protocol, version 4; check the port and the TLS mode"));
}

} // namespace

QByteArray Reader::take(qsizetype size)
{
    if (size < 0 || size > m_bytes.size() - m_position)
        malformed();
    return m_bytes.sliced(std::exchange(m_position, m_position + size), size);
}

qint64 Reader::integer(int size)
{
    const QByteArray digits = take(size);
    quint64 number = !digits.isEmpty() && (digits[0] & 0x80) != 0 ? ~quint64{0} : 0;
    for (const char digit : digits)
        number = (number << 8) | static_cast<uchar>(digit);
    return static_cast<qint64>(number);
}

qint32 Reader::count()
{
    const qint64 number = integer(4);
    if (number < 0 || number > m_bytes.size() - m_position)
        malformed();
    return static_cast<qint32>(number);
}

std::optional<QByteArray> Reader::bytes()
{
    const qint64 size = integer(4);
    return size < 0 ? std::nullopt : std::optional(take(size));
}

QByteArray bigEndian(qint64 number, int size)
{
    QByteArray bytes;
    for (int place = size - 1; place >= 0; --place)
        bytes += static_cast<char>(number >> (8 * place));
    return bytes;
}

QByteArray withLength(const QByteArray& bytes, int lengthSize)
{
    return bigEndian(bytes.size(), lengthSize) + bytes;
}

std::shared_ptr<const Type> Type::read(Reader& reader, int depth)
{
    if (depth > deepest)
        malformed();
    auto type = std::make_shared<Type>(Type{reader.shortNumber()});
    int parts = 0;
    switch (type->id) {
    case Custom: reader.string(); break;
    case List:
    case Set: parts = 1; break;
    case Map: parts = 2; break;
    case UserDefined:
        reader.string();
        reader.string();
        [[fallthrough]];
    case Tuple: parts = reader.shortNumber(); break;
    default: break;
    }
    while (type->parts.size() < parts) {
        if (type->id == UserDefined)
            type->names << reader.string();
        type->parts << read(reader, depth + 1);
    }
    return type;
}

std::optional<qint64> Value::number() const
{
    return raw && !raw->isEmpty() && raw->size() <= 8
               ? std::optional(Reader(*raw).integer(static_cast<int>(raw->size())))
               : std::nullopt;
}

Value Value::field(const QString& name) const
{
    const qsizetype place = raw && type ? type->names.indexOf(name) : -1;
    Reader reader(bytes());
    // A value written before an upgrade ends before the newer fields.
    for (qsizetype index = 0; index <= place && !reader.atEnd(); ++index) {
        if (auto content = reader.bytes(); index == place)
            return {type->parts[index], std::move(content)};
    }
    return {};
}

QList<Value> Value::elements() const
{
    if (bytes().isEmpty() || !type || type->id < Type::List || type->id > Type::Set)
        return {};
    Reader reader(*raw);
    QList<Value> all;
    for (const qint32 count = reader.count(); all.size() < count;) {
        if (type->id == Type::Map)
            reader.bytes();
        all << Value{type->parts.last(), reader.bytes()};
    }
    return all;
}

Rows Rows::read(Reader& reader)
{
    Rows result;
    const qint64 flags = reader.integer(4);
    const qint32 columns = reader.count();
    if ((flags & noMetadata) != 0 || columns == 0)
        malformed();
    if ((flags & morePages) != 0)
        result.pagingState = reader.bytes().value_or(QByteArray());
    QList<std::shared_ptr<const Type>> types;
    while (types.size() < columns) {
        if (types.isEmpty() || (flags & sharedTable) == 0) {
            reader.string();
            reader.string();
        }
        result.columns << reader.string();
        types << Type::read(reader);
    }
    for (const qint32 count = reader.count(); result.rows.size() < count;) {
        QList<Value>& row = result.rows.emplace_back();
        for (const auto& type : types)
            row << Value{type, reader.bytes()};
    }
    return result;
}

} // namespace qs::cql
