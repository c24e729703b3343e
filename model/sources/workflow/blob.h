#pragma once

#include <QByteArray>
#include <QString>
#include <QVarLengthArray>

#include <optional>

namespace qs::workflow {

/// The top-level fields of a Thrift struct or a protobuf message, by number.
class Blob {
public:
    static constexpr qsizetype largest = qsizetype{16} << 20;
    static constexpr qsizetype mostFields = 1000;

    // Each is empty unless the bytes are one whole, valid message.
    static std::optional<Blob> fromThrift(const QByteArray& bytes);
    static std::optional<Blob> fromSnappyThrift(const QByteArray& bytes);
    static std::optional<Blob> fromProtobuf(const QByteArray& bytes);

    std::optional<qint64> number(int id) const { return field(id).number; }
    QByteArray bytes(int id) const;
    QString text(int id) const { return QString::fromUtf8(bytes(id)); }
    /// How many elements a list, or a repeated field, has.
    qint64 count(int id) const { return field(id).count; }

private:
    struct Field {
        int id = 0;
        std::optional<qint64> number;
        /// Its place in `m_message`.
        qsizetype start = 0;
        qsizetype size = 0;
        qint64 count = 0;
    };

    /// Of one that is given twice, the last.
    Field field(int id) const;
    void add(const Field& field);

    QByteArray m_message;
    QVarLengthArray<Field, 12> m_fields;
};

} // namespace qs::workflow
