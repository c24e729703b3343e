#include "app/cli/alerting/alert_commands.h"
#include "app/cli/alerting/check_output.h"
#include "app/cli/alerting/http_server.h"
#include "app/cli/arguments/open_source.h"
#include "app/cli/arguments/source_options.h"
#include "app/cli/commands.h"
#include "app/cli/framework/listing_printer.h"
#include "app/cli/framework/long_running.h"
#include "app/cli/framework/terminal.h"
#include "model/domain/core/secrets.h"
#include "model/domain/core/tr.h"
#include "model/workspace/alerting/alerts.h"
#include "model/workspace/care/care.h"
#include "model/workspace/care/care_worker.h"
#include "model/workspace/log.h"
#include "model/workspace/paths.h"
#include "model/workspace/sources/source_detection.h"
#include "model/workspace/workspace.h"
#include <QFileInfo>
#include <QUrl>
#include <csignal>
#include <iostream>
#include <mutex>
#include <optional>
#include <sys/resource.h>

namespace qs::cli {

namespace {

/// For a line whose parts have been filtered.
void printLine(const QString& text)
{
    log::info(text);
    say(wholeSeconds(Clock().now()) + ' ' + withoutSecrets(text));
    // Nobody may be reading, or the disk may be full for a while. Neither is a reason to stop watching.
    if (!attempt(finishOutput))
        std::cout.clear();
}

void tellOf(const QString& text)
{
    printLine(log::filtered(text));
}

void tellAbout(const Monitor& monitor, const QString& text)
{
    printLine(SecretFilter().name(monitor.config().name) + ": " + log::filtered(text));
}

/// Each source takes several descriptors.
void raiseDescriptorLimit()
{
    if (rlimit limit{}; ::getrlimit(RLIMIT_NOFILE, &limit) == 0) {
        limit.rlim_cur = std::max(limit.rlim_cur, std::min<rlim_t>(limit.rlim_max, 16'384));
        ::setrlimit(RLIMIT_NOFILE, &limit);
    }
}

/// The watcher updates its state every second, so this long without an update means that it has stalled.
constexpr Duration stalledAfter = 30s;

/// Serves /metrics and /healthz from what it was last given, on a thread of its own. It changes nothing.
class MetricsServer {
public:
    /// Takes HOST:PORT. Throws if it cannot listen there.
    explicit MetricsServer(const QString& address)
    {
        QUrl url("http://" + address, QUrl::StrictMode);
        if (url.host().isEmpty() || url.port() < 0 || !url.path().isEmpty() || !url.userInfo().isEmpty())
            throw Error(ErrorKind::BadInput, Tr::tr("--listen takes HOST:PORT, such as 127.0.0.1:9466"));
        if (!attempt([&] {
                m_server.emplace(url.host().toStdString(), static_cast<quint16>(url.port()),
                                 [this](const std::string& path) { return answer(path); });
            }))
            throw Error(ErrorKind::BadInput,
                        Tr::tr("Cannot listen on %1; check that the address is this machine's and the port is free")
                            .arg(address));
        url.setPort(m_server->port());
        m_address = url.authority();
    }

    /// With the port that was chosen, if 0 was asked for.
    const QString& address() const { return m_address; }

    void show(WatcherState state)
    {
        const std::scoped_lock lock(m_mutex);
        m_state = std::move(state);
    }

private:
    WatcherState state()
    {
        const std::scoped_lock lock(m_mutex);
        return m_state;
    }

    HttpServer::Answer answer(const std::string& path)
    {
        const WatcherState latest = state();
        if (path == "/metrics")
            return {200, prometheusText(latest).toStdString(), "text/plain; version=0.0.4; charset=utf-8"};
        if (path != "/healthz")
            return {404, "not found\n"};
        if (Clock().steady() - latest.at > stalledAfter)
            return {503, "stalled\n"};
        if (latest.alertsUnsaved || latest.historyUnsaved)
            return {503, latest.alertsUnsaved ? "alerts cannot be kept\n" : "history cannot be recorded\n"};
        return {200, "ok\n"};
    }

    QString m_address;
    std::mutex m_mutex;
    WatcherState m_state{.at = Clock().steady()};
    std::optional<HttpServer> m_server;
};

AlertSetup alertSetupFrom(const Arguments& arguments)
{
    AlertSetup setup{.storePath = paths::alerts(),
                     .snapshotFolder = paths::incidents(),
                     .isWatcher = true,
                     .receivers = receiversFrom(arguments)};
    setup.snapshotBytes = arguments.number("--snapshot-limit", 1'000'000).value_or(AlertSetup::usualSnapshotMegabytes)
                          << 20;
    setup.alertAfter = arguments.duration("--alert-after").value_or(setup.alertAfter);
    return setup;
}

QStringList receiverNamesOf(const AlertSetup& setup)
{
    // An existing store opens even on a full disk, so failing to open it is an error.
    const bool exists = QFileInfo(setup.storePath).size() > 0;
    QStringList names;
    for (const Receiver& each :
         (exists ? AlertStore(setup.storePath).receivers() : QList<Receiver>()) + setup.receivers)
        names << each.name;
    return names;
}

class WatchRun : public QObject {
public:
    WatchRun(const Arguments& arguments, const AlertSetup& setup, const QList<SourceConfig>& sources)
        : m_pollEvery(arguments.duration("--poll-every")), m_alerts(setup, std::make_shared<Clock>(), 1s)
    {
        if (m_pollEvery && (*m_pollEvery < 100ms || *m_pollEvery > 5min))
            throw Error(ErrorKind::BadInput, Tr::tr("--poll-every must be from 100ms to 5m"));
        if (arguments.has("--listen"))
            tellOf(Tr::tr("Serving http://%1/metrics").arg(m_server.emplace(arguments.value("--listen")).address()));
        connect(&m_alerts, &Alerts::happened, printLine);
        connect(&m_care, &CareWorker::failed,
                [](const QString& why) { tellOf(Tr::tr("Unattended care cannot run: %1").arg(why)); });
        if (arguments.has("SOURCE"))
            watchOnly(sources);
        else
            followSaved(sources);
        connect(&m_alerts, &Alerts::storedChanged, this, &WatchRun::publish);
        connect(&m_timer, &QTimer::timeout, this, &WatchRun::tick);
        m_timer.start(1s);
    }

    /// An outage is worth an alert, but a wrong address or login of a named source is returned as an error.
    std::optional<Error> run(const Interruption& interruption, std::optional<Duration> length)
    {
        runUntilStopped(m_loop, interruption, length);
        return m_failure;
    }

private:
    static Environment environment() { return {openSource, localHistoryFiles()}; }

    void watchOnly(const QList<SourceConfig>& sources)
    {
        for (const SourceConfig& config : sources) {
            Monitor* monitor = m_named.emplace_back(std::make_unique<Monitor>(environment(), config)).get();
            connect(monitor, &Monitor::updated, this, [this, monitor] {
                if (const auto& error = monitor->error(); error && !monitor->assessment() && !isOutage(error->kind())) {
                    m_failure = error;
                    m_loop.quit();
                }
            });
            add(monitor);
        }
    }

    void followSaved(const QList<SourceConfig>& atFirst)
    {
        QStringList names;
        for (const SourceConfig& config : atFirst)
            names << config.name;
        m_alerts.resolveAllBut(names);
        if (names.isEmpty())
            tellOf(Tr::tr("No source is saved yet; each is watched as soon as it is"));
        const Workspace& workspace = m_workspace.emplace(environment(), savedSources());
        connect(&workspace, &Workspace::added, this, &WatchRun::add);
        connect(&workspace, &Workspace::problem, tellOf);
        connect(&workspace, &Workspace::removed, this, [this](Monitor* monitor) {
            m_alerts.forget(monitor);
            m_monitors.removeOne(monitor);
            tellAbout(*monitor, Tr::tr("no longer watched"));
        });
    }

    void add(Monitor* monitor)
    {
        m_monitors << monitor;
        m_alerts.watch(monitor);
        m_interval = {};
        connect(monitor, &Monitor::updated, this, [this, monitor, told = QString()]() mutable {
            QString state = monitor->recordingProblem().isEmpty() ? Tr::tr("watching") : monitor->recordingProblem();
            if (const auto& error = monitor->error())
                state = error->message();
            if (std::exchange(told, state) == state || monitor->isSnapshot())
                return;
            tellAbout(*monitor, state);
            publish();
        });
    }

    void tick()
    {
        // The more sources there are, the less often each is read, so that all together take little processor time.
        const Duration interval = m_pollEvery.value_or(std::clamp<Duration>(m_monitors.size() * 150ms, 1s, 1min));
        QList<SourceConfig> saved;
        for (Monitor* monitor : std::as_const(m_monitors)) {
            if (interval != m_interval)
                monitor->setPollInterval(interval);
            if (monitor->config().saved)
                saved << monitor->config();
        }
        m_interval = interval;
        m_care.setWanted(!care::tasksOf(saved).isEmpty());
    }

    void publish()
    {
        if (!m_server)
            return;

        const AlertState& alerts = m_alerts.stored();
        WatcherState state{.alertsUnsaved = !alerts.problem.isEmpty(),
                           .at = alerts.at > 0s ? alerts.at : Clock().steady()};
        QList<bool> recorded;
        for (const Monitor* monitor : std::as_const(m_monitors)) {
            if (monitor->isSnapshot())
                continue;
            state.sources.emplace_back(SourceGlance::of(*monitor), monitor->silences());
            if (monitor->assessment() && !monitor->error())
                recorded << monitor->recordingProblem().isEmpty();
        }
        // If only some sources failed to record, the cause may be a brief lock and not the disk.
        state.historyUnsaved = recorded.contains(false) && !recorded.contains(true);
        for (const auto& [receiver, backlog] : alerts.backlogs.asKeyValueRange())
            state.waitingAlerts.insert(receiver, backlog.waiting);
        m_server->show(std::move(state));
    }

    std::optional<Duration> m_pollEvery;
    Duration m_interval{};

    std::vector<std::unique_ptr<Monitor>> m_named;
    std::optional<Workspace> m_workspace;
    QList<Monitor*> m_monitors;
    Alerts m_alerts;
    CareWorker m_care;
    std::optional<MetricsServer> m_server;
    QTimer m_timer;
    QEventLoop m_loop;
    std::optional<Error> m_failure;
};

int watchSources(const Arguments& arguments)
{
    const Interruption interruption;
    std::ignore = std::signal(SIGPIPE, SIG_IGN);
    // Past a limit on file size, a write should fail like any other.
    std::ignore = std::signal(SIGXFSZ, SIG_IGN);
    raiseDescriptorLimit();
    // One password must not be offered to every saved server.
    arguments.needs("--password-file", "SOURCE");
    arguments.needs("--set", "SOURCE");
    const auto length = arguments.duration("--for");
    const QList<SourceConfig> sources = sourcesToWatch(arguments);
    const AlertSetup setup = alertSetupFrom(arguments);
    const QStringList receivers = receiverNamesOf(setup);
    const auto watched = attempt([&] {
        WatchRun run(arguments, setup, sources);
        tellOf(receivers.isEmpty() ? Tr::tr("There is no receiver, so alerts are only printed here")
                                   : Tr::tr("Alerts go to %1").arg(receivers.join(", ")));
        printHeldNotes();
        return run.run(interruption, length);
    });
    const std::optional<Error> failure = watched ? *watched : watched.error();
    leaveIfAnExecutorHangs(failure);
    if (failure)
        throw Error(*failure);
    return 0;
}

} // namespace

Command watchCommand()
{
    const QList<Parameter> own{
        {"SOURCE", Parameter::List,
         Tr::tr("Saved sources' names, SQLite files or database URLs; all saved sources by default")},
        {"--alert-after", Parameter::Optional, Tr::tr("Tell of a fault once it has lasted this long (default 1m)"),
         "DURATION"},
        {"--listen", Parameter::Optional, Tr::tr("Serve /metrics and /healthz there"), "HOST:PORT"},
        {"--snapshot-limit", Parameter::Optional,
         Tr::tr("Keep at most this many megabytes of snapshots of incidents; 0 saves none (default %1)")
             .arg(AlertSetup::usualSnapshotMegabytes),
         "MB"},
        {"--poll-every", Parameter::Optional,
         Tr::tr("Read each source this often (default 1s, and less often with many sources)"), "DURATION"},
        {"--for", Parameter::Optional, Tr::tr("Stop after this long"), "DURATION"},
        setParameter(),
        passwordFileParameter()};
    return {"watch",
            Tr::tr("Watch and record sources, send alerts and do unattended care, until stopped"),
            own + receiverParameters(),
            watchSources,
            {"queuescopectl watch --webhook-file ~/.config/queuescope/slack-url --listen 127.0.0.1:9466"}};
}

} // namespace qs::cli
