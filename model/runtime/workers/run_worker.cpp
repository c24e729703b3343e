#include "model/runtime/workers/run_worker.h"

#include "model/domain/tr.h"
#include "model/runtime/workers/dispatcher.h"
#include "model/runtime/workers/duties.h"
#include "model/runtime/workers/heartbeat.h"

#include <future>

namespace qs::runtime {
namespace {

constexpr int largestPool = 1000;

/// Returns once the worker is registered.
std::jthread startHeartbeat(Crew& crew)
{
    std::promise<std::optional<std::pair<ErrorKind, std::string>>> refusal;
    auto answer = refusal.get_future();
    std::jthread thread([&crew, refusal = std::move(refusal)](const std::stop_token& stop) mutable {
        Heartbeat heartbeat(crew);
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

void runWorker(Crew& crew, bool untilEmpty)
{
    int poolSize = 0;
    {
        Store store(crew.setup.access);
        store.setUp();
        poolSize = store.read([&](Txn& txn) { return store.tuning(txn); }).poolSize;
    }
    if (poolSize < 1 || poolSize > largestPool)
        throw Error(ErrorKind::BadInput, Tr::tr("pool-size must be from 1 to %1").arg(largestPool));

    {
        const std::jthread heartbeat = startHeartbeat(crew);
        crew.survive([&] {
            Store store = crew.connect();
            sweep(crew, store, true);
        });
        const std::jthread janitor([&](const std::stop_token& stop) { runJanitor(crew, stop); });
        const std::jthread listener([&](const std::stop_token& stop) { listenForChanges(crew, stop); });
        const std::jthread lane([&](const std::stop_token& stop) { runReducerLane(crew, stop); });
        Dispatcher(crew, poolSize).run(untilEmpty);
    }

    crew.survive([&] {
        const QString key = text(crew.presence.get().key);
        crew.connect().write([&](Txn& txn) {
            handBack(txn, key, claimsOf(txn, key).keys());
            unregisterWorker(txn, key);
        });
    });
}

} // namespace qs::runtime
