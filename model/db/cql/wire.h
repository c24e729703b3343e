#pragma once

#include <QByteArray>
#include <QList>
#include <QString>

#include <memory>
#include <optional>

/// Version 4 of Cassandra's native protocol, as far as QueueScope needs it. Whatever is malformed throws.
namespace qs::cql {

/// Reads big-endian values, and never past the end.
class Reader {
public:
    explicit Reader(QByteArray bytes) : m_bytes(std::move(bytes)) {}

    qint64 integer(int size);
    quint16 shortNumber() { return static_cast<quint16>(integer(2)); }
    /// Of things that each take at least one more byte.
    qint32 count();
    QByteArray take(qsizetype size);
    QByteArray shortBytes() { return take(shortNumber()); }
    QString string() { return QString::fromUtf8(shortBytes()); }
    /// Empty for NULL.
    std::optional<QByteArray> bytes();
    QByteArray rest() { return take(m_bytes.size() - m_position); }
    bool atEnd() const { return m_position == m_bytes.size(); }

private:
    QByteArray m_bytes;
    qsizetype m_position = 0;
};

// Values as they are bound, and the protocol's own notations.
QByteArray bigEndian(qint64 number, int size);
QByteArray withLength(const QByteArray& bytes, int lengthSize);

struct Type {
    enum Id : quint16 { Custom = 0, List = 0x20, Map = 0x21, Set = 0x22, UserDefined = 0x30, Tuple = 0x31 };
    static constexpr int deepest = 16;

    quint16 id = Custom;
    /// A user-defined type's field names.
    QStringList names;
    QList<std::shared_ptr<const Type>> parts;

    static std::shared_ptr<const Type> read(Reader& reader, int depth = 0);
};

/// One cell, decoded only as far as it is asked. What is absent or NULL gives NULL.
struct Value {
    std::shared_ptr<const Type> type;
    std::optional<QByteArray> raw;

    bool isNull() const { return !raw; }
    QByteArray bytes() const { return raw.value_or(QByteArray()); }
    QString text() const { return QString::fromUtf8(bytes()); }
    /// Any whole number, a boolean, or a timestamp in milliseconds.
    std::optional<qint64> number() const;
    /// Of a user-defined type, by name, since upgrades add fields.
    Value field(const QString& name) const;
    /// Of a list or set; of a map, the values.
    QList<Value> elements() const;
};

struct Rows {
    QStringList columns;
    QList<QList<Value>> rows;
    /// Empty on the last page.
    QByteArray pagingState;

    /// From the body of a RESULT, after its kind.
    static Rows read(Reader& reader);
};

} // namespace qs::cql
