#include "model/runtime/workers/worker_context.h"

namespace qs::runtime {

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
