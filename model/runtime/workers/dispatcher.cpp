#include "model/runtime/workers/dispatcher.h"

#include "model/runtime/scheduler/schedules.h"
#include "model/runtime/store/worker_registry.h"
#include "model/runtime/workflows/workflows.h"

#include <future>

namespace qs::runtime {
namespace {

constexpr int largestAppetite = 2000;
constexpr size_t smallestStreamedBatch = 200;
/// Jobs claimed ahead go back to the queue if they have not started by then, so a long job holds up no other.
constexpr Duration longestHold = 50ms;
/// When something is due but another worker has it locked.
constexpr Duration contendedRest = 5ms;

} // namespace

Dispatcher::Dispatcher(WorkerContext& context, int poolSize)
    : m_context(context), m_store(context.connect()), m_secondStore(context.connect()),
      m_runnable{context.setup.queues}, m_pool(context, poolSize)
{
    for (const auto& handler : context.setup.jobHandlers)
        m_runnable.handlers << text(handler.first);
}

Dispatcher::~Dispatcher()
{
    for (const auto& each : m_executions)
        each.second->requestStop(StopCause::Quitting);
}

void Dispatcher::run(bool untilEmpty)
{
    for (;;) {
        Duration rest = 250ms;
        const bool well = m_context.survive([&] { rest = turn(untilEmpty); });
        const bool settled = m_executions.empty() && m_toHandBack.empty() && m_runsToAdvance.isEmpty();
        // With the store out of reach an abort cannot wait; other workers will rescue the jobs.
        if (m_context.draining && (settled || (m_context.aborting && !well && m_context.runningJobs == 0)))
            return;
        if (rest > 0s)
            m_context.dispatcherWake.wait(rest);
    }
}

Duration Dispatcher::turn(bool untilEmpty)
{
    const ConnectionState connectionState = m_context.connectionState.get();
    stopWhatMustStop(connectionState);
    collect();
    if (Clock().steady() - m_reconciledAt >= connectionState.runtimeSettings.heartbeatInterval())
        reconcile();

    // A notification mostly means a new job. That need not wait for us to make sure, nor for the reducer thread to look
    // too.
    if (m_context.notified.exchange(false)) {
        m_reducersUntold = true;
        if (m_executions.empty() && exchange(connectionState, {.jobsReady = true}))
            return 1ms;
    }
    if (std::exchange(m_reducersUntold, false))
        m_context.reducersWake.wake();
    const DueWork dueWork = m_store.read([this](Txn& txn) { return DueWork::read(txn, m_runnable); });
    const bool busy = exchange(connectionState, dueWork);
    moveWorkflows(dueWork);
    if (m_pool.hasUnstarted())
        return longestHold;
    if (busy)
        return 0s;
    if (untilEmpty && m_context.reducersCaughtUp &&
        !m_store.read([this](Txn& txn) { return hasWorkAhead(txn, m_runnable); }))
        m_context.draining = true;
    const Duration longest =
        m_executions.empty() ? WorkerContext::pollInterval : connectionState.runtimeSettings.heartbeatInterval();
    return m_context.draining
               ? longest
               : std::max(dueWork.rest(longest), dueWork.rest(longest) > 0s ? Duration(1us) : contendedRest);
}

bool Dispatcher::isCutOff(const ConnectionState& connectionState) const
{
    return m_context.setup.access.address.engine != db::Engine::Sqlite &&
           Clock().steady() - connectionState.lastBeatSteady > connectionState.runtimeSettings.requeueTimeout;
}

void Dispatcher::stopWhatMustStop(const ConnectionState& connectionState)
{
    const bool cutOff = isCutOff(connectionState);
    const bool aborting = m_context.aborting;
    for (const auto& each : m_executions) {
        if (aborting)
            each.second->requestStop(StopCause::Quitting);
        else if (cutOff || each.second->claim.worker != connectionState.key)
            each.second->requestStop(StopCause::Evicted);
    }
}

void Dispatcher::collect()
{
    if (m_context.draining || Clock().steady() - m_claimedAt >= longestHold) {
        for (const Execution* execution : m_pool.takeUnstarted()) {
            if (!execution->lost)
                m_toHandBack[execution->claim.worker] << execution->claim.id;
            forget(execution);
            m_appetite = 0;
        }
    }
    for (Execution* execution : m_pool.takeFinished())
        m_finished.push_back(execution);
}

void Dispatcher::forget(const Execution* execution)
{
    if (const auto current = m_current.find(execution->claim.id);
        current != m_current.end() && current->second == execution)
        m_current.erase(current);
    m_executions.erase(execution);
}

void Dispatcher::reconcile()
{
    const std::string key = m_context.connectionState.get().key;
    QHash<qint64, bool> stored;
    m_store.read([&](Txn& txn) {
        stored = claimsOf(txn, text(key));
        m_runsToAdvance += runsToAdvance(txn);
    });
    m_reconciledAt = Clock().steady();
    for (const auto& [id, execution] : m_current) {
        if (execution->claim.worker != key)
            continue;
        if (!stored.contains(id)) {
            execution->lost = true;
            execution->requestStop(StopCause::Lost);
        } else if (stored[id]) {
            execution->requestStop(StopCause::Cancelled);
        }
    }
    // Claims that we never heard of: the reply to a commit was lost, or a release was undone.
    for (const qint64 id : stored.keys()) {
        if (!m_current.contains(id) && !m_toHandBack[key].contains(id))
            m_toHandBack[key] << id;
    }
    std::erase_if(m_toHandBack, [](const auto& each) { return each.second.isEmpty(); });
}

void Dispatcher::storeOutcomes(Txn& txn, std::span<Execution* const> finished)
{
    if (finished.empty())
        return;
    const Instant steadyZero = txn.now() - Clock().steady();
    std::vector<Completion> completions;
    for (const Execution* execution : finished) {
        if (!execution->lost)
            completions.push_back(
                {&execution->claim, &execution->outcome, steadyZero + execution->began, steadyZero + execution->ended});
    }
    finishJobs(txn, completions);
}

std::vector<Claim> Dispatcher::claim(Txn& txn, const ConnectionState& connectionState, int slotCount) const
{
    return claimJobs(txn, text(connectionState.key), m_runnable, connectionState.runtimeSettings, slotCount,
                     m_appetite);
}

void Dispatcher::forgetStoredOutcomes()
{
    m_toHandBack.clear();
    for (const Execution* execution : std::exchange(m_finished, {})) {
        if (execution->claim.run)
            m_runsToAdvance << *execution->claim.run;
        forget(execution);
    }
}

bool Dispatcher::exchange(const ConnectionState& connectionState, const DueWork& dueWork)
{
    const bool active = !m_context.draining;
    const bool promoting = active && dueWork.isDue(dueWork.nextJob);
    const bool firing = active && dueWork.isDue(dueWork.nextSchedule);
    const int slotCount = active && !connectionState.key.empty() && !isCutOff(connectionState) ? m_pool.freeSlots() : 0;
    const bool reporting = !m_finished.empty() || !m_toHandBack.empty();
    if (!reporting && !promoting && !firing && (slotCount == 0 || !dueWork.jobsReady))
        return false;

    const bool quick = !m_finished.empty() && std::ranges::all_of(m_finished, [](const Execution* each) {
        return each->ended - each->began < longestHold / 10;
    });
    if (!m_finished.empty())
        m_appetite =
            quick ? std::min(largestAppetite, std::max(m_appetite, 2 * static_cast<int>(m_finished.size()))) : 0;

    if (std::exchange(m_streaming, false) && quick && slotCount > 0 && !promoting && !firing && m_toHandBack.empty()) {
        exchangeOnTwoConnections(connectionState);
        return true;
    }
    std::vector<Claim> claims = m_store.write([&](Txn& txn) {
        storeOutcomes(txn, m_finished);
        for (const auto& [key, ids] : m_toHandBack)
            handBack(txn, text(key), ids);
        if (promoting)
            promoteDueJobs(txn);
        if (firing)
            dispatchSchedules(txn);
        return slotCount > 0 ? claim(txn, connectionState, slotCount) : std::vector<Claim>();
    });
    forgetStoredOutcomes();
    const bool claimed = !claims.empty();
    // Rows that were asked for in vain are read and locked all the same.
    if (slotCount > 0)
        m_appetite = std::min(m_appetite, 2 * static_cast<int>(claims.size()));
    m_streaming = m_context.setup.access.address.engine == db::Engine::Postgres && quick &&
                  claims.size() >= smallestStreamedBatch;
    adopt(std::move(claims));
    return claimed || reporting;
}

void Dispatcher::exchangeOnTwoConnections(const ConnectionState& connectionState)
{
    const std::span<Execution* const> finished(m_finished);
    const size_t half = finished.size() / 2;
    // With no slot each takes only jobs that are safe to hold unstarted.
    auto aside = std::async(std::launch::async, [&] {
        return m_secondStore.write([&](Txn& txn) {
            storeOutcomes(txn, finished.first(half));
            return claim(txn, connectionState, 0);
        });
    });
    auto ours = attempt([&] {
        return m_store.write([&](Txn& txn) {
            storeOutcomes(txn, finished.subspan(half));
            return claim(txn, connectionState, 0);
        });
    });
    auto theirs = attempt([&] { return aside.get(); });
    if (ours && theirs)
        forgetStoredOutcomes();
    std::vector<Claim> claims;
    const auto place = [](const Claim& each) { return std::tuple(each.priority, each.due, each.id); };
    for (auto* batch : {&theirs, &ours}) {
        if (!*batch)
            continue;
        const auto seam =
            claims.insert(claims.end(), std::move_iterator((*batch)->begin()), std::move_iterator((*batch)->end()));
        std::ranges::inplace_merge(claims, seam, {}, place);
    }
    m_streaming = ours && theirs && std::min(ours->size(), theirs->size()) >= smallestStreamedBatch;
    adopt(std::move(claims));
    if (!ours || !theirs)
        throw Error(ours ? theirs.error() : ours.error());
}

void Dispatcher::adopt(std::vector<Claim> claims)
{
    std::vector<Execution*> adopted;
    for (Claim& claim : claims) {
        auto execution = std::make_unique<Execution>(std::move(claim));
        // We can be handed a job again that we lost and are still ending.
        if (Execution* earlier = std::exchange(m_current[execution->claim.id], execution.get())) {
            earlier->lost = true;
            earlier->requestStop(StopCause::Lost);
        }
        adopted.push_back(execution.get());
        m_executions.emplace(adopted.back(), std::move(execution));
    }
    if (adopted.empty())
        return;
    m_claimedAt = Clock().steady();
    m_pool.submit(adopted);
}

void Dispatcher::moveWorkflows(const DueWork& dueWork)
{
    const bool firing = !m_context.draining && dueWork.isDue(dueWork.nextTimer);
    if (!firing && m_runsToAdvance.isEmpty())
        return;
    // Apart from the completions, which lock jobs before runs; closing a run locks them the other way round.
    const QList<qint64> runs = std::exchange(m_runsToAdvance, {});
    const QList<qint64> closed = m_store.write([&](Txn& txn) {
        QList<qint64> ended = runs.isEmpty() ? runs : advanceRuns(txn, runs);
        return firing ? ended + fireDueTimers(txn) : ended;
    });
    if (!runs.isEmpty())
        m_context.dispatcherWake.wake();
    if (closed.isEmpty())
        return;
    m_context.closedRuns.with(
        [&](std::vector<qint64>& waiting) { waiting.insert(waiting.end(), closed.begin(), closed.end()); });
    m_context.maintenanceWake.wake();
}

} // namespace qs::runtime
