#include "model/sources/spacetime/spacetime_source.h"

#include "model/domain/core/tr.h"
#include "model/sources/spacetime/metrics.h"
#include "model/sources/spacetime/row_reader.h"
#include "model/sources/spacetime/timer_rows.h"
#include "model/sources/spacetime/values.h"
#include "model/sources/stored_rows.h"

#include <QVersionNumber>

namespace qs::spacetime {

namespace {

/// A server promises no rate for a shorter period.
constexpr Duration shortestPeriod = 10ms;

void countTimers(QList<ScheduledFunction>& functions, const QList<Timer>& timers)
{
    for (const Timer& timer : timers) {
        ScheduledFunction& function = *std::ranges::find(functions, timer.name, &ScheduledFunction::name);
        if (!timer.period) {
            ++function.oneShots;
            continue;
        }
        function.shortestPeriod =
            ++function.intervals == 1 ? *timer.period : std::min(function.shortestPeriod, *timer.period);
        function.expectedPerMinute += 60 / toSeconds(std::max(*timer.period, shortestPeriod));
    }
}

class SpacetimeSource : public Source, public Changeable, public TimerCanceller {
public:
    SpacetimeSource(db::Address address, const db::Deadlines& deadlines)
        : m_address(std::move(address)), m_deadlines(deadlines), m_api(m_address, deadlines)
    {
        const QJsonValue database = m_api.database();
        if (!database["database_identity"].isObject())
            throw Error(
                ErrorKind::UnknownSchema,
                Tr::tr("%1 does not answer as SpacetimeDB does; check the host and port").arg(m_address.server()));
        m_identity = identityOf(database["database_identity"]);
        m_isOwner = m_api.tokenBelongsTo(identityOf(database["owner_identity"]));
        // A hosted service need not tell its version.
        m_version = QVersionNumber::fromString(
            attempt([this] { return m_api.health()["version"].toString(); }).value_or(QString()));
        m_rows.tables = readScheduleTables(m_api);
        for (const ScheduleTable& table : m_rows.tables)
            m_rows.unreadable.insert(table.name, Tr::phrase("The rows have not been read yet"));
        m_reader.emplace(m_address, deadlines, RowReader::Caller{m_isOwner, m_version.isNull() || isAtLeast(2, 2)});
        describe();
    }

    const Traits& traits() const override { return m_traits; }

    ServerState serverState() override
    {
        const Instant now = readClock(m_api);
        m_metrics = attempt([this] { return Metrics::parse(m_api.metrics(), m_identity); });
        if (m_metrics && !m_metrics->mentionsDatabase)
            m_metrics = std::unexpected(
                Error(ErrorKind::NotFound, Tr::tr("The server's metrics say nothing of this database")));
        // Waiting in vain for the metrics has left that reading behind.
        return {m_metrics || m_metrics.error().kind() != ErrorKind::Timeout ? now : readClock(m_api)};
    }

    Fleet readFleet(const ReadContext&) override { return {.workers = m_rows.connections}; }

    Summary summarize(const ReadContext& context) override
    {
        refreshRows(context);
        Summary summary{
            .takenAt = context.now,
            .timers = {.pending = {m_rows.timers.size(), !m_rows.capped.isEmpty() || !m_rows.unreadable.isEmpty()}}};
        const auto next =
            std::ranges::find_if(m_rows.timers, [&](const Timer& each) { return each.due.at > context.now; });
        summary.timers.next = next == m_rows.timers.end() ? std::nullopt : next->due.at;
        summary.schedulerMetrics = {.functions = functions(),
                                    .timers = m_rows.timers,
                                    .rowsReadAt = m_readAt,
                                    .rowsAskedAt = m_askedAt ? std::optional(m_progressAt) : std::nullopt,
                                    .rowsProblem = m_problem,
                                    .noMetrics = m_metrics ? QString() : m_metrics.error().message(),
                                    .measuresDelay = measuresDelay(),
                                    .fixedIn = m_version >= QVersionNumber(2, 10, 1) ? QString() : "2.10.1"};
        if (m_rows.moreConnections)
            summary.gaps << Tr::phrase("Connections beyond the first %L1: counting stops there.")
                                .arg(RowReading::mostConnections);
        return summary;
    }

    Page<Timer> timers(const TimerQuery& query, const ReadContext& context) override
    {
        refreshRows(context);
        return StoredRows{.timers = m_rows.timers}.listTimers(query);
    }

    PlanItem cancelTimer(const QString& id, Instant now) override
    {
        if (!m_isOwner)
            throw Error(ErrorKind::NoPrivilege,
                        Tr::tr("Only the database's owner can cancel a timer; give the owner's token"));
        m_rows.tables = readScheduleTables(m_api);
        const ScheduleTable table = tableNamed(m_rows.tables, id.section('/', 0, 0));
        const Timer timer = table.timersIn(m_api.sql(table.selectOne(id.section('/', 1)))).value(0);
        PlanItem item{.id = id, .subject = id + " · " + table.function};
        if (timer.period) {
            item.detail = Tr::phrase("Every %1").arg(Phrase::briefSpan(*timer.period)).text();
            item.consequence = Tr::phrase("This job stops, until the module inserts its row again");
            item.warning = Tr::tr("Cancelling an interval stops that job.");
        } else if (timer.due.at) {
            item.detail = (*timer.due.at < now ? Tr::phrase("Due %1 ago") : Tr::phrase("Due in %1"))
                              .arg(Phrase::span(abs(*timer.due.at - now)))
                              .text();
            item.consequence = Tr::phrase("It never fires, unless its call has begun");
        } else {
            return item;
        }
        item.changes = {{.row = timer.row}};
        return item;
    }

    QString describe(const RowChange& change, const ReadContext&) const override
    {
        return tableNamed(m_rows.tables, change.row.table).deleteOne(keyIn(change.row.key));
    }

    std::unique_ptr<RowStore> openRows(Access access, const ReadContext&) const override
    {
        return std::make_unique<TimerRows>(m_address, m_deadlines, access);
    }
    void cancel() override { m_api.cancel(); }

private:
    bool isAtLeast(int major, int minor) const { return m_version >= QVersionNumber(major, minor); }
    bool measuresDelay() const { return isAtLeast(2, 8) || (m_metrics && !m_metrics->scheduledStarts.isEmpty()); }

    void describe()
    {
        m_traits = {
            .about =
                {.system = "SpacetimeDB",
                 .version = m_version.toString(),
                 .engine = m_address.speaksHttps() ? "HTTPS" : "HTTP",
                 .workersNote =
                     Tr::phrase(
                         "SpacetimeDB has no workers. These are up to %L1 connected clients, by identity, as of the latest read of the rows. A connection is no heartbeat.")
                         .arg(RowReading::mostConnections),
                 .jobsNote = Tr::phrase("SpacetimeDB keeps timers, not jobs. They are under Timers.")},
            .changes = {.actions = {Action::CancelTimer},
                        .guarantees = {.readOnlyConnections = false, .conditionalWrites = false, .exactUndo = false}}};
        m_traits.about.features
            << Tr::phrase("%Ln schedule {table|tables}", nullptr, m_rows.tables.size())
            << (m_isOwner
                    ? Tr::phrase("The token is the owner's")
                    : Tr::phrase("Without the owner's token, private tables cannot be read, nor timers cancelled"));
        if (m_api.hasToken() && !m_address.speaksHttps())
            m_traits.about.features << Tr::phrase("The token is sent unencrypted; spacetimedbs:// uses TLS");
    }

    void refreshRows(const ReadContext& context)
    {
        Duration patience{};
        if (!m_askedAt &&
            (context.freshRows || !m_endedAt || abs(context.now - *m_endedAt) >= SchedulerMetrics::rowLifetime)) {
            m_reader->start();
            m_askedAt = m_progressAt = context.now;
            patience = m_endedAt ? 500ms : 2s;
        }
        auto round = m_askedAt ? m_reader->finish(patience) : std::nullopt;
        // Many tables over a slow link are no blocked scheduler.
        if (const int progress = m_reader->progress(); std::exchange(m_progress, progress) != progress)
            m_progressAt = context.now;
        if (!round)
            return;
        const auto asked = std::exchange(m_askedAt, {});
        m_endedAt = context.now;
        m_problem = *round ? QString() : round->error().message();
        if (*round) {
            m_rows = std::move(**round);
            m_readAt = asked;
        }
    }

    QList<ScheduledFunction> functions() const
    {
        const Metrics metrics = m_metrics.value_or(Metrics());
        QList<ScheduledFunction> all;
        // Tables that call the same function are neighbours.
        for (const ScheduleTable& table : m_rows.tables) {
            if (all.isEmpty() || all.last().name != table.function)
                all << ScheduledFunction{.name = table.function, .procedure = table.procedure};
            ScheduledFunction& function = all.last();
            function.unreadable = m_rows.unreadable.value(table.name, function.unreadable);
            function.capped = function.capped || m_rows.capped.contains(table.name);
            if (!m_metrics)
                function.uncounted = m_metrics.error().message();
            else if (table.procedure && !measuresDelay())
                function.uncounted = Tr::phrase("Before version 2.8 the server does not count a procedure's starts");
            function.counters = {
                (measuresDelay() ? metrics.scheduledStarts : metrics.reducerCalls).value(function.name),
                metrics.scheduledDelay.value(function.name),
                function.counters.insertedRows + metrics.insertedRows.value(table.name)};
        }
        countTimers(all, m_rows.timers);
        return all;
    }

    db::Address m_address;
    db::Deadlines m_deadlines;
    Api m_api;
    Traits m_traits;
    QString m_identity;
    bool m_isOwner = false;
    QVersionNumber m_version;
    Result<Metrics> m_metrics;
    std::optional<RowReader> m_reader;
    RowReading m_rows;
    QString m_problem;
    std::optional<Instant> m_askedAt;
    int m_progress = 0;
    Instant m_progressAt;
    std::optional<Instant> m_readAt;
    std::optional<Instant> m_endedAt;
};

} // namespace

std::unique_ptr<Source> open(const db::Address& address, const db::Deadlines& deadlines)
{
    return std::make_unique<SpacetimeSource>(address, deadlines);
}

db::Fingerprint readFingerprint(const db::Address& address, const db::Deadlines& deadlines)
{
    return {identityOf(Api(address, deadlines).database()["database_identity"])};
}

} // namespace qs::spacetime
