#pragma once

#include <QByteArray>
#include <QList>
#include <QMap>
#include <QString>
#include <QStringList>

#include <optional>

namespace qs {

/// A stored value exactly as its server spells it. It never passes through a date or floating-point type.
struct Value {
    /// The numbers are part of the journal's format.
    enum class Kind { Null = 0, Text = 1, Bytes = 2, Integer = 3, Real = 4 };

    Kind kind = Kind::Null;
    QByteArray bytes;

    static Value text(const QString& content) { return {Kind::Text, content.toUtf8()}; }
    static Value integer(qint64 number) { return {Kind::Integer, QByteArray::number(number)}; }

    bool isNull() const { return kind == Kind::Null; }
    /// For display: invalid UTF-8 is replaced.
    QString toString() const { return QString::fromUtf8(bytes.constData(), bytes.size()); }
    qint64 toInteger() const { return bytes.toLongLong(); }
    bool toBool() const { return bytes == "t" || bytes == "true" || toInteger() != 0; }

    bool operator==(const Value&) const = default;
};

/// Values by column. Only the source that made an image gives it meaning.
using RowImage = QMap<QString, Value>;

/// Where a row is, and the values that it had when we judged it.
struct RowRef {
    QString table;
    RowImage key;
    RowImage seen;
};

/// A write that happens only while the row still has the values in `row.seen`.
struct RowChange {
    /// For a request, the source's own code does the write, and `values` are its arguments.
    enum class Operation { Insert, Update, Delete, Request };

    Operation operation = Operation::Delete;
    RowRef row;
    RowImage values;
    /// Further conditions, by names that the source defines.
    QStringList checks;
};

/// A row before and after a write. An absent image is an absent row.
struct RowRecord {
    QString table;
    RowImage key;
    std::optional<RowImage> before;
    std::optional<RowImage> after;
};

} // namespace qs
