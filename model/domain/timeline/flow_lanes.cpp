#include "model/domain/timeline/flow_lanes.h"

#include "model/domain/diagnosis/assessment/assessment.h"
#include "model/domain/flow/sampler.h"
#include "model/domain/flow/trend.h"

#include <QSet>

namespace qs {

namespace {

Duration laneStepFor(const flow::Flow& flow, const TimeRange& range)
{
    constexpr qint64 mostSteps = 480;
    return flow::possibleStep(flow, range, range.length() <= mostSteps * 10s ? 10s : flow::stepFor(range, mostSteps));
}

void addUnknown(QList<TimeRange>& unknown, const TimeRange& range)
{
    if (!unknown.isEmpty() && unknown.last().to == range.from)
        unknown.last().to = range.to;
    else
        unknown << range;
}

/// The scopes are summed.
QList<LaneStep> laneStepsOf(const flow::Flow& flow, const QList<flow::Scope>& scopes, const TimeRange& range,
                            Duration length)
{
    QList<LaneStep> steps;
    for (const flow::Scope& scope : scopes) {
        const QList<flow::TrendStep> trend = flow::trendOf(flow, scope, range, length);
        steps.resize(trend.size());
        for (qsizetype place = 0; place < trend.size(); ++place) {
            const flow::TrendStep& each = trend[place];
            LaneStep& sum = steps[place];
            sum = {{each.range.from, std::min(each.range.to, flow.known().extent().to)},
                   sum.count + each.finished.value_or(0),
                   sum.failed + each.failed.value_or(0),
                   sum.waiting + each.waiting.value_or(0),
                   each.certainty != flow::Certainty::Exact};
        }
    }
    steps.removeIf([](const LaneStep& each) { return each.count + each.failed + each.waiting == 0; });
    return steps;
}

} // namespace

QList<Grouping> groupingsOf(const Assessment& assessment)
{
    if (!assessment.traits().about.jobsNote.isEmpty())
        return {};
    QSet<QString> queues;
    bool tasksAreQueues = true;
    const auto note = [&](const QString& queue, const QString& task) {
        if (!queue.isEmpty())
            queues << queue;
        tasksAreQueues = tasksAreQueues && queue == task;
    };
    for (const TaskLoad& load : assessment.observation.summary.jobs.loads)
        note(load.queue, load.task);
    qint64 ended = 0;
    qint64 withWorker = 0;
    QSet<QString> workers;
    for (const TaskPast& past : assessment.observation.past.tasks) {
        for (const JobAttempt& each : past.successes.isEmpty() ? past.failures : past.successes) {
            note(each.queue, each.task);
            ++ended;
            withWorker += each.worker.isEmpty() ? 0 : 1;
            workers << each.worker;
        }
    }
    QList<Grouping> all{Grouping::Task};
    if (!queues.isEmpty() && tasksAreQueues)
        all = {Grouping::Queue};
    else if (!queues.isEmpty())
        all.insert(queues.size() > 1 ? 0 : 1, Grouping::Queue);
    // Where each run has a process of its own, it would have a lane of its own too.
    const bool fleeting = ended >= 5 && 10 * workers.size() >= 9 * ended;
    if (withWorker > 0 || (ended == 0 && !assessment.workers.isEmpty()))
        all.insert(10 * withWorker >= 9 * ended && !fleeting ? 0 : all.size(), Grouping::Worker);
    return all;
}

LaneKey laneOfJob(Grouping grouping, const QString& queue, const QString& task)
{
    return grouping == Grouping::Task || queue.isEmpty() ? LaneKey(Span::Group::Tasks, task)
                                                         : LaneKey(Span::Group::Queues, queue);
}

FlowLanes jobLanesOf(const flow::Flow& flow, Grouping grouping, const TimeRange& range)
{
    struct Candidate {
        LaneKey key;
        QList<flow::Scope> scopes;
        qint64 jobs = 0;
    };
    std::map<LaneKey, Candidate> byLane;
    flow.forEach({}, [&](const flow::Key& key, const flow::Steps& steps) {
        const LaneKey lane = laneOfJob(grouping, key.queue, key.task);
        Candidate& candidate = byLane[lane];
        candidate.key = lane;
        const flow::Scope scope =
            lane.first == Span::Group::Queues ? flow::Scope{.queue = key.queue} : flow::Scope{key.queue, key.task};
        if (!candidate.scopes.contains(scope))
            candidate.scopes << scope;
        for (const flow::Step& step : flow::stepsWithin(steps, range))
            candidate.jobs += qint64{step.figures.finished} + step.figures.failed + step.waiting;
    });
    QList<Candidate> busiest;
    for (const auto& each : byLane)
        busiest << each.second;
    std::ranges::stable_sort(busiest, std::greater(), &Candidate::jobs);

    const Duration length = laneStepFor(flow, range);
    FlowLanes found{.total = laneStepsOf(flow, {flow::Scope()}, range, length)};
    for (const Candidate& each : busiest.mid(0, FlowLanes::most))
        found.lanes[each.key] = laneStepsOf(flow, each.scopes, range, length);
    for (const flow::TrendStep& step : flow::trendOf(flow, {}, range, length)) {
        if (!step.finished && (flow.known().isEmpty() || step.range.to <= flow.known().extent().to))
            addUnknown(found.unknown, step.range);
    }
    return found;
}

FlowLanes orphanLaneOf(const flow::Flow& flow, const TimeRange& range)
{
    const flow::Scope orphans{.queue = flow::timersKey(TimerState::Orphan).queue};
    FlowLanes found;
    found.lanes[{Span::Group::Timers, lane::orphanGrowth}] =
        laneStepsOf(flow, {orphans}, range, laneStepFor(flow, range));
    return found;
}

} // namespace qs
