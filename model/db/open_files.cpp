#include "model/db/open_files.h"

#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"

#include <QDir>
#include <QFile>
#include <QLocale>
#include <QStringDecoder>

#include <mutex>
#include <sys/stat.h>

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

QByteArray readUnlessOpen(const QString& path, qint64 sizeLimit)
{
    const std::scoped_lock lock(registry().mutex);
    if (registry().identities.contains(fileIdentity(path)))
        throw Error(ErrorKind::BadInput, Tr::tr("%1 is an open database, not a text file").arg(path));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(file.exists() ? ErrorKind::NoPrivilege : ErrorKind::NotFound,
                    Tr::tr("Cannot read %1: %2").arg(path, file.errorString()));
    return file.read(sizeLimit + 1);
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
    const bool tooLarge = QFileInfo(path).size() > sizeLimit;
    QByteArray bytes = tooLarge ? QByteArray() : readUnlessOpen(path, sizeLimit);
    if (tooLarge || bytes.size() > sizeLimit)
        throw Error(ErrorKind::BadInput,
                    Tr::tr("%1 is larger than the limit of %2").arg(path, QLocale().formattedDataSize(sizeLimit, 0)));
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
    QStringDecoder decode(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                          QStringConverter::Flag::Stateless);
    QString text = decode(bytes);
    if (decode.hasError() || text.contains(QChar::Null))
        throw Error(ErrorKind::BadInput, Tr::tr("%1 is not UTF-8 text; save it as UTF-8").arg(path));
    return text.replace("\r\n", "\n").replace('\r', '\n');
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

} // namespace qs::db
