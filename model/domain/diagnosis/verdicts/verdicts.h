#pragma once

#include "model/domain/core/phrase.h"
#include "model/domain/diagnosis/assessment/assessment.h"

namespace qs {

/// A stored time may lead our clock by this much before it counts as lying in the future: it may be rounded up, and
/// written while we read.
inline constexpr Duration futureTolerance = 5s;
/// Clocks that differ by more than this are skewed. Synchronised ones differ by far less.
inline constexpr Duration skewTolerance = 10s;
/// The runtime fires within milliseconds, so a tick that is this late is not merely waiting for the next poll.
inline constexpr Duration ownTickGrace = 10s;

// Steps of `assess`, in order. Each reads what the earlier ones filled in.

/// A time in the hour that repeats at the end of summer time is read as the later one. Where every worker has been
/// silent since the first pass, what they did is moved back there.
void settleRepeatedHour(Observation& observation);
/// Tells running from stuck; any other job passes through.
Job judgeJob(Job job, const Assessment& assessment);
QList<JudgedWorker> judgeWorkers(const Assessment& assessment);
QList<JudgedQueue> judgeQueues(const Assessment& assessment);
/// The stored schedules with their verdicts, and then those that show only in the times of their jobs.
QList<Schedule> judgeSchedules(const Assessment& assessment);
QHash<QString, Death> rememberDeaths(const Assessment& assessment);
Phrases listUnchecked(const Assessment& assessment);
/// Those that are no findings.
QList<Doubt> raiseDoubts(const Assessment& assessment);

/// The doubts that block `intent`, when this machine's clock reads `now`.
QList<Doubt> doubtsAgainst(const Intent& intent, const Assessment& assessment, Instant now);
/// The doubt that blocks `intent` for this judged job, because its state rests on a guess.
std::optional<Doubt> doubtAbout(const Job& job, const Intent& intent, const Assessment& assessment);
/// No worker seems alive, but the newest heartbeat would be fresh in another zone. Only further polls can tell.
bool silenceLooksLikeAZone(const Assessment& assessment);
/// Adds the time zone when it was neither set nor measured.
Phrases withAssumedZone(Phrases assumptions, const ReadContext& context);

/// Whether a running job has taken far longer than any run of its task that the rows show.
bool isFarTooSlow(const Job& job, const Assessment& assessment);

/// Those of any source: also a scheduler's functions, which are judged by their counters.
QList<Schedule> schedulesOf(const Assessment& assessment);
/// The tasks that are named after one, as "schedule.step". No job is expected of them.
QSet<QString> stepsOfPausedSchedules(const Assessment& assessment);
/// Whether a schedule's current run has gone on through so many slots that it must hang.
bool overruns(const Schedule& schedule, const Assessment& assessment);
/// A reducer that missed ticks runs once, for the last of them. Where the reducer thread was busy meanwhile, this moves
/// the run's due time back to the first, so that the wait shows.
QList<Span> withMissedTicks(QList<Span> runs, const QList<Span>& earlier, const QList<Schedule>& schedules);
/// How much of the run lies between the two.
Duration timeWithin(const Span& run, Instant from, Instant to);
/// Whether a thread that was busy for so much of a wait is the reason for it.
bool fillsTheWait(Duration busy, Duration wait);

} // namespace qs
