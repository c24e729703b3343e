#pragma once

#include "model/domain/core/phrase.h"
#include "model/sources/changing_abilities.h"
#include "model/sources/sql/row_statements.h"

namespace qs {

/// `ObstacleFinder` for a source in a SQL database: dropped columns, rows too large to write, and long cascades.
Obstacles findSqlObstacles(db::Connection& connection, const RowStatements& statements, QList<PlanItem>& items);

/// Why a row of that size cannot be written, and the way forward.
Phrase tooLargeToWrite(qint64 size, qint64 limit);

} // namespace qs
