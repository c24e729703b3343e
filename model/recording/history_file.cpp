#include "model/recording/history_file.h"

#include "model/db/sqlite/open_files.h"

#include <QCryptographicHash>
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

std::unique_ptr<db::Connection> openHistoryFile(const QString& path, db::Access access, const db::StoredFormat& format,
                                                const QString& failure)
{
    try {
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
    } catch (const Error& error) {
        throw Error(ErrorKind::Storage, failure.arg(error.message()));
    }
}

std::unique_ptr<db::FileLock> lockNamed(const QString& path, const QString& name)
{
    return std::make_unique<db::FileLock>(
        path, QCryptographicHash::hash(name.toUtf8(), QCryptographicHash::Sha256).toHex().left(16));
}

} // namespace qs
