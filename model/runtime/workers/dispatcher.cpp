#include "model/runtime/workers/dispatcher.h"

#include "model/runtime/scheduler/schedules.h"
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
      m_picker(context.setup.runnable()), m_pool(context, poolSize)
{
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
        if (!well)
            m_picker.lines().forget();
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
    // Wait for the pool to finish a batch of quick jobs, so that it is large enough to split over two connections.
    if (const Duration left = m_claimedAt + longestHold - Clock().steady();
        m_streaming && left > 0s && m_pool.hasUnstarted())
        return left;
    collect();
    if (m_context.notified.exchange(false)) {
        m_reducersUntold = true;
        m_claimAt = {};
    }
    if (const Duration wait = breakForOtherWriters(); wait > 0s)
        return wait;
    // A new job waits for nothing else, so all other looks come after it has been claimed.
    const Duration began = Clock().steady();
    const bool stored = storeOtherOutcomes(connectionState);
    const bool moved = exchangeJobs(connectionState) || stored;
    if (moved && !m_store.isPostgres())
        m_breaks.noteWrite(began, Clock().steady());
    m_lookBy = std::min<Duration>(m_lookBy, Clock().steady() + 10ms);
    if (const Duration left = m_lookBy - Clock().steady(); moved && m_runsToAdvance.isEmpty() && left > 0s)
        return m_pool.hasUnstarted() ? longestHold : 1ms;

    if (std::exchange(m_reducersUntold, false))
        m_context.reducersWake.wake();
    if (Clock().steady() >= m_reconcileAt)
        reconcile();
    const Duration untilDue = startDueWork();
    m_lookBy = Clock().steady() + untilDue;
    if (m_pool.hasUnstarted())
        return longestHold;

    const bool atWork =
        std::ranges::any_of(m_executions, [](const auto& each) { return each.second->claim.schedule.empty(); });
    if (untilEmpty && !atWork && m_context.reducersCaughtUp &&
        !m_store.read([this](Txn& txn) { return hasWorkAhead(txn, m_picker.lines()); }))
        m_context.draining = true;
    const Duration longest =
        m_executions.empty() ? WorkerContext::pollInterval : connectionState.runtimeSettings.heartbeatInterval();
    if (m_context.draining)
        return longest;
    return std::min({longest, untilDue, slotsToFill(connectionState) > 0 ? m_claimAt - Clock().steady() : longest});
}

Duration Dispatcher::breakForOtherWriters()
{
    const Duration wait = m_breaks.waitAt(Clock().steady());
    if (wait == 0s || m_appetite == 0)
        return wait;
    // Breaks cost a stream of quick handlers a third of its pace, so it takes them only while somebody enqueues.
    const qint64 newest = m_store.read([](Txn& txn) {
        return txn.run("SELECT seq FROM sqlite_sequence WHERE name = 'qs_jobs'").scalar().toInteger();
    });
    if (std::exchange(m_newestJob, newest).value_or(newest) != newest)
        m_othersEnqueueUntil = Clock().steady() + 1min;
    return Clock().steady() < m_othersEnqueueUntil ? wait : 0s;
}

Duration Dispatcher::startDueWork()
{
    const DueWork dueWork = m_store.read(DueWork::read);
    const bool promoting = !m_context.draining && dueWork.isDue(dueWork.nextJob);
    const bool firing = !m_context.draining && dueWork.isDue(dueWork.nextSchedule);
    if (promoting || firing) {
        m_store.write([&](Txn& txn) {
            if (promoting)
                promoteDueJobs(txn);
            if (firing)
                dispatchSchedules(txn);
        });
        m_claimAt = {};
    }
    moveWorkflows(dueWork);
    const Duration rest = dueWork.rest(WorkerContext::pollInterval);
    return rest > 0s ? rest : contendedRest;
}

int Dispatcher::slotsToFill(const ConnectionState& connectionState) const
{
    return m_context.draining || connectionState.key.empty() || isCutOff(connectionState) ? 0 : m_pool.freeSlots();
}

bool Dispatcher::isCutOff(const ConnectionState& connectionState) const
{
    return !m_context.setup.access.address.isFile() &&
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
    const Duration began = Clock().steady();
    QHash<qint64, bool> stored;
    m_store.read([&](Txn& txn) {
        stored = claimsOf(txn, text(key));
        m_runsToAdvance += runsToAdvance(txn);
    });
    m_reconcileAt = Clock().steady() + m_context.restAfter(Clock().steady() - began);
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
    // Hand back jobs that are claimed in our name but unknown here, as after a lost reply to a commit.
    for (const qint64 id : stored.keys()) {
        if (!m_current.contains(id) && !m_toHandBack[key].contains(id))
            m_toHandBack[key] << id;
    }
    std::erase_if(m_toHandBack, [](const auto& each) { return each.second.isEmpty(); });
}

void Dispatcher::forgetStored(const std::vector<Execution*>& stored)
{
    for (const Execution* execution : stored) {
        if (execution->claim.run)
            m_runsToAdvance << *execution->claim.run;
        forget(execution);
    }
}

bool Dispatcher::storeOtherOutcomes(const ConnectionState& connectionState)
{
    if (!m_finished.empty()) {
        // Jobs that start a program are too slow to be worth claiming ahead.
        const bool quick = !m_context.setup.tasks && std::ranges::all_of(m_finished, [](const Execution* each) {
            return each->ended - each->began < longestHold / 10;
        });
        m_appetite =
            quick ? std::min(largestAppetite, std::max(m_appetite, 2 * static_cast<int>(m_finished.size()))) : 0;
        m_claimAt = {};
    }
    const auto others = std::ranges::partition(m_finished, [&](const Execution* each) {
        return !each->lost && each->claim.worker == connectionState.key && isPlainSuccess(each->claim, each->outcome);
    });
    if (others.empty() && m_toHandBack.empty())
        return false;
    m_store.write([&](Txn& txn) {
        const Instant steadyZero = txn.now() - Clock().steady();
        std::vector<Completion> completions;
        for (const Execution* each : others) {
            if (!each->lost)
                completions.push_back(
                    {&each->claim, &each->outcome, steadyZero + each->began, steadyZero + each->ended});
        }
        finishJobs(txn, completions);
        for (const auto& [key, ids] : m_toHandBack)
            handBack(txn, text(key), ids);
    });
    m_toHandBack.clear();
    for (const Execution* each : others)
        m_picker.lines().noteEnd(text(each->claim.queue));
    forgetStored({others.begin(), others.end()});
    m_finished.erase(others.begin(), others.end());
    m_claimAt = {};
    return true;
}

bool Dispatcher::exchangeJobs(const ConnectionState& connectionState)
{
    const int slotCount = slotsToFill(connectionState);
    if (m_finished.empty() && (slotCount == 0 || Clock().steady() < m_claimAt))
        return false;
    const ClaimRequest request{text(connectionState.key), connectionState.runtimeSettings, slotCount,
                               slotCount > 0 ? m_appetite : 0};
    std::vector<Completion> successes;
    successes.reserve(m_finished.size());
    for (const Execution* each : m_finished)
        successes.push_back({&each->claim, &each->outcome});
    if (std::exchange(m_streaming, false) && request.ahead > 0 && !successes.empty() &&
        !freesOtherJobs(m_picker, successes)) {
        exchangeOnTwoConnections(successes, request);
        return true;
    }

    Claimed claimed = exchange(m_store, m_picker, successes, request);
    forgetStored(std::exchange(m_finished, {}));
    const auto count = static_cast<int>(claimed.claims.size());
    if (slotCount > 0) {
        m_claimAt = Clock().steady() +
                    std::min(WorkerContext::pollInterval, claimed.againIn.value_or(WorkerContext::pollInterval));
        // Ask for fewer next time, since the store reads and locks even rows that it does not hand out.
        m_appetite = std::min(m_appetite, 2 * count);
    }
    m_streaming = !m_context.setup.access.address.isFile() && claimed.claims.size() >= smallestStreamedBatch;
    adopt(std::move(claimed.claims));
    return count > 0 || !successes.empty();
}

void Dispatcher::exchangeOnTwoConnections(const std::vector<Completion>& successes, const ClaimRequest& request)
{
    const auto middle = successes.begin() + (std::ssize(successes) / 2);
    // With no slot it takes only jobs that are safe to hold unstarted.
    ClaimRequest onlyAhead = request;
    onlyAhead.slotCount = 0;
    const Pick pick = m_picker.pick(Reader(m_store), request.slotCount, 2 * request.ahead);
    auto aside = std::async(std::launch::async, [&] {
        return exchangePicked(m_secondStore, pick, {successes.begin(), middle}, onlyAhead);
    });
    auto ours = attempt([&] { return exchangePicked(m_store, pick, {middle, successes.end()}, request); });
    auto theirs = attempt([&] { return aside.get(); });

    if (ours && theirs)
        forgetStored(std::exchange(m_finished, {}));
    m_streaming = ours && theirs && std::min(ours->size(), theirs->size()) >= smallestStreamedBatch;
    std::vector<Claim> both;
    for (auto* half : {&theirs, &ours}) {
        if (*half)
            std::ranges::move(**half, std::back_inserter(both));
    }
    std::ranges::stable_sort(both, {}, &Claim::place);
    sortForStarting(both);
    adopt(std::move(both));
    if (!ours || !theirs)
        throw Error(ours ? theirs.error() : ours.error());
}

void Dispatcher::adopt(std::vector<Claim> claims)
{
    std::vector<Execution*> adopted;
    for (Claim& claim : claims) {
        if (const NamedTask* task = m_context.setup.taskFor(claim); task != nullptr && claim.timeout == 0s)
            claim.timeout = task->timeout;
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
    // In a transaction of its own: completions lock jobs before runs, and this locks runs before jobs.
    const QList<qint64> runs = std::exchange(m_runsToAdvance, {});
    const QList<qint64> closed = m_store.write([&](Txn& txn) {
        QList<qint64> ended = runs.isEmpty() ? runs : advanceRuns(txn, runs);
        return firing ? ended + fireDueTimers(txn) : ended;
    });
    m_claimAt = {};
    if (!runs.isEmpty())
        m_context.dispatcherWake.wake();
    if (closed.isEmpty())
        return;
    m_context.closedRuns.with(
        [&](std::vector<qint64>& waiting) { waiting.insert(waiting.end(), closed.begin(), closed.end()); });
    m_context.maintenanceWake.wake();
}

} // namespace qs::runtime
