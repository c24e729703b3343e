#include "model/sources/sql/obstacles.h"

#include "model/domain/core/tr.h"

namespace qs {
namespace {

using db::Sql;

/// A statement that rewrites so many rows can take as long as we allow one.
constexpr qint64 longCascade = 100'000;

class ObstacleSearch {
public:
    ObstacleSearch(db::Connection& connection, const RowStatements& statements, QList<PlanItem>& items)
        : m_connection(connection), m_dialect(connection.engine()), m_statements(statements), m_items(items)
    {
    }

    Obstacles all()
    {
        const bool restores = std::ranges::any_of(m_items, [](const PlanItem& item) { return item.restores; });
        if (restores)
            dropLostColumns();
        if (const auto limit = m_connection.largestStatement())
            findOversized(*limit, restores);
        if (!restores)
            findCascades();
        return m_found;
    }

private:
    using Deletions = QList<std::pair<PlanItem*, RowImage>>;

    db::Rows read(const Sql& query) { return db::Transaction(m_connection, Access::ReadOnly).run(query); }

    void warn(PlanItem& item, const QString& brief, const QString& full)
    {
        item.warning = item.warning.isEmpty() ? brief : item.warning + ". " + brief;
        m_found.warnings << item.subject.text() + ": " + full;
    }

    /// By table.
    QMap<QString, Deletions> deletions(bool ofWorkersOnly) const
    {
        QMap<QString, Deletions> found;
        for (PlanItem& item : m_items) {
            for (const RowChange& change : std::as_const(item.changes)) {
                if (change.operation == RowChange::Operation::Delete && (item.host || !ofWorkersOnly))
                    found[change.row.table] << std::pair(&item, change.row.key);
            }
        }
        return found;
    }

    void dropLostColumns()
    {
        db::Transaction transaction(m_connection, Access::ReadOnly);
        const RowStatements present = m_statements.refreshed(transaction);
        std::tuple<QString, QStringList, QStringList> checked;
        bool complete = false;
        for (PlanItem& item : m_items) {
            for (RowChange& change : item.changes) {
                const db::Table& table = present.tableNamed(change.row.table);
                const std::tuple shape(change.row.table, change.values.keys(), change.row.seen.keys());
                if (std::exchange(checked, shape) == shape && complete)
                    continue;
                complete = true;
                for (const QString& column : change.values.keys() + change.row.seen.keys()) {
                    if (table.has(column))
                        continue;
                    complete = false;
                    change.row.seen.remove(column);
                    if (!change.values.remove(column))
                        continue;
                    m_found.droppedColumns << change.row.table + '.' + column;
                    item.consequence = Tr::phrase("Restored without the columns that were dropped");
                    if (change.values.isEmpty())
                        change.values = change.row.key;
                }
            }
        }
    }

    void findOversized(qint64 limit, bool restores)
    {
        for (PlanItem& item : m_items) {
            for (const RowChange& change : std::as_const(item.changes)) {
                if (const qint64 size = RowStatements::sizeOf(change.values); size > limit)
                    warn(item, Tr::tr("Too large to write"), tooLargeToWrite(size, limit).text());
            }
        }
        const auto byTable = restores ? QMap<QString, Deletions>() : deletions(false);
        for (const auto& [name, rows] : byTable.asKeyValueRange())
            findUnrestorable(m_statements.tableNamed(name), rows, limit);
    }

    void findUnrestorable(const db::Table& table, const Deletions& rows, qint64 limit)
    {
        constexpr qint64 largestText = qint64{4} << 16;
        qint64 largestRow = 0;
        QStringList lengths;
        for (const db::Column& column : table.columns) {
            lengths << "COALESCE(LENGTH(" + m_dialect.quote(column.name) + "), 0) + 12";
            if (column.type.startsWith("medium") || column.type.startsWith("long") || column.type == "json")
                largestRow += limit;
            else if (column.type == "text" || column.type == "blob")
                largestRow += largestText;
        }
        if (largestRow + largestText <= limit)
            return;

        QList<Sql> keys;
        Sql place = "CASE";
        for (const auto& [item, key] : rows) {
            place += " WHEN " + m_statements.hasKey(key) + Sql(" THEN " + QString::number(keys.size()));
            keys << "(" + m_statements.hasKey(key) + ")";
        }
        const QString size = "64 + " + lengths.join(" + ");
        for (const db::Row& row :
             read("SELECT " + place + Sql(" END, " + size + " FROM " + table.sqlName + " WHERE (") +
                  Sql::join(keys, " OR ") + Sql(") AND " + size + " > " + QString::number(limit)))
                 .rows)
            warn(*rows.at(row[0].toInteger()).first, Tr::tr("Too large for undo to restore"),
                 tooLargeToWrite(row[1].toInteger(), limit).text());
    }

    void findCascades()
    {
        const auto byTable = deletions(true);
        for (const auto& [name, rows] : byTable.asKeyValueRange()) {
            QList<db::ForeignKey> keys;
            {
                db::Transaction transaction(m_connection, Access::ReadOnly);
                keys = db::foreignKeysTo(transaction, m_statements.tableNamed(name));
            }
            for (const db::ForeignKey& key : keys)
                findCascades(key, rows);
        }
    }

    void findCascades(const db::ForeignKey& key, const Deletions& rows)
    {
        QHash<QString, PlanItem*> unsure;
        for (const auto& [item, row] : rows) {
            if (row.contains(key.referencedColumn))
                unsure.insert(row.value(key.referencedColumn).toString(), item);
        }
        const QString column = m_dialect.quote(key.column);
        // One pass counts for all, as the column may have no index. If it meets its cap, the rest are counted again.
        for (bool capped = true; capped && !unsure.isEmpty();) {
            const auto counts = attempt([&] {
                return read(Sql("SELECT " + m_dialect.exact("c.parent") + ", COUNT(*) FROM (SELECT " + column +
                                " AS parent FROM " + key.table + " WHERE " + column + " IN ") +
                            Sql::list(unsure.keys()) +
                            Sql(" LIMIT " + QString::number(5 * longCascade) + ") c GROUP BY c.parent ORDER BY 2 DESC"))
                    .rows;
            });
            if (!counts && counts.error().kind() == ErrorKind::Timeout)
                m_found.warnings
                    << Tr::tr(
                           "Each eviction makes the database search %1, which is so slow that it will probably time out. An index helps: %2")
                           .arg(key.table, "CREATE INDEX by_worker ON " + key.table + " (" + column + ')');
            if (!counts)
                return;
            qint64 total = 0;
            for (const db::Row& row : *counts)
                total += row[1].toInteger();
            capped = total == 5 * longCascade;
            const qsizetype before = unsure.size();
            for (const db::Row& row : *counts) {
                if (row[1].toInteger() >= longCascade && unsure.contains(row[0].toString()))
                    warnOfCascade(*unsure.take(row[0].toString()), key, row[0], {row[1].toInteger(), capped});
                else if (PlanItem* item = unsure.value(row[0].toString()); key.deletes && item != nullptr && !capped)
                    warn(*item, Tr::tr("Other rows go with it"),
                         Tr::tr("A foreign key deletes %Ln {row|rows} of %1 with it, and undo cannot bring that back.",
                                nullptr, row[1].toInteger())
                             .arg(key.table));
            }
            capped = capped && unsure.size() < before;
        }
    }

    void warnOfCascade(PlanItem& item, const db::ForeignKey& key, const Value& parent, const Count& rows)
    {
        const QString column = m_dialect.quote(key.column);
        const QString change =
            key.deletes ? "DELETE FROM " + key.table : "UPDATE " + key.table + " SET " + column + " = NULL";
        const Sql part = change + m_dialect.whereAtMost(key.table, {column + " = ?", {parent}}, 10000);
        warn(
            item, Tr::tr("May time out"),
            Tr::tr(
                "A foreign key changes %1 rows of %2 with it, in one statement that may time out. Delete old finished jobs first, or repeat this until it changes no row, and then evict: %3")
                .arg(rows.text(), key.table, part.toDisplayText(m_connection.engine())));
    }

    db::Connection& m_connection;
    db::Dialect m_dialect;
    const RowStatements& m_statements;
    QList<PlanItem>& m_items;
    Obstacles m_found;
};

} // namespace

Obstacles findSqlObstacles(db::Connection& connection, const RowStatements& statements, QList<PlanItem>& items)
{
    return ObstacleSearch(connection, statements, items).all();
}

Phrase tooLargeToWrite(qint64 size, qint64 limit)
{
    constexpr qint64 megabyte = 1 << 20;
    const auto inMegabytes = [](qint64 bytes) {
        return Phrase::number(static_cast<double>(bytes) / megabyte, 1) + " MiB";
    };
    return Tr::phrase(
               "Its row has %1, and the server's max_allowed_packet is %2. Undo can restore it only after SET GLOBAL max_allowed_packet = %3")
        .arg(inMegabytes(size), inMegabytes(limit), (size / megabyte + 2) * megabyte);
}

} // namespace qs
