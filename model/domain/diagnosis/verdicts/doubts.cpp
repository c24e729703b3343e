#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/verdicts/verdicts.h"

#include <algorithm>

namespace qs {

namespace {

/// A third of the usual stale threshold: a worker that looked stale before that may be back.
constexpr Duration oldestUsableObservation = 30s;
/// One or two workers die together often enough.
constexpr qint64 smallestFleet = 3;
/// Living workers write at least this often.
constexpr Duration freshHeartbeat = 30s;

/// How many workers fell silent together with no job to explain it, when nobody has been heard since.
qint64 silentTogether(const Assessment& assessment)
{
    if (assessment.workers.isEmpty() || assessment.anyAlive())
        return 0;
    const Duration threshold = assessment.context().settings.staleThreshold();
    std::optional<Instant> newest;
    for (const JudgedWorker& each : assessment.workers) {
        if (each.verdict != Verdict::Unknown)
            newest = std::max(newest, each.lastHeard);
    }
    return std::ranges::count_if(assessment.workers, [&](const JudgedWorker& each) {
        const bool explained = each.verdict == Verdict::Busy || each.verdict == Verdict::Suspect;
        return !explained && newest && each.lastHeard && abs(*newest - *each.lastHeard) <= threshold;
    });
}

} // namespace

QList<Doubt> raiseDoubts(const Assessment& assessment)
{
    QList<Doubt> doubts;
    if (assessment.observation.server.replica)
        doubts << Doubt{doubt::replica,
                        Tr::phrase("This database is a read replica, so its heartbeats may lag behind the primary's.")};

    const Duration threshold = assessment.context().settings.staleThreshold();
    const auto justNow = [&](std::optional<Instant> event) { return event && assessment.now() - *event <= threshold; };
    if (justNow(assessment.history.outageEnded))
        doubts << Doubt{
            doubt::outage,
            Tr::phrase("The database was out of reach less than %1 ago; workers may not have reconnected yet.")
                .arg(Phrase::span(threshold))};
    if (justNow(assessment.history.resumed))
        doubts << Doubt{
            doubt::resume,
            Tr::phrase("This machine woke, or its clock jumped, less than %1 ago.").arg(Phrase::span(threshold))};
    const ServerTrack& server = assessment.history.server;
    if (server.evictedUntil > assessment.now() - ServerTrack::lossSpan)
        doubts << Doubt{
            doubt::evictedKeys,
            Tr::phrase(
                "The server has evicted keys to free memory. A living worker whose lock or heartbeat was among them looks dead.")};
    if (justNow(server.replaced))
        doubts << Doubt{
            doubt::failover,
            Tr::phrase(
                "The server restarted or failed over less than %1 ago, and may have lost the latest locks and heartbeats.")
                .arg(Phrase::span(threshold))};

    if (const qint64 together = silentTogether(assessment); together >= smallestFleet)
        doubts << Doubt{
            doubt::fleetSilent,
            Tr::phrase(
                "No worker sends heartbeats, and the last %Ln {worker|workers} fell silent together. A network fault or a wrong time zone would look the same.",
                nullptr, together)};
    return doubts;
}

QList<Doubt> doubtsAgainst(const Intent& intent, const Assessment& assessment, Instant now)
{
    QList<Doubt> doubts;
    if (assessment.traits().changes.needsStoppedServer)
        doubts << Doubt{
            doubt::serverStopped,
            Tr::phrase(
                "This SQLite file is not in WAL mode, so a write can hang a server that is running on it. Stop the server first.")};
    if (intent.info().doubts == ActionInfo::Doubts::None)
        return doubts;
    doubts << assessment.doubts;
    if (const Duration age = now - assessment.observation.takenAt; age > oldestUsableObservation)
        doubts << Doubt{doubt::oldObservation, Tr::phrase("The newest observation is %1 old.").arg(Phrase::span(age))};
    // A restart explains the silence.
    if (intent.deadBefore || intent.info().doubts == ActionInfo::Doubts::AllButSilentFleet)
        doubts.removeIf([](const Doubt& each) { return each.cause == doubt::fleetSilent; });
    return doubts;
}

std::optional<Doubt> doubtAbout(const Job& job, const Intent& intent, const Assessment& assessment)
{
    // A forced release does not depend on the job's state, so an assumed state raises no doubt.
    if (intent.action == Action::Release && job.state == JobState::Stuck && !intent.force) {
        if (job.stateAssumed)
            return Doubt{
                doubt::assumedTimeout,
                Tr::phrase(
                    "%1 is stuck only by an assumed timeout. If its worker lives, a release makes it run twice. Set requeue-timeout to the longest that the application lets a job run.")
                    .arg(job.label())};
        const WorkerBehaviour& workers = assessment.traits().workers;
        const auto silent = std::ranges::find(assessment.doubts, doubt::fleetSilent, &Doubt::cause);
        if (workers.heartbeatsDuringJobs && !workers.fencedClaims && silent != assessment.doubts.end())
            return *silent;
    }
    const Filter& filter = intent.selection.filter();
    const bool deletedAsFailed = intent.action == Action::DeleteFailed ||
                                 (intent.action == Action::Delete && (filter.state || !filter.failure.isEmpty()));
    if (deletedAsFailed && job.state == JobState::Failed && job.stateAssumed)
        return Doubt{
            doubt::assumedRetries,
            Tr::phrase(
                "%1 has failed for good only by an assumed number of retries. If it has more, deleting it loses it. Set retries to the application's value.")
                .arg(job.label())};
    return {};
}

bool silenceLooksLikeAZone(const Assessment& assessment)
{
    if (!assessment.traits().times.zoneless || !assessment.traits().times.zoneMeasurable || assessment.anyAlive() ||
        assessment.history.measuredOffset())
        return false;
    const Duration offset = assessment.context().zone.offsetAt(assessment.now());
    return std::ranges::any_of(assessment.workersWith(Verdict::Stale), [&](const JudgedWorker& each) {
        const Duration impliedOffset = offset - (assessment.now() - each.worker.heartbeat.at.value_or(Instant()));
        const Duration nearest = nearestZoneOffset(impliedOffset);
        return nearest != offset && abs(nearest - impliedOffset) <= freshHeartbeat;
    });
}

} // namespace qs
