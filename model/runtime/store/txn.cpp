#include "model/runtime/store/txn.h"

namespace qs::runtime {

using db::Sql;

namespace {

QByteArray withCommas(const QList<qint64>& ids)
{
    QByteArray list;
    for (const qint64 id : ids)
        list += QByteArray::number(id) + ',';
    list.chop(1);
    return list;
}

} // namespace

Instant Txn::now()
{
    if (m_now)
        return *m_now;
    if (m_clock != nullptr)
        m_now = m_clock->now();
    else if (isPostgres())
        m_now = instantOf(run("SELECT CAST(extract(epoch FROM clock_timestamp()) * 1000000 AS bigint)").scalar());
    else
        m_now = Clock().now();
    return m_now.value();
}

bool Txn::lock(const char* table, bool wait)
{
    if (!isPostgres())
        return true;
    const db::Rows result = run(QString("SELECT pg_%1advisory_xact_lock(%2, '%3'::regclass::oid::int)")
                                    .arg(wait ? "" : "try_", QString::number(0x51535254), table));
    return wait || result.scalar().toBool();
}

Sql Txn::among(const QList<qint64>& ids) const
{
    return isPostgres()
               ? " = ANY (" + idArray(ids) + ")"
               : Sql(" IN (SELECT value FROM json_each(?))", {{Value::Kind::Text, '[' + withCommas(ids) + ']'}});
}

void Txn::wakeWorkers()
{
    if (isPostgres() && !std::exchange(m_woken, true))
        run(QString("NOTIFY ") + wakeChannel);
}

Sql sql(qint64 number)
{
    return Sql::bind(Value::integer(number));
}

Sql sql(const QString& content)
{
    return Sql::bind(content);
}

Sql sql(const std::string& content)
{
    return Sql::bind(Value{Value::Kind::Text, QByteArray::fromStdString(content)});
}

Sql sql(Duration span)
{
    return sql(static_cast<qint64>(span.count()));
}

Sql sql(Instant instant)
{
    return sql(instant.time_since_epoch());
}

Sql sqlOrNull(const QString& content)
{
    return content.isEmpty() ? Sql::bind(Value()) : sql(content);
}

Sql idArray(const QList<qint64>& ids)
{
    return {"CAST(? AS bigint[])", {{Value::Kind::Text, '{' + withCommas(ids) + '}'}}};
}

Sql tuple(const QList<Sql>& values)
{
    return "(" + Sql::join(values, ", ") + ")";
}

std::optional<qint64> integerOf(const Value& stored)
{
    return stored.isNull() ? std::nullopt : std::optional(stored.toInteger());
}

std::optional<Instant> instantOf(const Value& stored)
{
    return stored.isNull() ? std::nullopt : std::optional(instantIn(stored));
}

Instant instantIn(const Value& stored)
{
    return Instant(Duration(stored.toInteger()));
}

QList<qint64> firstColumn(const db::Rows& rows)
{
    QList<qint64> numbers;
    for (const db::Row& row : rows.rows)
        numbers << row[0].toInteger();
    return numbers;
}

} // namespace qs::runtime
