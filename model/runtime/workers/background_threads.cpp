#include "model/runtime/workers/background_threads.h"

#include "model/runtime/store/retention.h"
#include "model/runtime/workers/heartbeat.h"
#include "model/runtime/workflows/workflows.h"

namespace qs::runtime {

void runReducerThread(WorkerContext& context, const std::stop_token& stop)
{
    if (context.setup.tasks) {
        context.reducersCaughtUp = true;
        context.dispatcherWake.wake();
        return;
    }
    const Handlers& handlers = context.setup.reducerHandlers;
    Store store = context.connect();
    std::optional<Instant> started;
    while (!stop.stop_requested() && !context.draining) {
        Duration rest = WorkerContext::pollInterval / 4;
        context.survive([&] {
            const auto [now, due] =
                store.read([&](Txn& txn) { return std::pair(txn.now(), nextReducerDue(txn, handlers)); });
            started = started.value_or(now);
            if ((!due || due > started) && !context.reducersCaughtUp.exchange(true))
                context.dispatcherWake.wake();
            if (!due || *due > now) {
                rest = std::min(due.value_or(Instant::max()) - now, WorkerContext::pollInterval);
                return;
            }
            // A short wait after a reducer lets SQLite's other writers in. If none ran, another worker is running it.
            rest = runNextReducer(store, handlers, text(context.connectionState.get().key)) ? 2ms : 10ms;
        });
        context.reducersWake.wait(rest, stop);
    }
}

void listenForChanges(WorkerContext& context, const std::stop_token& stop)
{
    WakeEvent rest;
    while (!stop.stop_requested()) {
        context.survive([&] {
            Store store = context.connect();
            while (!stop.stop_requested()) {
                if (store.connection().waitForChange(wakeChannel, 100ms)) {
                    // The dispatcher passes a notification on to the reducer thread.
                    context.notified = true;
                    context.dispatcherWake.wake();
                }
            }
        });
        rest.wait(WorkerContext::pollInterval, stop);
    }
}

void sweep(WorkerContext& context, Store& store, bool onlyProvenDeaths)
{
    const ConnectionState connectionState = context.connectionState.get();
    Sweep planned = store.read([&](Txn& txn) {
        return planSweep(txn, connectionState.runtimeSettings, ownPauses(connectionState, txn.now()),
                         text(connectionState.key));
    });
    if (onlyProvenDeaths)
        planned = {.provenDead = planned.provenDead};
    if (planned.isEmpty())
        return;
    store.write([&](Txn& txn) { applySweep(txn, planned, connectionState.runtimeSettings); });
    context.dispatcherWake.wake();
}

void runMaintenance(WorkerContext& context, const std::stop_token& stop)
{
    const Clock clock;
    Store store = context.connect();
    const auto trim = [&] {
        const std::vector<qint64> runs =
            context.closedRuns.with([](std::vector<qint64>& waiting) { return std::exchange(waiting, {}); });
        context.survive([&] { trimAfterClose(store, {runs.begin(), runs.end()}); });
    };
    // We cannot know whether the store was out of reach just before we came, so the others get time to be heard.
    Duration sweepAt = clock.steady() + 2 * context.connectionState.get().runtimeSettings.heartbeatInterval();
    Duration expireAt{};
    Duration historyAt{};
    do {
        const RuntimeSettings runtimeSettings = context.connectionState.get().runtimeSettings;
        trim();
        if (clock.steady() >= sweepAt) {
            const Duration began = clock.steady();
            context.survive([&] { sweep(context, store, false); });
            sweepAt = clock.steady() + context.restAfter(clock.steady() - began);
        }
        bool more = false;
        if (clock.steady() >= expireAt) {
            context.survive([&] { more |= expireJobs(store, runtimeSettings); });
            context.survive([&] { more |= expireRuns(store, runtimeSettings); });
            expireAt = clock.steady() + (more ? 0s : std::clamp<Duration>(runtimeSettings.retention / 10, 200ms, 5s));
        }
        if (clock.steady() >= historyAt) {
            bool moreHistory = false;
            context.survive([&] { moreHistory = expireHistory(store, runtimeSettings); });
            historyAt = clock.steady() + (moreHistory ? 0s : 60s);
        }
        context.maintenanceWake.wait(std::max<Duration>(std::min(sweepAt, expireAt) - clock.steady(), 20ms), stop);
    } while (!stop.stop_requested());
    trim();
}

} // namespace qs::runtime
