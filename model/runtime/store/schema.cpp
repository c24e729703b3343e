#include "model/runtime/store/schema.h"

#include "model/db/inspection/catalog.h"
#include "model/domain/core/tr.h"

#include "model/runtime/store/claims/change_log.h"
#include "model/runtime/store/claims/exchange_function.h"
#include "model/runtime/store/claims/line_queries.h"
#include "model/runtime/store/enqueue_view.h"
#include "model/runtime/store/queues.h"
#include <array>

namespace qs::runtime {
namespace {

/// docs/reference/formats.md explains the tables. `storeFormat` fills in words such as SERIAL_ID and NEEDS, here and in
/// the functions and triggers.
constexpr std::array toVersion1{
    "CREATE TABLE qs_format (version integer NOT NULL)",
    "CREATE TABLE qs_settings (name text PRIMARY KEY, value text NOT NULL)",

    "CREATE TABLE qs_workers (worker text PRIMARY KEY, host text NOT NULL, pid bigint NOT NULL, started bigint NOT NULL,"
    " heartbeat bigint NOT NULL, stop_requested integer NOT NULL DEFAULT 0)",
    "CREATE INDEX qs_workers_by_pid ON qs_workers (pid, host)",
    "CREATE TABLE qs_processes (worker text PRIMARY KEY, space text NOT NULL, pid bigint NOT NULL,"
    " birth text NOT NULL, heard bigint NOT NULL)",
    "CREATE TABLE qs_pauses (began bigint NOT NULL, ended bigint NOT NULL)",

    "CREATE TABLE qs_jobs (id SERIAL_ID, state text NOT NULL, queue text NOT NULL, priority integer NOT NULL,"
    " due bigint NOT NULL, kind text NOT NULL, task text NOT NULL, attempts integer NOT NULL DEFAULT 0,"
    " retries integer, backoff bigint NOT NULL, timeout bigint NOT NULL, keep integer NOT NULL,"
    " cancel_requested integer NOT NULL DEFAULT 0, created bigint NOT NULL, started bigint, finished bigint,"
    " worker text, unique_key text, schedule text, run bigint, code integer, error text, output text,"
    " payload text NOT NULL)",
    "CREATE INDEX qs_jobs_ready ON qs_jobs (priority, due, id) WHERE state = 'ready'",
    "CREATE INDEX qs_jobs_waiting ON qs_jobs (due, id) WHERE state = 'waiting'",
    "CREATE INDEX qs_jobs_running ON qs_jobs (worker) WHERE state = 'running'",
    "CREATE INDEX qs_jobs_finished ON qs_jobs (state, finished) WHERE finished IS NOT NULL",
    "CREATE UNIQUE INDEX qs_jobs_unique ON qs_jobs (unique_key) WHERE unique_key IS NOT NULL AND finished IS NULL",
    "CREATE UNIQUE INDEX qs_jobs_one_per_schedule ON qs_jobs (schedule) WHERE schedule IS NOT NULL AND finished IS NULL",

    "CREATE TABLE qs_schedules (name text PRIMARY KEY, lane text NOT NULL, handler text, skips integer NOT NULL,"
    " definition text NOT NULL, paused integer NOT NULL DEFAULT 0, next_due bigint, requested bigint, wake bigint,"
    " missed bigint NOT NULL DEFAULT 0, problem text)",
    "CREATE INDEX qs_schedules_by_wake ON qs_schedules (wake) WHERE wake IS NOT NULL",
    "CREATE TABLE qs_history (id SERIAL_ID, schedule text NOT NULL, lane text NOT NULL, due bigint NOT NULL,"
    " began bigint NOT NULL, ended bigint NOT NULL, outcome text NOT NULL, detail text, worker text, job bigint)",
    "CREATE INDEX qs_history_by_schedule ON qs_history (schedule, id)",

    "CREATE TABLE qs_runs (id SERIAL_ID, workflow text NOT NULL, state text NOT NULL, step integer NOT NULL,"
    " job bigint, schedule text, due bigint NOT NULL, started bigint NOT NULL, closed bigint, definition text NOT NULL)",
    "CREATE INDEX qs_runs_by_workflow ON qs_runs (workflow)",
    "CREATE UNIQUE INDEX qs_runs_one_open ON qs_runs (workflow) WHERE closed IS NULL",
    "CREATE UNIQUE INDEX qs_runs_one_per_schedule ON qs_runs (schedule) WHERE schedule IS NOT NULL AND closed IS NULL",
    "CREATE INDEX qs_runs_in_a_job ON qs_runs (job) WHERE job IS NOT NULL",
    "CREATE INDEX qs_runs_closed ON qs_runs (closed) WHERE closed IS NOT NULL",
    "CREATE TABLE qs_timers (id SERIAL_ID, run bigint NOT NULL, kind text NOT NULL, due bigint NOT NULL)",
    "CREATE INDEX qs_timers_by_due ON qs_timers (due, id)",
    "CREATE INDEX qs_timers_by_run ON qs_timers (run)",
};

constexpr std::array toVersion2{
    "ALTER TABLE qs_workers ADD COLUMN queues text",
    "ALTER TABLE qs_jobs ADD COLUMN lock_key text",
    "CREATE UNIQUE INDEX qs_jobs_lock_holder ON qs_jobs (lock_key) WHERE lock_key IS NOT NULL AND state = 'running'",
    "CREATE INDEX qs_jobs_lock_line ON qs_jobs (lock_key, id) WHERE lock_key IS NOT NULL AND state = 'ready'",
};

constexpr std::array toVersion3{
    "ALTER TABLE qs_workers ADD COLUMN abilities text",
    "CREATE TABLE qs_queues (name text PRIMARY KEY, paused integer NOT NULL DEFAULT 0, concurrency integer, rate integer, rate_span bigint)",
    "CREATE TABLE qs_starts (queue text NOT NULL, started bigint NOT NULL, jobs integer NOT NULL)",
    "CREATE INDEX qs_starts_by_queue ON qs_starts (queue, started)",
    "DROP INDEX qs_jobs_ready",
    "CREATE INDEX qs_jobs_ready ON qs_jobs (queue, (NEEDS), priority, due, id) WHERE state = 'ready'",
    "CREATE INDEX qs_jobs_retrying ON qs_jobs (queue) WHERE state = 'waiting' AND attempts > 0",
};

/// The functions behind triggers keep this path and run with their owner's rights, so a caller's temporary tables come
/// last.
constexpr auto inTheStoresSchema =
    "SELECT set_config('search_path', CAST(CAST(relnamespace AS regnamespace) AS text) || ', pg_temp', true) FROM pg_class WHERE oid = CAST('qs_jobs' AS regclass)";

/// Whoever could watch or work before can go on doing so.
QString rightsAsOnJobs(const QString& tables)
{
    return "DO $$ DECLARE given record; BEGIN FOR given IN SELECT a.* FROM pg_class c, aclexplode(COALESCE(c.relacl, acldefault('r', c.relowner))) a WHERE c.oid = CAST('qs_jobs' AS regclass) LOOP"
           " EXECUTE format('GRANT %s ON " +
           tables +
           " TO %s', given.privilege_type, CASE given.grantee WHEN 0 THEN 'PUBLIC' ELSE CAST(CAST(given.grantee AS regrole) AS text) END); END LOOP; END $$";
}

QStringList stepToVersion3(db::Engine engine)
{
    QStringList common = QStringList(toVersion3.begin(), toVersion3.end()) + enqueueView(engine);
    if (engine != db::Engine::Postgres)
        return common;
    return QStringList{inTheStoresSchema} + common << rightsAsOnJobs("qs_queues, qs_starts");
}

QStringList stepToVersion5(db::Engine engine)
{
    QStringList common =
        QStringList{
            "DROP INDEX qs_jobs_ready",
            "CREATE INDEX qs_jobs_ready ON qs_jobs (queue, (NEEDS), (HAS_LOCK), priority, due, id) WHERE state = 'ready'"} +
        changeLog(engine);
    if (engine != db::Engine::Postgres)
        return common;
    const QStringList before{inTheStoresSchema, "DROP FUNCTION IF EXISTS qs_exchange, qs_lines, qs_room",
                             "DROP TYPE IF EXISTS qs_line"};
    return before + common + exchangeFunction() << frontsFunction() << rightsAsOnJobs("qs_changes");
}

int readVersion(db::Transaction& transaction)
{
    const auto format = db::describeTable(transaction, "qs_format");
    // On PostgreSQL a store in a schema that is off the search path is somebody else's.
    if (!format || format->sqlName.contains('.'))
        return 0;
    return std::max(1, transaction.run("SELECT version FROM qs_format").scalar().toString().toInt());
}

void writeVersion(db::Transaction& transaction, int version)
{
    transaction.run("DELETE FROM qs_format");
    transaction.run("INSERT INTO qs_format VALUES (" + sql(version) + ")");
}

} // namespace

bool canHoldStore(db::Engine engine)
{
    return db::byEngine(engine, true, true, false);
}

db::StoredFormat storeFormat(db::Engine engine)
{
    const QString id = engine == db::Engine::Postgres ? "bigint GENERATED BY DEFAULT AS IDENTITY PRIMARY KEY"
                                                      : "INTEGER PRIMARY KEY AUTOINCREMENT";
    QList<QStringList> steps{QStringList(toVersion1.begin(), toVersion1.end()),
                             QStringList(toVersion2.begin(), toVersion2.end()), stepToVersion3(engine)};
    steps << (engine == db::Engine::Postgres ? QStringList() : enqueueTriggerOnSqlite()) << stepToVersion5(engine);
    for (QStringList& step : steps) {
        step.replaceInStrings("SERIAL_ID", id)
            .replaceInStrings("NEEDS", jobNeeds)
            .replaceInStrings("HAS_LOCK", jobHasLock)
            .replaceInStrings("MAY_START", mayStartOnPostgres)
            .replaceInStrings("CONTROLLED", isPausedOrLimited)
            .replaceInStrings("MICROSECONDS", "CAST(extract(epoch FROM clock_timestamp()) * 1000000 AS bigint)")
            .replaceInStrings(
                "PLANNING",
                "SET enable_seqscan = off SET enable_bitmapscan = off SET plan_cache_mode = force_generic_plan");
    }
    return {steps, readVersion, writeVersion, Tr::tr("This runtime store")};
}

void requireVersion(Txn& txn, int version)
{
    if (storeVersion(txn) < version)
        throw Error(
            ErrorKind::Unsupported,
            Tr::tr("This store is too old for that; start a worker of this release on it once, which upgrades it"));
}

int storeVersion(Txn& txn)
{
    return db::storedVersion(txn.raw(), storeFormat(txn.raw().engine()));
}

} // namespace qs::runtime
