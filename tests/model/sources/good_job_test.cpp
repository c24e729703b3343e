#include "tests/support/guard_harness.h"
#include "tests/support/profile_fixture.h"
#include "tests/support/suite.h"

using namespace qs;
using namespace qs::test;
using db::Engine;

class GoodJobTest : public QObject {
    Q_OBJECT

private slots:
    void aJobThatItsBatchGoesByIsLeftToGoodJob()
    {
        ProfileFixture fixture("good-job", Engine::Postgres);
        const QString member = fixture.addJob({});
        const QString failed = fixture.addJob({.state = JobState::Failed});
        const QString later = fixture.addJob({.state = JobState::Retrying, .age = 1h});
        fixture.database().run("UPDATE good_jobs SET batch_id = uuid_of('1')");
        const QString callback = fixture.addJob({});
        fixture.database().run("UPDATE good_jobs SET batch_callback_id = uuid_of('1') WHERE batch_id IS NULL");
        GuardHarness harness(fixture);
        for (const Action action : {Action::Delete, Action::Cancel}) {
            for (const QString& id : {member, later, callback})
                QS_CONTAINS(harness.plan(Intent::on(action, {id})).refusal, "call discard_job");
        }
        QS_CONTAINS(harness.plan(Intent::on(Action::Retry, {failed})).refusal, "GoodJob::Batch");
        QCOMPARE(harness.act(Intent::on(Action::Retry, {later})).applied, 1);
        QCOMPARE(harness.act(Intent::on(Action::Delete, {failed})).applied, 1);
    }

    void aJobThatJoinsABatchOrIsLockedAfterThePlanIsLeftAlone()
    {
        ProfileFixture fixture("good-job", Engine::Postgres);
        const QStringList ids{fixture.addJob({}), fixture.addJob({}), fixture.addJob({})};
        GuardHarness harness(fixture);
        const Plan plan = harness.plan(Intent::on(Action::Delete, ids));
        fixture.database().run("UPDATE good_jobs SET batch_id = uuid_of('1') WHERE id = '" + ids[0] + '\'');
        fixture.database().run("SELECT pg_advisory_lock(('x' || left(md5('good_jobs-" + ids[1] +
                               "'), 16))::bit(64)::bigint)");
        QCOMPARE(harness.apply(plan).applied, 1);
        QCOMPARE(harness.stateOf(ids[2]), "gone");
    }

    void aPauseThatWorkersIgnoreHoldsNothing()
    {
        ProfileFixture fixture("good-job", Engine::Postgres);
        fixture.addJob({});
        GuardHarness harness(fixture);
        QCOMPARE(harness.act(Intent::on(Action::PauseQueue, {"default"})).applied, 1);
        fixture.database().run("UPDATE good_job_settings SET updated_at = updated_at - interval '5 min'");
        QCOMPARE(harness.look().queues.first().state, QueueState::Paused);
        fixture.addJob({.state = JobState::Done});
        QCOMPARE(harness.look().queues.first().state, QueueState::Flowing);
        QCOMPARE(harness.look().queues.first().held, 0);
    }

    void theCapOnRelatedRowsIsForEachJob()
    {
        ProfileFixture fixture("good-job", Engine::Postgres);
        const auto addAttempts = [&](int count) {
            fixture.database().run(QString("INSERT INTO good_job_executions (id, active_job_id) SELECT "
                                           "gen_random_uuid(), id FROM good_jobs, generate_series(1, %1)")
                                       .arg(count));
        };
        const QString endless = fixture.addJob({.state = JobState::Failed});
        addAttempts(1000);
        for (int job = 0; job < 30; ++job)
            fixture.addJob({.state = JobState::Failed});
        addAttempts(59);
        const QString before = fixture.dump();
        GuardHarness harness(fixture);
        const Plan plan = harness.plan(Intent::onAll(Action::DeleteFailed));
        QCOMPARE(idsOf(plan.kept), QStringList{endless});
        const Receipt receipt = harness.apply(plan);
        QCOMPARE(receipt.applied, 30);
        QCOMPARE(fixture.database().run("SELECT COUNT(*) FROM good_job_executions").scalar().toInteger(), 1060);
        QCOMPARE(harness.undo(receipt).applied, 30);
        QCOMPARE(fixture.dump(), before);
    }

    void cronKeysOfOneClassAreJudgedApart()
    {
        ProfileFixture fixture("good-job", Engine::Postgres);
        fixture.database().run(
            "INSERT INTO good_jobs (id, job_class, cron_key, created_at, scheduled_at, performed_at, finished_at, error) "
            "SELECT gen_random_uuid(), 'Export', k, t, t, t, t, CASE WHEN k = 'broken' AND n = 0 THEN 'It broke' END "
            "FROM (VALUES ('broken', 1), ('fine', 2), ('stopped', 200)) v (k, ago), generate_series(0, 19) n, "
            "LATERAL (SELECT now() AT TIME ZONE 'UTC' - (ago + n * 10) * interval '1 min' AS t) m");
        const auto verdicts = [&] {
            GuardHarness harness(fixture);
            QStringList all;
            for (const Schedule& schedule : harness.look().observation.summary.schedules)
                all << schedule.name + ' ' + idOf(schedule.verdict);
            return all;
        };
        QCOMPARE(verdicts(), (QStringList{"broken failing", "fine on-time", "stopped missed"}));

        fixture.database().run("DELETE FROM good_jobs WHERE cron_key <> 'stopped'");
        fixture.addJob({});
        QCOMPARE(verdicts(), QStringList{"stopped missed"});
    }
};

QS_SUITE(GoodJobTest)

#include "good_job_test.moc"
