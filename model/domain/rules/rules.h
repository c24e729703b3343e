#pragma once

#include "model/domain/core/phrase.h"
#include "model/domain/rules/assessment.h"

namespace qs {

/// A stored time may lead our clock by this much before it counts as lying in the future.
inline constexpr Duration futureTolerance = 5s;
/// Clocks that differ by more than this are skewed.
inline constexpr Duration skewTolerance = 10s;

// The steps of `assess`, in order. Each reads what the earlier ones filled in.

/// Tells running from stuck; any other job passes through.
Job judgeJob(Job job, const Assessment& assessment);
QList<JudgedWorker> judgeWorkers(const Assessment& assessment);
/// Each has the kind of the doubt that it raises.
QList<Finding> clockFindings(const Assessment& assessment);
QList<Finding> workerFindings(const Assessment& assessment);
QList<Finding> jobFindings(const Assessment& assessment);
/// Also those about timers and the write lock.
QList<Finding> scheduleFindings(const Assessment& assessment);
/// Schedules that are starved, late or firing too often.
QList<Finding> latenessFindings(const Assessment& assessment);
QHash<QString, Death> rememberDeaths(const Assessment& assessment);
/// Backlog, progress and crash loops.
QList<Finding> trendFindings(const Assessment& assessment);
QList<Finding> databaseFindings(const Assessment& assessment);
std::optional<Finding> indexAdvice(const Assessment& assessment);
/// From a pass over a workflow engine's timers.
QList<Finding> timerScanFindings(const Assessment& assessment);
QList<Doubt> raiseDoubts(const Assessment& assessment, const QList<Finding>& aboutClocks);

/// The doubts that block `intent`, when this machine's clock reads `now`.
QList<Doubt> doubtsAgainst(const Intent& intent, const Assessment& assessment, Instant now);
/// The doubt that blocks `intent` for this judged job, because its state rests on a guess.
std::optional<Doubt> doubtAbout(const Job& job, const Intent& intent, const Assessment& assessment);

/// No worker seems alive, but the newest heartbeat would be fresh in another zone. Only further polls can tell.
bool silenceLooksLikeAZone(const Assessment& assessment);

/// A reducer that missed ticks runs once, for the last of them. Where the reducer thread was busy meanwhile, this moves
/// the run's due time back to the first, so that the wait shows.
QList<Span> withMissedTicks(QList<Span> runs, const QList<Span>& earlier, const QList<Schedule>& schedules);

/// Throws if the source cannot filter its timers that way, since ignoring a scope would widen a cleanup.
void requireScopeSupport(const TimerScope& scope, const Assessment& assessment);

/// Those that were raised.
QList<Finding> present(const QList<std::optional<Finding>>& found);
/// Adds the time zone when it was neither set nor measured.
Phrases withAssumedZone(Phrases assumptions, const ReadContext& context);

} // namespace qs
