#include "model/recording/earlier_samples.h"

#include "model/domain/flow/sampler.h"
#include "model/recording/facts.h"

#include <cmath>

namespace qs {

namespace {

using flow::Basis;

qint32 sampledCount(qint64 count)
{
    return static_cast<qint32>(std::clamp<qint64>(count, 0, std::numeric_limits<qint32>::max()));
}

void addTimerSample(flow::Flow& into, const Assessment& then, Instant minute)
{
    if (const auto& scan = then.observation.summary.timerScan; scan && scan->complete) {
        for (const auto& name : stateNames<TimerState>())
            into.step(flow::timersKey(name.state), minute).waiting = sampledCount(scan->count(name.state));
        into.known().add({minute, minute + 1min}, Basis::sampled(Basis::Waiting | Basis::Names, false));
    }
    for (const JudgedFunction& function : then.functions) {
        if (!function.rate.observedPerMinute)
            continue;
        flow::Figures runs{.started = sampledCount(std::llround(*function.rate.observedPerMinute))};
        if (const auto delay = function.rate.delay)
            runs.wait.add(flow::Histogram::Bin{runs.started, static_cast<float>(toSeconds(*delay))});
        into.step(flow::functionKey(function.name), minute).figures = runs;
        into.known().add({minute, minute + 1min}, Basis::sampled(Basis::Started | Basis::Names, false));
    }
}

} // namespace

flow::Flow flowOfTimerFrames(const RecordingReader& recording)
{
    flow::Flow converted(flow::Beginnings{Instant::max()});
    for (const Segment& segment : recording.segments(allTime)) {
        // The last frame of each minute stands for it.
        Facts facts;
        Instant minute = flow::floorTo(segment.range.from, 1min);
        recording.read(segment, allTime, RecordingReader::State, [&](const Frame& frame) {
            if (frame.at >= minute + 1min)
                addTimerSample(converted, facts.assessment(), std::exchange(minute, flow::floorTo(frame.at, 1min)));
            facts.apply(frame.facts);
        });
        addTimerSample(converted, facts.assessment(), minute);
    }
    return converted;
}

flow::Flow flowOfSamples(const QMap<Instant, qint64>& waiting, const QMap<Instant, qint64>& finished)
{
    flow::Flow converted(flow::Beginnings{Instant::max()});
    QMap<Instant, int> told;
    for (const auto& [at, count] : waiting.asKeyValueRange()) {
        converted.step(flow::Key::unseen(), at).waiting = sampledCount(count);
        told[flow::floorTo(at, 1min)] |= Basis::Waiting;
    }
    for (const auto& [minute, count] : finished.asKeyValueRange()) {
        converted.step(flow::Key::unseen(), minute).figures.finished = sampledCount(count);
        told[flow::floorTo(minute, 1min)] |= Basis::Finished;
    }
    for (const auto& [minute, figures] : told.asKeyValueRange())
        converted.known().add({minute, minute + 1min}, Basis::sampled(figures, false));
    return converted;
}

} // namespace qs
