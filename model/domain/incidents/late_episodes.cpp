#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/catalogue/catalogue.h"
#include "model/domain/diagnosis/verdicts/flow_figures.h"
#include "model/domain/flow/departures.h"
#include "model/domain/flow/study.h"
#include "model/domain/flow/surge.h"
#include "model/domain/incidents/episodes.h"

namespace qs::incidents {

namespace {

constexpr double evidenceOfDelay = 12;

/// The jobs that began or ended in one step, and those of them that had taken too long.
struct Delays {
    flow::Tally tally;
    Duration longest{};
    QStringList tasks;
};

using DelaysByStep = QMap<Instant, Delays>;

/// A stretch of delays, from when its first job fell due.
struct Delay {
    Occasion occasion;
    flow::Tally tally;
    Duration longest{};
    QStringList tasks;
};

void addDelays(Delays& into, const QString& task, const flow::Histogram& lengths, Duration allowed, qint64 excused)
{
    const qint64 late = allowed == Duration::max() ? 0 : lengths.countAbove(allowed) - excused;
    into.tally.all += static_cast<double>(lengths.count());
    if (late <= 0)
        return;
    into.tally.bad += static_cast<double>(late);
    into.longest = std::max(into.longest, lengths.quantile(1).value_or(0s));
    into.tasks << task;
}

/// Those that are neither chance nor routine. A delay below `serious` must be that of many jobs, for a while.
QList<Delay> unusualDelays(const flow::Flow& flow, const DelaysByStep& steps, Duration serious)
{
    constexpr Duration aWhile = 10min;
    constexpr double manyJobs = 10;

    QList<flow::Tally> tallies;
    for (const auto& [from, each] : steps.asKeyValueRange())
        tallies << flow::Tally{flow.stepAt(from), each.tally.bad, each.tally.all};
    const flow::Stretches found = flow::findBadStretches(tallies, longestPause);

    QList<Delay> delays;
    QList<Occasion> occasions;
    for (const flow::Tally& bad : found.bad) {
        Delay delay{.occasion = {bad.when}, .tally = bad};
        for (auto step = steps.lowerBound(bad.when.from); step != steps.end() && step.key() < bad.when.to; ++step) {
            delay.occasion.when.from = std::min(delay.occasion.when.from, step.key() - step->longest);
            delay.longest = std::max(delay.longest, step->longest);
            delay.tasks << step->tasks;
            delay.tasks.removeDuplicates();
        }
        delay.occasion.size = toSeconds(delay.longest);
        occasions << delay.occasion;
        const bool lasting = bad.when.length() >= aWhile && bad.bad >= manyJobs && bad.share() >= 0.2;
        if (bad.bad >= fewestJobs && flow::evidenceOfChange(found.rest, bad) >= evidenceOfDelay &&
            (delay.longest >= serious || lasting))
            delays << delay;
    }
    delays.removeIf([&](const Delay& each) { return isRoutine(each.occasion, occasions, flow.known()); });
    return delays;
}

/// The longest time in which jobs waited, and none began or ended.
Duration longestStandstill(const flow::Flow& flow, const QString& queue, const TimeRange& range)
{
    Duration longest{};
    Instant since = range.from;
    for (const flow::Step& step : flow.stepsOf({queue}, range)) {
        const Instant end = flow.stepAt(step.from).to;
        if (step.waiting == 0 || step.figures.started + step.figures.finished + step.figures.failed > 0)
            since = end;
        longest = std::max(longest, end - since);
    }
    return longest;
}

/// Most jobs of the queue came at once, and were then worked off.
bool isBatch(const flow::Flow& flow, const QString& queue, const TimeRange& range)
{
    qint64 all = 0;
    qint64 atFirst = 0;
    for (const flow::Step& step : flow.stepsOf({queue}, {flow.stepAt(range.from - 5min).from, range.to})) {
        all += step.figures.arrived;
        atFirst += step.from < range.from + std::min<Duration>(5min, range.length() / 8) ? step.figures.arrived : 0;
    }
    return 2 * atFirst > all;
}

std::optional<flow::Surge> surgeBehind(const flow::Flow& flow, const QString& queue, const Delay& delay)
{
    // A surge may be over long before its backlog is.
    const Instant from = flow.stepAt(delay.occasion.when.from).from;
    const TimeRange during{from, flow.stepAt(std::max(delay.occasion.when.to - delay.longest, from + 5min)).to};
    if (flow.known().lengthWithSuccesses(flow::timeBefore(flow, during)) < 2min)
        return {};
    QList<flow::Surge> surges = flow::findSurges(flow, during);
    surges.removeIf([&](const flow::Surge& each) { return 3 * each.extra < delay.tally.bad; });
    const auto largest = std::ranges::max_element(
        surges, {}, [&](const flow::Surge& each) { return std::pair(each.key.queue == queue, each.extra); });
    return largest != surges.end() ? std::optional(*largest) : std::nullopt;
}

/// Empty if it may be a daily batch, of which no other day is known.
std::optional<Episode> lateQueue(const flow::Flow& flow, const QString& queue, const Delay& delay,
                                 const QList<Episode>& slow)
{
    const TimeRange range = delay.occasion.when;
    Episode episode{
        .kind = idOf(FindingKind::QueueBehind),
        .range = range,
        .title = Tr::phrase("The queue %1 fell up to %2 behind")
                     .arg(queueLabel(queue), Phrase::span(std::chrono::round<std::chrono::minutes>(delay.longest))),
        .queues = {queue},
        .tasks = delay.tasks,
        .figure = Figure{Figure::Measure::Waiting, queue},
        .jobs = std::llround(delay.tally.bad)};
    const auto slowed = std::ranges::find_if(slow, [&](const Episode& each) {
        return each.queues.contains(queue) && each.range.from <= range.from + 5min && each.range.to >= range.from;
    });
    const auto because = [&](const Phrase& cause) {
        episode.title = Tr::phrase("%1, because %2").arg(episode.title, cause);
    };
    if (slowed != slow.end()) {
        because(Tr::phrase("%1 became slower").arg(slowed->tasks.first()));
    } else if (longestStandstill(flow, queue, range) > std::max(delay.longest * 2 / 3, range.length() / 3)) {
        episode.kind = idOf(FindingKind::UnclaimedJobs);
        episode.title = Tr::phrase("No job of the queue %1 was done for %2")
                            .arg(queueLabel(queue), Phrase::span(longestStandstill(flow, queue, range)));
    } else if (isBatch(flow, queue, range) && otherDaysAt(range, flow.known()).isEmpty()) {
        return {};
    } else if (const auto surge = surgeBehind(flow, queue, delay)) {
        because(Tr::phrase("more jobs of %1 arrived").arg(surge->key.task));
        episode.changes << Tr::phrase("%1 jobs of %2 came each minute, against %3 before.")
                               .arg(Phrase::number(surge->perMinute, 1), surge->key.task,
                                    Phrase::number(surge->before, 1));
    } else {
        because(Tr::phrase("its jobs were done more slowly than they arrived"));
    }
    return episode;
}

} // namespace

QList<Episode> slowEpisodes(const flow::Flow& flow, const Allowances& allowances)
{
    QList<Episode> episodes;
    flow.forEach({}, [&](const flow::Key& key, const flow::Steps& steps) {
        DelaysByStep delays;
        const Duration allowed = allowances.value(key).run;
        for (const flow::Step& step : steps) {
            if (!step.figures.run.isEmpty())
                addDelays(delays[step.from], key.task, step.figures.run, allowed, 0);
        }
        for (const Delay& each : unusualDelays(flow, delays, shortestLateWait))
            episodes << Episode{
                .kind = idOf(FindingKind::SlowTask),
                .range = each.occasion.when,
                .title =
                    Tr::phrase("%1 became far slower, and ran for up to %2").arg(key.task, Phrase::span(each.longest)),
                .queues = {key.queue},
                .tasks = {key.task},
                .figure = Figure{Figure::Measure::Run, {}, key.task},
                .jobs = std::llround(each.tally.bad)};
    });
    return episodes;
}

QList<Episode> lateEpisodes(const flow::Flow& flow, const Allowances& allowances, const QList<Episode>& slow)
{
    QMap<QString, DelaysByStep> byQueue;
    flow.forEach({}, [&](const flow::Key& key, const flow::Steps& steps) {
        const Duration allowed = allowances.value(key).age;
        for (const flow::Step& step : steps) {
            // Successes that tell no run time tell no start either. The age of a retry includes its backing off.
            const flow::Figures& figures = step.figures;
            if (figures.run.count() < figures.age.count())
                addDelays(byQueue[key.queue][step.from], key.task, figures.age, allowed, figures.restarted);
            else if (!figures.wait.isEmpty())
                addDelays(byQueue[key.queue][step.from], key.task, figures.wait, allowed, 0);
        }
    });
    QList<Episode> episodes;
    for (const auto& [queue, steps] : byQueue.asKeyValueRange()) {
        for (const Delay& delay : unusualDelays(flow, steps, shortestLateWait)) {
            if (const auto episode = lateQueue(flow, queue, delay, slow))
                episodes << *episode;
        }
    }
    return episodes;
}

} // namespace qs::incidents
