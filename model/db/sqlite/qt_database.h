#pragma once

#include "model/db/connection.h"
#include "model/domain/core/error.h"

#include <QSqlDatabase>
#include <QSqlError>

namespace qs::db {

/// One connection of Qt's SQLite driver.
class QtDatabase {
public:
    QtDatabase();
    ~QtDatabase();
    Q_DISABLE_COPY_MOVE(QtDatabase)

    QSqlDatabase* operator->() { return &*m_database; }

    std::expected<Rows, QSqlError> run(const QString& statement, const QList<Value>& values);

private:
    /// Made around a driver that we load. Qt's own way to make one needs an application object, which a program that
    /// links the runtime may not have.
    struct Unregistered : QSqlDatabase {
        explicit Unregistered(QSqlDriver* driver) : QSqlDatabase(driver) {}
    };

    std::optional<Unregistered> m_database;
};

} // namespace qs::db
