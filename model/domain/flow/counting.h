#pragma once

#include "model/domain/flow/flow.h"
#include "model/domain/records/job_attempt.h"

namespace qs::flow {

/// The moments of an attempt that the flow counts.
enum class Event { Arrival, Start, End };

inline Key keyOf(const JobAttempt& attempt)
{
    return {attempt.queue, attempt.task};
}

/// Empty if the attempt has no such moment, or the rows do not tell when it was.
std::optional<Instant> timeOf(Event event, const JobAttempt& attempt);
void count(Event event, const JobAttempt& attempt, Figures& into);
/// Spreads the time in which a slot was busy over the steps that it touches.
void addBusyTime(Flow& flow, const Key& key, const TimeRange& busy, double slotCount = 1);
/// Spreads a count evenly over the steps of a range.
void spreadCount(Flow& flow, const Key& key, const TimeRange& range, qint64 count, qint32 Figures::* into);

/// Adds all that the attempts did in these times, which are in order. One that has not ended lasts through them all.
void countAttempts(Flow& flow, const QList<JobAttempt>& attempts, const QList<TimeRange>& times);
/// Where finished jobs are deleted: counts the ids that are missing between those that are left as jobs that arrived.
void countMissingIds(Flow& flow, const QList<JobAttempt>& left, qint64 idStep, const QList<TimeRange>& times);

} // namespace qs::flow
