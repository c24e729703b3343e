#include "tests/support/cakephp_stage.h"
#include "tests/support/profile_stage.h"
#include "tests/support/rig.h"
#include "tests/support/runtime_stage.h"
#include "tests/support/scene.h"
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
        ProfileStage stage("procrastinate", Engine::Postgres);
        stage.addWorker("draining", 2min);
        stage.addWorker("overdue", 2min);
        stage.addWorker("idle", 2min);
        stage.addJob({.state = JobState::Done, .task = "Long"});
        stage.database().run("UPDATE procrastinate_events SET at = at - interval '40 min' WHERE type = 'started'");
        stage.addJob({.state = JobState::Done, .task = "Quick"});
        const QString plausible =
            stage.addJob({.state = JobState::Running, .task = "Long", .age = 30min, .worker = "draining"});
        const QString pruned = stage.addJob({.state = JobState::Running, .task = "Long", .age = 30min});
        const QString lost =
            stage.addJob({.state = JobState::Running, .task = "Quick", .age = 3min, .worker = "overdue"});
        SourceConfig config = configFor(stage);
        config.settings = {};
        Rig rig(config);

        QCOMPARE(rig.verdictOf(stage.keyOf("draining")), "busy");
        QCOMPARE(rig.verdictOf(stage.keyOf("overdue")), "suspect");
        QCOMPARE(rig.verdictOf(stage.keyOf("idle")), "stale");
        QCOMPARE(rig.stateOf(pruned), "running");
        QCOMPARE(idsOf(rig.plan({.action = Action::Release}).items->preview()), QStringList{lost});
        QS_CONTAINS(rig.plan({.action = Action::Release, .targets = {plausible}}).refusal, "only by force");
        QS_CONTAINS(rig.plan({.targets = {stage.keyOf("draining")}}).items->preview().value(0).warning, "foreign key");
    }

    void withNoRunOnRecordADrainIsAssumedToEnd()
    {
        Scene scene;
        scene.seen.traits = {.silentWhileDraining = true};
        scene.worker("w", 2min);
        scene.claim("w", 3h).timeout = 0s;
        QCOMPARE(scene.verdict("w"), "busy");
        QCOMPARE(scene.verdict("w", 9min), "suspect");
    }

    void aJobGoesOnAfterItsWorkerGotSigterm_data() { addEngineRows(); }
    void aJobGoesOnAfterItsWorkerGotSigterm()
    {
        QFETCH(const Engine, engine);
        CakephpStage stage(engine);
        stage.addWorker("signalled", 5min);
        const QString id = stage.addJob({.state = JobState::Running, .age = 5min, .worker = "signalled"});
        const QString exited = stage.addJob({.state = JobState::Running, .age = 5min});
        stage.database().run(
            "UPDATE queued_jobs SET failure_message = 'Worker process terminated by signal (SIGTERM) - job'");
        Rig rig(stage);

        QCOMPARE(rig.verdictOf("signalled"), "busy");
        QCOMPARE(rig.stateOf(id), "running");
        QCOMPARE(rig.stateOf(exited), "retrying");
        QCOMPARE(rig.look().count(JobState::Retrying).value, 1);
        QVERIFY(!rig.plan({.action = Action::Retry, .targets = {id}}).refusal.isEmpty());
        QCOMPARE(rig.act({.action = Action::Retry, .targets = {exited}}).applied, 1);
        QCOMPARE(rig.act({.action = Action::Release, .targets = {id}, .force = true}).applied, 1);
    }

    void everyClaimantOfAJobThatOverranIsSuspect_data() { addEngineRows(); }
    void everyClaimantOfAJobThatOverranIsSuspect()
    {
        QFETCH(const Engine, engine);
        CakephpStage stage(engine);
        stage.addWorker("dead-before", 2h);
        stage.addWorker("first", 26min);
        stage.addWorker("second", 15min);
        stage.addWorker("third", 4min);
        stage.addJob({.state = JobState::Running, .age = 4min, .worker = "third"});
        stage.database().run({"UPDATE queued_jobs SET attempts = 3, created = ?", {stage.wallTime(27min)}});
        QCOMPARE(idsOf(Rig(stage).plan({}).items->preview()), QStringList{"dead-before"});
        QCOMPARE(Rig(stage).verdictOf("first"), "suspect");
        QCOMPARE(Rig(stage).verdictOf("second"), "suspect");
        QVERIFY(kindsOf(Rig(stage).look().findings).contains("running-twice"));

        // The first ends, and the row says that the job is done.
        stage.database().run({"UPDATE queued_jobs SET completed = ?", {stage.wallTime(1min)}});
        QCOMPARE(Rig(stage).verdictOf("third"), "suspect");
        QCOMPARE(Rig(stage).verdictOf("dead-before"), "stale");
    }

    void aSlowClockMakesNoJobStuck()
    {
        for (const bool beatsDuringJobs : {true, false}) {
            Scene scene;
            scene.seen.traits = {.heartbeatsDuringJobs = beatsDuringJobs};
            scene.worker("slow", 12min);
            scene.look();
            scene.seen.fleet.workers[0].heartbeat = scene.ago(12min - 1s);
            scene.claim("slow", 12min - 1s);
            QCOMPARE(idOf(scene.look(1s).claims[0].state), "running");
            QCOMPARE(idOf(scene.look(1min).claims[0].state), "running");
            QCOMPARE(idOf(scene.look(10min).claims[0].state), "stuck");
        }
    }

    void aTasksTimeoutIsCappedWhereThePluginCapsIt()
    {
        for (const auto& [version, state] : {std::pair(7, "running"), {8, "stuck"}}) {
            CakephpStage stage(Engine::Sqlite, {version});
            const QString id = stage.addJob({.state = JobState::Running, .age = 15min});
            SourceConfig config = configFor(stage);
            config.settings.assign("task.Export.timeout=1h");
            QCOMPARE(Rig(config).stateOf(id), state);
        }
    }

    void releaseDoesNotReviveAWithdrawnJob()
    {
        ProfileStage graphile("graphile-worker", Engine::Postgres);
        const QString withdrawn = graphile.addJob({.state = JobState::Stuck});
        const QString lastAttempt = graphile.addJob({.state = JobState::Stuck});
        graphile.database().run(
            "UPDATE graphile_worker._private_jobs SET attempts = 2, created_at = locked_at, updated_at = locked_at");
        graphile.database().run("UPDATE graphile_worker._private_jobs SET updated_at = now() WHERE id = " + withdrawn);
        Rig rig(graphile);
        QCOMPARE(rig.act({.action = Action::Release}).applied, 2);
        QCOMPARE(rig.stateOf(withdrawn), "cancelled");
        QCOMPARE(rig.stateOf(lastAttempt), "pending");

        RuntimeStage runtime(Engine::Sqlite);
        const QString cancelled = runtime.addJob({.state = JobState::Stuck});
        Rig own(runtime);
        own.act({.action = Action::Cancel, .targets = {cancelled}});
        QCOMPARE(own.act({.action = Action::Release}).applied, 1);
        QCOMPARE(own.stateOf(cancelled), "cancelled");
    }

    void aRetriedJobNoLongerExpires_data() { addEngineRows({Engine::Sqlite, Engine::Postgres}); }
    void aRetriedJobNoLongerExpires()
    {
        QFETCH(const Engine, engine);
        ProfileStage stage("minion", engine);
        stage.addJob({.state = JobState::Failed, .age = 1h});
        stage.addJob({.state = JobState::Stuck});
        const QString fresh = stage.addJob({.state = JobState::Failed});
        stage.database().run("UPDATE minion_jobs SET expires = started");
        stage.database().run("UPDATE minion_jobs SET expires = '2999-01-01 00:00:00' WHERE id = " + fresh);
        Rig rig(stage);
        QCOMPARE(rig.act({.action = Action::Retry}).applied + rig.act({.action = Action::Release}).applied, 3);
        QCOMPARE(stage.database().runScript("SELECT id FROM minion_jobs WHERE expires IS NOT NULL;"), fresh);
    }
};

QS_SUITE(LivingWorkersTest)
#include "living_workers_test.moc"
