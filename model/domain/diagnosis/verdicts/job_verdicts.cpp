#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/assessment/assessment_index.h"
#include "model/domain/diagnosis/verdicts/verdicts.h"

namespace qs {
namespace {

/// How long a worker may drain when nothing tells how long its job takes.
constexpr Duration assumedDrain = 10min;
/// A worker needs a moment to end a job that has reached its timeout.
constexpr Duration timeToEndAJob = 5s;
/// Twice the longest run is too tight for a quick task, so a draining worker gets at least this much more.
constexpr Duration drainMargin = 1min;

/// By the true time, as far as the worker's clock has been measured.
Instant claimedAt(const Job& job, const Assessment& assessment)
{
    return job.claimed.at ? *job.claimed.at + assessment.clockLags.value(job.workerKey) : assessment.now();
}

/// Its worker is silent or gone, which is also how a worker looks that finishes its jobs before it exits.
Job judgeWhileDraining(Job job, Duration held, const Assessment& assessment)
{
    const auto& longestRuns = assessment.observation.fleet.longestRuns;
    bool plausible = true;
    if (const auto longest = longestRuns.find(job.task); job.timeout == 0s && longest != longestRuns.end()) {
        plausible = held <= std::max<Duration>(2 * *longest, *longest + drainMargin);
        job.reason =
            (plausible ? Tr::phrase(
                             "Its worker is silent, and may be finishing it before it exits; recent runs took up to %1")
                       : Tr::phrase("Its worker is silent, and recent runs took no more than %1"))
                .arg(Phrase::span(*longest));
    } else {
        const Duration silence =
            assessment.silenceSince(assessment.heartbeats.value(job.workerKey, claimedAt(job, assessment)));
        plausible = job.timeout > 0s || silence <= assumedDrain;
        job.reason = plausible ? Tr::phrase("Its worker is silent, and may be finishing it before it exits")
                               : Tr::phrase("Its worker has been silent for longer than a shutdown takes");
        if (job.timeout == 0s)
            job.assumptions << Tr::phrase("a shutdown takes up to %1").arg(Phrase::span(assumedDrain));
        job.stateAssumed = !plausible;
    }
    job.state = plausible ? JobState::Running : JobState::Stuck;
    return job;
}

Job judgeByItsHeartbeat(Job job, const Assessment& assessment)
{
    const Duration silence = assessment.silenceSince(job.heartbeat.value_or(Instant()));
    const bool silent = silence > job.silenceAllowed.value_or(assessment.context().settings.staleThreshold());
    const bool overdue = !job.timeoutAssumed && job.timeout > 0s &&
                         assessment.now() - claimedAt(job, assessment) > job.timeout + timeToEndAJob;
    job.state = silent || overdue ? JobState::Stuck : JobState::Running;
    if (silent)
        job.reason = Tr::phrase("Its own heartbeat stopped %1 ago").arg(Phrase::span(silence));
    else
        job.reason = overdue ? Tr::phrase("Past its timeout of %1, and not ending").arg(Phrase::span(job.timeout))
                             : Tr::phrase("Its own heartbeat is recent");
    if (job.timeoutAssumed)
        job.assumptions = withAssumedZone({}, assessment.context());
    return job;
}

/// Where heartbeats go on during jobs, a job's state follows from its worker's verdict.
Job judgeByItsWorker(Job job, const Assessment& assessment)
{
    const Duration threshold = assessment.context().settings.staleThreshold();
    const Duration held = assessment.silenceSince(claimedAt(job, assessment));
    const auto heartbeat = assessment.heartbeats.find(job.workerKey);
    const bool heard = heartbeat != assessment.heartbeats.end() && assessment.silenceSince(*heartbeat) <= threshold;
    const bool abandoned = !job.holderUnknown && !heard && held > threshold;
    const bool overdue = job.timeout > 0s && held > job.timeout + timeToEndAJob;
    const bool drains = assessment.traits().workers.silentWhileDraining;
    if (abandoned && !overdue && drains)
        return judgeWhileDraining(std::move(job), held, assessment);

    job.state = abandoned || overdue ? JobState::Stuck : JobState::Running;
    job.stateAssumed = overdue && job.timeoutAssumed && (!abandoned || drains);
    if (abandoned && !drains)
        job.reason = assessment.history.workers.contains(job.workerKey) ? Tr::phrase("Its worker is stale")
                                                                        : Tr::phrase("Its worker is gone");
    else if (overdue)
        job.reason = Tr::phrase("Past its timeout of %1, and not ending").arg(Phrase::span(job.timeout));
    else if (heard)
        job.reason = Tr::phrase("Its worker was heard recently");
    else
        job.reason =
            job.holderUnknown ? Tr::phrase("No row tells which worker has it") : Tr::phrase("Claimed only just now");
    return job;
}

/// Whether a worker has asked for a job since this one's timeout ran out, and got one that stands behind it in line.
bool wasPassedOver(const Job& job, const Assessment& assessment)
{
    if (!assessment.traits().workers.retakesExpiredClaims || !job.attemptsLeft)
        return false;
    const Instant expired = claimedAt(job, assessment) + job.timeout + futureTolerance;
    const auto newest = assessment.newestClaims.constFind(job.queue);
    if (newest != assessment.newestClaims.cend() && newest->claimed.at > expired && newest->priority == job.priority &&
        newest->created.at >= job.created.at)
        return true;
    return assessment.history.queues.value(job.queue).movedAt > expired ||
           std::ranges::any_of(loadsInQueue(job.queue, assessment),
                               [&](const TaskLoad* load) { return load->youngestTaken > expired; });
}

} // namespace

Job judgeJob(Job job, const Assessment& assessment)
{
    if (!job.isClaimed() || assessment.traits().recorded)
        return job;
    if (job.abandoned) {
        job.state = JobState::Stuck;
        job.reason = job.lost ? Tr::phrase("Lost with its worker; only QueueScope's copy is left")
                              : Tr::phrase("Its worker is gone");
        job.assumptions.clear();
        return job;
    }
    if (job.heartbeat)
        return judgeByItsHeartbeat(std::move(job), assessment);
    // Finished runs that took longer show that the application chose another timeout.
    if (const TaskPast past = assessment.observation.past.tasks.value(job.task);
        job.timeoutAssumed && past.p95 > job.timeout && past.longest) {
        job.timeout = 2 * *past.longest;
        job.assumptions = withAssumedZone(
            {Tr::phrase("timeout %1, twice its longest run").arg(Phrase::span(job.timeout))}, assessment.context());
    }
    if (assessment.traits().workers.heartbeatsDuringJobs)
        return judgeByItsWorker(std::move(job), assessment);
    const Instant now = assessment.now();
    const ClaimTrack track = assessment.history.claims.value(job.id);
    const bool progressing =
        track.claim == job.claimed.stored && track.progressAt &&
        now - *track.progressAt <= std::max(job.timeout, assessment.context().settings.staleThreshold());
    const bool overdue = now - claimedAt(job, assessment) > job.timeout;
    const Phrase timeout = Phrase::span(job.timeout);

    job.outlastsAssumedTimeout = overdue && !progressing && job.timeoutAssumed && wasPassedOver(job, assessment);
    job.state = overdue && !progressing && !job.outlastsAssumedTimeout ? JobState::Stuck : JobState::Running;
    job.stateAssumed = job.state == JobState::Stuck && job.timeoutAssumed;
    if (job.outlastsAssumedTimeout)
        job.reason =
            Tr::phrase("Workers have taken later jobs and left this one, so its real timeout is over %1").arg(timeout);
    else if (job.state == JobState::Stuck && job.attemptsLeft)
        job.reason =
            Tr::phrase("Past its timeout of %1 with no progress seen; a free worker may take it again").arg(timeout);
    else if (job.state == JobState::Stuck)
        job.reason =
            Tr::phrase("Past its timeout of %1 on its last attempt; no worker will take it again").arg(timeout);
    else if (overdue)
        job.reason = Tr::phrase("Past its timeout of %1, but its progress is moving").arg(timeout);
    else if (!assessment.traits().workers.storesHeartbeats)
        job.reason = Tr::phrase("Within its timeout of %1; nothing tells whether its worker lives").arg(timeout);
    else if (!job.attemptsLeft)
        job.reason = Tr::phrase("Within its timeout of %1, on its last attempt").arg(timeout);
    else if (!assessment.history.workers.contains(job.workerKey))
        job.reason = Tr::phrase("Within its timeout of %1; its worker has no row, yet may be alive").arg(timeout);
    else
        job.reason = Tr::phrase("Within its timeout of %1").arg(timeout);
    return job;
}

bool isFarTooSlow(const Job& job, const Assessment& assessment)
{
    const auto& tasks = assessment.observation.past.tasks;
    const auto past = tasks.find(job.task);
    if (job.state != JobState::Running || !job.claimed.at || past == tasks.end() || past->runs < 3 || !past->longest ||
        assessment.context().zoneAssumed)
        return false;
    const auto moved = assessment.history.claims.value(job.id).progressAt;
    const Duration longest = past->longest.value_or(0s);
    // The fewer the runs, the less their longest says.
    const Duration limit = std::max<Duration>(longest * (past->runs < 5 ? 6 : 3), longest + 10min);
    return assessment.now() -
               std::max(*job.claimed.at + assessment.clockLags.value(job.workerKey), moved.value_or(Instant())) >
           limit;
}

} // namespace qs
