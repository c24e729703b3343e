#include "tests/support/guard_harness.h"
#include "tests/support/profile_fixture.h"
#include "tests/support/suite.h"

using namespace qs;
using namespace qs::test;
using db::Engine;

namespace {

Finding findingOfKind(GuardHarness& harness, const QString& kind)
{
    for (const Finding& finding : harness.look().findings) {
        if (finding.kind == kind)
            return finding;
    }
    throw std::runtime_error("There are only: " + kindsOf(harness.look().findings).join(' ').toStdString());
}

} // namespace

/// Rows of the queue libraries that could make a living job look lost, or a broken queue look fine.
class LibraryVerdictsTest : public QObject {
    Q_OBJECT

private slots:
    void pgBossTakesNoDeadSenderForAJobsOwner()
    {
        ProfileFixture fixture("pg-boss", Engine::Postgres);
        fixture.addWorker("dead", 5min);
        const QString id = fixture.addJob({.state = JobState::Running, .age = 5min});
        fixture.database().run("UPDATE pgboss.instance SET workers = '[]'");
        QCOMPARE(GuardHarness(fixture).stateOf(id), "running");
        fixture.database().run(R"(UPDATE pgboss.instance SET workers = '[{"queue": "Export", "active": 0}]')");
        QCOMPARE(GuardHarness(fixture).stateOf(id), "stuck");
    }

    void pgBossHasACronOfItsOwn_data()
    {
        QTest::addColumn<QString>("cron");
        QTest::addColumn<int>("missed");
        // From Monday, 1 June 2026, until the Friday has begun.
        QTest::newRow("1 is Monday beside a question mark") << "0 0 9 ? * 1" << 1;
        QTest::newRow("five fields with a question mark") << "0 9 ? * 1-2" << 2;
        QTest::newRow("once a minute whatever the seconds") << "*/10 0 9 * * *" << 4;
        QTest::newRow("a stepped day or the weekday") << "0 9 */2 * 2" << 3;
        QTest::newRow("the day or a stepped weekday") << "0 9 1 * */2" << 3;
        QTest::newRow("a stepped day alone") << "0 9 */2 * *" << 2;
        QTest::newRow("a stepped weekday alone") << "0 9 * * */2" << 2;
    }
    void pgBossHasACronOfItsOwn()
    {
        QFETCH(const QString, cron);
        QFETCH(const int, missed);
        for (const char* system : {"pg-boss", "pg-boss-9"}) {
            ProfileFixture fixture(system, Engine::Postgres);
            fixture.addJob({.state = JobState::Done, .task = "Other"});
            if (system == QString("pg-boss-9"))
                fixture.database().run("UPDATE pgboss.job SET createdon = '2020-01-01'");
            fixture.database().run(
                {"INSERT INTO pgboss.schedule (name, cron, updated_on) VALUES ('report', ?, '2026-06-01 00:00+00')",
                 {Value::text(cron)}});
            GuardHarness harness(configFor(fixture), Instant(std::chrono::sys_days(std::chrono::June / 5 / 2026)));
            QCOMPARE(harness.look().observation.summary.schedules.value(0).overdue.value_or(-1), missed);
        }
    }

    void pgBossTakesNoOtherJobForASchedulesFiring()
    {
        ProfileFixture fixture("pg-boss-9", Engine::Postgres);
        fixture.addJob({.state = JobState::Done, .age = 3h, .payload = R"({"nightly":true})"});
        fixture.addJob({.state = JobState::Done, .payload = R"({"customer":7})"});
        fixture.database().run("UPDATE pgboss.job SET createdon = startedon");
        fixture.database().run(
            R"(INSERT INTO pgboss.schedule VALUES ('Export', '0 * * * *', 'UTC', '2020-01-01', '{"nightly":true}'))");
        GuardHarness harness(fixture);
        QCOMPARE(findingOfKind(harness, "schedule-missed").subject, "Export");
    }

    void pgBossMissesASlotAcrossADeploy()
    {
        ProfileFixture fixture("pg-boss", Engine::Postgres);
        fixture.database().run("INSERT INTO pgboss.schedule (name, key, cron, sent_on, updated_on) "
                               "VALUES ('report', '', '0 * * * *', now() - interval '3 hours', now())");
        GuardHarness harness(fixture);
        QCOMPARE(findingOfKind(harness, "schedule-missed").subject, "report");
    }

    void pgBossShowsACompletionHandlerThatFailed()
    {
        ProfileFixture fixture("pg-boss-9", Engine::Postgres);
        const QString id = fixture.addJob({.state = JobState::Failed, .task = "__state__completed__Export"});
        QCOMPARE(GuardHarness(fixture).stateOf(id), "failed");
    }

    void pgBossNeedsASupervisorToFreeChildren()
    {
        ProfileFixture fixture("pg-boss", Engine::Postgres);
        const QString parent = fixture.addJob({.state = JobState::Done, .age = 1h});
        const QString child = fixture.addJob({.age = 1h});
        fixture.database().run("UPDATE pgboss.job SET blocking = state = 'completed', blocked = state = 'created', "
                               "pending_dependencies = (state = 'created')::int");
        fixture.database().run(
            QString("INSERT INTO pgboss.job_dependency VALUES ('Export', '%1', 'Export', '%2')").arg(child, parent));
        GuardHarness harness(fixture);
        QS_CONTAINS(findingOfKind(harness, "held-jobs").advice.text, "supervise switched on");
        fixture.database().run("UPDATE pgboss.job SET state = 'cancelled' WHERE blocking");
        QS_CONTAINS(findingOfKind(harness, "held-jobs").advice.text, "Cancel the jobs that wait");
    }

    void oneSchedulesFailureIsNotItsSiblings_data()
    {
        QTest::addColumn<QString>("system");
        QTest::addColumn<QString>("schedules");
        QTest::addColumn<QString>("failing");
        QTest::newRow("pg-boss")
            << "pg-boss"
            << "INSERT INTO pgboss.schedule SELECT name, state, '0 0 1 1 *', 'UTC', id, now(), now() FROM pgboss.job"
            << "Export/failed";
        QTest::newRow("minion")
            << "minion"
            << "CREATE TABLE minion_schedules AS SELECT state AS name, task, '0 0 1 1 *' AS cron, id AS "
               "last_job, now() AS last_run, now() + interval '1 day' AS next_run, FALSE AS paused FROM minion_jobs"
            << "failed";
    }
    void oneSchedulesFailureIsNotItsSiblings()
    {
        QFETCH(const QString, system);
        QFETCH(const QString, schedules);
        QFETCH(const QString, failing);
        ProfileFixture fixture(system, Engine::Postgres);
        fixture.addJob({.state = JobState::Done, .age = 1min});
        fixture.addJob({.state = JobState::Failed});
        fixture.database().run(schedules);
        GuardHarness harness(fixture);
        const QList<Schedule> judged = harness.look().observation.summary.schedules;
        QCOMPARE(judged.size(), 2);
        for (const Schedule& schedule : judged)
            QCOMPARE(schedule.verdict, schedule.name == failing ? ScheduleState::Failing : ScheduleState::OnTime);
    }

    void procrastinateTakesNoSiblingsJobsForASchedulesFirings()
    {
        ProfileFixture fixture("procrastinate", Engine::Postgres);
        fixture.database().run(
            "INSERT INTO procrastinate_jobs (id, task_name, status, attempts) SELECT n, 'sync', 'succeeded', 1 FROM generate_series(0, 29) n");
        fixture.database().run(
            "INSERT INTO procrastinate_events (job_id, type, at) SELECT id, type, now() - id * interval '10 min' "
            "FROM procrastinate_jobs, unnest(ARRAY['deferred', 'started', 'succeeded']) type");
        fixture.database().run(
            "INSERT INTO procrastinate_periodic_defers VALUES ('sync', 'lost', extract(epoch FROM now()) - 86400), "
            "('sync', 'kept', extract(epoch FROM now()))");
        GuardHarness harness(fixture);
        QMap<QString, ScheduleState> verdicts;
        for (const Schedule& schedule : harness.look().observation.summary.schedules)
            verdicts.insert(schedule.name, schedule.verdict);
        QCOMPARE(verdicts.value("sync/lost", ScheduleState::OnTime), ScheduleState::Unknown);
        QCOMPARE(verdicts.value("sync", ScheduleState::Unknown), ScheduleState::OnTime);
    }

    void quartzTellsOfAPausedGroup_data() { addEngineRows({Engine::Postgres, Engine::Mysql}); }
    void quartzTellsOfAPausedGroup()
    {
        QFETCH(const Engine, engine);
        ProfileFixture fixture("quartz", engine);
        fixture.addWorker("node", 1s);
        fixture.addJob({.age = 1h});
        fixture.database().run("UPDATE QRTZ_TRIGGERS SET trigger_state = 'PAUSED'");
        GuardHarness harness(fixture);
        QCOMPARE(kindsOf(harness.look().findings), QStringList{"queue-paused"});
        QS_CONTAINS(findingOfKind(harness, "queue-paused").advice.text, "resumeJobs");
    }

    void quartzFreesJobsThatShareAName()
    {
        ProfileFixture fixture("quartz", Engine::Postgres);
        fixture.addWorker("node", 1s);
        fixture.addJob({.age = 1h});
        fixture.addJob({.age = 1h});
        fixture.database().run("UPDATE QRTZ_TRIGGERS SET trigger_state = 'BLOCKED', job_group = trigger_name");
        GuardHarness harness(fixture);
        QCOMPARE(harness.act(std::get<Intent>(findingOfKind(harness, "held-jobs").remedy)).applied, 2);
    }

    void quartzJudgesTriggersOfCalendarIntervals()
    {
        ProfileFixture fixture("quartz", Engine::Postgres);
        const QString id = fixture.addJob({.age = 1h});
        fixture.database().run("UPDATE QRTZ_TRIGGERS SET trigger_type = 'CAL_INT'");
        const Schedule schedule = GuardHarness(fixture).look().observation.summary.schedules.value(0);
        QCOMPARE(schedule.name, id);
        QCOMPARE(schedule.verdict, ScheduleState::Missed);
    }

    void quartzJudgesNoUnclusteredRunByAnOldClustersRows()
    {
        ProfileFixture fixture("quartz", Engine::Postgres);
        fixture.addWorker("former", 48h);
        const QString id = fixture.addJob({.state = JobState::Running, .age = 5min});
        QCOMPARE(GuardHarness(fixture).stateOf(id), "stuck");
        fixture.database().run("UPDATE QRTZ_FIRED_TRIGGERS SET instance_name = 'NON_CLUSTERED'");
        QCOMPARE(GuardHarness(fixture).stateOf(id), "running");
        fixture.database().run("UPDATE QRTZ_SCHEDULER_STATE SET instance_name = 'NON_CLUSTERED'");
        QCOMPARE(GuardHarness(fixture).stateOf(id), "running");
    }
};

QS_SUITE(LibraryVerdictsTest)
#include "library_verdicts_test.moc"
