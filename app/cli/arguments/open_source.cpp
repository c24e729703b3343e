#include "app/cli/arguments/open_source.h"

#include "app/cli/framework/terminal.h"
#include "model/domain/core/tr.h"
#include "model/snapshot/snapshot.h"
#include "model/workspace/paths.h"
#include "model/workspace/sources/saved_sources.h"
#include "model/workspace/sources/source_detection.h"

#include <thread>

namespace qs::cli {
namespace {

SourceConfig prepared(SourceConfig config, const Arguments& arguments)
{
    applyOptions(config, arguments);
    return SavedSources::withPassword(config);
}

} // namespace

SourceConfig lookUp(const QString& argument, const QList<SourceConfig>& saved)
{
    QString passedOver;
    SourceConfig config = SavedSources::lookUp(argument, saved, &passedOver);
    noteOnSuccess(passedOver);
    return config;
}

db::Address addressFrom(const QString& argument)
{
    QString passedOver;
    db::Address address = db::Address::parse(argument, &passedOver);
    noteOnSuccess(passedOver);
    return address;
}

SourceConfig lookUpForReading(const QString& argument)
{
    const auto saved = attempt([] { return savedSources().all(); });
    if (saved)
        return lookUp(argument, *saved);
    const auto unsaved = attempt([&] { return lookUp(argument, {}); });
    if (!unsaved)
        throw Error(saved.error());
    noteOnSuccess(saved.error().message());
    return *unsaved;
}

HistoryFiles localHistoryFiles()
{
    return {paths::journal(), paths::recordings()};
}

bool namesSnapshot(const SourceConfig& config)
{
    return config.address.isFile() && isSnapshotFile(config.address.database);
}

OpenSource::OpenSource(const SourceConfig& config, const Arguments& arguments, ReadContext::Scan scan,
                       Poller::Depth depth)
    : m_config(prepared(config, arguments)),
      m_poller(openSource, m_config, m_clock,
               arguments.has("--as-of") ? std::optional(parseInstant(arguments.value("--as-of"))) : std::nullopt)
{
    arguments.excludes("--as-of", {"--watch"});
    m_asOfGiven = arguments.has("--as-of");
    const Duration span = arguments.has("--watch") ? parseDuration(arguments.value("--watch")) : 0s;
    m_poller.useStoredFlow(localHistoryFiles(), db::Access::ReadOnly);
    m_poller.setScan(scan);
    m_poller.setDepth(depth);
    try {
        m_assessment = m_poller.poll();
    } catch (const Error& error) {
        const bool worthAsking =
            error.kind() == ErrorKind::LoginFailed && m_config.address.password.isEmpty() && !arguments.has("--all");
        const auto password =
            worthAsking ? askPassword(Tr::tr("Password for %1: ").arg(m_config.address.toString())) : std::nullopt;
        if (!password)
            throw;
        m_config.address.password = *password;
        m_poller.reconfigure(m_config);
        m_assessment = m_poller.poll();
    }
    if (m_poller.recorded() == nullptr) {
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

std::shared_ptr<const RecordingReader> OpenSource::recording()
{
    const RecordedSource* recorded = m_poller.recorded();
    return recorded != nullptr ? recorded->recording()
                               : std::make_shared<LocalRecordingReader>(localHistoryFiles(), m_config.address);
}

QList<Incident> OpenSource::incidents(const TimeRange& range)
{
    return recording()->incidents(range);
}

Incident OpenSource::incident(const QString& id)
{
    const auto found = recording()->incident(id);
    if (!found)
        throw Error(ErrorKind::NotFound, Tr::tr("No incident has the id \"%1\"; the incidents command lists them").arg(id));
    return *found;
}

RecordedStatePtr OpenSource::recordedState()
{
    const RecordedSource* recorded = m_poller.recorded();
    return recorded != nullptr ? recorded->moment(m_assessment->now()) : nullptr;
}

OpenSource::OpenSource(const Arguments& arguments, ReadContext::Scan scan, Poller::Depth depth)
    : OpenSource(lookUpForReading(arguments.value("SOURCE")), arguments, scan, depth)
{
}

void OpenSource::watchIfNeeded()
{
    const auto hasStall = [](const Assessment& seen) {
        return std::ranges::count(seen.queues, Stall::NotTaken, &JudgedQueue::stall) > 0;
    };
    if (const JobTotals& jobs = m_assessment->observation.summary.jobs;
        !m_watched && !m_asOfGiven && !jobs.keepsFinished && hasStall(*m_assessment)) {
        m_poller.expireSummary();
        watch(1s);
    }
    if (!m_assessment->observation.summary.schedulerMetrics || m_watched)
        return;
    watch(10s, [](const Assessment& seen) {
        return !seen.observation.summary.schedulerMetrics->rowsAskedAt && !seen.history.schedulerMetrics.wantsRows &&
               std::ranges::all_of(
                   seen.history.schedulerMetrics.tracks,
                   [](const FunctionTrack& track) { // One that is slower than this is said to be unseen.
                       const bool soonDue = !track.lastStart && track.shortestPeriod > 1s && track.shortestPeriod <= 2s;
                       return track.samples.size() > (soonDue ? 7 : 3);
                   });
    });
}

void OpenSource::watch(Duration span, const std::function<bool(const Assessment&)>& enough)
{
    const Duration end = m_clock.steady() + span;
    while (m_poller.recorded() == nullptr && m_clock.steady() < end && !(enough && enough(*m_assessment))) {
        std::this_thread::sleep_for(
            std::min(std::max<Duration>(1s, m_assessment->observation.timing.rest), end - m_clock.steady()));
        m_assessment = m_poller.poll();
    }
}

} // namespace qs::cli
