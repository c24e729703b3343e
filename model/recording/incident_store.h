#pragma once

#include "model/db/connection.h"
#include "model/domain/fields/redaction.h"
#include "model/domain/incidents/incident.h"

namespace qs {

/// One source's part of the file that holds every source's incidents and events. Several processes can share it; each
/// thread needs its own object.
class IncidentStore {
public:
    enum class Detail { Brief, WithChart, Whole };

    /// For writing it creates the file. For reading, a missing file holds nothing.
    IncidentStore(const QString& path, QString source, db::Access access);

    /// Those that touch the range, newest first. One that goes on touches all later time.
    QList<Incident> incidents(const TimeRange& range, Detail detail);
    std::optional<Incident> incident(const QString& id);
    QList<Incident> incidentsOfJob(const QString& job);

    /// It grows with each `save`, by any process.
    qint64 revision();
    /// Does nothing, and returns false, if another has saved since that revision. Also drops what is too old.
    bool save(const QList<Incident>& whole, const QStringList& withdrawn, qint64 basedOn, const Redaction& redaction);

    /// Oldest first.
    QList<SourceEvent> events(const TimeRange& range);
    /// An action replaces what was stored of its receipt, and a change of workers is stored only once.
    void add(const QList<SourceEvent>& events);

private:
    QList<Incident> select(const db::Sql& condition, Detail detail);
    db::Sql ofSource(const QString& table) const;

    QString m_source;
    /// Null if there is nothing to read.
    std::unique_ptr<db::Connection> m_connection;
};

} // namespace qs
