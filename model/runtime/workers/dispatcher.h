#pragma once

#include "model/runtime/workers/due_work.h"
#include "model/runtime/workers/pool.h"

#include "model/runtime/store/claims/exchange.h"
#include "model/runtime/workers/write_breaks.h"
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
    /// Whether the server has been out of reach for so long that other workers may have taken our jobs.
    bool isCutOff(const ConnectionState& connectionState) const;
    int slotsToFill(const ConnectionState& connectionState) const;
    void stopWhatMustStop(const ConnectionState& connectionState);
    void collect();
    /// How long to leave SQLite's write lock to others.
    Duration breakForOtherWriters();
    void reconcile();
    /// Failures, runs of schedules and jobs to hand back, which need a transaction of several statements.
    bool storeOtherOutcomes(const ConnectionState& connectionState);
    /// Stores successes and claims more. Returns whether there was any of either.
    bool exchangeJobs(const ConnectionState& connectionState);
    /// Amid a stream of quick jobs the server is what holds us up, so two of its processes each do half.
    void exchangeOnTwoConnections(const std::vector<Completion>& successes, const ClaimRequest& request);
    void forgetStored(const std::vector<Execution*>& stored);
    /// Makes jobs ready, and fires schedules and timers. Returns how long until there is more of that.
    Duration startDueWork();
    void adopt(std::vector<Claim> claims);
    void moveWorkflows(const DueWork& dueWork);
    void forget(const Execution* execution);

    WorkerContext& m_context;
    Store m_store;
    /// Only for `exchangeOnTwoConnections`. It passes between threads, which libpq alone allows.
    Store m_secondStore;
    JobPicker m_picker;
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
    WriteBreaks m_breaks;
    std::optional<qint64> m_newestJob;
    /// These are by the steady clock.
    Duration m_othersEnqueueUntil{};
    Duration m_claimedAt{};
    Duration m_reconcileAt{};
    /// When to ask for jobs even if nothing has happened.
    Duration m_claimAt{};
    /// When to look for due work even while jobs keep us busy.
    Duration m_lookBy{};
    Pool m_pool;
};

} // namespace qs::runtime
