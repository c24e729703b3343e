#include "model/sources/workflow/workflow_source.h"

#include "model/domain/core/query_budget.h"
#include "model/domain/core/tr.h"
#include "model/sources/workflow/orphan_rows.h"
#include "model/sources/workflow/shard_scanner.h"

#include <QDeadlineTimer>

namespace qs::workflow {

namespace {

/// How long one summary scans, and one page of a listing searches, before it hands over what it has.
constexpr Duration scanSlice = 200ms;
constexpr Duration listingSlice = 2s;
constexpr int timersPerRead = 1000;
/// Three heartbeats, at their longest interval.
constexpr Duration memberSilence = 45s;

class WorkflowSource : public Source {
public:
    WorkflowSource(const System& system, std::unique_ptr<Tables> tables, db::Engine engine)
        : m_system(system), m_tables(std::move(tables))
    {
        m_traits = {.about = {.system = system.names().system}, .times = {.zoneMeasurable = false}};
        m_traits.about.jobsNote =
            Tr::phrase("%1 keeps workflows, not jobs. Their timers are under Timers.").arg(m_traits.about.system);
        m_tables->describe(m_traits);
        system.describe(engine, m_traits);
    }

    const Traits& traits() const override { return m_traits; }
    ServerState serverState() override { return m_tables->serverState(); }
    DatabaseHealth databaseHealth() override { return m_tables->health(); }

    Fleet readFleet(const ReadContext& context) override
    {
        Fleet fleet{.workers = m_activityWorkers};
        for (Worker& worker : fleet.workers) {
            if (context.now - m_workersScannedAt > context.settings.staleThreshold())
                worker.ownVerdict = {Verdict::Unknown, Tr::phrase("Activity worker, as last scanned %1 ago")
                                                           .arg(Phrase::span(context.now - m_workersScannedAt))};
        }
        for (const Member& member : m_tables->members()) {
            const bool heard = member.heard > context.now - memberSilence;
            const Phrase reason =
                heard ? Tr::phrase("Server process (%1), heard within %2")
                      : Tr::phrase("Server process (%1), silent for over %2; its row expires by itself");
            fleet.workers << Worker{
                .key = "server/" + member.key,
                .host = member.address,
                .started = Timestamp::of(member.started),
                .heartbeat = Timestamp::of(member.heard),
                .ownVerdict = std::pair(heard ? Verdict::Alive : Verdict::Stale,
                                        reason.arg(m_system.serverRole(member.role), Phrase::span(memberSilence)))};
        }
        return fleet;
    }

    Summary summarize(const ReadContext& given) override
    {
        const ReadContext context = inItsZone(given);
        // What was found under other settings says nothing under these.
        if (std::exchange(m_scannedUnder, context.settings) != context.settings) {
            m_scan.reset();
            m_finished.reset();
        }
        if (!m_scan || (m_scan->isDone() && context.scan != ReadContext::Scan::Stopped))
            m_scan.emplace(m_system, *m_tables, context.now);
        if (context.scan == ReadContext::Scan::ToTheEnd && QueryBudget(context.settings).share() >= 1)
            m_scan->finishOnTwoConnections(context);
        for (const QDeadlineTimer slice(scanSlice);
             !m_scan->isDone() && context.scan != ReadContext::Scan::Stopped &&
             (context.scan == ReadContext::Scan::ToTheEnd || !slice.hasExpired());)
            m_scan->step(context);

        // While a later pass is under way the last whole one is shown, so that no figure falls back to zero.
        const Summary latest = m_scan->summary();
        if (m_scan->isDone() || !m_finished) {
            m_activityWorkers = m_scan->workers();
            m_workersScannedAt = latest.takenAt;
        }
        if (m_scan->isDone())
            m_finished = latest;
        Summary shown = m_finished.value_or(latest);
        shown.timerScan->shardsDone = latest.timerScan->shardsDone;
        shown.timerScan->shards = latest.timerScan->shards;
        shown.timerScan->stopped = context.scan == ReadContext::Scan::Stopped;
        return shown;
    }

    Page<Timer> timers(const TimerQuery& query, const ReadContext& given) override
    {
        const ReadContext context = inItsZone(given);
        TimerClassifier judge(m_system, *m_tables);
        QList<int> shards = m_tables->shards();
        if (!query.scope.domain.isEmpty() && !judge.hasDomain(query.scope.domain))
            throw Error(ErrorKind::NotFound, Tr::tr("No domain or namespace is named \"%1\"").arg(query.scope.domain));
        if (query.scope.shard && !shards.contains(*query.scope.shard))
            throw Error(ErrorKind::NotFound, Tr::tr("There is no shard %1").arg(*query.scope.shard));
        shards.removeIf([&](int shard) {
            return shard != query.scope.shard.value_or(shard) || shard < query.page.after.section('/', 0, 0).toInt();
        });

        const bool filtered = query.state || query.dueAfter || !query.scope.isEmpty();
        const int perRead = filtered ? timersPerRead : std::min(query.page.limit + 1, timersPerRead);
        QString cursor = query.page.after.section('/', 1);
        Page<Timer> page;
        for (const QDeadlineTimer slice(listingSlice); !shards.isEmpty();) {
            const QList<TimerRow> rows = m_tables->timers(shards.first(), cursor, perRead, context);
            for (const JudgedTimer& judged : judge.judge(rows, context.now, query.scope)) {
                if (judged.state != query.state.value_or(judged.state) || !query.admitsDue(judged.row->due.at))
                    continue;
                if (page.items.size() == query.page.limit)
                    return page;
                page.items << judge.describe(judged);
                page.next = QString::number(judged.row->shard) + '/' + judged.row->cursor;
            }
            cursor = rows.size() == perRead ? rows.last().cursor : QString();
            if (cursor.isEmpty())
                shards.removeFirst();
            if (slice.hasExpired() && !shards.isEmpty())
                return {page.items, QString::number(shards.first()) + '/' + cursor};
        }
        return {page.items};
    }

    Activity activity(Instant, int, const ReadContext&) override { return {}; }
    Page<Job> jobs(const JobQuery&, const ReadContext&) override { return {}; }
    std::optional<JobDetail> jobDetail(const QString&, const ReadContext&) override { return {}; }

    ActionWrites removeOrphan(const Timer& timer) const override
    {
        return {{{.row = timer.row}}, Tr::phrase("Row deleted. %1").arg(timer.reason)};
    }
    QString describe(const RowChange& change) const override { return m_tables->describeChange(change); }

    std::unique_ptr<RowStore> openRows(Access access) const override
    {
        if (access == Access::ReadOnly)
            return m_tables->openRows(access);
        return std::make_unique<OrphanRows>(m_system, m_tables->reopened(), m_tables->openRows(access));
    }

    void cancel() override { m_tables->cancel(); }

private:
    /// A time-zone setting is about times that are stored without one, and must not shift those that are in UTC.
    ReadContext inItsZone(ReadContext context) const
    {
        if (!m_traits.times.zoneless)
            context.zone = {};
        return context;
    }

    const System& m_system;
    std::unique_ptr<Tables> m_tables;
    Traits m_traits;
    std::optional<ShardScanner> m_scan;
    Settings m_scannedUnder;
    std::optional<Summary> m_finished;
    QList<Worker> m_activityWorkers;
    Instant m_workersScannedAt;
};

} // namespace

std::unique_ptr<Source> detect(const System& system, const db::Address& address)
{
    auto tables =
        address.engine == db::Engine::Cassandra ? openCassandraTables(system, address) : openSqlTables(system, address);
    return tables ? std::make_unique<WorkflowSource>(system, std::move(tables), address.engine) : nullptr;
}

} // namespace qs::workflow
