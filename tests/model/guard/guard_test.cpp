#include "model/db/files/file_lock.h"
#include "model/guard/recovery.h"
#include "model/workspace/paths.h"
#include "model/workspace/sources/source_detection.h"
#include "tests/support/cakephp_fixture.h"
#include "tests/support/guard_harness.h"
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
        CakephpFixture fixture(Engine::Sqlite);
        fixture.addWorker("dead", 1h);
        SourceConfig config = configFor(fixture);
        config.policy.production = true;
        GuardHarness harness(config);
        const Plan plan = harness.plan({.selection = Selection::ofKeys({"dead"}), .onlyStale = true});
        QVERIFY(!Guard::isOneClick(plan, config.policy, harness.clock().now()));
        QS_FAILS_WITH(ErrorKind::Refused, harness.apply(plan, {.confirmedName = "Shop"}));
        harness.clock().advance(15min);
        QS_FAILS_WITH(ErrorKind::ReadOnly, harness.apply(plan, {.confirmedName = "shop"}));
        harness.clock().advance(-5min);
        QCOMPARE(harness.apply(plan, {.confirmedName = "shop"}).applied, 1);
    }

    void eachDoubtNeedsItsOwnOverrideAndIsRecorded()
    {
        CakephpFixture fixture(Engine::Sqlite);
        for (const char* key : {"a", "b", "c"})
            fixture.addWorker(key, 10min);
        GuardHarness harness(fixture);
        harness.look();
        harness.clock().sleep(1min);
        const Plan plan = harness.plan(Intent::onAll(Action::Evict));
        QCOMPARE(causesOf(plan.doubts), (QStringList{doubt::resume, doubt::fleetSilent}));
        QS_FAILS_WITH(ErrorKind::Refused, harness.apply(plan, {.overrides = {doubt::resume}}));
        const Receipt receipt = harness.apply(plan, {.overrides = causesOf(plan.doubts), .reason = "deploy"});
        QCOMPARE(receipt.overrides, causesOf(plan.doubts));
        QCOMPARE(receipt.reason, "deploy");
        QS_CONTAINS(receipt.who, "@");
    }

    void aPlanNeverGrowsButCanShrink()
    {
        CakephpFixture fixture(Engine::Sqlite);
        fixture.addWorker("planned", 5min);
        fixture.addWorker("unticked", 20min);
        GuardHarness harness(fixture);
        const Plan plan = harness.plan(Intent::onAll(Action::Evict));
        fixture.addWorker("later", 1h);
        harness.look();
        QCOMPARE(harness.apply(plan, {.excluded = {"unticked"}}).outcome().text(), "1 applied");
        QCOMPARE(harness.verdictOf("later"), "stale");
        QCOMPARE(harness.verdictOf("unticked"), "stale");
    }

    void thePlanShowsWhatRemainsAgainstTheLimitAndUndoWarnsOfIt()
    {
        CakephpFixture fixture(Engine::Sqlite);
        fixture.addWorker("dead", 5min);
        fixture.addWorker("busy", 5min);
        fixture.addJob({.state = JobState::Running, .age = 5min, .worker = "busy"});
        SourceConfig config = configFor(fixture);
        config.settings.assign("max-workers=2");
        GuardHarness harness(config);
        const Plan plan = harness.plan(Intent::onAll(Action::Evict));
        QCOMPARE(idsOf(plan.kept), QStringList{"busy"});
        QCOMPARE(plan.outlook(), QStringList{"web-1 then has 1 worker row against a limit of 2: room for 1 more"});
        QS_CONTAINS(plan.statements["dead"].value(0), "DELETE FROM");
        QS_CONTAINS(harness.plan(Intent::on(Action::Undo, {harness.apply(plan).id})).warnings.join(' '),
                    "blocks new workers");
    }

    void undoGivesWayToAReplacementWithTheSamePid_data() { addEngineRows(); }
    void undoGivesWayToAReplacementWithTheSamePid()
    {
        QFETCH(const Engine, engine);
        CakephpFixture fixture(engine, {7});
        fixture.addWorker("dead", 5min);
        fixture.addWorker("also-dead", 20min);
        GuardHarness harness(fixture);
        const Receipt receipt = harness.act(Intent::onAll(Action::Evict));
        fixture.addWorker("replacement", 1s);
        fixture.database().run("UPDATE queue_processes SET pid = '101'");
        QCOMPARE(harness.undo(receipt).outcome().text(), "1 applied, 1 skipped");
        QCOMPARE(harness.verdictOf("replacement"), "alive");
    }

    void undoActsOnce()
    {
        CakephpFixture fixture(Engine::Sqlite);
        fixture.addWorker("dead", 5min);
        GuardHarness harness(fixture);
        const Receipt first = harness.act(Intent::onAll(Action::Evict));
        const Receipt undone = harness.undo(first);
        harness.act(Intent::onAll(Action::Evict));
        QCOMPARE(harness.plan(Intent::on(Action::Undo, {first.id})).size(), 0);
        QS_FAILS_WITH(ErrorKind::Refused, harness.undo(undone));
    }

    void aRestartInTheFutureIsRefused()
    {
        CakephpFixture fixture(Engine::Sqlite);
        QS_FAILS_WITH(ErrorKind::BadInput,
                      GuardHarness(fixture).plan({.selection = Selection::all(), .deadBefore = Clock().now() + 1h}));
    }

    void aLargePlanLivesOnDiskAndCanBeCancelledBetweenBatches()
    {
        CakephpFixture fixture(Engine::Sqlite);
        fixture.addFinishedJobs(5000);
        const QString before = fixture.dump();
        GuardHarness harness(fixture);
        QVERIFY(harness.plan({.action = Action::DeleteFinished, .selection = Selection::all(), .max = 10}).limited);
        const Plan plan = harness.plan(Intent::onAll(Action::DeleteFinished));
        QCOMPARE(plan.size(), 5000);
        std::stop_source stop;
        const Receipt receipt = harness.apply(plan, {}, {stop.get_token(), [&](qint64 done) {
                                                             if (done > PlanSpool::previewSize)
                                                                 stop.request_stop();
                                                         }});
        QCOMPARE(idOf(receipt.status), "cancelled");
        QVERIFY(receipt.applied > PlanSpool::previewSize && receipt.applied < 5000);
        QCOMPARE(harness.look().count(JobState::Done).value, 5000 - receipt.applied);
        harness.undo(receipt);
        QCOMPARE(fixture.dump(), before);
    }

    void nothingIsWrittenThatTheJournalDidNotTake()
    {
        CakephpFixture fixture(Engine::Postgres);
        fixture.addWorker("dead", 5min);
        GuardHarness harness(fixture);
        runClient({.database = harness.journal().path()},
                  "CREATE TRIGGER full BEFORE INSERT ON entries BEGIN SELECT RAISE(FAIL, 'disk full'); END;");
        QS_CONTAINS(harness.act(Intent::onAll(Action::Evict)).error, "disk full");
        QCOMPARE(harness.verdictOf("dead"), "stale");
    }

    void aLockedRowEndsTheActionInsteadOfHanging_data() { addEngineRows(); }
    void aLockedRowEndsTheActionInsteadOfHanging()
    {
        QFETCH(const Engine, engine);
        CakephpFixture fixture(engine);
        fixture.addWorker("dead", 5min);
        GuardHarness harness(fixture);
        const Plan plan = harness.plan(Intent::onAll(Action::Evict));
        const auto other = db::Connection::open(fixture.database().address(), Access::ReadWrite);
        db::Transaction holding(*other, Access::ReadWrite);
        holding.run("UPDATE queue_processes SET pid = '1'");
        QS_CONTAINS(harness.apply(plan).error, "lock");
    }

    void pendingEntriesAreSettledFromTheRowsOnceTheirOwnerIsGone()
    {
        CakephpFixture fixture(Engine::Sqlite);
        fixture.addWorker("committed", 5min);
        fixture.addWorker("rolled-back", 20min);
        const QString job = fixture.addJob({.state = JobState::Failed});
        GuardHarness harness(fixture);
        const Receipt eviction = harness.act(Intent::onAll(Action::Evict));
        const Receipt retry = harness.act(Intent::onAll(Action::Retry));
        // The journal and the rows as a crash around the commit would leave them.
        runClient({.database = harness.journal().path()},
                  "UPDATE entries SET state = replace(state, 'a', 'p'); UPDATE receipts SET status = 'running';");
        fixture.addWorker("rolled-back", 20min);
        fixture.database().run("UPDATE queue_processes SET id = 2");
        fixture.claim(job, "taker");

        const auto settle = [&] {
            settleAbandoned(harness.journal(), harness.source(), fixture.database().address().identity());
        };
        {
            const db::FileLock owner(harness.journal().path(), eviction.id);
            settle();
            QCOMPARE(idOf(harness.journal().receipt(eviction.id).status), "running");
        }
        settle();
        QCOMPARE(harness.journal().receipt(eviction.id).outcome().text(), "1 applied, 1 skipped");
        QCOMPARE(harness.journal().receipt(retry.id).outcome().text(), "0 applied, 1 unknown");
    }

    void aKilledCleanupCanBeUndoneWhole_data() { addEngineRows(); }
    void aKilledCleanupCanBeUndoneWhole()
    {
        QFETCH(const Engine, engine);
        CakephpFixture fixture(engine);
        fixture.addFinishedJobs(5000);
        const QString before = fixture.dump();
        const QString url = fixture.database().url();
        Process cleaner("queuescopectl",
                        {"cleanup", url, "finished-jobs", "--set", "time-zone=Europe/Berlin", "--yes"});
        QVERIFY(eventually(
            [&] { return fixture.database().run("SELECT COUNT(*) FROM queued_jobs").scalar().toInteger() < 4800; }));
        cleaner.sendSignal(SIGKILL);
        cleaner.finish();

        Journal journal(paths::journal());
        const QString id = journal.receipts().first().id;
        mustRun("queuescopectl", {"undo", id, "--source", url, "--yes"});
        QCOMPARE(idOf(journal.receipt(id).status), "interrupted");
        QCOMPARE(fixture.dump(), before);
    }

    void theJournalIsPrivateAndForgetsInTime()
    {
        CakephpFixture fixture(Engine::Sqlite);
        fixture.addJob({.state = JobState::Failed, .payload = "private-payload"});
        fixture.addWorker("dead", 5min);
        GuardHarness harness(fixture);
        harness.act(Intent::onAll(Action::DeleteFailed));
        QCOMPARE(QFileInfo(harness.journal().path()).permissions() & (QFile::ReadGroup | QFile::ReadOther),
                 QFile::Permissions());
        const auto holdsPayload = [&] {
            return Process("grep", {"-q", "private-payload", harness.journal().path()}).finish().status == 0;
        };
        QVERIFY(holdsPayload());
        harness.clock().advance(Journal::retention + 1h);
        harness.act(Intent::onAll(Action::Evict));
        QCOMPARE(harness.journal().receipts().size(), 1);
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

    void whatIsLeftEmptySelectsNothing()
    {
        CakephpFixture fixture(db::Engine::Sqlite);
        fixture.addWorker("dead", 1h);
        for (const JobState state : {JobState::Failed, JobState::Done, JobState::Stuck})
            fixture.addJob({state});
        GuardHarness harness(fixture);
        for (const Action action : harness.source().traits().changes.actions) {
            QCOMPARE(harness.plan({action}).size(), 0);
            QCOMPARE(harness.plan(Intent::on(action, {})).size(), 0);
            QCOMPARE(harness.plan({action, Selection::matching({})}).size(), 0);
        }
        QCOMPARE(harness.plan({.deadBefore = Clock().now()}).size(), 0);
        QCOMPARE(harness.plan(Intent::onAll(Action::Evict)).size(), 1);
        QCOMPARE(harness.plan(Intent::onAll(Action::Retry)).size(), 1);
        QS_FAILS_WITH(ErrorKind::BadInput, harness.plan(Intent::onAll(Action::Stop)));
    }
};

QS_SUITE(GuardTest)
#include "guard_test.moc"
