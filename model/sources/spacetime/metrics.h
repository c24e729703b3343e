#pragma once

#include "model/domain/core/instant.h"

#include <QHash>

namespace qs::spacetime {

/// One database's counters. A series appears only with its first event, so a missing one is zero.
struct Metrics {
    /// By function.
    QHash<QString, qint64> scheduledStarts;
    QHash<QString, Duration> scheduledDelay;
    QHash<QString, qint64> reducerCalls;
    /// By table.
    QHash<QString, qint64> insertedRows;
    /// Whether any series at all is about the database.
    bool mentionsDatabase = false;

    /// From Prometheus text about a whole node.
    static Metrics parse(const QByteArray& text, const QString& databaseIdentity);
};

} // namespace qs::spacetime
