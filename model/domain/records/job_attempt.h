#pragma once

#include "model/domain/core/instant.h"
#include "model/domain/records/known_error.h"
#include <QStringList>

namespace qs {

/// One attempt at a job, or the wait for one, with no payload.
struct JobAttempt {
    /// `Failed` leaves the job another attempt, and `GaveUp` does not.
    enum class Outcome { Waiting, Running, Done, Failed, GaveUp, Cancelled };

    QString job;
    QString queue;
    QString task;
    QString reference;
    /// From 1.
    int number = 1;
    Outcome outcome = Outcome::Waiting;
    /// Of a job's attempts, this one stands for its arrival.
    bool arrival = false;
    /// The rows tell only that there was such an attempt, and its times are made up.
    bool guessed = false;
    /// When its job was made, and when that first fell due.
    std::optional<Instant> created;
    std::optional<Instant> firstDue;
    /// Each is empty where the rows do not tell.
    std::optional<Instant> due;
    std::optional<Instant> began;
    std::optional<Instant> ended;
    QString worker;
    /// One line.
    QString error;
    ErrorMeaning meaning = ErrorMeaning::None;

    /// The id that its job has now, if a retry has given it another.
    QString laterJob;

    bool wasPutOff() const { return outcome == Outcome::Failed && meaning == ErrorMeaning::PutOff; }
    bool hasFailed() const { return (outcome == Outcome::Failed || outcome == Outcome::GaveUp) && !wasPutOff(); }
};

struct AttemptQuery {
    /// The jobs that ended in this time. `to` may be `Instant::max()`.
    TimeRange ended;
    /// Only those that were made before this.
    std::optional<Instant> madeBefore;
    /// Also the jobs that run, and those that have waited or backed off since this instant or later.
    std::optional<Instant> openSince;
    /// With `openSince`: also these, in whatever state. Some systems do not note when an attempt failed.
    QStringList wereRunning;
    /// As the page before gave it.
    std::optional<qint64> lastId;
    /// Whether to look for jobs that ended before that time.
    bool looksFurther = false;
    /// Leaves out workers and references, which can cost more than all the rest.
    bool brief = false;
    /// Of each kind of row.
    qint64 limit = 0;
};

struct AttemptPage {
    QList<JobAttempt> attempts;
    /// Where the limit cut the query's time short, this is later than its beginning.
    Instant completeFrom;
    /// Some are missing all the same.
    bool partial = false;
    /// Finished jobs do not tell when they began.
    bool lacksStarts = false;
    /// With `looksFurther`: whether any ended before `completeFrom`.
    bool earlierSuccesses = false;
    bool earlierFailures = false;
    /// With `openSince`, where ids count up and finished jobs are deleted: the highest that has been given out.
    std::optional<qint64> lastId;
    /// Then also how many jobs with ids above the query's `lastId` are not due yet.
    qint64 laterJobs = 0;
    /// How far apart the ids of successive jobs are.
    qint64 idStep = 1;
    /// With `openSince`, in place of `lastId`: a counter of the jobs that have succeeded.
    std::optional<qint64> successCount;
    /// By queue and task, where the system counts that too: how many succeeded lately.
    QList<std::tuple<QString, QString, qint64>> recentSuccesses;
};

} // namespace qs
