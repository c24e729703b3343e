#include "model/domain/diagnosis/verdicts/verdicts.h"

namespace qs {

void settleRepeatedHour(Observation& observation)
{
    const Zone& zone = observation.context.zone;
    const Instant now = observation.context.now;
    std::optional<Instant> heard;
    for (const Worker& worker : observation.fleet.workers)
        heard = std::max(heard, worker.heartbeat.at);
    for (const Job& job : observation.fleet.claims)
        heard = std::max(heard, job.claimed.at);
    if (!observation.traits.times.zoneless || !heard || now - *heard > 3h ||
        now - *heard <= observation.context.settings.staleThreshold())
        return;
    const Duration repeated = zone.offsetAt(*heard) - zone.offsetAt(now);
    if (repeated <= 0s || zone.toWall(*heard + repeated) != zone.toWall(*heard))
        return;

    const auto settle = [&](std::optional<Instant>& time) {
        if (time > heard && zone.toWall(*time - repeated) == zone.toWall(*time))
            time = *time - repeated;
    };
    for (TaskLoad& load : observation.summary.jobs.loads) {
        for (auto* time : {&load.lastTaken, &load.oldestTaken, &load.youngestTaken})
            settle(*time);
    }
    for (QueueBacklog& backlog : observation.summary.jobs.backlog)
        settle(backlog.lastFinished);
}

} // namespace qs
