#include "model/domain/diagnosis/assessment/history.h"

#include <algorithm>

namespace qs {

namespace {

/// Polls further apart than this say too little about when a heartbeat was written.
constexpr Duration longestUsefulGap = 2min;
/// A host that has been silent for this much longer than the others is no longer used to measure the zone.
constexpr Duration hostClockLifetime = 2min;

HostClock measureClock(WallTime written, Instant earliest, Instant latest)
{
    const Instant asUtc(written.time_since_epoch());
    const Duration offset = nearestZoneOffset(asUtc - latest);
    const Instant claimed = asUtc - offset;
    return {latest, offset, claimed - std::clamp(claimed, std::min(earliest, latest), latest)};
}

void recordWorkers(History& history, const Observation& observation)
{
    const Instant now = observation.context.now;
    const Instant previous = history.lastObserved.value_or(now);
    const bool closeToPrevious = history.lastObserved && now - previous <= longestUsefulGap;

    QHash<QString, WorkerTrack> tracks;
    for (const Worker& worker : observation.fleet.workers) {
        const bool known = history.workers.contains(worker.key);
        WorkerTrack track = known ? history.workers.take(worker.key) : WorkerTrack{.firstSeen = now};
        if (track.heartbeat != worker.heartbeat.stored) {
            track.heartbeat = worker.heartbeat.stored;
            track.writtenAfter.reset();
            track.trusted = !(worker.stopRequested && observation.traits.workers.stopRefreshesHeartbeat);
            if (track.trusted)
                track.lostJobId.clear();
            // A row that merely appears may have been restored by an undo, so only a moving heartbeat counts.
            if (known && track.trusted && closeToPrevious) {
                track.beats << now;
                track.writtenAfter = previous;
                const auto written = parseWallTime(worker.heartbeat.stored);
                if (written && observation.traits.times.zoneless && observation.traits.times.zoneMeasurable)
                    history.hostClocks[worker.host] = measureClock(*written, previous, now + observation.timing.cost);
            }
        }
        while (track.beats.size() > 1 && track.beats.first() < now - History::beatSpan)
            track.beats.removeFirst();
        if (worker.started.at && worker.heartbeat.at)
            track.ifItDied = {worker.host, *worker.started.at, *worker.heartbeat.at};
        tracks.insert(worker.key, track);
    }
    // Where heartbeats never pause, a row that disappears after a long silence was removed by a cleanup, not by its
    // worker.
    for (const auto& [key, gone] : history.workers.asKeyValueRange()) {
        if (observation.traits.workers.heartbeatsDuringJobs && gone.ifItDied &&
            previous - gone.ifItDied->lastHeard > observation.context.settings.staleThreshold() / 2)
            history.deaths.insert(key, *gone.ifItDied);
    }
    history.workers = tracks;
}

void recordClaims(History& history, const Observation& observation)
{
    QHash<QString, ClaimTrack> tracks;
    bool moved = history.claims.size() != observation.fleet.claims.size() ||
                 std::ranges::count(observation.runs, Span::Group::Workers, &Span::group) > 0;
    for (const Job& job : observation.fleet.claims) {
        ClaimTrack track{job.workerKey, job.claimed.stored, job.label(), job.progressMark, {}};
        track.overdue = job.timeout > 0s && job.claimed.at && observation.context.now - *job.claimed.at > job.timeout;
        const ClaimTrack earlier = history.claims.value(job.id);
        if (earlier.workerKey == job.workerKey && earlier.claim == job.claimed.stored)
            track.progressAt = earlier.progressMark == job.progressMark ? earlier.progressAt : observation.context.now;
        moved = moved || earlier.claim != track.claim || earlier.progressMark != track.progressMark;
        tracks.insert(job.id, track);
    }
    // Jobs that are deleted as they finish can come and go between two polls, and show only in the count.
    const qint64 waiting = observation.summary.jobs.waiting();
    moved = waiting < std::exchange(history.lastWaiting, waiting) || moved;
    if (waiting == 0)
        history.stalledSince.reset();
    else if (moved || !history.stalledSince || !history.lastObserved)
        history.stalledSince = observation.context.now;
    for (const auto& [id, earlier] : history.claims.asKeyValueRange()) {
        const auto holder = history.workers.find(earlier.workerKey);
        // A claim that vanishes within its timeout has ended. Past it, another worker may have come and gone unseen.
        const bool lost = tracks.contains(id) ? tracks[id].workerKey != earlier.workerKey : earlier.overdue;
        if (holder != history.workers.end() && lost) {
            holder->lostJobId = id;
            holder->lostJobLabel = earlier.label;
        }
    }
    history.claims = tracks;
}

void recordSchedules(History& history, const Observation& observation)
{
    const Instant now = observation.context.now;
    history.scheduleRuns.removeIf([&](const Span& run) { return run.ended < now - History::runSpan; });
    for (const Span& run : observation.runs) {
        if (run.isRun() && run.group != Span::Group::Workers && run.ended >= now - History::runSpan)
            history.scheduleRuns << run;
    }
    QHash<QString, ScheduleTrack> tracks;
    for (const Schedule& schedule : observation.summary.schedules) {
        const ScheduleTrack earlier = history.schedules.value(schedule.name);
        tracks.insert(schedule.name,
                      {schedule.timing, earlier.timing == schedule.timing ? earlier.unchangedSince : now});
    }
    history.schedules = tracks;
}

void recordQueues(History& history, const Summary& summary)
{
    QHash<QString, QueueTrack> tracks;
    for (const QueueBacklog& backlog : summary.jobs.keepsFinished ? QList<QueueBacklog>() : summary.jobs.backlog) {
        const QueueTrack earlier = history.queues.value(backlog.queue);
        tracks.insert(backlog.queue,
                      {backlog.oldestDue,
                       earlier.oldestDue && backlog.oldestDue > earlier.oldestDue ? summary.takenAt : earlier.movedAt});
    }
    history.queues = tracks;
}

void recordServer(ServerTrack& track, const DatabaseHealth& health, Instant now)
{
    if (!health.instance.isEmpty()) {
        if (const QString earlier = std::exchange(track.instance, health.instance);
            !earlier.isEmpty() && earlier != health.instance)
            track.replaced = now;
    }
    if (!health.memory)
        return;
    if (health.memory->evictedKeys > track.evictedKeys.value_or(0)) {
        track.evictedUntil = now;
        track.seenEvicting = track.evictedKeys.has_value();
    }
    track.evictedKeys = health.memory->evictedKeys;
}

void forgetQuietHosts(QMap<QString, HostClock>& clocks)
{
    Instant newest;
    for (const HostClock& clock : clocks)
        newest = std::max(newest, clock.measuredAt);
    clocks.removeIf(
        [&](QMap<QString, HostClock>::iterator host) { return host->measuredAt < newest - hostClockLifetime; });
}

} // namespace

void History::record(const Observation& observation)
{
    // Claims first: a heartbeat in the same observation then clears the loss of a job that simply ended.
    recordClaims(*this, observation);
    recordWorkers(*this, observation);
    recordSchedules(*this, observation);
    recordQueues(*this, observation.summary);
    recordServer(server, observation.server.health, observation.context.now);
    forgetQuietHosts(hostClocks);

    lastObserved = observation.context.now;
}

std::optional<Duration> History::measuredOffset() const
{
    const auto newest = std::ranges::max_element(hostClocks, {}, &HostClock::measuredAt);
    return newest == hostClocks.end() ? std::nullopt : std::optional(newest->zoneOffset);
}

} // namespace qs
