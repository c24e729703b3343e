#include "model/domain/rules.h"
#include "model/domain/tr.h"

#include <algorithm>

namespace qs {

namespace {

class WorkerJudge {
public:
    explicit WorkerJudge(const Assessment& assessment)
        : m_assessment(assessment), m_now(assessment.now()), m_threshold(assessment.context().settings.staleThreshold())
    {
        for (const Job& job : assessment.claims) {
            if (!job.holderUnknown)
                m_jobs[job.workerKey] << job;
        }
        for (const Worker& worker : assessment.observation.fleet.workers) {
            auto& newest = m_newestStart[worker.label()];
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

        // What we saw move needs no clock or zone, so it outranks whatever the stored times say.
        if (isRecent(judged.lastHeard) && judged.lastHeard < m_now - m_threshold) {
            judged.verdict = Verdict::Unknown;
            judged.reason = Tr::tr("Silent only while no worker could write");
            return judged;
        }
        if (isRecent(beat) || isRecent(progress)) {
            judged.verdict = Verdict::Alive;
            judged.reason = isRecent(beat) ? Tr::tr("Heard within %1").arg(formatSpan(m_threshold))
                                           : Tr::tr("Its job's progress moved");
            return judged;
        }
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

    std::pair<Verdict, QString> judgeStoredTimes(const JudgedWorker& judged, const WorkerTrack& track) const
    {
        const auto heartbeat = judged.worker.heartbeat.at;
        if (!heartbeat)
            return {Verdict::Unknown, Tr::tr("Its heartbeat is not a readable time")};
        if (*heartbeat > m_now + m_assessment.observation.cost + futureTolerance)
            return {Verdict::Unknown,
                    Tr::tr("Its heartbeat lies %1 in the future").arg(formatSpan(*heartbeat - m_now))};
        if (isRecent(heartbeat) && !track.trusted)
            return {Verdict::Unknown, Tr::tr("Asked to stop, which may have refreshed its heartbeat")};
        if (isRecent(heartbeat))
            return {Verdict::Alive, Tr::tr("Heard within %1").arg(formatSpan(m_threshold))};
        return judgeSilence(judged, track);
    }

    std::pair<Verdict, QString> judgeSilence(const JudgedWorker& judged, const WorkerTrack& track) const
    {
        if (!judged.jobs.isEmpty() && m_assessment.traits().heartbeatsDuringJobs)
            return {Verdict::Stale, Tr::tr("Silent, though heartbeats should go on during a job")};
        const auto stuck = std::ranges::find(judged.jobs, JobState::Stuck, &Job::state);
        if (stuck != judged.jobs.end())
            return {Verdict::Suspect,
                    Tr::tr("Silent, and its job is past its timeout of %1").arg(formatSpan(stuck->timeout))};

        if (!judged.jobs.isEmpty())
            return {Verdict::Busy, Tr::tr("No heartbeat during a job: busy or dead")};
        if (!track.lostJobId.isEmpty() && !m_assessment.traits().heartbeatsDuringJobs)
            return {Verdict::Suspect,
                    Tr::tr("Lost %1 while silent, and may still be running it").arg(track.lostJobLabel)};
        if (!m_assessment.observation.fleet.claimsGap.isEmpty())
            return {Verdict::Unknown, Tr::tr("Silent, and may hold a job that we cannot see")};

        const Worker& worker = judged.worker;
        if (!worker.pid.isEmpty() &&
            std::pair(worker.started.at, worker.heartbeat.at) < m_newestStart.value(worker.label()))
            return {Verdict::Stale, Tr::tr("Silent with no job; pid reused by a newer worker")};
        return {Verdict::Stale, Tr::tr("Silent for over %1 with no job").arg(formatSpan(m_threshold))};
    }

    const Assessment& m_assessment;
    Instant m_now;
    Duration m_threshold;
    QHash<QString, QList<Job>> m_jobs;
    QHash<QString, std::pair<std::optional<Instant>, std::optional<Instant>>> m_newestStart;
};

/// Where heartbeats go on during jobs, a job is as well as its worker.
Job judgeByItsWorker(Job job, const Assessment& assessment)
{
    const Duration held = assessment.silenceSince(job.claimed.at.value_or(assessment.now()));
    const bool abandoned = !job.holderUnknown && !assessment.heardWorkers.contains(job.workerKey) &&
                           held > assessment.context().settings.staleThreshold();
    // Its worker needs a moment to end it.
    const bool overdue = job.timeout > 0s && held > job.timeout + 5s;
    job.state = abandoned || overdue ? JobState::Stuck : JobState::Running;
    if (abandoned)
        job.reason = assessment.history.workers.contains(job.workerKey) ? Tr::tr("Its worker is stale")
                                                                        : Tr::tr("Its worker is gone");
    else if (overdue)
        job.reason = Tr::tr("Past its timeout of %1, and not ending").arg(formatSpan(job.timeout));
    else if (assessment.heardWorkers.contains(job.workerKey))
        job.reason = Tr::tr("Its worker was heard recently");
    else
        job.reason = job.holderUnknown ? Tr::tr("No row tells which worker has it") : Tr::tr("Claimed only just now");
    return job;
}

} // namespace

QStringList withAssumedZone(QStringList assumptions, const ReadContext& context)
{
    if (context.zoneAssumed)
        assumptions << Tr::tr("time zone %1").arg(context.zone.name());
    assumptions.removeDuplicates();
    return assumptions;
}

Job judgeJob(Job job, const Assessment& assessment)
{
    if (!job.isClaimed() || assessment.traits().recorded)
        return job;
    if (assessment.traits().heartbeatsDuringJobs)
        return judgeByItsWorker(std::move(job), assessment);
    const Instant now = assessment.now();
    const ClaimTrack track = assessment.history.claims.value(job.id);
    const bool progressing =
        track.claim == job.claimed.stored && track.progressAt &&
        now - *track.progressAt <= std::max(job.timeout, assessment.context().settings.staleThreshold());
    const bool overdue = job.claimed.at && now - *job.claimed.at > job.timeout;
    const QString timeout = formatSpan(job.timeout);

    job.state = overdue && !progressing ? JobState::Stuck : JobState::Running;
    if (job.state == JobState::Stuck && job.attemptsLeft)
        job.reason =
            Tr::tr("Past its timeout of %1 with no progress seen; a free worker may take it again").arg(timeout);
    else if (job.state == JobState::Stuck)
        job.reason = Tr::tr("Past its timeout of %1 on its last attempt; no worker will take it again").arg(timeout);
    else if (overdue)
        job.reason = Tr::tr("Past its timeout of %1, but its progress is moving").arg(timeout);
    else if (!assessment.traits().storesHeartbeats)
        job.reason = Tr::tr("Within its timeout of %1; nothing tells whether its worker lives").arg(timeout);
    else if (!job.attemptsLeft)
        job.reason = Tr::tr("Within its timeout of %1, on its last attempt").arg(timeout);
    else if (!assessment.history.workers.contains(job.workerKey))
        job.reason = Tr::tr("Within its timeout of %1; its worker has no row, yet may be alive").arg(timeout);
    else
        job.reason = Tr::tr("Within its timeout of %1").arg(timeout);
    return job;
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

} // namespace qs
