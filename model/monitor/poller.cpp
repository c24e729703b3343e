#include "model/monitor/poller.h"

#include "model/domain/core/error.h"
#include "model/domain/core/query_budget.h"
#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/assess.h"
#include "model/domain/diagnosis/verdicts/verdicts.h"
#include "model/monitor/discard.h"
#include "model/monitor/input_sampler.h"
#include "model/sources/reading_abilities.h"

namespace qs {

namespace {

constexpr Duration shortestSummaryLifetime = 900ms;

constexpr Duration shortestHealthLifetime = 5s;
constexpr Duration shortestPastLifetime = 10s;
/// All of the flow that is older than this has been saved.
constexpr Duration unsettledFlow = 5min;

/// It works on a copy of the history, so that the poll goes on as if nothing had been judged.
AssessmentPtr assessedAside(const Observation& observation, History history)
{
    history.record(observation);
    return std::make_shared<Assessment>(assess(observation, std::move(history)));
}

} // namespace

Poller::Poller(SourceOpener opener, SourceConfig config, const Clock& clock, std::optional<Instant> asOf)
    : m_opener(std::move(opener)), m_config(std::move(config)), m_clock(clock), m_asOf(asOf)
{
}

Source& Poller::source()
{
    if (!m_source)
        m_source = m_opener(m_config.address);
    return *m_source;
}

void Poller::reconfigure(const SourceConfig& config)
{
    if (config.address != m_config.address)
        m_source.reset();
    if (config.address.identity() != m_config.address.identity()) {
        m_history = {};
        m_runs = {};
        m_flow.restart();
        m_sampler = {};
        m_keeper.reset();
        m_inOutage = false;
    }
    m_config = config;
    m_inputs.reset();
    expireSummary();
}

bool Poller::sleptSinceLastPoll()
{
    const Duration gap = m_clock.now().time_since_epoch() - m_clock.steady();
    return abs(gap - std::exchange(m_clockGap, gap).value_or(gap)) > skewTolerance;
}

ReadContext Poller::contextAt(Instant now) const
{
    ReadContext context{.now = now,
                        .settings = m_config.settings.over(m_storedSettings),
                        .scan = m_scan,
                        .ofThePast = m_asOf.has_value()};
    if (const auto zone = m_config.settings.zone())
        context.zone = *zone;
    else if (const auto measured = m_history.measuredOffset())
        context.zone = Zone::fixed(*measured);
    else
        context.zoneAssumed = m_source->traits().times.zoneless;
    return context;
}

void Poller::useStoredFlow(const HistoryFiles& historyFiles, db::Access access)
{
    m_keeper.emplace(historyFiles.flowPath(), m_config.address.identity(), access);
}

void Poller::recallFlow(const Observation& observation)
{
    const auto recalled = m_keeper && m_depth == Depth::Everything ? m_keeper->recallIfDue(observation) : std::nullopt;
    if (!recalled)
        return;
    if (m_source->ability<RunHistory>() != nullptr)
        m_flow = FlowReader(recalled->reach, recalled->flow, recalled->covered);
    else
        m_sampler = flow::Sampler(recalled->flow);
    m_summaryDue = m_pastDue = {};
}

void Poller::saveFlow()
{
    QList<flow::Flow> parts = m_flow.takeUnsaved();
    const Instant sampled = flow::floorTo(m_sampler.result().known().extent().to, 1min);
    if (const Instant from = std::exchange(m_samplesSaved, sampled); from < sampled)
        parts << m_sampler.result().within({std::max(from, sampled - unsettledFlow), sampled});
    if (m_keeper)
        m_keeper->save(parts);
}

void Poller::saveLastFlow()
{
    saveFlow();
    const flow::Flow& last = m_history.flow;
    if (m_keeper)
        m_keeper->save({last.within({flow::floorTo(last.known().extent().to - unsettledFlow, 1min), Instant::max()})});
}

void Poller::recallBeats(const HistoryFiles& historyFiles)
{
    const Instant now = m_clock.now();
    const LocalRecordingReader recording(historyFiles, m_config.address);
    if (const auto beats = attempt([&] { return recordedBeats(recording, {now - History::beatSpan, now}); }))
        m_history.earlierBeats = *beats;
}

void Poller::pace(std::optional<Duration>& due, const std::function<Duration(Duration)>& rest,
                  const std::function<void()>& work)
{
    const Duration began = m_clock.steady();
    if (began < due.value_or(began))
        return;
    work();
    due = m_clock.steady() + rest(m_clock.steady() - began);
}

Fleet Poller::readFleet(const ReadContext& context)
{
    try {
        return m_source->readFleet(context);
    } catch (const Error& error) {
        // A lock that keeps us out keeps the workers out too, and its holder is what the operator needs to know.
        const auto health =
            error.kind() == ErrorKind::Locked ? attempt([&] { return readHealth(); }) : DatabaseHealth();
        if (!health || health->heartbeatBlockers.isEmpty())
            throw;
        throw Error(
            error.kind(),
            Tr::tr("%1. Heartbeats are blocked too, by %2").arg(error.message(), health->blockerNames().text()));
    }
}

DatabaseHealth Poller::readHealth()
{
    auto* reader = m_source->ability<HealthReader>();
    return reader != nullptr ? reader->databaseHealth() : DatabaseHealth();
}

void Poller::readFlow(const std::function<void(RunHistory&)>& read)
{
    auto* rows = m_source->ability<RunHistory>();
    const auto done = attempt([&] {
        if (rows != nullptr)
            read(*rows);
    });
    if (!done && (done.error().kind() == ErrorKind::Cancelled || done.error().kind() == ErrorKind::ConnectionLost))
        throw Error(done.error());
    m_flowGap = done ? Phrase()
                     : Tr::phrase("What is usual, failure rates and regular tasks: past jobs could not be read. %1")
                           .arg(Phrase::quotedError(done.error().message()));
}

Observation Poller::observe(const WorkersSink& firstWorkers)
{
    Observation observation{.traits = source().traits(), .notices = source().notices()};
    const Duration began = m_clock.steady();
    const Instant asked = m_clock.now();
    const ServerState server = m_source->serverState();
    observation.takenAt = m_clock.now();
    m_latency = std::min(m_latency, m_clock.steady() - began);
    observation.server.replica = server.replica;
    m_storedSettings = server.settings;
    // The server read its clock some time between our two readings; only what lies outside them is offset.
    if (server.clock && !m_asOf)
        observation.server.clockOffset =
            *server.clock - std::clamp(*server.clock, std::min(asked, observation.takenAt), observation.takenAt);

    // Workers' clocks are more likely to agree with their database's than with the operator's laptop.
    observation.context = contextAt(m_asOf.value_or(server.clock.value_or(observation.takenAt)));
    if (m_depth == Depth::Settings)
        return observation;
    observation.fleet = readFleet(observation.context);
    observation.timing.cost = m_clock.steady() - began;
    const bool firstLook = m_summary.takenAt == Instant();
    if (firstLook && firstWorkers && !observation.fleet.workers.isEmpty())
        firstWorkers(assessedAside(observation, m_history));
    const QueryBudget budget(observation.context.settings);
    const auto onTheServer = [this](Duration cost) { return std::max<Duration>(0s, cost - 2 * m_latency); };
    observation.timing.rest = budget.restAfterFleet(onTheServer(observation.timing.cost));

    // The server's present state says nothing about the instant at which a backup was taken.
    if (!m_asOf)
        pace(
            m_healthDue,
            [&](Duration cost) {
                return std::clamp<Duration>(budget.restAfterHealth(onTheServer(cost)),
                                            std::clamp<Duration>(5 * m_pollInterval, shortestHealthLifetime, 1min),
                                            1min);
            },
            [&] { m_health = readHealth(); });

    // Reading a file of our own is no load on the server.
    const Duration recalling = m_clock.steady();
    recallFlow(observation);
    const Duration offTheServer = m_clock.steady() - recalling;

    observation.summary = m_summary;
    // Counters come with the server's state, and are paced with it; such a source paces its rows by itself.
    if (observation.traits.timers.callFunctions)
        m_summaryDue.reset();
    // The first reading of a fleet can take far longer than those that follow it.
    const Duration fleetCost = firstLook ? 0s : onTheServer(observation.timing.cost);
    const auto summaryRest = [&](Duration cost) {
        return std::max(shortestSummaryLifetime, budget.restAfterSummary(cost, fleetCost));
    };
    pace(m_summaryDue, summaryRest, [&] {
        if (m_depth < Depth::Counts)
            return;

        ReadContext context = observation.context;
        context.freshRows = std::exchange(m_rowsWanted, false) || m_history.schedulerMetrics.wantsRows;
        observation.summary = m_summary = m_source->summarize(context);
        // The fleet is read again, for a single poll to include the workers that were just found.
        if (observation.traits.workers.foundWithSummary)
            observation.fleet = readFleet(observation.context);
        observation.runs = m_runs.read(*m_source, observation, m_history);
        readFlow([&](RunHistory& rows) { m_flow.follow(rows, observation); });
        m_sampler.follow(m_summary, observation.context.now);
    });

    pace(
        m_pastDue,
        [&](Duration cost) {
            return std::max(
                {shortestPastLifetime, std::min<Duration>(10 * m_pollInterval, 1min), budget.restAfterPastRuns(cost)});
        },
        [&] {
            // A running job is judged by its task's past.
            if (m_depth == Depth::Everything || !observation.fleet.claims.isEmpty())
                readFlow([&](RunHistory& rows) { m_flow.readPast(rows, observation); });
            if (m_depth == Depth::Everything)
                m_inputs = sampleInputs(*m_source, observation, m_flow.pastRuns(observation.summary.takenAt), m_inputs);
        });
    observation.past = m_flow.pastRuns(observation.summary.takenAt);
    observation.inputs = m_inputs;
    observation.past.gap = m_flowGap;
    m_history.flow = m_source->ability<RunHistory>() != nullptr ? m_flow.result() : m_sampler.result();
    observation.server.health = m_health;
    observation.timing.busy = onTheServer(m_clock.steady() - began - offTheServer);
    observation.timing.rest = std::max(firstLook ? 0s : observation.timing.rest, m_pollInterval);
    return observation;
}

AssessmentPtr Poller::poll(const WorkersSink& firstWorkers)
{
    m_slept = sleptSinceLastPoll() || m_slept;
    try {
        if (const RecordedSource* remembered = recorded())
            return remembered->moment(m_asOf)->assessment;
        Observation observation = observe(firstWorkers);
        if (std::exchange(m_inOutage, false))
            m_history.outageEnded = observation.context.now;
        if (std::exchange(m_slept, false)) {
            m_history.resumed = observation.context.now;
            m_history.lastObserved.reset();
        }
        m_history.record(observation);

        // A zone that was only now measured changes what every time in this observation means.
        if (contextAt(observation.context.now).zone != observation.context.zone) {
            expireSummary();
            observation = observe();
            m_history.record(observation);
        }
        observation.context.zoneAssumed = contextAt(observation.context.now).zoneAssumed;
        const AssessmentPtr assessment(
            new Assessment(assess(std::move(observation), m_history)), [](const Assessment* unused) {
                discard(std::unique_ptr<const Assessment>(unused), unused->workers.size() + unused->claims.size());
            });
        m_history = assessment->history;
        return assessment;
    } catch (const Error& error) {
        // Connecting afresh also detects the schema again, in case a migration is what broke the read.
        m_source.reset();
        m_inOutage = m_inOutage || isOutage(error.kind());
        expireSummary();
        throw;
    }
}

} // namespace qs
