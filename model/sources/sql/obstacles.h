#pragma once

#include "model/sources/source.h"
#include "model/sources/sql/row_statements.h"

namespace qs {

/// `Source::foresee` for a source in a SQL database: dropped columns, rows too large to write, and long cascades.
Obstacles findSqlObstacles(db::Connection& connection, const RowStatements& statements, QList<PlanItem>& items);

/// Why a row of that size cannot be written, and the way forward.
QString tooLargeToWrite(qint64 size, qint64 limit);

} // namespace qs
