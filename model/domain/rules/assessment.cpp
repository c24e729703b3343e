#include "model/domain/rules/assessment.h"

#include "model/domain/core/tr.h"
#include "model/domain/rules/rules.h"
#include "model/domain/scheduler_metrics/function_rules.h"

#include "model/domain/diagnosis/diagnosis.h"
#include <algorithm>

namespace qs {

const JudgedWorker* Assessment::worker(const QString& key) const
{
    const auto found = std::ranges::find_if(workers, [&](const JudgedWorker& each) { return each.worker.key == key; });
    return found == workers.end() ? nullptr : &*found;
}

QList<JudgedWorker> Assessment::workersWith(Verdict verdict) const
{
    QList<JudgedWorker> matching;
    std::ranges::copy_if(workers, std::back_inserter(matching),
                         [&](const JudgedWorker& each) { return each.verdict == verdict; });
    return matching;
}

QList<const JudgedWorker*> Assessment::living(const QString& role) const
{
    QList<const JudgedWorker*> found;
    for (const JudgedWorker& each : workers) {
        if (each.worker.role == role && each.verdict != Verdict::Stale && each.verdict != Verdict::Suspect)
            found << &each;
    }
    return found;
}

qint64 Assessment::waitingAsAllowed() const
{
    qint64 count = 0;
    for (const JudgedQueue& each : queues)
        count += each.waitsAsAllowed() ? each.waiting.value : 0;
    return count;
}

bool Assessment::knowsWorkers() const
{
    return traits().workers.storesHeartbeats && !traits().workers.onlyDaemons &&
           !(traits().workers.registrationOptional && workers.isEmpty());
}

const JudgedQueue* Assessment::queue(const QString& name) const
{
    const auto found = std::ranges::find(queues, name, &JudgedQueue::name);
    return found == queues.end() ? nullptr : &*found;
}

QList<Finding> Assessment::rootCauses() const
{
    QList<Finding> roots = findings;
    roots.removeIf([](const Finding& each) { return !each.cause.isEmpty(); });
    return roots;
}

QList<Finding> Assessment::consequencesOf(const Finding& root) const
{
    QList<Finding> following = findings;
    following.removeIf([key = root.key()](const Finding& each) { return each.cause != key; });
    return following;
}

qint64 Assessment::count(Verdict verdict) const
{
    return std::ranges::count(workers, verdict, &JudgedWorker::verdict);
}

Count Assessment::count(JobState state) const
{
    if (state == JobState::Running || state == JobState::Stuck)
        return {std::ranges::count(claims, state, &Job::state), !observation.fleet.claimsGap.isEmpty()};
    return observation.summary.jobs.counts.value(state);
}

QString Assessment::workerCounts() const
{
    if (observation.summary.schedulerMetrics)
        return Tr::tr("none; %Ln {client is|clients are} connected", nullptr, workers.size());
    if (!traits().workers.storesHeartbeats)
        return Tr::tr("not stored");
    QStringList counts;
    for (const auto& verdict : stateNames<Verdict>()) {
        if (const qint64 found = count(verdict.state); found > 0)
            counts << Count{found}.text() + ' ' + labelOf(verdict.state).toLower();
    }
    return counts.isEmpty() ? Tr::tr("none") : counts.join(", ");
}

QString Assessment::jobCounts() const
{
    QStringList counts;
    for (const auto& state : stateNames<JobState>()) {
        if (const Count found = count(state.state); found.value > 0)
            counts << found.text() + ' ' + labelOf(state.state).toLower();
    }
    return counts.isEmpty() ? Tr::tr("none") : counts.join(", ");
}

QString Assessment::timerCounts() const
{
    if (observation.summary.schedulerMetrics)
        return Tr::tr("%1 set, %L2 overdue").arg(observation.summary.timers.pending.text()).arg(overdueOneShots());
    const auto& timerScan = observation.summary.timerScan;
    if (!timerScan)
        return Tr::tr("%1 pending").arg(observation.summary.timers.pending.text());
    QStringList counts;
    for (const auto& state : stateNames<TimerState>())
        counts << Count{timerScan->count(state.state), !timerScan->complete}.text() + ' ' +
                      labelOf(state.state).toLower();
    return counts.join(", ");
}

qint64 Assessment::overdueOneShots() const
{
    qint64 sum = 0;
    for (const JudgedFunction& each : functions)
        sum += each.overdue;
    return sum;
}

Severity Assessment::health() const
{
    const bool troubled = !findings.isEmpty() && findings.first().severity < Severity::Notice;
    return troubled ? findings.first().severity : Severity::Fine;
}

QList<Finding> present(const QList<std::optional<Finding>>& found)
{
    QList<Finding> findings;
    for (const auto& finding : found) {
        if (finding)
            findings << *finding;
    }
    return findings;
}

Assessment assess(Observation observation, History history)
{
    Assessment assessment{std::move(observation), std::move(history)};
    for (const Worker& worker : assessment.observation.fleet.workers) {
        const WorkerTrack track = assessment.history.workers.value(worker.key);
        if (const auto heard =
                std::max(worker.heartbeat.at, track.beats.isEmpty() ? std::nullopt : std::optional(track.beats.last())))
            assessment.heartbeats.insert(worker.key, *heard);
        if (worker.heartbeat.at && track.writtenAfter > *worker.heartbeat.at + futureTolerance)
            assessment.clockLags.insert(worker.key, *track.writtenAfter - *worker.heartbeat.at);
    }
    for (const Job& claim : assessment.observation.fleet.claims) {
        if (Job& newest = assessment.newestClaims[claim.queue]; claim.claimed.at > newest.claimed.at)
            newest = claim;
    }
    for (const Job& claim : assessment.observation.fleet.claims)
        assessment.claims << judgeJob(claim, assessment);
    assessment.workers = judgeWorkers(assessment);
    trackFunctions(assessment);
    judgeFunctions(assessment);
    assessment.queues = judgeQueues(assessment);
    assessment.observation.summary.schedules = judgeSchedules(assessment);

    const QList<Finding> aboutClocks = clockFindings(assessment);
    assessment.history.deaths = rememberDeaths(assessment);
    assessment.findings = assessment.history.findings.debounce(
        aboutClocks + workerFindings(assessment) + jobFindings(assessment) + queueFindings(assessment) +
            holdFindings(assessment) + roleFindings(assessment) + failureFindings(assessment) +
            missedScheduleFindings(assessment) + capacityFindings(assessment) + scheduleFindings(assessment) +
            latenessFindings(assessment) + trendFindings(assessment) + databaseFindings(assessment) +
            timerScanFindings(assessment) + functionFindings(assessment) + present({indexAdvice(assessment)}) +
            assessment.observation.notices,
        assessment.now());
    markHeldQueues(assessment);
    assessment.tasks = judgeTasks(assessment);
    assessment.unchecked = listUnchecked(assessment);
    assessment.doubts = raiseDoubts(assessment, aboutClocks);
    for (Finding& finding : assessment.findings)
        completeRemedy(finding, assessment);
    linkToRootCauses(assessment);
    std::ranges::stable_sort(assessment.findings, {},
                             [](const Finding& each) { return std::pair(each.severity, !each.cause.isEmpty()); });
    return assessment;
}

} // namespace qs
