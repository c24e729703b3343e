#pragma once

#include "model/db/connection.h"
#include "model/domain/actions/plan_item.h"
#include "model/domain/core/error.h"
#include "model/sources/source.h"

namespace qs {

using db::Access;

/// What is known beforehand to stand in the way of a plan's items.
struct Obstacles {
    QStringList warnings;
    /// As "table.column". They have been taken out of the items' changes.
    QStringList droppedColumns;
};

/// Reads and changes a source's rows for the guard, over a connection of its own.
class RowStore {
public:
    using Recorder = std::function<void(const QList<ItemOutcome>&)>;

    virtual ~RowStore() = default;

    /// Applies items from the front of the batch, as many as fit in a brief hold on the database and at least one.
    /// Hands their outcomes to `record` before they become permanent; if that throws, none does.
    virtual void apply(const QList<PlanItem>& batch, const Recorder& record) = 0;
    /// Where a write cannot be rolled back, `apply` may learn only after recording an item that it changed nothing.
    /// These are the reasons, by the items' places in the last batch.
    virtual QMap<qsizetype, Phrase> whyNothingChanged() const { return {}; }

    virtual std::optional<RowImage> read(const QString& table, const RowImage& key) = 0;
    /// Whether the system may have deleted this row itself, so that its absence does not prove our write.
    virtual bool mayHaveGoneByItself(const RowRecord&) { return false; }
};

/// The writes that do something to one worker or job in one system, and what follows from them.
struct ActionWrites {
    QList<RowChange> changes;
    Phrase consequence;
    /// Of an eviction, where the source knows what becomes of a worker that lives.
    QString ifAlive;
};

/// What every source needs that can be changed at all. Each of the abilities after it gives the writes for some of the
/// actions that the source's traits list.
class Changeable {
public:
    virtual ~Changeable() = default;

    /// The statement that would run, for the operator to read.
    virtual QString describe(const RowChange& change, const ReadContext& context) const = 0;
    virtual std::unique_ptr<RowStore> openRows(Access access, const ReadContext& context) const = 0;
};

class ObstacleFinder {
public:
    virtual ~ObstacleFinder() = default;

    /// May give an item a warning, and take from its changes what the source no longer has.
    virtual Obstacles findObstacles(QList<PlanItem>& items, const ReadContext& context) = 0;
};

class WorkerActions {
public:
    virtual ~WorkerActions() = default;

    virtual ActionWrites evict(const Worker& worker, const QList<Job>& heldJobs, const ReadContext& context) const = 0;
    virtual ActionWrites stop(const Worker& worker, const ReadContext& context) const = 0;
};

/// Without it, the jobs of an evicted worker stay claimed.
class HeldJobRecovery {
public:
    virtual ~HeldJobRecovery() = default;

    /// What the system's own recovery does to a job of an evicted worker.
    virtual ActionWrites fateOfHeld(const Job& job, const ReadContext& context) const = 0;
};

class JobActions {
public:
    virtual ~JobActions() = default;

    /// One answer for each job: an error of the kind `Refused` if that job cannot be changed so. `due` is when a job
    /// that is to run again may start.
    virtual QList<Result<ActionWrites>> change(Action action, const QList<Job>& jobs, Instant due,
                                               const ReadContext& context) const = 0;
};

class TimerCanceller {
public:
    virtual ~TimerCanceller() = default;

    /// With no changes if the timer has no row.
    virtual PlanItem cancelTimer(const QString& id, Instant now) = 0;
};

class OrphanRemover {
public:
    virtual ~OrphanRemover() = default;

    virtual ActionWrites removeOrphan(const Timer& timer) const = 0;
};

/// For actions on queues and schedules, and for enqueueing.
class RequestPlanner {
public:
    virtual ~RequestPlanner() = default;

    virtual PlanItem request(const Intent& intent, const ReadContext& context) = 0;
};

} // namespace qs
