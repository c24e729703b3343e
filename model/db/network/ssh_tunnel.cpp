#include "model/db/network/ssh_tunnel.h"

#include "model/domain/core/tr.h"

#include <QDeadlineTimer>
#include <QRegularExpression>
#include <QStandardPaths>

#include <csignal>

#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

namespace qs::db {
namespace {

constexpr Duration timeToEnd = 300ms;

QByteArrayList commandFor(const QString& destination, const QString& target)
{
    const QString program = QStandardPaths::findExecutable("ssh");
    if (program.isEmpty())
        throw Error(ErrorKind::Unsupported, Tr::tr("This source needs the program ssh; install OpenSSH's client"));
    // Only as a URL can a destination have a port. In batch mode ssh asks nothing, and so trusts no new host key.
    return {QFile::encodeName(program),
            "-oBatchMode=yes",
            "-oConnectTimeout=" + QByteArray::number(static_cast<qint64>(SshTunnel::loginTime / 1s)),
            "-W",
            target.toUtf8(),
            "--",
            (destination.contains(':') ? "ssh://" + destination : destination).toUtf8()};
}

void check(bool succeeded)
{
    if (!succeeded)
        throw Error(ErrorKind::Other, Tr::tr("Cannot open a local port for ssh: %1").arg(qt_error_string()));
}

void own(QFile& owner, int descriptor)
{
    check(descriptor >= 0 && owner.open(descriptor, QIODevice::ReadOnly, QFile::AutoCloseHandle));
}

} // namespace

std::unique_ptr<SshTunnel> SshTunnel::openFor(const Address& address)
{
    return address.options.contains("ssh") ? std::make_unique<SshTunnel>(address) : nullptr;
}

SshTunnel::SshTunnel(const Address& address)
    : m_destination(address.options.value("ssh")),
      m_target(QString(address.host.contains(':') ? "[%1]:%2" : "%1:%2")
                   .arg(address.host, QString::number(address.portOrDefault()))),
      m_command(commandFor(m_destination, m_target))
{
    own(m_complaints, ::memfd_create("ssh", MFD_CLOEXEC));
    own(m_listener, ::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
    sockaddr_in local{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof local;
    auto* generic = reinterpret_cast<sockaddr*>(&local);
    check(::bind(m_listener.handle(), generic, size) == 0 && ::listen(m_listener.handle(), 4) == 0 &&
          ::getsockname(m_listener.handle(), generic, &size) == 0);
    m_port = ntohs(local.sin_port);
    m_server = std::thread([this] { serve(); });
}

SshTunnel::~SshTunnel()
{
    // Lets the driver's goodbye reach the server.
    waitForCarriers(timeToEnd);
    ::shutdown(m_listener.handle(), SHUT_RDWR);
    m_server.join();
    for (const pid_t carrier : std::as_const(m_carriers)) {
        // Its group holds the ssh of each jump host.
        ::kill(-carrier, SIGKILL);
        ::kill(carrier, SIGKILL);
        while (::waitpid(carrier, nullptr, 0) < 0 && errno == EINTR) {
        }
    }
}

void SshTunnel::serve()
{
    while (true) {
        const int client = ::accept4(m_listener.handle(), nullptr, nullptr, SOCK_CLOEXEC);
        if (client < 0 && errno != EINTR && errno != ECONNABORTED)
            return;
        if (client >= 0) {
            waitForCarriers(0s);
            carry(client);
            ::close(client);
        }
    }
}

void SshTunnel::carry(int client)
{
    const int on = 1;
    ::setsockopt(client, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    std::vector<char*> arguments;
    for (QByteArray& word : m_command)
        arguments.push_back(word.data());
    arguments.push_back(nullptr);
    const int complaints = m_complaints.handle();
    const std::scoped_lock lock(m_mutex);
    m_gaveUp = false;
    std::ignore = ::ftruncate(complaints, 0);
    ::lseek(complaints, 0, SEEK_SET);

    const pid_t carrier = ::fork();
    if (carrier == 0) {
        // It dies with this thread, however we end; but a Ctrl+C that only asks us to stop must not reach it.
        ::prctl(PR_SET_PDEATHSIG, SIGKILL);
        ::setsid();
        ::dup2(client, STDIN_FILENO);
        ::dup2(client, STDOUT_FILENO);
        ::dup2(complaints, STDERR_FILENO);
        ::execv(arguments.front(), arguments.data());
        ::_exit(1);
    }
    if (carrier > 0)
        m_carriers << carrier;
}

bool SshTunnel::waitForCarriers(Duration limit)
{
    for (const QDeadlineTimer deadline(limit);; std::this_thread::sleep_for(2ms)) {
        const std::scoped_lock lock(m_mutex);
        m_carriers.removeIf([this](pid_t carrier) {
            int status = 0;
            const bool ended = ::waitpid(carrier, &status, WNOHANG) != 0;
            m_gaveUp = m_gaveUp || (ended && status != 0);
            return ended;
        });
        if (m_carriers.isEmpty() || deadline.hasExpired())
            return m_carriers.isEmpty();
    }
}

Error SshTunnel::blame(const Error& seen)
{
    waitForCarriers(timeToEnd);
    const std::scoped_lock lock(m_mutex);
    QByteArray written(8192, Qt::Uninitialized);
    written.resize(std::max<ssize_t>(0, ::pread(m_complaints.handle(), written.data(), written.size(), 0)));
    // A banner or a long warning may come first.
    const QStringList lines = QString::fromUtf8(written).split('\n', Qt::SkipEmptyParts);
    const QString said = lines.mid(std::max<qsizetype>(0, lines.size() - 2)).join(' ').simplified();
    if (!m_gaveUp || said.isEmpty())
        return seen;
    static const QRegularExpression refusal("Permission denied|Host key verification|authentication failures");
    if (said.contains(refusal))
        return {ErrorKind::SshRefused,
                Tr::tr("ssh could not log in to %1; make that work in a terminal, with no question asked (%2)")
                    .arg(m_destination, said)};
    return {ErrorKind::Unreachable,
            Tr::tr("Cannot reach %1 through the SSH host %2 (%3)").arg(m_target, m_destination, said)};
}

} // namespace qs::db
