#include "tests/support/bastion.h"

#include "tests/support/suite.h"

#include <QDir>

#include <csignal>

#include <unistd.h>

namespace qs::test {
namespace {

constexpr auto asNobody = Process::User::Unprivileged;

QByteArray contentOf(const QString& path)
{
    return attempt([&] { return readFile(path); }).value_or(QByteArray());
}

void killWithDescendants(qint64 pid)
{
    ::kill(static_cast<pid_t>(pid), SIGSTOP);
    for (const qint64 child : childrenOf(pid))
        killWithDescendants(child);
    ::kill(static_cast<pid_t>(pid), SIGKILL);
}

} // namespace

bool Bastion::isInstalled()
{
    return attempt([] { findProgram("sshd"); }).has_value();
}

Bastion::Bastion() : m_user(mustRun("id", {"-un"}, {}, asNobody).trimmed())
{
    Process::handOver(m_folder.path());
    makeKey("host");
    makeKey("login");
    writeFile(path("known"), "bastion " + readFile(path("host.pub")));
    writeFile(
        path("config"),
        QString(
            "Host bastion\n HostName 127.0.0.1\n Port %1\n User %2\nHost *\n HostKeyAlias bastion\n IdentityFile %3/login\n"
            " IdentityAgent none\n UserKnownHostsFile %3/known\n GlobalKnownHostsFile /dev/null\n KexAlgorithms curve25519-sha256\n")
            .arg(QString::number(m_port), m_user, m_folder.path())
            .toUtf8());
    // ssh finds the home folder without looking at HOME.
    writeFile(path("bin/ssh"),
              QString("#!/bin/sh\nexec %1 -F %2 \"$@\"\n").arg(findProgram("ssh"), path("config")).toUtf8());
    QFile::setPermissions(path("bin/ssh"), QFile::ReadOwner | QFile::ExeOwner);
    qputenv("PATH", path("bin").toUtf8() + ':' + m_formerPath);
    start();
}

Bastion::~Bastion()
{
    stop();
    qputenv("PATH", m_formerPath);
}

void Bastion::makeKey(const QString& name) const
{
    QFile::remove(path(name));
    mustRun("ssh-keygen", {"-q", "-t", "ed25519", "-N", "", "-f", path(name)}, {}, asNobody);
}

db::Address Bastion::before(db::Address address, const QString& destination)
{
    address.options.insert("ssh", destination);
    return address;
}

QString Bastion::destinationInFull() const
{
    return QString("%1@127.0.0.1:%2").arg(m_user).arg(m_port);
}

QList<int> Bastion::clients() const
{
    QList<int> found;
    for (const QString& pid : QDir("/proc").entryList({"[1-9]*"}, QDir::Dirs)) {
        if (contentOf("/proc/" + pid + "/cmdline").contains(path("config").toUtf8()))
            found << pid.toInt();
    }
    return found;
}

void Bastion::start()
{
    // Without PAM, sshd takes the account nobody for a locked one.
    m_server = std::make_unique<Process>(
        "sshd",
        QStringList{"-De", "-f", "/dev/null", "-h", path("host"),
                    "-oListenAddress=127.0.0.1:" + QString::number(m_port), "-oAuthorizedKeysFile=" + path("login.pub"),
                    "-oStrictModes=no", "-oPidFile=none", "-oUsePAM=yes", "-oAuthenticationMethods=publickey"},
        asNobody);
    QByteArray said;
    eventually([&] {
        said += m_server->readAllStandardError();
        return said.contains("listening") || m_server->state() == QProcess::NotRunning;
    });
    if (!said.contains("listening"))
        throw std::runtime_error("sshd did not start: " + said.toStdString());
}

void Bastion::stop()
{
    if (m_server && m_server->processId() > 0)
        killWithDescendants(m_server->processId());
    m_server.reset();
}

void Bastion::replaceHostKey()
{
    stop();
    makeKey("host");
    start();
}

void Bastion::withdrawLogin() const
{
    QFile::remove(path("login.pub"));
}

} // namespace qs::test
