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
    QString firstLine() const
    {
        const qsizetype end = bytes.indexOf('\n');
        return QString::fromUtf8(bytes.constData(), end < 0 ? bytes.size() : end).trimmed();
    }
    qint64 toInteger() const { return bytes.toLongLong(); }
    bool toBool() const { return bytes == "t" || bytes == "true" || toInteger() != 0; }

    bool operator==(const Value&) const = default;
};

/// Values by column, in the order of the columns' names. Only the source that made an image gives it meaning.
/// Unlike a map, the images of many rows can share one list of names.
class RowImage {
public:
    RowImage() = default;
    RowImage(std::initializer_list<std::pair<QString, Value>> cells);
    /// One value for each column.
    static RowImage of(QStringList columns, QList<Value> values);

    QStringList keys() const { return m_columns; }
    QList<Value> values() const { return m_values; }
    qsizetype size() const { return m_columns.size(); }
    bool isEmpty() const { return m_columns.isEmpty(); }
    const QString& keyAt(qsizetype place) const { return m_columns.at(place); }
    const Value& at(qsizetype place) const { return m_values.at(place); }
    bool hasColumnsOf(const RowImage& other) const { return m_columns == other.m_columns; }
    /// Null if it has no such column.
    const Value* find(const QString& column) const;
    bool contains(const QString& column) const { return find(column) != nullptr; }
    Value value(const QString& column) const;
    QList<std::pair<QString, Value>> cells() const;
    auto begin() const { return m_values.cbegin(); }
    auto end() const { return m_values.cend(); }

    void insert(const QString& column, Value value);
    void insert(const RowImage& other);
    /// Returns whether it was there.
    bool remove(const QString& column);
    void clear() { *this = {}; }

    bool operator==(const RowImage&) const = default;

private:
    QStringList m_columns;
    QList<Value> m_values;
};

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

    /// It inserts a row whose key the database makes up.
    bool needsNewKey() const { return operation == Operation::Insert && row.key.size() == 1 && row.key.at(0).isNull(); }
};

/// A row before and after a write. An absent image is an absent row.
struct RowRecord {
    QString table;
    RowImage key;
    std::optional<RowImage> before;
    std::optional<RowImage> after;
};

} // namespace qs
