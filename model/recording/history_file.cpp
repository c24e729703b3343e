#include "model/recording/history_file.h"

#include "model/db/sqlite/open_files.h"

#include <QDir>
#include <QFileInfo>

namespace qs {

QString HistoryFiles::flowPath() const
{
    return recordingsPath.isEmpty() ? QString() : QFileInfo(recordingsPath).dir().filePath("flow.db");
}

QString HistoryFiles::incidentsPath() const
{
    return recordingsPath.isEmpty() ? QString() : QFileInfo(recordingsPath).dir().filePath("incidents.db");
}

std::unique_ptr<db::Connection> openHistoryFile(const QString& path, db::Access access, const db::StoredFormat& format)
{
    if (access == db::Access::ReadOnly && !QFileInfo::exists(path))
        return {};
    db::createPrivateFile(path);
    auto connection = db::Connection::open({.database = path}, access, {.statement = 1min});
    // Somebody else's file is refused before anything about it is changed.
    const int version = [&] {
        db::Transaction transaction(*connection, db::Access::ReadOnly);
        return db::storedVersion(transaction, format);
    }();
    if (access == db::Access::ReadOnly && version == 0)
        return {};
    if (access == db::Access::ReadWrite) {
        connection->favourFrequentWrites();
        db::migrate(*connection, format);
    }
    return connection;
}

} // namespace qs
