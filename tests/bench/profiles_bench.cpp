#include "tests/bench/measure.h"
#include "tests/support/guard_harness.h"
#include "tests/support/profile_fixture.h"

namespace qs::bench {

using namespace qs::test;

void profiles()
{
    for (const auto& [id, engine] : ProfileFixture::all()) {
        if (engine != db::Engine::Postgres)
            continue;
        ProfileFixture fixture(id, engine);
        fixture.fill(1'000'000);
        const double first = medianTime([&] { GuardHarness(fixture).poll(); });
        GuardHarness harness(fixture);
        const Watching watching = watchWholeCycles(harness);
        report(id + ", first full picture", first, "ms");
        report(id + ", a refresh", watching.refresh, "ms");
        report(id + ", time kept busy", watching.percentBusy, "%", "budget", 5, Goal{1});
    }
}

} // namespace qs::bench
