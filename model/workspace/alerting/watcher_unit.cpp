#include "model/workspace/alerting/watcher_unit.h"
#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"
#include <QProcess>
#include <QStandardPaths>

namespace qs::watcher_unit {

namespace {

constexpr auto unit = "queuescope-watch.service";
constexpr int patienceMilliseconds = 20'000;

struct Answer {
    bool succeeded = false;
    QString out;
};

/// With `isQuestion`, a failure that has no complaint means no.
Answer systemctl(const QStringList& arguments, bool isQuestion)
{
    const QString instead = Tr::tr("Start queuescopectl watch in some other way, or keep this window open.");
    const QString program = QStandardPaths::findExecutable("systemctl");
    if (program.isEmpty())
        throw Error(ErrorKind::Unsupported, Tr::tr("This machine has no systemd.") + ' ' + instead);
    QProcess process;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("LC_ALL", "C");
    process.setProcessEnvironment(environment);
    process.start(program, QStringList("--user") + arguments + QStringList(unit), QIODevice::ReadOnly);
    if (!process.waitForFinished(patienceMilliseconds))
        throw Error(ErrorKind::Timeout, Tr::tr("systemctl did not answer: %1").arg(process.errorString()));
    const Answer answer{process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0,
                        QString::fromUtf8(process.readAllStandardOutput()).trimmed()};
    const QString complaint = QString::fromUtf8(process.readAllStandardError()).simplified().left(300);
    if (answer.succeeded)
        return answer;
    if (complaint.contains("Failed to connect to") || complaint.contains("not been booted"))
        throw Error(ErrorKind::Unsupported, Tr::tr("systemd does not run for this account.") + ' ' + instead);
    if (answer.out == "not-found" || complaint.contains("does not exist") || complaint.contains("No such file"))
        throw Error(ErrorKind::NotFound,
                    Tr::tr("The service %1 is not installed. It comes with the package queuescope-cli.").arg(unit));
    if (!isQuestion || !complaint.isEmpty())
        throw Error(ErrorKind::Other,
                    Tr::tr("systemctl failed with status %1. %2").arg(process.exitCode()).arg(complaint));
    return answer;
}

} // namespace

State state()
{
    if (systemctl({"is-active"}, true).out == "active")
        return State::Running;
    return systemctl({"is-enabled"}, true).out.startsWith("enabled") ? State::Stopped : State::Off;
}

void switchOn()
{
    systemctl({"enable", "--now"}, false);
}

void switchOff()
{
    systemctl({"disable", "--now"}, false);
}

} // namespace qs::watcher_unit
