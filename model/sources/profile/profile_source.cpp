#include "model/sources/profile/profile_source.h"

#include "model/db/inspection/health.h"
#include "model/domain/core/clock.h"
#include "model/domain/core/tr.h"
#include "model/sources/firing_history.h"
#include "model/sources/profile/actions/actions.h"
#include "model/sources/sql/recent_work.h"
#include "model/sources/sql/sql_queue_source.h"
#include "model/sources/sql/sql_row_store.h"

namespace qs::profile {

namespace {

/// How many failed jobs of a plan have their "retried_from" remembered. A trial run takes only the first.
constexpr qsizetype mostTraced = 2000;

bool usesDue(const Case& each)
{
    return each.writes.isEmpty() || each.when.text.contains("{due}", Qt::CaseInsensitive) ||
           std::ranges::any_of(each.writes, [](const Write& write) {
               return std::ranges::any_of(
                   write.set, [](const Fragment& value) { return value.text.contains("{due}", Qt::CaseInsensitive); });
           });
}

Traits traitsOf(const Installation& installation, const QString& engine)
{

    const Profile& profile = installation.profile;
    Traits traits{.about = {.system = profile.system,
                            .engine = engine,
                            .features = {Tr::phrase("Read by the profile %1").arg(installation.fullName())},
                            .installation = installation.fullName()},
                  .workers = {.storesHeartbeats = !profile.workers.isEmpty(),
                              .heartbeatsDuringJobs = profile.heartbeatsDuringJobs,
                              .silentWhileDraining = profile.silentWhileDraining,
                              .registrationOptional = profile.registrationOptional,
                              .onlyDaemons = profile.onlyDaemons,
                              .retakesExpiredClaims = profile.retakesExpiredClaims,
                              .pollInterval = profile.pollInterval.value_or(0s)},
                  .times = {.zoneless = profile.hasLocalTimes,
                            .zoneMeasurable = !profile.workers.isEmpty() && profile.times == Times::Local}};
    const ReadContext context;
    for (const auto& [name, advice] : profile.advice.asKeyValueRange())
        traits.advice.insert(name, RowMapper(installation, context).expand(advice));
    traits.errors = profile.errors;
    for (KnownError& each : traits.errors)
        each.advice = RowMapper(installation, context).expand(each.advice);
    for (const ActionInfo& each : allActions()) {
        if (profile.actions.contains(each.id))
            traits.changes.actions << each.action;
        if (const QList<Case> cases = profile.actions.value(each.id);
            each.makesDue && !cases.isEmpty() && std::ranges::all_of(cases, usesDue))
            traits.changes.spreadable << each.action;
    }
    traits.changes.retryChangesIds = profile.jobs.contains("retried_from");
    if (traits.changes.actions.isEmpty())
        traits.about.features << Tr::phrase("Read-only: its profile offers no action here");
    if (!traits.workers.storesHeartbeats) {
        traits.about.workersNote =
            (profile.jobs.contains("heartbeat")
                 ? Tr::phrase(
                       "%1 stores no heartbeats of idle workers. A running job is judged by the heartbeat on its own row.")
                 : Tr::phrase(
                       "%1 stores no workers and no heartbeats, so a dead worker looks like a slow one. A job is judged by the age of its claim alone."))
                .arg(profile.system);
        traits.about.features << traits.about.workersNote;
    }
    return traits;
}

class ProfileSource : public SqlQueueSource, public FiringHistory, public HeldJobRecovery, public RequestPlanner {
public:
    ProfileSource(std::unique_ptr<db::Connection> opened, db::Address address, Installation installation,
                  QueryObserver observer)
        : SqlQueueSource(std::move(opened), std::move(address)), m_installation(std::move(installation)),
          m_traits(traitsOf(m_installation, connection().product())), m_observer(std::move(observer))
    {
        prepareSession(connection(), m_installation.profile);
    }

    const Traits& traits() const override { return m_traits; }
    ServerState serverState() override { return reading({.now = Clock().now(), .zone = m_zone}).serverState(); }
    Fleet readFleet(const ReadContext& context) override
    {
        // Finding a rare task's runs can take a pass over all jobs.
        if (abs(context.now - m_runsReadAt) > 10min) {
            m_longestRuns.clear();
            m_runsReadAt = context.now;
        }
        QueueReader reader = reading(context);
        const Duration began = Clock().steady();
        Fleet fleet = reader.fleet(m_longestRuns, likelyClaims());
        // Where no index finds the claims, they are looked for among the last ones and the jobs that were next in line.
        const bool costly = likelyClaims() || Clock().steady() - began > 20ms;
        const QStringList next = costly && !m_traits.workers.storesHeartbeats && fleet.claims.size() < 1000
                                     ? reader.nextUp()
                                     : QStringList();
        likelyClaims() = next.isEmpty() ? std::nullopt : std::optional(likelyAfter(fleet, context.now, next));
        return fleet;
    }
    Summary summarize(const ReadContext& context) override
    {
        likelyClaims().reset();
        Summary summary = reading(context).summary();
        return withClues(std::move(summary), context);
    }

    Page<Job> jobs(const JobQuery& query, const ReadContext& context) override
    {
        JobQuery followed = query;
        for (QString& id : followed.retriedFrom)
            id = m_traces.value(id, id);
        return SqlQueueSource::jobs(followed, context);
    }

    std::optional<FiringsBySchedule> firings(const QStringList& names, const TimeRange& range,
                                             const ReadContext& context) override
    {
        if (m_installation.profile.firings.isEmpty())
            return {};
        return reading(context).firings(names, range);
    }

    DatabaseHealth databaseHealth() override
    {
        QStringList names;
        for (const db::Table& table : m_installation.tables)
            names << table.name.text();
        return db::readHealth(connection(), m_installation.tables.value(workersTable).name.name, names);
    }

    ActionWrites evict(const Worker& worker, const QList<Job>& heldJobs, const ReadContext& context) const override
    {
        return planner(context).evict(worker, heldJobs);
    }
    ActionWrites fateOfHeld(const Job& job, const ReadContext& context) const override
    {
        return valueOrThrow(planner(context).forJobs(held, {job}).first());
    }
    ActionWrites stop(const Worker& worker, const ReadContext& context) const override
    {
        return planner(context).stop(worker);
    }

    QList<Result<ActionWrites>> change(Action action, const QList<Job>& jobs, Instant due,
                                       const ReadContext& context) const override
    {
        // A plan comes in several calls, all at one instant.
        if (std::exchange(m_plannedAt, context.now) != context.now)
            m_tracesLeft = mostTraced;
        QList<Result<ActionWrites>> all;
        // The jobs of one table at a time.
        for (auto first = jobs.begin(); first != jobs.end();) {
            const Installation& part = m_installation.partWith(first->state);
            const auto end = std::find_if(first, jobs.end(),
                                          [&](const Job& job) { return &m_installation.partWith(job.state) != &part; });
            const QList<Job> some(std::exchange(first, end), end);
            all << ActionPlanner(connection(), part, context, due).forJobs(idOf(action), some);
            if (action == Action::Retry && part.profile.jobs.contains("retried_from") && m_tracesLeft > 0)
                noteTraces(part, some, context);
        }
        for (Result<ActionWrites>& writes : all) {
            if (writes && writes->changes.isEmpty())
                writes = std::unexpected(Error(ErrorKind::Refused, writes->consequence.text()));
        }
        return all;
    }

    PlanItem request(const Intent& intent, const ReadContext& context) override
    {
        const QStringList& names = intent.selection.keys();
        PlanItem item{.id = names.join(", "), .subject = names.join(", ")};
        for (const QString& name : names) {
            const ActionWrites writes = planner(context).forQueue(intent.action, name);
            if (writes.changes.isEmpty())
                throw Error(ErrorKind::Refused,
                            (intent.action == Action::PauseQueue ? Tr::tr("The queue %1 is unknown, or paused already")
                                                                 : Tr::tr("The queue %1 is not paused"))
                                .arg(name));
            item.changes << writes.changes;
            item.consequence = writes.consequence;
        }
        return item;
    }

    QString describe(const RowChange& change, const ReadContext& context) const override
    {
        return SqlQueueSource::describe(change, context).simplified();
    }

    std::unique_ptr<RowStore> openRows(Access access, const ReadContext& context) const override
    {
        auto connection = db::Connection::open(address(), access);
        prepareSession(*connection, m_installation.profile);
        return std::make_unique<SqlRowStore>(std::move(connection), statementsFor(m_installation, context));
    }

private:
    QueueReader reading(const ReadContext& context)
    {
        m_zone = context.zone;
        return {connection(), m_installation, context, m_observer};
    }
    std::unique_ptr<QueueTables> reader(const ReadContext& context, QueueTables::Kind) override
    {
        m_zone = context.zone;
        return std::make_unique<QueueReader>(connection(), m_installation, context, m_observer);
    }
    RowStatements statements(const ReadContext& context) const override
    {
        return statementsFor(m_installation, context);
    }
    ActionPlanner planner(const ReadContext& context) const
    {
        return {connection(), m_installation, context, context.now};
    }

    void noteTraces(const Installation& part, const QList<Job>& failed, const ReadContext& context) const
    {
        const RowMapper mapper(part, context);
        QueueReader reader(connection(), part, context);
        m_tracesLeft -= failed.size();
        QStringList ids;
        for (const Job& job : failed)
            ids << job.id;
        const QString select = "SELECT " + mapper.dialect().exact(mapper.ofJob("id")) + ", " +
                               mapper.ofJob("retried_from") + mapper.from(part.profile.jobs) + " AND ";
        for (const db::Row& row : reader.run({}, db::Sql(select) + mapper.hasId(ids))) {
            if (!row[1].isNull())
                m_traces.insert(row[0].toString(), row[1].toString());
        }
    }

    Installation m_installation;
    Traits m_traits;
    QueryObserver m_observer;
    Zone m_zone;
    QueueReader::LongestRuns m_longestRuns;
    Instant m_runsReadAt;
    /// By the id of a failed job: its "retried_from", where a retry leaves no trace of that id.
    mutable QHash<QString, QString> m_traces;
    mutable qsizetype m_tracesLeft = mostTraced;
    mutable Instant m_plannedAt;
};

} // namespace

std::unique_ptr<Source> open(std::unique_ptr<db::Connection> connection, const db::Address& address,
                             Installation installation, QueryObserver observer)
{
    return std::make_unique<ProfileSource>(std::move(connection), address, std::move(installation),
                                           std::move(observer));
}

} // namespace qs::profile
