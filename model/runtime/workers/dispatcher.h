#pragma once

#include "model/runtime/workers/due_work.h"
#include "model/runtime/workers/pool.h"

#include <span>
#include <unordered_map>

namespace qs::runtime {

/// Fires what is due, claims jobs for the pool, and stores their outcomes. It never waits for a job or a reducer.
/// Claims and completions pass through this one thread, so it always knows which attempt at a job is the current one.
class Dispatcher {
public:
    Dispatcher(WorkerContext& context, int poolSize);
    ~Dispatcher();
    Q_DISABLE_COPY_MOVE(Dispatcher)

    /// Returns once drained.
    void run(bool untilEmpty);

private:
    /// Returns how long to rest.
    Duration turn(bool untilEmpty);
    /// From a server, for so long that we must assume that others have taken our jobs.
    bool isCutOff(const ConnectionState& connectionState) const;
    void stopWhatMustStop(const ConnectionState& connectionState);
    void collect();
    void reconcile();
    /// Stores outcomes and claims more, in one transaction. Returns whether anything was claimed.
    bool exchange(const ConnectionState& connectionState, const DueWork& dueWork);
    static void storeOutcomes(Txn& txn, std::span<Execution* const> finished);
    /// Amid a stream of quick jobs the server is what holds us up, so two of its processes each do half.
    void exchangeOnTwoConnections(const ConnectionState& connectionState);
    std::vector<Claim> claim(Txn& txn, const ConnectionState& connectionState, int slotCount) const;
    void forgetStoredOutcomes();
    void adopt(std::vector<Claim> claims);
    void moveWorkflows(const DueWork& dueWork);
    void forget(const Execution* execution);

    WorkerContext& m_context;
    Store m_store;
    /// Only for `exchangeOnTwoConnections`. It passes between threads, which libpq alone allows.
    Store m_secondStore;
    RunnableTasks m_runnable;
    std::unordered_map<const Execution*, std::unique_ptr<Execution>> m_executions;
    /// Our current attempt at each job.
    std::unordered_map<qint64, Execution*> m_current;
    std::vector<Execution*> m_finished;
    /// By worker key.
    std::map<std::string, QList<qint64>> m_toHandBack;
    QList<qint64> m_runsToAdvance;
    /// How many jobs to claim beyond the free slots. It grows while jobs are quick.
    int m_appetite = 0;
    /// A large batch has just gone to the pool, after one that ran at once.
    bool m_streaming = false;
    bool m_reducersUntold = false;
    /// These two are by the steady clock.
    Duration m_claimedAt{};
    Duration m_reconciledAt{};
    Pool m_pool;
};

} // namespace qs::runtime
