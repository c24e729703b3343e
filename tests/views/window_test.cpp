#include "model/domain/diagnosis/explanations/chains.h"
#include "model/workspace/paths.h"
#include "tests/support/cakephp_fixture.h"
#include "tests/support/command_line.h"
#include "tests/views/console.h"
#include "views/kit/preferences.h"
#include <QScopeGuard>
#include <QScreen>

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTabBar>
#include <QTextDocumentFragment>

using namespace qs;
using namespace qs::test;
using db::Engine;

class WindowTest : public QObject {
    Q_OBJECT
private slots:
    void aPastedUrlIsTestedAndSavedWithoutItsPassword()
    {
        CakephpFixture fixture(Engine::Mysql);
        fixture.addWorker("living", 1s);
        Console console;
        console.click("addFirstSource");
        QApplication::clipboard()->setText(fixture.database().url());
        QTest::keyClick(console.find("url"), Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(console.find<QLineEdit>("url")->text(), fixture.database().address().toString());
        QCOMPARE(console.find<QLineEdit>("user")->text(), "admin");

        console.type("password", "wrong");
        console.click("test");
        console.expectText("detected", "refused the login");
        console.type("password", password);
        console.click("test");
        console.expectText("detected", "cakephp-queue 8.9+ on MariaDB");

        console.openTab("Settings");
        console.type("max-workers", "many");
        console.click("goOn");
        console.expectText("problem", "max-workers");
        console.type("max-workers", "3");
        console.click("goOn");
        console.expectText("toastText", "could not be saved in a system keychain");
        console.expectText("access", "Read-only");
        QVERIFY(console.peek("databaseFacts") == nullptr);
        console.click("freshness");
        console.expectText("databaseFacts", "Query load");
        console.expectText("databaseFacts", "(assumed)");
        fixture.beat("living");
        console.expectText("databaseFacts", "(measured)");
        QVERIFY(!readFile(paths::savedSources()).contains(password));
        QCOMPARE(ctlJson({"source", "list"})[0]["settings"][0].toString(), "max-workers=3");
    }

    void aLineOfConfigurationIsTakenAndNoStrayKeyAllowsChanges()
    {
        CakephpFixture fixture(Engine::Postgres);
        Console console;
        console.click("addFirstSource");
        QApplication::clipboard()->setText("DATABASE_URL=\"" + fixture.database().url() + "?serverVersion=15\"");
        QTest::keyClick(console.find("url"), Qt::Key_V, Qt::ControlModifier);
        console.expectText("passedOver", "serverVersion");
        console.click("goOn");
        console.expectText("access", "Read-only");
        console.window().activateWindow();
        Console::require([&] { return console.window().isActiveWindow(); }, "the window to be in front");
        QVERIFY(qobject_cast<QTabBar*>(QApplication::focusWidget()) != nullptr);
        for (int presses = 0; presses < 20; ++presses) {
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Backtab);
            QVERIFY(QApplication::focusWidget() != console.find("toggleChanges"));
        }
        console.window().findChild<QAction*>("allowChanges")->trigger();
        console.expectText("access", "Changes allowed");
    }

    void aFirstStartNeedsOnlyAnAddress()
    {
        CakephpFixture fixture(Engine::Sqlite);
        Console console;
        QCOMPARE(QApplication::focusWidget(), console.find("firstAddress"));
        console.type("firstAddress", "nosuch://db1/shop\r");
        console.expectText("problem", "must begin with");
        const QString path = fixture.database().address().database;
        console.type("firstAddress", path + ".missing\r");
        console.expectText("detected", ".missing");
        QCOMPARE(console.find<QLineEdit>("url")->text(), path + ".missing");
        console.click("cancel");
        QVERIFY(console.workspace().monitors().isEmpty());

        console.type("firstAddress", path + '\r');
        console.expectText("access", "Read-only");
        QCOMPARE(ctlJson({"source", "list"}).array().size(), 1);
    }

    void aSourceHasOnlyTheTabsAndTilesThatItCanFill()
    {
        const Database queue(Engine::Sqlite);
        queue.runScript(
            "CREATE TABLE messenger_messages (id integer PRIMARY KEY, body text, headers text, queue_name text,"
            " created_at datetime, available_at datetime, delivered_at datetime);");
        Console console({{.name = "mail", .address = queue.address()}});
        console.expectText("runningTile", "0");
        console.expectText("timersTile", "0");
        QCOMPARE(console.tabs().join(' '), "Overview Queues Jobs Failures Timers Schedules Timeline Journal");
        QVERIFY(console.peek("workersTile") == nullptr);
        QVERIFY(console.peek("overviewWorkers") == nullptr);
        console.press(Qt::Key_7, Qt::ControlModifier);
        QVERIFY(console.find<LiveTable>("schedules")->isColumnHidden(2));
        QVERIFY(console.peek("newSchedule") == nullptr);
        console.press(Qt::Key_3, Qt::ControlModifier);
        QVERIFY(console.peek("schedules") != nullptr);
    }

    void fieldsMakeTheUrl()
    {
        Console console;
        console.click("addSource");
        console.type("host", "db1");
        console.type("port", "6432");
        console.type("database", "shop");
        console.type("user", "on call");
        QTest::keyClicks(console.find("tlsMode"), "req");
        QCOMPARE(console.find<QLineEdit>("url")->text(), "postgresql://on%20call@db1:6432/shop?sslmode=require");
    }

    void anAuthorityInTheFormRaisesItsTlsMode()
    {
        Console console;
        console.click("addSource");
        console.type("host", "db1");
        console.type("database", "shop");
        console.type("authority", "/ca.pem");
        QCOMPARE(console.find<QLineEdit>("url")->text(), "postgresql://db1/shop?sslmode=verify-ca&sslrootcert=/ca.pem");
    }

    void theSidebarShowsEachSourcesHealthAndFollowsTheCommandLine()
    {
        CakephpFixture troubled(Engine::Sqlite);
        troubled.addWorker("dead", 5min);
        Console console(
            {configFor(troubled), {.name = "missing", .address = {.database = troubled.database().url() + ".absent"}}});
        console.expectColumn("sources", 1, {"", "", "cakephp-queue · SQLite", "cannot be read"});
        console.expectColumn("sources", 2, {"", "", "1", ""});
        console.press(Qt::Key_Down, Qt::AltModifier);

        console.expectText("access", "Changes allowed");
        QCOMPARE(ctl({"source", "lock", "shop"}).status, 0);
        console.expectText("access", "Read-only");

        QTest::keyClick(&console.window(), Qt::Key_Down, Qt::AltModifier);
        console.expectText("trouble", "does not exist");
        console.window().findChild<QAction*>("removeSource")->trigger();
        console.click("goOn");
        console.expectColumn("sources", 0, {"Incidents", "shop"});
        QCOMPARE(ctlJson({"source", "list"}).array().size(), 1);
    }

    void aLostConnectionGreysTheDataAndComesBack()
    {
        Server server(Engine::Postgres);
        CakephpFixture fixture(server);
        fixture.addWorker("dead", 5min);
        Console console;
        console.workspace().open(fixture.database().url());
        console.expectText("access", "Read-only");
        console.openTab("Workers");

        Console::require([&] { return console.find("restarted")->isEnabled(); }, "the workers");
        QVERIFY(console.peek("dimmer") == nullptr);

        server.stop();
        console.expectText("trouble", "What you see is");
        QVERIFY(console.peek("dimmer") != nullptr);
        QVERIFY(!console.find("restarted")->isEnabled());
        QCOMPARE(console.find<LiveTable>("workers")->model()->rowCount(), 1);

        server.start();
        QVERIFY(eventually([&] { return console.peek("trouble") == nullptr && console.peek("dimmer") == nullptr; }));
    }

    void jobsAreFilteredPagedSearchedAndShownAsPlainText()
    {
        CakephpFixture fixture(Engine::Sqlite);
        const QString markup = "<b>bold</b><img src=x>";
        const QString failed =
            fixture.addJob({.state = JobState::Failed, .task = markup, .payload = R"(a:1:{s:2:"to";s:6:"needle";})"});
        fixture.addFinishedJobs(200);
        Console console({configFor(fixture)});
        console.openTab("Jobs");
        console.click("nextPage");
        console.expectColumn("jobs", 1, {failed});
        console.click("previousPage");
        const QAbstractItemModel* jobs = console.find<LiveTable>("jobs")->model();
        QVERIFY(eventually([&] { return jobs->rowCount() == 200; }));

        console.type("search", "NEEDLE");
        QTest::keyClick(console.find("search"), Qt::Key_Return);
        console.expectColumn("jobs", 2, {markup});
        QCOMPARE(QTextDocumentFragment::fromHtml(jobs->index(0, 2).data(Qt::ToolTipRole).toString()).toPlainText(),
                 markup);
        console.clickCell("jobs", failed, 0);
        console.openTab("Error");
        QVERIFY(
            eventually([&] { return console.find<QPlainTextEdit>("error")->toPlainText().contains("stack trace"); }));
        console.openTab("Payload");
        QS_CONTAINS(console.find<QPlainTextEdit>("payload")->toPlainText(), "\"to\" => \"needle\"");
        for (const QLabel* label : console.window().findChildren<QLabel*>())
            QVERIFY2(label->textFormat() == Qt::PlainText || !label->text().contains(markup),
                     qPrintable(label->text()));

        console.type("search", "state:failed");
        console.expectColumn("jobs", 1, {failed});
        console.type("search", "state:failed task:Old");
        QVERIFY(eventually([&] {
            return jobs->rowCount() == 0 && console.find<LiveTable>("jobs")->placeholder().contains("No job matches");
        }));
    }

    void theFirstWindowFitsItsScreen()
    {
        Console console;
        ui::preferences().remove(ui::preference::geometry);
        const MainWindow first(console.workspace(), nullptr);
        QVERIFY(first.screen()->availableSize().height() < 820);
        QCOMPARE(first.height(), first.screen()->availableSize().height());
    }

    void onlyAPointerThatWasMovedOntoARowHoldsThePageStill()
    {
        CakephpFixture fixture(Engine::Sqlite);
        fixture.addWorker("living", 1s);
        Console console({configFor(fixture)});
        console.expectColumn("overviewWorkers", 0, {"Alive"});
        const auto* table = console.find<LiveTable>("overviewWorkers");
        const QPoint onRow = table->viewport()->mapToGlobal(QPoint(20, 10));
        const auto away = qScopeGuard([former = QCursor::pos()] { QCursor::setPos(former); });
        QCursor::setPos(onRow);
        QVERIFY(eventually([&] { return table->isPointerOverARow(); }));
        console.press(Qt::Key_2, Qt::ControlModifier);
        console.press(Qt::Key_1, Qt::ControlModifier);
        QVERIFY(eventually([&] { return table->viewport()->underMouse(); }));
        QVERIFY(!table->isPointerOverARow());
        QCursor::setPos(onRow + QPoint(2, 0));
        QVERIFY(eventually([&] { return table->isPointerOverARow(); }));
    }

    void noQueueOrTaskIsGreenBesideItsFault_data()
    {
        QTest::addColumn<JobState>("state");
        QTest::addColumn<QString>("word");
        QTest::addColumn<QString>("explanation");
        QTest::newRow("stuck") << JobState::Stuck << "Stuck" << "stuck";
        QTest::newRow("failing") << JobState::Failed << "Failing" << "failing";
        QTest::newRow("unserved") << JobState::Pending << "Unserved" << "Nobody takes";
    }
    void noQueueOrTaskIsGreenBesideItsFault()
    {
        QFETCH(const JobState, state);
        QFETCH(const QString, word);
        QFETCH(const QString, explanation);
        CakephpFixture fixture(Engine::Sqlite);
        for (int count = 0; count < 30; ++count)
            fixture.addJob({.state = state, .age = 5min});
        Console console({configFor(fixture)});
        console.openTab("Queues");
        console.expectColumn("queues", 0, {word});
        console.expectColumn("tasks", 0, {word});
        const AssessmentPtr seen = console.workspace().monitors().first()->assessment();
        QS_CONTAINS(explainQueue(seen->queues.first(), *seen).title, explanation);
    }

    void aQueueFlowsOnlyWhileAWorkerIsAlive()
    {
        CakephpFixture fixture(Engine::Sqlite);
        fixture.addJob({.state = JobState::Pending, .age = 1s});
        Console console({configFor(fixture)});
        console.expectColumn("overviewQueues", 0, {"Waiting"});
        fixture.addWorker("living", 1s);
        console.expectColumn("overviewQueues", 0, {"Flowing"});
    }

    void findingsLeadToTheirRowsAndTimersCountDown()
    {
        CakephpFixture fixture(Engine::Sqlite);
        fixture.addWorker("dead", 5min);
        fixture.addWorker("living", 1s);
        fixture.addJob({.state = JobState::Scheduled, .age = 3h + 50s});
        Console console({configFor(fixture)});
        console.click("findingShow");
        console.expectColumn("workers", 0, {"Stale"});
        QTest::keyClick(&console.window(), Qt::Key_6, Qt::ControlModifier);
        console.expectColumn("timers", 1, {"3 h"});
        console.clock().advance(1h);
        console.expectColumn("timers", 1, {"2 h"});
    }

    void aFrozenViewStandsStillWithActionsOff()
    {
        CakephpFixture fixture(Engine::Sqlite);
        fixture.addWorker("dead", 5min);
        Console console({configFor(fixture)});
        console.expectText("workersTile", "0 of 1");
        console.press(Qt::Key_F6);
        fixture.addWorker("new", 1s);
        console.waitForPolls(3);
        QCOMPARE(console.find<QLabel>("workersTile")->text(), "0 of 1");
        QVERIFY(!console.find("findingRemedy")->isEnabled());
        console.click("unfreeze");
        console.expectText("workersTile", "1 of 2");
    }
};

QS_SUITE(WindowTest)
#include "window_test.moc"
