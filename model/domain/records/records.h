#pragma once

#include "model/domain/core/instant.h"
#include "model/domain/core/row.h"
#include "model/domain/records/states.h"

namespace qs {

/// A time as we understand it, beside the text that the database holds.
struct Timestamp {
    /// Empty when the column is NULL or unreadable.
    std::optional<Instant> at;
    QString stored;

    /// For a system that stores instants, not text.
    static Timestamp of(std::optional<Instant> at) { return {at, at ? formatInstant(*at) : QString()}; }
};

struct Worker {
    QString key;
    QString host;
    QString pid;
    Timestamp started;
    Timestamp heartbeat;
    bool stopRequested = false;
    RowRef row;

    /// Where the system gives each heartbeat a timeout of its own: the verdict by that, and the reason.
    std::optional<std::pair<Verdict, QString>> ownVerdict;

    /// "web-2 · pid 7".
    QString label() const;
};

struct Job {
    QString id;
    QString task;
    QString group;
    QString reference;
    JobState state = JobState::Pending;
    QString reason;
    /// Defaults that the state rests on and the operator never confirmed.
    QStringList assumptions;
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
    /// The first line of the latest error.
    QString failure;
    QString workerKey;
    std::optional<double> progress;
    /// Changes whenever the running job writes anything to its row.
    QByteArray progressMark;
    RowRef row;

    /// No row tells which worker has it, so only its timeout can make it stuck.
    bool holderUnknown = false;

    /// "Export #88530".
    QString label() const;
    bool isClaimed() const { return state == JobState::Running || state == JobState::Stuck; }
};

/// The large parts of a job, read only when someone looks at it.
struct JobDetail {
    Job job;
    QString status;
    QString payload;
    QString payloadFormat;
    QString error;
    QString output;
    bool truncated = false;
};

struct Timer {
    QString id;
    QString name;
    QString owner;
    Timestamp due;
    TimerState state = TimerState::Pending;
    QString reason;
    RowRef row;
    /// It is a schedule's next tick.
    bool ofSchedule = false;
    /// In a workflow engine: the domain or namespace, and the run. `owner` is then the workflow's id.
    QString domain;
    QString run;
    /// Where a timer calls a function: "reducer" or "procedure". One with a period has no due time.
    QString kind;
    std::optional<Duration> period;
    /// A payload, which no recording holds.
    QString arguments;

    QString ownerLabel() const { return domain.isEmpty() ? owner : domain + " / " + owner; }
};

/// A reason followed by what it takes for granted.
QString withAssumptions(const QString& reason, const QStringList& assumptions);
QString hostLabel(const QString& host);

} // namespace qs
