#include "model/db/inspection/id_counter.h"
#include <QRegularExpression>

namespace qs::db {

namespace {

std::optional<IdCounter> counterFrom(const Result<Rows>& found)
{
    if (!found || found->rows.isEmpty())
        return {};
    const Row& row = found->rows.first();
    return row[1].toInteger() > 0 ? std::optional(IdCounter{row[0].toInteger(), row[1].toInteger()}) : std::nullopt;
}

std::optional<IdCounter> sqliteCounter(Transaction& transaction, const Table& table, const QString& /*column*/)
{
    return counterFrom(
        transaction.tryRun("SELECT seq, 1 FROM sqlite_sequence WHERE name = " + Sql::bind(table.name.name)));
}

/// With a cache, each session takes many ids that it may never use.
std::optional<IdCounter> postgresCounter(Transaction& transaction, const Table& table, const QString& column)
{
    return counterFrom(
        transaction.tryRun({"SELECT pg_sequence_last_value(seqrelid), seqincrement FROM pg_sequence"
                            " WHERE seqrelid = to_regclass(pg_get_serial_sequence(?, ?)) AND seqcache = 1"
                            " AND has_sequence_privilege(seqrelid, 'SELECT, USAGE') AND NOT pg_is_in_recovery()",
                            {Value::text(table.sqlName), Value::text(column)}}));
}

/// MySQL's information_schema serves the counter from a cache that can be a day old.
std::optional<IdCounter> mysqlCounter(Transaction& transaction, const Table& table, const QString& /*column*/)
{
    static const QRegularExpression option(R"(\n\) [^\n']*AUTO_INCREMENT=(\d+))");
    const auto shown = transaction.tryRun("SHOW CREATE TABLE " + table.sqlName);
    const qint64 next = shown ? option.match(shown->rows.value(0).value(1).toString()).captured(1).toLongLong() : 0;
    if (next == 0)
        return {};
    const qint64 step = std::max<qint64>(1, transaction.run("SELECT @@auto_increment_increment").scalar().toInteger());
    return IdCounter{next - step, step};
}

} // namespace

std::optional<IdCounter> readIdCounter(Transaction& transaction, const Table& table, const QString& column)
{
    return byEngine(transaction.engine(), sqliteCounter, postgresCounter, mysqlCounter)(transaction, table, column);
}

} // namespace qs::db
