#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/verdicts/function_verdicts.h"

namespace qs {

namespace {

/// Samples older than a minute serve only long periods, and need not be dense.
void thin(QList<FunctionTrack::Sample>& samples, Instant now)
{
    Instant kept;
    samples.removeIf([&](const FunctionTrack::Sample& sample) {
        const bool spare = sample.at < now - History::chartSpan || (sample.at < now - 1min && sample.at < kept + 10s);
        kept = spare ? kept : sample.at;
        return spare;
    });
}

bool wasReset(const ScheduledFunction& function, const FunctionHistory& history)
{
    const QList<FunctionTrack::Sample> samples = history.tracks.value(function.name).samples;
    return !samples.isEmpty() && function.counters.starts < samples.last().counters.starts;
}

Span countedRuns(const ScheduledFunction& function, const FunctionTrack::Sample& before, Instant now)
{
    const qint64 starts = function.counters.starts - before.counters.starts;
    const Duration delay = std::max<Duration>(0s, (function.counters.delay - before.counters.delay) / starts);
    Phrase label = Tr::phrase("%Ln {run|runs}", nullptr, starts);
    if (function.intervals > 0)
        label = Tr::phrase("%1, %2 expected")
                    .arg(label, ratePhrase(function.expectedPerMinute * toSeconds(now - before.at) / 60));
    return {.group = function.procedure ? Span::Group::Procedures : Span::Group::Reducers,
            .kind = Span::Kind::Counted,
            .lane = function.name,
            .laneName = function.name,
            .label = label,
            .due = before.at - delay,
            .began = before.at,
            .ended = now};
}

} // namespace

void trackFunctions(Assessment& assessment)
{
    const auto& schedulerMetrics = assessment.observation.summary.schedulerMetrics;
    FunctionHistory& history = assessment.history.schedulerMetrics;
    history.wantsRows = false;
    if (!schedulerMetrics || !schedulerMetrics->noMetrics.isEmpty())
        return;

    const Instant now = assessment.now();
    QList<Span>& spans = assessment.observation.runs;
    if (std::ranges::any_of(schedulerMetrics->functions, [&](const auto& each) { return wasReset(each, history); })) {
        spans << Span::event(Span::Group::Events, lane::findings, now,
                             Tr::phrase("The server restarted: its counters began anew"), Severity::Warning);
        history.tracks.clear();
        history.wantsRows = true;
    }

    QHash<QString, FunctionTrack> tracks;
    for (const ScheduledFunction& function : schedulerMetrics->functions) {
        FunctionTrack track = history.tracks.take(function.name);
        // A server's clock that was set back leaves no rate to work out.
        if (!track.samples.isEmpty() && now < track.samples.last().at)
            track = {};
        // A new interval first fires a whole period after its row came.
        if (std::exchange(track.shortestPeriod, function.shortestPeriod) != function.shortestPeriod ||
            track.samples.isEmpty())
            track.quietSince = now;
        if (!track.samples.isEmpty()) {
            const FunctionTrack::Sample& before = track.samples.last();
            if (function.counters.starts > before.counters.starts) {
                track.lastStart = track.quietSince = now;
                spans << countedRuns(function, before, now);
            }
        }
        track.samples << FunctionTrack::Sample{now, function.counters, function.expectedPerMinute};
        thin(track.samples, now);
        tracks.insert(function.name, track);
    }
    history.tracks = tracks;
}

} // namespace qs
