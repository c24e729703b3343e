#include "model/db/dialect.h"

#include "model/domain/core/tr.h"
#include "model/domain/core/zone.h"

namespace qs::db {

QString Dialect::quote(const QString& identifier) const
{
    const QString mark = pick("\"", "\"", "`");
    return mark + QString(identifier).replace(mark, mark + mark) + mark;
}

QString Dialect::textLiteral(const QString& text) const
{
    return QString(pick("CAST(x'%1' AS TEXT)", "convert_from(decode('%1', 'hex'), 'UTF8')", "_utf8mb4 x'%1'"))
        .arg(text.toUtf8().toHex());
}

Sql Dialect::bindBytes(const QByteArray& bytes) const
{
    const bool inHex = pick(false, true, false);
    return Sql::bind(inHex ? Value{Value::Kind::Text, "\\x" + bytes.toHex()} : Value{Value::Kind::Bytes, bytes});
}

QByteArray Dialect::bytesOf(const Value& cell) const
{
    const bool inHex = pick(false, true, false);
    if (!inHex || cell.isNull())
        return cell.bytes;
    if (!cell.bytes.startsWith("\\x"))
        throw Error(ErrorKind::Unsupported, Tr::tr("Set bytea_output to hex for this login"));
    // QByteArray::fromHex, which allows for any text, would take a tenth of a scan's time.
    const auto digit = [&](qsizetype place) { return (cell.bytes[place] & 0xf) + (cell.bytes[place] > '9' ? 9 : 0); };
    QByteArray bytes((cell.bytes.size() / 2) - 1, Qt::Uninitialized);
    qsizetype place = 0;
    for (char& byte : bytes) {
        place += 2;
        byte = static_cast<char>((digit(place) << 4) | digit(place + 1));
    }
    return bytes;
}

QString Dialect::nullLike(const QString& table, const QString& column) const
{
    return pick("NULL", "(SELECT " + quote(column) + " FROM " + table + " LIMIT 0)", "NULL");
}

QString Dialect::exact(const QString& expression) const
{
    return QString(pick("CAST(%1 AS BLOB)", "CAST(%1 AS text)", "CAST(CAST(%1 AS CHAR) AS BINARY)")).arg(expression);
}

Value Dialect::exactValue(const QString& text) const
{
    return {pick(Value::Kind::Bytes, Value::Kind::Text, Value::Kind::Text), text.toUtf8()};
}

QString Dialect::prefix(const QString& expression, int length) const
{
    // SQLite's text functions stop at a NUL, which serialized PHP objects contain; its blob functions do not.
    const auto cut = [length](const QString& text) {
        return QString("SUBSTR(%1, 1, %2)").arg(text, QString::number(length));
    };
    return pick(cut(exact(expression)), cut(exact(expression)), exact(cut(expression)));
}

QString Dialect::ends(const QString& expression, int length) const
{
    const QString form = pick(
        "CAST(CASE WHEN length(%1) > 2 * %2 THEN SUBSTR(%1, 1, %2) || char(10) || SUBSTR(%1, -%2) ELSE %1 END AS BLOB)",
        "CASE WHEN octet_length(%1) > 2 * %2 THEN left(%1, %2) || chr(10) || right(%1, %2) ELSE %1 END",
        "CASE WHEN LENGTH(%1) > 2 * %2 THEN CONCAT(CAST(CAST(LEFT(%1, %2) AS CHAR) AS BINARY), x'0a', CAST(CAST(RIGHT(%1, %2) AS CHAR) AS BINARY)) ELSE CAST(CAST(%1 AS CHAR) AS BINARY) END");
    return form.arg(pick(exact(expression), exact(expression), expression), QString::number(length));
}

QString Dialect::exactFloat(const QString& expression) const
{
    return exact(
        QString(pick("CASE typeof(%1) WHEN 'real' THEN quote(%1) ELSE %1 END", "%1", "%1 + 0e0")).arg(expression));
}

Value Dialect::comparand(const Value& value) const
{
    const bool comparesAsFloats = pick(false, false, true);
    const bool longNumber = value.bytes.size() > 15 && QByteArray::number(value.toInteger()) == value.bytes;
    return comparesAsFloats && longNumber ? Value::integer(value.toInteger()) : value;
}

Sql Dialect::same(const QString& expression, const Value& value) const
{
    if (value.isNull())
        return expression + " IS NULL";
    // SQLite converts the value by the column's affinity, and compares text byte by byte.
    return {(value.kind == Value::Kind::Bytes ? expression : comparable(expression)) + " = ?", {value}};
}

Sql Dialect::sameFloat(const QString& expression, const Value& value) const
{
    return same(expression + pick("", "", " + 0e0"), value);
}

QString Dialect::selectList(QStringList columns)
{
    for (qsizetype place = 0; place < columns.size(); ++place)
        columns[place] += " AS qs_column_" + QString::number(place);
    return columns.join(", ");
}

Sql Dialect::contains(const QString& expression, const QString& needle) const
{
    const QString form = pick("instr(lower(%1), lower(?)) > 0", "strpos(lower(CAST(%1 AS text)), lower(?)) > 0",
                              "INSTR(LOWER(CAST(%1 AS CHAR)), LOWER(?)) > 0");
    return {form.arg(expression), {Value::text(needle)}};
}

QString Dialect::concatenated(const QStringList& expressions) const
{
    const QString standard = "(CAST(" + expressions.join(" AS text) || CAST(") + " AS text))";
    return pick(standard, standard, "CONCAT(" + expressions.join(", ") + ')');
}

QString Dialect::integer(const QString& expression) const
{
    return "CAST(" + expression + pick(" AS bigint)", " AS bigint)", " AS SIGNED)");
}

QString Dialect::later(const QString& nullable, const QString& other) const
{
    return QString("%1(COALESCE(%2, %3), %3)").arg(pick("MAX", "GREATEST", "GREATEST"), nullable, other);
}

QString Dialect::zonedTimeLiteral(Instant instant) const
{
    const QString utc = formatWallTime(Zone().toWall(instant));
    return pick(timeLiteral(toDateTime(instant).toString(Qt::ISODateWithMs)), "TIMESTAMPTZ '" + utc + "+00'",
                timeLiteral(utc));
}

QString Dialect::secondsOf(const QString& time) const
{
    const QString form = pick("ROUND((julianday(%1) - 2440587.5) * 86400, 3)", "extract(epoch FROM %1)",
                              "TIMESTAMPDIFF(MICROSECOND, '1970-01-01', %1) / 1000000.0");
    return form.arg(time);
}

QString Dialect::timeFromSeconds(const QString& seconds, bool withZone) const
{
    const QString layout = withZone ? "%Y-%m-%dT%H:%M:%fZ" : "%Y-%m-%d %H:%M:%f";
    return pick("strftime('" + layout + "', " + seconds + ", 'unixepoch')",
                "(to_timestamp(" + seconds + (withZone ? "))" : ") AT TIME ZONE 'UTC')"),
                "TIMESTAMPADD(MICROSECOND, ROUND(" + seconds + " * 1000000), CAST('1970-01-01' AS DATETIME(6)))");
}

Sql Dialect::sortableTime(const Sql& time) const
{
    return pick("coalesce(CAST(round(julianday(" + time + ") * 86400000) AS integer), 1 << 62)", time, time);
}

void Dialect::showTimesInUtc(Connection& connection) const
{
    if (const char* setting = pick(nullptr, nullptr, "SET SESSION time_zone = '+00:00'"))
        connection.runAlone(setting);
}

bool Dialect::shiftsTimestamps(Transaction& transaction) const
{
    const char* query = pick(nullptr, nullptr,
                             "SELECT UNIX_TIMESTAMP('2025-01-01 00:00:00') <> 1735689600"
                             " OR UNIX_TIMESTAMP('2025-07-01 00:00:00') <> 1751328000");
    return query != nullptr && transaction.run(query).scalar().toBool();
}

QString Dialect::indexHint(const QString& index) const
{
    return pick(" INDEXED BY " + quote(index), "", " FORCE INDEX (" + quote(index) + ')');
}

void Dialect::preferIndexes(Transaction& transaction) const
{
    // With a LIMIT, PostgreSQL expects to find matches early, and reads the whole table when there are none.
    // A bitmap scan reads all its index entries before the LIMIT applies.
    if (const char* settings = pick(
            nullptr, "SELECT set_config('enable_seqscan', 'off', true), set_config('enable_bitmapscan', 'off', true)",
            nullptr))
        transaction.run(settings);
}

QString Dialect::createIndex(const QString& name, const QString& table, const QString& columns) const
{
    return QString("CREATE INDEX %1%2 ON %3 (%4)").arg(pick("", "CONCURRENTLY ", ""), name, table, columns);
}

Sql Dialect::whereAtMost(const QString& table, const Sql& condition, int limit) const
{
    const Sql limited = " WHERE " + condition + " LIMIT " + QString::number(limit);
    return pick(limited, Sql(" WHERE ctid IN (SELECT ctid FROM " + table) + limited + ") AND " + condition, limited);
}

Value Dialect::insertNumbered(Transaction& transaction, const Sql& insert, const QString& column) const
{
    const Sql returning = insert + Sql(" RETURNING " + quote(column));
    const Rows inserted = transaction.run(pick(returning, returning, insert));
    return (hasReturning() ? inserted : transaction.run("SELECT LAST_INSERT_ID()")).scalar();
}

} // namespace qs::db
