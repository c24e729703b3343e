#include "model/workspace/paths.h"
#include "model/workspace/workspace.h"
#include "tests/bench/measure.h"
#include "tests/support/cakephp_fixture.h"
#include "tests/support/guard_harness.h"
#include "views/main_window.h"

#include <QElapsedTimer>
#include <QTabWidget>
#include <QTimer>
#include <list>
#include <thread>

namespace qs::bench {

namespace {

using db::Engine;
using namespace qs::test;

/// 150 MB.
constexpr double memoryLimit = 143;

/// A queue whose workers each beat every ten seconds, and which finishes a job a second.
class LivingQueue {
public:
    explicit LivingQueue(int workers)
    {
        m_fixture.database().run(
            QString(
                "INSERT INTO queue_processes (pid, created, modified, server, workerkey)"
                " SELECT n, timestamp '%1', timestamp '%1', 'web-' || n / 20, md5(n::text) FROM generate_series(1, %2) n")
                .arg(m_fixture.wallTime(0s).toString())
                .arg(workers));
        m_life = std::jthread([this](const std::stop_token& stop) { live(stop); });
    }

    CakephpFixture& fixture() { return m_fixture; }

private:
    void live(const std::stop_token& stop)
    {
        const auto connection = db::Connection::open(m_fixture.database().address(), Access::ReadWrite);
        for (int second = 0; !stop.stop_requested(); ++second) {
            db::Transaction transaction(*connection, Access::ReadWrite);
            const Value now = m_fixture.wallTime(0s);
            transaction.run(
                {"UPDATE queue_processes SET modified = ? WHERE id % 10 = ?", {now, Value::integer(second % 10)}});
            transaction.run(
                {"INSERT INTO queued_jobs (job_task, created, fetched, completed, workerkey) VALUES ('Mail', ?, ?, ?, md5('1'))",
                 {now, now, now}});
            transaction.commit();
            std::this_thread::sleep_for(1s);
        }
    }

    CakephpFixture m_fixture{Engine::Postgres};
    std::jthread m_life;
};

struct Load {
    /// In milliseconds.
    double longestStall = 0;
    double oldestPicture = 0;
    double processorPerSecond = 0;
};

/// One source with all these workers, eighteen small ones, and one whose server is frozen.
Load underLoad(int workers)
{
    LivingQueue large(workers);
    Server hungServer(Engine::Postgres);
    CakephpFixture hung(hungServer);
    std::list<CakephpFixture> small;
    Workspace workspace({openSource, {paths::journal(), paths::recordings()}, std::make_shared<Clock>()},
                        SavedSources(paths::savedSources()));
    MainWindow window(workspace);
    window.resize(1400, 900);
    window.show();
    QList<const Monitor*> others;
    const auto show = [&](CakephpFixture& fixture) {
        SourceConfig config = configFor(fixture);
        config.name += QString::number(workspace.monitors().size());
        return workspace.show(config);
    };
    show(hung);
    while (small.size() < 18) {
        small.emplace_back(Engine::Sqlite).addWorker("only", 1s);
        others << show(small.back());
    }
    const Monitor* largest = show(large.fixture());
    spend(3s);
    hungServer.setFrozen(true);
    if (!largest->assessment() || largest->assessment()->workers.size() != workers || window.currentView() == nullptr)
        throw std::runtime_error("The workers are not shown");

    Load load;
    QElapsedTimer sinceTurn;
    QTimer probe;
    probe.setTimerType(Qt::PreciseTimer);
    QObject::connect(&probe, &QTimer::timeout, [&] {
        load.longestStall = std::max(load.longestStall, static_cast<double>(sinceTurn.restart()));
        for (const Monitor* other : others)
            load.oldestPicture = std::max(load.oldestPicture, toSeconds(other->age()) * 1000);
    });
    const QList<QTabWidget*> everyTabs = window.findChildren<QTabWidget*>();
    QTabWidget* tabs = *std::ranges::find_if(everyTabs, &QWidget::isVisible);
    const double before = processorSecondsOf(QCoreApplication::applicationPid());
    QList<double> stalls;
    const double elapsed = millisecondsOf([&] {
        probe.start(2ms);
        while (stalls.size() < rounds) {
            sinceTurn.start();
            for (int tab = 0; tab < tabs->count(); ++tab) {
                tabs->setCurrentIndex(tab);
                spend(2500ms);
            }
            stalls << std::exchange(load.longestStall, 0);
        }
    });
    load.longestStall = median(stalls);
    load.processorPerSecond = 1e6 * (processorSecondsOf(QCoreApplication::applicationPid()) - before) / elapsed;
    hungServer.setFrozen(false);
    return load;
}

/// The real program, with its local runtime, open on a queue with twenty workers.
struct RestingWindow {
    LivingQueue queue{20};
    Process program{"queuescope", {queue.fixture().database().url(), "--set", "time-zone=Europe/Berlin"}};

    double memory() const
    {
        const double resident = memoryOf(program.processId(), "VmRSS");
        if (resident == 0)
            throw std::runtime_error("The window has ended");
        return resident;
    }
};

} // namespace

void window()
{
    const Load tenth = underLoad(1000);
    const Load full = underLoad(10'000);
    report("10,000 workers and 20 sources, one hung: longest stall", full.longestStall, "ms", "limit", 50, Goal{1});
    report("Oldest picture of a small source meanwhile", full.oldestPicture, "ms", "twice the interval", 2000, Goal{1});
    report("Processor time a second meanwhile", full.processorPerSecond, "ms", "a tenth of the workers",
           tenth.processorPerSecond, Goal{10});

    const RestingWindow resting;
    spend(5s);
    QList<double> shares;
    while (shares.size() < rounds) {
        const double before = processorSecondsOf(resting.program.processId());
        spend(10s);
        shares << 10 * (processorSecondsOf(resting.program.processId()) - before);
    }
    report("At rest, share of a core", median(shares), "%", "limit", 2, Goal{1});
    report("At rest, memory", resting.memory(), "MiB", "limit", memoryLimit, Goal{1});
}

void soak()
{
    const RestingWindow resting;
    spend(2min);
    const double early = resting.memory();
    spend(18min);
    report("Memory after 20 minutes", resting.memory(), "MiB", "after 2", early, Goal{1.02});
}

} // namespace qs::bench
