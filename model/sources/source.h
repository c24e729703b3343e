#pragma once

#include "model/db/connection.h"
#include "model/domain/actions/plan_item.h"
#include "model/domain/core/error.h"
#include "model/domain/core/phrase.h"
#include "model/domain/records/listing.h"
#include "model/domain/records/observation.h"

#include "model/domain/failures/failure_grouper.h"
#include "model/domain/records/failure_group.h"
#include <functional>
#include <memory>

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
    /// Where a write cannot be rolled back, `apply` takes one item, and may learn only after recording it that the
    /// write found no row. Otherwise empty.
    virtual Phrase whyNothingChanged() const { return {}; }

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

/// One watched system in one database. It reads facts and proposes changes; it judges nothing and writes nothing.
/// Use it on the thread that opened it.
class Source {
public:
    virtual ~Source() = default;

    virtual const Traits& traits() const = 0;
    const QList<Finding>& notices() const { return m_notices; }
    void setNotices(QList<Finding> notices) { m_notices = std::move(notices); }
    virtual ServerState serverState() = 0;
    virtual Fleet readFleet(const ReadContext& context) = 0;
    virtual Summary summarize(const ReadContext& context) = 0;

    /// At most `limit` of each kind, the newest.
    virtual Activity activity(Instant since, int limit, const ReadContext& context) = 0;
    /// `tasks` is about how many there are.
    virtual PastRuns pastRuns(const ReadContext& context, qsizetype /*tasks*/) { return {.takenAt = context.now}; }
    virtual DatabaseHealth databaseHealth() { return {}; }

    /// Only the rules tell running from stuck: both list every claimed job, as running.
    virtual Page<Job> jobs(const JobQuery& query, const ReadContext& context) = 0;
    virtual std::optional<JobDetail> jobDetail(const QString& id, const ReadContext& context) = 0;
    virtual Page<FailedJob> failedJobs(const FailedJobQuery&, const ReadContext&) { return {}; }
    /// The slice of about `size` jobs that follows the value `newest`. Empty where jobs cannot be read in slices.
    virtual std::optional<JobSlice> sliceOfJobs(const Value& /*newest*/, qint64 /*size*/, const ReadContext&)
    {
        return {};
    }
    /// Only a snapshot has them ready.
    virtual std::optional<Failures> storedFailures(const ReadContext&) { return {}; }
    virtual Page<Timer> timers(const TimerQuery& query, const ReadContext& context) = 0;

    /// Is called before each plan is made.
    virtual void planIn(const ReadContext&) {}
    // These are called only for the actions that `traits` lists.
    virtual ActionWrites evict(const Worker&, const QList<Job>& /*heldJobs*/) const
    {
        throw std::logic_error("This source evicts nothing");
    }
    /// What the system's own recovery does to a job of an evicted worker. Empty where the job just stays claimed.
    virtual std::optional<ActionWrites> fateOfHeld(const Job&) const { return {}; }
    virtual ActionWrites stop(const Worker&) const { throw std::logic_error("This source stops nothing"); }
    /// One answer for each job: an error of the kind `Refused` if that job cannot be changed so. `due` is when a job
    /// that is to run again may start.
    virtual QList<Result<ActionWrites>> change(Action, const QList<Job>&, Instant /*now*/, Instant /*due*/) const
    {
        throw std::logic_error("This source has no jobs");
    }
    /// With no changes if the timer has no row.
    virtual PlanItem cancelTimer(const QString& /*id*/, Instant /*now*/)
    {
        throw std::logic_error("This source cancels no timers");
    }
    virtual ActionWrites removeOrphan(const Timer&) const { throw std::logic_error("This source has no orphans"); }
    virtual PlanItem request(const Intent&) { throw std::logic_error("This source takes no requests"); }
    /// May give an item a warning, and take from its changes what the tables no longer have.
    virtual Obstacles findObstacles(QList<PlanItem>&) { return {}; }
    /// The statement that would run, for the operator to read.
    virtual QString describe(const RowChange& change) const = 0;
    virtual std::unique_ptr<RowStore> openRows(Access access) const = 0;

    /// Asks that the running read end with `Cancelled`. Callable from any thread; never waits.
    virtual void cancel() = 0;

    /// What `failure_scan.cpp` last learnt from this source's errors, and when.
    std::pair<std::shared_ptr<failures::FailureGrouper>, Instant>& learntGrouper() { return m_grouper; }

protected:
    /// For `change`, where each job's writes follow from the job alone.
    template <typename Change>
    static QList<Result<ActionWrites>> changeEach(const QList<Job>& jobs, Change changeOne)
    {
        QList<Result<ActionWrites>> all;
        all.reserve(jobs.size());
        for (const Job& job : jobs)
            all << attempt([&] { return changeOne(job); });
        return all;
    }

private:
    QList<Finding> m_notices;
    std::pair<std::shared_ptr<failures::FailureGrouper>, Instant> m_grouper;
};

/// Connects, and detects the system from its schema.
using SourceOpener = std::function<std::unique_ptr<Source>(const db::Address&)>;

} // namespace qs
