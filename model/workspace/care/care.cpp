#include "model/workspace/care/care.h"

#include "model/db/sqlite/open_files.h"
#include "model/domain/core/tr.h"
#include "model/sources/runtime/queries.h"
#include "model/workspace/paths.h"
#include "model/workspace/sources/saved_sources.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QProcess>

#include <csignal>
#include <sys/prctl.h>

namespace qs::care {

namespace {

constexpr auto handlerName = "queuescope-care";
constexpr int patienceMs = 30'000;

runtime::Store localStore()
{
    return runtime::Store({.address = {.database = paths::localRuntime()}});
}

api::Store createdStore()
{
    db::createPrivateFile(paths::localRuntime());
    return api::Store(paths::localRuntime().toStdString());
}

/// It runs the command that an operator would, so it meets the same guard. It never confirms, and overrides nothing.
void runTask(api::Context& job)
{
    const QList<CareTask> tasks = tasksOf(savedSources().all());
    const auto task = std::ranges::find(tasks, runtime::text(job.payload()), &CareTask::scheduleName);
    if (task == tasks.end() || !isAllowed()) {
        job.print((task == tasks.end() ? Tr::tr("The source's settings no longer ask for this.")
                                       : Tr::tr("Unattended care is switched off."))
                      .toStdString());
        return;
    }
    // A new process knows of no outage or sleep, so it gives every living worker the time to be heard.
    const QStringList what = task->kind == setting::careEvict ? QStringList{"evict", task->source, "--listen-first"}
                                                              : QStringList{"cleanup", task->source, "orphan-timers"};
    QProcess command;
    command.setChildProcessModifier([] {
        // A headless worker blocks these, and its children would inherit that.
        sigset_t none;
        ::sigemptyset(&none);
        ::pthread_sigmask(SIG_SETMASK, &none, nullptr);
        ::prctl(PR_SET_PDEATHSIG, SIGTERM);
    });
    command.start(QCoreApplication::applicationDirPath() + "/queuescopectl",
                  what +
                      QStringList{"--yes", "--max", QString::number(task->max), "--reason", Tr::tr("Unattended care")},
                  QIODevice::ReadOnly);
    if (!command.waitForStarted())
        throw Error(ErrorKind::NotFound, Tr::tr("Cannot start %1: %2").arg(command.program(), command.errorString()));
    while (!command.waitForFinished(100) && command.state() != QProcess::NotRunning) {
        if (job.stopRequested() || !attempt(isAllowed).value_or(false)) {
            command.terminate();
            command.waitForFinished(patienceMs);
            job.print(Tr::tr("Stopped before it had finished.").toStdString());
            return;
        }
    }
    job.print(command.readAllStandardOutput().toStdString());
    if (command.exitStatus() != QProcess::NormalExit || command.exitCode() != 0)
        throw Error(ErrorKind::Refused, QString::fromUtf8(command.readAllStandardError()).trimmed());
}

} // namespace

QList<CareTask> tasksOf(const QList<SourceConfig>& sources)
{
    QList<CareTask> tasks;
    for (const SourceConfig& source : sources) {
        for (const char* kind : {setting::careEvict, setting::careSweep}) {
            if (const auto period = source.settings.duration(kind))
                tasks << CareTask{source.name, kind, std::max<Duration>(*period, 1s),
                                  source.settings.number(setting::careMax).value_or(usualMax)};
        }
    }
    return tasks;
}

void schedule(const QList<CareTask>& tasks)
{
    if (tasks.isEmpty() && !QFileInfo::exists(paths::localRuntime()))
        return;
    api::Store store = createdStore();
    QMap<QString, std::optional<Duration>> existing;
    for (const Schedule& each : localStore().read(runtime::readSchedules)) {
        if (each.action == handlerName)
            existing.insert(each.name, each.period);
    }
    for (const CareTask& task : tasks) {
        const std::string name = task.scheduleName().toStdString();
        if (existing.take(task.scheduleName()) != task.period)
            store.saveSchedule({name, api::Every{task.period},
                                api::Job{.work = api::Handler{handlerName, name}, .retries = 0, .keep = false}});
    }
    for (const QString& name : existing.keys())
        store.removeSchedule(name.toStdString());
}

void setAllowed(bool allowed)
{
    createdStore().set(setting::unattendedCare, allowed ? "on" : "off");
}

bool isAllowed()
{
    return !QFileInfo::exists(paths::localRuntime()) ||
           localStore().read(runtime::readStoredSettings).isOn(setting::unattendedCare);
}

void addHandlerTo(runtime::WorkerSetup& setup)
{
    // The UI thread passes this very address, and so avoids the I/O in `identity`.
    const db::Address local{.database = paths::localRuntime()};
    if (setup.access.address == local || setup.access.address.identity() == local.identity())
        setup.jobHandlers.emplace(handlerName, runTask);
}

} // namespace qs::care
