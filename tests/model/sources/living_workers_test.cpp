#include "tests/support/cakephp_fixture.h"
#include "tests/support/guard_harness.h"
#include "tests/support/observation_builder.h"
#include "tests/support/profile_fixture.h"
#include "tests/support/runtime_fixture.h"
#include "tests/support/suite.h"

using namespace qs;
using namespace qs::test;
using db::Engine;

/// Rows that look like a dead worker's, and are not; and actions that must not revive what was withdrawn.
class LivingWorkersTest : public QObject {
    Q_OBJECT

private slots:
    void aDrainingWorkerIsBusyForAsLongAsItsTaskTakes()
    {
        ProfileFixture fixture("procrastinate", Engine::Postgres);
        fixture.addWorker("draining", 2min);
        fixture.addWorker("overdue", 2min);
        fixture.addWorker("idle", 2min);
        fixture.addJob({.state = JobState::Done, .task = "Long"});
        fixture.database().run("UPDATE procrastinate_events SET at = at - interval '40 min' WHERE type = 'started'");
        fixture.addJob({.state = JobState::Done, .task = "Quick"});
        const QString plausible =
            fixture.addJob({.state = JobState::Running, .task = "Long", .age = 30min, .worker = "draining"});
        const QString pruned = fixture.addJob({.state = JobState::Running, .task = "Long", .age = 30min});
        const QString lost =
            fixture.addJob({.state = JobState::Running, .task = "Quick", .age = 3min, .worker = "overdue"});
        SourceConfig config = configFor(fixture);
        config.settings = {};
        GuardHarness harness(config);

        QCOMPARE(harness.verdictOf(fixture.keyOf("draining")), "busy");
        QCOMPARE(harness.verdictOf(fixture.keyOf("overdue")), "suspect");
        QCOMPARE(harness.verdictOf(fixture.keyOf("idle")), "stale");
        QCOMPARE(harness.stateOf(pruned), "running");
        QCOMPARE(idsOf(harness.plan(Intent::onAll(Action::Release)).items->preview()), QStringList{lost});
        QS_CONTAINS(harness.plan(Intent::on(Action::Release, {plausible})).refusal, "only by force");
        QS_CONTAINS(harness.plan({.selection = Selection::ofKeys({fixture.keyOf("draining")})})
                        .items->preview()
                        .value(0)
                        .warning,
                    "foreign key");
    }

    void withNoRunOnRecordADrainIsAssumedToEnd()
    {
        ObservationBuilder builder;
        builder.seen.traits = {.workers = {.silentWhileDraining = true}};
        builder.worker("w", 2min);
        builder.claim("w", 3h).timeout = 0s;
        QCOMPARE(builder.verdict("w"), "busy");
        QCOMPARE(builder.verdict("w", 9min), "suspect");
    }

    void aJobGoesOnAfterItsWorkerGotSigterm_data() { addEngineRows(); }
    void aJobGoesOnAfterItsWorkerGotSigterm()
    {
        QFETCH(const Engine, engine);
        CakephpFixture fixture(engine);
        fixture.addWorker("signalled", 5min);
        const QString id = fixture.addJob({.state = JobState::Running, .age = 5min, .worker = "signalled"});
        const QString exited = fixture.addJob({.state = JobState::Running, .age = 5min});
        fixture.database().run(
            "UPDATE queued_jobs SET failure_message = 'Worker process terminated by signal (SIGTERM) - job'");
        GuardHarness harness(fixture);

        QCOMPARE(harness.verdictOf("signalled"), "busy");
        QCOMPARE(harness.stateOf(id), "running");
        QCOMPARE(harness.stateOf(exited), "retrying");
        QCOMPARE(harness.look().count(JobState::Retrying).value, 1);
        QVERIFY(!harness.plan(Intent::on(Action::Retry, {id})).refusal.isEmpty());
        QCOMPARE(harness.act(Intent::on(Action::Retry, {exited})).applied, 1);
        QCOMPARE(harness.act({.action = Action::Release, .selection = Selection::ofKeys({id}), .force = true}).applied,
                 1);
    }

    void everyClaimantOfAJobThatOverranIsSuspect_data() { addEngineRows(); }
    void everyClaimantOfAJobThatOverranIsSuspect()
    {
        QFETCH(const Engine, engine);
        CakephpFixture fixture(engine);
        fixture.addWorker("dead-before", 2h);
        fixture.addWorker("first", 26min);
        fixture.addWorker("second", 15min);
        fixture.addWorker("third", 4min);
        fixture.addJob({.state = JobState::Running, .age = 4min, .worker = "third"});
        fixture.database().run({"UPDATE queued_jobs SET attempts = 3, created = ?", {fixture.wallTime(27min)}});
        QCOMPARE(idsOf(GuardHarness(fixture).plan(Intent::onAll(Action::Evict)).items->preview()),
                 QStringList{"dead-before"});
        QCOMPARE(GuardHarness(fixture).verdictOf("first"), "suspect");
        QCOMPARE(GuardHarness(fixture).verdictOf("second"), "suspect");
        QVERIFY(kindsOf(GuardHarness(fixture).look().findings).contains("running-twice"));

        // The first ends, and the row says that the job is done.
        fixture.database().run({"UPDATE queued_jobs SET completed = ?", {fixture.wallTime(1min)}});
        QCOMPARE(GuardHarness(fixture).verdictOf("third"), "suspect");
        QCOMPARE(GuardHarness(fixture).verdictOf("dead-before"), "stale");
    }

    void aSlowClockMakesNoJobStuck()
    {
        for (const bool beatsDuringJobs : {true, false}) {
            ObservationBuilder builder;
            builder.seen.traits = {.workers = {.heartbeatsDuringJobs = beatsDuringJobs}};
            builder.worker("slow", 12min);
            builder.look();
            builder.seen.fleet.workers[0].heartbeat = builder.ago(12min - 1s);
            builder.claim("slow", 12min - 1s);
            QCOMPARE(idOf(builder.look(1s).claims[0].state), "running");
            QCOMPARE(idOf(builder.look(1min).claims[0].state), "running");
            QCOMPARE(idOf(builder.look(10min).claims[0].state), "stuck");
        }
    }

    void aTasksTimeoutIsCappedWhereThePluginCapsIt()
    {
        for (const auto& [version, state] : {std::pair(7, "running"), {8, "stuck"}}) {
            CakephpFixture fixture(Engine::Sqlite, {version});
            const QString id = fixture.addJob({.state = JobState::Running, .age = 15min});
            SourceConfig config = configFor(fixture);
            config.settings.assign("task.Export.timeout=1h");
            QCOMPARE(GuardHarness(config).stateOf(id), state);
        }
    }

    void releaseDoesNotReviveAWithdrawnJob()
    {
        ProfileFixture graphile("graphile-worker", Engine::Postgres);
        const QString withdrawn = graphile.addJob({.state = JobState::Stuck});
        const QString lastAttempt = graphile.addJob({.state = JobState::Stuck});
        graphile.database().run(
            "UPDATE graphile_worker._private_jobs SET attempts = 2, created_at = locked_at, updated_at = locked_at");
        graphile.database().run("UPDATE graphile_worker._private_jobs SET updated_at = now() WHERE id = " + withdrawn);
        GuardHarness harness(graphile);
        QCOMPARE(harness.act(Intent::onAll(Action::Release)).applied, 2);
        QCOMPARE(harness.stateOf(withdrawn), "cancelled");
        QCOMPARE(harness.stateOf(lastAttempt), "pending");

        RuntimeFixture runtime(Engine::Sqlite);
        const QString cancelled = runtime.addJob({.state = JobState::Stuck});
        GuardHarness own(runtime);
        own.act(Intent::on(Action::Cancel, {cancelled}));
        QCOMPARE(own.act(Intent::onAll(Action::Release)).applied, 1);
        QCOMPARE(own.stateOf(cancelled), "cancelled");
    }

    void aRetriedJobNoLongerExpires_data() { addEngineRows({Engine::Sqlite, Engine::Postgres}); }
    void aRetriedJobNoLongerExpires()
    {
        QFETCH(const Engine, engine);
        ProfileFixture fixture("minion", engine);
        fixture.addJob({.state = JobState::Failed, .age = 1h});
        fixture.addJob({.state = JobState::Stuck});
        const QString fresh = fixture.addJob({.state = JobState::Failed});
        fixture.database().run("UPDATE minion_jobs SET expires = started");
        fixture.database().run("UPDATE minion_jobs SET expires = '2999-01-01 00:00:00' WHERE id = " + fresh);
        GuardHarness harness(fixture);
        QCOMPARE(
            harness.act(Intent::onAll(Action::Retry)).applied + harness.act(Intent::onAll(Action::Release)).applied, 3);
        QCOMPARE(fixture.database().runScript("SELECT id FROM minion_jobs WHERE expires IS NOT NULL;"), fresh);
    }
};

QS_SUITE(LivingWorkersTest)
#include "living_workers_test.moc"
