#include "model/runtime/services.h"

#include "model/domain/core/tr.h"
#include "model/runtime/store/retention.h"
#include "model/runtime/workers/dispatcher.h"
#include "model/runtime/workers/heartbeat.h"
#include "model/runtime/workers/worker_context.h"

#include <future>

namespace qs::runtime {
namespace {

/// Runs reducers, one at a time, in the order in which they fall due.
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

/// Wakes the dispatcher and the reducer thread when someone else changes the store.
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

/// Evicts stale workers, and rescues the jobs of dead ones.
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

/// Off the hot path: trims closed runs' timers, sweeps dead workers, and applies the retention.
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
            context.survive([&] { more |= expireChanges(store); });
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

constexpr int largestPool = 1000;

/// Returns once the worker is registered.
std::jthread startHeartbeat(WorkerContext& context)
{
    std::promise<std::optional<std::pair<ErrorKind, std::string>>> refusal;
    auto answer = refusal.get_future();
    std::jthread thread([&context, refusal = std::move(refusal)](const std::stop_token& stop) mutable {
        Heartbeat heartbeat(context);
        const auto enrolled = attempt([&] { heartbeat.enrol(); });
        refusal.set_value(
            enrolled ? std::nullopt
                     : std::optional(std::pair(enrolled.error().kind(), std::string(enrolled.error().what()))));
        if (enrolled)
            heartbeat.run(stop);
    });
    if (const auto refused = answer.get())
        throw Error(refused->first, text(refused->second));
    return thread;
}

} // namespace

void WorkerContext::run(bool untilEmpty)
{
    int poolSize = 0;
    {
        Store store(setup.access);
        store.setUp();
        poolSize = store.read([&](Txn& txn) { return store.runtimeSettings(txn); }).poolSize;
    }
    if (poolSize < 1 || poolSize > largestPool)
        throw Error(ErrorKind::BadInput, Tr::tr("pool-size must be from 1 to %1").arg(largestPool));

    {
        const std::jthread heartbeat = startHeartbeat(*this);
        survive([&] {
            Store store = connect();
            sweep(*this, store, true);
        });
        const std::jthread maintenance([&](const std::stop_token& stop) { runMaintenance(*this, stop); });
        const std::jthread listener([&](const std::stop_token& stop) { listenForChanges(*this, stop); });
        const std::jthread reducers([&](const std::stop_token& stop) { runReducerThread(*this, stop); });
        Dispatcher(*this, poolSize).run(untilEmpty);
    }

    survive([&] {
        const QString key = text(connectionState.get().key);
        connect().write([&](Txn& txn) {
            handBack(txn, key, claimsOf(txn, key).keys());
            unregisterWorker(txn, key);
        });
    });
}

std::shared_ptr<WorkerControl> makeWorker(const WorkerSetup& setup)
{
    return std::make_shared<WorkerContext>(setup);
}

} // namespace qs::runtime
