#pragma once

#include "model/db/migration.h"
#include "model/runtime/store/txn.h"

namespace qs::runtime {

bool canHoldStore(db::Engine engine);
db::StoredFormat storeFormat(db::Engine engine);

/// Zero where there is no store. Throws if it is of a later release.
int storeVersion(Txn& txn);
void requireVersion(Txn& txn, int version);

/// From this version on, jobs have locks and workers say which queues they serve.
inline constexpr int versionWithLocks = 2;
/// From this one on, queues can be paused and limited, and workers say what they can run.
inline constexpr int versionWithQueues = 3;

/// For a row of qs_jobs: what a worker must be able to run. It is "program", "http", or a colon and a handler's name.
/// The index of ready jobs holds this very expression.
inline constexpr auto jobNeeds = "CAST(CASE kind WHEN 'handler' THEN ':' || task ELSE kind END AS text)";

/// For a row of qs_jobs: 1 if it has a lock key. From version 5 on, that index holds this expression too.
inline constexpr auto jobHasLock = "CAST(lock_key IS NOT NULL AS integer)";

/// For a row of qs_jobs: the id of the job that has its lock, or is before it in line. NULL if it may run.
inline constexpr auto lockHolder =
    "CASE WHEN lock_key IS NOT NULL THEN COALESCE("
    "(SELECT o.id FROM qs_jobs o WHERE o.lock_key = qs_jobs.lock_key AND o.state = 'running'),"
    " (SELECT MIN(o.id) FROM qs_jobs o WHERE o.lock_key = qs_jobs.lock_key AND o.state = 'ready' AND o.id < qs_jobs.id)) END";

} // namespace qs::runtime
