#include "model/db/files/file_lock.h"

#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"

#include <QFile>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace qs::db {

FileLock::FileLock(const QString& besidePath, const QString& name)
    : m_path(QFile::encodeName(besidePath + '.' + name + ".lock")),
      m_descriptor(::open(m_path.constData(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR))
{
    if (m_descriptor < 0)
        throw Error(ErrorKind::Storage, Tr::tr("Cannot write beside %1: %2").arg(besidePath, qt_error_string()));
    m_held = ::flock(m_descriptor, LOCK_EX | LOCK_NB) == 0;
    // Its last holder may have unlinked the file since we opened it, and the next will then make another.
    struct stat file{};
    m_held = m_held && ::fstat(m_descriptor, &file) == 0 && file.st_nlink > 0;
}

FileLock::~FileLock()
{
    if (m_held)
        ::unlink(m_path.constData());
    ::close(m_descriptor);
}

} // namespace qs::db
