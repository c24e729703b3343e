#include "model/workspace/sources/saved_sources.h"
#include "tests/bench/measure.h"
#include "tests/support/cakephp_fixture.h"
#include "tests/support/guard_harness.h"
#include "tests/support/process.h"
#include "tests/support/server.h"
#include "tests/support/suite.h"
#include "tests/support/web_receiver.h"

namespace qs::bench {

using namespace qs::test;

void watcher()
{
    constexpr int sourceCount = 100;
    constexpr Duration alertAfter = 10s;
    // What the watcher chooses for so many.
    constexpr Duration pollInterval = 15s;
    const auto length = std::chrono::minutes(qEnvironmentVariableIsSet("QUEUESCOPE_BENCH_MINUTES")
                                                 ? qEnvironmentVariableIntValue("QUEUESCOPE_BENCH_MINUTES")
                                                 : 20);
    Server hanging(db::Engine::Postgres);
    std::vector<std::unique_ptr<CakephpFixture>> fixtures;
    while (fixtures.size() < sourceCount) {
        // One in five is on a server.
        CakephpFixture& fixture = *fixtures.emplace_back(
            fixtures.empty() ? std::make_unique<CakephpFixture>(hanging)
                             : std::make_unique<CakephpFixture>(fixtures.size() % 5 == 0 ? db::Engine::Postgres
                                                                                         : db::Engine::Sqlite));
        for (int each = 0; each < 5; ++each) {
            fixture.addWorker("worker-" + QString::number(each), 1s);
            for (const JobState state : {JobState::Done, JobState::Done, JobState::Scheduled})
                fixture.addJob({.state = state, .task = "Task" + QString::number(each), .age = 2h});
        }
        SourceConfig config = configFor(fixture);
        config.name = "source-" + QString::number(fixtures.size());
        config.settings.set(setting::staleThreshold, "1h");
        savedSources().save(config);
        qputenv("PGPASSWORD", password);
    }
    WebReceiver hook;
    const Process process("queuescopectl",
                          {"watch", "--alert-after", formatDuration(alertAfter), "--webhook-file", hook.urlFile()});
    spend(20s);
    hanging.setFrozen(true);
    spend(100s);
    const double early = memoryOf(process.processId(), "VmRSS");
    const double usedBefore = processorSecondsOf(process.processId());
    QList<double> delays;
    const double measured = millisecondsOf([&] {
        for (auto minute = 2min; minute < length; ++minute) {
            const qsizetype known = hook.taken.size();
            const Duration faultAt = Clock().steady();
            fixtures.at(minute.count() + 1)->addWorker("dead", 2h);
            spend(60s);
            delays << (hook.taken.size() > known ? toSeconds(hook.askedAt.last() - faultAt) : 60);
        }
    });
    report("Processor time", (processorSecondsOf(process.processId()) - usedBefore) * 100'000 / measured, "% of a core",
           "limit", 10, Goal{1});
    report("Memory at most", memoryOf(process.processId(), "VmHWM"), "MiB", "limit", 190, Goal{1});
    report("Memory at the end", memoryOf(process.processId(), "VmRSS"), "MiB", "after 2 minutes", early, Goal{1.05});
    report("Longest from a fault to its alert", percentile(delays, 1), "s", "--alert-after and two polls",
           toSeconds(alertAfter + 2 * pollInterval), Goal{1});
    report("Alerts about the source that hangs", static_cast<double>(hook.told().filter("source-1/").size()), "", "one",
           1, Goal{1});
    hanging.setFrozen(false);
    for (const SourceConfig& each : savedSources().all())
        savedSources().remove(each.name);
}

} // namespace qs::bench
