#include "model/domain/diagnosis/assess.h"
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
    settleRepeatedHour(observation);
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
    refreshStudy(assessment);
    assessment.queues = judgeQueues(assessment);
    assessment.observation.summary.schedules = judgeSchedules(assessment);

    assessment.history.deaths = rememberDeaths(assessment);

    QList<Finding> found;
    for (const KindInfo& kind : catalogue()) {
        for (Finding& finding : findingsOf(kind, assessment)) {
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
    assessment.tasks = judgeTasks(assessment);
    assessment.unchecked = listUnchecked(assessment);
    for (Finding& finding : assessment.findings)
        completeRemedy(finding, assessment);
    linkToRootCauses(assessment);
    addChanges(assessment);
    std::ranges::stable_sort(assessment.findings, {},
                             [](const Finding& each) { return std::pair(each.severity, !each.cause.isEmpty()); });
    return assessment;
}

} // namespace qs
