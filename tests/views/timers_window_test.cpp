#include "tests/support/engine_fixture.h"
#include "tests/support/spacetime_stand_in.h"
#include "tests/views/console.h"
#include "views/kit/charts/trend_chart.h"
#include <QComboBox>
#include <QPushButton>

using namespace qs;
using namespace qs::test;

class TimersWindowTest : public QObject {
    Q_OBJECT

private slots:
    void orphansAreCountedNarrowedCleanedAndBroughtBack()
    {
        EngineFixture fixture(EngineFixture::System::Temporal, db::Engine::Sqlite);
        const QString first = fixture.addTimer({"<b>one</b>", 1}, EngineFixture::Type::Timeout, 100h);
        const QString second = fixture.addTimer({"two", 2}, EngineFixture::Type::Timeout, 100h);
        Console console({fixture.config()});
        console.expectText("orphansTile", "2");
        QCOMPARE(console.tabs().join(' '), "Overview Workers Timers Timeline Journal");
        console.openTab("Workers");
        QVERIFY(console.peek("evictStale") == nullptr);

        console.openTab("Timers");
        QCOMPARE(console.find<QPushButton>("worstWorkflow0")->text(), "1 · shop / <b>one</b>");
        console.click("worstWorkflow0");
        console.expectColumn("timers", 2, {first});
        console.click("back");
        console.expectColumn("timers", 2, {first, second});
        QVERIFY(console.find<QComboBox>("timerState")->findText("Orphan · 2") > 0);
        console.click("toggleScan");
        console.expectText("scanStatus", "scanning is stopped");
        console.type("shard", "2");
        console.expectColumn("timers", 2, {second});
        console.click("cleanOrphans");
        console.click("apply");
        console.expectText("toastText", "Deleted");
        console.waitForPolls(3);
        console.expectText("scanStatus", "2 orphan");
        console.click("toggleScan");
        console.expectText("scanStatus", "1 orphan");
        QVERIFY(eventually([&] {
            const QList<Plot::Point> points = console.find<TrendChart>("orphansChart")->plot().points;
            return !points.isEmpty() && points.last().values.value(0) == 1.0;
        }));

        console.click("toastOffer");
        console.click("apply");
        console.expectColumn("timers", 2, {second});
        console.expectText("scanStatus", "2 orphan");
    }
    void aCountOfFutureOrphansListsNoneThatIsAboutToFire()
    {
        EngineFixture fixture(EngineFixture::System::Temporal, db::Engine::Sqlite);
        const QString soon = fixture.addTimer({"one", 1}, EngineFixture::Type::Timeout, 2min);
        const QString later = fixture.addTimer({"one", 1}, EngineFixture::Type::Timeout, 100h);
        Console console({fixture.config()});
        console.expectText("orphansTile", "2");
        console.openTab("Timers");
        for (const QString link : {"worstShard0", "worstWorkflow0"}) {
            QTest::keyClick(console.find("worstBy"), link == "worstShard0" ? Qt::Key_Down : Qt::Key_Up);
            QVERIFY(console.find<QPushButton>(link)->text().startsWith("1 · "));
            console.click(link);
            console.expectColumn("timers", 2, {later});
            console.click("back");
            console.expectColumn("timers", 2, {soon, later});
        }
    }

    void aRunThatWaitsForMoreTimersThanItHasRowsSaysWhy()
    {
        EngineFixture fixture(EngineFixture::System::Temporal, db::Engine::Sqlite);
        const EngineFixture::Run run{"reminders"};
        fixture.saveRun(run, EngineFixture::State::Running);
        const QString earliest = fixture.addTimer(run, EngineFixture::Type::UserTimer, 1h);
        fixture.addPendingUserTimer(run, "first", true);
        fixture.addPendingUserTimer(run, "second", false);
        Console console({fixture.config()});
        console.expectText("timersTile", "1");
        console.openTab("Timers");
        QCOMPARE(console.find<QPushButton>("busiestRun0")->text(), "2 · shop / reminders");
        QVERIFY(console.peek("timerRowsNote") == nullptr);
        console.click("busiestRun0");
        console.expectColumn("timers", 2, {earliest});
        console.expectText("timerRowsNote", "only its earliest user timer has a row");
    }

    void aStarvedFunctionIsShownAndItsTimerCancelledForGood()
    {
        SpacetimeStandIn server;
        server->addInterval("tick", "1", 200ms);
        server->addOneShot("mail", "5", Clock().now() + 1h, "<b>text</b>");
        qputenv("SPACETIMEDB_TOKEN", SpacetimeStandIn::ownerToken);
        Console console({server.config({})});
        console.expectColumn("functions", 0, {"Idle", "Starved", "Idle"});
        console.expectText("clientsTile", "1");
        QVERIFY(console.peek("runsChart") != nullptr && console.peek("overviewWorkers") == nullptr);

        console.find<LiveTable>("functions")->selectKey("deliver");
        QVERIFY(eventually([&] {
            const Plot& runs = console.find<TrendChart>("runsChart")->plot();
            return runs.title.endsWith("deliver") && !runs.points.isEmpty();
        }));
        console.choose("functions", {"Show: Timers"});
        console.expectColumn("timers", 3, {"mail/5"});
        console.type("function", "");
        console.expectColumn("timers", 0, {"Overdue", "Pending"});
        console.clickCell("timers", "mail/5", 3);
        console.expectText("timerDetail", "deliver(text: \"<b>text</b>\"");
        console.click("cancelTimer");
        console.click("apply");
        console.expectText("toastText", "Cancelled");
        QVERIFY(console.peek("toastOffer") == nullptr);
        QVERIFY(server->rows["mail"].isEmpty());
        console.openTab("Overview");
        console.expectText("timersTile", "1");
        qunsetenv("SPACETIMEDB_TOKEN");
    }
};

QS_SUITE(TimersWindowTest)
#include "timers_window_test.moc"
