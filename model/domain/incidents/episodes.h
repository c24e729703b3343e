#pragma once

#include "model/domain/core/settings.h"
#include "model/domain/flow/flow.h"
#include "model/domain/incidents/incident.h"

/// Finds the symptoms of the past in a flow. Unlike the diagnosis, it can compare them with what came after.
namespace qs::incidents {

/// A fault that returns within this time has come and gone, and is still the same.
inline constexpr Duration longestPause = 30min;
/// Fewer jobs than this go wrong by chance, and are no incident.
inline constexpr qint64 fewestJobs = 4;

/// Beyond these, a job of some task is late: from falling due to being done, and in its run alone.
struct Allowance {
    /// All but one in a hundred are done within this, in quiet times.
    Duration usualAge{};
    Duration age = Duration::max();
    Duration run = Duration::max();
};

using Allowances = QHash<flow::Key, Allowance>;

/// The edges of an episode can pass for quiet times, so those that are known are left out.
Allowances allowancesOf(const flow::Flow& flow, const Settings& settings, const QList<Episode>& leftOut = {});

/// Oldest first. All are over, as far as the flow knows.
QList<Episode> findEpisodes(const flow::Flow& flow, const Allowances& allowances);

/// The parts of `findEpisodes`.
QList<Episode> failingEpisodes(const flow::Flow& flow);
QList<Episode> slowEpisodes(const flow::Flow& flow, const Allowances& allowances);
QList<Episode> lateEpisodes(const flow::Flow& flow, const Allowances& allowances, const QList<Episode>& slow);
QList<Episode> missingEpisodes(const flow::Flow& flow);

/// Something went wrong for a time, by some measure.
struct Occasion {
    TimeRange when;
    double size = 0;
};

/// Whether its like comes at that time on most other days, or a week apart, or more than once a day. `all` may hold it.
bool isRoutine(const Occasion& occasion, const QList<Occasion>& all, const flow::Coverage& known);

/// How many days earlier or later the same time of day is known.
QList<int> otherDaysAt(const TimeRange& when, const flow::Coverage& known);

} // namespace qs::incidents
