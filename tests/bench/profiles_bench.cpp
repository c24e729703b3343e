#include "tests/bench/measure.h"
#include "tests/support/guard_harness.h"
#include "tests/support/profile_fixture.h"
#include "tests/support/scene.h"

#include <QDir>

namespace qs::bench {

namespace {

using namespace qs::test;

bool isWanted(const QString& profile)
{
    return profile.contains(QRegularExpression(qEnvironmentVariable("QUEUESCOPE_BENCH_PROFILE")));
}

/// Returns the time of a refresh.
double measureProfile(const QString& id, const SourceConfig& config)
{
    report(id + ", first full picture", millisecondsOf([&] { GuardHarness(config).poll(); }), "ms");
    GuardHarness harness(config);
    const Watching watching = watchWholeCycles(harness);
    report(id + ", time kept busy", watching.percentBusy, "%", "budget", 5, Goal{1});
    for (const Phrase& gap : harness.poll().unchecked) {
        if (gap.text().contains("could not"))
            throw std::runtime_error(gap.text().toStdString());
    }
    return watching.refresh;
}

void measureCleanup(const QString& id, const SourceConfig& config)
{
    GuardHarness harness(config);
    Intent cleanup = Intent::onAll(Action::DeleteFinished);
    cleanup.olderThan = std::chrono::days(28);
    Receipt receipt;
    const double took = millisecondsOf([&] { receipt = harness.act(cleanup); });
    report(id + ", cleaning up " + QString::number(receipt.applied), 1000 * static_cast<double>(receipt.applied) / took,
           "jobs/s");
}

} // namespace

void profiles()
{
    QMap<QString, double> refreshes;
    for (const auto& [id, engine] : ProfileFixture::all()) {
        if (engine != db::Engine::Postgres || !isWanted(id))
            continue;
        ProfileFixture fixture(id, engine);
        fixture.fill(1'000'000);
        refreshes.insert(id, measureProfile(id, configFor(fixture)));
    }
    for (const QFileInfo& script : QDir(QUEUESCOPE_TESTS "/bench/million").entryInfoList(QDir::Files)) {
        const QString id = script.baseName();
        if (!isWanted(id))
            continue;
        const bool onMysql = id == "action-scheduler";
        const Scene scene(id, onMysql ? db::Engine::Mysql : db::Engine::Postgres);
        scene.runScript(readFile(script.filePath()) + (onMysql ? "" : "VACUUM ANALYZE;"));
        refreshes.insert(id, measureProfile(id, scene.config()));
        if (onMysql)
            measureCleanup(id, scene.config());
    }
    // These three have an index on their running jobs, and so show what a refresh costs at best.
    const double usual = median({refreshes.value("minion"), refreshes.value("river"), refreshes.value("solid-queue")});
    for (const auto& [id, refresh] : refreshes.asKeyValueRange())
        report(id + ", a refresh", refresh, "ms", "the usual", usual, Goal{5});
}

} // namespace qs::bench
