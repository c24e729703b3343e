#include "model/runtime/workers/crew.h"

namespace qs::runtime {

bool Crew::survive(const std::function<void()>& work)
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

void Crew::drain()
{
    draining = true;
    dispatcherBell.ring();
}

void Crew::abort()
{
    aborting = true;
    drain();
}

} // namespace qs::runtime
