#include "model/domain/assessment.h"

#include "model/domain/rules.h"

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

qint64 Assessment::count(Verdict verdict) const
{
    return std::ranges::count(workers, verdict, &JudgedWorker::verdict);
}

Count Assessment::count(JobState state) const
{
    if (state == JobState::Running || state == JobState::Stuck)
        return {std::ranges::count(claims, state, &Job::state), !observation.fleet.claimsGap.isEmpty()};
    return observation.jobs.counts.value(state);
}

Severity Assessment::health() const
{
    const bool troubled = !findings.isEmpty() && findings.first().severity < Severity::Notice;
    return troubled ? findings.first().severity : Severity::Fine;
}

Assessment assess(Observation observation, History history)
{
    Assessment assessment{std::move(observation), std::move(history)};
    const Duration threshold = assessment.context().settings.staleThreshold();
    for (const Worker& worker : assessment.observation.fleet.workers) {
        if (worker.heartbeat.at && assessment.silenceSince(*worker.heartbeat.at) <= threshold)
            assessment.heardWorkers << worker.key;
    }
    for (const Job& claim : assessment.observation.fleet.claims)
        assessment.claims << judgeJob(claim, assessment);
    assessment.workers = judgeWorkers(assessment);

    const QList<Finding> aboutClocks = clockFindings(assessment);
    assessment.findings =
        aboutClocks + workerFindings(assessment) + jobFindings(assessment) + scheduleFindings(assessment);
    std::ranges::stable_sort(assessment.findings, {}, &Finding::severity);
    assessment.doubts = raiseDoubts(assessment, aboutClocks);
    return assessment;
}

} // namespace qs
