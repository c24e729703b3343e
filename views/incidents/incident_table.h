#pragma once

#include "model/monitor/monitor.h"
#include "views/kit/tables/keyed_model.h"

#include <QPointer>

namespace qs {

struct ListedIncident {
    QPointer<Monitor> monitor;
    QString source;
    Incident incident;

    /// A snapshot and its source have the same ids.
    static QString keyOf(const QString& source, const QString& id) { return source + '/' + id; }
    QString key() const { return keyOf(source, incident.id); }
};

ItemModel<ListedIncident>* makeIncidentModel(QObject* parent);

/// A dash where it is not known.
Cell jobCountCell(std::optional<qint64> count, bool needsAttention = false);

} // namespace qs
