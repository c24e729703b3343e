#include "model/runtime/workers/process_identity.h"

#include <QFile>

#include <cerrno>
#include <csignal>
#include <filesystem>

#include <unistd.h>

namespace qs::runtime {
namespace {

QString contentOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()).trimmed() : QString();
}

QString targetOf(const char* link)
{
    std::error_code ignored;
    return QString::fromStdString(std::filesystem::read_symlink(link, ignored).string());
}

struct Status {
    bool zombie = false;
    QString birth;
};

Status statusOf(qint64 pid)
{
    // The fields follow the name, which is in parentheses and may hold anything.
    const QStringList fields = contentOf(QString("/proc/%1/stat").arg(pid)).section(") ", -1).split(' ');
    // A main thread that has ended before the others also reads as a zombie.
    return {fields.value(0) == "Z" && fields.value(17).toInt() <= 1, fields.value(19)};
}

} // namespace

ProcessIdentity ProcessIdentity::current()
{
    const qint64 pid = ::getpid();
    const QString boot = contentOf("/proc/sys/kernel/random/boot_id");
    const QString pids = targetOf("/proc/self/ns/pid");
    // /proc may have been mounted for another namespace, where our pids mean something else.
    const bool known = !boot.isEmpty() && !pids.isEmpty() && targetOf("/proc/self") == QString::number(pid);
    return {known ? boot + ' ' + pids + ' ' + targetOf("/proc/self/ns/time") : QString(), pid, statusOf(pid).birth};
}

bool ProcessIdentity::isProvenDead() const
{
    static const QString here = current().space;
    if (space.isEmpty() || space != here || pid <= 0)
        return false;
    if (::kill(static_cast<pid_t>(pid), 0) != 0 && errno == ESRCH)
        return true;
    const Status status = statusOf(pid);
    return status.zombie || (!status.birth.isEmpty() && !birth.isEmpty() && status.birth != birth);
}

} // namespace qs::runtime
