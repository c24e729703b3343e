#include "model/sources/sql/row_statements.h"

#include "model/db/exact_rows.h"
#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"

#include <algorithm>

namespace qs {

using db::Sql;

namespace {

const db::Column& columnOf(const db::Table& table, const QString& name)
{
    const auto found = std::ranges::find(table.columns, name, &db::Column::name);
    if (found == table.columns.end())
        throw Error(ErrorKind::UnknownSchema,
                    Tr::tr("The table %1 no longer has a column %2").arg(table.sqlName, name));
    return *found;
}

} // namespace

RowStatements::RowStatements(db::Engine engine, QMap<QString, db::Table> tables, Checks checks, Premises premises)
    : m_dialect(engine), m_tables(std::move(tables)), m_checks(std::move(checks)), m_premises(std::move(premises))
{
    for (db::Table& table : m_tables)
        table.columns.removeIf([](const db::Column& column) { return column.generated; });
}

RowStatements RowStatements::refreshed(db::Transaction& transaction) const
{
    QMap<QString, db::Table> tables;
    for (const auto& [name, known] : m_tables.asKeyValueRange()) {
        if (const auto table =
                db::describeTable(transaction, known.name.name.isEmpty() ? name : known.name.name, known.name.schema))
            tables.insert(name, *table);
    }
    return {m_dialect.engine(), tables, m_checks, m_premises};
}

QStringList RowStatements::premisesOf(const QList<RowChange>& changes)
{
    QStringList premises;
    for (const RowChange& change : changes) {
        for (const QString& check : change.checks) {
            if (check.startsWith(premiseMark))
                premises << check;
        }
    }
    return premises;
}

QStringList RowStatements::statementChecks(const RowChange& change)
{
    QStringList checks;
    for (const QString& check : change.checks) {
        if (!check.startsWith(premiseMark) && !check.startsWith(newKeyMark) && check != lockMark)
            checks << check;
    }
    return checks;
}

QSet<QString> RowStatements::failingPremises(db::Transaction& transaction, const QStringList& premises) const
{
    return premises.isEmpty() ? QSet<QString>() : m_premises.failing(transaction, *this, premises);
}

const db::Table& RowStatements::tableNamed(const QString& name) const
{
    const auto found = m_tables.find(name);
    if (found == m_tables.end())
        throw Error(ErrorKind::UnknownSchema, Tr::tr("This source has no table %1").arg(name));
    return *found;
}

qint64 RowStatements::sizeOf(const RowImage& values)
{
    qint64 size = 64;
    for (const Value& value : values)
        size += value.bytes.size() + 12;
    return size;
}

Sql RowStatements::hasKey(const RowImage& key) const
{
    if (key.isEmpty())
        throw Error(ErrorKind::Refused, Tr::tr("A change without a key would reach every row"));
    QList<Sql> terms;
    for (const auto& [name, value] : key.cells())
        terms << Sql(m_dialect.quote(name) + " = ?", {value});
    return Sql::join(terms, " AND ");
}

Sql RowStatements::conditions(const RowChange& change) const
{
    Sql where = " WHERE " + hasKey(change.row.key);
    for (const auto& [name, value] : change.row.seen.cells()) {
        const QString column = m_dialect.quote(name);
        const bool floating = db::isFloat(columnOf(tableNamed(change.row.table), name));
        where += " AND " + (floating ? m_dialect.sameFloat(column, value) : m_dialect.same(column, value));
    }
    return where + checksOf(change);
}

Sql RowStatements::checksOf(const RowChange& change) const
{
    Sql all;
    for (const QString& check : statementChecks(change))
        all += " AND " + m_checks(check, change);
    return all;
}

Sql RowStatements::hasAnyKey(const QList<RowImage>& keys) const
{
    if (keys.size() == 1)
        return hasKey(keys.first());
    // Each column's values by themselves let an index find the rows; the whole keys then pick them exactly.
    QList<Sql> terms;
    for (const QString& column : keys.first().keys()) {
        Sql among(m_dialect.quote(column) + " IN (" + QString("?,").repeated(keys.size()).chopped(1) + ')');
        for (const RowImage& key : keys)
            among.values << key.value(column);
        terms << among;
    }
    QList<Sql> whole;
    for (const RowImage& key : keys.first().size() == 1 ? QList<RowImage>() : keys)
        whole << hasKey(key);
    if (!whole.isEmpty())
        terms << "(" + Sql::join(whole, " OR ") + ")";
    return Sql::join(terms, " AND ");
}

Sql RowStatements::choiceByKey(qsizetype column, const QList<const RowChange*>& changes) const
{
    const RowImage& key = changes.first()->row.key;
    Sql choice = key.size() == 1 ? "CASE " + m_dialect.quote(key.keyAt(0)) : "CASE";
    for (const RowChange* each : changes) {
        choice +=
            key.size() == 1 ? Sql(QStringLiteral(" WHEN ?"), {each->row.key.at(0)}) : " WHEN " + hasKey(each->row.key);
        choice += Sql(QStringLiteral(" THEN ?"), {each->values.at(column)});
    }
    return choice + " END";
}

Sql RowStatements::joinedValues(const QList<qsizetype>& columns, const QList<const RowChange*>& changes) const
{
    const RowChange& first = *changes.first();
    const QString table = tableNamed(first.row.table).sqlName;
    QStringList names = first.row.key.keys();
    QString matching;
    for (qsizetype place = 0; place < names.size(); ++place)
        matching += QString("%1 = given.column%2 AND ").arg(m_dialect.quote(names[place]), QString::number(place + 1));
    for (const qsizetype column : columns)
        names << first.values.keyAt(column);
    // The first row gives the values their types, and matches none.
    for (QString& name : names)
        name = m_dialect.nullLike(table, name);
    const QString tuple = ",(" + QString("?,").repeated(names.size()).chopped(1) + ')';
    Sql given(" FROM (VALUES (" + names.join(", ") + ')' + tuple.repeated(changes.size()) + ") given WHERE " +
              matching);
    for (const RowChange* each : changes) {
        given.values << each->row.key.values();
        for (const qsizetype column : columns)
            given.values << each->values.at(column);
    }
    return given;
}

Sql RowStatements::writeAll(const QList<const RowChange*>& changes) const
{
    const RowChange& first = *changes.first();
    const db::Table& table = tableNamed(first.row.table);
    if (first.operation == RowChange::Operation::Insert) {
        Sql insert = write(first);
        const QString tuple = ",(" + QString("?,").repeated(first.values.size()).chopped(1) + ')';
        for (const RowChange* each : changes.sliced(1))
            insert += Sql(tuple, each->values.values());
        return insert;
    }
    QList<RowImage> keys;
    for (const RowChange* each : changes)
        keys << each->row.key;
    if (first.operation == RowChange::Operation::Delete)
        return Sql("DELETE FROM " + table.sqlName + " WHERE ") + hasAnyKey(keys) + checksOf(first);
    QList<Sql> assignments;
    QList<qsizetype> varying;
    for (qsizetype column = 0; column < first.values.size(); ++column) {
        Sql& assignment =
            assignments.emplace_back(m_dialect.quote(columnOf(table, first.values.keyAt(column)).name) + " = ");
        if (std::ranges::all_of(
                changes, [&](const RowChange* each) { return each->values.at(column) == first.values.at(column); })) {
            assignment += Sql::bind(first.values.at(column));
        } else if (!m_dialect.updatesFromValues()) {
            assignment += choiceByKey(column, changes);
        } else {
            varying << column;
            assignment += "given.column" + QString::number(first.row.key.size() + varying.size());
        }
    }
    const bool byKeys = varying.isEmpty() || m_dialect.mayScanToJoin();
    return Sql("UPDATE " + table.sqlName + " SET ") + Sql::join(assignments, ", ") +
           (varying.isEmpty() ? " WHERE " : joinedValues(varying, changes)) + (byKeys ? hasAnyKey(keys) : "1 = 1") +
           checksOf(first);
}

Sql RowStatements::write(const RowChange& change) const
{
    const db::Table& table = tableNamed(change.row.table);
    QStringList columns;
    QList<Sql> values;
    QList<Sql> assignments;
    for (const auto& [name, value] : change.values.cells()) {
        columns << m_dialect.quote(columnOf(table, name).name);
        values << Sql::bind(value);
        assignments << Sql(columns.last() + " = ?", {value});
    }

    switch (change.operation) {
    case RowChange::Operation::Insert:
        return Sql("INSERT INTO " + table.sqlName + " (" + columns.join(", ") + ")") + m_dialect.overridingIdentity() +
               " VALUES (" + Sql::join(values, ", ") + ")";
    case RowChange::Operation::Update:
        return Sql("UPDATE " + table.sqlName + " SET ") + Sql::join(assignments, ", ") + conditions(change);
    case RowChange::Operation::Request: throw std::logic_error("A request has no statement");
    case RowChange::Operation::Delete: break;
    }
    return Sql("DELETE FROM " + table.sqlName) + conditions(change);
}

RowImage RowStatements::insertWithNewKey(db::Transaction& transaction, const RowChange& change) const
{
    const QString& column = change.row.key.keyAt(0);
    return {{column, m_dialect.insertNumbered(transaction, write(change), column)}};
}

std::optional<RowImage> RowStatements::readImage(db::Transaction& transaction, const QString& table,
                                                 const RowImage& key, bool lock) const
{
    const QList<RowImage> found = readImages(transaction, table, {key}, lock);
    if (found.size() > 1)
        throw Error(ErrorKind::UnknownSchema,
                    Tr::tr("Several rows of %1 share one key; restore its primary key").arg(table));
    return found.isEmpty() ? std::nullopt : std::optional(found.first());
}

QList<RowImage> RowStatements::readImages(db::Transaction& transaction, const QString& table,
                                          const QList<RowImage>& keys, bool lock) const
{
    const db::Table& definition = tableNamed(table);
    // In the order of an image, so that all can share the names.
    QList<db::Column> columns = definition.columns;
    std::ranges::sort(columns, {}, &db::Column::name);
    QStringList names;
    for (const db::Column& column : std::as_const(columns))
        names << column.name;
    QList<RowImage> images;
    const Sql from = Sql(" FROM " + definition.sqlName + " WHERE ") + hasAnyKey(keys);
    for (db::Row& row : db::readExactRows(transaction, columns, from, lock))
        images << RowImage::of(names, std::move(row));
    return images;
}

} // namespace qs
