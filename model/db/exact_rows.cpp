#include "model/db/exact_rows.h"

#include "model/db/dialect.h"

namespace qs::db {

namespace {

/// SQLite's types belong to values, not columns, so each cell is read with its own.
QList<Row> readWithStorageClasses(Transaction& transaction, const QList<Column>& columns, const Sql& from)
{
    const Dialect dialect(transaction.engine());
    QStringList names;
    QStringList values;
    QStringList types;
    for (const Column& column : columns) {
        names << dialect.quote(column.name);
        values << dialect.exactFloat(names.last());
        types << "substr(typeof(" + names.last() + "), 1, 1)";
    }
    if (auto found = transaction.runWithStorageClasses(Sql("SELECT " + names.join(", ")) + from))
        return std::move(found->rows);
    QList<Row> rows = transaction.run(Sql("SELECT " + values.join(", ") + ", " + types.join(" || ")) + from).rows;
    for (Row& row : rows) {
        const QByteArray initials = row.takeLast().bytes;
        // The letters are in the order of `Value::Kind`.
        for (qsizetype index = 0; index < row.size(); ++index)
            row[index].kind = static_cast<Value::Kind>(std::string_view("ntbir").find(initials.at(index)));
    }
    return rows;
}

QList<Row> readTypedColumns(Transaction& transaction, const QList<Column>& columns, const Sql& from)
{
    const Dialect dialect(transaction.engine());
    // On MySQL a cast that is longer than max_allowed_packet gives NULL, without an error.
    const bool losesLongCasts = byEngine(transaction.engine(), false, false, true);
    QStringList values;
    QList<qsizetype> binary;
    for (const Column& column : columns) {
        const QString name = dialect.quote(column.name);
        if (column.type.contains("blob") || column.type.contains("binary")) {
            binary << values.size();
            values << name;
        } else if (losesLongCasts && (column.type.endsWith("text") || column.type == "json")) {
            values << "COALESCE(" + dialect.exact(name) + ", CONVERT(" + name + " USING utf8mb4))";
        } else {
            values << (isFloat(column) ? dialect.exactFloat(name) : dialect.exact(name));
        }
    }
    QList<Row> rows = transaction.run(Sql("SELECT " + values.join(", ")) + from).rows;
    for (Row& row : rows) {
        for (const qsizetype index : std::as_const(binary))
            row[index].kind = row[index].isNull() ? Value::Kind::Null : Value::Kind::Bytes;
    }
    return rows;
}

} // namespace

QList<Row> readExactRows(Transaction& transaction, const QList<Column>& columns, const Sql& from, bool lock)
{
    const auto read = byEngine(transaction.engine(), readWithStorageClasses, readTypedColumns, readTypedColumns);
    // SQLite's write transaction already locks the whole file.
    return read(transaction, columns,
                lock ? from + byEngine(transaction.engine(), "", " FOR UPDATE", " FOR UPDATE") : from);
}

} // namespace qs::db
