#include "model/db/sqlite/write_lock.h"

#include <QFile>
#include <QFileInfo>

#include <thread>

#include <sys/stat.h>

namespace qs::db {
namespace {

/// SQLite's writer locks this byte of the -shm file.
constexpr qint64 writerByte = 120;

std::optional<qint64> holderOf(ino_t inode)
{
    QFile locks("/proc/locks");
    if (!locks.open(QIODevice::ReadOnly))
        return {};
    // "1: POSIX ADVISORY WRITE pid major:minor:inode first last"
    for (const QByteArray& line : locks.readAll().split('\n')) {
        const QByteArrayList fields = line.simplified().split(' ');
        if (fields.size() == 8 && fields[3] == "WRITE" &&
            fields[5].endsWith(':' + QByteArray::number(static_cast<qulonglong>(inode))) &&
            fields[6].toLongLong() == writerByte)
            return fields[4].toLongLong();
    }
    return {};
}

} // namespace

std::optional<qint64> writeLockHolder(const QString& databasePath)
{
    struct stat status{};
    if (::stat(QFile::encodeName(QFileInfo(databasePath).canonicalFilePath() + "-shm").constData(), &status) != 0)
        return {};
    const auto holder = holderOf(status.st_ino);
    if (!holder)
        return {};
    // An ordinary write is over by then.
    std::this_thread::sleep_for(std::chrono::milliseconds(30));
    return holderOf(status.st_ino) == holder ? holder : std::nullopt;
}

} // namespace qs::db
