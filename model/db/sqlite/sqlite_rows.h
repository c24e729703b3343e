#pragma once

#include "model/db/connection.h"

#include <QCache>

struct sqlite3;
struct sqlite3_stmt;

namespace qs::db {

/// Runs statements as `QtDatabase::run` does, but with no QVariant and no UTF-16 between SQLite and us, which takes a
/// third of the time for each row. It must go before its handle is closed.
class SqliteRunner {
public:
    /// Empty on failure, which the handle then explains. If `classified`, as `Transaction::runWithStorageClasses`.
    std::optional<Rows> run(sqlite3* handle, const QByteArray& statement, const QList<Value>& values,
                            bool classified = false);

private:
    using Statement = std::shared_ptr<sqlite3_stmt>;

    /// Null on an error.
    Statement prepare(sqlite3* handle, const QByteArray& statement);

    /// A bulk action runs the same few long statements again and again.
    QCache<QByteArray, Statement> m_prepared{4};
};

} // namespace qs::db
