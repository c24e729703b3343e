#pragma once

#include "model/domain/rules/assessment.h"

namespace qs {

// Why work is not getting done. These are steps of `assess`, in order; each reads what the earlier ones filled in.

QList<JudgedQueue> judgeQueues(const Assessment& assessment);
/// The stored schedules with their verdicts, and then those that show only in the times of their jobs.
QList<Schedule> judgeSchedules(const Assessment& assessment);

/// Those of any source: also a scheduler's functions, which are judged by their counters.
QList<Schedule> schedulesOf(const Assessment& assessment);

/// Queues that nobody serves or that fall behind, and jobs that are overtaken.
QList<Finding> queueFindings(const Assessment& assessment);
QList<Finding> holdFindings(const Assessment& assessment);
QList<Finding> roleFindings(const Assessment& assessment);
/// Waves of failures, endless retries, and tasks or runs that are far slower than usual.
QList<Finding> failureFindings(const Assessment& assessment);
QList<Finding> missedScheduleFindings(const Assessment& assessment);
QList<Finding> capacityFindings(const Assessment& assessment);

/// Marks a queue as not flowing if a faulty hold keeps its jobs back, however short their wait.
void markHeldQueues(Assessment& assessment);
/// Each has the state that the findings about it give it.
QList<JudgedTask> judgeTasks(const Assessment& assessment);
Phrases listUnchecked(const Assessment& assessment);
/// Gives the finding the command for its action, or the system's own advice if the source lacks that action. A command
/// that a doubt would block is left out, and the advice names the doubt.
void completeRemedy(Finding& finding, const Assessment& assessment);
/// Makes notices of the findings that follow from another, and lists them under it.
void linkToRootCauses(Assessment& assessment);

/// Whether a running job has taken far longer than any run of its task that the rows show.
bool isFarTooSlow(const Job& job, const Assessment& assessment);
/// Whether a schedule's current run has gone on through so many slots that it must hang.
bool overruns(const Schedule& schedule, const Assessment& assessment);
/// The share of a task's or queue's recent jobs that failed; empty where successes leave no row.
std::optional<double> failureRate(qint64 failed, qint64 done, const JobTotals& totals);
/// Of the time for which finished jobs were counted.
double perMinute(qint64 count, const Summary& summary);

namespace kind {
inline constexpr auto noWorkers = "no-workers";
inline constexpr auto unclaimed = "unclaimed-jobs";
inline constexpr auto behind = "queue-behind";
inline constexpr auto overtaken = "overtaken";
inline constexpr auto held = "held-jobs";
inline constexpr auto silentWorkers = "silent-workers";
inline constexpr auto timeoutLonger = "timeout-longer";
inline constexpr auto roleMissing = "role-missing";
inline constexpr auto failureWave = "failure-wave";
inline constexpr auto newError = "new-error";
inline constexpr auto endlessRetries = "endless-retries";
inline constexpr auto slowTask = "slow-task";
inline constexpr auto slowRun = "slow-run";
inline constexpr auto scheduleMissed = "schedule-missed";
inline constexpr auto schedulesStopped = "schedules-stopped";
inline constexpr auto sequence = "sequence-exhausted";
inline constexpr auto expiring = "jobs-expiring";
} // namespace kind

} // namespace qs
