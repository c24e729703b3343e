#pragma once

#include "model/db/connection.h"

/// What the SQLite files of recordings, incidents and alerts share. They store instants as microseconds.
namespace qs::store_sql {

inline db::Sql bound(qint64 number)
{
    return db::Sql::bind(Value::integer(number));
}

inline db::Sql bound(Instant instant)
{
    return bound(instant.time_since_epoch().count());
}

inline Instant instantOf(const Value& stored)
{
    return Instant(Duration(stored.toInteger()));
}

inline db::Sql valuesOf(const QList<db::Sql>& values)
{
    return " VALUES (" + db::Sql::join(values, ", ") + ")";
}

/// In a transaction of its own. A file that was not opened has none.
inline QList<db::Row> readRows(const std::unique_ptr<db::Connection>& file, const db::Sql& query)
{
    return file ? db::Transaction(*file, db::Access::ReadOnly).run(query).rows : QList<db::Row>();
}

/// In one transaction. Returns the number that the last of them selects, or else how many rows it changed.
inline qint64 writeAll(db::Connection& file, const QList<db::Sql>& statements)
{
    db::Transaction transaction(file, db::Access::ReadWrite);
    db::Rows last;
    for (const db::Sql& statement : statements)
        last = transaction.run(statement);
    transaction.commit();
    return last.rows.isEmpty() ? last.affected : last.scalar().toInteger();
}

} // namespace qs::store_sql
