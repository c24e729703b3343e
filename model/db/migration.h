#pragma once

#include "model/db/connection.h"

/// How the journal, the recordings and runtime stores are created and brought up to date.
namespace qs::db {

/// The tables of a database that QueueScope owns. Version N is what the first N steps make of an empty database.
struct StoredFormat {
    /// A released step is never changed; a new one goes at the end.
    QList<QStringList> steps;
    /// Zero where there are no tables yet. Throws if the database is somebody else's.
    std::function<int(Transaction&)> readVersion;
    std::function<void(Transaction&, int version)> writeVersion;
    /// Names the database in an error.
    QString name;

    int latest() const { return static_cast<int>(steps.size()); }
};

/// For a SQLite file of our own, which its header marks with an application id and the version.
StoredFormat fileFormat(const QString& path, qint32 applicationId, QList<QStringList> steps);

/// Throws if it is of a later release.
int storedVersion(Transaction& transaction, const StoredFormat& format);

/// Runs the steps that are missing, in one transaction, so a program that is killed leaves the old version whole.
/// Of two programs that start at once, one runs them and the other waits for it.
void migrate(Connection& connection, const StoredFormat& format);

} // namespace qs::db
