#include "model/runtime/workers/dispatcher.h"

#include "model/runtime/scheduler/schedules.h"
#include "model/runtime/store/roster.h"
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

Dispatcher::Dispatcher(Crew& crew, int poolSize)
    : m_crew(crew), m_store(crew.connect()), m_secondStore(crew.connect()), m_abilities{crew.setup.queues},
      m_pool(crew, poolSize)
{
    for (const auto& handler : crew.setup.jobHandlers)
        m_abilities.handlers << text(handler.first);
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
        const bool well = m_crew.survive([&] { rest = turn(untilEmpty); });
        const bool settled = m_executions.empty() && m_toHandBack.empty() && m_runsToAdvance.isEmpty();
        // With the store out of reach an abort cannot wait; other workers will rescue the jobs.
        if (m_crew.draining && (settled || (m_crew.aborting && !well && m_crew.runningJobs == 0)))
            return;
        if (rest > 0s)
            m_crew.dispatcherBell.wait(rest);
    }
}

Duration Dispatcher::turn(bool untilEmpty)
{
    const Presence presence = m_crew.presence.get();
    stopWhatMustStop(presence);
    collect();
    if (Clock().steady() - m_reconciledAt >= presence.tuning.heartbeatInterval())
        reconcile();

    // A notification mostly means a new job. That need not wait for us to make sure, nor for the lane to look too.
    if (m_crew.notified.exchange(false)) {
        m_laneUntold = true;
        if (m_executions.empty() && exchange(presence, {.jobsReady = true}))
            return 1ms;
    }
    if (std::exchange(m_laneUntold, false))
        m_crew.laneBell.ring();
    const Agenda agenda = m_store.read([this](Txn& txn) { return Agenda::read(txn, m_abilities); });
    const bool busy = exchange(presence, agenda);
    moveWorkflows(agenda);
    if (m_pool.hasUnstarted())
        return longestHold;
    if (busy)
        return 0s;
    if (untilEmpty && m_crew.laneCaughtUp && !m_store.read([this](Txn& txn) { return hasWorkAhead(txn, m_abilities); }))
        m_crew.draining = true;
    const Duration longest = m_executions.empty() ? Crew::pollInterval : presence.tuning.heartbeatInterval();
    return m_crew.draining ? longest
                           : std::max(agenda.rest(longest), agenda.rest(longest) > 0s ? Duration(1us) : contendedRest);
}

bool Dispatcher::isCutOff(const Presence& presence) const
{
    return m_crew.setup.access.address.engine != db::Engine::Sqlite &&
           Clock().steady() - presence.lastBeatSteady > presence.tuning.requeueTimeout;
}

void Dispatcher::stopWhatMustStop(const Presence& presence)
{
    const bool cutOff = isCutOff(presence);
    const bool aborting = m_crew.aborting;
    for (const auto& each : m_executions) {
        if (aborting)
            each.second->requestStop(StopCause::Quitting);
        else if (cutOff || each.second->claim.worker != presence.key)
            each.second->requestStop(StopCause::Evicted);
    }
}

void Dispatcher::collect()
{
    if (m_crew.draining || Clock().steady() - m_claimedAt >= longestHold) {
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
    const std::string key = m_crew.presence.get().key;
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

std::vector<Claim> Dispatcher::claim(Txn& txn, const Presence& presence, int slotCount) const
{
    return claimJobs(txn, text(presence.key), m_abilities, presence.tuning, slotCount, m_appetite);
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

bool Dispatcher::exchange(const Presence& presence, const Agenda& agenda)
{
    const bool active = !m_crew.draining;
    const bool promoting = active && agenda.isDue(agenda.nextJob);
    const bool firing = active && agenda.isDue(agenda.nextSchedule);
    const int slotCount = active && !presence.key.empty() && !isCutOff(presence) ? m_pool.freeSlots() : 0;
    const bool reporting = !m_finished.empty() || !m_toHandBack.empty();
    if (!reporting && !promoting && !firing && (slotCount == 0 || !agenda.jobsReady))
        return false;

    const bool quick = !m_finished.empty() && std::ranges::all_of(m_finished, [](const Execution* each) {
        return each->ended - each->began < longestHold / 10;
    });
    if (!m_finished.empty())
        m_appetite =
            quick ? std::min(largestAppetite, std::max(m_appetite, 2 * static_cast<int>(m_finished.size()))) : 0;

    if (std::exchange(m_streaming, false) && quick && slotCount > 0 && !promoting && !firing && m_toHandBack.empty()) {
        exchangeOnTwoConnections(presence);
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
        return slotCount > 0 ? claim(txn, presence, slotCount) : std::vector<Claim>();
    });
    forgetStoredOutcomes();
    const bool claimed = !claims.empty();
    // Rows that were asked for in vain are read and locked all the same.
    if (slotCount > 0)
        m_appetite = std::min(m_appetite, 2 * static_cast<int>(claims.size()));
    m_streaming =
        m_crew.setup.access.address.engine == db::Engine::Postgres && quick && claims.size() >= smallestStreamedBatch;
    adopt(std::move(claims));
    return claimed || reporting;
}

void Dispatcher::exchangeOnTwoConnections(const Presence& presence)
{
    const std::span<Execution* const> finished(m_finished);
    const size_t half = finished.size() / 2;
    // With no slot each takes only jobs that are safe to hold unstarted.
    auto aside = std::async(std::launch::async, [&] {
        return m_secondStore.write([&](Txn& txn) {
            storeOutcomes(txn, finished.first(half));
            return claim(txn, presence, 0);
        });
    });
    auto ours = attempt([&] {
        return m_store.write([&](Txn& txn) {
            storeOutcomes(txn, finished.subspan(half));
            return claim(txn, presence, 0);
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

void Dispatcher::moveWorkflows(const Agenda& agenda)
{
    const bool firing = !m_crew.draining && agenda.isDue(agenda.nextTimer);
    if (!firing && m_runsToAdvance.isEmpty())
        return;
    // Apart from the completions, which lock jobs before runs; closing a run locks them the other way round.
    const QList<qint64> runs = std::exchange(m_runsToAdvance, {});
    const QList<qint64> closed = m_store.write([&](Txn& txn) {
        QList<qint64> ended = runs.isEmpty() ? runs : advanceRuns(txn, runs);
        return firing ? ended + fireDueTimers(txn) : ended;
    });
    if (!runs.isEmpty())
        m_crew.dispatcherBell.ring();
    if (closed.isEmpty())
        return;
    m_crew.closedRuns.with(
        [&](std::vector<qint64>& waiting) { waiting.insert(waiting.end(), closed.begin(), closed.end()); });
    m_crew.janitorBell.ring();
}

} // namespace qs::runtime
