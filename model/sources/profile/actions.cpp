#include "model/sources/profile/actions.h"

#include "model/domain/core/tr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <map>

namespace qs::profile {

using db::Sql;
using Operation = RowChange::Operation;

namespace {

constexpr qsizetype mostRelatedRows = 1000;

Sql byKey(const db::Dialect& dialect, const char* alias, const RowImage& key)
{
    Sql condition;
    for (const auto& [column, value] : key.cells())
        condition += Sql(QString(" AND %1.%2 = ?").arg(alias, dialect.quote(column)), {value});
    return condition;
}

const db::Row& onlyRow(const QList<db::Row>& rows)
{
    if (rows.size() != 1)
        throw Error(ErrorKind::Refused,
                    rows.isEmpty() ? Tr::tr("Its row is gone") : Tr::tr("Several rows share its key"));
    return rows.first();
}

bool deletesItsOwnRow(const Write& write)
{
    return write.deletes && !write.rows;
}

} // namespace

ActionPlanner::ActionPlanner(db::Connection& connection, const Installation& installation, const ReadContext& context,
                             Instant due)
    : m_connection(connection), m_installation(installation), m_context(context), m_mapper(installation, context)
{
    m_mapper.setDue(due);
}

ActionPlanner::Found ActionPlanner::read(const QStringList& columns, const Subjects& subjects, const Write& write)
{
    if (!m_reader)
        m_reader.emplace(m_connection, m_installation, m_context);
    const QString related = write.rows ? ", " + m_installation.tables[write.table].sqlName + " r" : QString();
    const qsizetype most = std::max(mostRelatedRows, 50 * subjects.rows.size());
    const QList<db::Row> rows =
        m_reader->run({}, Sql("SELECT " + (columns + QStringList{subjects.identity}).join(", ") +
                              m_mapper.from(subjects.section, related)) +
                              subjects.condition +
                              Sql((write.rows ? " AND " + m_mapper.value(write.rows) : QString()) + " LIMIT " +
                                  QString::number(most + 1)));
    if (rows.size() > most)
        throw Error(ErrorKind::Refused, Tr::tr("The profile would change more than %L1 other rows with it").arg(most));
    Found found;
    for (const db::Row& row : rows)
        found[row.last().toString()] << row;
    return found;
}

ActionPlanner::Found ActionPlanner::readFor(const Write& write, const Subjects& subjects)
{
    QStringList columns;
    for (const Fragment& expression : write.set)
        columns << m_mapper.exactly(m_mapper.value(expression));
    if (write.rows)
        columns << m_mapper.refColumns(write.table, "r");
    return deletesItsOwnRow(write) ? Found() : read(columns, subjects, write);
}

QList<RowChange> ActionPlanner::changesFor(const Write& write, const RowRef& own, const QList<db::Row>& rows) const
{
    if (deletesItsOwnRow(write))
        return {{Operation::Delete, own}};
    const db::Table& table = *m_installation.tables.constFind(write.table);
    QList<RowChange> changes;
    for (const db::Row& row : write.rows ? rows : QList<db::Row>{onlyRow(rows)}) {
        RowChange change{write.deletes ? Operation::Delete : Operation::Update,
                         write.rows ? m_mapper.ref(write.table, row, write.set.size()) : own};
        for (auto column = write.set.keyBegin(); column != write.set.keyEnd(); ++column)
            change.values.insert(table.spellingOf(*column).value_or(*column), row[change.values.size()]);
        if (write.inserts) {
            change.operation = Operation::Insert;
            change.row = {table.name.text()};
            for (const QString& column : m_installation.profile.tables[write.table].key)
                change.row.key.insert(column, change.values.value(column));
        }
        changes << change;
    }
    return changes;
}

QList<Result<ActionWrites>> ActionPlanner::writes(const QString& action, const Subjects& subjects)
{
    const QList<Case> cases = m_installation.casesOf(action);
    const bool conditional = !cases.isEmpty() && cases.first().when;
    const Found fitting = conditional ? read({m_mapper.firstCase(cases)}, subjects) : Found();
    // Each write is read once for all the subjects, when the first needs it.
    std::map<const Write*, Found> values;
    QList<Result<ActionWrites>> all;
    for (qsizetype place = 0; place < subjects.rows.size(); ++place) {
        const QString& identity = subjects.identities[place];
        const auto chosen = attempt([&]() -> const Case* {
            const Value number = conditional ? onlyRow(fitting.value(identity))[0] : Value::integer(0);
            if (number.isNull() || cases.isEmpty())
                throw Error(
                    ErrorKind::Refused,
                    Tr::tr("The profile of %1 has no way to do that to this job").arg(m_installation.profile.system));
            return &cases.at(number.toInteger());
        });
        if (!chosen) {
            all << std::unexpected(chosen.error());
            continue;
        }
        for (const Write& write : (*chosen)->writes) {
            if (!values.contains(&write))
                values[&write] = readFor(write, subjects);
        }
        all << attempt([&] {
            ActionWrites made{.consequence = (*chosen)->says, .ifAlive = (*chosen)->ifAlive};
            for (const Write& write : (*chosen)->writes)
                made.changes << changesFor(write, subjects.rows[place], values[&write].value(identity));
            return made;
        });
    }
    return all;
}

QList<Result<ActionWrites>> ActionPlanner::forJobs(const QString& action, const QList<Job>& jobs)
{
    Subjects subjects{m_installation.profile.jobs, {}, {}, m_mapper.dialect().exact(m_mapper.ofJob("id")), {}};
    QMap<QString, QMap<QByteArray, Sql>> keys;
    QSet<JobState> states;
    for (const Job& job : jobs) {
        subjects.rows << job.row;
        subjects.identities << job.id;
        states << job.state;
        for (const auto& [column, value] : job.row.key.cells()) {
            if (value.toString() != job.id)
                keys[column].insert(value.bytes, Sql::bind(value));
        }
    }
    if (!m_reader)
        m_reader.emplace(m_connection, m_installation, m_context);
    subjects.condition = " AND " + m_reader->hasId(subjects.identities);
    // The rest of the key lets the table's index find them.
    for (const auto& [column, values] : keys.asKeyValueRange())
        subjects.condition +=
            Sql(" AND j." + m_mapper.dialect().quote(column) + " IN (") + Sql::join(values.values(), ", ") + ")";
    // Rows of other tables are watched only from here on, so each job must still be in a state that was judged.
    const bool touchesOtherRows = std::ranges::any_of(m_installation.casesOf(action), [](const Case& each) {
        return std::ranges::any_of(each.writes, [](const Write& write) { return static_cast<bool>(write.rows); });
    });
    QStringList judged;
    for (const JobState state : touchesOtherRows ? states : QSet<JobState>())
        judged << m_mapper.inState(state);
    if (!judged.isEmpty())
        subjects.condition += " AND (" + judged.join(" OR ") + ')';
    return writes(action, subjects);
}

ActionWrites ActionPlanner::forQueue(Action action, const QString& name)
{
    const Fields section{{"from", {queueAsTable(m_installation.engine, name)}}};
    return valueOrThrow(writes(idOf(action), {section}).first());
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
    return valueOrThrow(
        writes(idOf(action),
               {m_installation.profile.workers, byKey(m_mapper.dialect(), "w", worker.row.key), {worker.row}})
            .first());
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
