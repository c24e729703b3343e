#include "model/db/files/output_file.h"

#include "model/db/sqlite/open_files.h"
#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"

#include <QFileInfo>

namespace qs::db {

OutputFile::OutputFile(const QString& path, Kind kind) : m_file(path)
{
    const QByteArray signature = fileSignature(path);
    if (const QFileInfo existing(path); existing.exists() && !existing.isFile())
        throw Error(ErrorKind::BadInput, Tr::tr("%1 is not a regular file; name a file to write").arg(path));
    if (signature.startsWith(sqliteSignature) || (kind == Kind::Text && signature.startsWith(gzipSignature)))
        throw Error(ErrorKind::Refused,
                    Tr::tr("%1 is a database or a snapshot, and is not overwritten; choose another name").arg(path));
    // Unbuffered, because Qt 6.4 commits the file even when its last flush fails.
    if (!m_file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        fail();
    m_file.setPermissions(QFile::ReadOwner | QFile::WriteOwner);
}

void OutputFile::fail()
{
    throw Error(ErrorKind::Storage, Tr::tr("Cannot write %1: %2").arg(m_file.fileName(), m_file.errorString()));
}

void OutputFile::write(QByteArrayView bytes)
{
    // A write that meets a full disk first comes back short, and only the next one says why.
    while (!bytes.isEmpty()) {
        const qint64 written = m_file.write(bytes.data(), bytes.size());
        if (written <= 0)
            fail();
        bytes = bytes.sliced(written);
    }
}

void OutputFile::commit()
{
    if (!m_file.commit())
        fail();
}

void OutputFile::writeText(const QString& path, const QString& text)
{
    OutputFile file(path, Kind::Text);
    file.write(text.toUtf8());
    file.commit();
}

} // namespace qs::db
