#include "tests/support/process.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

#include <csignal>

#include <grp.h>
#include <netinet/in.h>
#include <sys/prctl.h>
#include <unistd.h>

namespace qs::test {
namespace {

constexpr uid_t nobody = 65534;
constexpr int patienceMs = 120'000;

} // namespace

QString findProgram(const QString& name)
{
    QStringList folders{QCoreApplication::applicationDirPath()};
    const QDir postgres("/usr/lib/postgresql");
    for (const QString& version : postgres.entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name | QDir::Reversed))
        folders << postgres.filePath(version + "/bin");
    folders << qEnvironmentVariable("PATH").split(':') << "/usr/sbin";
    const QString found = QStandardPaths::findExecutable(name, folders);
    if (found.isEmpty())
        throw std::runtime_error(name.toStdString() + " is not installed; ./dev test installs it");
    return found;
}

Process::Process(const QString& program, const QStringList& arguments, User user)
{
    setChildProcessModifier([user] {
        if (user == User::Unprivileged && ::geteuid() == 0 &&
            (::setgroups(0, nullptr) != 0 || ::setgid(nobody) != 0 || ::setuid(nobody) != 0))
            ::_exit(1);
        ::prctl(PR_SET_PDEATHSIG, SIGKILL);
    });
    if (user == User::Unprivileged)
        setWorkingDirectory("/");
    start(findProgram(program), arguments);
    if (!waitForStarted(patienceMs))
        throw std::runtime_error("Cannot start " + program.toStdString());
}

Process::~Process()
{
    kill();
    waitForFinished();
}

void Process::sendSignal(int signal) const
{
    if (processId() > 0)
        ::kill(static_cast<pid_t>(processId()), signal);
}

Outcome Process::finish(const QByteArray& input)
{
    if (!input.isEmpty())
        write(input);
    closeWriteChannel();
    if (state() != NotRunning && !waitForFinished(patienceMs))
        throw std::runtime_error(program().toStdString() + " did not end");
    return {exitStatus() == NormalExit ? exitCode() : -1, QString::fromUtf8(readAllStandardOutput()),
            QString::fromUtf8(readAllStandardError())};
}

void Process::handOver(const QString& path)
{
    if (::geteuid() == 0 && ::chown(QFile::encodeName(path).constData(), nobody, nobody) != 0)
        throw std::runtime_error("Cannot hand over " + path.toStdString());
}

QString mustRun(const QString& program, const QStringList& arguments, const QByteArray& input, Process::User user)
{
    const Outcome outcome = Process(program, arguments, user).finish(input);
    if (outcome.status != 0)
        throw std::runtime_error((program + " failed: " + outcome.err + outcome.out).toStdString());
    return outcome.out;
}

QList<qint64> childrenOf(qint64 pid)
{
    const QByteArray parentLine = "\nPPid:\t" + QByteArray::number(pid) + '\n';
    QList<qint64> children;
    for (const QString& each : QDir("/proc").entryList({"[1-9]*"}, QDir::Dirs)) {
        QFile status("/proc/" + each + "/status");
        if (status.open(QIODevice::ReadOnly) && status.readAll().contains(parentLine))
            children << each.toLongLong();
    }
    return children;
}

int freePort()
{
    const int probe = ::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t length = sizeof address;
    auto* generic = reinterpret_cast<sockaddr*>(&address);
    const bool bound = probe >= 0 && ::bind(probe, generic, length) == 0 && ::getsockname(probe, generic, &length) == 0;
    if (probe >= 0)
        ::close(probe);
    if (!bound)
        throw std::runtime_error("No free port");
    return ntohs(address.sin_port);
}

} // namespace qs::test
