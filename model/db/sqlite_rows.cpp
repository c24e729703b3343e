#include "model/db/sqlite_rows.h"

#include <sqlite3.h>

namespace qs::db {

namespace {

Value cellOf(sqlite3_stmt* statement, int column)
{
    switch (sqlite3_column_type(statement, column)) {
    case SQLITE_NULL: return {};
    case SQLITE_INTEGER: return Value::integer(sqlite3_column_int64(statement, column));
    case SQLITE_FLOAT:
        return {Value::Kind::Real, QByteArray::number(sqlite3_column_double(statement, column), 'g', 17)};
    default: break;
    }
    const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement, column));
    return {Value::Kind::Text, QByteArray(bytes, sqlite3_column_bytes(statement, column))};
}

using Statement = std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_finalize)>;

/// Null on an error.
Statement prepare(sqlite3* handle, const QByteArray& statement)
{
    sqlite3_stmt* prepared = nullptr;
    sqlite3_prepare_v2(handle, statement.constData(), -1, &prepared, nullptr);
    return {prepared, sqlite3_finalize};
}

bool bindAll(sqlite3_stmt* statement, const QList<Value>& values)
{
    for (int index = 0; index < values.size(); ++index) {
        const QByteArray& bytes = values[index].bytes;
        if ((values[index].isNull()
                 ? sqlite3_bind_null(statement, index + 1)
                 : sqlite3_bind_blob64(statement, index + 1, bytes.constData(), bytes.size(), nullptr)) != SQLITE_OK)
            return false;
    }
    return true;
}

} // namespace

bool runForEachOnHandle(sqlite3* handle, const QByteArray& statement, const QList<Row>& rows)
{
    const Statement prepared = prepare(handle, statement);
    return prepared && std::ranges::all_of(rows, [&](const Row& values) {
               return bindAll(prepared.get(), values) && sqlite3_step(prepared.get()) == SQLITE_DONE &&
                      sqlite3_reset(prepared.get()) == SQLITE_OK;
           });
}

std::optional<Rows> runOnHandle(sqlite3* handle, const QByteArray& statement, const QList<Value>& values)
{
    const Statement owner = prepare(handle, statement);
    sqlite3_stmt* prepared = owner.get();
    if (prepared == nullptr || !bindAll(prepared, values))
        return {};
    Rows result;
    const int columns = sqlite3_column_count(prepared);
    int status = SQLITE_ROW;
    while ((status = sqlite3_step(prepared)) == SQLITE_ROW) {
        Row row(columns);
        for (int column = 0; column < columns; ++column)
            row[column] = cellOf(prepared, column);
        result.rows << std::move(row);
    }
    if (status != SQLITE_DONE)
        return {};
    result.affected = columns > 0 ? 0 : sqlite3_changes(handle);
    return result;
}

} // namespace qs::db
