#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/catalogue/catalogue.h"

#include <algorithm>

namespace qs {

namespace {

constexpr Threshold shortestGrowth{2min, "It has risen for %1.", "A burst arrives in less."};
constexpr Threshold smallestGrowth{20, "It rose by a tenth, and by at least %1 jobs.",
                                   "Less comes and goes by chance."};
constexpr Threshold shortestStandstill{1min, "That has lasted for twice the stale threshold, and at least %1.",
                                       "A dead worker is found to be stale first."};

std::optional<Finding> growingBacklog(const Assessment& assessment)
{
    const QMap<Instant, qint64>& samples = assessment.history.backlog;
    if (samples.isEmpty())
        return {};
    auto lowest = samples.begin();
    for (auto sample = samples.begin(); sample != samples.end(); ++sample) {
        if (*sample <= *lowest)
            lowest = sample;
    }
    // Counting stops at a cap, so the course is known only up to there.
    const Count waiting{assessment.observation.summary.jobs.waiting(), assessment.count(JobState::Pending).capped};
    const Instant now = waiting.capped ? std::find(lowest, samples.end(), samples.last()).key() : samples.lastKey();
    const Duration length = now - lowest.key();
    const qint64 rise = std::min(samples.last() - *lowest, waiting.value - assessment.waitingAsAllowed());
    if (length < *shortestGrowth || rise < std::max<qint64>(*smallestGrowth, *lowest / 10))
        return {};

    // One large batch that is being worked off also ends higher than it began, so each third must rise.
    const qint64 second = *samples.lowerBound(lowest.key() + length / 3);
    const qint64 third = *samples.lowerBound(lowest.key() + 2 * length / 3);
    if (second <= *lowest || third <= second || samples.last() <= third)
        return {};
    const Phrase growth = Tr::phrase("From %1 to %2 waiting jobs in %3.")
                              .arg(Count{*lowest}.phrase(), waiting.phrase(), Phrase::span(length));
    return Finding{.title = Tr::phrase("The backlog is growing"),
                   .evidence =
                       lowest == samples.begin() ? Tr::phrase("%1 It may have begun before that.").arg(growth) : growth,
                   .since = lowest.key(),
                   .rows = JobState::Pending,
                   .measured = true};
}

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
KindInfo declareKind<FindingKind::BacklogGrowing>()
{
    return {.id = "backlog-growing",
            .topic = Topic::Queues,
            .meaning = "While QueueScope watched, the number of waiting jobs rose in each third of the time.",
            .is = Symptom::Late,
            .thresholds = {shortestGrowth, smallestGrowth},
            .advice =
                Tr::phrase("See on the Queues page which queue grows, and whether one of its tasks has become slow."),
            .rules = {growingBacklog}};
}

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
