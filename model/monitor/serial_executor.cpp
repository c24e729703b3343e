#include "model/monitor/serial_executor.h"

#include <QCoreApplication>

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

namespace qs {

namespace {

std::mutex censusMutex;
int runningExecutors = 0;

/// It is never destroyed, since the last thread signals it only after the program has been free to end.
std::condition_variable& censusChanged()
{
    static auto* const changed = new std::condition_variable;
    return *changed;
}

} // namespace

struct SerialExecutor::Shared {
    std::mutex mutex;
    std::condition_variable changed;
    std::deque<std::function<void()>> tasks;
    /// Results on their way home. They pass through our own lock, which ThreadSanitizer sees, unlike Qt's.
    std::deque<std::function<void()>> deliveries;
    /// Null once the executor is gone.
    QObject* home = nullptr;
    std::function<void()> atEnd;
    bool started = false;

    /// Makes one delivery for each event that it is sent.
    class Home : public QObject {
    public:
        Home(Shared& shared, QObject* parent) : QObject(parent), m_shared(shared) {}

    private:
        void customEvent(QEvent* /*event*/) override
        {
            std::unique_lock lock(m_shared.mutex);
            const auto delivery = std::move(m_shared.deliveries.front());
            m_shared.deliveries.pop_front();
            lock.unlock();
            delivery();
        }

        Shared& m_shared;
    };

    std::function<void()> nextTask()
    {
        std::unique_lock lock(mutex);
        changed.wait(lock, [this] { return home == nullptr || !tasks.empty(); });
        if (home == nullptr)
            return {};
        auto task = std::move(tasks.front());
        tasks.pop_front();
        return task;
    }
};

SerialExecutor::SerialExecutor(std::function<void()> atEnd) : m_shared(std::make_shared<Shared>())
{
    m_shared->home = new Shared::Home(*m_shared, &m_home);
    m_shared->atEnd = std::move(atEnd);
}

void SerialExecutor::startThread()
{
    const std::scoped_lock lock(censusMutex);
    ++runningExecutors;
    std::thread([shared = m_shared] {
        while (const auto task = shared->nextTask())
            task();
        std::exchange(shared->atEnd, {})();
        std::unique_lock census(censusMutex);
        --runningExecutors;
        std::notify_all_at_thread_exit(censusChanged(), std::move(census));
    }).detach();
}

SerialExecutor::~SerialExecutor()
{
    // They are destroyed after the lock is given up.
    std::deque<std::function<void()>> undelivered;
    const std::scoped_lock lock(m_shared->mutex);
    undelivered.swap(m_shared->deliveries);
    QCoreApplication::removePostedEvents(std::exchange(m_shared->home, nullptr));
    m_shared->tasks.clear();
    m_shared->changed.notify_one();
}

void SerialExecutor::post(std::function<void()> task)
{
    const std::scoped_lock lock(m_shared->mutex);
    m_shared->tasks.push_back(std::move(task));
    // Most of a source's executors are never used.
    if (!std::exchange(m_shared->started, true))
        startThread();
    m_shared->changed.notify_one();
}

SerialExecutor::HomeThreadPoster SerialExecutor::poster() const
{
    return [shared = m_shared](std::function<void()> delivery) {
        const std::scoped_lock lock(shared->mutex);
        if (shared->home == nullptr)
            return;
        shared->deliveries.push_back(std::move(delivery));
        QCoreApplication::postEvent(shared->home, new QEvent(QEvent::User));
    };
}

bool SerialExecutor::waitForAll(Duration limit)
{
    std::unique_lock lock(censusMutex);
    return censusChanged().wait_for(lock, limit, [] { return runningExecutors == 0; });
}

} // namespace qs
