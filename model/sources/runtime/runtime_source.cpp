#include "model/sources/runtime/runtime_source.h"

#include "model/db/inspection/catalog.h"
#include "model/db/inspection/health.h"
#include "model/db/sqlite/open_files.h"
#include "model/domain/core/tr.h"
#include "model/runtime/services.h"
#include "model/sources/firing_history.h"
#include "model/sources/runtime/actions.h"
#include "model/sources/runtime/queries.h"
#include "model/sources/runtime/workflow_runs.h"
#include "model/sources/sql/recent_work.h"
#include "model/sources/sql/sql_queue_source.h"
#include "model/sources/sql/sql_row_store.h"

namespace qs::runtime {
namespace {

/// Workers beat at least once a second, so a lock that has let no heartbeat through for this long is being held.
constexpr Duration longestNormalLull = 2s;

struct StoreReader : QueueTables {
    StoreReader(db::Connection& connection, const ReadContext& given)
        : transaction(connection, Access::ReadOnly), context(given)
    {
    }

    QList<JobTable> jobTables() override { return {jobTable(txn, context)}; }

    db::Transaction transaction;
    ReadTxn txn{Txn(transaction)};
    const ReadContext& context;
};

class RuntimeSource : public SqlQueueSource,
                      public FiringHistory,
                      public OrphanRemover,
                      public RequestPlanner,
                      public WorkflowLister {
public:
    RuntimeSource(std::unique_ptr<db::Connection> opened, db::Address address, int version)
        : SqlQueueSource(std::move(opened), std::move(address)), m_version(version),
          m_latestVersion(storeFormat(connection().engine()).latest()), m_statements(statementsFor(reading({})->txn)),
          m_traits{
              .about = {.system = "QueueScope runtime",
                        .version = QString::number(version),
                        .engine = connection().product(),
                        .features = {Tr::phrase("Heartbeats go on during jobs"),
                                     Tr::phrase("Settings come from the store")}},
              .workers = {.fencedClaims = true},
              .changes = {.actions = offeredActions(), .spreadable = {Action::Retry, Action::RunNow}},
              .advice =
                  {{situation::startWorker, {{}, "queuescopectl worker {source}"}},
                   {situation::serveTasks,
                    {Tr::phrase(
                         "These jobs name tasks, so give the worker your own tasks file, or start the program that has their handlers."),
                     "queuescopectl worker {source} --tasks tasks.toml"}},
                   {situation::serveQueue, {{}, "queuescopectl worker {source} --queue {queue}"}}},
              .timers = {.ownSchedules = true, .listsWorkflows = true},
              .errors = {{"Timed out after ", ErrorMeaning::TimedOut},
                         {"Its worker's process died", ErrorMeaning::Interrupted},
                         {"Its worker was evicted", ErrorMeaning::Interrupted},
                         {"Its worker was silent past the requeue timeout", ErrorMeaning::Rescued},
                         {"Its worker quit", ErrorMeaning::PutOff}}}
    {
    }

    const Traits& traits() const override { return m_traits; }

    ServerState serverState() override
    {
        db::Transaction transaction(connection(), Access::ReadOnly);
        Txn txn(transaction);
        ServerState state = db::readServerState(transaction);
        state.settings = readStoredSettings(txn);
        return state;
    }

    Fleet readFleet(const ReadContext& context) override
    {
        Fleet fleet = runtime::readFleet(reading(context)->txn, context);
        if (address().isFile())
            addHeldLock(fleet, context.now);
        return fleet;
    }

    Summary summarize(const ReadContext& context) override
    {
        Summary summary = runtime::summarize(reading(context)->txn, context);
        return withClues(std::move(summary), context);
    }

    Activity activity(Instant since, int limit, const ReadContext& context) override
    {
        const auto store = reading(context);
        Activity activity = readActivity(store->jobTables(), since, limit);
        addScheduleRuns(store->txn, activity, since, limit);
        return activity;
    }

    std::optional<FiringsBySchedule> firings(const QStringList& names, const TimeRange& range,
                                             const ReadContext& context) override
    {
        return readScheduleRuns(reading(context)->txn, names, range);
    }

    DatabaseHealth databaseHealth() override
    {
        return db::readHealth(connection(), "qs_workers", {"qs_jobs", "qs_workers", "qs_timers"});
    }

    std::optional<JobDetail> jobDetail(const QString& id, const ReadContext& context) override
    {
        auto detail = SqlQueueSource::jobDetail(id, context);
        if (detail && detail->job.isClaimed() && detail->job.row.seen.value("cancel_requested").toBool())
            detail->status = Tr::phrase("being cancelled");
        return detail;
    }

    Page<Timer> timers(const TimerQuery& query, const ReadContext& context) override
    {
        return listTimers(reading(context)->txn, query, context);
    }

    Page<WorkflowRun> workflowRuns(const WorkflowRunQuery& query, const ReadContext& context) override
    {
        return listWorkflowRuns(reading(context)->txn, query, context);
    }

    ActionWrites evict(const Worker& worker, const QList<Job>& heldJobs, const ReadContext&) const override
    {
        return evictWorker(worker, heldJobs);
    }
    ActionWrites stop(const Worker& worker, const ReadContext&) const override { return stopWorker(worker); }
    QList<Result<ActionWrites>> change(Action action, const QList<Job>& jobs, Instant due,
                                       const ReadContext& context) const override
    {
        QList<Result<ActionWrites>> all;
        all.reserve(jobs.size());
        for (const Job& job : jobs)
            all << attempt([&] { return changeJob(action, job, context.now, due); });
        return all;
    }
    ActionWrites removeOrphan(const Timer& timer) const override { return deleteTimer(timer); }

    PlanItem request(const Intent& intent, const ReadContext& context) override
    {
        const auto store = reading(context);
        // A worker may have upgraded the store since we opened it.
        m_statements = statementsFor(store->txn);
        if (intent.info().target == ActionInfo::Target::Workflows)
            return intent.action == Action::StartWorkflow ? planWorkflowStart(store->txn, intent)
                                                          : planWorkflowClose(store->txn, intent, context.now);
        return intent.info().target == ActionInfo::Target::Queues ? planQueueChange(store->txn, intent)
                                                                  : planRequest(store->txn, intent);
    }

    QString describe(const RowChange& change, const ReadContext& context) const override
    {
        return change.operation == RowChange::Operation::Request ? describeRequest(change)
                                                                 : SqlQueueSource::describe(change, context);
    }

    std::unique_ptr<RowStore> openRows(Access access, const ReadContext&) const override
    {
        // Longer than a reducer's usual budget, for which it may hold SQLite's only lock.
        return std::make_unique<SqlRowStore>(address(), access, m_statements, carryOut, db::Deadlines{.lock = 8s});
    }

private:
    RowStatements statements(const ReadContext&) const override { return m_statements; }

    std::unique_ptr<QueueTables> reader(const ReadContext& context, QueueTables::Kind) override
    {
        return reading(context);
    }

    std::unique_ptr<StoreReader> reading(const ReadContext& context)
    {
        auto store = std::make_unique<StoreReader>(connection(), context);
        // A worker may upgrade an old store at any time.
        if (m_version < m_latestVersion)
            m_version = static_cast<int>(store->txn.run("SELECT version FROM qs_format").scalar().toInteger());
        store->txn.version = m_version;
        return store;
    }

    /// Workers can record a pause only once it is over, so one that is going on has to be seen from outside.
    void addHeldLock(Fleet& fleet, Instant now)
    {
        Instant heard;
        for (const Worker& worker : fleet.workers)
            heard = std::max(heard, worker.heartbeat.at.value_or(heard));
        const auto holder = !fleet.workers.isEmpty() && now - heard > longestNormalLull
                                ? db::writeLockHolder(address().database)
                                : std::nullopt;
        if (holder) {
            fleet.lockHolder = QString::number(*holder);
            m_heldLock = {heard, now};
        } else if (m_heldLock && now - m_heldLock->ended > 1min) {
            m_heldLock.reset();
        }
        // It stays a while after its end, until the workers have caught up.
        if (m_heldLock)
            fleet.pauses << *m_heldLock;
    }

    int m_version;
    int m_latestVersion;
    RowStatements m_statements;
    Traits m_traits;
    std::optional<Pause> m_heldLock;
};

} // namespace

std::unique_ptr<Source> detect(std::unique_ptr<db::Connection>& connection, const db::Address& address)
{
    if (!canHoldStore(address.engine))
        return nullptr;
    const int version = [&] {
        db::Transaction transaction(*connection, Access::ReadOnly);
        return db::storedVersion(transaction, storeFormat(address.engine));
    }();
    return version == 0 ? nullptr : std::make_unique<RuntimeSource>(std::move(connection), address, version);
}

} // namespace qs::runtime
