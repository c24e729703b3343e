#pragma once

#include "model/db/inspection/catalog.h"

namespace qs::db {

inline bool isFloat(const Column& column)
{
    return column.type == "float";
}

/// Reads rows so that writing them back restores them exactly. `from` is " FROM … WHERE …".
QList<Row> readExactRows(Transaction& transaction, const QList<Column>& columns, const Sql& from, bool lock);

} // namespace qs::db
