#pragma once

#include "model/domain/records/pause.h"
#include "model/runtime/services.h"
#include "model/runtime/workers/process_identity.h"

/// Who is working. A worker's row in qs_workers is its registration, which anyone may evict. Its row in qs_processes
/// outlives that while it holds jobs, to say when it was last heard and how to tell that it is dead.
namespace qs::runtime {

struct Registration {
    QString key;
    QString host;
    ProcessIdentity process;
    /// Empty for all.
    QStringList queues;
    QStringList abilities;
};

enum class RegistrationState { Registered, AskedToStop, Evicted };

/// Evicts stale rows with the same pid and host, then registers. Throws if the host is at its limit.
void registerWorker(Txn& txn, const Registration& worker, const RuntimeSettings& runtimeSettings,
                    const QList<Pause>& ownPauses = {});
RegistrationState beat(Txn& txn, const Registration& worker);
void unregisterWorker(Txn& txn, const QString& key);

/// Notes a time in which a held lock kept workers from writing.
void recordPause(Txn& txn, const Pause& pause);

/// What a sweep would do. Working it out needs no write lock.
struct Sweep {
    /// Each with the heartbeat by which it was judged stale.
    QList<std::pair<QString, Instant>> stale;
    QStringList provenDead;
    /// With when each was last heard.
    QList<std::pair<QString, Instant>> presumedDead;
    QStringList forgotten;

    bool isEmpty() const
    {
        return stale.isEmpty() && provenDead.isEmpty() && presumedDead.isEmpty() && forgotten.isEmpty();
    }
};

/// `ownPauses` are times in which the sweeper itself could not write; they count as nobody's silence.
Sweep planSweep(Txn& txn, const RuntimeSettings& runtimeSettings, const QList<Pause>& ownPauses, const QString& ownKey);
/// A worker that has been heard since the plan is left alone.
void applySweep(Txn& txn, const Sweep& sweep, const RuntimeSettings& runtimeSettings);

} // namespace qs::runtime
