#include "model/runtime/services.h"
#include "model/workspace/paths.h"
#include "model/workspace/workspace.h"
#include "tests/bench/measure.h"
#include "tests/support/guard_harness.h"
#include "tests/support/profile_fixture.h"
#include "tests/support/suite.h"
#include "views/main_window.h"

#include <QTabWidget>
#include <QTcpSocket>
#include <sys/resource.h>

namespace qs::bench {

namespace {

using namespace qs::test;

/// In milliseconds, by what was measured.
using TenantCosts = QList<std::pair<QString, double>>;

double processorTimeOf(int who, const std::function<void()>& work)
{
    const auto used = [who] {
        rusage usage{};
        ::getrusage(who, &usage);
        return (1e3 * static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec)) +
               (static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e3);
    };
    const double before = used();
    work();
    return used() - before;
}

void waitUntil(const std::function<bool()>& condition)
{
    for (const QDeadlineTimer deadline(2min); !condition(); spend(100ms)) {
        if (deadline.hasExpired())
            throw std::runtime_error("The tenants were not read within two minutes");
    }
}

bool servesQueueMetrics(int port)
{
    QTcpSocket socket;
    socket.connectToHost(QHostAddress::LocalHost, port);
    if (!socket.waitForConnected())
        return false;
    socket.write("GET /metrics HTTP/1.0\r\n\r\n");
    socket.waitForDisconnected();
    return socket.readAll().contains("queuescope_queue_waiting_jobs{");
}

/// SQLite runs inside the program, so the database's work is counted too.
TenantCosts costsOfCommands(const Database& database)
{
    const QString source = database.url();
    const QStringList zone{"--set", "time-zone=UTC"};
    const QStringList asOf{"--as-of", formatInstant(Clock().now())};
    const QStringList all{"--limit", "0"};
    TenantCosts costs;
    // It comes first, while the heartbeats are fresh.
    const double watching = processorTimeOf(RUSAGE_CHILDREN, [&] {
        const int port = freePort();
        const Process watcher("queuescopectl",
                              QStringList{"watch", source, "--listen", "127.0.0.1:" + QString::number(port)} + zone);
        waitUntil([port] { return servesQueueMetrics(port); });
    });
    costs << std::pair("watch, up to its first metrics", watching);
    for (QStringList command :
         {QStringList{"status"}, QStringList{"queues"} + all, QStringList{"tasks"} + all,
          QStringList{"schedules"} + all, QStringList{"workers"} + all, QStringList{"why", "24"}, QStringList{"trend"},
          QStringList{"incidents"}, QStringList{"snapshot", "-o", source + ".qscope"}}) {
        command.insert(1, source);
        costs << std::pair(command.first(), processorTimeOf(RUSAGE_CHILDREN, [&] {
                               runMeasured("queuescopectl", command + zone + asOf);
                           }));
    }
    return costs;
}

/// What the window's own thread spends on each page, in its first two seconds.
TenantCosts costsOfPages(const Database& database)
{
    Workspace workspace({openSource, {paths::journal(), paths::recordings()}, std::make_shared<Clock>()},
                        SavedSources(paths::savedSources()));
    MainWindow window(workspace);
    window.resize(1400, 900);
    window.show();
    SourceConfig config{.name = "tenants", .address = database.address()};
    config.settings.set(setting::timeZone, "UTC");
    const Monitor* monitor = workspace.show(config);
    waitUntil([monitor] { return monitor->assessment() != nullptr; });
    const QList<QTabWidget*> everyTabs = window.findChildren<QTabWidget*>();
    QTabWidget* tabs = *std::ranges::find_if(everyTabs, &QWidget::isVisible);
    TenantCosts costs;
    for (int tab = tabs->count() - 1; tab >= 0; --tab) {
        if (!tabs->isTabVisible(tab))
            continue;
        costs << std::pair("the page " + tabs->tabText(tab).remove('&').section(' ', 0, 0),
                           processorTimeOf(RUSAGE_THREAD, [&] {
                               tabs->setCurrentIndex(tab);
                               spend(2s);
                           }));
    }
    return costs;
}

TenantCosts costsWith(int tenants, const QString& system, TenantCosts (*measure)(const Database&))
{
    const auto script = [](const QString& name) {
        return readFile(QUEUESCOPE_TESTS "/bench/tenants/" + name + ".sql");
    };
    const QByteArray rows =
        "BEGIN;" + script("tenants").replace("TENANT_COUNT", QByteArray::number(tenants)) + script(system) + "COMMIT;";
    if (system != "runtime") {
        ProfileFixture fixture(system, db::Engine::Sqlite);
        fixture.database().runScript(rows);
        return measure(fixture.database());
    }
    const Database database(db::Engine::Sqlite);
    runtime::Store({.address = database.address()}).setUp();
    database.runScript(rows);
    return measure(database);
}

} // namespace

void tenants()
{
    // Sorting, and tables that outgrow the processor's caches, add a little to ten times. A square would be a hundred.
    constexpr Goal nearlyInProportion{15};
    for (const QString& system : QStringList{"runtime", "solid-queue"}) {
        for (const auto measure : {costsOfCommands, costsOfPages}) {
            const TenantCosts few = costsWith(1000, system, measure);
            const TenantCosts many = costsWith(10'000, system, measure);
            for (qsizetype place = 0; place < many.size(); ++place)
                report(system + ", 10,000 tenants: " + many[place].first, many[place].second, "ms", "1,000",
                       few.at(place).second, nearlyInProportion);
        }
    }
}

} // namespace qs::bench
