#include "model/sources/sql/row_statements.h"

#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"

#include <algorithm>

namespace qs {

using db::Engine;
using db::Sql;

namespace {

bool isFloat(const db::Column& column)
{
    return column.type == "float";
}

bool isBinary(const db::Column& column)
{
    return column.type.contains("blob") || column.type.contains("binary");
}

const db::Column& columnOf(const db::Table& table, const QString& name)
{
    const auto found = std::ranges::find(table.columns, name, &db::Column::name);
    if (found == table.columns.end())
        throw Error(ErrorKind::UnknownSchema,
                    Tr::tr("The table %1 no longer has a column %2").arg(table.sqlName, name));
    return *found;
}

/// SQLite's types belong to values, not columns, so each cell is read with its own.
Value::Kind storageClass(const Value& typeName)
{
    static const QMap<QByteArray, Value::Kind> kinds{{"text", Value::Kind::Text},
                                                     {"blob", Value::Kind::Bytes},
                                                     {"integer", Value::Kind::Integer},
                                                     {"real", Value::Kind::Real}};
    return kinds.value(typeName.bytes, Value::Kind::Null);
}

} // namespace

RowStatements::RowStatements(Engine engine, QMap<QString, db::Table> tables, Checks checks)
    : m_engine(engine), m_dialect(engine), m_tables(std::move(tables)), m_checks(std::move(checks))
{
    for (db::Table& table : m_tables)
        table.columns.removeIf([](const db::Column& column) { return column.generated; });
}

RowStatements RowStatements::refreshed(db::Transaction& transaction) const
{
    QMap<QString, db::Table> tables;
    for (const auto& [name, known] : m_tables.asKeyValueRange()) {
        if (const auto table =
                db::describeTable(transaction, known.name.name.isEmpty() ? name : known.name.name, known.name.schema))
            tables.insert(name, *table);
    }
    return {m_engine, tables, m_checks};
}

const db::Table& RowStatements::tableNamed(const QString& name) const
{
    const auto found = m_tables.find(name);
    if (found == m_tables.end())
        throw Error(ErrorKind::UnknownSchema, Tr::tr("This source has no table %1").arg(name));
    return *found;
}

qint64 RowStatements::sizeOf(const RowImage& values)
{
    qint64 size = 64;
    for (const Value& value : values)
        size += value.bytes.size() + 12;
    return size;
}

Sql RowStatements::hasKey(const RowImage& key) const
{
    if (key.isEmpty())
        throw Error(ErrorKind::Refused, Tr::tr("A change without a key would reach every row"));
    QList<Sql> terms;
    for (const auto& [name, value] : key.asKeyValueRange())
        terms << Sql(m_dialect.quote(name) + " = ?", {value});
    return Sql::join(terms, " AND ");
}

Sql RowStatements::conditions(const RowChange& change) const
{
    Sql where = " WHERE " + hasKey(change.row.key);
    for (const auto& [name, value] : change.row.seen.asKeyValueRange()) {
        const QString column = m_dialect.quote(name);
        const bool floating = isFloat(columnOf(tableNamed(change.row.table), name));
        where += " AND " + (floating ? m_dialect.sameFloat(column, value) : m_dialect.same(column, value));
    }
    for (const QString& check : change.checks)
        where += " AND " + m_checks(check, change);
    return where;
}

Sql RowStatements::write(const RowChange& change) const
{
    const db::Table& table = tableNamed(change.row.table);
    QStringList columns;
    QList<Sql> values;
    QList<Sql> assignments;
    for (const auto& [name, value] : change.values.asKeyValueRange()) {
        columns << m_dialect.quote(columnOf(table, name).name);
        values << Sql::bind(value);
        assignments << Sql(columns.last() + " = ?", {value});
    }

    switch (change.operation) {
    case RowChange::Operation::Insert:
        return Sql("INSERT INTO " + table.sqlName + " (" + columns.join(", ") + ")") +
               (m_engine == Engine::Postgres ? " OVERRIDING SYSTEM VALUE" : "") + " VALUES (" +
               Sql::join(values, ", ") + ")";
    case RowChange::Operation::Update:
        return Sql("UPDATE " + table.sqlName + " SET ") + Sql::join(assignments, ", ") + conditions(change);
    case RowChange::Operation::Request: throw std::logic_error("A request has no statement");
    case RowChange::Operation::Delete: break;
    }
    return Sql("DELETE FROM " + table.sqlName) + conditions(change);
}

std::optional<RowImage> RowStatements::readImage(db::Transaction& transaction, const QString& table,
                                                 const RowImage& key, bool lock) const
{
    const db::Table& definition = tableNamed(table);
    const bool sqlite = m_engine == Engine::Sqlite;
    QStringList values;
    QStringList types;
    for (const db::Column& column : definition.columns) {
        const QString name = m_dialect.quote(column.name);
        if (sqlite)
            types << "typeof(" + name + ')';
        if (sqlite || isFloat(column))
            values << m_dialect.exactFloat(name);
        else if (m_engine == Engine::Mysql && (column.type.endsWith("text") || column.type == "json"))
            // A cast that is longer than max_allowed_packet gives NULL, without an error.
            values << "COALESCE(" + m_dialect.exact(name) + ", CONVERT(" + name + " USING utf8mb4))";
        else
            values << (isBinary(column) ? name : m_dialect.exact(name));
    }

    // SQLite's write transaction already locks the whole file.
    const db::Rows found =
        transaction.run(Sql("SELECT " + (values + types).join(", ") + " FROM " + definition.sqlName + " WHERE ") +
                        hasKey(key) + (lock && !sqlite ? " FOR UPDATE" : ""));
    if (found.rows.isEmpty())
        return {};
    if (found.rows.size() > 1)
        throw Error(ErrorKind::UnknownSchema,
                    Tr::tr("Several rows of %1 share one key; restore its primary key").arg(table));

    RowImage image;
    for (qsizetype index = 0; index < definition.columns.size(); ++index) {
        Value value = found.rows[0][index];
        if (sqlite)
            value.kind = storageClass(found.rows[0][values.size() + index]);
        else if (!value.isNull() && isBinary(definition.columns[index]))
            value.kind = Value::Kind::Bytes;
        image.insert(definition.columns[index].name, value);
    }
    return image;
}

} // namespace qs
