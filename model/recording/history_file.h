#pragma once

#include "model/db/files/file_lock.h"
#include "model/db/migration.h"

namespace qs {

/// Where this account keeps what it has seen and done.
struct HistoryFiles {
    QString journalPath;
    /// Empty for no recording.
    QString recordingsPath;

    /// Beside the recordings, whose limits on age and size do not apply to these. Empty if they are.
    QString flowPath() const;
    QString incidentsPath() const;
};

/// For writing, creates the file for its owner alone and brings it up to date. For reading, null if it holds nothing.
/// `failure` is the message of any error, with %1 for its cause.
std::unique_ptr<db::Connection> openHistoryFile(const QString& path, db::Access access, const db::StoredFormat& format,
                                                const QString& failure);

/// Beside that file. The name may be any text.
std::unique_ptr<db::FileLock> lockNamed(const QString& path, const QString& name);

} // namespace qs
