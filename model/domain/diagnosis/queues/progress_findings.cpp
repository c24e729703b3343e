#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/catalogue/catalogue.h"
#include "model/domain/diagnosis/verdicts/flow_figures.h"

#include <algorithm>

namespace qs {

namespace {

constexpr Threshold shortestStandstill{1min, "That has lasted for twice the stale threshold, and at least %1.",
                                       "A dead worker is found to be stale first."};

std::optional<Finding> noProgress(const Assessment& assessment)
{
    const Duration threshold = assessment.context().settings.staleThreshold();
    const Instant now = assessment.now();
    const auto beating = std::ranges::count_if(assessment.history.workers, [&](const WorkerTrack& track) {
        return !track.beats.isEmpty() && now - track.beats.last() <= threshold;
    });
    const auto since = assessment.history.stalledSince;
    const qint64 allowed = assessment.waitingAsAllowed();
    if (allowed > 0 && allowed >= assessment.observation.summary.jobs.waiting())
        return {};
    if (beating == 0 || !since || now - *since <= std::max<Duration>(2 * threshold, *shortestStandstill))
        return {};
    const auto standsStillAsUsual = [&](const JudgedQueue& queue) {
        return queue.waiting.value == 0 || now - *since <= usualStandstill(queue.name, assessment);
    };
    if (std::ranges::any_of(assessment.queues, [](const JudgedQueue& each) { return each.waiting.value > 0; }) &&
        std::ranges::all_of(assessment.queues, standsStillAsUsual))
        return {};
    // Long jobs look just like hung ones. A timeout settles it; without one it is worth only a notice.
    const bool allAtWork = std::ranges::all_of(assessment.workersWith(Verdict::Alive), [](const JudgedWorker& each) {
        return !each.jobs.isEmpty() && std::ranges::count(each.jobs, JobState::Stuck, &Job::state) == 0;
    });
    if (allAtWork && std::ranges::count(assessment.claims, 0s, &Job::timeout) == 0)
        return {};
    return Finding{
        .severity = allAtWork ? Severity::Notice : Severity::Warning,
        .title = Tr::phrase("Heartbeats are fresh, but nothing progresses"),
        .evidence = Tr::phrase(
            "%Ln {worker sends|workers send} heartbeats and jobs are waiting, but no job has started, finished or made progress.",
            nullptr, beating),
        .since = since,
        .rows = JobState::Running,
        .measured = true};
}

} // namespace

template <>
KindInfo declareKind<FindingKind::NoProgress>()
{
    return {
        .id = "no-progress",
        .topic = Topic::Queues,
        .meaning =
            "While QueueScope watched, workers sent heartbeats and jobs waited, but none started, ended or progressed. It is not raised while running jobs are within their timeout, and is only a notice if they have no timeout.",
        .is = Symptom::Late,
        .thresholds = {shortestStandstill},
        .advice = Tr::phrase("Look at what the workers are doing, and restart one that hangs."),
        .rules = {noProgress}};
}

} // namespace qs
