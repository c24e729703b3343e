#include "model/db/sqlite/qt_database.h"

#include "model/domain/core/tr.h"

#include <QPluginLoader>
#include <QSqlDriverPlugin>
#include <QSqlQuery>
#include <QSqlRecord>

#include <mutex>

namespace qs::db {

namespace {

/// Loading a driver, and the client library's start-up and shutdown behind it, is not thread-safe.
std::mutex driverMutex;

Value toValue(const QVariant& cell)
{
    switch (cell.typeId()) {
    case QMetaType::QByteArray: return {Value::Kind::Text, cell.toByteArray()};
    case QMetaType::QString: return Value::text(cell.toString());
    case QMetaType::Double: return {Value::Kind::Real, QByteArray::number(cell.toDouble(), 'g', 17)};
    default: return Value::integer(cell.toLongLong());
    }
}

std::expected<Rows, QSqlError> rowsOf(QSqlQuery& query)
{
    Rows result;
    result.affected = query.isSelect() ? 0 : query.numRowsAffected();
    const int columns = query.isSelect() ? query.record().count() : 0;
    while (columns > 0 && query.next()) {
        Row row;
        row.reserve(columns);
        for (int column = 0; column < columns; ++column)
            row << (query.isNull(column) ? Value() : toValue(query.value(column)));
        result.rows << std::move(row);
    }
    if (query.lastError().isValid())
        return std::unexpected(query.lastError());
    return result;
}

} // namespace

QtDatabase::QtDatabase(const QString& driver)
{
    const std::scoped_lock lock(driverMutex);
    static std::map<QString, QSqlDriverPlugin*> loaded;
    QSqlDriverPlugin*& plugin = loaded[driver];
    if (plugin == nullptr)
        plugin = qobject_cast<QSqlDriverPlugin*>(QPluginLoader("sqldrivers/lib" + driver.toLower()).instance());
    if (plugin == nullptr)
        throw Error(ErrorKind::Unsupported,
                    Tr::tr("This Qt has no %1 driver; on Debian, install libqt6sql6-sqlite").arg(driver));
    m_database.emplace(plugin->create(driver));
}

QtDatabase::~QtDatabase()
{
    m_database->close();
    const std::scoped_lock lock(driverMutex);
    m_database.reset();
}

std::expected<Rows, QSqlError> QtDatabase::run(const QString& statement, const QVariantList& values)
{
    QSqlQuery query(*m_database);
    query.setForwardOnly(true);
    if (!query.prepare(statement))
        return std::unexpected(query.lastError());
    for (const QVariant& value : values)
        query.addBindValue(value);
    if (!query.exec())
        return std::unexpected(query.lastError());

    return rowsOf(query);
}

QVariant boundBytes(const Value& value)
{
    if (value.isNull())
        return {};
    return value.bytes.isNull() ? QByteArray("") : value.bytes;
}

} // namespace qs::db
