#pragma once

#include "model/domain/core/phrase.h"
#include "model/domain/records/job_attempt.h"
#include <QHash>

namespace qs {

/// Jobs that were made at a steady interval.
struct Series {
    /// Empty unless all jobs of the series have the same reference.
    QString reference;
    Duration period{};
    Instant last;
    QString lastJob;
    bool lastFailed = false;
    /// How many jobs each of the latest three ticks made, and each of the earliest three; zero if they differ.
    int latelyPerTick = 0;
    int formerlyPerTick = 0;
    /// How far its gaps stray from the period, apart from those in which it rested.
    Duration jitter{};
    /// It had a gap as long before, from the same time of day, as a schedule for office hours does.
    bool restsLikeThis = false;
};

/// Errors that differ only in their ids, numbers and the like.
struct SeenError {
    QString pattern;
    /// The latest of them.
    QString text;
    ErrorMeaning meaning = ErrorMeaning::None;
    TimeRange seen;
    qint64 count = 0;
};

/// What the rows show of one task's jobs, beyond the counts in the flow.
struct TaskPast {
    /// Its latest attempts that ended, newest first. The failures include those that were only put off.
    QList<JobAttempt> successes;
    QList<JobAttempt> failures;
    /// The latest first.
    QList<SeenError> errors;
    /// Of `runs` finished ones. Where no start is stored, it includes the wait.
    std::optional<Duration> longest;
    qint64 runs = 0;
    /// Of the latest runs whose start is stored.
    std::optional<Duration> p95;
    /// Of the jobs that finished.
    int mostAttempts = 0;
    /// How many of the jobs that ended last failed for good.
    qint64 failedInARow = 0;
    QList<Series> series;
};

struct PastRuns {
    Instant takenAt;
    QHash<QString, TaskPast> tasks;
    /// Why some or all of it is missing.
    Phrase gap;
};

} // namespace qs
