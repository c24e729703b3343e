#pragma once

#include <QString>

#include <optional>

namespace qs::db {

/// The process that holds the write lock of a SQLite database in WAL mode, if one keeps holding it while we look.
/// It asks the kernel, and opens no file of the database.
std::optional<qint64> writeLockHolder(const QString& databasePath);

} // namespace qs::db
