#include "model/runtime/workers/pool.h"

namespace qs::runtime {

Pool::Pool(WorkerContext& context, int size) : m_context(context)
{
    for (int slot = 0; slot < size; ++slot)
        m_threads.emplace_back([this] { work(); });
}

Pool::~Pool()
{
    const std::scoped_lock lock(m_mutex);
    m_closing = true;
    m_submitted.notify_all();
}

void Pool::work()
{
    // It connects only if a handler asks for the database.
    Store store(m_context.setup.access);
    std::unique_lock lock(m_mutex);
    for (;;) {
        m_submitted.wait(lock, [this] { return m_closing || !m_unstarted.empty(); });
        if (m_closing)
            return;
        Execution* execution = m_unstarted.front();
        m_unstarted.pop_front();
        m_context.runningJobs = ++m_running;
        lock.unlock();
        execution->run(m_context.setup, store);
        lock.lock();
        m_context.runningJobs = --m_running;
        m_finished.push_back(execution);
        // While a batch lasts its completions gather, to be stored together.
        if (m_unstarted.empty())
            m_context.dispatcherWake.wake();
    }
}

void Pool::submit(const std::vector<Execution*>& executions)
{
    const std::scoped_lock lock(m_mutex);
    m_unstarted.insert(m_unstarted.end(), executions.begin(), executions.end());
    for (std::size_t woken = 0; woken < std::min(executions.size(), m_threads.size()); ++woken)
        m_submitted.notify_one();
}

std::vector<Execution*> Pool::takeFinished()
{
    const std::scoped_lock lock(m_mutex);
    return std::exchange(m_finished, {});
}

std::vector<Execution*> Pool::takeUnstarted()
{
    const std::scoped_lock lock(m_mutex);
    const std::deque<Execution*> taken = std::exchange(m_unstarted, {});
    return {taken.begin(), taken.end()};
}

bool Pool::hasUnstarted() const
{
    const std::scoped_lock lock(m_mutex);
    return !m_unstarted.empty();
}

int Pool::freeSlots() const
{
    const std::scoped_lock lock(m_mutex);
    return std::max(0, static_cast<int>(std::ssize(m_threads) - m_running - std::ssize(m_unstarted)));
}

} // namespace qs::runtime
