#pragma once

#include "model/db/connection.h"
#include "model/domain/core/error.h"

#include <QSqlDatabase>
#include <QSqlError>

namespace qs::db {

/// Owns one entry in Qt SQL's process-wide list of connections.
class QtDatabase {
public:
    explicit QtDatabase(const QString& driver);
    ~QtDatabase();
    Q_DISABLE_COPY_MOVE(QtDatabase)

    QSqlDatabase* operator->() { return &*m_database; }

    std::expected<Rows, QSqlError> run(const QString& statement, const QVariantList& values);

private:
    /// Made around a driver that we load. Qt's own way to make one needs an application object, which a program that
    /// links the runtime may not have.
    struct Unregistered : QSqlDatabase {
        explicit Unregistered(QSqlDriver* driver) : QSqlDatabase(driver) {}
    };

    std::optional<Unregistered> m_database;
};

/// Bytes that Qt will bind as they are; it would take a null array for SQL NULL.
QVariant boundBytes(const Value& value);

} // namespace qs::db
