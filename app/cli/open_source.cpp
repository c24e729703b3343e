#include "app/cli/open_source.h"

#include "app/cli/terminal.h"
#include "app/paths.h"
#include "app/registry.h"
#include "app/saved_sources.h"
#include "model/db/open_files.h"
#include "model/domain/tr.h"
#include "model/snapshot/snapshot.h"

#include <thread>

namespace qs::cli {
namespace {

constexpr qint64 largestPasswordFile = 4096;

QString readPassword(const QString& path)
{
    QStringList lines = db::readTextFile(path, largestPasswordFile).split('\n');
    lines.removeIf([](const QString& line) { return line.trimmed().isEmpty(); });
    if (lines.size() != 1)
        throw Error(ErrorKind::BadInput, Tr::tr("%1 must hold the password alone, on one line").arg(path));
    return lines.first().trimmed();
}

SourceConfig prepared(SourceConfig config, const Arguments& arguments)
{
    applyOptions(config, arguments);
    return SavedSources::withPassword(config);
}

} // namespace

Parameter sourceParameter()
{
    return {"SOURCE", Parameter::Required,
            Tr::tr("A saved source's name, a SQLite or snapshot file, or a database URL")};
}

Parameter setParameter()
{
    return {
        "--set", Parameter::Repeated,
        Tr::tr(
            "A setting: time-zone, stale-threshold, requeue-timeout, retries, max-workers, min-ttl, retention, query-budget, task.NAME.timeout, task.NAME.retries"),
        "KEY=VALUE"};
}

Parameter passwordFileParameter()
{
    return {"--password-file", Parameter::Optional, Tr::tr("Read the database password from this file"), "FILE"};
}

QList<Parameter> connectionParameters()
{
    return {
        setParameter(),
        passwordFileParameter(),
        {"--watch", Parameter::Optional,
         Tr::tr("First watch for this long, to see heartbeats and progress move and to measure the time zone"),
         "DURATION"},
    };
}

QList<Parameter> readingParameters()
{
    const Parameter asOf{"--as-of", Parameter::Optional,
                         Tr::tr("Judge the rows as of this instant, as for a restored backup"), "INSTANT"};
    return QList{sourceParameter(), asOf} + connectionParameters();
}

QList<Parameter> scopeParameters()
{
    return {{"--domain,--namespace", Parameter::Optional, Tr::tr("Only timers in this domain or namespace"), "NAME"},
            {"--shard", Parameter::Optional, Tr::tr("Only timers in this shard"), "N"},
            {"--workflow", Parameter::Optional, Tr::tr("Only timers of this workflow id"), "ID"}};
}

TimerScope scopeFrom(const Arguments& arguments)
{
    // An unset shell variable must not widen a cleanup to everything.
    for (const Parameter& option : scopeParameters()) {
        if (arguments.has(option.name) && arguments.value(option.name).isEmpty())
            throw Error(ErrorKind::BadInput, Tr::tr("%1 was given an empty value").arg(option.name.section(',', 0, 0)));
    }
    const auto shard = arguments.number("--shard", std::numeric_limits<int>::max());
    return {arguments.value("--domain,--namespace"), shard ? std::optional(static_cast<int>(*shard)) : std::nullopt,
            arguments.value("--workflow")};
}

void applyOptions(SourceConfig& config, const Arguments& arguments)
{
    for (const QString& assignment : arguments.values("--set"))
        config.settings.assign(assignment);
    if (arguments.has("--password-file"))
        config.address.password = readPassword(arguments.value("--password-file"));
}

SourceConfig lookUpForReading(const QString& argument)
{
    const auto saved = attempt([] { return SavedSources(paths::savedSources()).all(); });
    if (saved)
        return SavedSources::lookUp(argument, *saved);
    const auto unsaved = attempt([&] { return SavedSources::lookUp(argument, {}); });
    if (!unsaved)
        throw Error(saved.error());
    note(saved.error().message());
    return *unsaved;
}

Archives localArchives()
{
    return {paths::journal(), paths::recordings()};
}

bool namesSnapshot(const SourceConfig& config)
{
    return config.address.engine == db::Engine::Sqlite && isSnapshotFile(config.address.database);
}

OpenSource::OpenSource(const SourceConfig& config, const Arguments& arguments, ReadContext::Scan scan)
    : m_config(prepared(config, arguments)),
      m_watcher(openSource, m_config, m_clock,
                arguments.has("--as-of") ? std::optional(parseInstant(arguments.value("--as-of"))) : std::nullopt)
{
    arguments.excludes("--as-of", {"--watch"});
    const Duration span = arguments.has("--watch") ? parseDuration(arguments.value("--watch")) : 0s;
    m_watcher.recall(localArchives());
    m_watcher.setScan(scan);
    try {
        m_assessment = m_watcher.poll();
    } catch (const Error& error) {
        const bool worthAsking = error.kind() == ErrorKind::LoginFailed && m_config.address.password.isEmpty();
        const auto password =
            worthAsking ? askPassword(Tr::tr("Password for %1: ").arg(m_config.address.toString())) : std::nullopt;
        if (!password)
            throw;
        m_config.address.password = *password;
        m_watcher.reconfigure(m_config);
        m_assessment = m_watcher.poll();
    }
    if (m_watcher.archive() == nullptr) {
        m_watched = span > 0s;
        watch(span);
        return;
    }
    if (arguments.has("--set"))
        note(Tr::tr("A snapshot keeps the verdicts that it was taken with, so --set changes nothing"));
    if (const auto parts = readSnapshot(m_config.address.database);
        parts->size() > 1 && m_config.address.part.isEmpty())
        note(Tr::tr("This is %1, the first of %2 sources in the snapshot; name another as FILE#%3")
                 .arg(parts->first()->name, QString::number(parts->size()), parts->at(1)->name));
}

std::shared_ptr<const Past> OpenSource::past()
{
    const Archive* archive = m_watcher.archive();
    return archive != nullptr ? archive->past()
                              : std::make_shared<LocalPast>(localArchives(), m_config.address.identity());
}

MomentPtr OpenSource::storedMoment()
{
    const Archive* archive = m_watcher.archive();
    return archive != nullptr ? archive->moment(m_assessment->now()) : nullptr;
}

OpenSource::OpenSource(const Arguments& arguments, ReadContext::Scan scan)
    : OpenSource(lookUpForReading(arguments.value("SOURCE")), arguments, scan)
{
}

void OpenSource::watchCounters()
{
    if (!m_assessment->observation.jobs.dispatch || m_watched)
        return;
    watch(10s, [](const Assessment& seen) {
        return !seen.observation.jobs.dispatch->rowsAskedAt && !seen.history.dispatch.wantsRows &&
               std::ranges::all_of(
                   seen.history.dispatch.tracks,
                   [](const FunctionTrack& track) { // One that is slower than this is said to be unseen.
                       const bool soonDue = !track.lastStart && track.shortestPeriod > 1s && track.shortestPeriod <= 2s;
                       return track.samples.size() > (soonDue ? 7 : 3);
                   });
    });
}

void OpenSource::watch(Duration span, const std::function<bool(const Assessment&)>& enough)
{
    const Duration end = m_clock.steady() + span;
    while (m_watcher.archive() == nullptr && m_clock.steady() < end && !(enough && enough(*m_assessment))) {
        std::this_thread::sleep_for(
            std::min(std::max<Duration>(1s, m_assessment->observation.rest), end - m_clock.steady()));
        m_assessment = m_watcher.poll();
    }
}

} // namespace qs::cli
