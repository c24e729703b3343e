#include "app/cli/framework/interruption.h"

#include <atomic>
#include <csignal>
#include <tuple>

namespace qs::cli {

namespace {

std::atomic<bool> signalled;

void handleEndingsWith(void (*handler)(int))
{
    for (const int signal : endingSignals())
        std::ignore = std::signal(signal, handler);
}

} // namespace

const std::vector<int>& endingSignals()
{
    static const std::vector<int> endings = [] {
        struct sigaction hangUp{};
        ::sigaction(SIGHUP, nullptr, &hangUp);
        return hangUp.sa_handler == SIG_IGN ? std::vector{SIGINT, SIGTERM} : std::vector{SIGINT, SIGTERM, SIGHUP};
    }();
    return endings;
}

Interruption::Interruption()
    // A signal handler may set a flag, but not request a stop.
    : m_relay([this](const std::stop_token& over) {
          while (!over.stop_requested() && !signalled)
              std::this_thread::sleep_for(std::chrono::milliseconds(20));
          if (signalled)
              m_stop.request_stop();
      })
{
    handleEndingsWith([](int) { signalled = true; });
}

Interruption::~Interruption()
{
    handleEndingsWith(SIG_DFL);
}

} // namespace qs::cli
