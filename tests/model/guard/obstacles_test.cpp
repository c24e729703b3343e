#include "tests/support/cakephp_fixture.h"
#include "tests/support/command_line.h"
#include "tests/support/guard_harness.h"
#include "tests/support/suite.h"

using namespace qs;
using namespace qs::test;
using db::Engine;

/// Changes that the database will not take, whole or in part.
class ObstaclesTest : public QObject {
    Q_OBJECT

private slots:
    void aChangeThatIsRefusedWholeIsAFailure_data() { addEngineRows(); }
    void aChangeThatIsRefusedWholeIsAFailure()
    {
        QFETCH(const Engine, engine);
        CakephpFixture fixture(engine);
        fixture.addJob({.state = JobState::Pending});
        const QString failed = fixture.addJob({.state = JobState::Failed});
        fixture.database().runScript("CREATE UNIQUE INDEX one_fresh_job ON queued_jobs (attempts);");
        QS_CONTAINS(complaint({"retry", fixture.database().url(), "--job", failed, "--yes"}),
                    "Export #" + failed + ": Another row");
        QCOMPARE(ctlJson({"journal"})[0]["state"].toString(), "failed");
    }

    void aRowThatCannotBeRestoredBlocksNoOther_data() { addEngineRows(); }
    void aRowThatCannotBeRestoredBlocksNoOther()
    {
        QFETCH(const Engine, engine);
        CakephpFixture fixture(engine);
        fixture.addFinishedJobs(5);
        fixture.database().run("UPDATE queued_jobs SET job_task = 'Odd' WHERE id = 3");
        GuardHarness harness(fixture);
        const Receipt deleted = harness.act(Intent::onAll(Action::DeleteFinished));
        fixture.database().runScript(
            engine == Engine::Sqlite
                ? "CREATE TRIGGER even BEFORE INSERT ON queued_jobs WHEN NEW.job_task = 'Odd' BEGIN SELECT RAISE(ABORT, 'even'); END;"
                : "ALTER TABLE queued_jobs ADD CONSTRAINT even CHECK (job_task <> 'Odd');");

        const Receipt partly = harness.undo(deleted);
        QCOMPARE(partly.outcome().text(), "4 applied, 1 skipped");
        const JournalEntry left = harness.journal().entries(partly.id, 1).first();
        QCOMPARE(left.subject.text(), "Odd #3");
        QS_CONTAINS(left.note, "even");
        QCOMPARE(harness.undo(deleted).status, ReceiptStatus::Failed);
    }

    void aRowLargerThanAPacketIsForeseenSavedWholeAndRestoredLater()
    {
        Server server(Engine::Mysql);
        CakephpFixture fixture(server);
        fixture.addFinishedJobs(300);
        fixture.database().runScript("ALTER TABLE queued_jobs MODIFY data longtext;"
                                     "UPDATE queued_jobs SET data = REPEAT('é', 1500000) WHERE id = 150;");
        const QString before = fixture.database().runScript("CHECKSUM TABLE queued_jobs;");
        fixture.database().runScript("SET GLOBAL max_allowed_packet = 1048576;");
        GuardHarness harness(fixture);

        const Plan cleanup = harness.plan(Intent::onAll(Action::DeleteFinished));
        QCOMPARE(cleanup.warnings.size(), 1);
        QS_CONTAINS(cleanup.warnings.first(), "Old #150: ");
        const Receipt deleted = harness.apply(cleanup);
        const Plan undo = harness.plan(Intent::on(Action::Undo, {deleted.id}));
        QS_CONTAINS(undo.warnings.join(' '), "Old #150: ");
        const Receipt partly = harness.apply(undo);
        QCOMPARE(partly.outcome().text(), "299 applied, 1 skipped");

        const QString note = harness.journal().entries(partly.id, 1).first().note.text();
        fixture.database().runScript(note.mid(note.indexOf("SET GLOBAL")).toUtf8() + ';');
        QCOMPARE(harness.undo(deleted).outcome().text(), "1 applied");
        QCOMPARE(fixture.database().runScript("CHECKSUM TABLE queued_jobs;"), before);
    }

    void afterAColumnWasDroppedUndoOffersToGoWithoutIt_data() { addEngineRows(); }
    void afterAColumnWasDroppedUndoOffersToGoWithoutIt()
    {
        QFETCH(const Engine, engine);
        CakephpFixture fixture(engine);
        fixture.addFinishedJobs(3);
        const QString url = fixture.database().url();
        const QString receipt =
            ctlJson({"cleanup", url, "finished-jobs", "--yes", "--set", "time-zone=Europe/Berlin"})["receipt"]
                .toString();
        fixture.database().runScript("ALTER TABLE queued_jobs DROP COLUMN output;");

        const QStringList undo{"undo", receipt, "--source", url, "--yes"};
        const QString offer = complaint(undo);
        QS_CONTAINS(offer, "queued_jobs.output");
        QS_CONTAINS(offer, "--override dropped-column");
        QCOMPARE(ctlJson(undo + QStringList{"--override", "dropped-column"})["applied"].toInt(), 3);
    }

    void aLongCascadeIsForeseenWithAStatementThatHelps_data() { addEngineRows({Engine::Postgres, Engine::Mysql}); }
    void aLongCascadeIsForeseenWithAStatementThatHelps()
    {
        QFETCH(const Engine, engine);
        CakephpFixture fixture(engine);
        fixture.addWorker("veteran", 5min);
        fixture.addWorker("novice", 20min);
        fixture.database().runScript(
            "CREATE TABLE runs (worker int);"
            "INSERT INTO runs WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 330) SELECT 1 FROM n a, n b;"
            "INSERT INTO runs VALUES (2); ALTER TABLE runs ADD FOREIGN KEY (worker) REFERENCES queue_processes (id) ON DELETE SET NULL;");
        GuardHarness harness(fixture);

        const QStringList warnings = harness.plan(Intent::onAll(Action::Evict)).warnings;
        QCOMPARE(warnings.size(), 1);
        QS_CONTAINS(warnings.first(), "pid 101: A foreign key changes 108900 rows");
        QCOMPARE(fixture.database().run(warnings.first().section("evict: ", 1)).affected, 10'000);
        QCOMPARE(harness.plan(Intent::onAll(Action::Evict)).warnings, QStringList());
    }

    void anEvictionThatTimesOutLeavesTheOthersToBeDone()
    {
        CakephpFixture fixture(Engine::Postgres);
        fixture.addWorker("slow", 5min);
        fixture.addWorker("quick", 20min);
        // The error that a statement's timeout raises, without the wait.
        fixture.database().runScript(
            "CREATE FUNCTION time_out() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE query_canceled; END $$;"
            "CREATE TRIGGER slow BEFORE DELETE ON queue_processes FOR EACH ROW WHEN (OLD.workerkey = 'slow') EXECUTE FUNCTION time_out();");
        GuardHarness harness(fixture);
        QCOMPARE(harness.act(Intent::onAll(Action::Evict)).outcome().text(), "1 applied, 1 skipped");
        QS_CONTAINS(complaint({"evict", fixture.database().url(), "--yes", "--set", "time-zone=Europe/Berlin"}),
                    "timed out");
    }
};

QS_SUITE(ObstaclesTest)
#include "obstacles_test.moc"
