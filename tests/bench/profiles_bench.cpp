#include "tests/bench/measure.h"
#include "tests/support/profile_stage.h"
#include "tests/support/rig.h"

namespace qs::bench {

using namespace qs::test;

void profiles()
{
    for (const auto& [id, engine] : ProfileStage::all()) {
        if (engine != db::Engine::Postgres)
            continue;
        ProfileStage stage(id, engine);
        stage.fill(1'000'000);
        const double first = medianTime([&] { Rig(stage).poll(); });
        Rig rig(stage);
        const Watching watching = watchWholeCycles(rig);
        report(id + ", first full picture", first, "ms");
        report(id + ", a refresh", watching.refresh, "ms");
        report(id + ", time kept busy", watching.percentBusy, "%", "budget", 5, Goal{1});
    }
}

} // namespace qs::bench
