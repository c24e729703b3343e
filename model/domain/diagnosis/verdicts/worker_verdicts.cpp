#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/verdicts/verdicts.h"

#include <algorithm>

namespace qs {

namespace {

/// Stored times may be whole seconds, and a claim follows its worker's heartbeat by a moment.
constexpr Duration sameMoment = 2s;

/// Rows keep only the latest claim, so from one look it can only be inferred that a silent worker still runs a job.
bool mayStillRun(const Worker& silent, const Job& job, const Assessment& assessment)
{
    const auto heard = silent.heartbeat.at;
    const auto due = std::max(job.due.at, job.created.at);
    if (!heard || !due || !job.claimed.at || (job.attempts < 2 && assessment.traits().workers.countsClaims))
        return false;
    const bool ended = !job.isClaimed();
    const Duration silence = assessment.now() - *heard;
    // It made the latest claim, and no heartbeat followed the end: an earlier claimant wrote that.
    if (job.workerKey == silent.key)
        return abs(*job.claimed.at - *heard) <= sameMoment &&
               (!job.finished.at || *job.finished.at > *heard + sameMoment) &&
               silence <= 2 * (job.finished.at.value_or(*job.claimed.at + job.timeout) - *due);
    // An ordinary retry leaves the same row, so an ended job counts only while a run as long as its own could go on.
    if (ended && (!job.finished.at || silence > 2 * (*job.finished.at - *job.claimed.at)))
        return false;
    return *heard >= *due - sameMoment && *job.claimed.at - *heard >= job.timeout;
}

class WorkerJudge {
public:
    explicit WorkerJudge(const Assessment& assessment)
        : m_assessment(assessment), m_now(assessment.now()), m_threshold(assessment.context().settings.staleThreshold())
    {
        for (const Job& job : assessment.claims) {
            if (!job.holderUnknown)
                m_jobs[job.workerKey] << job;
        }
        if (!assessment.traits().workers.heartbeatsDuringJobs && !assessment.traits().workers.fencedClaims) {
            m_contested = assessment.claims + assessment.observation.fleet.reclaimed;
            m_contested.removeIf(
                [&](const Job& job) { return job.attempts < 2 && assessment.traits().workers.countsClaims; });
        }
        for (const Worker& worker : assessment.observation.fleet.workers) {
            auto& newest = m_newestStart[{worker.host, worker.pid}];
            newest = std::max(newest, std::pair(worker.started.at, worker.heartbeat.at));
        }
    }

    JudgedWorker judge(const Worker& worker) const
    {
        JudgedWorker judged{.worker = worker, .lastHeard = worker.heartbeat.at, .jobs = m_jobs.value(worker.key)};
        if (worker.ownVerdict) {
            std::tie(judged.verdict, judged.reason) = *worker.ownVerdict;
            judged.assumptions = withAssumedZone({}, m_assessment.context());
            return judged;
        }
        const WorkerTrack track = m_assessment.history.workers.value(worker.key);
        const auto beat = track.beats.isEmpty() ? std::nullopt : std::optional(track.beats.last());
        std::optional<Instant> progress;
        for (const Job& job : judged.jobs) {
            progress = std::max(progress, m_assessment.history.claims.value(job.id).progressAt);
            judged.lastHeard = std::max(judged.lastHeard, job.claimed.at);
        }
        judged.lastHeard = std::max({judged.lastHeard, beat, progress});

        // A heartbeat that we saw change depends on no clock or zone, so it takes precedence over the stored times.
        if (isRecent(judged.lastHeard) && judged.lastHeard < m_now - m_threshold) {
            judged.verdict = Verdict::Unknown;
            judged.reason = Tr::phrase("Silent, but only while the database was locked for all workers");
            return judged;
        }
        if (isRecent(beat) || isRecent(progress)) {
            judged.verdict = Verdict::Alive;
            judged.reason = isRecent(beat) ? Tr::phrase("Heard within %1").arg(Phrase::span(m_threshold))
                                           : Tr::phrase("Its job's progress moved");
            return judged;
        }
        if (judged.jobs.isEmpty() && !isRecent(worker.heartbeat.at))
            std::ranges::copy_if(m_contested, std::back_inserter(judged.lostJobs),
                                 [&](const Job& job) { return mayStillRun(worker, job, m_assessment); });
        std::tie(judged.verdict, judged.reason) = judgeStoredTimes(judged, track);
        if (judged.verdict == Verdict::Busy || judged.verdict == Verdict::Suspect) {
            for (const Job& job : judged.jobs)
                judged.assumptions << job.assumptions;
        }
        judged.assumptions = withAssumedZone(judged.assumptions, m_assessment.context());
        return judged;
    }

private:
    bool isRecent(std::optional<Instant> sign) const { return sign && m_assessment.silenceSince(*sign) <= m_threshold; }

    std::pair<Verdict, Phrase> judgeStoredTimes(const JudgedWorker& judged, const WorkerTrack& track) const
    {
        const auto heartbeat = judged.worker.heartbeat.at;
        if (!heartbeat)
            return {Verdict::Unknown, Tr::phrase("Its heartbeat is not a readable time")};
        if (*heartbeat > m_now + m_assessment.observation.timing.cost + futureTolerance)
            return {Verdict::Unknown,
                    Tr::phrase("Its heartbeat lies %1 in the future").arg(Phrase::span(*heartbeat - m_now))};
        if (isRecent(heartbeat) && !track.trusted)
            return {Verdict::Unknown, Tr::phrase("Asked to stop, which may have refreshed its heartbeat")};
        if (isRecent(heartbeat))
            return {Verdict::Alive, Tr::phrase("Heard within %1").arg(Phrase::span(m_threshold))};
        return judgeSilence(judged, track);
    }

    std::pair<Verdict, Phrase> judgeSilence(const JudgedWorker& judged, const WorkerTrack& track) const
    {
        const auto stuck = std::ranges::find(judged.jobs, JobState::Stuck, &Job::state);
        if (!judged.jobs.isEmpty() && m_assessment.traits().workers.silentWhileDraining)
            return stuck == judged.jobs.end()
                       ? std::pair(Verdict::Busy,
                                   Tr::phrase("Silent with a job: finishing it before it exits, or dead"))
                       : std::pair(Verdict::Suspect,
                                   Tr::phrase("Silent, and has held %1 for longer than that should take")
                                       .arg(stuck->label()));
        if (!judged.jobs.isEmpty() && m_assessment.traits().workers.heartbeatsDuringJobs)
            return {Verdict::Stale, Tr::phrase("Silent, though heartbeats should go on during a job")};
        if (stuck != judged.jobs.end())
            return {Verdict::Suspect,
                    Tr::phrase("Silent, and its job is past its timeout of %1").arg(Phrase::span(stuck->timeout))};

        if (!judged.jobs.isEmpty())
            return {Verdict::Busy, Tr::phrase("No heartbeat during a job: busy or dead")};
        if (!track.lostJobId.isEmpty() && !m_assessment.traits().workers.heartbeatsDuringJobs)
            return {Verdict::Suspect,
                    Tr::phrase("Lost %1 while silent, and may still be running it").arg(track.lostJobLabel)};
        const Worker& worker = judged.worker;
        const bool pidReused = !worker.pid.isEmpty() && std::pair(worker.started.at, worker.heartbeat.at) <
                                                            m_newestStart.value({worker.host, worker.pid});
        // Containers on one host can share a pid, so its reuse proves no death.
        if (!judged.lostJobs.isEmpty())
            return {Verdict::Suspect, Tr::phrase("Fell silent when it could have taken %1, and may still be running it")
                                          .arg(judged.lostJobs.first().label())};
        if (!m_assessment.observation.fleet.claimsGap.isEmpty())
            return {Verdict::Unknown, Tr::phrase("Silent, and may hold a job that we cannot see")};
        if (pidReused)
            return {Verdict::Stale, Tr::phrase("Silent with no job; pid reused by a newer worker")};
        return {Verdict::Stale, Tr::phrase("Silent for over %1 with no job").arg(Phrase::span(m_threshold))};
    }

    const Assessment& m_assessment;
    Instant m_now;
    Duration m_threshold;
    QHash<QString, QList<Job>> m_jobs;
    /// Those that may have had another claimant.
    QList<Job> m_contested;
    /// By host and pid.
    QHash<std::pair<QString, QString>, std::pair<std::optional<Instant>, std::optional<Instant>>> m_newestStart;
};

} // namespace

Phrases withAssumedZone(Phrases assumptions, const ReadContext& context)
{
    if (context.zoneAssumed)
        assumptions << Tr::phrase("time zone %1").arg(context.zone.name());
    return withoutRepeats(assumptions);
}

QList<JudgedWorker> judgeWorkers(const Assessment& assessment)
{
    const WorkerJudge judge(assessment);
    QList<JudgedWorker> workers;
    for (const Worker& worker : assessment.observation.fleet.workers)
        workers << judge.judge(worker);
    std::ranges::stable_sort(workers, {},
                             [](const JudgedWorker& each) { return std::tie(each.verdict, each.worker.host); });
    return workers;
}

QHash<QString, Death> rememberDeaths(const Assessment& assessment)
{
    QHash<QString, Death> deaths = assessment.history.deaths;
    for (const JudgedWorker& each : assessment.workers) {
        if (!each.mayBeAlive() && each.worker.started.at && each.lastHeard && !assessment.context().zoneAssumed)
            deaths.insert(each.worker.key, {each.worker.host, *each.worker.started.at, *each.lastHeard,
                                            each.verdict == Verdict::Suspect});
        else
            deaths.remove(each.worker.key);
    }
    deaths.removeIf([&](QHash<QString, Death>::iterator death) {
        return assessment.now() - death->lastHeard > History::deathSpan;
    });
    return deaths;
}

} // namespace qs
