#include "model/domain/core/tr.h"
#include "model/domain/rules/rules.h"

#include <algorithm>

namespace qs {

namespace {

qint64 idleWorkers(const Assessment& assessment)
{
    return std::ranges::count_if(assessment.workers, [](const JudgedWorker& each) {
        return each.verdict == Verdict::Alive && each.jobs.isEmpty();
    });
}

Phrase whyNobodyTakes(const Assessment& assessment)
{
    if (!assessment.traits().workers.storesHeartbeats)
        return Tr::phrase("No heartbeats are stored, so whether any worker lives is unknown.");
    if (const qint64 idle = idleWorkers(assessment); idle > 0)
        return Tr::phrase("%Ln {worker is|workers are} idle, but may serve other groups or not know the task.", nullptr,
                          idle);
    if (assessment.count(Verdict::Alive) + assessment.count(Verdict::Busy) > 0)
        return Tr::phrase("Every worker that may be alive holds a job.");
    return Tr::phrase("No worker is known to be alive.");
}

QList<Finding> unclaimedJobs(const Assessment& assessment)
{
    // An idle worker looks for work several times within the threshold; without one, cron may be about to start it.
    const Duration patience = assessment.context().settings.staleThreshold() / (idleWorkers(assessment) > 0 ? 3 : 1);
    const Instant counted = assessment.observation.summary.takenAt;
    QHash<QString, std::optional<Instant>> lastClaim;
    for (const Job& job : assessment.claims)
        lastClaim[job.group] = std::max(lastClaim[job.group], job.claimed.at);
    const bool nobodyWorks = assessment.traits().workers.storesHeartbeats &&
                             assessment.count(Verdict::Alive) + assessment.count(Verdict::Busy) == 0;

    QList<Finding> findings;
    for (const GroupBacklog& backlog : assessment.observation.summary.jobs.backlog) {
        const auto lastTaken = std::max(lastClaim.value(backlog.group), backlog.lastFinished);
        if (!backlog.oldestDue || counted - std::max(*backlog.oldestDue, lastTaken.value_or(Instant())) <= patience)
            continue;
        const Phrase waiting = backlog.waiting.phrase();
        findings << Finding{
            .kind = "unclaimed-jobs",
            .subject = backlog.group,
            .severity = nobodyWorks ? Severity::Critical : Severity::Warning,
            .title = backlog.group.isEmpty()
                         ? Tr::phrase("Nobody takes %1 due {job|jobs}", nullptr, backlog.waiting.value).arg(waiting)
                         : Tr::phrase("Nobody takes %1 due {job|jobs} in group %2", nullptr, backlog.waiting.value)
                               .arg(waiting, backlog.group),
            .evidence = withAssumptions(
                Tr::phrase("The oldest has waited %1. %2")
                    .arg(Phrase::span(assessment.now() - *backlog.oldestDue), whyNobodyTakes(assessment)),
                withAssumedZone({}, assessment.context())),
            .since = backlog.oldestDue,
            .rows = JobState::Pending,
        };
    }
    return findings;
}

std::optional<Finding> stuckJobs(const Assessment& assessment, bool attemptsLeft)
{
    Finding finding{.rows = JobState::Stuck};
    QStringList ids;
    QStringList labels;
    Phrases assumptions;
    for (const Job& job : assessment.claims) {
        // A system that hears its workers during jobs deals with a last attempt by itself.
        if (job.state != JobState::Stuck ||
            (job.attemptsLeft || assessment.traits().workers.heartbeatsDuringJobs) != attemptsLeft)
            continue;
        ids << job.id;
        labels << job.label();
        assumptions << job.assumptions;
        // One that its worker abandoned is stuck before its timeout, from a time that its row does not tell.
        const Instant timedOut = job.claimed.at.value_or(assessment.now()) + job.timeout;
        if (job.timeout > 0s && timedOut <= assessment.now())
            finding.since = std::min(finding.since.value_or(timedOut), timedOut);
    }
    if (labels.isEmpty())
        return {};
    assumptions = withoutRepeats(assumptions);

    const qsizetype count = labels.size();
    if (attemptsLeft) {
        finding.kind = "stuck-jobs";
        finding.title = Tr::phrase("%Ln {job is|jobs are} stuck", nullptr, count);
        finding.evidence = assessment.traits().workers.heartbeatsDuringJobs
                               ? Tr::phrase("Held by a worker that is stale or gone, or past the timeout: %1")
                               : Tr::phrase("Past the timeout with no progress seen: %1");
    } else {
        finding.kind = "stuck-last-attempt";
        finding.severity = Severity::Critical;
        finding.title = Tr::phrase("%Ln {job is stuck on its|jobs are stuck on their} last attempt", nullptr, count);
        finding.evidence = Tr::phrase("If the worker died, nothing will retry it or mark it failed: %1");
    }
    finding.evidence = withAssumptions(finding.evidence.arg(listSome(labels)), assumptions);
    finding.remedy = Intent::on(Action::Release, ids);
    finding.remedyLabel = Tr::phrase("Release %Ln {job|jobs}…", nullptr, count);
    return finding;
}

std::optional<Finding> doubleRuns(const Assessment& assessment)
{
    if (assessment.traits().workers.fencedClaims)
        return {};
    QHash<QString, Phrase> seenLosers;
    QHash<QString, Phrase> inferredLosers;
    for (const JudgedWorker& each : assessment.workers) {
        const QString lost = assessment.history.workers.value(each.worker.key).lostJobId;
        if (!lost.isEmpty())
            seenLosers.insert(lost, each.worker.label());
        for (const Job& job : each.lostJobs)
            inferredLosers.insert(job.id, each.worker.label());
    }

    Finding finding{.kind = "running-twice", .rows = JobState::Running};
    Phrases cases;
    for (const Job& job : assessment.claims) {
        if (seenLosers.contains(job.id)) {
            cases << Tr::phrase("%1 was claimed again while %2 held it").arg(job.label(), seenLosers.value(job.id));
        } else if (inferredLosers.contains(job.id)) {
            cases << Tr::phrase("%1 is on attempt %2, and %3 fell silent when it could have taken the one before")
                         .arg(job.label(), QString::number(job.attempts), inferredLosers[job.id]);
        } else {
            continue;
        }
        if (!finding.since || job.claimed.at < finding.since)
            finding.since = job.claimed.at;
    }
    if (cases.isEmpty())
        return {};
    finding.title = Tr::phrase("%Ln {job|jobs} may be running twice", nullptr, cases.size());
    finding.evidence =
        Tr::phrase("%1. A timeout does not end the earlier process, so check whether it is still running.")
            .arg(listSome(cases));
    return finding;
}

} // namespace

QList<Finding> jobFindings(const Assessment& assessment)
{
    QList<Finding> findings =
        unclaimedJobs(assessment) +
        present({stuckJobs(assessment, false), stuckJobs(assessment, true), doubleRuns(assessment)});
    if (const Phrase& gap = assessment.observation.fleet.claimsGap; !gap.isEmpty())
        findings << Finding{
            .kind = "partial-view", .title = Tr::phrase("Only part of the jobs can be watched"), .evidence = gap};
    return findings;
}

} // namespace qs
