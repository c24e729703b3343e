#include "model/db/dialect.h"

namespace qs::db {

QString Dialect::quote(const QString& identifier) const
{
    const QString mark = m_engine == Engine::Mysql ? "`" : "\"";
    return mark + QString(identifier).replace(mark, mark + mark) + mark;
}

QString Dialect::exact(const QString& expression) const
{
    switch (m_engine) {
    case Engine::Postgres: return "CAST(" + expression + " AS text)";
    case Engine::Mysql: return "CAST(CAST(" + expression + " AS CHAR) AS BINARY)";
    default: break;
    }
    return "CAST(" + expression + " AS BLOB)";
}

QString Dialect::selectList(QStringList columns)
{
    for (qsizetype place = 0; place < columns.size(); ++place)
        columns[place] += " AS qs_column_" + QString::number(place);
    return columns.join(", ");
}

QString Dialect::prefix(const QString& expression, int length) const
{
    // SQLite's text functions stop at a NUL, which serialized PHP objects contain; its blob functions do not.
    const QString cut = ", 1, " + QString::number(length) + ')';
    return m_engine == Engine::Mysql ? exact("SUBSTR(" + expression + cut) : "SUBSTR(" + exact(expression) + cut;
}

QString Dialect::ends(const QString& expression, int length) const
{
    // In the order of `Engine`.
    static const QStringList forms{
        "CAST(CASE WHEN length(%1) > 2 * %2 THEN SUBSTR(%1, 1, %2) || char(10) || SUBSTR(%1, -%2) ELSE %1 END AS BLOB)",
        "CASE WHEN octet_length(%1) > 2 * %2 THEN left(%1, %2) || chr(10) || right(%1, %2) ELSE %1 END",
        "CASE WHEN LENGTH(%1) > 2 * %2 THEN CONCAT(CAST(CAST(LEFT(%1, %2) AS CHAR) AS BINARY), x'0a', CAST(CAST(RIGHT(%1, %2) AS CHAR) AS BINARY)) ELSE CAST(CAST(%1 AS CHAR) AS BINARY) END"};
    return forms.at(static_cast<int>(m_engine))
        .arg(m_engine == Engine::Mysql ? expression : exact(expression), QString::number(length));
}

QString Dialect::exactFloat(const QString& expression) const
{
    switch (m_engine) {
    case Engine::Postgres: return exact(expression);
    case Engine::Mysql: return exact(expression + " + 0e0");
    default: break;
    }
    return exact(QString("CASE typeof(%1) WHEN 'real' THEN quote(%1) ELSE %1 END").arg(expression));
}

Sql Dialect::same(const QString& expression, const Value& value) const
{
    if (value.isNull())
        return expression + " IS NULL";
    // SQLite converts the value by the column's affinity, and compares text byte by byte.
    const bool direct = m_engine == Engine::Sqlite || value.kind == Value::Kind::Bytes;
    return {(direct ? expression : exact(expression)) + " = ?", {value}};
}

Sql Dialect::sameFloat(const QString& expression, const Value& value) const
{
    return same(m_engine == Engine::Mysql ? expression + " + 0e0" : expression, value);
}

Sql Dialect::contains(const QString& expression, const QString& needle) const
{
    switch (m_engine) {
    case Engine::Postgres: return "strpos(lower(" + exact(expression) + "), lower(" + Sql::bind(needle) + ")) > 0";
    case Engine::Mysql: return "INSTR(LOWER(CAST(" + expression + " AS CHAR)), LOWER(" + Sql::bind(needle) + ")) > 0";
    default: break;
    }
    return "instr(lower(" + expression + "), lower(" + Sql::bind(needle) + ")) > 0";
}

QString Dialect::later(const QString& nullable, const QString& other) const
{
    return QString("%1(COALESCE(%2, %3), %3)").arg(m_engine == Engine::Sqlite ? "MAX" : "GREATEST", nullable, other);
}

Value Dialect::boolean(bool value) const
{
    if (m_engine == Engine::Postgres)
        return Value::text(value ? "true" : "false");
    return Value::integer(value ? 1 : 0);
}

QString Dialect::integer(const QString& expression) const
{
    return "CAST(" + expression + (m_engine == Engine::Mysql ? " AS SIGNED)" : " AS bigint)");
}

} // namespace qs::db
