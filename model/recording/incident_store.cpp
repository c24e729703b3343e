#include "model/recording/incident_store.h"

#include "model/domain/core/tr.h"
#include "model/domain/fields/incident_fields.h"
#include "model/recording/history_file.h"
#include "model/recording/store_sql.h"

#include <QJsonDocument>

namespace qs {

using namespace store_sql;

namespace {

db::StoredFormat incidentFormat(const QString& path)
{
    constexpr qint32 applicationId = 0x5153494e; // "QSIN"
    // The large columns come last, so that a listing does not read past them.
    const QStringList toVersion1{
        "CREATE TABLE revisions (source TEXT PRIMARY KEY, revision INTEGER NOT NULL)",
        "CREATE TABLE incidents (source TEXT NOT NULL, id TEXT NOT NULL, began INTEGER NOT NULL, ended INTEGER,"
        " updated INTEGER NOT NULL, brief TEXT NOT NULL, chart TEXT NOT NULL, job_ids TEXT NOT NULL,"
        " PRIMARY KEY (source, id))",
        "CREATE TABLE events (source TEXT NOT NULL, at INTEGER NOT NULL, kind TEXT NOT NULL, about TEXT NOT NULL,"
        " event TEXT NOT NULL)",
        "CREATE INDEX events_by_time ON events (source, at)",
    };
    return db::fileFormat(path, applicationId, {toVersion1});
}

db::Sql boundJson(const QJsonObject& object)
{
    return db::Sql::bind(Value{Value::Kind::Text, QJsonDocument(object).toJson(QJsonDocument::Compact)});
}

} // namespace

IncidentStore::IncidentStore(const QString& path, QString source, db::Access access) : m_source(std::move(source))
{
    m_connection =
        openHistoryFile(path, access, incidentFormat(path), Tr::tr("The stored incidents cannot be opened: %1"));
}

db::Sql IncidentStore::ofSource(const QString& table) const
{
    return db::Sql(" FROM " + table + " WHERE source = ") + db::Sql::bind(m_source);
}

QList<Incident> IncidentStore::select(const db::Sql& condition, Detail detail)
{
    const QStringList columns = QStringList{"brief", "chart", "job_ids"}.first(static_cast<int>(detail) + 1);
    QList<Incident> found;
    for (const db::Row& row : readRows(m_connection, db::Sql("SELECT " + columns.join(", ")) + ofSource("incidents") +
                                                         " AND " + condition + " ORDER BY began DESC, id")) {
        QJsonObject stored = QJsonDocument::fromJson(row.first().bytes).object();
        for (const Value& column : row.mid(1)) {
            const QJsonObject part = QJsonDocument::fromJson(column.bytes).object();
            for (const QString& name : part.keys())
                stored.insert(name, part[name]);
        }
        found << incidentFields().load(stored);
    }
    return found;
}

QList<Incident> IncidentStore::incidents(const TimeRange& range, Detail detail)
{
    return select("began <= " + bound(range.to) + " AND (ended IS NULL OR ended >= " + bound(range.from) + ")", detail);
}

std::optional<Incident> IncidentStore::incident(const QString& id)
{
    const QList<Incident> found = select("id = " + db::Sql::bind(id), Detail::Whole);
    return found.isEmpty() ? std::nullopt : std::optional(found.first());
}

QList<Incident> IncidentStore::incidentsOfJob(const QString& job)
{
    const QByteArray quoted = QJsonDocument(QJsonArray{job}).toJson(QJsonDocument::Compact).mid(1).chopped(1);
    QList<Incident> found = select("instr(job_ids, " + db::Sql::bind(QString(quoted)) + ") > 0", Detail::Whole);
    found.removeIf([&](const Incident& each) { return !each.hasJob(job); });
    return found;
}

qint64 IncidentStore::revision()
{
    return readRows(m_connection, "SELECT revision" + ofSource("revisions")).value(0).value(0).toInteger();
}

bool IncidentStore::save(const QList<Incident>& whole, const QStringList& withdrawn, qint64 basedOn,
                         const Redaction& redaction)
{
    db::Transaction transaction(*m_connection, db::Access::ReadWrite);
    if (transaction.run("SELECT revision" + ofSource("revisions")).scalar().toInteger() != basedOn)
        return false;
    const db::Sql source = db::Sql::bind(m_source);
    transaction.run("INSERT OR REPLACE INTO revisions" + valuesOf({source, QString::number(basedOn + 1)}));
    for (const QString& id : withdrawn)
        transaction.run("DELETE" + ofSource("incidents") + " AND id = " + db::Sql::bind(id));
    for (const Incident& each : whole) {
        QJsonObject brief = incidentFields().store(each, redaction);
        const QJsonObject chart{{incidentChartField, brief.take(incidentChartField)}};
        const QJsonObject jobs{{incidentJobsField, brief.take(incidentJobsField)}};
        transaction.run(
            "INSERT OR REPLACE INTO incidents" +
            valuesOf({source, db::Sql::bind(each.id), bound(each.began), each.ended ? bound(*each.ended) : "NULL",
                      bound(each.updated), boundJson(brief), boundJson(chart), boundJson(jobs)}));
    }
    if (!whole.isEmpty()) {
        const db::Sql oldest = bound(whole.first().updated - Incident::keptFor);
        transaction.run("DELETE" + ofSource("incidents") + " AND COALESCE(ended, updated) < " + oldest);
        transaction.run("DELETE" + ofSource("events") + " AND at < " + oldest);
    }
    transaction.commit();
    return true;
}

QList<SourceEvent> IncidentStore::events(const TimeRange& range)
{
    QList<SourceEvent> found;
    for (const db::Row& row :
         readRows(m_connection, "SELECT event" + ofSource("events") + " AND at BETWEEN " + bound(range.from) + " AND " +
                                    bound(range.to) + " ORDER BY at, rowid"))
        found << eventFields().load(QJsonDocument::fromJson(row.first().bytes).object());
    return found;
}

void IncidentStore::add(const QList<SourceEvent>& events)
{
    /// The workers' own rows and the jobs that they ran date one restart differently.
    constexpr Duration sameRestart = 1min;

    db::Transaction transaction(*m_connection, db::Access::ReadWrite);
    for (const SourceEvent& event : events) {
        const db::Sql kind = db::Sql::bind(idOf(event.kind));
        const db::Sql about = db::Sql::bind(event.about.isNull() ? QString("") : event.about);
        const db::Sql alike = ofSource("events") + " AND kind = " + kind + " AND at BETWEEN " +
                              bound(event.at - sameRestart) + " AND " + bound(event.at + sameRestart);
        if (event.kind == SourceEvent::Kind::Workers && !transaction.run("SELECT 1" + alike).rows.isEmpty())
            continue;
        if (event.kind == SourceEvent::Kind::Action)
            transaction.run("DELETE" + alike + " AND about = " + about);
        transaction.run("INSERT INTO events" + valuesOf({db::Sql::bind(m_source), bound(event.at), kind, about,
                                                         boundJson(eventFields().store(event, {}))}));
    }
    transaction.commit();
}

} // namespace qs
