#include "model/domain/diagnosis/assess.h"
#include "model/domain/diagnosis/assessment/assessment_index.h"
#include "model/domain/diagnosis/catalogue/catalogue.h"
#include "model/domain/diagnosis/catalogue/marks.h"
#include "model/domain/diagnosis/explanations/changes.h"
#include "model/domain/diagnosis/explanations/questions.h"
#include "model/domain/diagnosis/explanations/what_they_share.h"
#include "model/domain/diagnosis/verdicts/flow_figures.h"
#include "model/domain/diagnosis/verdicts/function_verdicts.h"
#include "model/domain/diagnosis/verdicts/verdicts.h"

#include <algorithm>

namespace qs {

Assessment assess(Observation observation, History history)
{
    /// Of one kind. Each goes through all workers or schedules, and nobody reads so many.
    constexpr int mostAskedAbout = 50;
    settleRepeatedHour(observation);
    Assessment assessment{std::move(observation), std::move(history)};
    const auto index = std::make_shared<AssessmentIndex>();
    assessment.index = index;
    const Summary& summary = assessment.observation.summary;
    index->loadsByQueue = AssessmentIndex::placesBy(summary.jobs.loads, &TaskLoad::queue);
    index->loadsByTask = AssessmentIndex::placesBy(summary.jobs.loads, &TaskLoad::task);
    index->holdsByQueue = AssessmentIndex::placesBy(summary.holds.groups, &HeldJobs::queue);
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
    index->claimsById = AssessmentIndex::placesBy(assessment.claims, &Job::id);
    index->claimsByQueue = AssessmentIndex::placesBy(assessment.claims, &Job::queue);
    index->claimsByTask = AssessmentIndex::placesBy(assessment.claims, &Job::task);
    assessment.workers = judgeWorkers(assessment);
    index->workersByKey =
        AssessmentIndex::placesBy(assessment.workers, [](const JudgedWorker& each) { return each.worker.key; });
    index->pools = WorkerPools(assessment.workers);
    index->living = assessment.living("worker").size();
    trackFunctions(assessment);
    judgeFunctions(assessment);
    refreshStudy(assessment);
    index->flowByTask = flow::splitBy(assessment.history.flow, &flow::Key::task);
    index->flowOfNoJobs = flow::withoutSteps(assessment.history.flow);
    assessment.queues = judgeQueues(assessment);
    index->queuesByName = AssessmentIndex::placesBy(assessment.queues, &JudgedQueue::name);
    assessment.observation.summary.schedules = judgeSchedules(assessment);

    assessment.history.deaths = rememberDeaths(assessment);

    QList<Finding> found;
    for (const KindInfo& kind : catalogue()) {
        int asked = 0;
        for (Finding& finding : findingsOf(kind, assessment)) {
            if (++asked <= mostAskedAbout)
                askFurther(finding, assessment);
            found << finding;
            if (kind.raisesDoubt)
                assessment.doubts << Doubt{kind.id, finding.title + ". " + finding.evidence};
        }
    }
    addWhatTheyShare(found, assessment);
    assessment.findings =
        assessment.history.findings.debounce(found + assessment.observation.notices, assessment.now());
    assessment.doubts << raiseDoubts(assessment);
    markQueues(assessment);
    index->queuesByName = AssessmentIndex::placesBy(assessment.queues, &JudgedQueue::name);
    assessment.tasks = judgeTasks(assessment);
    assessment.unchecked = listUnchecked(assessment);
    for (Finding& finding : assessment.findings)
        completeRemedy(finding, assessment);
    linkToRootCauses(assessment);
    addChanges(assessment);
    std::ranges::stable_sort(assessment.findings, {},
                             [](const Finding& each) { return std::pair(each.severity, !each.cause.isEmpty()); });
    index->findingsByCause = AssessmentIndex::placesBy(assessment.findings, &Finding::cause);
    return assessment;
}

} // namespace qs
