#include "model/sources/profile/actions.h"

#include "model/domain/core/tr.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace qs::profile {

using db::Sql;
using Operation = RowChange::Operation;

namespace {

constexpr qsizetype mostRelatedRows = 1000;

Sql byKey(const db::Dialect& dialect, const char* alias, const RowImage& key)
{
    Sql condition;
    for (const auto& [column, value] : key.asKeyValueRange())
        condition += Sql(QString(" AND %1.%2 = ?").arg(alias, dialect.quote(column)), {value});
    return condition;
}

} // namespace

QList<db::Row> ActionPlanner::read(const QStringList& columns, const Subject& subject, const Write& write)
{
    if (!m_reader)
        m_reader.emplace(m_connection, m_installation, m_context);
    const RowMapper& mapper = m_reader->mapper();
    const QString related = write.rows ? ", " + m_installation.tables[write.table].sqlName + " r" : QString();
    const QList<db::Row> rows = m_reader->run(
        {}, Sql("SELECT " + columns.join(", ") + mapper.from(subject.section, related)) + subject.condition +
                Sql((write.rows ? " AND " + mapper.value(write.rows) : QString()) + " LIMIT " +
                    QString::number(mostRelatedRows + 1)));
    if (!write.rows && rows.size() != 1)
        throw Error(ErrorKind::Refused,
                    rows.isEmpty() ? Tr::tr("Its row is gone") : Tr::tr("Several rows share its key"));
    if (rows.size() > mostRelatedRows)
        throw Error(ErrorKind::Refused,
                    Tr::tr("The profile would change more than %L1 other rows with it").arg(mostRelatedRows));
    return rows;
}

RowChange ActionPlanner::insertionFor(const Write& write, const Subject& subject)
{
    const RowMapper mapper(m_installation, m_context);
    const db::Table table = m_installation.tables[write.table];
    QStringList columns;
    for (const Fragment& expression : write.set)
        columns << mapper.exactly(mapper.value(expression));
    const db::Row row = read(columns, subject).first();
    RowChange change{Operation::Insert, {table.name.text()}};
    for (const QString& column : write.set.keys())
        change.values.insert(table.spellingOf(column).value_or(column), row[change.values.size()]);
    for (const QString& column : m_installation.profile.tables[write.table].key)
        change.row.key.insert(column, change.values.value(column));
    return change;
}

QList<RowChange> ActionPlanner::changesFor(const Write& write, const Subject& subject)
{
    if (write.inserts)
        return {insertionFor(write, subject)};
    const Operation operation = write.set.isEmpty() ? Operation::Delete : Operation::Update;
    if (operation == Operation::Delete && !write.rows)
        return {{operation, subject.row}};
    const RowMapper mapper(m_installation, m_context);
    QStringList columns;
    for (const Fragment& expression : write.set)
        columns << mapper.exactly(mapper.value(expression));
    if (write.rows)
        columns << mapper.refColumns(write.table, "r");
    QList<RowChange> changes;
    for (const db::Row& row : read(columns, subject, write)) {
        RowChange change{operation, write.rows ? mapper.ref(write.table, row, write.set.size()) : subject.row};
        for (const QString& column : write.set.keys())
            change.values.insert(m_installation.tables[write.table].spellingOf(column).value_or(column),
                                 row[change.values.size()]);
        changes << change;
    }
    return changes;
}

ActionWrites ActionPlanner::writes(const QString& action, const Subject& subject)
{
    const QList<Case> cases = m_installation.profile.actions.value(action);
    const Value place = cases.value(0).when
                            ? read({RowMapper(m_installation, m_context).firstCase(cases)}, subject)[0][0]
                            : Value::integer(0);
    if (place.isNull() || cases.isEmpty())
        throw Error(ErrorKind::Refused,
                    Tr::tr("The profile of %1 has no way to do that to this job").arg(m_installation.profile.system));
    const Case& fitting = cases[place.toInteger()];
    ActionWrites writes{.consequence = fitting.says, .ifAlive = fitting.ifAlive};
    for (const Write& write : fitting.writes)
        writes.changes << changesFor(write, subject);
    return writes;
}

ActionWrites ActionPlanner::forJob(const QString& action, const Job& job)
{
    const RowMapper mapper(m_installation, m_context);
    return writes(action,
                  {m_installation.profile.jobs, job.row,
                   Sql(" AND " + mapper.ofJob("id") + " = ") + mapper.boundId(job.id).value_or("NULL") +
                       byKey(mapper.dialect(), "j", job.row.key) +
                       // With no row of its own to watch, it must at least still be in the state that was judged.
                       Sql(job.row.key.isEmpty() ? " AND " + mapper.inState(job.state) : QString())});
}

ActionWrites ActionPlanner::forQueue(Action action, const QString& name)
{
    const Fields section{{"from", {queueAsTable(m_installation.engine, name)}}};
    return writes(idOf(action), {section, {}, {}});
}

QString queueAsTable(db::Engine engine, const QString& name)
{
    // In hexadecimal, since Qt's driver cannot fetch a column that is a bound value from MariaDB.
    static const QStringList literals{"CAST(x'%1' AS TEXT)", "convert_from(decode('%1', 'hex'), 'UTF8')",
                                      "_utf8mb4 x'%1'"};
    return "(SELECT " + literals.at(static_cast<int>(engine)).arg(name.toUtf8().toHex()) + " AS name) q";
}

ActionWrites ActionPlanner::forWorker(Action action, const Worker& worker)
{
    return writes(idOf(action), {m_installation.profile.workers, worker.row,
                                 byKey(db::Dialect(m_installation.engine), "w", worker.row.key)});
}

ActionWrites ActionPlanner::evict(const Worker& worker, const QList<Job>& heldJobs)
{
    ActionWrites eviction = forWorker(Action::Evict, worker);
    // A claim need not touch the heartbeat. The check lists the worker, then the jobs that it was seen to hold.
    QJsonArray check{worker.key};
    for (const Job& job : heldJobs)
        check << job.id;
    for (RowChange& change : eviction.changes) {
        if (change.row.table == worker.row.table)
            change.checks << QString::fromUtf8(QJsonDocument(check).toJson(QJsonDocument::Compact));
    }
    return eviction;
}

ActionWrites ActionPlanner::stop(const Worker& worker)
{
    ActionWrites request = forWorker(Action::Stop, worker);
    // It is meant for the living, whose heartbeat moves.
    for (RowChange& change : request.changes) {
        if (change.operation == Operation::Update && change.row.table == worker.row.table)
            change.row.seen.clear();
    }
    return request;
}

RowStatements statementsFor(const Installation& installation, const ReadContext& context)
{
    QMap<QString, db::Table> tables;
    for (const db::Table& table : installation.tables)
        tables.insert(table.name.text(), table);
    const auto holdsNoOtherJob = [installation, context](const QString& check, const RowChange&) {
        const RowMapper mapper(installation, context);
        QJsonArray parts = QJsonDocument::fromJson(check.toUtf8()).array();
        Sql others =
            Sql("SELECT 1" + mapper.from(installation.profile.jobs) + " AND " + mapper.inState(JobState::Running) +
                " AND " + mapper.dialect().exact(mapper.ofJob("worker")) + " = ") +
            Sql::bind(mapper.exactValue(parts.takeAt(0).toString()));
        for (const auto& id : parts)
            others += Sql(" AND " + mapper.ofJob("id") + " <> ") + mapper.boundId(id.toString()).value_or("NULL");
        return "NOT EXISTS (" + others + ")";
    };
    return {installation.engine, tables, holdsNoOtherJob};
}

} // namespace qs::profile
