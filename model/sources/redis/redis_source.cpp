#include "model/sources/redis/redis_source.h"

#include "model/domain/core/tr.h"
#include "model/sources/arguments/input_reader.h"
#include "model/sources/arguments/job_arguments.h"
#include "model/sources/firing_history.h"
#include "model/sources/hold_chains.h"
#include "model/sources/job_past_reader.h"
#include "model/sources/payload.h"
#include "model/sources/reading_abilities.h"
#include "model/sources/redis/changing/key_store.h"
#include "model/sources/redis/reading/job_reader.h"
#include "model/sources/redis/reading/past_reader.h"

namespace qs::redis {

namespace {

QString productOf(const Fields& server)
{
    return server.contains("valkey_version") ? "Valkey" : "Redis";
}

void addCaveats(ChangeSupport& changes)
{
    const Phrase durability = Tr::phrase(
        "Redis confirms a change before it is on disk or on a replica, so a crash or a failover just afterwards can take it back.");
    for (const Action action : changes.actions + QList{Action::Undo})
        changes.caveats[action] << durability;
    changes.caveats[Action::Delete]
        << Tr::phrase(
               "A waiting job that stands more than %1 places from both ends of its list is skipped, since removing it would block Redis. Undo puts a waiting job back beside its neighbours, or else first in line.")
               .arg(Count{deepestInAList}.phrase());
    changes.caveats[Action::Retry] << Tr::phrase(
                                          "Undo reaches a waiting job only within %1 places of an end of its list.")
                                          .arg(Count{deepestInAList}.phrase());
}

class RedisSource : public Source,
                    public JobLister,
                    public InputReader,
                    public JobPastReader,
                    public JobScanner,
                    public RunHistory,
                    public FiringHistory,
                    public HealthReader,
                    public Changeable,
                    public JobActions,
                    public WorkerActions,
                    public HeldJobRecovery,
                    public RequestPlanner {
public:
    RedisSource(std::unique_ptr<Client> client, std::unique_ptr<QueueSystem> system)
        : m_client(std::move(client)), m_system(std::move(system)), m_jobs(*m_client, *m_system),
          m_past(*m_client, *m_system), m_traits(m_system->traits())
    {
        const Fields server = m_client->info("server");
        m_traits.about.engine = productOf(server);
        m_traits.changes.guarantees.readOnlyConnections = false;
        addCaveats(m_traits.changes);
        if (server.isEmpty())
            m_gaps << Tr::phrase(
                "The server's memory, evictions and failovers, and whether it is a replica: this login may not run INFO.");
        if (m_client->mayRunScripts())
            return;
        const Phrase denied = Tr::phrase("Nothing can be changed, because this login may not run EVAL.");
        m_gaps << denied;
        for (const Action action : std::exchange(m_traits.changes.actions, {}))
            m_traits.advice.insert(idOf(action), {denied});
    }

    const Traits& traits() const override { return m_traits; }
    void cancel() override { m_client->cancel(); }

    ServerState serverState() override
    {
        const auto clock = m_client->time();
        const bool replica = m_client->info("replication").value("role") == "slave";
        // Connecting afresh asks the Sentinel again.
        if (replica && m_client->cameThroughSentinel())
            throw Error(ErrorKind::ConnectionLost, Tr::tr("The primary has become a replica in a failover"));
        return {clock, replica, m_system->settings()};
    }

    DatabaseHealth databaseHealth() override
    {
        using Evicts = DatabaseHealth::Memory::Evicts;
        DatabaseHealth health{.takenAt = m_client->time(), .instance = m_client->info("server").value("run_id")};
        const Fields memory = m_client->info("memory");
        if (!memory.contains("used_memory"))
            return health;
        const QByteArray policy = memory.value("maxmemory_policy");
        health.memory = {.used = memory["used_memory"].toLongLong() - memory["mem_not_counted_for_evict"].toLongLong(),
                         .limit = memory["maxmemory"].toLongLong(),
                         .evicts = policy.startsWith("volatile") ? Evicts::Expiring : Evicts::None,
                         .policy = policy,
                         .evictedKeys = m_client->info("stats").value("evicted_keys").toLongLong()};
        if (policy.startsWith("allkeys"))
            health.memory->evicts = Evicts::Any;
        return health;
    }

    Fleet readFleet(const ReadContext& context) override
    {
        m_system->lookForQueues();
        const Running running = m_system->readRunning(m_system->readLayout(), Detail::Error, context);
        m_jobs.noteClaims(running.jobs, context.now);
        Fleet fleet{running.workers};
        std::ranges::sort(fleet.workers, {}, &Worker::key);
        for (const StoredJob& job : running.jobs)
            fleet.claims << toJob(job, context);
        std::ranges::sort(fleet.claims, {}, [](const Job& job) { return std::pair(job.id.size(), job.id); });
        return fleet;
    }

    Summary summarize(const ReadContext& context) override
    {
        m_census.reset();
        const Census& counted = census(context);
        const auto logged = m_system->loggedJobs({context.now - 2min, context.now + 1min});
        Summary summary = summaryOf(counted, logged.value_or(LoggedJobs()).jobs, context);
        m_logsSuccesses =
            m_logsSuccesses || (logged && std::ranges::count(m_system->loggedJobs({Instant(), Instant::max()})->jobs,
                                                             JobState::Done, &StoredJob::state) > 0);
        summary.jobs.keepsFinished = m_logsSuccesses || counted.hasDoneJobs();
        summary.holds = followHolds(summary.holds.groups, [&](const QStringList& ids) {
            return jobs({.ids = ids, .page = {.limit = Holds::mostHolders}}, context).items;
        });
        m_system->addUpkeep(summary, counted.layout, context);
        std::ranges::sort(summary.schedules, {}, &Schedule::name);
        summary.gaps << m_gaps;
        return summary;
    }

    Page<Timer> timers(const TimerQuery& query, const ReadContext& context) override
    {
        return m_jobs.timers(query, context);
    }

    Page<Job> jobs(const JobQuery& query, const ReadContext& context) override { return m_jobs.jobs(query, context); }

    std::optional<JobDetail> jobDetail(const QString& id, const ReadContext& context) override
    {
        const QList<StoredJob> found = m_jobs.find({id}, Detail::Whole, context);
        if (found.isEmpty())
            return {};
        m_detailed = found.first();
        JobDetail detail{.job = toJob(m_detailed, context)};
        const auto text = [](const QByteArray& bytes) { return Value{Value::Kind::Text, bytes}; };
        takeTexts(detail, text(m_detailed.payload), text(m_detailed.error), text(m_detailed.output));
        detail.job.arguments = argumentsIn(m_detailed.payload, m_detailed.argumentsAt, m_jobs.secrets());
        return detail;
    }

    void addPast(JobDetail& detail, const ReadContext& context) override
    {
        if (m_detailed.id != detail.job.id.toUtf8() && !jobDetail(detail.job.id, context))
            return;
        addAttempts(m_detailed, m_traits.errors, context.now, detail.attempts);
        if (!m_detailed.schedule.isEmpty())
            detail.origin = {JobOrigin::Kind::Schedule, detail.job.reference};
    }

    JobInputs inputs(const QStringList& ids, const ReadContext& context) override
    {
        JobInputs found;
        for (const StoredJob& job : m_jobs.findCheaply(ids, context))
            found.insert(QString::fromUtf8(job.id),
                         {{}, argumentsIn(job.payload, job.argumentsAt, m_jobs.secrets()), job.payload.size()});
        return found;
    }

    Page<FailedJob> failedJobs(const FailedJobQuery& query, const ReadContext& context) override
    {
        return m_jobs.failedJobs(query, context);
    }

    /// A listing limits by itself how many jobs it examines.
    JobSlice sliceOfJobs(const Value&, qint64, const ReadContext&) override { return {}; }
    LearntErrors& learntErrors() override { return m_learntErrors; }

    Activity activity(Instant since, int limit, const ReadContext& context) override
    {
        return m_past.activity(since, limit, census(context), context);
    }

    AttemptPage attempts(const AttemptQuery& query, const ReadContext& context) override
    {
        return m_past.attempts(query, census(context), context);
    }

    std::optional<FiringsBySchedule> firings(const QStringList&, const TimeRange&, const ReadContext&) override
    {
        return {};
    }

    std::optional<Instant> slotAheadOf(const Job& job) const override { return m_system->slotAheadOf(job); }

    QString describe(const RowChange& change, const ReadContext&) const override { return describeChange(change); }

    std::unique_ptr<RowStore> openRows(Access access, const ReadContext&) const override
    {
        return openKeyStore(m_client->address(), access, *m_system);
    }

    QList<Result<ActionWrites>> change(Action action, const QList<Job>& jobs, Instant,
                                       const ReadContext& context) const override
    {
        const bool deletes = action == Action::DeleteFailed || action == Action::DeleteFinished;
        return m_system->change(deletes ? Action::Delete : action, jobs, context);
    }

    ActionWrites evict(const Worker& worker, const QList<Job>& heldJobs, const ReadContext& context) const override
    {
        return m_system->evict(worker, heldJobs, context);
    }

    ActionWrites stop(const Worker&, const ReadContext&) const override
    {
        throw std::logic_error("No system in Redis offers to stop a worker");
    }

    ActionWrites fateOfHeld(const Job&, const ReadContext&) const override { return {{}, m_system->fateOfHeld()}; }

    PlanItem request(const Intent& intent, const ReadContext&) override
    {
        const QStringList& names = intent.selection.keys();
        const bool pausing = intent.action == Action::PauseQueue;
        const Layout layout = m_system->readLayout();
        for (const QString& name : names) {
            if (!layout.queues.contains(name))
                throw Error(ErrorKind::NotFound, Tr::tr("No queue has the name %1").arg(name));
            if (layout.queues[name].paused == pausing)
                throw Error(ErrorKind::Refused,
                            (pausing ? Tr::tr("The queue %1 is paused already") : Tr::tr("The queue %1 is not paused"))
                                .arg(name));
        }
        const ActionWrites writes = m_system->setPaused(names, pausing);
        return {.id = names.join(", "),
                .subject = names.join(", "),
                .consequence = writes.consequence,
                .changes = writes.changes};
    }

private:
    /// One poll takes one.
    const Census& census(const ReadContext& context)
    {
        if (!m_census || m_census->takenAt != context.now) {
            m_census = Census::take(*m_client, *m_system, context);
            for (const Census::Part& part : std::as_const(m_census->parts))
                m_jobs.remember(part.sample);
        }
        return *m_census;
    }

    std::unique_ptr<Client> m_client;
    std::unique_ptr<QueueSystem> m_system;
    JobReader m_jobs;
    PastReader m_past;
    Traits m_traits;
    /// What this login may not do.
    Phrases m_gaps;
    std::optional<Census> m_census;
    bool m_logsSuccesses = false;
    /// The job that `jobDetail` gave last.
    StoredJob m_detailed;
    LearntErrors m_learntErrors;
};

} // namespace

std::unique_ptr<Source> makeSource(std::unique_ptr<Client> client, std::unique_ptr<QueueSystem> system)
{
    return std::make_unique<RedisSource>(std::move(client), std::move(system));
}

} // namespace qs::redis
