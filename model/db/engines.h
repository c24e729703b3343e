#pragma once

#include "model/db/connection.h"
#include "model/domain/core/error.h"

namespace qs::db {

std::unique_ptr<Connection> openSqlite(const Address& address, Access access, const Deadlines& deadlines);
/// Takes no lock, ever, and so may see a write half done. It notices no change either: use it for one read.
std::unique_ptr<Connection> openSqliteUnlocked(const QString& path);
std::unique_ptr<Connection> openPostgres(const Address& address, Access access, const Deadlines& deadlines);
std::unique_ptr<Connection> openMysql(const Address& address, Access access, const Deadlines& deadlines);

/// The same plain words for the same cause on every engine, around what the driver said.
Error explain(ErrorKind kind, const Address& address, const QString& driverText);

} // namespace qs::db
