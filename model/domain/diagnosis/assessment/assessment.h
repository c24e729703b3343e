#pragma once

#include "model/domain/core/phrase.h"
#include "model/domain/diagnosis/assessment/history.h"
#include "model/domain/records/queue.h"

#include <QSet>

#include <memory>

namespace qs {

struct AssessmentIndex;

struct JudgedWorker {
    Worker worker;
    Verdict verdict = Verdict::Unknown;
    Phrase reason;
    Phrases assumptions;
    /// The latest sign of life: a heartbeat, a claim, or progress on its job.
    std::optional<Instant> lastHeard;
    QList<Job> jobs;
    /// Jobs that it may still be running, though their rows have ended or name another worker.
    QList<Job> lostJobs;

    /// It was heard within the stale threshold.
    bool isAlive() const { return verdict == Verdict::Alive; }
    /// Also one whose silence is explained, or proves nothing.
    bool mayBeAlive() const { return verdict != Verdict::Stale && verdict != Verdict::Suspect; }
};

/// An observation and everything that the rules conclude from it. Immutable once made, so threads share it freely.
struct Assessment {
    Observation observation;
    History history;
    /// Those that need attention first.
    QList<JudgedWorker> workers;
    /// The fleet's claims, each running or stuck.
    QList<Job> claims;
    /// Worst first.
    QList<Finding> findings;
    QList<Doubt> doubts;

    /// When each worker was last heard, by its stored heartbeat or by our seeing that move.
    QHash<QString, Instant> heartbeats;
    /// By worker: how far its clock is known to be behind, which makes its claims look that much older.
    QHash<QString, Duration> clockLags;
    /// By queue: the job that workers took last, of those that they still hold.
    QHash<QString, Job> newestClaims;
    /// Those of the observation's `SchedulerMetrics`.
    QList<JudgedFunction> functions;
    /// Worst first.
    QList<JudgedQueue> queues;
    QList<JudgedTask> tasks;
    /// What no rule could check, and why.
    Phrases unchecked;
    /// Only `assess` makes one. Whoever changes the lists of a copy must drop it.
    std::shared_ptr<const AssessmentIndex> index;

    /// Leaves out the time in which no worker could write.
    Duration silenceSince(Instant heard) const { return timeOutside(observation.fleet.pauses, heard, now()); }
    const ReadContext& context() const { return observation.context; }
    const Traits& traits() const { return observation.traits; }
    Instant now() const { return observation.context.now; }

    const JudgedWorker* worker(const QString& key) const;
    QList<JudgedWorker> workersWith(Verdict verdict) const;
    bool anyAlive() const;
    /// Those that may be alive, and have that role.
    QList<const JudgedWorker*> living(const QString& role) const;
    /// Whether a worker has just taken or ended one of these jobs.
    bool takenLately(const TaskLoad& load) const;
    bool anyTakenLately() const;
    /// Whether a lack of workers in the rows means that there are none.
    bool knowsWorkers() const;
    const JudgedQueue* queue(const QString& name) const;
    /// The findings that follow from no other.
    QList<Finding> rootCauses() const;
    QList<Finding> consequencesOf(const Finding& root) const;
    qint64 count(Verdict verdict) const;
    Count count(JobState state) const;
    /// "2 stale, 5 alive", or "none".
    QString workerCounts() const;
    QString jobCounts() const;
    QString timerCounts() const;
    qint64 overdueOneShots() const;
    /// The due jobs of the queues that keep to their max-wait.
    qint64 waitingAsAllowed() const;
    /// Fine, Warning or Critical. Notices do not count.
    Severity health() const;
};

using AssessmentPtr = std::shared_ptr<const Assessment>;

/// Throws if the source cannot filter its timers that way, since ignoring a scope would widen a cleanup.
void requireScopeSupport(const TimerScope& scope, const Assessment& assessment);

} // namespace qs
