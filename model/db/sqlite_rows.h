#pragma once

#include "model/db/connection.h"

struct sqlite3;

namespace qs::db {

/// Runs a statement as `QtDatabase::run` does, but with no QVariant and no UTF-16 between SQLite and us, which takes a
/// third of the time for each row. Empty on failure, which the handle then explains.
std::optional<Rows> runOnHandle(sqlite3* handle, const QByteArray& statement, const QList<Value>& values);

/// Prepares the statement once. Returns false on an error, which the handle then holds.
bool runForEachOnHandle(sqlite3* handle, const QByteArray& statement, const QList<Row>& rows);

} // namespace qs::db
