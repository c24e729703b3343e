#pragma once

#include "model/db/redis/client.h"
#include "model/domain/records/failure_group.h"
#include "model/domain/schedules/timing.h"
#include "model/sources/changing_abilities.h"

#include <span>

namespace qs::redis {

/// A list or a sorted set whose members are jobs, or their ids.
struct JobSet {
    /// Workers take a list's jobs from the one end or from the other.
    enum class Shape { Sorted, TakenLeft, TakenRight };

    QByteArray key;
    /// That of its jobs. With `Scheduled` and `Retrying` the score is when they fall due, and with `Failed`, `Done` and
    /// `Cancelled` when they ended.
    JobState state = JobState::Pending;
    Shape shape = Shape::Sorted;
    /// Empty where all queues share it.
    QString queue;
    double scorePerSecond = 1;
    /// The score is instead when the ended job is to be dropped.
    bool scoredByExpiry = false;
    /// Its scheduled jobs include those that wait for another attempt.
    bool alsoRetrying = false;
    /// Its jobs wait for other jobs.
    bool dependent = false;
    /// About how large a member is, where that is a whole job and not its id.
    qint64 memberBytes = 0;

    /// So many make a reply that takes little of Redis's time and memory.
    qint64 membersPerRead() const;

    bool isList() const { return shape != Shape::Sorted; }
    bool isTimed() const { return state == JobState::Scheduled || state == JobState::Retrying; }
    bool hasEnded() const { return !isTimed() && state != JobState::Pending; }
    QByteArray scoreAt(Instant at) const;
    std::optional<Instant> timeOf(const QByteArray& score) const;
};

/// The queues, and where their jobs are.
struct Layout {
    struct Queue {
        bool paused = false;
        QueueLimits limits;
        /// What else keeps all its due jobs back.
        std::optional<Hold> hold;
        /// What keeps those back that have fallen due and are still among the scheduled.
        std::optional<Hold> holdOfScheduled;
    };

    QMap<QString, Queue> queues;
    QList<JobSet> sets;
};

struct Entry {
    const JobSet* set = nullptr;
    QByteArray member;
    QByteArray score;
};

/// A job as its system stores it. There can be very many, so its texts stay bytes.
struct StoredJob {
    /// Empty if the job has gone since its entry was read.
    QByteArray id;
    QByteArray task;
    QString queue;
    JobState state = JobState::Pending;
    /// Where it is. For a running job, `score` is any value that changes when it is claimed again.
    QByteArray key;
    QByteArray member;
    QByteArray score;
    std::optional<Instant> created;
    std::optional<Instant> due;
    /// Of its first attempt, where a retry leaves that stored.
    std::optional<Instant> firstDue;
    /// Of its latest attempt.
    std::optional<Instant> began;
    std::optional<Instant> ended;
    /// How many have begun.
    int attempts = 0;
    int priority = 0;
    Duration timeout{};
    QByteArray worker;
    /// The name of the schedule that made it.
    QByteArray schedule;
    QByteArray error;
    QByteArray payload;
    /// As for `argumentsIn`.
    const char* argumentsAt = "";
    QByteArray output;
    std::optional<Hold> hold;
    /// As in `Job`.
    std::optional<Instant> heartbeat;
    bool abandoned = false;
    bool lost = false;

    bool hasEnded() const
    {
        return state == JobState::Failed || state == JobState::Done || state == JobState::Cancelled;
    }
    /// When it last ended or began, or else was made.
    std::optional<Instant> latest() const;
};

/// How much of a job is read. Where one read gives all, a system may give more than was asked for.
enum class Detail { Brief, Error, Whole };

struct Running {
    QList<Worker> workers;
    QList<StoredJob> jobs;
    QStringList queuesWithoutWorker;
};

/// The jobs that ended, as a log tells them where the system may have removed the jobs themselves.
struct LoggedJobs {
    QList<StoredJob> jobs;
    /// Before this, some successes are neither stored nor logged.
    std::optional<Instant> successesSince;
};

/// The commands that must follow these writes, or their undo, for the system to notice them. They are not journalled.
using FollowUps = std::function<QList<Command>(const QList<RowRecord>&)>;

/// What is particular to one system that keeps its queues in Redis. `RedisSource` does all the rest.
class QueueSystem {
public:
    virtual ~QueueSystem() = default;

    virtual Traits traits() = 0;
    /// Its own defaults for our settings.
    virtual Settings settings() const { return {}; }
    /// Called once for each poll, for a system whose queues have to be searched for.
    virtual void lookForQueues() {}
    virtual Layout readLayout() = 0;
    /// One job for each entry. The state, the place and the queue's holds are filled in afterwards.
    virtual QList<StoredJob> load(std::span<const Entry> entries, Detail detail) = 0;
    /// The same for a set of failed jobs, with only what groups them. Empty where that would save little.
    virtual std::optional<QList<FailedJob>> loadFailed(std::span<const Entry>) { return {}; }
    virtual Running readRunning(const Layout& layout, Detail detail, const ReadContext& context) = 0;
    /// The queue and the member of each of these jobs. Empty where jobs have no keys, and have to be searched for.
    virtual std::optional<QList<std::pair<QString, QByteArray>>> locate(const QStringList& ids) = 0;
    /// Schedules, roles and retention.
    virtual void addUpkeep(Summary& summary, const Layout& layout, const ReadContext& context) = 0;
    /// Where a schedule makes a job ahead of its slot: that slot.
    virtual std::optional<Instant> slotAheadOf(const Job&) const { return {}; }
    /// Empty if the system keeps no log.
    virtual std::optional<LoggedJobs> loggedJobs(const TimeRange&) { return {}; }
    /// Fills `successCount` and `recentSuccesses`, where successes are only counted.
    virtual void addCounters(AttemptPage&, Instant /*now*/) {}

    virtual QList<Result<ActionWrites>> change(Action action, const QList<Job>& jobs, const ReadContext& context) = 0;
    virtual ActionWrites evict(const Worker&, const QList<Job>& /*heldJobs*/, const ReadContext&) { return {}; }
    virtual Phrase fateOfHeld() const { return {}; }
    /// For queues that exist, and are not in that state yet.
    virtual ActionWrites setPaused(const QStringList& /*queues*/, bool /*paused*/) { return {}; }
    virtual FollowUps followUps() const = 0;
};

/// Empty unless it is a number of such units since 1970, in a plausible year.
std::optional<Instant> instantOf(QByteArrayView number, double perSecond = 1);

/// A schedule that its system fires.
Schedule scheduleOf(const QString& name, const QString& task, const StoredTiming& timing, Instant now);

/// The job, with the place that a change starts from as its `row`.
Job toJob(const StoredJob& stored, const ReadContext& context);
QByteArray keyOf(const Job& job);
QByteArray memberOf(const Job& job);
QByteArray scoreOf(const Job& job);

} // namespace qs::redis
