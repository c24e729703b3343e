#include "app/cli/framework/long_running.h"
#include "app/cli/arguments/open_source.h"
#include "app/cli/arguments/source_options.h"
#include "app/cli/framework/terminal.h"
#include "model/domain/core/tr.h"
#include "model/monitor/serial_executor.h"
#include "model/workspace/sources/saved_sources.h"
#include <QTimer>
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

QList<SourceConfig> sourcesToWatch(const Arguments& arguments)
{
    QList<SourceConfig> configs;
    for (const QString& argument : arguments.values("SOURCE"))
        configs << lookUpForReading(argument);
    if (!arguments.has("SOURCE")) {
        configs = savedSources().all();
        configs.removeIf(namesSnapshot);
    }

    for (SourceConfig& config : configs) {
        if (namesSnapshot(config))
            throw Error(ErrorKind::BadInput,
                        Tr::tr("%1 is a snapshot, in which nothing happens; name the source itself").arg(config.name));
        config = readyToConnect(config, arguments);
    }
    return configs;
}

void runUntilStopped(QEventLoop& loop, const Interruption& interruption, std::optional<Duration> length)
{
    const Duration began = Clock().steady();
    QTimer check;
    QObject::connect(&check, &QTimer::timeout, &loop, [&] {
        if (interruption.token().stop_requested() || (length && Clock().steady() - began >= *length))
            loop.quit();
    });
    check.start(100ms);
    loop.exec();
}

void leaveIfAnExecutorHangs(const std::optional<Error>& failure)
{
    if (SerialExecutor::waitForAll(5s))
        return;
    if (failure)
        note(failure->message());
    std::ignore = attempt(finishOutput);
    std::_Exit(failure ? exitFailure : 0);
}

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
