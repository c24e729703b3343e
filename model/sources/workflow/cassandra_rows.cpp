#include "model/sources/workflow/cassandra_rows.h"

#include "model/domain/core/tr.h"

namespace qs::workflow {

namespace {

QString quoted(QString name)
{
    return '"' + name.replace('"', "\"\"") + '"';
}

bool inserts(const RowChange& change)
{
    return change.operation == RowChange::Operation::Insert;
}

} // namespace

QString CassandraRows::whereKey(const RowImage& key)
{
    QStringList terms;
    for (const QString& column : key.keys())
        terms << quoted(column) + " = ?";
    return " WHERE " + terms.join(" AND ");
}

cql::Bound CassandraRows::valuesOf(const RowImage& image)
{
    cql::Bound values;
    for (const Value& value : image)
        values << value.bytes;
    return values;
}

QString CassandraRows::statementFor(const RowChange& change)
{
    if (!inserts(change))
        return "DELETE FROM " + quoted(change.row.table) + whereKey(change.row.key);
    QStringList columns;
    for (const QString& column : change.values.keys())
        columns << quoted(column);
    return QString("INSERT INTO %1 (%2) VALUES (%3)")
        .arg(quoted(change.row.table), columns.join(", "), QStringList(columns.size(), "?").join(", "));
}

std::optional<RowImage> CassandraRows::read(const QString& table, const RowImage& key)
{
    const cql::Rows found = m_session.run("SELECT * FROM " + quoted(table) + whereKey(key), valuesOf(key));
    if (found.rows.isEmpty())
        return {};
    // Fewer columns than the whole key would make the deletion one of a range.
    if (found.rows.size() > 1)
        throw Error(ErrorKind::UnknownSchema,
                    Tr::tr("Several rows of %1 share one key; restore its primary key").arg(table));
    RowImage image;
    for (qsizetype index = 0; index < found.columns.size(); ++index) {
        // Writing a NULL back would leave a tombstone.
        if (const cql::Value& cell = found.rows[0][index]; !cell.isNull())
            image.insert(found.columns[index], {Value::Kind::Bytes, cell.bytes()});
    }
    return image;
}

void CassandraRows::apply(const QList<PlanItem>& batch, const Recorder& record)
{
    QList<ItemOutcome> outcomes;
    QMap<QString, QList<cql::Bound>> writes;
    for (const PlanItem& item : batch) {
        const RowChange change = item.changes.value(0);
        if (item.changes.size() != 1 || (!inserts(change) && change.operation != RowChange::Operation::Delete))
            throw std::logic_error("On Cassandra an item is one whole row");
        const auto before = read(change.row.table, change.row.key);
        if (before.has_value() == inserts(change)) {
            outcomes << (before ? ItemOutcome::refusal(Tr::phrase("A row with its key exists"))
                                : ItemOutcome{Tr::phrase("Its row is gone")});
            continue;
        }
        outcomes << ItemOutcome{
            {}, {{change.row.table, change.row.key, before, before ? std::nullopt : std::optional(change.values)}}};
        writes[statementFor(change)] << valuesOf(inserts(change) ? change.values : change.row.key);
    }
    record(outcomes);
    for (const auto& [statement, valueLists] : writes.asKeyValueRange())
        m_session.runEach(statement, valueLists);
}

} // namespace qs::workflow
