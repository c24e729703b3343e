#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/catalogue/catalogue.h"

namespace qs {

namespace {

constexpr Threshold longTransaction{5min, "The transaction is over %1 old.",
                                    "A queue's own transactions last seconds."};
constexpr Threshold noticeableLag{10s, "The lag is over %1.", "Less makes no living worker look stale."};
constexpr Threshold manyDeadRows{10'000, "There are at least %1 dead rows.",
                                 "Autovacuum starts far below that, so it is off, held back or outrun."};
constexpr Threshold longLock{30s, "A lock that has been held for over %1 is critical.",
                             "Writers have mostly given up waiting by then."};
constexpr Threshold pauseMemory{1min, "A lock is reported for %1 after it has ended.",
                                "One that recurs is then seen between two looks."};
constexpr Threshold shortestPause{1s, "Pauses count from %1 in all.", "Every write holds the lock for a moment."};
constexpr Threshold longPause{10s, "Pauses of over %1 in all are a warning.",
                              "That much takes a noticeable part of the throughput."};

std::optional<Finding> blockedHeartbeats(const Assessment& assessment)
{
    const DatabaseHealth& health = assessment.observation.server.health;
    if (health.heartbeatBlockers.isEmpty())
        return {};
    return Finding{
        .severity = Severity::Critical,
        .title = Tr::phrase("%Ln {connection blocks|connections block} heartbeats", nullptr,
                            health.heartbeatBlockers.size()),
        .evidence =
            Tr::phrase("Living workers cannot write their heartbeats until this connection ends its transaction: %1")
                .arg(health.blockerNames()),
        .measured = true};
}

std::optional<Finding> oldTransaction(const Assessment& assessment)
{
    const auto& oldest = assessment.observation.server.health.oldestTransaction;
    if (!oldest || !oldest->began || assessment.now() - *oldest->began <= *longTransaction)
        return {};
    return Finding{
        .title = Tr::phrase("A transaction stays open"),
        .evidence = Tr::phrase("Until %1 ends it, the database keeps every dead row, and the queue's tables slow down.")
                        .arg(oldest->label()),
        .since = oldest->began,
        .measured = true};
}

QList<Finding> deadRows(const Assessment& assessment)
{
    QList<Finding> findings;
    for (const DatabaseHealth::Table& table : assessment.observation.server.health.tables) {
        if (table.deadRows >= *manyDeadRows && table.deadRows > table.liveRows)
            findings << Finding{.subject = table.name,
                                .title = Tr::phrase("Dead rows pile up in %1").arg(table.name),
                                .evidence =
                                    Tr::phrase("About %L1 dead rows and %L2 live rows; %3.")
                                        .arg(table.deadRows, table.liveRows, table.lastVacuum(assessment.now())),
                                .measured = true};
    }
    return findings;
}

std::optional<Finding> replicaLag(const Assessment& assessment)
{
    const Duration lag = assessment.observation.server.health.replicaLag.value_or(0s);
    if (lag <= *noticeableLag)
        return {};
    const bool ours = assessment.observation.server.replica;
    return Finding{
        .title =
            (ours ? Tr::phrase("This replica lags by %1") : Tr::phrase("A replica lags by %1")).arg(Phrase::span(lag)),
        .evidence = ours ? Tr::phrase("Heartbeats look older than they are. Watch the primary instead.")
                         : Tr::phrase("Whatever reads from it sees old heartbeats and jobs."),
        .measured = true};
}

std::optional<Finding> writeLock(const Assessment& assessment)
{
    const Fleet& fleet = assessment.observation.fleet;
    const Instant now = assessment.now();
    Finding finding;
    if (!fleet.lockHolder.isEmpty() && !fleet.pauses.isEmpty()) {
        const Instant began = fleet.pauses.last().began;
        finding.severity = now - began > *longLock ? Severity::Critical : Severity::Warning;
        finding.title = Tr::phrase("A held write lock pauses every writer");
        finding.evidence =
            Tr::phrase(
                "Process %1 holds it, so no job can start or finish. Workers are not called stale for this time.")
                .arg(fleet.lockHolder);
        finding.since = began;
        return finding;
    }
    const Duration paused = *pauseMemory - timeOutside(fleet.pauses, now - *pauseMemory, now);
    if (paused < *shortestPause)
        return {};
    finding.severity = paused > *longPause ? Severity::Warning : Severity::Notice;
    finding.title = Tr::phrase("A held write lock paused every writer");
    finding.evidence =
        Tr::phrase(
            "It was held for %1 of the last minute, perhaps by a slow reducer or another client. Workers are not called stale for this time.")
            .arg(Phrase::span(paused));
    return finding;
}

bool whereWorkersRegister(const Finding&, const Finding&, const Assessment& assessment)
{
    return !assessment.traits().workers.onlyDaemons;
}

} // namespace

template <>
KindInfo declareKind<FindingKind::HeartbeatsBlocked>()
{
    return {.id = "heartbeats-blocked",
            .topic = Topic::Database,
            .meaning = "A lock on the workers' table has held up another connection for a second.",
            .explains = {Symptom::Late},
            .advice = Tr::phrase("End that transaction, or the process that keeps it open."),
            .rules = {blockedHeartbeats},
            .causes = {{FindingKind::StaleWorkers, whereWorkersRegister, Fit::Certain}}};
}

template <>
KindInfo declareKind<FindingKind::OldTransaction>()
{
    return {.id = "old-transaction",
            .topic = Topic::Database,
            .meaning = "A transaction stays open, so that no dead row can be removed.",
            .explains = {Symptom::Late, Symptom::RunningOut},
            .thresholds = {longTransaction},
            .advice = Tr::phrase("End that transaction, or the process that keeps it open."),
            .rules = {oldTransaction}};
}

template <>
KindInfo declareKind<FindingKind::DeadRows>()
{
    return {.id = "dead-rows",
            .topic = Topic::Database,
            .meaning = "A queue table has more dead rows than live ones. The finding gives the last vacuum.",
            .explains = {Symptom::Late, Symptom::RunningOut},
            .thresholds = {manyDeadRows},
            .advice = Tr::phrase("Run VACUUM on the table, and find out what holds autovacuum back."),
            .rules = {deadRows}};
}

template <>
KindInfo declareKind<FindingKind::ReplicaLag>()
{
    return {.id = "replica-lag",
            .topic = Topic::Database,
            .meaning = "This replica, or one of this primary, is behind.",
            .thresholds = {noticeableLag},
            .advice = Tr::phrase("Watch the primary, and look at the replica's load and its link to the primary."),
            .rules = {replicaLag}};
}

template <>
KindInfo declareKind<FindingKind::WriteLock>()
{
    return {.id = "write-lock",
            .topic = Topic::Database,
            .meaning =
                "In the runtime, something holds or recently held SQLite's write lock, which pauses every writer.",
            .explains = {Symptom::Late},
            .thresholds = {longLock, pauseMemory, shortestPause, longPause},
            .advice = Tr::phrase("End that transaction, or the process that keeps it open."),
            .rules = {writeLock}};
}

} // namespace qs
