#pragma once

#include "model/db/connection.h"
#include "model/domain/observation.h"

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

struct Table {
    /// Quoted, and qualified where that is needed.
    QString sqlName;
    QList<Column> columns;
    /// Without partial and expression indexes.
    QList<Index> indexes;

    bool has(const QString& column) const;
    /// The narrowest index that begins with the column.
    std::optional<Index> indexOn(const QString& column) const;
    bool isUniqueOn(const QStringList& columnNames) const;
};

/// Empty when there is no such table. On PostgreSQL: the one on the search path, or else the only one by that name.
std::optional<Table> describeTable(Transaction& transaction, const QString& name);

ServerState readServerState(Transaction& transaction);

} // namespace qs::db
