#pragma once

#include "model/db/connection.h"
#include "model/domain/records/database_health.h"

namespace qs::db {

/// Asks the server about itself, outside any transaction. What the login may not see is named, and is no error.
/// Tables go by their bare names; a queue table may also be "schema.name".
DatabaseHealth readHealth(Connection& connection, const QString& heartbeatTable, const QStringList& queueTables);

} // namespace qs::db
