#pragma once

#include "model/domain/flow/flow.h"
#include "model/domain/records/span.h"

#include <map>

namespace qs {

struct Assessment;

/// What the runs of jobs are sorted into lanes by. A run that lacks it goes by the next.
enum class Grouping { Worker, Queue, Task };

/// Those that mean something for the source, the best first. Empty if it has no jobs.
QList<Grouping> groupingsOf(const Assessment& assessment);

using LaneKey = std::pair<Span::Group, QString>;

inline bool isOfJobs(const LaneKey& key)
{
    return key.first == Span::Group::Queues || key.first == Span::Group::Tasks;
}

inline bool isOfASchedule(const LaneKey& key)
{
    return key.first >= Span::Group::Schedules && key.first <= Span::Group::Procedures;
}

/// For a job whose worker does not decide it.
LaneKey laneOfJob(Grouping grouping, const QString& queue, const QString& task);

/// What a lane counts in a stretch of time.
struct LaneStep {
    TimeRange range;
    /// Jobs that succeeded, or timers that fall due.
    qint64 count = 0;
    qint64 failed = 0;
    /// Jobs that waited at its end, or orphaned timers that there were.
    qint64 waiting = 0;
    bool estimated = false;
};

/// A source's flow, as the timeline draws it. Steps are oldest first, and those with nothing in them are left out.
struct FlowLanes {
    static constexpr qsizetype most = 100;

    /// The busiest.
    std::map<LaneKey, QList<LaneStep>> lanes;
    QList<LaneStep> total;
    /// The times of which it cannot tell how many jobs succeeded.
    QList<TimeRange> unknown;
};

FlowLanes jobLanesOf(const flow::Flow& flow, Grouping grouping, const TimeRange& range);

/// One lane, with the number of a workflow engine's orphaned timers.
FlowLanes orphanLaneOf(const flow::Flow& flow, const TimeRange& range);

namespace lane {
inline constexpr auto orphanGrowth = "orphan-growth";
inline constexpr auto notes = "notes";
} // namespace lane

} // namespace qs
