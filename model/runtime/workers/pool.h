#pragma once

#include "model/runtime/workers/execution.h"
#include "model/runtime/workers/worker_context.h"

#include <deque>
#include <thread>

namespace qs::runtime {

/// A fixed number of threads that run executions. The executions belong to the caller, who must keep each until the
/// pool has given it back.
class Pool {
public:
    Pool(WorkerContext& context, int size);
    /// Waits for what is running.
    ~Pool();
    Q_DISABLE_COPY_MOVE(Pool)

    void submit(const std::vector<Execution*>& executions);
    std::vector<Execution*> takeFinished();
    std::vector<Execution*> takeUnstarted();
    bool hasUnstarted() const;
    int freeSlots() const;

private:
    void work();

    WorkerContext& m_context;
    mutable std::mutex m_mutex;
    std::condition_variable m_submitted;
    std::deque<Execution*> m_unstarted;
    std::vector<Execution*> m_finished;
    int m_running = 0;
    bool m_closing = false;
    std::vector<std::jthread> m_threads;
};

} // namespace qs::runtime
