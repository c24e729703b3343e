#include "model/runtime/workers/run_worker.h"

#include "model/domain/core/tr.h"
#include "model/runtime/workers/background_threads.h"
#include "model/runtime/workers/dispatcher.h"
#include "model/runtime/workers/heartbeat.h"

#include <future>

namespace qs::runtime {
namespace {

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

void runWorker(WorkerContext& context, bool untilEmpty)
{
    int poolSize = 0;
    {
        Store store(context.setup.access);
        store.setUp();
        poolSize = store.read([&](Txn& txn) { return store.runtimeSettings(txn); }).poolSize;
    }
    if (poolSize < 1 || poolSize > largestPool)
        throw Error(ErrorKind::BadInput, Tr::tr("pool-size must be from 1 to %1").arg(largestPool));

    {
        const std::jthread heartbeat = startHeartbeat(context);
        context.survive([&] {
            Store store = context.connect();
            sweep(context, store, true);
        });
        const std::jthread maintenance([&](const std::stop_token& stop) { runMaintenance(context, stop); });
        const std::jthread listener([&](const std::stop_token& stop) { listenForChanges(context, stop); });
        const std::jthread reducers([&](const std::stop_token& stop) { runReducerThread(context, stop); });
        Dispatcher(context, poolSize).run(untilEmpty);
    }

    context.survive([&] {
        const QString key = text(context.connectionState.get().key);
        context.connect().write([&](Txn& txn) {
            handBack(txn, key, claimsOf(txn, key).keys());
            unregisterWorker(txn, key);
        });
    });
}

} // namespace qs::runtime
