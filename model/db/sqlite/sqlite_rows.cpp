#include "model/db/sqlite/sqlite_rows.h"

#include <QScopeGuard>
#include <cmath>
#include <sqlite3.h>

namespace qs::db {

namespace {

/// Returns false if the cell is to be `classified` and exact, and only SQLite itself can spell it so.
bool readCell(sqlite3_value* cell, bool classified, Value& into)
{
    const int type = sqlite3_value_type(cell);
    if (type == SQLITE_INTEGER) {
        into = Value::integer(sqlite3_value_int64(cell));
    } else if (type == SQLITE_FLOAT) {
        const double number = sqlite3_value_double(cell);
        into = {Value::Kind::Real, QByteArray::number(number, 'g', 17)};
        if (classified && !into.bytes.contains('.'))
            into.bytes += ".0";
        // Such as 0.5 and 1.0, which have the same few digits everywhere.
        return !classified || (std::abs(number) < 1e9 && !std::signbit(number) && std::fmod(number, 0.125) == 0);
    } else if (type != SQLITE_NULL) {
        const auto* bytes = static_cast<const char*>(sqlite3_value_blob(cell));
        into = {classified && type == SQLITE_BLOB ? Value::Kind::Bytes : Value::Kind::Text,
                QByteArray(bytes, sqlite3_value_bytes(cell))};
    }
    return true;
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

SqliteRunner::Statement SqliteRunner::prepare(sqlite3* handle, const QByteArray& statement)
{
    if (const Statement* known = m_prepared.object(statement))
        return *known;
    sqlite3_stmt* prepared = nullptr;
    sqlite3_prepare_v2(handle, statement.constData(), -1, &prepared, nullptr);
    Statement owner(prepared, sqlite3_finalize);
    if (sqlite3_bind_parameter_count(prepared) >= 50)
        m_prepared.insert(statement, new Statement(owner));
    return owner;
}

std::optional<Rows> SqliteRunner::run(sqlite3* handle, const QByteArray& statement, const QList<Value>& values,
                                      bool classified)
{
    const Statement owner = prepare(handle, statement);
    sqlite3_stmt* prepared = owner.get();
    const auto reset = qScopeGuard([prepared] { sqlite3_reset(prepared); });
    if (prepared == nullptr || !bindAll(prepared, values))
        return {};
    Rows result;
    const int columns = sqlite3_column_count(prepared);
    int status = SQLITE_ROW;
    while ((status = sqlite3_step(prepared)) == SQLITE_ROW) {
        Row row(columns);
        for (int column = 0; column < columns; ++column) {
            if (!readCell(sqlite3_column_value(prepared, column), classified, row[column]))
                return {};
        }
        result.rows << std::move(row);
    }
    if (status != SQLITE_DONE)
        return {};
    result.affected = columns > 0 ? 0 : sqlite3_changes(handle);
    return result;
}

} // namespace qs::db
