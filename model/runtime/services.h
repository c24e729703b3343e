#pragma once

// What the window, the command line and model/sources/runtime may use of the runtime. They include no other header of
// this folder, and see nothing of claims, ticks or a worker's threads. Applications have <queuescope/runtime.h>.

#include "model/domain/core/states.h"
#include "model/domain/records/pause.h"
#include "model/runtime/definition_json.h"
#include "model/runtime/scheduler/timetable.h"
#include "model/runtime/store/claims/lines.h"
#include "model/runtime/store/history.h"
#include "model/runtime/store/queues.h"
#include "model/runtime/store/schema.h"
#include "model/runtime/store/store.h"

#include <atomic>

namespace qs::runtime {

/// What a job is part of.
struct JobOwner {
    QString schedule;
    std::optional<qint64> run;
    /// Instead of now plus the job's delay.
    std::optional<Instant> due;
};

/// Throws at a job that is not valid. The ids are in the order of the jobs.
QList<qint64> enqueue(Txn& txn, const std::vector<api::Job>& jobs, const JobOwner& owner = {});
/// The same for one job, in a transaction of its own. On PostgreSQL that is mostly one round trip.
qint64 enqueueAlone(Store& store, const api::Job& job);
/// A running job is only flagged; its worker ends it. Returns false if it has finished or does not exist.
bool cancelJob(Txn& txn, qint64 id);
std::optional<api::JobStatus> jobStatus(Txn& txn, qint64 id);

/// The state that people are shown. Only the rules tell running from stuck.
JobState shownState(const QByteArray& stored, Instant due, int attempts, Instant now);

using JobSink = std::function<void(const std::vector<api::Job>&)>;

/// Adds all the jobs that `produce` hands over, part by part, or none. The ids are in the order of the jobs.
/// SQLite's write lock is taken only once all are read, to copy them in.
QList<qint64> enqueueInBulk(Store& store, const std::function<void(const JobSink&)>& produce);

struct ScheduleRow {
    QString name;
    QByteArray definition;
    bool paused = false;
    std::optional<Instant> nextDue;
    /// When someone asked for an extra run.
    std::optional<Instant> requested;
    qint64 missed = 0;
    QString problem;

    static constexpr auto columns = "name, definition, paused, next_due, requested, missed, problem";
    static ScheduleRow from(const db::Row& row);
    /// Throws if the stored definition is not valid here.
    api::Schedule schedule() const;
    bool operator==(const ScheduleRow&) const = default;
};

std::optional<ScheduleRow> findSchedule(Txn& txn, const QString& name, const db::Sql& locking = {});

void saveSchedule(Txn& txn, const api::Schedule& schedule);
// These throw if there is no such schedule.
void removeSchedule(Txn& txn, const QString& name);
void setSchedulePaused(Txn& txn, const QString& name, bool paused);
/// Throws while its previous run has not ended.
void requestRun(Txn& txn, const QString& name);

/// Throws if a run with this id is open. A scheduled run gives its schedule and tick.
qint64 startWorkflow(Txn& txn, const QString& id, const api::Workflow& workflow, const QString& schedule = {},
                     std::optional<Instant> due = {});
/// Returns nothing if its latest run has already closed, and throws if it never had one.
QList<qint64> closeWorkflow(Txn& txn, const QString& id);
/// The same, and deletes its timers in this transaction, as far as the settings say so.
void closeAndTrim(Txn& txn, const QString& id);

struct RunInfo {
    qint64 id = 0;
    QString workflow;
    QString state;
    /// Counts from 1.
    qint64 step = 0;
    std::optional<Instant> started;
    std::optional<Instant> closed;
};

/// Newest first.
QList<RunInfo> listRuns(Txn& txn, qint64 beforeId, int limit);
/// Deletes closed runs' timers in a transaction of its own, as the settings say now.
void trimAfterClose(Store& store, const QList<qint64>& runs);

/// The times in which a held lock kept workers from writing.
QList<Pause> readPauses(Txn& txn);

struct Claim;
using Handlers = std::map<std::string, api::Worker::Function, std::less<>>;

/// A program that a worker's own configuration offers under a task's name.
struct NamedTask {
    api::Program program;
    /// For a job that has none of its own; zero for none.
    Duration timeout{};
};

struct WorkerSetup {
    StoreAccess access;
    QStringList queues;
    QString host;
    Handlers jobHandlers;
    Handlers reducerHandlers;
    std::function<void(const QString&)> log;
    /// With these it runs no program, request or statement that the store names.
    std::optional<std::map<std::string, NamedTask>> tasks;

    RunnableTasks runnable() const;
    /// Null unless the job is one of `tasks`.
    const NamedTask* taskFor(const Claim& claim) const;
};

/// A worker, as the program that runs it sees it. All but `run` can be used from any thread.
class WorkerControl {
public:
    virtual ~WorkerControl() = default;

    /// Sets the store up, registers, and works on this thread and others until the worker has drained.
    /// Throws if it cannot start.
    virtual void run(bool untilEmpty) = 0;
    virtual void drain() = 0;
    virtual void abort() = 0;

    std::atomic_bool draining = false;
    std::atomic_int runningJobs = 0;
};

std::shared_ptr<WorkerControl> makeWorker(const WorkerSetup& setup);

} // namespace qs::runtime
