#include "model/db/dialect.h"
#include "model/domain/core/clock.h"
#include "model/sources/profile/format/library.h"
#include "model/sources/profile/format/portable_functions.h"
#include "tests/support/guard_harness.h"
#include "tests/support/profile_fixture.h"
#include "tests/support/suite.h"
#include <QRegularExpression>

using namespace qs;
using namespace qs::test;
using db::Engine;

namespace {

/// Each begins with one running job, 1001, of the task a.b. In its SQL, @20 is the time 20 minutes ago.
struct FlawCase {
    const char* system;
    /// The key of the finding.
    const char* finds;
    /// The nearest thing that is no fault.
    QString healthy;
    QString fault;
};

QList<FlawCase> airflowCases()
{
    const QString tables =
        "ALTER TABLE task_instance ADD operator varchar(50); ALTER TABLE task_instance ADD trigger_id int;"
        "ALTER TABLE dag_run ADD end_date TIME_TYPE; ALTER TABLE dag ADD max_active_tasks int;"
        "CREATE TABLE TRIGGER_TABLE (id int, triggerer_id int); INSERT INTO TRIGGER_TABLE VALUES (1, 2);"
        "INSERT INTO job VALUES (1, 'SchedulerJob', 'running', 's', @900, @0), (2, 'TriggererJob', 'running', 't', @900, @0);"
        "INSERT INTO dag VALUES ('a', FALSE, FALSE, FALSE, 1, NULL, NULL, NULL, 16), ('c', FALSE, FALSE, FALSE, 1, NULL, NULL, NULL, 16);"
        "UPDATE task_instance SET operator = 'PythonOperator', start_date = @40, updated_at = @40, trigger_id = 1;";
    const auto task = [](int id, const QString& dag, const QString& run, const QString& state, const QString& kind) {
        return QString(
                   "INSERT INTO task_instance (id, dag_id, task_id, run_id, map_index, state, pool, pool_slots, start_date, updated_at,"
                   " last_heartbeat_at, operator) VALUES (%1, '%2', 't', '%3', -1, '%4', 'default_pool', 1, @40, @40, @0, '%5');")
            .arg(QString::number(id), dag, run, state, kind);
    };
    const QString triggered =
        tables +
        "UPDATE task_instance SET operator = 'TriggerDagRunOperator';"
        "INSERT INTO dag_run VALUES ('c', '1', 'manual', 'running', @90, NULL), ('c', '2', 'manual', 'queued', @40, NULL);" +
        task(1, "c", "1", "running", "PythonOperator");
    QString past;
    for (int run = 1; run <= 5; ++run)
        past += task(run, "a", QString::number(run), "success", "");
    return {
        {"airflow", "impossible-state/no-next-run", tables + "UPDATE dag SET next_dagrun = @60 WHERE dag_id = 'a'",
         "UPDATE dag_run SET state = 'success', end_date = @30"},
        {"airflow", "impossible-state/sensors-fill-pool",
         tables + "UPDATE slot_pool SET slots = 1;" + task(1, "a", "1001", "scheduled", "PythonOperator"),
         "UPDATE task_instance SET operator = 'FileSensor' WHERE id = 1001"},
        {"airflow", "impossible-state/triggered-run-paused", triggered,
         "UPDATE dag SET is_paused = TRUE WHERE dag_id = 'c'"},
        {"airflow", "impossible-state/runs-wait-for-each-other", triggered,
         "UPDATE task_instance SET operator = 'ExternalTaskSensor' WHERE id = 1"},
        {"airflow", "impossible-state/run-without-work", tables + "UPDATE dag_run SET queued_at = @50",
         "UPDATE task_instance SET state = NULL"},
        {"airflow", "impossible-state/too-many-runs",
         tables +
             "INSERT INTO dag_run VALUES ('a', '2', 'manual', 'queued', @1, NULL), ('a', '3', 'manual', 'queued', @1, NULL),"
             " ('a', '4', 'manual', 'queued', @1, NULL)",
         "UPDATE dag_run SET state = 'running'"},
        {"airflow", "impossible-state/dag-removed", tables + "UPDATE task_instance SET state = 'queued'",
         "UPDATE dag SET is_stale = TRUE WHERE dag_id = 'a'"},
        {"airflow", "impossible-state/trigger-not-run", tables + "UPDATE task_instance SET state = 'deferred'",
         "UPDATE TRIGGER_TABLE SET triggerer_id = NULL"},
        {"airflow", "impossible-state/waits-without-end",
         tables + "UPDATE task_instance SET state = 'deferred', task_id = 't';" + past +
             "UPDATE task_instance SET end_date = @30 WHERE state = 'success'",
         "UPDATE task_instance SET start_date = @100 WHERE id = 1001"}};
}

QList<FlawCase> laravelCases()
{
    const QString tables =
        "ALTER TABLE cache_locks ADD owner varchar(20);"
        R"(UPDATE jobs SET payload = qs_join('{"displayName":"App\\Sync","timeout":600,"data":"i:7;","batchId":"b1","createdAt":', @4, '}'),)"
        " created_at = @4, available_at = @4, reserved_at = @2;";
    const auto lock = [](const QString& key) {
        return QString(R"(INSERT INTO cache_locks VALUES (qs_join('shop-%1', ''), @-1400, 'o%2');)")
            .arg(key, key.back());
    };
    return {
        {"laravel", "short-timeout/retry-after", tables, "UPDATE jobs SET attempts = 2"},
        {"laravel", "impossible-state/unique-lock-without-job", tables + lock(R"(laravel_unique_job:App\Sync:7)"),
         lock(R"(laravel_unique_job:App\Sync:8)")},
        {"laravel", "impossible-state/overlap-lock-without-job",
         tables + lock(R"(laravel-queue-overlap:App\Sync:7)") + "UPDATE jobs SET reserved_at = @40",
         "UPDATE jobs SET reserved_at = NULL"},
        {"laravel", "impossible-state/attempts-overflow",
         "UPDATE jobs SET attempts = 254, reserved_at = NULL, available_at = @20", "UPDATE jobs SET attempts = 255"},
        {"laravel", "impossible-state/batch-without-jobs",
         tables +
             "CREATE TABLE job_batches (id varchar(20), name text, total_jobs int, pending_jobs int, failed_jobs int, cancelled_at int,"
             " created_at bigint, finished_at int); INSERT INTO job_batches VALUES ('b1', '', 2, 1, 0, NULL, @90, NULL)",
         "DELETE FROM jobs"},
        {"laravel", "job-kills-worker/App\\Sync", tables + "UPDATE jobs SET attempts = 3",
         "UPDATE jobs SET attempts = 4"}};
}

QList<FlawCase> otherCases()
{
    const QString quartz =
        "INSERT INTO QRTZ_TRIGGERS VALUES ('S', 't', 'g', 'Sync', 'DEFAULT', @1, @60, 5, 'WAITING', 'CRON');"
        "INSERT INTO QRTZ_CRON_TRIGGERS VALUES ('S', 't', 'g', '0 0 * * * ?', 'UTC')";
    const QString numbers =
        "(WITH RECURSIVE up (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM up WHERE n < 39) SELECT n FROM up)";
    const QString graphile = "INSERT INTO graphile_worker._private_job_queues VALUES (1, 'mail');"
                             "UPDATE graphile_worker._private_jobs SET locked_at = NULL, job_queue_id = 1";
    const QString interrupted =
        "INSERT INTO good_job_executions SELECT gen_random_uuid(), uuid_of('1001'), @9, @8,"
        " 'GoodJob::InterruptedError: Interrupted after starting perform' FROM generate_series(1, %1);";
    return {
        {"db-scheduler",
         "impossible-state/picked-without-heartbeat",
         {},
         "UPDATE scheduled_tasks SET last_heartbeat = NULL"},
        {"db-scheduler", "job-kills-worker/a.b",
         "UPDATE scheduled_tasks SET consecutive_failures = 3, last_failure = @9, execution_time = @4",
         "UPDATE scheduled_tasks SET last_failure = @4"},
        {"good-job", "impossible-state/no-time-to-run", "UPDATE good_jobs SET locked_by_id = NULL, created_at = @20",
         "UPDATE good_jobs SET scheduled_at = NULL"},
        {"good-job", "impossible-state/batch-never-finishes",
         "CREATE TABLE good_job_batches AS SELECT uuid_of('1') AS id, timestamp @60 AS enqueued_at, NULL::timestamp AS finished_at;"
         "UPDATE good_jobs SET batch_id = uuid_of('1')",
         "UPDATE good_jobs SET finished_at = @20"},
        {"good-job", "job-kills-worker/a.b", interrupted.arg(2) + "UPDATE good_jobs SET executions_count = 9",
         interrupted.arg(1)},
        {"graphile-worker", "impossible-state/queue-row-missing", graphile,
         "DELETE FROM graphile_worker._private_job_queues"},
        {"graphile-worker", "impossible-state/task-row-missing", graphile,
         "DELETE FROM graphile_worker._private_tasks"},
        {"graphile-worker", "job-kills-worker/a.b",
         "UPDATE graphile_worker._private_jobs SET attempts = 25, max_attempts = 25, created_at = @9, updated_at = @0",
         "UPDATE graphile_worker._private_jobs SET updated_at = created_at"},
        {"minion", "impossible-state/lock-without-holder",
         "CREATE TABLE minion_locks (name text, expires TIME_TYPE); INSERT INTO minion_locks VALUES ('fetch:atlas', @-600);"
         R"(UPDATE minion_jobs SET args = '["atlas"]')",
         R"(UPDATE minion_jobs SET state = 'failed', finished = @30, result = '"Worker went away"')"},
        {"oban", "impossible-state/no-attempt-left", "UPDATE oban_jobs SET state = 'available'",
         "UPDATE oban_jobs SET attempt = 2"},
        {"oban", "job-kills-worker/a.b",
         "UPDATE oban_jobs SET attempt = 4, max_attempts = 20, inserted_at = @200, scheduled_at = @1",
         "UPDATE oban_jobs SET scheduled_at = @200"},
        {"oban", "impossible-state/made-in-the-future",
         "UPDATE oban_jobs SET state = 'scheduled', attempt = 0, attempted_at = NULL, scheduled_at = @-60",
         "UPDATE oban_jobs SET inserted_at = @-60"},
        {"pg-boss", "impossible-state/active-without-start", {}, "UPDATE pgboss.job SET started_on = NULL"},
        {"pg-boss", "dead-letters/parked",
         "ALTER TABLE pgboss.queue ADD dead_letter text; INSERT INTO pgboss.queue VALUES ('mail', NULL, 'a.b');"
         "UPDATE pgboss.job SET state = 'created', started_on = created_on",
         "UPDATE pgboss.job SET started_on = NULL"},
        {"pg-boss-9", "jobs-expiring/dropped",
         "CREATE TABLE pgboss.archive (LIKE pgboss.job, archivedon timestamptz);"
         "INSERT INTO pgboss.archive (id, name, state, archivedon) SELECT uuid_of(n), 'a.b', 'created', CASE n WHEN 1 THEN"
         " now() - interval '3 days' ELSE @60 END FROM generate_series(1, 20) n",
         "DELETE FROM pgboss.archive WHERE id = uuid_of(1)"},
        {"quartz", "impossible-state/no-next-firing", quartz, "UPDATE QRTZ_TRIGGERS SET next_fire_time = -1"},
        {"quartz", "impossible-state/trigger-without-timing", quartz, "DELETE FROM QRTZ_CRON_TRIGGERS"},
        {"solid-queue", "impossible-state/job-without-execution", "UPDATE solid_queue_jobs SET created_at = @5",
         "DELETE FROM solid_queue_claimed_executions"},
        {"solid-queue", "impossible-state/semaphore-without-holder",
         "ALTER TABLE solid_queue_semaphores ADD updated_at TIME_TYPE; UPDATE solid_queue_jobs SET concurrency_key = 'k';"
         "INSERT INTO solid_queue_semaphores VALUES ('k', 0, @-60, @9, @9)",
         "UPDATE solid_queue_jobs SET concurrency_key = NULL"},
        {"symfony-messenger", "impossible-state/handled-not-deleted",
         "INSERT INTO messenger_messages SELECT 2000 + a.n * 40 + b.n, '', '[]', 'default', @9, @9, '9999-12-31 23:59:59' FROM " +
             numbers + " a, " + numbers + " b",
         "UPDATE messenger_messages SET available_at = @2000 WHERE id >= 2000"},
        {"symfony-messenger", "job-kills-worker/a.b",
         "UPDATE messenger_messages SET available_at = @200; INSERT INTO messenger_messages VALUES (2000, '', '[]', 'default', @190, @190, NULL)",
         "UPDATE messenger_messages SET available_at = @0 WHERE id = 2000"}};
}

void play(QString script, const QString& system, Database& database, Instant now)
{
    using enum profile::Times;
    const Engine engine = database.engine();
    const auto times = profile::parse(system, profile::builtInTexts()[system], engine).profile.times;
    static const QRegularExpression ago("@(-?\\d+)");
    for (auto found = ago.match(script); found.hasMatch(); found = ago.match(script)) {
        const Instant at =
            std::chrono::floor<std::chrono::seconds>(now) - std::chrono::minutes(found.captured(1).toInt());
        const QString text =
            '\'' + formatWallTime(Zone().toWall(at)) + (times == WithZone && engine == Engine::Postgres ? "+00'" : "'");
        script.replace(found.capturedStart(), found.capturedLength(),
                       times == EpochSeconds || times == EpochMilliseconds
                           ? QString::number(at.time_since_epoch() / (times == EpochSeconds ? 1000ms : 1ms))
                           : text);
    }
    const QString timeType = engine != Engine::Postgres ? "timestamp NULL"
                             : times == WithZone        ? "timestamptz"
                                                        : "timestamp";
    script.replace("TIME_TYPE", timeType).replace("TRIGGER_TABLE", db::Dialect(engine).quote("trigger"));
    database.runScript((engine == Engine::Mysql && times == WithZone ? "SET time_zone = '+00:00';" : "") +
                       profile::withPortableFunctions(script + ';', engine).replace(";;", ";").toUtf8());
}

} // namespace

Q_DECLARE_METATYPE(FlawCase)

class FlawsTest : public QObject {
    Q_OBJECT

private slots:
    void isFoundAndItsTwinIsNot_data()
    {
        QTest::addColumn<FlawCase>("staged");
        QTest::addColumn<Engine>("engine");
        const auto systems = ProfileFixture::all();
        QSet<QString> begun;
        for (const FlawCase& each : airflowCases() + laravelCases() + otherCases()) {
            QList<Engine> engines;
            for (const auto& [system, engine] : systems) {
                if (system == each.system)
                    engines << engine;
            }
            // A case runs all of its system's queries, so one on every engine will do. The others take the quickest.
            if (begun.contains(each.system) && engines.size() > 1)
                engines = {engines.contains(Engine::Sqlite) ? Engine::Sqlite : engines.first()};
            begun << each.system;
            for (const Engine engine : engines)
                QTest::addRow("%s %s %s", each.system, each.finds, qPrintable(db::Dialect(engine).name()))
                    << each << engine;
        }
    }
    void isFoundAndItsTwinIsNot()
    {
        QFETCH(const FlawCase, staged);
        QFETCH(const Engine, engine);
        ProfileFixture fixture(staged.system, engine);
        fixture.addJob({.state = JobState::Running, .task = "a.b"});
        const Instant now = Clock().now();
        QString gaps;
        const auto findingAfter = [&](const QString& script) {
            if (!script.isEmpty())
                play(script, staged.system, fixture.database(), now);
            const Assessment seen = GuardHarness(fixture).look();
            gaps += textsOf(seen.observation.summary.clues.gaps).join(' ');
            const auto found = std::ranges::find(seen.findings, QString(staged.finds), &Finding::key);
            return found != seen.findings.end() ? *found : Finding();
        };
        QCOMPARE(findingAfter(staged.healthy).title.text(), QString());
        const Finding finding = findingAfter(staged.fault);
        QCOMPARE(gaps, QString());
        QCOMPARE(finding.key(), staged.finds);
        QVERIFY(finding.since && finding.since <= Clock().now() && finding.affected > 0 &&
                !finding.advice.text.isEmpty());
        // A remedy that is SQL must mend it.
        if (finding.advice.command.endsWith(';'))
            QCOMPARE(findingAfter(finding.advice.command).title.text(), QString());
    }
};

QS_SUITE(FlawsTest)
#include "flaws_test.moc"
