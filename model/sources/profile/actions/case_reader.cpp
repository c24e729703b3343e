#include "model/sources/profile/actions/case_reader.h"

#include "model/db/dialect.h"

#include <algorithm>

namespace qs::profile {

CaseReader::CaseReader(Run run, const Installation& installation, const ReadContext& context, Instant due,
                       QString action)
    : m_run(std::move(run)), m_installation(installation), m_mapper(installation, context), m_action(std::move(action)),
      m_cases(installation.casesOf(m_action))
{
    m_mapper.setDue(due);
}

bool CaseReader::dependsOnMore() const
{
    return lock() || std::ranges::any_of(m_cases, [](const Case& each) {
               return each.when ||
                      std::ranges::any_of(each.writes, [](const Write& write) { return write.rows || write.inserts; });
           });
}

Fragment CaseReader::lock() const
{
    // A worker that hangs still has the locks of its jobs, and can be evicted all the same.
    return isOnJobs() && m_action != held && m_installation.profile.ownTable == jobsTable ? m_installation.profile.lock
                                                                                          : Fragment();
}

db::Sql CaseReader::conditionFor(const QList<Subject>& subjects) const
{
    QStringList ids;
    QMap<QString, QMap<QByteArray, db::Sql>> keys;
    for (const Subject& subject : subjects) {
        ids << subject.id;
        for (const auto& [column, value] : subject.row.key.cells()) {
            if (!isOnJobs() || value.toString() != subject.id)
                keys[column].insert(value.bytes, db::Sql::bind(value));
        }
    }
    db::Sql condition;
    if (isOnJobs())
        condition = " AND " + m_mapper.hasId(ids);
    // The rest of a job's key lets the table's index find it.
    for (const auto& [column, values] : keys.asKeyValueRange())
        condition += db::Sql((isOnJobs() ? " AND j." : " AND w.") + m_mapper.dialect().quote(column) + " IN (") +
                     db::Sql::join(values.values(), ", ") + ")";
    return condition;
}

CaseReader::Found CaseReader::read(const QStringList& columns, const QList<Subject>& subjects, const Write& related,
                                   const QString& ending) const
{
    if (subjects.isEmpty())
        return {};
    Fields section = isOnJobs() ? m_installation.profile.jobs : m_installation.profile.workers;
    if (isOnQueue(m_action))
        section = {{"from", {queueAsTable(m_installation.engine, subjects.first().id)}}};
    const QString identity = isOnJobs() ? m_mapper.dialect().exact(m_mapper.ofJob("id")) : "''";
    const QString alsoFrom = related.rows ? ", " + m_installation.tables[related.table].sqlName + " r" : QString();
    Found found;
    for (const db::Row& row :
         m_run(db::Sql("SELECT " + (columns + QStringList{identity}).join(", ") + m_mapper.from(section, alsoFrom)) +
               conditionFor(subjects) +
               db::Sql((related.rows ? " AND " + m_mapper.value(related.rows) : QString()) + ending)))
        found[isOnJobs() ? row.last().toString() : subjects.first().id] << row;
    return found;
}

QHash<QString, CaseFit> CaseReader::fits(const QList<Subject>& subjects) const
{
    QHash<QString, CaseFit> fits;
    if (!dependsOnMore()) {
        for (const Subject& subject : subjects)
            fits.insert(subject.id, {.found = 1, .place = m_cases.isEmpty() ? -1 : 0});
        return fits;
    }
    const Found found = read({m_mapper.firstCase(m_cases), isOnJobs() ? m_mapper.state() : "NULL"}, subjects);
    const auto numberIn = [](const Value& value) { return value.isNull() ? -1 : value.toInteger(); };
    QMap<qint64, QList<Subject>> byCase;
    for (const Subject& subject : subjects) {
        const QList<db::Row> rows = found.value(subject.id);
        CaseFit fit{.found = rows.size()};
        if (rows.size() == 1)
            fit = {.found = 1, .place = numberIn(rows[0][0]), .state = numberIn(rows[0][1])};
        if (fit.place >= 0 && !fits.contains(subject.id))
            byCase[fit.place] << subject;
        fits.insert(subject.id, fit);
    }
    for (const auto& [place, some] : byCase.asKeyValueRange()) {
        for (const Write& write : m_cases.at(place).writes) {
            const Found counts = write.rows ? read({"COUNT(*)"}, some, write, " GROUP BY 2") : Found();
            for (const Subject& subject : std::as_const(some))
                fits[subject.id].related << (counts.contains(subject.id) ? counts[subject.id][0][0].toInteger() : 0);
        }
    }
    return fits;
}

QString queueAsTable(db::Engine engine, const QString& name)
{
    // A literal, since a column that is a bound value cannot be fetched from MariaDB.
    return "(SELECT " + db::Dialect(engine).textLiteral(name) + " AS name) q";
}

} // namespace qs::profile
