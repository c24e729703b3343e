#include "model/db/inspection/id_sequences.h"
#include "model/db/dialect.h"
#include "model/domain/core/tr.h"

namespace qs::db {

namespace {

QList<IdSequence> readPostgresSequences(Transaction& transaction, const QList<Table>& described, Phrases& gaps)
{
    QStringList tables;
    for (const Table& table : described)
        tables << table.sqlName;
    const Sql query =
        "SELECT * FROM (SELECT s.oid::regclass::text, d.refobjid::regclass::text, quote_ident(a.attname), quote_literal(s.oid::regclass::text),"
        " LEAST(q.seqmax, CASE a.atttypid WHEN 'int2'::regtype THEN 32767 WHEN 'int4'::regtype THEN 2147483647 END) AS most,"
        " CASE WHEN has_sequence_privilege(s.oid, 'SELECT, USAGE') AND (s.relpersistence <> 'u' OR NOT pg_is_in_recovery())"
        " THEN COALESCE(pg_sequence_last_value(s.oid), 0) END"
        " FROM pg_depend d JOIN pg_sequence q ON q.seqrelid = d.objid JOIN pg_class s ON s.oid = q.seqrelid"
        " JOIN pg_attribute a ON a.attrelid = d.refobjid AND a.attnum = d.refobjsubid"
        " WHERE d.classid = 'pg_class'::regclass AND d.refclassid = 'pg_class'::regclass AND d.deptype IN ('a', 'i')"
        " AND NOT q.seqcycle AND q.seqincrement > 0 AND d.refobjid IN (SELECT to_regclass(t) FROM unnest(string_to_array(" +
        Sql::bind(tables.join('\n')) + ", chr(10))) t)) s WHERE most < 1000000000000000 ORDER BY 1";
    QList<IdSequence> sequences;
    for (const Row& row : transaction.run(query).rows) {
        IdSequence sequence{row[0].toString(), row[1].toString(), row[5].toInteger(), row[4].toInteger()};
        const QString highest = "SELECT max(" + row[2].toString() + ") FROM " + sequence.table;
        if (row[5].isNull())
            gaps << Tr::phrase("Whether the id sequence %1 is running out: this login may not read it.")
                        .arg(sequence.name);
        if (sequence.share() > 0.5) {
            const auto inUse = transaction.tryRun(highest);
            sequence.canRestart = inUse && !inUse->scalar().isNull() && inUse->scalar().toInteger() < sequence.most / 2;
        }
        sequence.command =
            sequence.canRestart
                ? "SELECT setval(" + row[3].toString() + ", (" + highest + "));"
                : QString("ALTER TABLE %1 ALTER COLUMN %2 TYPE bigint; ALTER SEQUENCE %3 AS bigint NO MAXVALUE;")
                      .arg(sequence.table, row[2].toString(), sequence.name);
        sequences << sequence;
    }
    return sequences;
}

QList<IdSequence> readMysqlCounters(Transaction& transaction, const QList<Table>& tables, Phrases& /*gaps*/)
{
    static const QMap<QString, int> bits{{"tinyint", 8}, {"smallint", 16}, {"mediumint", 24}, {"int", 32}};
    QList<IdSequence> sequences;
    for (const Table& table : tables) {
        const Sql query("SELECT column_name, data_type, column_type LIKE '%unsigned%' FROM information_schema.columns"
                        " WHERE table_schema = DATABASE() AND table_name = ? AND extra LIKE '%auto_increment%'",
                        {Value::text(table.name.name)});
        for (const Row& row : transaction.run(query).rows) {
            const int width = bits.value(row[1].toString().toLower());
            if (width == 0)
                continue;
            const QString column = Dialect(Engine::Mysql).quote(row[0].toString());
            // MySQL serves the counter from a cache that can be a day old, so the table has its say too.
            const auto used = transaction.tryRun(
                {"SELECT GREATEST(COALESCE((SELECT MAX(" + column + ") FROM " + table.sqlName +
                     "), 0), COALESCE(auto_increment, 1) - 1) FROM information_schema.tables WHERE table_schema = DATABASE() AND table_name = ?",
                 query.values});
            if (used)
                sequences << IdSequence{
                    .name = table.name.name + '.' + row[0].toString(),
                    .table = table.name.name,
                    .used = used->scalar().toInteger(),
                    .most = (qint64{1} << (row[2].toBool() ? width : width - 1)) - 1,
                    .command =
                        QString("ALTER TABLE %1 MODIFY %2 bigint NOT NULL AUTO_INCREMENT;").arg(table.sqlName, column)};
        }
    }
    return sequences;
}

} // namespace

QList<IdSequence> readIdSequences(Transaction& transaction, const QList<Table>& tables, Phrases& gaps)
{
    const auto read = byEngine(transaction.engine(), nullptr, readPostgresSequences, readMysqlCounters);
    return read == nullptr ? QList<IdSequence>() : read(transaction, tables, gaps);
}

} // namespace qs::db
