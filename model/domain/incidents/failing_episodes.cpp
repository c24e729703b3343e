#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/catalogue/catalogue.h"
#include "model/domain/flow/departures.h"
#include "model/domain/flow/study.h"
#include "model/domain/incidents/episodes.h"

namespace qs::incidents {

namespace {

/// Among many failures, more stretches can stand out by chance.
double evidenceNeeded(const flow::Tally& rest)
{
    return 11 + std::log1p(rest.bad);
}

/// Where successes leave no trace, the chances of a failure are seconds in place of attempts.
QList<flow::Tally> failureTallies(const flow::Flow& flow, const flow::Steps& steps, bool byTime)
{
    QList<flow::Tally> tallies;
    Instant counted = flow.known().extent().from;
    for (const flow::Step& step : steps) {
        const TimeRange range = flow.stepAt(step.from);
        const double failed = step.figures.failed;
        if (byTime && failed > 0) {
            if (counted < range.from)
                tallies << flow::Tally{{counted, range.from}, 0, toSeconds(range.from - counted)};
            tallies << flow::Tally{range, failed, std::max(failed, toSeconds(range.length()))};
            counted = range.to;
        } else if (!byTime && failed + step.figures.finished > 0 && flow.known().lengthWithSuccesses(range) > 0s) {
            tallies << flow::Tally{range, failed, failed + step.figures.finished};
        }
    }
    if (const Instant end = flow.known().extent().to; byTime && counted < end)
        tallies << flow::Tally{{counted, end}, 0, toSeconds(end - counted)};
    return tallies;
}

bool isEnough(const flow::Flow& flow, const flow::Tally& bad, const flow::Tally& rest, bool byTime)
{
    /// More jobs fail when more run, which cannot be seen where successes leave no trace.
    constexpr double timesAsMany = 10;
    /// A long step thins out a short fault.
    constexpr Duration shortFault = 5min;

    const Duration step = flow.stepAt(bad.when.from).length();
    const double thinned = bad.when.length() <= 2 * step ? std::max(1.0, toSeconds(step) / toSeconds(shortFault)) : 1;
    const double excess = bad.share() - rest.share();
    return excess * bad.all >= fewestJobs - 0.5 && flow::evidenceOfChange(rest, bad) >= evidenceNeeded(rest) &&
           (byTime ? bad.share() > timesAsMany * rest.share()
                   : flow::failuresMatter(rest.share(), rest.share() + (excess * thinned)));
}

QList<Episode> failuresIn(const flow::Flow& flow, const flow::Steps& steps, bool byTime)
{
    const flow::Stretches found = flow::findBadStretches(failureTallies(flow, steps, byTime), longestPause);
    const auto occasionOf = [&](const flow::Tally& each) {
        return Occasion{each.when, each.bad - (found.rest.share() * each.all)};
    };
    QList<Occasion> occasions;
    std::ranges::transform(found.bad, std::back_inserter(occasions), occasionOf);

    QList<Episode> episodes;
    for (const flow::Tally& each : found.bad) {
        if (isEnough(flow, each, found.rest, byTime) && !isRoutine(occasionOf(each), occasions, flow.known()))
            episodes << Episode{.kind = idOf(FindingKind::FailureWave),
                                .range = each.when,
                                .jobs = std::llround(occasionOf(each).size)};
    }
    return episodes;
}

void nameWhatFailed(Episode& episode, const flow::Flow& flow)
{
    flow.forEach({}, [&](const flow::Key& key, const flow::Steps& steps) {
        if (flow::sumOf(steps, episode.range).failed > 0) {
            episode.queues << key.queue;
            episode.tasks << key.task;
        }
    });
    episode.tasks.removeDuplicates();
    episode.queues.removeDuplicates();
    episode.title = Tr::phrase("Jobs of %1 failed").arg(listSome(episode.tasks));
    episode.figure = {
        Figure::Measure::Failed, {}, episode.tasks.size() == 1 ? std::optional(episode.tasks.first()) : std::nullopt};
}

} // namespace

QList<Episode> failingEpisodes(const flow::Flow& flow)
{
    /// A task that often fails would raise the share of all whenever it has a batch.
    constexpr qint64 rareFailures = 10;

    const TimeRange all{Instant(), Instant::max()};
    const bool byTime = flow.known().lengthWithSuccesses(all) < flow.known().shareOf(all).length / 2;
    QList<Episode> episodes;
    flow::Flow reliable = flow::withoutSteps(flow);
    for (const flow::Flow& task : flow::splitBy(flow, &flow::Key::task)) {
        const flow::Steps steps = task.stepsOf({}, all);
        qint64 failed = 0;
        qint64 finished = 0;
        for (const flow::Step& step : steps)
            std::tie(failed, finished) = std::pair(failed + step.figures.failed, finished + step.figures.finished);
        for (Episode each : failed >= fewestJobs ? failuresIn(task, steps, byTime) : QList<Episode>()) {
            nameWhatFailed(each, task);
            failed -= each.jobs.value_or(0);
            episodes << each;
        }
        if (byTime ? failed < rareFailures
                   : failed * rareFailures <= finished || (failed < fewestJobs && failed < finished)) {
            for (const auto& [key, own] : task.series().asKeyValueRange())
                reliable.stepsOf(key) = own;
        }
    }
    // Failures that are spread over many tasks may show in none of them.
    for (Episode each : failuresIn(reliable, reliable.stepsOf({}, all), byTime)) {
        nameWhatFailed(each, reliable);
        const auto tellsAll = [&](const Episode& other) {
            return other.tasks == each.tasks && flow::overlapOf(other.range, each.range).length() > 0s;
        };
        if (std::ranges::none_of(episodes, tellsAll))
            episodes << each;
    }
    return episodes;
}

} // namespace qs::incidents
