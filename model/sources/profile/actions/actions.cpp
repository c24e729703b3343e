#include "model/sources/profile/actions/actions.h"

#include "model/domain/core/tr.h"
#include "model/sources/profile/actions/premise.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <algorithm>
#include <map>

namespace qs::profile {

using db::Sql;
using Operation = RowChange::Operation;

namespace {

/// For one write of one job.
constexpr qint64 mostRelatedRows = 1000;

void requireOneRow(qint64 found)
{
    if (found != 1)
        throw Error(ErrorKind::Refused, found == 0 ? Tr::tr("Its row is gone") : Tr::tr("Several rows share its key"));
}

bool deletesItsOwnRow(const Write& write)
{
    return write.deletes && !write.rows;
}

CaseReader::Found valuesFor(const Write& write, const QList<Subject>& subjects, const CaseReader& reader)
{
    QStringList columns;
    for (const Fragment& expression : write.set)
        columns << reader.mapper().exactly(reader.mapper().value(expression));
    if (write.rows)
        columns << reader.mapper().refColumns(write.table, "r");
    return deletesItsOwnRow(write) ? CaseReader::Found() : reader.read(columns, subjects, write);
}

} // namespace

ActionPlanner::ActionPlanner(db::Connection& connection, const Installation& installation, const ReadContext& context,
                             Instant due)
    : m_connection(connection), m_installation(installation), m_context(context), m_due(due)
{
}

CaseReader ActionPlanner::readerFor(const QString& action)
{
    const auto run = [this](const Sql& query) {
        if (!m_reader)
            m_reader.emplace(m_connection, m_installation, m_context);
        return m_reader->run({}, query);
    };
    return {run, m_installation, m_context, m_due, action};
}

QList<RowChange> ActionPlanner::changesFor(const Write& write, const RowRef& own, const QList<db::Row>& rows,
                                           const RowMapper& mapper) const
{
    if (deletesItsOwnRow(write))
        return {{Operation::Delete, own}};
    if (!write.rows)
        requireOneRow(rows.size());
    const db::Table& table = *m_installation.tables.constFind(write.table);
    QList<RowChange> changes;
    for (const db::Row& row : rows) {
        RowChange change{write.deletes ? Operation::Delete : Operation::Update,
                         write.rows ? mapper.ref(write.table, row, write.set.size()) : own};
        for (const auto& [written, expression] : write.set.asKeyValueRange()) {
            const QString column = table.spellingOf(written).value_or(written);
            const bool takesNewId = expression.text.compare(newId, Qt::CaseInsensitive) == 0;
            change.values.insert(column, takesNewId ? Value::text(newId) : row[change.values.size()]);
            if (takesNewId)
                change.checks << RowStatements::newKeyMark + column;
        }
        if (write.isLock)
            change.checks << RowStatements::lockMark;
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

void ActionPlanner::refuseUnfit(const CaseFit& fit, const QList<Case>& cases) const
{
    requireOneRow(fit.found);
    if (fit.place < 0)
        throw Error(ErrorKind::Refused,
                    Tr::tr("The profile of %1 has no way to do that to this job").arg(m_installation.profile.system));
    if (cases.at(fit.place).refuses)
        throw Error(ErrorKind::Refused, cases.at(fit.place).says.text());
    if (std::ranges::any_of(fit.related, [](qint64 count) { return count > mostRelatedRows; }))
        throw Error(ErrorKind::Refused,
                    Tr::tr("The profile would change more than %L1 other rows with it").arg(mostRelatedRows));
}

QList<Result<ActionWrites>> ActionPlanner::writes(const QString& action, const QList<Subject>& subjects,
                                                  const QList<JobState>& states)
{
    const CaseReader reader = readerFor(action);
    const bool hasPremises = reader.dependsOnMore() && !isOnWorker(action);
    const QHash<QString, CaseFit> fits = reader.fits(subjects);
    QList<Result<ActionWrites>> all;
    std::map<qint64, std::pair<QList<qsizetype>, QList<Subject>>> byCase;
    for (const Subject& subject : subjects) {
        const CaseFit fit = fits.value(subject.id);
        all << attempt([&] {
            // Rows of other tables are watched only from here on, so a job must still be in the state that was judged.
            if (fit.state >= 0 && fit.state != static_cast<qint64>(states.value(all.size())))
                throw Error(ErrorKind::Refused, Tr::tr("It has changed since, and was left alone"));
            refuseUnfit(fit, reader.cases());
            byCase[fit.place].first << all.size();
            byCase[fit.place].second << subject;
            return ActionWrites();
        });
    }
    for (const auto& [number, group] : byCase) {
        const Case& chosen = reader.cases().at(number);
        QList<CaseReader::Found> values;
        for (const Write& write : chosen.writes)
            values << valuesFor(write, group.second, reader);
        const bool writesOwnRow =
            std::ranges::any_of(chosen.writes, [](const Write& write) { return !write.rows && !write.inserts; });
        for (const qsizetype place : group.first) {
            const Subject& subject = subjects[place];
            all[place] = attempt([&] {
                ActionWrites made{.consequence = chosen.says, .ifAlive = chosen.ifAlive};
                for (qsizetype each = 0; each < values.size(); ++each)
                    made.changes << changesFor(chosen.writes[each], subject.row, values[each].value(subject.id),
                                               reader.mapper());
                if (hasPremises && !made.changes.isEmpty())
                    made.changes.first().checks << Premise{.action = action,
                                                           .table = m_installation.profile.ownTable,
                                                           .now = m_context.now,
                                                           .due = m_due,
                                                           .subject = subject,
                                                           .fit = fits[subject.id],
                                                           .locksOwnRow = !writesOwnRow && !subject.row.key.isEmpty()}
                                                       .asCheck();
                return made;
            });
        }
    }
    return all;
}

QList<Result<ActionWrites>> ActionPlanner::forJobs(const QString& action, const QList<Job>& jobs)
{
    QList<Subject> subjects;
    QList<JobState> states;
    for (const Job& job : jobs) {
        subjects << Subject{job.id, job.row};
        states << (job.isClaimed() ? JobState::Running : job.state);
    }
    return writes(action, subjects, states);
}

ActionWrites ActionPlanner::forQueue(Action action, const QString& name)
{
    return valueOrThrow(writes(idOf(action), {Subject{name}}).first());
}

ActionWrites ActionPlanner::forWorker(Action action, const Worker& worker)
{
    return valueOrThrow(writes(idOf(action), {Subject{worker.key, worker.row}}).first());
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
            Sql::bind(mapper.dialect().exactValue(parts.takeAt(0).toString()));
        for (const auto& id : parts)
            others += Sql(" AND " + mapper.ofJob("id") + " <> ") + mapper.boundId(id.toString()).value_or("NULL");
        return "NOT EXISTS (" + others + ")";
    };
    return {installation.engine, tables, holdsNoOtherJob, premisesFor(installation, context)};
}

} // namespace qs::profile
