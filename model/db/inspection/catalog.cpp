#include "model/db/inspection/catalog.h"

#include "model/db/dialect.h"
#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"

#include <algorithm>

namespace qs::db {

namespace {

/// Rows of (name, type, generated) and of (index, unique, column), the latter in column order.
Table assemble(const QString& sqlName, const Rows& columns, const Rows& indexColumns)
{
    Table table{.sqlName = sqlName};
    for (const Row& row : columns.rows)
        table.columns << Column{row[0].toString(), row[1].toString().toLower(), row[2].toBool()};
    for (const Row& row : indexColumns.rows) {
        if (table.indexes.isEmpty() || table.indexes.last().name != row[0].toString())
            table.indexes << Index{row[0].toString(), row[1].toBool(), {}};
        table.indexes.last().columns << row[2].toString();
    }
    table.indexes.removeIf([](const Index& index) { return index.columns.contains(QString()); });
    return table;
}

std::optional<Table> describeSqlite(Transaction& transaction, const QString& name, const QString& /*schema*/)
{
    const QList<Value> table{Value::text(name)};
    const Rows columns = transaction.run({"SELECT name, type, hidden > 0 FROM pragma_table_xinfo(?)", table});
    if (columns.rows.isEmpty())
        return {};
    return assemble(
        Dialect(Engine::Sqlite).quote(name), columns,
        transaction.run({"SELECT l.name, l.\"unique\", i.name FROM pragma_index_list(?) l, pragma_index_info(l.name) i"
                         " WHERE NOT l.partial ORDER BY l.name, i.seqno",
                         table}));
}

std::optional<Table> describePostgres(Transaction& transaction, const QString& name, const QString& schema)
{
    const QList<Row> found =
        transaction
            .run(
                {"SELECT oid, oid::regclass::text, pg_table_is_visible(oid) FROM pg_class"
                 " WHERE relname = ? AND relkind IN ('r', 'p', 'v', 'f') AND relpersistence <> 't'"
                 " AND ? IN ('', (SELECT nspname::text FROM pg_namespace n WHERE n.oid = relnamespace)) ORDER BY 3 DESC",
                 {Value::text(name), Value::text(schema)}})
            .rows;
    if (found.isEmpty())
        return {};
    if (found.size() > 1 && !found[0][2].toBool())
        throw Error(ErrorKind::UnknownSchema,
                    Tr::tr("Several schemas hold a table %1; choose one with the search_path of the login").arg(name));
    const QList<Value> oid{found[0][0]};
    return assemble(found[0][1].toString(),
                    transaction.run({"SELECT attname, format_type(atttypid, NULL), attgenerated <> '' FROM pg_attribute"
                                     " WHERE attrelid = ? AND attnum > 0 AND NOT attisdropped ORDER BY attnum",
                                     oid}),
                    transaction.run({"SELECT i.indexrelid::regclass::text, i.indisunique, a.attname FROM pg_index i"
                                     " CROSS JOIN unnest(i.indkey::int2[]) WITH ORDINALITY k(attnum, place)"
                                     " LEFT JOIN pg_attribute a ON a.attrelid = i.indrelid AND a.attnum = k.attnum"
                                     " WHERE i.indrelid = ? AND i.indisvalid AND i.indpred IS NULL ORDER BY 1, k.place",
                                     oid}));
}

std::optional<Table> describeMysql(Transaction& transaction, const QString& name, const QString& /*schema*/)
{
    // information_schema hides what we may not read; asking the table tells "absent" from "denied".
    const QString sqlName = Dialect(Engine::Mysql).quote(name);
    if (const auto probe = attempt([&] { transaction.run("SELECT * FROM " + sqlName + " LIMIT 0"); }); !probe) {
        if (probe.error().kind() == ErrorKind::NotFound)
            return {};
        throw Error(probe.error());
    }
    const Sql thisTable(" WHERE table_schema = DATABASE() AND table_name = ?", {Value::text(name)});
    return assemble(
        sqlName,
        transaction.run("SELECT column_name, data_type, extra LIKE '% GENERATED%' FROM information_schema.columns" +
                        thisTable + " ORDER BY ordinal_position"),
        transaction.run("SELECT index_name, non_unique = 0, column_name FROM information_schema.statistics" +
                        thisTable + " ORDER BY index_name, seq_in_index"));
}

} // namespace

bool Table::has(const QString& column) const
{
    return std::ranges::find(columns, column, &Column::name) != columns.end();
}

std::optional<QString> Table::spellingOf(const QString& column) const
{
    const auto found = std::ranges::find_if(
        columns, [&](const Column& each) { return each.name.compare(column, Qt::CaseInsensitive) == 0; });
    return found == columns.end() ? std::nullopt : std::optional(has(column) ? column : found->name);
}

std::optional<Index> Table::indexOn(const QString& column) const
{
    std::optional<Index> narrowest;
    for (const Index& index : indexes) {
        if (index.columns.first() == column && (!narrowest || index.columns.size() < narrowest->columns.size()))
            narrowest = index;
    }
    return narrowest;
}

bool Table::isUniqueOn(const QStringList& columnNames) const
{
    return std::ranges::any_of(indexes, [&](const Index& index) {
        return index.unique && std::ranges::is_permutation(index.columns, columnNames);
    });
}

std::optional<Table> describeTable(Transaction& transaction, const QString& name, const QString& schema)
{
    auto table =
        byEngine(transaction.engine(), describeSqlite, describePostgres, describeMysql)(transaction, name, schema);
    if (table)
        table->name = {schema, name};
    return table;
}

QList<TableName> listTables(Transaction& transaction)
{
    const char* query = byEngine(
        transaction.engine(), "SELECT '', name FROM sqlite_master WHERE type IN ('table', 'view') ORDER BY name",
        "SELECT nspname, relname FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace"
        " WHERE relkind IN ('r', 'p', 'v', 'f') AND relpersistence <> 't' AND NOT relispartition"
        " AND nspname NOT IN ('pg_catalog', 'information_schema') ORDER BY pg_table_is_visible(c.oid) DESC, 1, 2",
        "SELECT '', table_name FROM information_schema.tables WHERE table_schema = DATABASE() ORDER BY 2");
    QList<TableName> names;
    for (const Row& row : transaction.run(query).rows)
        names << TableName{row[0].toString(), row[1].toString()};
    return names;
}

QStringList enumLabels(Transaction& transaction, const Table& table, const QString& column)
{
    const QString postgres = "SELECT CAST(enumlabel AS text) FROM pg_enum WHERE enumtypid = pg_typeof(" +
                             Dialect(transaction.engine()).nullLike(table.sqlName, column) + ") LIMIT 40";
    QStringList labels;
    if (const QString query = byEngine(transaction.engine(), "", postgres, ""); !query.isEmpty()) {
        for (const Row& row : transaction.tryRun(query).value_or(Rows()).rows)
            labels << row[0].toString();
    }
    return labels;
}

QList<ForeignKey> foreignKeysTo(Transaction& transaction, const Table& table)
{
    const Sql postgres =
        "SELECT c.conrelid::regclass::text, a.attname, t.attname, c.confdeltype = 'c' FROM pg_constraint c"
        " JOIN pg_attribute a ON a.attrelid = c.conrelid AND a.attnum = c.conkey[1]"
        " JOIN pg_attribute t ON t.attrelid = c.confrelid AND t.attnum = c.confkey[1]"
        " WHERE c.contype = 'f' AND c.confdeltype IN ('c', 'n', 'd') AND c.conparentid = 0"
        " AND cardinality(c.conkey) = 1 AND c.confrelid = " +
        Sql::bind(table.sqlName) + "::regclass";
    const Sql mysql =
        "SELECT k.table_name, MIN(k.column_name), MIN(k.referenced_column_name), r.delete_rule = 'CASCADE'"
        " FROM information_schema.key_column_usage k JOIN information_schema.referential_constraints r"
        " ON r.constraint_schema = k.constraint_schema AND r.constraint_name = k.constraint_name"
        " WHERE k.table_schema = DATABASE() AND r.constraint_schema = DATABASE() AND r.delete_rule IN ('CASCADE', 'SET NULL')"
        " AND k.referenced_table_name = " +
        Sql::bind(table.name.name) + " GROUP BY k.table_name, k.constraint_name, r.delete_rule HAVING COUNT(*) = 1";
    // Qt leaves SQLite's foreign keys switched off, so there they change nothing.
    const Sql query = byEngine(transaction.engine(), Sql(), postgres, mysql);
    if (query.text.isEmpty())
        return {};
    const Dialect dialect(transaction.engine());
    QList<ForeignKey> keys;
    for (const Row& row : transaction.run(query).rows) {
        // PostgreSQL has quoted it already.
        const QString name = row[0].toString();
        keys << ForeignKey{byEngine(transaction.engine(), name, name, dialect.quote(name)), row[1].toString(),
                           row[2].toString(), row[3].toBool()};
    }
    return keys;
}

void refuseHiddenRows(Transaction& transaction)
{
    if (const char* setting =
            byEngine(transaction.engine(), nullptr, "SELECT set_config('row_security', 'off', true)", nullptr))
        transaction.run(setting);
}

ServerState readServerState(Transaction& transaction)
{
    // Replication status needs a privilege on MySQL; a replica is as a rule read_only, which anyone may ask.
    // An Aurora reader sets only innodb_read_only.
    const char* query = byEngine(
        transaction.engine(), nullptr, "SELECT (clock_timestamp() AT TIME ZONE 'UTC')::text, pg_is_in_recovery()",
        "SELECT CAST(UTC_TIMESTAMP(6) AS CHAR), CAST(@@read_only AS CHAR) NOT IN ('0', 'OFF') OR @@innodb_read_only");
    if (query == nullptr)
        return {};
    const Row row = transaction.run(query).rows.value(0);
    return {parseInstant(row.value(0).toString() + 'Z'), row.value(1).toBool()};
}

} // namespace qs::db
