#include "app/cli/arguments/open_source.h"
#include "app/cli/commands.h"
#include "app/cli/framework/listing_printer.h"
#include "app/cli/framework/terminal.h"
#include "model/domain/core/secrets.h"
#include "model/domain/core/tr.h"
#include "model/monitor/monitor.h"
#include "model/workspace/log.h"
#include "model/workspace/paths.h"
#include "model/workspace/sources/source_detection.h"

#include "app/cli/framework/long_running.h"
#include <QEventLoop>
#include <csignal>

namespace qs::cli {

namespace {

constexpr qint64 largestSize = 1'000'000;

RecordingLimits storeLimits(const Arguments& arguments)
{
    const auto megabytes = arguments.number("--max-size", largestSize);
    if (megabytes == 0)
        throw Error(ErrorKind::BadInput, Tr::tr("--max-size must be at least 1"));
    RecordingStore store(paths::recordings(), Access::ReadWrite);
    RecordingLimits limits = store.limits();
    limits = {arguments.duration("--keep").value_or(limits.age),
              arguments.duration("--keep-incidents").value_or(limits.incidentAge),
              megabytes ? *megabytes << 20 : limits.bytes};
    if (megabytes || arguments.has("--keep") || arguments.has("--keep-incidents"))
        store.setLimits(limits);
    return limits;
}

/// Says what changes about one source: whether it answers, whether it is recorded, and its new findings.
class ChangeReporter {
public:
    void follow(const Monitor& monitor)
    {
        const SecretFilter filter(monitor.config().address.password);
        const auto tell = [&](const QString& text) {
            say(wholeSeconds(monitor.clock().now()) + ' ' + filter.name(monitor.config().name) + ": " + text);
        };
        QString state = monitor.recordingProblem().isEmpty() ? Tr::tr("recording") : monitor.recordingProblem();
        if (monitor.error())
            state = monitor.error()->message();
        if (std::exchange(m_state, state) != state)
            tell(log::filtered(state));
        const QSet<QString> known = std::exchange(m_findings, {});
        for (const Finding& finding : monitor.assessment() ? monitor.assessment()->findings : QList<Finding>()) {
            m_findings << finding.key();
            if (!known.contains(finding.key()))
                tell(labelOf(finding.severity) + ": " + filter.sentence(finding.title));
        }
        finishOutput();
    }

private:
    QString m_state;
    QSet<QString> m_findings;
};

int record(const Arguments& arguments)
{
    const Interruption interruption;
    // Past a limit on file size, a write should fail like any other.
    std::ignore = std::signal(SIGXFSZ, SIG_IGN);
    // One password must not be offered to every saved server.
    arguments.needs("--password-file", "SOURCE");
    const auto length = arguments.duration("--for");
    const QList<SourceConfig> configs = sourcesToWatch(arguments);
    if (configs.isEmpty())
        throw Error(ErrorKind::BadInput, Tr::tr("No source is saved; name one to record"));
    const RecordingLimits limits = storeLimits(arguments);
    say(Tr::tr("Keeping %1, and %2 around critical findings and actions, in at most %3 MB: %4")
            .arg(formatDuration(limits.age), formatDuration(limits.incidentAge), QString::number(limits.bytes >> 20),
                 paths::recordings()));

    printHeldNotes();
    QEventLoop loop;
    std::optional<Error> failure;
    std::vector<std::unique_ptr<Monitor>> monitors;
    for (const SourceConfig& config : configs) {
        const Monitor* monitor =
            monitors.emplace_back(std::make_unique<Monitor>(Environment{openSource, localHistoryFiles()}, config))
                .get();
        QObject::connect(monitor, &Monitor::updated, &loop, [&, monitor, reporter = ChangeReporter()]() mutable {
            // An outage is worth recording, but a wrong address or login is the user's mistake, and is reported as an
            // error.
            if (const auto& error = monitor->error();
                error && !monitor->assessment() && !isOutage(error->kind()) && arguments.has("SOURCE")) {
                failure = error;
                loop.quit();
                return;
            }
            std::ignore = attempt([&] { reporter.follow(*monitor); });
        });
    }
    runUntilStopped(loop, interruption, length);
    monitors.clear();
    leaveIfAnExecutorHangs(failure);
    if (failure)
        throw Error(*failure);
    return 0;
}

} // namespace

Command recordCommand()
{
    return {
        "record",
        Tr::tr("Keep a history of sources for the timeline and for snapshots, until stopped"),
        {{"SOURCE", Parameter::List,
          Tr::tr("Saved sources' names, SQLite files or database URLs; all saved sources by default")},
         {"--for", Parameter::Optional, Tr::tr("Stop after this long"), "DURATION"},
         {"--keep", Parameter::Optional, Tr::tr("Keep history for this long; the choice is remembered (default 24h)"),
          "DURATION"},
         {"--keep-incidents", Parameter::Optional,
          Tr::tr("Keep history around critical findings and actions for this long (default 30d)"), "DURATION"},
         {"--max-size", Parameter::Optional, Tr::tr("Keep at most this many megabytes of history (default 512)"), "MB"},
         setParameter(),
         passwordFileParameter()},
        record,
        {"queuescopectl record shop billing", "queuescopectl record --keep 7d --max-size 2000"}};
}

} // namespace qs::cli
