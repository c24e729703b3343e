#include "model/domain/core/tr.h"
#include "model/domain/rules/rules.h"

namespace qs {

namespace {

constexpr Duration longTransaction = 5min;
constexpr Duration noticeableLag = 10s;
/// Autovacuum starts far below this, so more means that it is off, held back or outrun.
constexpr qint64 manyDeadRows = 10'000;

Phrase vacuumOf(const DatabaseHealth::Table& table, Instant now)
{
    return table.vacuumed ? Tr::phrase("vacuumed %1 ago").arg(Phrase::span(now - *table.vacuumed))
                          : Tr::phrase("no vacuum on record");
}

Finding blockedHeartbeats(const DatabaseHealth& health)
{
    return {
        .kind = "heartbeats-blocked",
        .severity = Severity::Critical,
        .title = Tr::phrase("%Ln {connection blocks|connections block} heartbeats", nullptr,
                            health.heartbeatBlockers.size()),
        .evidence =
            Tr::phrase("Living workers cannot write their heartbeats until this connection ends its transaction: %1")
                .arg(health.blockerNames()),
        .measured = true};
}

} // namespace

Phrase DatabaseHealth::Session::label() const
{
    return who.isEmpty() ? Tr::phrase("connection %1").arg(id) : Tr::phrase("connection %1 (%2)").arg(id, who);
}

Phrase DatabaseHealth::blockerNames() const
{
    Phrases names;
    for (const Session& session : heartbeatBlockers)
        names << session.label();
    return listSome(names);
}

QStringList DatabaseHealth::describe(Instant now) const
{
    Phrases facts;
    if (oldestTransaction && oldestTransaction->began)
        facts << Tr::phrase("oldest open transaction %1")
                     .arg(Phrase::span(takenAt.value_or(now) - *oldestTransaction->began));
    for (const Table& table : tables)
        facts
            << Tr::phrase("%1: %Ln dead {row|rows}, %2", nullptr, table.deadRows).arg(table.name, vacuumOf(table, now));
    if (replicaLag)
        facts << Tr::phrase("replica lag %1").arg(Phrase::span(*replicaLag));
    if (!hidden.isEmpty())
        facts << Tr::phrase("not visible to this login: %1").arg(Phrase::join(hidden, ", "));
    return textsOf(facts);
}

std::optional<Finding> indexAdvice(const Assessment& assessment)
{
    const QString& statement = assessment.observation.summary.jobs.helpfulIndex;
    if (statement.isEmpty())
        return {};
    return Finding{
        .kind = "index-would-help",
        .severity = Severity::Notice,
        .title = Tr::phrase("An index would let this view refresh faster"),
        .evidence =
            Tr::phrase("Each refresh reads all unfinished jobs. QueueScope never creates an index; you can, with: %1")
                .arg(statement)};
}

QList<Finding> databaseFindings(const Assessment& assessment)
{
    const DatabaseHealth& health = assessment.observation.server.health;
    const Instant now = assessment.now();
    QList<Finding> findings;
    if (!health.heartbeatBlockers.isEmpty())
        findings << blockedHeartbeats(health);

    if (const auto& oldest = health.oldestTransaction; oldest && now - oldest->began.value_or(now) > longTransaction)
        findings << Finding{
            .kind = "old-transaction",
            .title = Tr::phrase("A transaction stays open"),
            .evidence =
                Tr::phrase("Until %1 ends it, the database keeps every dead row, and the queue's tables slow down.")
                    .arg(oldest->label()),
            .since = oldest->began,
            .measured = true};

    for (const DatabaseHealth::Table& table : health.tables) {
        if (table.deadRows >= manyDeadRows && table.deadRows > table.liveRows)
            findings << Finding{.kind = "dead-rows",
                                .subject = table.name,
                                .title = Tr::phrase("Dead rows pile up in %1").arg(table.name),
                                .evidence = Tr::phrase("About %L1 dead rows and %L2 live rows; %3.")
                                                .arg(table.deadRows)
                                                .arg(table.liveRows)
                                                .arg(vacuumOf(table, now)),
                                .measured = true};
    }

    if (health.replicaLag > noticeableLag) {
        const bool ours = assessment.observation.server.replica;
        findings << Finding{.kind = "replica-lag",
                            .title = (ours ? Tr::phrase("This replica lags by %1") : Tr::phrase("A replica lags by %1"))
                                         .arg(Phrase::span(*health.replicaLag)),
                            .evidence =
                                ours ? Tr::phrase("Heartbeats look older than they are. Watch the primary instead.")
                                     : Tr::phrase("Whatever reads from it sees old heartbeats and jobs."),
                            .measured = true};
    }
    return findings;
}

} // namespace qs
