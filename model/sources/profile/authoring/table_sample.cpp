#include "model/sources/profile/authoring/table_sample.h"
#include "model/db/dialect.h"
#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"
#include <QRegularExpression>

namespace qs::profile {

QStringList SampledColumn::texts() const
{
    QStringList all;
    for (const Value& value : values) {
        if (!value.isNull())
            all << value.toString();
    }
    return all;
}

bool SampledColumn::holdsNumbers() const
{
    static const QRegularExpression number(R"(^-?\d+(\.\d+)?(e\+?\d+)?$)");
    static const QRegularExpression numeric("int(?!erval)|numeric|decimal|real|double|float|serial");
    const QStringList all = texts();
    return all.isEmpty() ? type.contains(numeric)
                         : all.filter(number).size() == all.size() && !type.contains("char") && !type.contains("text");
}

bool SampledColumn::holdsTimes() const
{
    static const QRegularExpression time(R"(^\d{4}-\d\d-\d\d[ T]\d\d:\d\d)");
    const QStringList all = texts();
    // SQLite's types say nothing, so an empty column there may hold anything.
    if (all.isEmpty())
        return !holdsFlags();
    if (holdsNumbers())
        return std::ranges::all_of(all,
                                   [](const QString& each) { return each.toDouble() == 0 || each.toDouble() > 1e8; }) &&
               !holdsFlags();
    return all.filter(time).size() == all.size();
}

bool SampledColumn::holdsFlags() const
{
    const QStringList all = texts();
    return type.startsWith("bool") || type.startsWith("tinyint") ||
           (all.contains("1") && all.count("0") + all.count("1") == all.size());
}

QString wordsOf(const QString& name)
{
    static const QRegularExpression hump("(?<=[a-z0-9])(?=[A-Z])|[- ]");
    return QString(name).replace(hump, "_").toLower();
}

TableSample sampleTable(db::Transaction& transaction, const QString& name)
{
    const QList<db::TableName> tables = db::listTables(transaction);
    const auto found = std::ranges::find_if(tables, [&](const db::TableName& each) {
        return each.name.compare(name, Qt::CaseInsensitive) == 0 || each.text().compare(name, Qt::CaseInsensitive) == 0;
    });
    const auto table =
        found == tables.end() ? std::nullopt : db::describeTable(transaction, found->name, found->schema);
    if (!table)
        throw Error(ErrorKind::NotFound, Tr::tr("There is no table %1").arg(name));
    const db::Dialect dialect(transaction.engine());
    TableSample sample{*table};
    QStringList selected;
    for (const db::Column& column : table->columns) {
        sample.columns << SampledColumn{column.name, wordsOf(column.name), column.type.toLower()};
        selected << dialect.prefix(dialect.quote(column.name), 300);
    }
    // The oldest rows have mostly ended, and the newest mostly wait.
    const QString select = "SELECT " + selected.join(", ") + " FROM " + table->sqlName;
    QList<db::Row> rows = transaction.run(select + " LIMIT 500").rows;
    if (const auto id = table->spellingOf("id"); id && rows.size() == 500)
        rows << transaction.run(select + " ORDER BY " + dialect.quote(*id) + " DESC LIMIT 500").rows;
    for (const db::Row& row : std::as_const(rows)) {
        for (qsizetype place = 0; place < row.size(); ++place)
            sample.columns[place].values << row[place];
    }
    return sample;
}

QStringList distinctValues(db::Transaction& transaction, const db::Table& table, const SampledColumn& column)
{
    const db::Dialect dialect(transaction.engine());
    const QString name = dialect.quote(column.name);
    const db::Sql query = "SELECT DISTINCT " + dialect.exact("t.state") + " FROM (SELECT " + name + " AS state FROM " +
                          table.sqlName + " LIMIT 500000) t WHERE t.state IS NOT NULL LIMIT 40";
    QStringList values = column.texts();
    for (const db::Row& row : transaction.tryRun(query).value_or(db::Rows()).rows)
        values << row[0].toString();
    values << db::enumLabels(transaction, table, column.name);
    values.removeDuplicates();
    values.sort();
    return values.mid(0, 40);
}

} // namespace qs::profile
