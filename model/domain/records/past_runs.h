#pragma once

#include "model/domain/core/phrase.h"
#include "model/domain/records/states.h"
#include <QHash>

namespace qs {

/// One job of a sample, with no more than the statistics need.
struct SampledJob {
    QString id;
    QString task;
    QString reference;
    JobState state = JobState::Done;
    std::optional<Instant> created;
    std::optional<Instant> due;
    std::optional<Instant> claimed;
    std::optional<Instant> ended;
    int attempts = 0;
    QString error;
    /// It is one of its task's newest jobs, which are all sampled. Older jobs are sampled at intervals.
    bool newest = true;
};

/// Jobs that were made at a steady interval.
struct Series {
    /// Empty unless all jobs of the series have the same reference.
    QString reference;
    Duration period{};
    Instant last;
    QString lastJob;
    JobState lastState = JobState::Done;
    /// How many jobs each of the latest three ticks made, and each of the earliest three; zero if they differ.
    int latelyPerTick = 0;
    int formerlyPerTick = 0;
    /// It had a gap as long before, from the same time of day, as a schedule for office hours does.
    bool restsLikeThis = false;
};

/// What is usual for one task, and how it has been doing lately.
struct TaskPast {
    /// Run times: of the latest runs, and of the earliest in the sample.
    std::optional<Duration> median;
    std::optional<Duration> p95;
    std::optional<Duration> usual;
    /// The median in each part of the last minutes, in milliseconds; -1 where nothing ran.
    QList<qint64> course;
    qint64 latestRuns = 0;
    std::optional<Instant> lastRun;
    /// Of `runs` finished ones. Where no start is stored, it includes the wait.
    std::optional<Duration> longest;
    qint64 runs = 0;
    int mostAttempts = 0;
    std::optional<double> usualFailureRate;
    /// How many of the jobs that ended last failed for good.
    qint64 failedInARow = 0;
    std::optional<Instant> lastFailure;
    /// The commonest of the latest errors, and whether older jobs had none like it.
    QString error;
    bool errorIsNew = false;
    QList<Series> series;
};

/// Read from the history that the rows hold, less often than anything else.
struct PastRuns {
    Instant takenAt;
    QHash<QString, TaskPast> tasks;
    /// Why some or all of it is missing.
    Phrase gap;
};

} // namespace qs
