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

/// Bytes that Qt will bind as they are; it would take a null array for SQL NULL.
QVariant boundBytes(const Value& value)
{
    if (value.isNull())
        return {};
    return value.bytes.isNull() ? QByteArray("") : value.bytes;
}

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

QtDatabase::QtDatabase()
{
    const std::scoped_lock lock(driverMutex);
    static QSqlDriverPlugin* plugin = nullptr;
    if (plugin == nullptr)
        plugin = qobject_cast<QSqlDriverPlugin*>(QPluginLoader("sqldrivers/libqsqlite").instance());
    if (plugin == nullptr)
        throw Error(ErrorKind::Unsupported,
                    Tr::tr("This Qt has no %1 driver; on Debian, install libqt6sql6-sqlite").arg("QSQLITE"));
    m_database.emplace(plugin->create("QSQLITE"));
}

QtDatabase::~QtDatabase()
{
    m_database->close();
    const std::scoped_lock lock(driverMutex);
    m_database.reset();
}

std::expected<Rows, QSqlError> QtDatabase::run(const QString& statement, const QList<Value>& values)
{
    QSqlQuery query(*m_database);
    query.setForwardOnly(true);
    if (!query.prepare(statement))
        return std::unexpected(query.lastError());
    for (const Value& value : values)
        query.addBindValue(boundBytes(value));
    if (!query.exec())
        return std::unexpected(query.lastError());

    return rowsOf(query);
}

} // namespace qs::db
