#include "model/sources/workflow/workflow_source.h"

#include "model/domain/core/clock.h"
#include "model/domain/core/phrase.h"
#include "model/domain/core/query_budget.h"
#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/verdicts/verdicts.h"
#include "model/sources/reading_abilities.h"
#include "model/sources/workflow/shard_scanner.h"
#include "model/sources/workflow/tables.h"
#include "model/sources/workflow/timer_classifier.h"
#include "model/sources/workflow/timer_merge.h"

#include <QDeadlineTimer>

namespace qs::workflow {

namespace {

/// How long one summary scans, and one page of a listing searches, before it hands over what it has.
constexpr Duration scanSlice = 200ms;
constexpr Duration listingSlice = 2s;
constexpr int timersPerRead = 1000;
/// What a listing has read ahead serves its next page for so long.
constexpr Duration readAheadLasts = 5s;

/// Lets a timer be deleted only if, read and judged again just now, it is still an orphan.
class OrphanRows : public RowStore {
public:
    OrphanRows(const System& system, std::unique_ptr<Tables> tables, std::unique_ptr<RowStore> rows)
        : m_system(system), m_tables(std::move(tables)), m_rows(std::move(rows))
    {
    }

    void apply(const QList<PlanItem>& batch, const Recorder& record) override
    {
        const auto restores = [](const PlanItem& item) {
            return item.changes.first().operation == RowChange::Operation::Insert;
        };
        if (std::ranges::all_of(batch, restores)) {
            m_rows->apply(batch, record);
            return;
        }
        const Phrases reasons = objections(batch);
        QList<PlanItem> allowed;
        for (qsizetype index = 0; index < batch.size(); ++index) {
            if (reasons[index].isEmpty())
                allowed << batch[index];
        }
        // The store may take only the first few of those allowed; the batch is answered up to the first that it left.
        const auto merge = [&](QList<ItemOutcome> written) {
            QList<ItemOutcome> outcomes;
            for (const Phrase& reason : reasons) {
                if (reason.isEmpty() && written.isEmpty())
                    break;
                outcomes << (reason.isEmpty() ? written.takeFirst() : ItemOutcome{reason});
            }
            record(outcomes);
        };
        if (allowed.isEmpty())
            merge({});
        else
            m_rows->apply(allowed, merge);
    }

    std::optional<RowImage> read(const QString& table, const RowImage& key) override
    {
        return m_rows->read(table, key);
    }

private:
    /// One for each item; empty where it may go.
    Phrases objections(const QList<PlanItem>& batch)
    {
        QList<RowImage> keys;
        for (const PlanItem& item : batch)
            keys << item.changes.first().row.key;
        const QList<std::optional<TimerRow>> current = m_tables->timersAt(keys);
        QList<TimerRow> present;
        for (const auto& row : current) {
            if (row)
                present << *row;
        }
        TimerClassifier judge(m_system, *m_tables);
        QList<JudgedTimer> judged = judge.judge(present, Instant());
        Phrases reasons;
        for (const auto& row : current) {
            const Timer timer =
                row ? judge.describe(judged.takeFirst()) : Timer{.reason = Tr::phrase("Its row is gone")};
            reasons << (timer.state == TimerState::Orphan ? Phrase() : timer.reason);
        }
        return reasons;
    }

    const System& m_system;
    std::unique_ptr<Tables> m_tables;
    std::unique_ptr<RowStore> m_rows;
};

class WorkflowSource : public Source, public HealthReader, public Changeable, public OrphanRemover {
public:
    WorkflowSource(const System& system, std::unique_ptr<Tables> tables, db::Engine engine)
        : m_system(system), m_tables(std::move(tables))
    {
        m_traits = {.about = {.system = system.names().system},
                    .workers = {.hiddenWhenIdle = true, .foundWithSummary = true},
                    .times = {.zoneMeasurable = false},
                    .timers = {.sharded = true}};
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
        // A heartbeat may be later than `context.now` by as long as the scan took.
        return {.workers = m_activityWorkers.judge(context, context.now + m_scanTook + skewTolerance) +
                           judgeServers(m_tables->members(), m_system, context.now)};
    }

    Summary summarize(const ReadContext& given) override
    {
        const ReadContext context = inItsZone(given);
        const Duration began = Clock().steady();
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
        m_scanTook = Clock().steady() - began;
        if (m_scan->isDone() || !m_finished)
            m_activityWorkers = m_scan->workers();
        if (m_scan->isDone())
            m_finished = latest;
        Summary shown = m_finished.value_or(latest);
        shown.timerScan->shardsDone = latest.timerScan->shardsDone;
        shown.timerScan->shards = latest.timerScan->shards;
        shown.timerScan->stopped = context.scan == ReadContext::Scan::Stopped;
        if (shown.timerScan->stopped && m_finished)
            shown.gaps << Tr::phrase("What has changed since the last scan: scanning is stopped.");
        if (context.zoneAssumed)
            shown.gaps << Tr::phrase("Whether timers fire in time: the time zone is not known yet.");
        shown.gaps << Tr::phrase(
            "Whether workers that hold no activity are alive, and whether any takes the waiting workflow tasks: that is not stored.");
        return shown;
    }

    Page<Timer> timers(const TimerQuery& query, const ReadContext& given) override
    {
        const ReadContext context = inItsZone(given);
        TimerClassifier judge(m_system, *m_tables);
        if (!query.scope.domain.isEmpty() && !judge.hasDomain(query.scope.domain))
            throw Error(ErrorKind::NotFound, Tr::tr("No domain or namespace is named \"%1\"").arg(query.scope.domain));
        Listing listing = listingFor(query, context.now);
        const bool filtered = query.state || query.dueAfter || !query.scope.isEmpty();
        const int perRead = filtered ? timersPerRead : std::min(query.page.limit + 1, timersPerRead);
        QList<Timer> found;
        const auto pause = [&](const TimerRow& last) {
            listing.cursor = listing.merge.passThrough(last);
            return Page<Timer>{found, m_listing.emplace(std::move(listing)).cursor};
        };
        TimerRow lastFound;
        for (const QDeadlineTimer slice(listingSlice);;) {
            const QList<TimerRow> rows = listing.merge.peek(perRead, context);
            for (const JudgedTimer& judged : judge.judge(rows, context.now, query.scope)) {
                if (judged.state != query.state.value_or(judged.state) || !query.admitsDue(judged.row->due.at))
                    continue;
                if (found.size() == query.page.limit)
                    return pause(lastFound);
                found << judge.describe(judged);
                lastFound = *judged.row;
            }
            if (rows.size() < perRead)
                return {found};
            if (slice.hasExpired())
                return pause(rows.last());
            listing.merge.passThrough(rows.last());
        }
    }

    ActionWrites removeOrphan(const Timer& timer) const override
    {
        return {{{.row = timer.row}}, Tr::phrase("Row deleted. %1").arg(timer.reason)};
    }
    QString describe(const RowChange& change, const ReadContext&) const override
    {
        return m_tables->describeChange(change);
    }

    std::unique_ptr<RowStore> openRows(Access access, const ReadContext&) const override
    {
        if (access == Access::ReadOnly)
            return m_tables->openRows(access);
        return std::make_unique<OrphanRows>(m_system, m_tables->reopened(), m_tables->openRows(access));
    }

    void cancel() override { m_tables->cancel(); }

private:
    struct Listing {
        TimerMerge merge;
        std::optional<int> shard;
        Instant began;
        /// The `next` of its last page.
        QString cursor;
    };

    /// To begin anew takes a query for every shard, so a page goes on with the listing before it where it can.
    Listing listingFor(const TimerQuery& query, Instant now)
    {
        auto last = std::exchange(m_listing, std::nullopt);
        if (last && last->cursor == query.page.after && last->shard == query.scope.shard &&
            abs(now - last->began) < readAheadLasts)
            return std::move(*last);
        const QList<int> shards = m_tables->shards();
        if (query.scope.shard && !shards.contains(*query.scope.shard))
            throw Error(ErrorKind::NotFound, Tr::tr("There is no shard %1").arg(*query.scope.shard));
        return {{*m_tables, query.scope.shard ? QList{*query.scope.shard} : shards, query.page.after},
                query.scope.shard,
                now};
    }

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
    Duration m_scanTook{};
    ActivityWorkers m_activityWorkers;
    std::optional<Listing> m_listing;
};

} // namespace

std::unique_ptr<Source> detect(const System& system, const db::Address& address)
{
    auto tables =
        address.engine == db::Engine::Cassandra ? openCassandraTables(system, address) : openSqlTables(system, address);
    return tables ? std::make_unique<WorkflowSource>(system, std::move(tables), address.engine) : nullptr;
}

} // namespace qs::workflow
