#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/catalogue/catalogue.h"
#include "model/domain/diagnosis/catalogue/scopes.h"
#include "model/domain/diagnosis/explanations/chains.h"
#include "model/domain/diagnosis/verdicts/verdicts.h"

#include <algorithm>

namespace qs {

namespace {

/// When it went wrong: after its last sign of life, or in an earlier attempt that left no error either.
std::optional<Instant> stuckSince(const Job& job, const Assessment& assessment)
{
    const auto due = job.due.at ? job.due.at : job.created.at;
    if (job.attempts > 1 && job.failure.isEmpty() && job.timeout > 0s && job.claimed.at && due &&
        !assessment.traits().workers.heartbeatsDuringJobs)
        return std::max(*due, *job.claimed.at - ((job.attempts - 1) * job.timeout));
    // The heartbeats of a worker that lives on say nothing of the job.
    if (const JudgedWorker* holder = assessment.worker(job.workerKey); holder != nullptr && holder->isAlive())
        return job.claimed.at;
    return std::max({job.claimed.at.value_or(assessment.now()), job.heartbeat.value_or(Instant()),
                     assessment.heartbeats.value(job.workerKey)});
}

std::optional<Finding> stuckJobs(const Assessment& assessment, bool attemptsLeft)
{
    Finding finding{.rows = JobState::Stuck};
    QStringList ids;
    QStringList superseded;
    QStringList labels;
    Phrases assumptions;
    bool bySignsOfLife = assessment.traits().workers.heartbeatsDuringJobs;
    for (const Job& job : assessment.claims) {
        // A system that hears its workers during jobs deals with a last attempt by itself.
        if (job.state != JobState::Stuck || job.lost ||
            (job.attemptsLeft || assessment.traits().workers.heartbeatsDuringJobs) != attemptsLeft)
            continue;
        ids << job.id;
        bySignsOfLife = bySignsOfLife || job.abandoned || job.heartbeat;
        if (job.superseded)
            superseded << job.id;
        finding.concerns.tasks << job.task;
        finding.concerns.workers << job.workerKey;
        if (finding.chain.isEmpty())
            finding.chain = chainFrom(job, assessment);
        labels << job.label();
        assumptions << job.assumptions;
        finding.since = earlier(finding.since, stuckSince(job, assessment));
    }
    if (labels.isEmpty())
        return {};
    assumptions = withoutRepeats(assumptions);

    const qsizetype count = labels.size();
    if (attemptsLeft) {
        finding.title = Tr::phrase("%Ln {job is|jobs are} stuck", nullptr, count);
        finding.evidence = bySignsOfLife ? Tr::phrase("Held by a worker that is stale or gone, or past the timeout: %1")
                                         : Tr::phrase("Past the timeout with no progress seen: %1");
    } else {
        finding.severity = Severity::Critical;
        finding.title = Tr::phrase("%Ln {job is stuck on its|jobs are stuck on their} last attempt", nullptr, count);
        finding.evidence = Tr::phrase("If the worker died, nothing will retry it: %1");
    }
    finding.evidence = withAssumptions(finding.evidence.arg(listSome(labels)), assumptions);
    finding.remedy = Intent::on(Action::Release, ids);
    finding.remedyLabel = Tr::phrase("Release %Ln {job|jobs}…", nullptr, count);
    finding.concerns.jobs = ids;
    finding.affected = count;
    if (!superseded.isEmpty()) {
        finding.remedy = Intent::on(Action::Cancel, superseded);
        finding.remedyLabel = Tr::phrase("Cancel %Ln {job|jobs}…", nullptr, superseded.size());
        finding.advice.text =
            Tr::phrase(
                "Cancel %1, which cannot wait again because a waiting job has the same unique key. Then release what is still stuck.")
                .arg(listSome(superseded));
    }
    return finding;
}

std::optional<Finding> lostJobs(const Assessment& assessment)
{
    Finding finding{.severity = Severity::Critical, .rows = JobState::Stuck};
    Concerns& about = finding.concerns;
    QStringList labels;
    for (const Job& job : assessment.claims) {
        if (!job.lost)
            continue;
        labels << job.label();
        about.jobs << job.id;
        about.tasks << job.task;
        about.workers << job.workerKey;
        finding.since = earlier(finding.since, job.heartbeat);
    }
    if (labels.isEmpty())
        return {};
    about.tasks.removeDuplicates();
    finding.title =
        Tr::phrase("%Ln {job was lost with its worker|jobs were lost with their workers}", nullptr, labels.size());
    finding.evidence =
        Tr::phrase("The system has forgotten what ran at the last heartbeat, and QueueScope kept a copy: %1")
            .arg(listSome(labels));
    finding.remedy = Intent::on(Action::Release, about.jobs);
    finding.remedyLabel = Tr::phrase("Enqueue %Ln {job|jobs} again…", nullptr, labels.size());
    finding.affected = labels.size();
    return finding;
}

std::optional<Finding> longerTimeout(const Assessment& assessment)
{
    Finding finding{.severity = Severity::Notice, .rows = JobState::Running};
    QStringList labels;
    for (const Job& job : assessment.claims) {
        if (!job.outlastsAssumedTimeout)
            continue;
        labels << job.label();
        finding.concerns.jobs << job.id;
        finding.since = earlier(finding.since, job.claimed.at.value_or(assessment.now()) + job.timeout);
    }
    finding.title = Tr::phrase("%Ln {job has|jobs have} run past the assumed timeout", nullptr, labels.size());
    finding.evidence =
        Tr::phrase("Workers take later jobs, so the real timeout is longer. Nothing tells whether these still run: %1")
            .arg(listSome(labels));
    return labels.isEmpty() ? std::nullopt : std::optional(finding);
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

    Finding finding{.rows = JobState::Running};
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
        finding.concerns.jobs << job.id;
        finding.concerns.tasks << job.task;
        if (!finding.since || job.claimed.at < finding.since)
            finding.since = job.claimed.at;
    }
    if (cases.isEmpty())
        return {};
    finding.affected = cases.size();
    finding.title = Tr::phrase("%Ln {job|jobs} may be running twice", nullptr, cases.size());
    finding.evidence =
        Tr::phrase("%1. A timeout does not end the earlier process, so check whether it is still running.")
            .arg(listSome(cases));
    return finding;
}

/// Removing a dead worker's row gets none of its jobs going again, whereas a role that is filled again rescues them.
void releaseFirst(Finding& root, const Finding& stuck)
{
    if (root.kind == FindingKind::RoleMissing)
        return;
    root.advice = {Phrase::join({stuck.advice.text, root.advice.text}, " "),
                   stuck.advice.command.isEmpty() && stuck.guardedCommand.isEmpty() ? root.advice.command
                                                                                    : stuck.advice.command};
    const bool inOnePlan = root.kind == FindingKind::StaleWorkers && !root.guardedCommand.isEmpty() &&
                           stuck.guardedCommand.startsWith(idOf(Action::Release)) &&
                           scope::within(stuck.concerns.workers, root.concerns.workers);
    root.guardedCommand = inOnePlan ? "evict {source} --release-jobs" : stuck.guardedCommand;
}

QList<Effect> effectsOfStuckJobs()
{
    return {{FindingKind::HeldJobs, scope::sameJob},
            {FindingKind::UnclaimedJobs, scope::fillsItsWorkers, Fit::Possible},
            {FindingKind::ScheduleMissed, scope::ofMissedSlots(scope::sameTask)}};
}

} // namespace

template <>
KindInfo declareKind<FindingKind::StuckJobs>()
{
    return {.id = "stuck-jobs",
            .topic = Topic::Workers,
            .meaning = "A job is past its timeout, or its worker is stale or gone.",
            .is = Symptom::Late,
            .explains = {Symptom::Late, Symptom::Missing},
            .advice = Tr::phrase("Release the stuck jobs, so that they run again."),
            .rules = {[](const Assessment& assessment) { return stuckJobs(assessment, true); }},
            .causes = effectsOfStuckJobs(),
            .covers = {{FindingKind::RunningTwice, scope::sameTask}, {FindingKind::SlowRun, scope::sameTask}},
            .amendsRemedy = releaseFirst};
}

template <>
KindInfo declareKind<FindingKind::LostJobs>()
{
    return {
        .id = "lost-jobs",
        .topic = Topic::Workers,
        .meaning =
            "A Sidekiq process died while QueueScope watched, and the only copy of its running jobs has expired from Redis. It is critical.",
        .advice = Tr::phrase(
            "Release the lost jobs to enqueue them again. Cancel those that have finished, or are no longer wanted."),
        .rules = {lostJobs}};
}

template <>
KindInfo declareKind<FindingKind::StuckLastAttempt>()
{
    return {.id = "stuck-last-attempt",
            .topic = Topic::Workers,
            .meaning = "A stuck job is on its last attempt, so nothing will retry it. It is critical.",
            .is = Symptom::Late,
            .explains = {Symptom::Late, Symptom::Missing},
            .advice = Tr::phrase("Release the stuck jobs, so that they run again."),
            .rules = {[](const Assessment& assessment) { return stuckJobs(assessment, false); }},
            .causes = effectsOfStuckJobs(),
            .covers = {{FindingKind::StuckJobs, scope::sameTask},
                       {FindingKind::RunningTwice, scope::sameTask},
                       {FindingKind::SlowRun, scope::sameTask}},
            .amendsRemedy = releaseFirst};
}

template <>
KindInfo declareKind<FindingKind::RunningTwice>()
{
    return {.id = "running-twice",
            .topic = Topic::Workers,
            .meaning = "A job was claimed again while its first worker may still be running it.",
            .is = Symptom::Repeated,
            .advice = Tr::phrase(
                "Raise the task's timeout in the application above its real run time, and end the extra processes."),
            .rules = {doubleRuns}};
}

template <>
KindInfo declareKind<FindingKind::TimeoutLonger>()
{
    return {
        .id = "timeout-longer",
        .topic = Topic::Workers,
        .meaning =
            "On Laravel or Messenger, a job is past its assumed timeout, but workers have since taken later jobs of its queue. The real timeout must be longer, so the job stays `running`, and this is a notice.",
        .advice = Tr::phrase("Set requeue-timeout to the application's value."),
        .rules = {longerTimeout},
        .mayHideADeath = true};
}

} // namespace qs
