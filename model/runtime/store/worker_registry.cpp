#include "model/runtime/store/worker_registry.h"

#include "model/domain/core/tr.h"
#include "model/runtime/store/claims/claims.h"
#include <QJsonArray>
#include <QJsonDocument>

namespace qs::runtime {
namespace {

void noteProcess(Txn& txn, const Registration& worker)
{
    txn.run("INSERT INTO qs_processes VALUES " +
            tuple({sql(worker.key), sql(worker.process.space), sql(worker.process.pid), sql(worker.process.birth),
                   sql(txn.now())}) +
            " ON CONFLICT (worker) DO UPDATE SET heard = excluded.heard");
}

/// Passes over a row that a stopped worker's open transaction has locked.
void evict(Txn& txn, const QString& key, const db::Sql& condition = {})
{
    txn.run("DELETE FROM qs_workers WHERE worker IN (SELECT worker FROM qs_workers WHERE worker = " + sql(key) +
            condition + txn.skipLocked() + ")");
}

} // namespace

void registerWorker(Txn& txn, const Registration& worker, const RuntimeSettings& runtimeSettings,
                    const QList<Pause>& ownPauses)
{
    txn.lock("qs_workers", true);
    const QList<Pause> pauses = readPauses(txn) + ownPauses;
    int living = 0;
    for (const db::Row& row : txn.run("SELECT worker, pid, heartbeat FROM qs_workers WHERE host = " + sql(worker.host) +
                                      " AND worker <> " + sql(worker.key))
                                  .rows) {
        const Instant heartbeat = instantIn(row[2]);
        if (timeOutside(pauses, heartbeat, txn.now()) <= runtimeSettings.staleThreshold)
            ++living;
        else if (row[1].toInteger() == worker.process.pid && runtimeSettings.selfHealing)
            evict(txn, row[0].toString(), " AND heartbeat = " + sql(heartbeat));
    }
    if (runtimeSettings.maxWorkers && living >= *runtimeSettings.maxWorkers)
        throw Error(ErrorKind::Refused,
                    Tr::tr("%1 already has %n {worker|workers}, which is max-workers; stop one, or raise the limit",
                           nullptr, living)
                        .arg(worker.host));
    const auto listed = [](const QStringList& names) {
        return sql(QString::fromUtf8(QJsonDocument(QJsonArray::fromStringList(names)).toJson(QJsonDocument::Compact)));
    };
    // The same key comes twice if the reply to a commit was lost.
    txn.run("INSERT INTO qs_workers (worker, host, pid, started, heartbeat, queues, abilities) VALUES " +
            tuple({sql(worker.key), sql(worker.host), sql(worker.process.pid), sql(txn.now()), sql(txn.now()),
                   listed(worker.queues), listed(worker.abilities)}) +
            " ON CONFLICT DO NOTHING");
    noteProcess(txn, worker);
}

RegistrationState beat(Txn& txn, const Registration& worker)
{
    const db::Rows updated = txn.run("UPDATE qs_workers SET heartbeat = " + sql(txn.now()) +
                                     " WHERE worker = " + sql(worker.key) + " RETURNING stop_requested");
    if (updated.rows.isEmpty())
        return RegistrationState::Evicted;
    noteProcess(txn, worker);
    return updated.scalar().toBool() ? RegistrationState::AskedToStop : RegistrationState::Registered;
}

void unregisterWorker(Txn& txn, const QString& key)
{
    txn.run("DELETE FROM qs_workers WHERE worker = " + sql(key));
    txn.run("DELETE FROM qs_processes WHERE worker = " + sql(key));
}

void recordPause(Txn& txn, const Pause& pause)
{
    txn.run("INSERT INTO qs_pauses VALUES " + tuple({sql(pause.began), sql(pause.ended)}));
    txn.run("DELETE FROM qs_pauses WHERE ended < (SELECT ended FROM qs_pauses ORDER BY ended DESC LIMIT 1 OFFSET 500)");
}

QList<Pause> readPauses(Txn& txn)
{
    QList<Pause> pauses;
    for (const db::Row& row : txn.run("SELECT began, ended FROM qs_pauses ORDER BY began").rows)
        pauses << Pause{instantIn(row[0]), instantIn(row[1])};
    return pauses;
}

Sweep planSweep(Txn& txn, const RuntimeSettings& runtimeSettings, const QList<Pause>& ownPauses, const QString& ownKey)
{
    Sweep sweep;
    if (!runtimeSettings.selfHealing)
        return sweep;
    const QList<Pause> pauses = readPauses(txn) + ownPauses;
    const auto silence = [&](Instant heard) { return timeOutside(pauses, heard, txn.now()); };

    QSet<QString> registered;
    for (const db::Row& row : txn.run("SELECT worker, heartbeat FROM qs_workers").rows) {
        const Instant heartbeat = instantIn(row[1]);
        registered << row[0].toString();
        if (row[0].toString() != ownKey && silence(heartbeat) > runtimeSettings.staleThreshold)
            sweep.stale << std::pair(row[0].toString(), heartbeat);
    }

    QHash<QString, Instant> holders;
    for (const db::Row& row :
         txn.run("SELECT worker, MAX(started) FROM qs_jobs WHERE state = 'running' GROUP BY worker").rows)
        holders.insert(row[0].toString(), instantIn(row[1]));
    for (const db::Row& row : txn.run("SELECT worker, space, pid, birth, heard FROM qs_processes").rows) {
        const QString key = row[0].toString();
        if (!holders.contains(key) && !registered.contains(key)) {
            sweep.forgotten << key;
        } else if (holders.contains(key) &&
                   ProcessIdentity{row[1].toString(), row[2].toInteger(), row[3].toString()}.isProvenDead()) {
            sweep.provenDead << key;
            holders.remove(key);
        } else if (holders.contains(key)) {
            holders[key] = std::max(holders[key], instantIn(row[4]));
        }
    }
    for (const auto& [key, heard] : holders.asKeyValueRange()) {
        if (key != ownKey && silence(heard) > runtimeSettings.requeueTimeout)
            sweep.presumedDead << std::pair(key, heard);
    }
    return sweep;
}

void applySweep(Txn& txn, const Sweep& sweep, const RuntimeSettings& runtimeSettings)
{
    for (const auto& [key, heartbeat] : sweep.stale)
        evict(txn, key, " AND heartbeat = " + sql(heartbeat));
    for (const QString& key : sweep.provenDead)
        rescueJobsOf(txn, key, runtimeSettings, Tr::tr("Its worker's process died"));
    for (const auto& [key, heard] : sweep.presumedDead) {
        if (txn.run("SELECT 1 FROM qs_processes WHERE worker = " + sql(key) + " AND heard > " + sql(heard))
                .rows.isEmpty())
            rescueJobsOf(txn, key, runtimeSettings, Tr::tr("Its worker was silent past the requeue timeout"));
    }
    for (const QString& key : sweep.forgotten)
        txn.run("DELETE FROM qs_processes WHERE worker IN (SELECT worker FROM qs_processes WHERE worker = " + sql(key) +
                txn.skipLocked() + ")");
}

} // namespace qs::runtime
