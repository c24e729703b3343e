#include "app/window/local_runtime.h"

#include "model/db/sqlite/open_files.h"
#include "model/domain/core/tr.h"
#include "model/workspace/care/care.h"
#include "model/workspace/log.h"
#include "views/kit/preferences.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QPointer>
#include <QProcess>
#include <QTemporaryDir>
#include <csignal>
#include <sys/prctl.h>
#include <thread>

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

/// Stages real incidents in a scratch store with no automatic repair, and opens it as a source. The drill ends, and its
/// store is deleted, when this object or that source goes.
class Drill : public QObject {
public:
    Drill(Workspace& workspace, const std::function<void(Monitor*)>& started)
    {
        const auto folder = std::make_shared<QTemporaryDir>();
        const QString path = folder->filePath("drill.db");
        m_survivor = runtime::makeWorker(runtime::WorkerSetup{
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
                [folder, path, worker = m_survivor] {
                    stageIncidents(path);
                    worker->run(false);
                },
                this, succeeded);
            m_monitor = workspace.show({.name = Tr::tr("Drill"),
                                        .address = {.database = path},
                                        .policy = {.allowedAt = Clock().now()},
                                        .isDrill = true});
            connect(m_monitor, &QObject::destroyed, this, [this, folder] { m_survivor->abort(); });
            started(m_monitor);
        });
    }

    ~Drill() override { m_survivor->abort(); }
    Q_DISABLE_COPY_MOVE(Drill)

    Monitor* monitor() const { return m_monitor; }

private:
    std::shared_ptr<runtime::WorkerControl> m_survivor;
    QPointer<Monitor> m_monitor;
    SerialExecutor m_executor{[] {}};
};

LocalRuntime::LocalRuntime(Workspace& workspace, QString path, bool startWorkers)
    : m_workspace(workspace), m_path(std::move(path)), m_wanted(startWorkers)
{
    prepare(false);
    if (startWorkers)
        runWorker();
}

LocalRuntime::~LocalRuntime()
{
    if (m_worker)
        m_worker->abort();
}

void LocalRuntime::prepare(bool asked)
{
    const auto setUp = [path = m_path] {
        db::createPrivateFile(path);
        runtime::Store({.address = {.database = path}}).setUp();
    };
    // The worker's own executor sets the store up before the worker starts.
    (m_worker ? m_briefExecutor : m_executor).run(setUp, this, [this, asked](const Result<void>& ready) {
        if (!ready)
            emit m_workspace.problem(Tr::tr("The local runtime cannot be set up: %1").arg(ready.error().message()));
        else if (asked)
            saveAsSource(true);
        else
            saveOnceUsed();
    });
}

void LocalRuntime::saveAsSource(bool toTheFront)
{
    ui::preferences().insert(ui::preference::localRuntimeShown, true);
    // Scripts use its name, which therefore is not translated.
    m_workspace.saveUnlessKnown({.name = "Local runtime", .address = {.database = m_path}});
    if (toTheFront)
        m_workspace.open(m_path);
}

void LocalRuntime::saveOnceUsed()
{
    // If the operator has removed it since, it stays away.
    if (ui::preferences().value(ui::preference::localRuntimeShown).toBool())
        return;
    const auto isUsed = [path = m_path] {
        return runtime::Store({.address = {.database = path}}).read([](runtime::Txn& txn) {
            return !txn.run(
                           "SELECT 1 FROM qs_jobs UNION ALL SELECT 1 FROM qs_schedules UNION ALL SELECT 1 FROM qs_runs LIMIT 1")
                        .rows.isEmpty();
        });
    };
    m_briefExecutor.run(isUsed, this, [this](const Result<bool>& used) {
        if (used.value_or(false))
            saveAsSource(false);
        else
            QTimer::singleShot(2s, this, &LocalRuntime::saveOnceUsed);
    });
}

RuntimeControl::State LocalRuntime::state() const
{
    if (!m_worker)
        return State::Stopped;
    return m_worker->draining ? State::Draining : State::Running;
}

void LocalRuntime::runWorker()
{
    runtime::WorkerSetup setup{.access = {.address = {.database = m_path}}, .log = log::warning};
    care::addHandlerTo(setup);
    m_worker = runtime::makeWorker(setup);
    m_executor.run([worker = m_worker] { worker->run(false); }, this,
                   [this](const Result<void>& ended) {
                       m_worker.reset();
                       if (!ended)
                           emit m_workspace.problem(
                               Tr::tr("The local workers cannot run: %1").arg(ended.error().message()));
                       emit stateChanged();
                   });
    emit stateChanged();
}

void LocalRuntime::start()
{
    if (m_worker)
        return;
    m_wanted = true;
    prepare(true);
    runWorker();
}

void LocalRuntime::stop()
{
    m_wanted = false;
    drain();
}

void LocalRuntime::drain()
{
    if (!m_worker)
        return;
    m_worker->drain();
    emit stateChanged();
}

void LocalRuntime::allowCare(bool allowed)
{
    m_briefExecutor.run([allowed] { care::setAllowed(allowed); }, this,
                        [this, allowed](const Result<void>& switched) {
                            if (switched)
                                emit careSwitched(allowed);
                            else
                                emit m_workspace.problem(switched.error().message());
                        });
}

void LocalRuntime::startDrill()
{
    if (m_drill && m_drill->monitor() != nullptr)
        m_workspace.remove(m_drill->monitor());
    m_drill = std::make_unique<Drill>(m_workspace, [this](Monitor* monitor) { emit drillStarted(monitor); });
}

} // namespace qs
