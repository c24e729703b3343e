#include "model/domain/flow/routine.h"
#include "model/domain/flow/study.h"

namespace qs::flow {

namespace {

/// With fewer jobs or less time than this, nothing is said to be usual.
constexpr qint64 fewestForUsual = 10;
constexpr Duration shortestPast = 10min;
/// So few more than usual wait by chance, and are no backlog.
constexpr qint32 fewWaiting = 2;

/// The number of waiting jobs that the queue is below for a quarter of the time.
qint32 lowLevel(const Flow& flow, const Steps& steps)
{
    QList<std::pair<qint32, Duration>> levels;
    Duration empty = flow.known().shareOf(flow.known().extent()).length;
    const Duration quarter = empty / 4;
    for (const Step& step : steps) {
        if (step.waiting > 0) {
            levels.emplace_back(step.waiting, flow.stepAt(step.from).length());
            empty -= levels.last().second;
        }
    }
    std::ranges::sort(levels);
    qint32 level = 0;
    for (qsizetype place = 0; empty < quarter && place < levels.size(); empty += levels[place++].second)
        level = levels[place].first;
    // A backlog that has only ever grown has no usual level.
    const bool cameBack =
        std::ranges::any_of(steps.mid(steps.size() / 2), [&](const Step& step) { return step.waiting <= level; });
    return cameBack ? level : 0;
}

Instant backlogSince(const Flow& flow, const Steps& steps)
{
    const qint32 low = lowLevel(flow, steps) + fewWaiting;
    const Instant now = flow.known().extent().to;
    Instant since = flow.stepAt(now - 1us).to;
    for (auto step = steps.crbegin();
         step != steps.crend() && flow.stepAt(step->from).to == since && step->waiting > low; ++step)
        since = step->from;
    return std::min(since, now);
}

UsualWait usualWait(const Flow& flow, const Steps& steps, const TimeRange& past, const TimeRange& episode)
{
    UsualWait usual;
    QList<Spell> spells;
    for (const Step& step : stepsWithin(steps, {Instant(), past.to})) {
        // Successes that tell no run time tell no start either.
        const Histogram& waits =
            step.figures.run.count() < step.figures.age.count() ? step.figures.age : step.figures.wait;
        if (const auto longest = waits.quantile(0.99)) {
            spells << Spell{{step.from - *longest, flow.stepAt(step.from).to}, *longest};
            usual.jobs += waits.count();
        }
    }
    if (usual.jobs >= fewestForUsual && past.length() >= shortestPast)
        usual.longest = routineLength(spells, past, episode);
    return usual;
}

Duration usualStandstill(const Flow& flow, const Steps& steps, const TimeRange& past, const TimeRange& episode)
{
    QList<Spell> spells;
    std::optional<Instant> since;
    for (const Step& step : stepsWithin(steps, {Instant(), past.to})) {
        const Figures& figures = step.figures;
        const TimeRange range = flow.stepAt(step.from);
        if (figures.started + figures.finished + figures.failed > 0) {
            if (since)
                spells << Spell{{*since, range.from}, range.from - *since};
            since.reset();
        } else if (step.waiting > 0) {
            since = since.value_or(range.from);
        }
        since = step.waiting > 0 ? since : std::nullopt;
    }
    return spells.size() > 1 ? routineLength(spells, past, episode) : 0s;
}

} // namespace

QueueStudy studyQueue(const Flow& queue, const QHash<QString, Instant>& oldestDueByTask, Instant now)
{
    const Steps steps = queue.stepsOf({}, {Instant(), Instant::max()});
    QueueStudy found{.backlogSince = backlogSince(queue, steps)};
    Instant first = found.backlogSince;
    for (const Coverage::Stretch& each : queue.known().stretches())
        first = each.basis.successes ? std::min(first, each.range.from) : first;
    const TimeRange past{first, queue.stepAt(found.backlogSince).from};
    found.past = queue.known().lengthWithSuccesses(past);
    if (const Histogram waits = sumOf(steps, {Instant(), past.to}).wait; waits.count() >= fewestForUsual)
        found.medianWait = waits.median();
    if (oldestDueByTask.isEmpty())
        return found;
    const Instant oldest = std::ranges::min(oldestDueByTask.values());
    // A job that has waited for a day was there at all times of day, which must not make all of them alike.
    const TimeRange episode{std::max(std::min(oldest, found.backlogSince), now - 6h), now};
    found.wait = usualWait(queue, steps, past, episode);
    found.standstill = usualStandstill(queue, steps, past, episode);
    queue.forEach({}, [&](const Key& key, const Steps& own) {
        if (oldestDueByTask.contains(key.task))
            found.waitOfTask.insert(key.task, usualWait(queue, own, past, episode));
    });
    return found;
}

} // namespace qs::flow
