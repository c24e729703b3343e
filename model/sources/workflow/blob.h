#pragma once

#include <QByteArray>
#include <QHash>
#include <QString>

#include <optional>

namespace qs::workflow {

/// The top-level fields of a Thrift struct or a protobuf message, by number.
class Blob {
public:
    static constexpr qsizetype largest = qsizetype{16} << 20;

    // Each is empty unless the bytes are one whole, valid message.
    static std::optional<Blob> fromThrift(const QByteArray& bytes);
    static std::optional<Blob> fromSnappyThrift(const QByteArray& bytes);
    static std::optional<Blob> fromProtobuf(const QByteArray& bytes);

    std::optional<qint64> number(int field) const;
    QByteArray bytes(int field) const { return m_bytes.value(field); }
    QString text(int field) const { return QString::fromUtf8(bytes(field)); }
    /// How many elements a list, or a repeated field, has.
    qint64 count(int field) const { return m_counts.value(field); }

private:
    QHash<int, qint64> m_numbers;
    QHash<int, QByteArray> m_bytes;
    QHash<int, qint64> m_counts;
};

} // namespace qs::workflow
