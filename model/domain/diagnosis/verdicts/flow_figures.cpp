#include "model/domain/diagnosis/verdicts/flow_figures.h"
#include "model/domain/flow/capacity.h"
#include "model/domain/flow/trend.h"
#include <cmath>

namespace qs {

namespace {

/// A flow that ends longer ago than this says nothing of now.
constexpr Duration oldestFlow = 15min;
/// The reader of the rows leaves out the due jobs beyond so many, and so their arrival.
constexpr qint64 mostWaitingRead = 50'000;

std::optional<flow::Rates> presentRates(const flow::Flow& own, const Assessment& assessment)
{
    return assessment.now() - own.known().extent().to > oldestFlow ? std::nullopt : flow::ratesNow(own, {});
}

Percentiles percentilesOf(const flow::Histogram& lengths)
{
    return {lengths.median(), lengths.quantile(0.95)};
}

QList<flow::TrendStep> latestSteps(const flow::Flow& own, int count, Duration step)
{
    const Instant end = flow::ceilTo(own.known().extent().to, step);
    return own.known().isEmpty() ? QList<flow::TrendStep>() : flow::trendOf(own, {}, {end - count * step, end}, step);
}

qint64 millisecondsOrUnknown(std::optional<Duration> length)
{
    return length ? toMilliseconds(*length) : -1;
}

void addCourses(JudgedQueue& queue, const flow::Flow& own)
{
    for (const flow::TrendStep& step : latestSteps(own, 6, 3min)) {
        if (step.waiting)
            queue.course << *step.waiting;
    }
    for (const flow::TrendStep& step : latestSteps(own, 12, 5min)) {
        const auto longest = (step.wait.isEmpty() ? step.age : step.wait).quantile(0.95);
        // Where nothing began, the wait is that of the oldest job that is still there.
        const auto standing = queue.oldestDue && *queue.oldestDue < step.range.to
                                  ? std::optional(std::min(step.range.to, own.known().extent().to) - *queue.oldestDue)
                                  : std::nullopt;
        queue.waitCourse << millisecondsOrUnknown(
            std::max({longest, standing, step.finished ? std::optional(Duration()) : std::nullopt}));
    }
}

} // namespace

void refreshStudy(Assessment& assessment)
{
    const Summary& summary = assessment.observation.summary;
    auto& study = assessment.history.study;
    if (study && abs(assessment.now() - study->madeAt) < study->lifetime)
        return;
    QHash<flow::Key, Instant> oldestDue;
    const auto add = [&](const flow::Key& key, std::optional<Instant> due) {
        if (due)
            oldestDue.insert(key, std::min(*due, oldestDue.value(key, *due)));
    };
    for (const TaskLoad& load : summary.jobs.loads)
        add({load.queue, load.task}, load.oldestDue);
    for (const HeldJobs& each : summary.holds.groups)
        add({each.queue, each.task}, each.oldestDue);
    study = std::make_shared<flow::Study>(flow::study(assessment.history.flow, oldestDue, assessment.now()));
}

const flow::Study& studyOf(const Assessment& assessment)
{
    static const flow::Study none;
    return assessment.history.study ? *assessment.history.study : none;
}

Duration lateAfter(const flow::UsualWait& usual)
{
    return usual.longest ? std::max(shortestLateWait, *usual.longest * lateFactor + 1min) : defaultLateWait;
}

Duration usualStandstill(const QString& queue, const Assessment& assessment)
{
    /// A longer routine wait is that of a batch, whose jobs are taken all the while.
    constexpr Duration longestPause = 15min;
    const flow::QueueStudy usual = studyOf(assessment).queues.value(queue);
    const Duration longest = std::max(usual.standstill, std::min(usual.wait.longest.value_or(0s), longestPause));
    return longest * 3 / 2;
}

void addFlowFigures(JudgedQueue& queue, const flow::Flow& own, std::optional<qint64> slotCount, bool shared,
                    const Assessment& assessment)
{
    const flow::QueueStudy usual = studyOf(assessment).queues.value(queue.name);
    queue.usualWait = usual.medianWait;
    queue.lateAfter = queue.maxWait.value_or(lateAfter(usual.wait));
    addCourses(queue, own);
    if (queue.waiting.value + queue.held == 0)
        queue.emptyIn = 0s;
    const auto rates = presentRates(own, assessment);
    if (rates) {
        queue.rateSpan = std::chrono::round<std::chrono::seconds>(rates->span());
        queue.estimated = !rates->basis.exact;
        queue.finishedPerMinute = rates->perMinute(rates->sum.ended());
        if (rates->basis.exact || assessment.count(JobState::Pending).value < mostWaitingRead)
            queue.arrivalsPerMinute = rates->perMinute(rates->sum.arrived);
        queue.failureRate = rates->failureShare();
        queue.waits = percentilesOf(rates->sum.wait);
        queue.runs = percentilesOf(rates->sum.run);
    }
    if (const double spare = queue.finishedPerMinute.value_or(0) - queue.arrivalsPerMinute.value_or(1e18);
        spare > 0 && !queue.emptyIn && !queue.waiting.capped)
        queue.emptyIn =
            std::chrono::seconds(std::llround(60 * static_cast<double>(queue.waiting.value + queue.held) / spare));
    const bool stored = assessment.knowsWorkers() && !assessment.traits().workers.onlyDaemons;
    queue.capacity = flow::capacityOf(own, queue, rates, stored ? slotCount : std::nullopt, shared);
}

void addFlowFigures(JudgedTask& task, const flow::Flow& own, const Assessment& assessment)
{
    /// A median of fewer runs is too rough.
    constexpr qint64 fewestRuns = 5;
    const auto rates = presentRates(own, assessment);
    if (rates) {
        task.rateSpan = std::chrono::round<std::chrono::seconds>(rates->span());
        task.finishedPerMinute = rates->perMinute(rates->sum.finished);
        task.failureRate = rates->failureShare();
    }
    const flow::Histogram runs =
        rates && rates->sum.run.count() >= fewestRuns ? rates->sum.run : flow::latestSuccesses(own, {}, fewestRuns).run;
    task.median = runs.median();
    task.p95 = runs.quantile(0.95);
    task.usual = studyOf(assessment).tasks.value(task.name).usualRun;
    for (const flow::TrendStep& step : latestSteps(own, 15, 1min))
        task.course << millisecondsOrUnknown(step.run.median());
    if (task.course.count(-1) == task.course.size())
        task.course.clear();
}

} // namespace qs
