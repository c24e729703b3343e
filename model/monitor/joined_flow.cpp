#include "model/monitor/joined_flow.h"

#include "model/monitor/flow_reader.h"

namespace qs {

namespace {

/// They count the jobs of a whole source.
flow::Flow samplesFor(const FlowQuery& query, const RecordingReader& recording, const Assessment* latest)
{
    if (!query.scope.isAll() || latest == nullptr || !latest->traits().about.jobsNote.isEmpty())
        return {};
    return attempt([&] { return recording.sampledFlow(query.range); }).value_or(flow::Flow());
}

/// Without the steps that are longer than those of `model`.
flow::Flow asFineAs(const flow::Flow& model, const flow::Flow& flow)
{
    Instant from;
    for (size_t tier = 0; tier + 1 < flow.beginnings().size(); ++tier) {
        if (flow.beginnings().at(tier) > model.beginnings().at(tier))
            from = std::max(from, flow.beginnings().at(tier));
    }
    return flow.within({from, Instant::max()});
}

} // namespace

qint64 jobsIn(const flow::Flow& flow)
{
    qint64 jobs = 0;
    for (const flow::Steps& steps : flow.series()) {
        for (const flow::Step& step : steps)
            jobs += step.figures.ended();
    }
    return jobs;
}

flow::Flow joinedFlow(const RecordingReader& recording, const Assessment* latest, FlowQuery query)
{
    if (latest != nullptr)
        query.zone = FlowZone::of(latest->observation);
    // What is wrong with a file is reported where it is written, and must not hide what is known without it.
    flow::Flow joined = attempt([&] { return recording.flow(query); }).value_or(flow::Flow());
    if (latest != nullptr)
        joined.fillFrom(query.partOf(latest->history.flow));
    joined.fillFrom(samplesFor(query, recording, latest));
    return joined;
}

flow::Flow wholeFlow(Source& source, const RecordingReader& recording, const Assessment& latest,
                     const WholeFlowQuery& whole)
{
    const Instant now = latest.now();
    FlowQuery query = whole.query;
    query.zone = FlowZone::of(latest.observation);
    query.range.to = std::min(query.range.to, now + 1us);
    const flow::Flow model(whole.grain, now);
    flow::Flow joined = asFineAs(model, attempt([&] { return recording.flow(query); }).value_or(flow::Flow()));
    auto* rows = source.ability<RunHistory>();
    // As of an earlier instant, a step that goes on past it holds what had not happened yet.
    if (rows != nullptr && joined.known().extent().to > now + 1us)
        joined = joined.within({Instant(), joined.stepAt(now).from});
    joined.fillFrom(asFineAs(model, query.partOf(latest.history.flow)));

    if (rows != nullptr && !joined.known().gapsIn(query.range).isEmpty()) {
        flow::Coverage covered = joined.known();
        covered.add({query.range.to, now + 1us}, {});
        const Duration span = std::min(now - query.range.from, whole.grain.hours);
        FlowReader reader({.grain = whole.grain, .span = span, .firstRows = 0}, {}, covered);
        while (reader.hasMorePast() && jobsIn(reader.result()) < whole.mostJobs) {
            reader.readPast(*rows, latest.observation);
            whole.progress(reader.result().known().isEmpty() ? now : reader.result().known().extent().from);
        }
        joined.fillFrom(query.partOf(reader.result()));
    }
    joined.fillFrom(asFineAs(model, samplesFor(query, recording, &latest)));
    return joined;
}

} // namespace qs
