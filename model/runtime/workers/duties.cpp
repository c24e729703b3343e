#include "model/runtime/workers/duties.h"

#include "model/runtime/store/retention.h"
#include "model/runtime/workers/heartbeat.h"
#include "model/runtime/workflows/workflows.h"

namespace qs::runtime {

void runReducerLane(Crew& crew, const std::stop_token& stop)
{
    const Handlers& handlers = crew.setup.reducerHandlers;
    Store store = crew.connect();
    std::optional<Instant> started;
    while (!stop.stop_requested() && !crew.draining) {
        Duration rest = Crew::pollInterval / 4;
        crew.survive([&] {
            const auto [now, due] =
                store.read([&](Txn& txn) { return std::pair(txn.now(), nextReducerDue(txn, handlers)); });
            started = started.value_or(now);
            if ((!due || due > started) && !crew.laneCaughtUp.exchange(true))
                crew.dispatcherBell.ring();
            if (!due || *due > now) {
                rest = std::min(due.value_or(Instant::max()) - now, Crew::pollInterval);
                return;
            }
            // After a run, a moment's rest lets SQLite's other writers in. Otherwise another worker has the lane.
            rest = runNextReducer(store, handlers, text(crew.presence.get().key)) ? 2ms : 10ms;
        });
        crew.laneBell.wait(rest, stop);
    }
}

void listenForChanges(Crew& crew, const std::stop_token& stop)
{
    Bell rest;
    while (!stop.stop_requested()) {
        crew.survive([&] {
            Store store = crew.connect();
            while (!stop.stop_requested()) {
                if (store.connection().waitForChange(wakeChannel, 100ms)) {
                    // The dispatcher passes a notification on to the lane.
                    if (store.connection().isListening())
                        crew.notified = true;
                    else
                        crew.laneBell.ring();
                    crew.dispatcherBell.ring();
                }
            }
        });
        rest.wait(Crew::pollInterval, stop);
    }
}

void sweep(Crew& crew, Store& store, bool onlyProvenDeaths)
{
    const Presence presence = crew.presence.get();
    Sweep planned = store.read(
        [&](Txn& txn) { return planSweep(txn, presence.tuning, ownPauses(presence, txn.now()), text(presence.key)); });
    if (onlyProvenDeaths)
        planned = {.provenDead = planned.provenDead};
    if (planned.isEmpty())
        return;
    store.write([&](Txn& txn) { applySweep(txn, planned, presence.tuning); });
    crew.dispatcherBell.ring();
}

void runJanitor(Crew& crew, const std::stop_token& stop)
{
    const Clock clock;
    Store store = crew.connect();
    const auto trim = [&] {
        const std::vector<qint64> runs =
            crew.closedRuns.with([](std::vector<qint64>& waiting) { return std::exchange(waiting, {}); });
        crew.survive([&] { trimAfterClose(store, {runs.begin(), runs.end()}); });
    };
    // We cannot know whether the store was out of reach just before we came, so the others get time to be heard.
    Duration sweepAt = clock.steady() + 2 * crew.presence.get().tuning.heartbeatInterval();
    Duration expireAt{};
    Duration historyAt{};
    do {
        const Tuning tuning = crew.presence.get().tuning;
        trim();
        if (clock.steady() >= sweepAt) {
            crew.survive([&] { sweep(crew, store, false); });
            sweepAt = clock.steady() + tuning.heartbeatInterval();
        }
        bool more = false;
        if (clock.steady() >= expireAt) {
            crew.survive([&] { more |= expireJobs(store, tuning); });
            crew.survive([&] { more |= expireRuns(store, tuning); });
            expireAt = clock.steady() + (more ? 0s : std::clamp<Duration>(tuning.retention / 10, 200ms, 5s));
        }
        if (clock.steady() >= historyAt) {
            bool moreHistory = false;
            crew.survive([&] { moreHistory = expireHistory(store, tuning); });
            historyAt = clock.steady() + (moreHistory ? 0s : 60s);
        }
        crew.janitorBell.wait(std::max<Duration>(std::min(sweepAt, expireAt) - clock.steady(), 20ms), stop);
    } while (!stop.stop_requested());
    trim();
}

} // namespace qs::runtime
