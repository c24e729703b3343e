#include "app/cli/arguments/open_source.h"

#include "app/cli/framework/terminal.h"
#include "model/domain/core/tr.h"
#include "model/monitor/incident_keeper.h"
#include "model/monitor/joined_flow.h"
#include "model/snapshot/snapshot.h"
#include "model/workspace/paths.h"
#include "model/workspace/sources/saved_sources.h"
#include "model/workspace/sources/source_detection.h"

#include <thread>

namespace qs::cli {
namespace {

QList<Incident> wholeIncidents(const RecordingReader& recording, const TimeRange& range)
{
    QList<Incident> held = recording.incidents(range);
    for (Incident& each : held)
        each = recording.incident(each.id).value_or(each);
    return held;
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

QList<SourceConfig> allSavedSources(const Arguments& arguments)
{
    arguments.excludes("--all", {"SOURCE", "--password-file", "--set"});
    QList<SourceConfig> configs = savedSources().all();
    configs.removeIf(namesSnapshot);
    if (configs.isEmpty())
        throw Error(ErrorKind::NotFound,
                    Tr::tr("No source is saved; save one with: queuescopectl source add NAME URL"));
    // A typing mistake here must not look like a fault of every source.
    std::ignore = arguments.duration("--watch");
    std::ignore = arguments.instant("--as-of");
    return configs;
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
    : m_config(readyToConnect(config, arguments)), m_poller(openSource, m_config, m_clock, arguments.instant("--as-of"))
{
    arguments.excludes("--as-of", {"--watch"});
    m_asOfGiven = arguments.has("--as-of");
    const Duration span = arguments.duration("--watch").value_or(0s);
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
    /// With fewer days, what happens each night or week would look like a fault.
    constexpr Duration comparedDays = std::chrono::days(9);
    constexpr qint64 mostJobs = 3'000'000;

    if (m_poller.recorded() != nullptr)
        return wholeIncidents(*recording(), range);
    // What a backup shows, or a zone that is only guessed, must not be stored as what happened.
    const bool guessed = m_assessment->context().zoneAssumed;
    if (guessed)
        noteOnSuccess(Tr::tr(
            "The time zone of its rows is not known, so these times may be hours off and are not kept; give --set time-zone=ZONE"));
    IncidentKeeper keeper(m_asOfGiven || guessed ? HistoryFiles{paths::journal()} : localHistoryFiles(),
                          m_config.address);
    const Instant now = m_assessment->now();
    const Instant from = std::max(std::min(range.from - 48h, now - comparedDays), now - Incident::keptFor);
    const flow::Flow flow = flowSince(from, mostJobs);
    if (const Instant reached = flow.known().extent().from; reached > range.from && jobsIn(flow) >= mostJobs)
        noteOnSuccess(
            Tr::tr("The rows were read only back to %1; earlier incidents are listed if they were found before")
                .arg(formatInstant(reached)));
    keeper.followFindings(*m_assessment);
    keeper.lookBack(
        *m_assessment, flow, range, [&] { return source().ability<RunHistory>(); }, IncidentKeeper::Count::Now);
    noteOnSuccess(keeper.problem());
    QList<Incident> found = keeper.incidents(range, IncidentStore::Detail::Whole);
    if (!guessed || m_asOfGiven)
        return found;
    // A watcher measures the zone, so what it has stored is better than this guess.
    const QList<Incident> stored =
        attempt([&] { return wholeIncidents(*recording(), range); }).value_or(QList<Incident>());
    found.removeIf([&](const Incident& each) {
        return std::ranges::any_of(stored, [&](const Incident& other) {
            return other.id == each.id || flow::overlapOf(other.range(), each.range()).length() >= 0s;
        });
    });
    found << stored;
    std::ranges::stable_sort(found, std::greater(), &Incident::began);
    return found;
}

std::optional<Incident> OpenSource::incident(const QString& id)
{
    // An id begins with the day on which its incident was first thought to have begun.
    const QDate day = QDate::fromString(id.left(8), "yyyyMMdd");
    auto stored = attempt([&] { return recording()->incident(id); }).value_or(std::nullopt);
    const Instant from = toInstant(day.startOfDay(Qt::UTC));
    if (stored || day.isValid()) {
        const QList<Incident> near = incidents(stored ? stored->range() : TimeRange{from, from + 24h});
        if (const auto found = std::ranges::find(near, id, &Incident::id); found != near.end())
            return *found;
    }
    return m_asOfGiven && m_poller.recorded() == nullptr ? std::nullopt : stored;
}

void OpenSource::rememberIncidents()
{
    /// More would hold up the operator, and the watcher is there for such sources.
    constexpr qint64 mostJobs = 100'000;

    if (m_assessment->context().zoneAssumed) {
        noteOnSuccess(Tr::tr(
            "The time zone of its rows is not known, so what happened to these jobs was not kept as an incident; give --set time-zone=ZONE"));
        return;
    }
    std::ignore = attempt([&] {
        const auto pollTo = [&](Poller::Depth depth) {
            m_poller.setDepth(depth);
            m_poller.expireSummary();
            m_assessment = m_poller.poll();
        };
        pollTo(Poller::Depth::Counts);
        IncidentKeeper keeper(localHistoryFiles(), m_config.address);
        // Where successes leave no row, the diagnosis sees more than the flow does.
        if (!m_assessment->observation.summary.jobs.keepsFinished) {
            pollTo(Poller::Depth::Everything);
            keeper.followFindings(*m_assessment);
        }
        const TimeRange lately{m_assessment->now() - std::chrono::days(9), m_assessment->now()};
        const flow::Flow flow = flowSince(lately.from, mostJobs);
        keeper.lookBack(
            *m_assessment, flow, lately, [&] { return source().ability<RunHistory>(); },
            jobsIn(flow) < mostJobs ? IncidentKeeper::Count::Now : IncidentKeeper::Count::FailuresNow);
        // The guard doubts an old picture.
        m_assessment = m_poller.poll();
    });
}

flow::Flow OpenSource::flowSince(Instant from, qint64 mostJobs)
{
    ProgressLine progress;
    return wholeFlow(
        source(), *recording(), *m_assessment,
        {.query = {.range = {flow::floorTo(from, 1h), allTime.to}, .byTask = true},
         .grain = {.tenSeconds = 20min},
         .mostJobs = mostJobs,
         .progress = [&](Instant reached) { progress.show(Tr::tr("Read back to %1…").arg(formatInstant(reached))); }});
}

RecordedStatePtr OpenSource::recordedState()
{
    const RecordedSource* recorded = m_poller.recorded();
    return recorded != nullptr ? recorded->moment(m_assessment->now()) : nullptr;
}

void OpenSource::noteWhatIsLeftOut(const JobQuery& query)
{
    const RecordedStatePtr stored = recordedState();
    if (!stored)
        return;
    if (!stored->rows.jobsExtent.isEmpty())
        note(stored->rows.jobsExtent.text());
    if (query.readsPayloads() && std::ranges::all_of(stored->rows.jobs, [](const JobDetail& each) {
            return each.payload.isEmpty() && each.job.arguments.isEmpty();
        }))
        note(Tr::tr("%1 holds no arguments of jobs, so none can match").arg(m_config.name));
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
