#include "app/window/drill.h"

#include "model/domain/core/tr.h"
#include "model/runtime/services.h"
#include "model/workspace/log.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QProcess>
#include <QTemporaryDir>

#include <csignal>
#include <thread>

#include <sys/prctl.h>

namespace qs {
namespace {

using std::chrono::days;

void waitFor(api::Store& store, const std::string& countQuery)
{
    for (const QDeadlineTimer patience(20s); store.query(countQuery).at(0).at(0) == "0";
         std::this_thread::sleep_for(20ms)) {
        if (patience.hasExpired())
            throw Error(ErrorKind::Timeout,
                        Tr::tr("a worker process did not start; is queuescopectl beside queuescope?"));
    }
}

/// Starts a real worker process, and kills it once the store shows what we wait for.
void killWorkerWhen(api::Store& store, const QString& path, const QString& host, const std::string& countQuery)
{
    QProcess worker;
    worker.setChildProcessModifier([] { ::prctl(PR_SET_PDEATHSIG, SIGKILL); });
    worker.start(QCoreApplication::applicationDirPath() + "/queuescopectl",
                 {"worker", path, "--host", host, "--queue", "reports"});
    worker.waitForStarted();
    waitFor(store, countQuery);
    worker.kill();
    worker.waitForFinished();
}

void setUpStore(const QString& path)
{
    api::Store store(path.toStdString());
    for (const auto& [key, value] : api::Settings{
             {"stale-threshold", "3s"}, {"min-ttl", "1m"}, {"self-healing", "off"}, {"orphan-cleanup", "off"}})
        store.set(key, value);
}

void stageIncidents(const QString& path)
{
    api::Store store(path.toStdString());
    // Each worker runs long enough for the console to see it alive, so that the recording shows it dying.
    const auto seenAlive = [](const std::string& host) {
        return "SELECT COUNT(*) FROM qs_workers WHERE host = '" + host + "' AND heartbeat - started > 1200000";
    };
    killWorkerWhen(store, path, "drill-2", seenAlive("drill-2"));
    store.enqueue({.work = api::Program{{"sleep", "20"}}, .queue = "reports", .lockKey = "account-5512"});
    killWorkerWhen(store, path, "drill-3", seenAlive("drill-3") + " AND worker IN (SELECT worker FROM qs_jobs)");

    for (int round = 0; round < 3; ++round) {
        store.enqueue({.work = api::Program{{"echo", "Report sent"}}, .queue = "reports", .lockKey = "account-5512"});
        store.enqueue({.work = api::Program{{"printf", "Invoice sent"}}, .queue = "invoices"});
    }

    for (int order = 1; order <= 25; ++order) {
        store.startWorkflow("order-" + std::to_string(order), {.timeout = days(30)});
        if (order > 1)
            store.closeWorkflow("order-" + std::to_string(order));
    }

    store.query("CREATE TABLE counters (beats integer)");
    store.query("INSERT INTO counters VALUES (0)");
    store.saveSchedule(
        {"count-beats", api::Every{200ms}, api::Reducer{api::Sql{"UPDATE counters SET beats = beats + 1"}}});
    store.saveSchedule({"rebuild-totals", api::Every{12s}, api::Reducer{api::Handler{"slow-reducer"}}});
    store.saveSchedule({"long-export", api::Every{15min}, api::Job{api::Handler{"long-export"}}});
    store.saveSchedule({"greet", api::Every{5s}, api::Job{api::Program{{"echo", "Hello from the drill"}}}});
    // No worker has its handler.
    store.saveSchedule({"send-digest", api::Every{5s}, api::Reducer{api::Handler{"digest"}}});
    store.runSchedule("rebuild-totals");
    store.runSchedule("long-export");
    store.enqueue({.work = api::Program{{"ls", "/no/such/folder"}}, .retries = 0});
    store.enqueue({.work = api::Program{{"date"}}, .delay = 1h});
}

} // namespace

Drill::Drill(SavedWorkspace& workspace, const std::function<void(Monitor*)>& started)
{
    const auto folder = std::make_shared<QTemporaryDir>();
    const QString path = folder->filePath("drill.db");
    m_survivor = std::make_shared<runtime::WorkerContext>(runtime::WorkerSetup{
        .access = {.address = {.database = path}},
        .queues = {"default", "reports"},
        .host = "drill-1",
        .jobHandlers = {{"long-export", [](api::Context& job) { job.sleepFor(10min); }}},
        .reducerHandlers = {{"slow-reducer", [](api::Context& reducer) { reducer.sleepFor(1500ms); }}},
        .log = log::warning,
    });
    const auto setUp = [folder, path] {
        if (!folder->isValid())
            throw Error(ErrorKind::Storage, folder->errorString());
        setUpStore(path);
    };
    const auto succeeded = [&workspace, folder](const Result<void>& step) {
        if (!step)
            emit workspace.problem(Tr::tr("The drill could not be staged: %1").arg(step.error().message()));
        return step.has_value();
    };
    m_executor.run(setUp, this, [this, &workspace, folder, path, succeeded, started](const Result<void>& ready) {
        if (!succeeded(ready))
            return;
        m_executor.run(
            [folder, path, workerContext = m_survivor] {
                stageIncidents(path);
                runtime::runWorker(*workerContext);
            },
            this, succeeded);
        m_monitor = workspace.show(
            {.name = Tr::tr("Drill"), .address = {.database = path}, .policy = {.allowedAt = Clock().now()}});
        connect(m_monitor, &QObject::destroyed, this, [this, folder] { m_survivor->abort(); });
        started(m_monitor);
    });
}

Drill::~Drill()
{
    m_survivor->abort();
}

} // namespace qs
