#include "tests/bench/measure.h"
#include "tests/support/guard_harness.h"
#include "tests/support/profile_fixture.h"
#include <QRegularExpression>

namespace qs::bench {

using namespace qs::test;

void profiles()
{
    QMap<QString, double> refreshes;
    for (const auto& [id, engine] : ProfileFixture::all()) {
        if (engine != db::Engine::Postgres ||
            !id.contains(QRegularExpression(qEnvironmentVariable("QUEUESCOPE_BENCH_PROFILE"))))
            continue;
        ProfileFixture fixture(id, engine);
        fixture.fill(1'000'000);
        const double first = medianTime([&] { GuardHarness(fixture).poll(); });
        GuardHarness harness(fixture);
        const Watching watching = watchWholeCycles(harness);
        report(id + ", first full picture", first, "ms");
        refreshes.insert(id, watching.refresh);
        report(id + ", time kept busy", watching.percentBusy, "%", "budget", 5, Goal{1});
    }
    // These three have an index on their running jobs, and so show what a refresh costs at best.
    const double usual = median({refreshes.value("minion"), refreshes.value("river"), refreshes.value("solid-queue")});
    for (const auto& [id, refresh] : refreshes.asKeyValueRange())
        report(id + ", a refresh", refresh, "ms", "the usual", usual, Goal{5});
}

} // namespace qs::bench
