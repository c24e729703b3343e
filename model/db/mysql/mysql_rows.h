#pragma once

#include "model/db/connection.h"

struct st_mysql;

namespace qs::db {

struct MysqlFailure {
    unsigned code = 0;
    QString text;
};

/// Runs one statement, which is prepared if it has values, and reads all its rows.
std::expected<Rows, MysqlFailure> runOnMysql(st_mysql* mysql, const QByteArray& statement, const QList<Value>& values);

} // namespace qs::db
