#include "model/db/sqlite/open_files.h"

#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QLocale>
#include <QStringDecoder>

#include <mutex>
#include <sys/stat.h>
#include <thread>

namespace qs::db {

namespace {

struct Registry {
    std::mutex mutex;
    QStringList identities;
};

Registry& registry()
{
    static Registry instance;
    return instance;
}

/// The caller holds the registry's lock.
void openUnlessDatabase(QFile& file)
{
    if (registry().identities.contains(fileIdentity(file.fileName())))
        throw Error(ErrorKind::BadInput, Tr::tr("%1 is an open database, not a text file").arg(file.fileName()));
    if (!file.open(QIODevice::ReadOnly))
        throw Error(file.exists() ? ErrorKind::NoPrivilege : ErrorKind::NotFound,
                    Tr::tr("Cannot read %1: %2").arg(file.fileName(), file.errorString()));
}

void requireWithin(qint64 sizeLimit, qint64 size, const QString& path)
{
    if (size > sizeLimit)
        throw Error(ErrorKind::BadInput,
                    Tr::tr("%1 is larger than the limit of %2").arg(path, QLocale().formattedDataSize(sizeLimit, 0)));
}

QStringConverter::Encoding encodingOf(const QByteArray& start)
{
    return QStringConverter::encodingForData(start).value_or(QStringConverter::Utf8);
}

QString decoded(QStringDecoder& decode, const QByteArray& bytes, const QString& path)
{
    QString text = decode(bytes);
    if (decode.hasError() || text.contains(QChar::Null))
        throw Error(ErrorKind::BadInput, Tr::tr("%1 is not UTF-8 text; save it as UTF-8").arg(path));
    return text;
}

QString withPlainLineEnds(QString text)
{
    return text.replace("\r\n", "\n").replace('\r', '\n');
}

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

QString fileIdentity(const QString& path)
{
    struct stat status{};
    if (::stat(QFile::encodeName(path).constData(), &status) != 0)
        return path;
    return QString::number(status.st_dev) + ':' + QString::number(status.st_ino);
}

OpenFile::OpenFile(const QString& path) : m_identity(fileIdentity(path))
{
    const std::scoped_lock lock(registry().mutex);
    registry().identities << m_identity;
}

OpenFile::~OpenFile()
{
    const std::scoped_lock lock(registry().mutex);
    registry().identities.removeOne(m_identity);
}

QByteArray readBinaryFile(const QString& path, qint64 sizeLimit)
{
    requireWithin(sizeLimit, QFileInfo(path).size(), path);
    const std::scoped_lock lock(registry().mutex);
    QFile file(path);
    openUnlessDatabase(file);
    QByteArray bytes = file.read(sizeLimit + 1);
    requireWithin(sizeLimit, bytes.size(), path);
    return bytes;
}

QByteArray fileSignature(const QString& path)
{
    const std::scoped_lock lock(registry().mutex);
    if (registry().identities.contains(fileIdentity(path)))
        return sqliteSignature;
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.read(20) : QByteArray();
}

bool hasRollbackJournal(const QString& path)
{
    constexpr qsizetype writeVersion = 18;
    const QByteArray header = fileSignature(path);
    // The header of a file that we have open is out of reach; in WAL mode such a file has its log beside it.
    return header.startsWith(sqliteSignature) &&
           (header.size() > writeVersion ? header[writeVersion] != 2
                                         : !QFileInfo::exists(QFileInfo(path).canonicalFilePath() + "-wal"));
}

QString readTextFile(const QString& path, qint64 sizeLimit)
{
    const QByteArray bytes = readBinaryFile(path, sizeLimit);
    QStringDecoder decode(encodingOf(bytes), QStringConverter::Flag::Stateless);
    return withPlainLineEnds(decoded(decode, bytes, path));
}

void readTextInParts(const QString& path, qint64 sizeLimit, const std::function<void(const QString&)>& take)
{
    constexpr qint64 partSize = 256 << 10;
    requireWithin(sizeLimit, QFileInfo(path).size(), path);
    QFile file(path);
    {
        const std::scoped_lock lock(registry().mutex);
        openUnlessDatabase(file);
    }
    QByteArray bytes = file.read(partSize);
    QStringDecoder decode(encodingOf(bytes));
    QString pending;
    for (qint64 size = 0; !bytes.isEmpty(); bytes = file.read(partSize)) {
        requireWithin(sizeLimit, size += bytes.size(), path);
        pending += decoded(decode, bytes, path);
        if (const qsizetype whole = pending.lastIndexOf('\n') + 1; whole > 0) {
            take(withPlainLineEnds(pending.first(whole)));
            pending.remove(0, whole);
        }
    }
    take(withPlainLineEnds(pending));
}

void createPrivateFile(const QString& path)
{
    const std::scoped_lock lock(registry().mutex);
    const QFileInfo info(path);
    if (info.exists())
        return;
    if (!info.dir().exists() && QDir().mkpath(info.path()))
        QFile::setPermissions(info.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly, QFile::ReadOwner | QFile::WriteOwner) && !file.exists())
        throw Error(ErrorKind::Storage, Tr::tr("Cannot create %1: %2").arg(path, file.errorString()));
}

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
