#include "app/paths.h"
#include "app/registry.h"
#include "model/db/file_lock.h"
#include "model/guard/settling.h"
#include "tests/support/cakephp_stage.h"
#include "tests/support/rig.h"
#include "tests/support/suite.h"

#include <QDir>

#include <csignal>

using namespace qs;
using namespace qs::test;
using db::Engine;

class GuardTest : public QObject {
    Q_OBJECT
private slots:
    void productionNeedsItsNameAndLocksItselfAgain()
    {
        CakephpStage stage(Engine::Sqlite);
        stage.addWorker("dead", 1h);
        SourceConfig config = configFor(stage);
        config.policy.production = true;
        Rig rig(config);
        const Plan plan = rig.plan({.targets = {"dead"}, .onlyStale = true});
        QVERIFY(!Guard::isOneClick(plan, config.policy, rig.clock().now()));
        QS_FAILS_WITH(ErrorKind::Refused, rig.apply(plan, {.confirmedName = "Shop"}));
        rig.clock().advance(15min);
        QS_FAILS_WITH(ErrorKind::ReadOnly, rig.apply(plan, {.confirmedName = "shop"}));
        rig.clock().advance(-5min);
        QCOMPARE(rig.apply(plan, {.confirmedName = "shop"}).applied, 1);
    }

    void eachDoubtNeedsItsOwnOverrideAndIsRecorded()
    {
        CakephpStage stage(Engine::Sqlite);
        for (const char* key : {"a", "b", "c"})
            stage.addWorker(key, 10min);
        Rig rig(stage);
        rig.look();
        rig.clock().sleep(1min);
        const Plan plan = rig.plan({});
        QCOMPARE(causesOf(plan.doubts), (QStringList{doubt::resume, doubt::fleetSilent}));
        QS_FAILS_WITH(ErrorKind::Refused, rig.apply(plan, {.overrides = {doubt::resume}}));
        const Receipt receipt = rig.apply(plan, {.overrides = causesOf(plan.doubts), .reason = "deploy"});
        QCOMPARE(receipt.overrides, causesOf(plan.doubts));
        QCOMPARE(receipt.reason, "deploy");
        QS_CONTAINS(receipt.who, "@");
    }

    void aPlanNeverGrowsButCanShrink()
    {
        CakephpStage stage(Engine::Sqlite);
        stage.addWorker("planned", 5min);
        stage.addWorker("unticked", 20min);
        Rig rig(stage);
        const Plan plan = rig.plan({});
        stage.addWorker("later", 1h);
        rig.look();
        QCOMPARE(rig.apply(plan, {.excluded = {"unticked"}}).outcome(), "1 applied");
        QCOMPARE(rig.verdictOf("later"), "stale");
        QCOMPARE(rig.verdictOf("unticked"), "stale");
    }

    void thePlanShowsWhatRemainsAgainstTheLimitAndUndoWarnsOfIt()
    {
        CakephpStage stage(Engine::Sqlite);
        stage.addWorker("dead", 5min);
        stage.addWorker("busy", 5min);
        stage.addJob({.state = JobState::Running, .age = 5min, .worker = "busy"});
        SourceConfig config = configFor(stage);
        config.settings.assign("max-workers=2");
        Rig rig(config);
        const Plan plan = rig.plan({});
        QCOMPARE(idsOf(plan.kept), QStringList{"busy"});
        QCOMPARE(plan.outlook(), QStringList{"web-1 then has 1 worker row against a limit of 2: room for 1 more"});
        QS_CONTAINS(plan.statements["dead"].value(0), "DELETE FROM");
        QS_CONTAINS(rig.plan({.action = Action::Undo, .targets = {rig.apply(plan).id}}).warnings.join(' '),
                    "blocks new workers");
    }

    void undoGivesWayToAReplacementWithTheSamePid_data() { addEngineRows(); }
    void undoGivesWayToAReplacementWithTheSamePid()
    {
        QFETCH(const Engine, engine);
        CakephpStage stage(engine, {7});
        stage.addWorker("dead", 5min);
        stage.addWorker("also-dead", 20min);
        Rig rig(stage);
        const Receipt receipt = rig.act({});
        stage.addWorker("replacement", 1s);
        stage.database().run("UPDATE queue_processes SET pid = '101'");
        QCOMPARE(rig.undo(receipt).outcome(), "1 applied, 1 skipped");
        QCOMPARE(rig.verdictOf("replacement"), "alive");
    }

    void undoActsOnce()
    {
        CakephpStage stage(Engine::Sqlite);
        stage.addWorker("dead", 5min);
        Rig rig(stage);
        const Receipt first = rig.act({});
        const Receipt undone = rig.undo(first);
        rig.act({});
        QCOMPARE(rig.plan({.action = Action::Undo, .targets = {first.id}}).size(), 0);
        QS_FAILS_WITH(ErrorKind::Refused, rig.undo(undone));
    }

    void aRestartInTheFutureIsRefused()
    {
        CakephpStage stage(Engine::Sqlite);
        QS_FAILS_WITH(ErrorKind::BadInput, Rig(stage).plan({.deadBefore = Clock().now() + 1h}));
    }

    void aLargePlanLivesOnDiskAndCanBeCancelledBetweenBatches()
    {
        CakephpStage stage(Engine::Sqlite);
        stage.addFinishedJobs(1500);
        const QString before = stage.dump();
        Rig rig(stage);
        QVERIFY(rig.plan({.action = Action::DeleteFinished, .max = 10}).limited);
        const Plan plan = rig.plan({.action = Action::DeleteFinished});
        QCOMPARE(plan.size(), 1500);
        std::stop_source stop;
        const Receipt receipt = rig.apply(plan, {}, {stop.get_token(), [&](qint64 done) {
                                                         if (done > PlanSpool::previewSize)
                                                             stop.request_stop();
                                                     }});
        QCOMPARE(idOf(receipt.status), "cancelled");
        QVERIFY(receipt.applied > PlanSpool::previewSize && receipt.applied < 1500);
        QCOMPARE(rig.look().count(JobState::Done).value, 1500 - receipt.applied);
        rig.undo(receipt);
        QCOMPARE(stage.dump(), before);
    }

    void nothingIsWrittenThatTheJournalDidNotTake()
    {
        CakephpStage stage(Engine::Postgres);
        stage.addWorker("dead", 5min);
        Rig rig(stage);
        runClient({.database = rig.journal().path()},
                  "CREATE TRIGGER full BEFORE INSERT ON entries BEGIN SELECT RAISE(FAIL, 'disk full'); END;");
        QS_CONTAINS(rig.act({}).error, "disk full");
        QCOMPARE(rig.verdictOf("dead"), "stale");
    }

    void aLockedRowEndsTheActionInsteadOfHanging_data() { addEngineRows(); }
    void aLockedRowEndsTheActionInsteadOfHanging()
    {
        QFETCH(const Engine, engine);
        CakephpStage stage(engine);
        stage.addWorker("dead", 5min);
        Rig rig(stage);
        const Plan plan = rig.plan({});
        const auto other = db::Connection::open(stage.database().address(), Access::ReadWrite);
        db::Transaction holding(*other, Access::ReadWrite);
        holding.run("UPDATE queue_processes SET pid = '1'");
        QS_CONTAINS(rig.apply(plan).error, "lock");
    }

    void pendingEntriesAreSettledFromTheRowsOnceTheirOwnerIsGone()
    {
        CakephpStage stage(Engine::Sqlite);
        stage.addWorker("committed", 5min);
        stage.addWorker("rolled-back", 20min);
        const QString job = stage.addJob({.state = JobState::Failed});
        Rig rig(stage);
        const Receipt eviction = rig.act({});
        const Receipt retry = rig.act({.action = Action::Retry});
        // The journal and the rows as a crash around the commit would leave them.
        runClient({.database = rig.journal().path()},
                  "UPDATE entries SET state = 'pending'; UPDATE receipts SET status = 'running';");
        stage.addWorker("rolled-back", 20min);
        stage.database().run("UPDATE queue_processes SET id = 2");
        stage.claim(job, "taker");

        const auto settle = [&] {
            settleAbandoned(rig.journal(), rig.source(), stage.database().address().identity());
        };
        {
            const db::FileLock owner(rig.journal().path(), eviction.id);
            settle();
            QCOMPARE(idOf(rig.journal().receipt(eviction.id).status), "running");
        }
        settle();
        QCOMPARE(rig.journal().receipt(eviction.id).outcome(), "1 applied, 1 skipped");
        QCOMPARE(rig.journal().receipt(retry.id).outcome(), "0 applied, 1 unknown");
    }

    void aKilledCleanupCanBeUndoneWhole_data() { addEngineRows(); }
    void aKilledCleanupCanBeUndoneWhole()
    {
        QFETCH(const Engine, engine);
        CakephpStage stage(engine);
        stage.addFinishedJobs(5000);
        const QString before = stage.dump();
        const QString url = stage.database().url();
        Process cleaner("queuescopectl",
                        {"cleanup", url, "finished-jobs", "--set", "time-zone=Europe/Berlin", "--yes"});
        QVERIFY(eventually(
            [&] { return stage.database().run("SELECT COUNT(*) FROM queued_jobs").scalar().toInteger() < 4800; }));
        cleaner.sendSignal(SIGKILL);
        cleaner.finish();

        Journal journal(paths::journal());
        const QString id = journal.receipts().first().id;
        mustRun("queuescopectl", {"undo", id, "--source", url, "--yes"});
        QCOMPARE(idOf(journal.receipt(id).status), "interrupted");
        QCOMPARE(stage.dump(), before);
    }

    void theJournalIsPrivateAndForgetsInTime()
    {
        CakephpStage stage(Engine::Sqlite);
        stage.addJob({.state = JobState::Failed, .payload = "private-payload"});
        stage.addWorker("dead", 5min);
        Rig rig(stage);
        rig.act({.action = Action::DeleteFailed});
        QCOMPARE(QFileInfo(rig.journal().path()).permissions() & (QFile::ReadGroup | QFile::ReadOther),
                 QFile::Permissions());
        const auto holdsPayload = [&] {
            return Process("grep", {"-q", "private-payload", rig.journal().path()}).finish().status == 0;
        };
        QVERIFY(holdsPayload());
        rig.clock().advance(Journal::retention + 1h);
        rig.act({});
        QCOMPARE(rig.journal().receipts().size(), 1);
        QVERIFY(!holdsPayload());
    }

    void aNewerOrForeignJournalIsLeftAlone()
    {
        const QString path = QDir::home().filePath("newer.db");
        QVERIFY(Journal(path).receipts().isEmpty());
        runClient({.database = path}, "PRAGMA user_version = 99;");
        QS_CONTAINS(failureOf([&] { Journal{path}; }).message(), "newer");
        runClient({.database = path}, "PRAGMA application_id = 7;");
        QS_CONTAINS(failureOf([&] { Journal{path}; }).message(), "other database");
    }
};

QS_SUITE(GuardTest)
#include "guard_test.moc"
