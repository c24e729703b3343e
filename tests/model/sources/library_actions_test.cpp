#include "tests/support/guard_harness.h"
#include "tests/support/profile_fixture.h"
#include "tests/support/suite.h"

using namespace qs;
using namespace qs::test;
using db::Engine;

namespace {

QString refusalFor(GuardHarness& harness, Action action, const QString& id)
{
    return harness.plan(Intent::on(action, {id})).refusal;
}

QString promiseFor(GuardHarness& harness, Action action, const QString& id)
{
    return harness.plan(Intent::on(action, {id})).items->preview().value(0).consequence.text();
}

/// Adds a job, and then sets columns of its row.
QString addJobWith(ProfileFixture& fixture, JobState state, const QString& columns)
{
    QString id = fixture.addJob({.state = state, .age = 1h});
    fixture.database().run(QString("UPDATE %1 SET %2 WHERE id = '%3'").arg(fixture.tables().first(), columns, id));
    return id;
}

} // namespace

/// An action on a queue library's job does what the library's own call does besides, or refuses the job.
class LibraryActionsTest : public QObject {
    Q_OBJECT

private slots:
    void pgBossKeepsAParentThatJobsWaitFor()
    {
        ProfileFixture fixture("pg-boss", Engine::Postgres);
        const QString parent = addJobWith(fixture, JobState::Failed, "blocking = true");
        const QString child = addJobWith(fixture, JobState::Scheduled, "blocked = true, pending_dependencies = 1");
        fixture.database().run(
            QString("INSERT INTO pgboss.job_dependency VALUES ('Export', '%1', 'Export', '%2')").arg(child, parent));
        GuardHarness harness(fixture);
        QS_CONTAINS(refusalFor(harness, Action::Delete, parent), "deleteJob()");
        QCOMPARE(harness.plan(Intent::onAll(Action::DeleteFailed)).size(), 0);
        QS_CONTAINS(promiseFor(harness, Action::RunNow, child), "still waits");
        QCOMPARE(harness.act(Intent::on(Action::Retry, {parent})).applied, 1);
        QS_CONTAINS(promiseFor(harness, Action::Cancel, parent), "depend on it wait");
        QCOMPARE(harness.act(Intent::on(Action::Cancel, {child})).applied, 1);
        QCOMPARE(harness.act(Intent::on(Action::Delete, {parent})).applied, 1);
    }

    void pgBossRefusesAJobWhoseKeyIsTaken_data()
    {
        QTest::addColumn<QString>("system");
        QTest::addColumn<QString>("key");
        QTest::newRow("stately") << "pg-boss" << "policy = 'stately'";
        QTest::newRow("exclusive") << "pg-boss" << "policy = 'exclusive', singleton_key = 'k'";
        QTest::newRow("singleton") << "pg-boss-9" << "singletonkey = 'k'";
        QTest::newRow("throttled") << "pg-boss-9" << "singletonon = '2020-01-01'";
    }
    void pgBossRefusesAJobWhoseKeyIsTaken()
    {
        QFETCH(const QString, system);
        QFETCH(const QString, key);
        ProfileFixture fixture(system, Engine::Postgres);
        const QString failed = addJobWith(fixture, JobState::Failed, key);
        const QString rival = addJobWith(fixture, JobState::Retrying, key);
        GuardHarness harness(fixture);
        QS_CONTAINS(refusalFor(harness, Action::Retry, failed), "singleton key");
        QCOMPARE(harness.act(Intent::on(Action::Retry, {rival})).applied, 1);
        QCOMPARE(harness.act(Intent::on(Action::Cancel, {rival})).applied, 1);
        QCOMPARE(harness.act(Intent::on(Action::Retry, {failed})).applied, 1);
    }

    void pgBossAdvisesToCancelAStuckJobWhoseSuccessorWaits()
    {
        ProfileFixture fixture("pg-boss-9", Engine::Postgres);
        const QString key = "singletonkey = '__pgboss__singleton_queue'";
        const QString stuck = addJobWith(fixture, JobState::Running, key);
        addJobWith(fixture, JobState::Scheduled, key);
        GuardHarness harness(fixture);
        QS_CONTAINS(refusalFor(harness, Action::Release, stuck), "singleton key");
        QVERIFY(harness.look().claims.value(0).superseded);
    }

    void pgBossDoesNotRetryWhatWasRedriven()
    {
        ProfileFixture fixture("pg-boss", Engine::Postgres);
        const QString failed = addJobWith(fixture, JobState::Failed, "dead_letter = 'review'");
        addJobWith(fixture, JobState::Pending,
                   QString("name = 'review', created_on = now(), source_id = '%1', source_root_id = '%1'").arg(failed));
        GuardHarness harness(fixture);
        QS_CONTAINS(promiseFor(harness, Action::Retry, failed), "dead letter queue stays");
        fixture.database().run("UPDATE pgboss.job SET name = 'Export', source_id = NULL");
        QS_CONTAINS(refusalFor(harness, Action::Retry, failed), "redriven");
    }

    void pgBossLeavesADebouncedJobInItsSlot()
    {
        for (const auto& [system, column] : {std::pair("pg-boss", "singleton_on"), {"pg-boss-9", "singletonon"}}) {
            ProfileFixture fixture(system, Engine::Postgres);
            const QString slot = column + QString(" = now() AT TIME ZONE 'UTC' + interval '%1 min'");
            const QString debounced = addJobWith(fixture, JobState::Scheduled, slot.arg(59));
            const QString throttled = addJobWith(fixture, JobState::Scheduled, slot.arg(-1));
            GuardHarness harness(fixture);
            QS_CONTAINS(refusalFor(harness, Action::RunNow, debounced), "debounced");
            QCOMPARE(harness.act(Intent::on(Action::RunNow, {throttled})).applied, 1);
        }
    }

    void graphileWorkerDoesNotRetryAJobThatWasReplaced()
    {
        for (const char* system : {"graphile-worker", "graphile-worker-0.15"}) {
            ProfileFixture fixture(system, Engine::Postgres);
            const QString replaced = addJobWith(fixture, JobState::Failed, "last_error = 'No', updated_at = now()");
            const QString failed = addJobWith(fixture, JobState::Failed, "last_error = 'No'");
            GuardHarness harness(fixture);
            QS_CONTAINS(refusalFor(harness, Action::Retry, replaced), "rescheduleJobs");
            QCOMPARE(harness.act(Intent::onAll(Action::Retry)).applied, 1);
            // It fails again, and our own retry has not made it look replaced.
            fixture.database().run("UPDATE " + fixture.tables().first() + " SET attempts = max_attempts");
            QCOMPARE(harness.act(Intent::on(Action::Retry, {failed})).applied, 1);
        }
    }

    void graphileWorkerKeepsTheQueueLockOfALaterJob()
    {
        for (const char* system : {"graphile-worker", "graphile-worker-0.15"}) {
            ProfileFixture fixture(system, Engine::Postgres);
            const QString queues = fixture.tables().last();
            fixture.database().run("INSERT INTO " + queues + " VALUES (1, 'account', now(), 'pool')");
            const QString locked = "job_queue_id = 1, locked_by = 'pool'";
            const QString first = addJobWith(fixture, JobState::Running, locked);
            const QString second = addJobWith(fixture, JobState::Running, locked);
            GuardHarness harness(fixture);
            for (const auto& [id, holder] : {std::pair(first, "pool"), {second, ""}}) {
                QCOMPARE(harness.act(Intent::on(Action::Release, {id})).applied, 1);
                QCOMPARE(fixture.database().runScript("SELECT locked_by FROM " + queues.toUtf8() + ';'), holder);
            }
        }
    }

    void minionCleansUpNoParentOfAnUnfinishedJob_data() { addEngineRows({Engine::Sqlite, Engine::Postgres}); }
    void minionCleansUpNoParentOfAnUnfinishedJob()
    {
        QFETCH(const Engine, engine);
        ProfileFixture fixture("minion", engine);
        const QString failed = fixture.addJob({.state = JobState::Failed});
        const QString done = fixture.addJob({.state = JobState::Done, .age = 1000h});
        const QString parents = engine == Engine::Postgres ? "parents = '{%1,%2}'" : "parents = '[%1,%2]'";
        const QString child = addJobWith(fixture, JobState::Scheduled, parents.arg(failed, done));
        fixture.addJob({.state = JobState::Failed});
        fixture.addJob({.state = JobState::Done, .age = 1000h});
        GuardHarness harness(fixture);
        QCOMPARE(harness.act(Intent::onAll(Action::DeleteFailed)).applied, 1);
        QCOMPARE(harness.act(Intent::onAll(Action::DeleteFinished)).applied, 1);
        QCOMPARE(harness.jobs({.ids = {failed, done}}).size(), 2);
        QS_CONTAINS(promiseFor(harness, Action::RunNow, child), "still waits");
        QS_CONTAINS(promiseFor(harness, Action::Delete, failed), "then start");

        fixture.database().run("UPDATE minion_jobs SET state = 'inactive', expires = created WHERE id = " + failed);
        QVERIFY(!harness.jobs({.ids = {child}}).value(0).hold);
    }

    void minionRefusesWhatNoWorkerWouldTake_data() { addEngineRows({Engine::Sqlite, Engine::Postgres}); }
    void minionRefusesWhatNoWorkerWouldTake()
    {
        QFETCH(const Engine, engine);
        ProfileFixture fixture("minion", engine);
        const QString failed = addJobWith(fixture, JobState::Failed, "queue = 'minion_foreground'");
        const QString stuck = addJobWith(fixture, JobState::Running, "queue = 'minion_foreground'");
        const QString expired = addJobWith(fixture, JobState::Scheduled, "expires = '2001-01-01 00:00:00'");
        GuardHarness harness(fixture);
        QS_CONTAINS(refusalFor(harness, Action::Retry, failed), "--queue");
        QS_CONTAINS(refusalFor(harness, Action::Release, stuck), "--queue");
        QS_CONTAINS(refusalFor(harness, Action::RunNow, expired), "--expire");
    }

    void procrastinateHandsOnALockOnlyOnceItsJobIsStuck()
    {
        ProfileFixture fixture("procrastinate", Engine::Postgres);
        fixture.addWorker("draining", 2min);
        const QString id = fixture.addJob({.state = JobState::Running, .age = 3min, .worker = "draining"});
        const QString next = fixture.addJob({});
        fixture.database().run("UPDATE procrastinate_jobs SET lock = 'account'");
        GuardHarness harness(fixture);
        QCOMPARE(harness.act(Intent::on(Action::Cancel, {id})).applied, 1);
        QS_CONTAINS(refusalFor(harness, Action::Cancel, id), "already");
        QVERIFY(harness.jobs({.ids = {next}}).value(0).hold);

        fixture.database().run("UPDATE procrastinate_events SET at = at - interval '1 hour'");
        QCOMPARE(harness.act(Intent::on(Action::Release, {id})).applied, 1);
        QCOMPARE(harness.stateOf(id), "cancelled");
        QVERIFY(!harness.jobs({.ids = {next}}).value(0).hold);
    }

    void procrastinateRetriesNoJobThatCouldNotRun()
    {
        ProfileFixture fixture("procrastinate", Engine::Postgres);
        const QString aborted = addJobWith(fixture, JobState::Failed, "abort_requested = true");
        const QString failed = addJobWith(fixture, JobState::Failed, "queueing_lock = 'once'");
        const QString waiting = addJobWith(fixture, JobState::Retrying, "queueing_lock = 'once'");
        GuardHarness harness(fixture);
        QS_CONTAINS(refusalFor(harness, Action::Retry, aborted), "asked to abort");
        QS_CONTAINS(refusalFor(harness, Action::Retry, failed), "queueing lock");
        QCOMPARE(harness.act(Intent::on(Action::Retry, {waiting})).applied, 1);
    }

    void riverReleasesAsItsRescuerDoes()
    {
        ProfileFixture fixture("river", Engine::Postgres);
        const QString again = addJobWith(fixture, JobState::Running, R"(metadata = '{"river:rescue_count": 2}')");
        const QString unwanted = addJobWith(fixture, JobState::Running, R"(metadata = '{"cancel_attempted_at": ""}')");
        GuardHarness harness(fixture);
        QS_CONTAINS(refusalFor(harness, Action::Cancel, again), "JobCancel");
        QCOMPARE(harness.act(Intent::onAll(Action::Release)).applied, 2);
        QCOMPARE(harness.stateOf(again), "pending");
        QCOMPARE(harness.stateOf(unwanted), "cancelled");
        QCOMPARE(fixture.database().runScript("SELECT concat(metadata -> 'river:rescue_count', ' ', errors[1] -> "
                                              "'attempt') FROM river_job ORDER BY id;"),
                 "3 1\n1 1");
    }

    void riverRefusesATakenKeyAndAWorkflowsStep()
    {
        ProfileFixture fixture("river", Engine::Postgres);
        const QString unique = "unique_key = 'k', unique_states = '11010001'";
        const QString failed = addJobWith(fixture, JobState::Failed, unique);
        const QString retrying = addJobWith(fixture, JobState::Retrying, unique);
        const QString rival = addJobWith(fixture, JobState::Scheduled, unique);
        const QString step = addJobWith(fixture, JobState::Retrying, R"(metadata = '{"workflow_id": "w"}')");
        GuardHarness harness(fixture);
        QS_CONTAINS(refusalFor(harness, Action::Retry, failed), "unique key");
        QS_CONTAINS(refusalFor(harness, Action::RunNow, retrying), "unique key");
        QCOMPARE(harness.act(Intent::on(Action::RunNow, {rival})).applied, 1);
        QCOMPARE(harness.act(Intent::on(Action::Cancel, {rival})).applied, 1);
        QCOMPARE(harness.act(Intent::on(Action::Retry, {failed})).applied, 1);
        QS_CONTAINS(refusalFor(harness, Action::Retry, step), "JobRetry");
        QS_CONTAINS(refusalFor(harness, Action::Cancel, step), "JobCancel");
        QS_CONTAINS(refusalFor(harness, Action::Delete, step), "JobDelete");
    }

    void quartzFreesOnlyTheTriggersThatNoSchedulerHolds_data() { addEngineRows({Engine::Postgres, Engine::Mysql}); }
    void quartzFreesOnlyTheTriggersThatNoSchedulerHolds()
    {
        QFETCH(const Engine, engine);
        ProfileFixture fixture("quartz", engine);
        QStringList ids;
        for (const char* state : {"BLOCKED", "PAUSED_BLOCKED", "ACQUIRED"}) {
            ids << fixture.addJob({.age = 1h});
            fixture.database().run(
                QString("UPDATE QRTZ_TRIGGERS SET trigger_state = '%1' WHERE trigger_state = 'WAITING'").arg(state));
        }
        // The first is a namesake in another group.
        fixture.database().run("INSERT INTO QRTZ_FIRED_TRIGGERS (sched_name, trigger_group, trigger_name, state) "
                               "VALUES ('S', 'other', '1001', 'ACQUIRED'), ('S', 'g', '1003', 'ACQUIRED')");
        GuardHarness harness(fixture);
        QCOMPARE(harness.act(Intent::on(Action::FreeKey, {ids.first()})).applied, 1);
        QCOMPARE(fixture.database().runScript("SELECT trigger_state FROM QRTZ_TRIGGERS ORDER BY trigger_name;"),
                 "WAITING\nPAUSED\nACQUIRED");
    }

    void quartzResetsNoTriggerBesideARunThatMustBeAlone_data() { addEngineRows({Engine::Postgres, Engine::Mysql}); }
    void quartzResetsNoTriggerBesideARunThatMustBeAlone()
    {
        QFETCH(const Engine, engine);
        ProfileFixture fixture("quartz", engine);
        const QString failed = fixture.addJob({.state = JobState::Failed});
        fixture.addJob({.state = JobState::Running});
        GuardHarness harness(fixture);
        QCOMPARE(refusalFor(harness, Action::Retry, failed), "");
        fixture.database().run("UPDATE QRTZ_FIRED_TRIGGERS SET is_nonconcurrent = TRUE");
        QS_CONTAINS(refusalFor(harness, Action::Retry, failed), "may not run twice");
    }

    void dbSchedulerPromisesAReturnOnlyOfAStaticTask_data() { addEngineRows(); }
    void dbSchedulerPromisesAReturnOnlyOfAStaticTask()
    {
        QFETCH(const Engine, engine);
        ProfileFixture fixture("db-scheduler", engine);
        const QString once = fixture.addJob({});
        const QString hasRun = fixture.addJob({.task = "Custom"});
        const QString stored = fixture.addJob({.task = "Dynamic"});
        fixture.addJob({.task = "Static"});
        const QString serialized =
            "aced0005" + QByteArray("com.github.kagkarlsson.scheduler.task.schedule.Daily").toHex();
        fixture.database().run(
            QString(engine == Engine::Postgres ? "%1 '\\x%2' %3" : "%1 x'%2' %3")
                .arg("UPDATE scheduled_tasks SET task_data =", serialized, "WHERE task_name = 'Dynamic'"));
        fixture.database().run(
            "UPDATE scheduled_tasks SET last_success = execution_time WHERE task_name IN ('Custom', 'Static')");
        fixture.database().run("UPDATE scheduled_tasks SET task_instance = 'recurring' WHERE task_name = 'Static'");
        GuardHarness harness(fixture);
        QS_CONTAINS(promiseFor(harness, Action::Delete, "Static/recurring"), "startTasks");
        QS_CONTAINS(promiseFor(harness, Action::Delete, once), "never runs");
        QS_CONTAINS(refusalFor(harness, Action::Delete, hasRun), "SchedulerClient.cancel");
        QS_CONTAINS(refusalFor(harness, Action::Delete, stored), "SchedulerClient.cancel");
    }
};

QS_SUITE(LibraryActionsTest)
#include "library_actions_test.moc"
