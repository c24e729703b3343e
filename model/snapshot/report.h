#pragma once

#include "model/snapshot/incident_account.h"
#include "model/snapshot/snapshot.h"

namespace qs {

/// The incidents that a snapshot is about: the one that it was taken for, or else those in its range. The worst first.
QList<IncidentAccount> accountsOf(const SnapshotPart& part);

/// The part that has this incident, as if it had been taken for it. Throws if there is none.
std::shared_ptr<const SnapshotPart> aboutIncident(const Snapshot& snapshot, const QString& id);

/// One HTML page that needs no other file, no script and no network.
QString htmlReport(const Snapshot& snapshot, const QTimeZone& zone = QTimeZone::utc());

// A few lines of Markdown for a chat. They quote no payload and no error text.

QString markdownSummary(const IncidentAccount& account, const QTimeZone& zone = QTimeZone::utc());
/// Of a source as it stands.
QString markdownSummary(const QString& sourceName, const Assessment& assessment, const QList<Receipt>& receipts);
/// Of its incidents, then of the source as it stood, unless it was taken for one incident.
QString markdownSummary(const SnapshotPart& part);

} // namespace qs
