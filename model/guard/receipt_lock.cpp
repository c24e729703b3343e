#include "model/guard/receipt_lock.h"

#include "model/domain/error.h"
#include "model/domain/tr.h"

#include <QFile>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace qs {

ReceiptLock::ReceiptLock(const QString& journalPath, const QString& receiptId)
    : m_path(QFile::encodeName(journalPath + '.' + receiptId + ".lock")),
      m_descriptor(::open(m_path.constData(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR))
{
    if (m_descriptor < 0)
        throw Error(ErrorKind::Storage,
                    Tr::tr("Cannot write beside the journal %1: %2").arg(journalPath, qt_error_string()));
    m_held = ::flock(m_descriptor, LOCK_EX | LOCK_NB) == 0;
}

ReceiptLock::~ReceiptLock()
{
    if (m_held)
        ::unlink(m_path.constData());
    ::close(m_descriptor);
}

} // namespace qs
