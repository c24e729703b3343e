#pragma once

#include "model/db/connection.h"
#include "model/domain/records/observation.h"

namespace qs::db {

struct Column {
    QString name;
    QString type;
    bool generated = false;
};

struct Index {
    QString name;
    bool unique = false;
    QStringList columns;
};

struct TableName {
    /// Only on PostgreSQL.
    QString schema;
    QString name;

    QString text() const { return schema.isEmpty() ? name : schema + '.' + name; }
};

struct Table {
    /// As it was asked for.
    TableName name;
    /// Quoted, and qualified where that is needed.
    QString sqlName;
    QList<Column> columns;
    /// Without partial and expression indexes.
    QList<Index> indexes;

    bool has(const QString& column) const;
    /// The column of that name in any letter case.
    std::optional<QString> spellingOf(const QString& column) const;
    /// The narrowest index that begins with the column.
    std::optional<Index> indexOn(const QString& column) const;
    bool isUniqueOn(const QStringList& columnNames) const;
};

/// Empty when there is no such table.
/// On PostgreSQL, given no schema: the one on the search path, or else the only one by that name.
std::optional<Table> describeTable(Transaction& transaction, const QString& name, const QString& schema = {});
/// Views too. Those on the search path come first.
QList<TableName> listTables(Transaction& transaction);
inline QList<TableName> listTables(Connection& connection)
{
    Transaction transaction(connection, Access::ReadOnly);
    return listTables(transaction);
}

/// The values that a column's type allows, where it is an enumerated type of PostgreSQL.
QStringList enumLabels(Transaction& transaction, const Table& table, const QString& column);

/// A column whose rows the server deletes or rewrites when the row that they refer to is deleted.
struct ForeignKey {
    /// Quoted, and qualified where that is needed.
    QString table;
    QString column;
    QString referencedColumn;
    bool deletes = false;
};
/// Those of one column.
QList<ForeignKey> foreignKeysTo(Transaction& transaction, const Table& table);

/// For the rest of the transaction a statement fails where row security would hide rows from it, as if there were none.
void refuseHiddenRows(Transaction& transaction);

ServerState readServerState(Transaction& transaction);

} // namespace qs::db
