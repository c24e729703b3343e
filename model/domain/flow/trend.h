#pragma once

#include "model/domain/flow/flow.h"

namespace qs::flow {

enum class Certainty { Unknown, Estimated, Exact };
/// "unknown", "estimated" or "exact".
QString idOf(Certainty certainty);

/// A stretch of a queue's or a task's flow, as it is listed and drawn. What the flow cannot tell is empty, never zero.
struct TrendStep {
    TimeRange range;
    Certainty certainty = Certainty::Unknown;
    /// How much of the range the counts cover.
    Duration known{};
    std::optional<qint64> arrived;
    std::optional<qint64> started;
    std::optional<qint64> finished;
    std::optional<qint64> failed;
    std::optional<qint64> gaveUp;
    /// At its end.
    std::optional<qint64> waiting;
    /// The mean number of jobs that ran.
    std::optional<double> busySlots;
    /// As in `Figures`.
    Histogram wait;
    Histogram run;
    Histogram age;

    std::optional<double> perMinute(std::optional<qint64> count) const;
};

/// The shortest step that is no shorter than the one asked for, and that the flow can give over the whole range.
Duration possibleStep(const Flow& flow, const TimeRange& range, Duration wanted);
/// A round step that divides the range into at most so many.
Duration stepFor(const TimeRange& range, qint64 mostSteps);
/// Oldest first. Steps begin at multiples of `step` since 1970, so the first may begin before the range.
QList<TrendStep> trendOf(const Flow& flow, const Scope& scope, const TimeRange& range, Duration step);

/// One figure of the whole source, for a plain line.
struct Points {
    /// At the end of each step that tells it.
    QMap<Instant, qint64> byEnd;
    Duration step{};
};
Points waitingPoints(const Flow& flow, const TimeRange& range);

} // namespace qs::flow
