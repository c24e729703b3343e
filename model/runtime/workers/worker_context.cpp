#include "model/runtime/workers/worker_context.h"

namespace qs::runtime {

RunnableTasks WorkerSetup::runnable() const
{
    RunnableTasks all{.queues = queues, .storedWork = !tasks};
    all.queues.removeDuplicates();
    for (const auto& handler : jobHandlers)
        all.handlers << text(handler.first);
    for (const auto& task : tasks.value_or(std::map<std::string, NamedTask>()))
        all.handlers << text(task.first);
    return all;
}

const NamedTask* WorkerSetup::taskFor(const Claim& claim) const
{
    return tasks && claim.kind == Claim::Kind::Handler && tasks->contains(claim.task) ? &tasks->at(claim.task)
                                                                                      : nullptr;
}

bool WorkerContext::survive(const std::function<void()>& work)
{
    const auto result = attempt(work);
    if (result)
        return true;
    const bool news = m_lastTrouble.with([&](std::pair<std::string, Duration>& last) {
        const Duration now = Clock().steady();
        const bool fresh = last.first != result.error().what() || now - last.second > 1min;
        if (fresh)
            last = {result.error().what(), now};
        return fresh;
    });
    if (news && setup.log)
        setup.log(result.error().message());
    return false;
}

Duration WorkerContext::restAfter(Duration cost) const
{
    const Duration usual = connectionState.get().runtimeSettings.heartbeatInterval();
    return setup.access.address.isFile() ? usual : std::clamp<Duration>(30 * cost, usual, 10 * usual);
}

void WorkerContext::drain()
{
    draining = true;
    dispatcherWake.wake();
}

void WorkerContext::abort()
{
    aborting = true;
    drain();
}

} // namespace qs::runtime
