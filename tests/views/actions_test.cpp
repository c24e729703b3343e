#include "tests/support/cakephp_fixture.h"
#include "tests/views/console.h"

#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>

#include <filesystem>

using namespace qs;
using namespace qs::test;
using db::Engine;

class ActionsTest : public QObject {
    Q_OBJECT
private slots:
    void oneClickEvictsAndUndoRestores_data() { addEngineRows(); }
    void oneClickEvictsAndUndoRestores()
    {
        QFETCH(const Engine, engine);
        CakephpFixture fixture(engine);
        fixture.addWorker("dead", 5min);
        fixture.addWorker("living", 1s);
        const QString before = fixture.dump();
        Console console({configFor(fixture)});
        if (engine != Engine::Sqlite) {
            console.type("password", password);
            console.click("goOn");
        }
        console.expectText("workersTile", "1 of 2");
        console.openTab("Workers");

        console.clickCell("workers", "dead", -1);
        console.expectText("toastText", "Evicted");
        QCOMPARE(fixture.database().runScript("SELECT workerkey FROM queue_processes;"), "living");

        console.click("toastOffer");
        console.click("apply");
        console.expectText("toastText", "Undid");
        console.expectColumn("workers", 0, {"Stale", "Alive"});
        QCOMPARE(fixture.dump(), before);
    }

    void aSecondClickCannotHitTheNextWorker()
    {
        CakephpFixture fixture(Engine::Sqlite);
        fixture.addWorker("first", 5min);
        fixture.addWorker("second", 20min);
        Console console({configFor(fixture)});
        console.openTab("Workers");
        console.expectColumn("workers", 0, {"Stale", "Stale"});
        const auto* table = console.find<LiveTable>("workers");
        const QPoint button = table->visualRect(table->model()->index(0, table->model()->columnCount() - 1)).center();

        setPointerOver(*table, true);
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, button);
        console.expectColumn("workers", 0, {"Gone", "Stale"});
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, button);
        console.waitForPolls(5);
        QCOMPARE(fixture.database().runScript("SELECT workerkey FROM queue_processes;"), "second");
    }

    void productionAsksForPermissionAndItsName()
    {
        CakephpFixture fixture(Engine::Sqlite);
        fixture.addWorker("dead", 1h);
        fixture.addWorker("unticked", 2h);
        SourceConfig config = configFor(fixture);
        config.policy = {.production = true};
        config.settings.assign("max-workers=2");
        Console console({config});
        console.click("findingRemedy");
        console.expectText("outlook", "room for 2 more");
        console.clickCell("planRows", "unticked", 0);
        console.expectText("outlook", "room for 1 more");
        console.click("showSql");
        QCOMPARE(console.find<QPlainTextEdit>("sql")->toPlainText().count("DELETE"), 1);

        console.type("confirmName", "shop");
        QVERIFY(!console.find("apply")->isEnabled());
        console.click("allowChanges");
        console.type("confirmName", "sho");
        QVERIFY(!console.find("apply")->isEnabled());
        console.type("confirmName", "shop");
        QTest::keyClick(console.find("confirmName"), Qt::Key_Return);
        console.waitForPolls(3);
        QCOMPARE(fixture.database().runScript("SELECT COUNT(*) FROM queue_processes;"), "2");

        console.type("reason", "killed by the deploy");
        console.click("apply");
        console.expectText("toastText", "Evicted");
        QCOMPARE(fixture.database().runScript("SELECT workerkey FROM queue_processes;"), "unticked");
        console.expectText("access", "Changes allowed for");
        console.clock().advance(15min);
        console.expectText("access", "Read-only");
        console.openTab("Journal");
        console.expectColumn("receipts", 5, {"killed by the deploy"});
    }

    void aFindingsButtonAlwaysShowsThePlan()
    {
        CakephpFixture fixture(Engine::Sqlite);
        fixture.addWorker("dead", 5min);
        SourceConfig config = configFor(fixture);
        config.settings.assign("max-workers=1");
        Console console({config});
        console.click("findingRemedy");
        console.expectText("title", "Evict 1 worker on shop?");
        QCOMPARE(fixture.database().runScript("SELECT workerkey FROM queue_processes;"), "dead");
    }

    void aDoubtTurnsOneClickIntoAPlan()
    {
        CakephpFixture fixture(Engine::Sqlite);
        fixture.addWorker("dead", 30h);
        SourceConfig config = configFor(fixture);
        config.settings = {};
        Console console({config});
        console.openTab("Workers");
        console.clickCell("workers", "dead", -1);
        QVERIFY(!console.find("apply")->isEnabled());
        console.click("time-zone");
        console.click("apply");
        console.expectText("toastText", "Evicted");
    }

    void aDoubtAboutTheTimeZoneLeadsToItsSetting()
    {
        CakephpFixture fixture(Engine::Sqlite);
        fixture.addWorker("dead", 30h);
        SourceConfig config = configFor(fixture);
        config.settings = {};
        Console console({config});
        console.openTab("Workers");
        console.clickCell("workers", "dead", -1);
        console.click("setTimeZone");
        QVERIFY(console.find("time-zone")->isEnabled());
        QVERIFY(console.peek("apply") == nullptr);
        QCOMPARE(fixture.database().runScript("SELECT workerkey FROM queue_processes;"), "dead");
    }

    void afterARedeployOneConfirmationClearsTheHosts()
    {
        CakephpFixture fixture(Engine::Sqlite);
        for (const char* host : {"web-1", "web-2", "web-3"})
            fixture.addWorker(host, 30s, host);
        fixture.addJob({.state = JobState::Running, .age = 30s, .worker = "web-1"});
        Console console({configFor(fixture)});
        console.openTab("Workers");
        console.click("restarted");
        console.click("allHosts");
        console.click("goOn");
        console.expectText("problem", "Write the time like");
        console.type("restartTime", "10s");
        console.click("releaseJobs");
        console.click("goOn");
        console.click("apply");
        console.expectText("toastText", "Evicted");
        console.openTab("Jobs");
        console.expectColumn("jobs", 0, {"Pending"});
    }

    void jobActionsFollowTheSelectionAndTheJournalUndoesThem()
    {
        CakephpFixture fixture(Engine::Sqlite);
        const QString running = fixture.addJob({.state = JobState::Running});
        const QString stuck = fixture.addJob({.state = JobState::Stuck});
        const QString failed = fixture.addJob({.state = JobState::Failed});
        Console console({configFor(fixture)});
        console.openTab("Jobs");
        console.clickCell("jobs", running, 1);
        for (const char* button : {"jobs-release", "jobs-retry", "jobs-delete"})
            QVERIFY(console.peek(button) == nullptr);

        console.clickCell("jobs", stuck, 1);
        console.click("jobs-release");
        console.expectText("worst", "Runs twice");
        console.click("apply");
        console.expectText("toastText", "Released");
        console.clickCell("jobs", failed, 1);
        console.click("jobs-delete");
        console.click("apply");
        console.expectText("toastText", "Deleted");
        console.expectColumn("jobs", 0, {"Gone", "Pending", "Running"});

        console.openTab("Journal");
        console.expectColumn("receipts", 2, {"Delete 1 job", "Release 1 job"});
        QTest::keyClick(console.find("receipts"), Qt::Key_Down);
        QTest::keyClick(console.find("receipts"), Qt::Key_Home, Qt::ControlModifier);
        console.expectColumn("entries", 1, {"Export #" + failed});
        console.click("undo");
        console.click("apply");
        console.expectColumn("receipts", 3, {"1 applied", "1 applied, 1 undone", "1 applied"});
        console.openTab("Jobs");
        console.expectColumn("jobs", 0, {"Failed", "Pending", "Running"});
        console.click("jobs-retry");
        console.click("apply");
        console.expectText("toastText", "Retried");
    }

    void oldFinishedJobsAreDeletedByAge()
    {
        CakephpFixture fixture(Engine::Sqlite);
        fixture.addJob({.state = JobState::Done, .age = 3h});
        const QString recent = fixture.addJob({.state = JobState::Done, .age = 1h});
        Console console({configFor(fixture)});
        console.openTab("Jobs");
        console.expectColumn("jobs", 0, {"Done", "Done"});
        QMenu* menu = console.find<QPushButton>("bulk")->menu();
        menu->popup({});
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions().rbegin()[2]).center());
        console.type("age", "2h");
        console.click("goOn");
        console.click("apply");
        console.expectText("toastText", "Deleted");
        console.expectColumn("jobs", 1, {recent});
    }

    void aLivingWorkerIsAskedToStopAndEscapeChangesNothing()
    {
        CakephpFixture fixture(Engine::Sqlite);
        fixture.addWorker("living", 1s);
        Console console({configFor(fixture)});
        console.openTab("Workers");
        console.clickCell("workers", "living", 1);
        console.expectText("workerReason", "Heard within");
        console.expectText("workerDetail",
                           "stored as " + fixture.database().runScript("SELECT modified FROM queue_processes;"));
        console.click("evictSelected");
        QTest::keyClick(console.find("apply"), Qt::Key_Escape);
        console.click("stopWorker");
        console.click("apply");
        console.expectText("workerDetail", "asked to stop");
    }

    void anActionInBulkCoversOnlyWhatTheFiltersShow()
    {
        CakephpFixture fixture(Engine::Sqlite);
        const QString wanted = fixture.addJob({.state = JobState::Failed, .payload = "HTTP 502"});
        fixture.addJob({.state = JobState::Failed});
        fixture.addWorker("shown", 5min, "web-1");
        fixture.addWorker("hidden", 20min, "web-2");
        Console console({configFor(fixture)});
        console.openTab("Jobs");
        console.type("search", "HTTP 502");
        console.expectColumn("jobs", 1, {wanted});
        QMenu* menu = console.find<QPushButton>("bulk")->menu();
        menu->popup({});
        QCOMPARE(menu->actions()[1]->text(), "Retry the failed jobs that match…");
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions()[1]).center());
        console.click("apply");
        console.expectText("toastText", "Retried");

        console.type("search", "HTTP 502 state:pending");
        QTest::keyClick(console.find("search"), Qt::Key_Return);
        menu->popup({});
        for (const QAction* entry : menu->actions().first(menu->actions().size() - 2))
            QCOMPARE(entry->isEnabled(), entry->text() == "Delete the jobs that match…");
        menu->close();

        console.openTab("Workers");
        console.type("search", "web-1");
        console.click("evictStale");
        console.click("apply");
        console.expectText("toastText", "Evicted");
        QCOMPARE(fixture.database().runScript("SELECT workerkey FROM queue_processes;"), "hidden");
    }

    void aPlanEndsWhenItsSourceMoves()
    {
        CakephpFixture fixture(Engine::Sqlite);
        CakephpFixture other(Engine::Sqlite);
        fixture.addWorker("dead", 5min);
        Console console({configFor(fixture)});
        console.openTab("Workers");
        console.click("evictStale");
        console.find("apply");
        savedSources().save(configFor(other), "shop");
        console.expectText("problem", "address has changed");
        QVERIFY(console.peek("apply") == nullptr);
    }

    void aSavedPolicyHoldsUnderAnotherSpelling()
    {
        CakephpFixture fixture(Engine::Sqlite);
        fixture.addWorker("dead", 5min);
        const QString link = fixture.database().url() + ".link";
        std::filesystem::create_hard_link(fixture.database().url().toStdString(), link.toStdString());
        SourceConfig alias = configFor(fixture);
        alias.name = "alias";
        alias.address.database = link;
        Console console({alias, {.name = "shop", .address = fixture.database().address()}});
        console.clickCell("allSources", "alias", 1);
        console.openTab("Workers");
        console.click("evictStale");
        console.click("apply");
        console.expectText("problem", "saved as shop");
    }
};

QS_SUITE(ActionsTest)
#include "actions_test.moc"
