#include "model/sources/spacetime/spacetime_source.h"

#include "model/domain/core/phrase.h"
#include "model/domain/core/tr.h"
#include "model/sources/changing_abilities.h"
#include "model/sources/spacetime/metrics.h"
#include "model/sources/spacetime/row_reader.h"
#include "model/sources/spacetime/schedule_tables.h"
#include "model/sources/spacetime/values.h"
#include "model/sources/stored_rows.h"

#include <QRegularExpression>
#include <QVersionNumber>

namespace qs::spacetime {

namespace {

/// A server promises no rate for a shorter period.
constexpr Duration shortestPeriod = 10ms;

/// The key in the image of a timer's primary key.
QString keyIn(const RowImage& key)
{
    return key.values().value(0).toString();
}

Instant readClock(Api& api)
{
    const auto sinceEpoch = microsecondsOf(api.timestamp());
    if (!sinceEpoch)
        throw Error(ErrorKind::Unsupported, Tr::tr("The server did not tell its time"));
    return Instant(*sinceEpoch);
}

/// Deletes timers by primary key, one at a time. The server can put no condition on a timer's time, so the row is
/// compared just before.
class TimerRows : public RowStore {
public:
    TimerRows(const db::Address& address, const db::Deadlines& deadlines, Access access)
        : m_api(address, deadlines), m_access(access), m_tables(readScheduleTables(m_api))
    {
    }

    void apply(const QList<PlanItem>& batch, const Recorder& record) override
    {
        if (m_access != Access::ReadWrite)
            throw Error(ErrorKind::ReadOnly, Tr::tr("These rows were opened for reading"));
        m_missed = {};
        const RowRef& row = batch.first().changes.first().row;
        const RowRecord deletion{row.table, row.key, read(row.table, row.key), {}};
        if (deletion.before != row.seen) {
            record({ItemOutcome{deletion.before ? Tr::phrase("Its row has changed since the preview")
                                                : Tr::phrase("Its row is gone; it may have fired")}});
            return;
        }
        record({ItemOutcome{.records = {deletion}}});

        const auto result =
            attempt([&] { return m_api.sql(tableNamed(m_tables, row.table).deleteOne(keyIn(row.key))); });
        if (result && (*result)["stats"]["rows_deleted"] == "0")
            m_missed = Tr::phrase("Its row went just before the delete; it may have fired");
        // A delete that got no answer may have been committed all the same.
        if (!result && (!isOutage(result.error().kind()) || read(row.table, row.key) || mayHaveGoneByItself(deletion)))
            throw Error(result.error());
    }

    QMap<qsizetype, Phrase> whyNothingChanged() const override
    {
        return m_missed.isEmpty() ? QMap<qsizetype, Phrase>() : QMap<qsizetype, Phrase>{{0, m_missed}};
    }

    std::optional<RowImage> read(const QString& table, const RowImage& key) override
    {
        const ScheduleTable found = tableNamed(m_tables, table);
        const QList<Timer> timers = found.timersIn(m_api.sql(found.selectOne(keyIn(key))));
        return timers.isEmpty() ? std::nullopt : std::optional(timers.first().row.seen);
    }

    bool mayHaveGoneByItself(const RowRecord& record) override
    {
        static const QRegularExpression oneShot(R"(\Atime\((.*)\)\z)", QRegularExpression::CaseInsensitiveOption);
        return std::ranges::any_of(record.before.value_or(RowImage()), [this](const Value& value) {
            const auto match = oneShot.match(value.toString());
            return match.hasMatch() &&
                   attempt([&] { return parseInstant(match.captured(1)); }).value_or(Instant()) <= readClock(m_api);
        });
    }

private:
    Api m_api;
    Access m_access;
    QList<ScheduleTable> m_tables;
    Phrase m_missed;
};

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
            .workers = {.areClients = true, .foundWithSummary = true},
            .changes = {.actions = {Action::CancelTimer},
                        .guarantees = {.readOnlyConnections = false, .conditionalWrites = false, .exactUndo = false}},
            .timers = {.callFunctions = true}};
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
