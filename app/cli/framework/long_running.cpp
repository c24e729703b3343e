#include "app/cli/framework/long_running.h"
#include "app/cli/arguments/open_source.h"
#include "app/cli/arguments/source_options.h"
#include "app/cli/framework/terminal.h"
#include "model/domain/core/tr.h"
#include "model/monitor/serial_executor.h"
#include "model/workspace/sources/saved_sources.h"
#include <QTimer>

namespace qs::cli {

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
        applyOptions(config, arguments);
        config = SavedSources::withPassword(config);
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

} // namespace qs::cli
