#include "tests/support/guard_harness.h"
#include "tests/support/profile_fixture.h"
#include "tests/support/suite.h"

using namespace qs;
using namespace qs::test;
using db::Engine;

namespace {

QString addWithMeta(ProfileFixture& fixture, const QueueFixture::JobSpec& job, const QString& meta)
{
    const QString id = fixture.addJob(job);
    fixture.database().run("UPDATE oban_jobs SET meta = '" + meta + "' WHERE id = " + id);
    return id;
}

void addFirings(ProfileFixture& fixture, const QString& worker, const QString& timing, int entry,
                const QStringList& times, JobState state = JobState::Done)
{
    for (const QString& time : times) {
        const QString id =
            addWithMeta(fixture, {.state = state, .task = worker},
                        QString(R"({"cron": true, "cron_expr": "%1", "cron_name": "%2", "cron_tz": "Etc/UTC"})")
                            .arg(timing)
                            .arg(entry));
        fixture.database().run(
            QString("UPDATE oban_jobs SET inserted_at = '2026-%1:00', scheduled_at = '2026-%1:00', attempted_at = "
                    "'2026-%1:00', completed_at = '2026-%1:01', discarded_at = '2026-%1:01' WHERE id = %2")
                .arg(time, id));
    }
}

} // namespace

class ObanTest : public QObject {
    Q_OBJECT

    static void addItsEngines()
    {
        QTest::addColumn<Engine>("engine");
        QTest::newRow("sqlite") << Engine::Sqlite;
        QTest::newRow("postgresql") << Engine::Postgres;
    }

private slots:
    void aLaterProducerOfTheSameNodeNameProvesNothing()
    {
        ProfileFixture fixture("oban", Engine::Postgres);
        const QString slow = fixture.addJob({.state = JobState::Running, .age = 5min, .worker = "app@127.0.0.1"});
        fixture.database().run("UPDATE oban_jobs SET attempted_by[2] = 'other replica'");
        fixture.addJob({.state = JobState::Done, .worker = "app@127.0.0.1"});
        QCOMPARE(GuardHarness(fixture).stateOf(slow), "running");
    }

    void aStepOnHoldIsHeldAndNeverStartedEarly_data() { addItsEngines(); }
    void aStepOnHoldIsHeldAndNeverStartedEarly()
    {
        QFETCH(const Engine, engine);
        ProfileFixture fixture("oban", engine);
        const QString onHold = R"({"workflow_id": "w", "on_hold": true})";
        const QString step = addWithMeta(fixture, {.state = JobState::Scheduled, .age = 1h}, onHold);
        const QString dropped = addWithMeta(fixture, {.state = JobState::Failed}, onHold);
        const QString free = addWithMeta(fixture, {.state = JobState::Scheduled, .age = 1h},
                                         R"({"workflow_id": "w", "on_hold": false})");
        GuardHarness harness(fixture);
        QVERIFY(harness.jobs({.ids = {step}}).value(0).hold);
        QVERIFY(!harness.jobs({.ids = {free}}).value(0).hold);
        QS_CONTAINS(harness.plan(Intent::on(Action::RunNow, {step})).refusal, "on hold");
        QS_CONTAINS(harness.plan(Intent::on(Action::Retry, {dropped})).refusal, "on hold");
        QCOMPARE(harness.act(Intent::onAll(Action::RunNow)).applied, 1);
        QCOMPARE(harness.stateOf(free), "pending");
    }

    void aStepIsKeptWhileItsWorkflowGoesOn_data() { addItsEngines(); }
    void aStepIsKeptWhileItsWorkflowGoesOn()
    {
        QFETCH(const Engine, engine);
        ProfileFixture fixture("oban", engine);
        const QString done = addWithMeta(fixture, {.state = JobState::Done}, R"({"workflow_id": "open"})");
        const QString waiting = addWithMeta(fixture, {}, R"({"workflow_id": "open"})");
        const QString old = addWithMeta(fixture, {.state = JobState::Done}, R"({"workflow_id": "ended"})");
        GuardHarness harness(fixture);
        for (const Action action : {Action::Cancel, Action::Delete})
            QS_CONTAINS(harness.plan(Intent::on(action, {waiting})).refusal, "Oban.cancel_job");
        QS_CONTAINS(harness.plan(Intent::on(Action::Delete, {done})).refusal, "Oban.delete_job");
        QCOMPARE(harness.act(Intent::on(Action::Delete, {old})).applied, 1);
    }

    void eachCronEntryIsFollowedByObansRules_data() { addItsEngines(); }
    void eachCronEntryIsFollowedByObansRules()
    {
        QFETCH(const Engine, engine);
        ProfileFixture fixture("oban", engine);
        addFirings(fixture, "FirstMonday", "0 9 1-7 * MON", 1, {"03-02 09:00"});
        addFirings(fixture, "Changed", "0 3 * * *", 2, {"03-16 03:00", "03-17 03:00"});
        addFirings(fixture, "Changed", "0 4 * * *", 3, {"03-19 04:00", "03-20 04:00"});
        addFirings(fixture, "Twice", "0 5 * * *", 4, {"03-17 05:00", "03-20 05:00"});
        addFirings(fixture, "Twice", "0 6 * * *", 5, {"03-17 06:00", "03-18 06:00"});
        addFirings(fixture, "Alike", "0 7 * * *", 6, {"03-20 07:00"});
        addFirings(fixture, "Alike", "0 7 * * *", 7, {"03-20 07:00"}, JobState::Failed);
        GuardHarness harness(configFor(fixture), parseInstant("2026-03-20T12:00:00Z"));
        QStringList verdicts;
        for (const Schedule& schedule : harness.look().observation.summary.schedules)
            verdicts << schedule.name + ": " + idOf(schedule.verdict);
        verdicts.sort();
        QCOMPARE(verdicts, (QStringList{"Alike 0 7 * * * #6: on-time", "Alike 0 7 * * * #7: failing",
                                        "Changed 0 4 * * *: on-time", "FirstMonday 0 9 1-7 * MON: on-time",
                                        "Twice 0 5 * * *: on-time", "Twice 0 6 * * *: missed"}));
    }
};

QS_SUITE(ObanTest)

#include "oban_test.moc"
