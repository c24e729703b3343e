#pragma once

#include "model/domain/core/argument.h"
#include "model/domain/core/phrase.h"
#include "model/domain/core/row.h"
#include "model/domain/core/states.h"
#include "model/domain/core/timestamp.h"
#include "model/domain/records/hold.h"
#include "model/domain/records/job_attempt.h"

namespace qs {

struct Job {
    QString id;
    QString task;
    QString queue;
    QString reference;
    JobState state = JobState::Pending;
    Phrase reason;
    /// Defaults that the state rests on and the operator never confirmed.
    Phrases assumptions;
    Timestamp created;
    Timestamp due;
    Timestamp claimed;
    Timestamp finished;
    int attempts = 0;
    /// Whether the system would start it again by itself.
    bool attemptsLeft = true;
    /// Zero for none.
    Duration timeout{};
    int priority = 0;
    /// One line of the latest error.
    QString failure;
    QString workerKey;
    std::optional<double> progress;
    /// Changes whenever the running job writes anything to its row.
    QByteArray progressMark;
    RowRef row;

    /// No row tells which worker has it, so only its timeout can make it stuck.
    bool holderUnknown = false;
    /// Its timeout is only the system's default.
    bool timeoutAssumed = false;
    /// It is stuck or has failed only by a timeout or a number of retries that the operator never confirmed.
    bool stateAssumed = false;
    /// It is past its assumed timeout, and the rows show that the real one is longer.
    bool outlastsAssumedTimeout = false;
    /// A waiting job has taken its unique key, so it cannot go back to waiting.
    bool superseded = false;
    /// The rows show that its worker is gone, though they hold no heartbeat that says so.
    bool abandoned = false;
    /// Its system has forgotten it along with its worker, and only our own copy is left.
    bool lost = false;
    /// Where a running job's own row takes the heartbeats.
    std::optional<Instant> heartbeat;
    std::optional<Duration> silenceAllowed;
    std::optional<Hold> hold;
    /// The id of the group that its error belongs to.
    QString failureGroup;
    /// Only where the query asked for them. They are payload.
    QList<Argument> arguments;
    /// The name of the argument or field in which a search found it.
    QString matched;

    /// "Export #88530".
    QString label() const;
    bool isClaimed() const { return state == JobState::Running || state == JobState::Stuck; }
};

struct Attempt {
    int number = 0;
    std::optional<Instant> at;
    QString error;
};

/// What made a job, as far as the rows tell.
struct JobOrigin {
    enum class Kind { Unknown, Enqueue, Schedule, Workflow };

    Kind kind = Kind::Unknown;
    /// Of the schedule or the workflow. May be empty.
    QString name;
};

/// The large parts of a job, read only when someone looks at it.
struct JobDetail {
    Job job;
    Phrase status;
    QString payload;
    Phrase payloadFormat;
    QString error;
    QString output;
    bool truncated = false;
    /// The job that holds it back, the one that holds that back, and so on.
    QList<Job> holders;
    /// Those that failed, oldest first, where the system keeps more than the last.
    QList<Attempt> failedAttempts;
    /// All that the rows tell of, oldest first.
    QList<JobAttempt> attempts;
    JobOrigin origin;
};

/// A reason followed by what it takes for granted.
Phrase withAssumptions(const Phrase& reason, const Phrases& assumptions);

} // namespace qs
