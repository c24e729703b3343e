#include "model/domain/core/tr.h"
#include "model/domain/rules/rules.h"

namespace qs {

namespace {

constexpr Duration longTransaction = 5min;
constexpr Duration noticeableLag = 10s;
/// Autovacuum starts far below this, so more means that it is off, held back or outrun.
constexpr qint64 manyDeadRows = 10'000;

QString vacuumOf(const DatabaseHealth::Table& table, Instant now)
{
    return table.vacuumed ? Tr::tr("vacuumed %1 ago").arg(formatSpan(now - *table.vacuumed))
                          : Tr::tr("no vacuum on record");
}

Finding blockedHeartbeats(const DatabaseHealth& health)
{
    return {
        .kind = "heartbeats-blocked",
        .severity = Severity::Critical,
        .title =
            Tr::tr("%Ln {connection blocks|connections block} heartbeats", nullptr, health.heartbeatBlockers.size()),
        .evidence = Tr::tr("Living workers look silent until this ends its transaction: %1").arg(health.blockerNames()),
        .measured = true};
}

} // namespace

QString DatabaseHealth::Session::label() const
{
    return who.isEmpty() ? Tr::tr("connection %1").arg(id) : Tr::tr("connection %1 (%2)").arg(id, who);
}

QString DatabaseHealth::blockerNames() const
{
    QStringList names;
    for (const Session& session : heartbeatBlockers)
        names << session.label();
    return listSome(names);
}

QStringList DatabaseHealth::describe(Instant now) const
{
    QStringList facts;
    if (oldestTransaction && oldestTransaction->began)
        facts
            << Tr::tr("oldest open transaction %1").arg(formatSpan(takenAt.value_or(now) - *oldestTransaction->began));
    for (const Table& table : tables)
        facts << Tr::tr("%1: %Ln dead {row|rows}, %2", nullptr, table.deadRows).arg(table.name, vacuumOf(table, now));
    if (replicaLag)
        facts << Tr::tr("replica lag %1").arg(formatSpan(*replicaLag));
    if (!hidden.isEmpty())
        facts << Tr::tr("not visible to this login: %1").arg(hidden.join(", "));
    return facts;
}

std::optional<Finding> indexAdvice(const Assessment& assessment)
{
    const QString& statement = assessment.observation.summary.jobs.helpfulIndex;
    if (statement.isEmpty())
        return {};
    return Finding{
        .kind = "index-would-help",
        .severity = Severity::Notice,
        .title = Tr::tr("An index would let this view refresh faster"),
        .evidence =
            Tr::tr("Each refresh passes over all unfinished jobs. QueueScope never runs this: %1").arg(statement)};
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
            .title = Tr::tr("A transaction stays open"),
            .evidence = Tr::tr("Until %1 ends it, the database keeps every dead row, and the queue's tables slow down.")
                            .arg(oldest->label()),
            .since = oldest->began,
            .measured = true};

    for (const DatabaseHealth::Table& table : health.tables) {
        if (table.deadRows >= manyDeadRows && table.deadRows > table.liveRows)
            findings << Finding{.kind = "dead-rows",
                                .subject = table.name,
                                .title = Tr::tr("Dead rows pile up in %1").arg(table.name),
                                .evidence = Tr::tr("About %L1 dead beside %L2 living; %3.")
                                                .arg(table.deadRows)
                                                .arg(table.liveRows)
                                                .arg(vacuumOf(table, now)),
                                .measured = true};
    }

    if (health.replicaLag > noticeableLag) {
        const bool ours = assessment.observation.server.replica;
        findings << Finding{.kind = "replica-lag",
                            .title = (ours ? Tr::tr("This replica lags by %1") : Tr::tr("A replica lags by %1"))
                                         .arg(formatSpan(*health.replicaLag)),
                            .evidence = ours ? Tr::tr("Heartbeats look older than they are. Watch the primary instead.")
                                             : Tr::tr("Whatever reads from it sees old heartbeats and jobs."),
                            .measured = true};
    }
    return findings;
}

} // namespace qs
