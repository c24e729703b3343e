#include "tests/support/cakephp_fixture.h"
#include "tests/support/guard_harness.h"
#include "tests/views/console.h"
#include "views/kit/preferences.h"

#include "tests/support/runtime_fixture.h"
#include <QApplication>
#include <QClipboard>
#include <QContextMenuEvent>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>

using namespace qs;
using namespace qs::test;

/// Sorting, columns, links, Back and the keyboard.
class NavigationTest : public QObject {
    Q_OBJECT
private slots:
    void init() { ui::preferences().clear(); }

    void aSortCoversRowsThatWereNotLoaded()
    {
        CakephpFixture shop(db::Engine::Sqlite);
        const QString oldest = shop.addJob({.state = JobState::Failed, .task = "Aardvark"});
        shop.addFinishedJobs(3000);
        Console console({configFor(shop)});
        console.openTab("Jobs");
        console.expectText("pageStatus", "200 of 3");
        const auto* table = console.find<LiveTable>("jobs");
        const auto clickTask = [header = table->horizontalHeader()] {
            QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, {header->sectionViewportPosition(2) + 20, 8});
        };
        console.find<LiveTable>("jobs")->enter();
        const QStringList selected = table->selectedKeys();
        QCOMPARE(selected.size(), 1);
        clickTask();
        console.expectText("pageStatus", "001 rows");
        QCOMPARE(table->model()->index(0, 1).data().toString(), oldest);
        QCOMPARE(table->selectedKeys(), selected);
        clickTask();
        QCOMPARE(table->model()->index(3000, 1).data().toString(), oldest);
        clickTask();
        console.expectText("pageStatus", "200 of 3");

        const QString file = shop.database().url() + ".csv";
        console.find<QPushButton>("bulk")->menu()->actions().last()->trigger();
        console.chooseFile(file);
        console.expectText("toastText", "001 jobs to");
        QCOMPARE(readFile(file).count('\n'), 3002);
    }

    void aRowsMenuNarrowsAndBackRestoresAll()
    {
        CakephpFixture shop(db::Engine::Sqlite);
        const QString mail = shop.addJob({.state = JobState::Failed, .task = "Mail\u202e"});
        const QString other = shop.addJob({.state = JobState::Pending, .task = "Export"});
        Console console({configFor(shop)});
        console.press(Qt::Key_4, Qt::ControlModifier);
        console.expectColumn("jobs", 1, {other, mail});
        QCOMPARE(QApplication::focusWidget(), console.find("jobs"));
        console.press(Qt::Key_Down);
        QCOMPARE(console.find<LiveTable>("jobs")->selectedKeys(), QStringList{other});
        console.find<LiveTable>("jobs")->clearSelection();
        const QPoint bulk = console.find("bulk")->mapToGlobal(QPoint());
        console.press(Qt::Key_F, Qt::ControlModifier);
        console.press(Qt::Key_Down);
        console.press(Qt::Key_Down);
        QCOMPARE(console.find<LiveTable>("jobs")->selectedKeys(), QStringList{mail});
        console.find("jobPane");
        QCOMPARE(console.find("bulk")->mapToGlobal(QPoint()), bulk);

        console.choose("jobs", {"Copy for a ticket"});
        console.expectText("toastText", "Copied 1 job");
        QS_CONTAINS(QApplication::clipboard()->text(), "Mail<U+202E> #" + mail);
        console.choose("jobs", {"&Only this", "&Task"});
        console.expectColumn("jobs", 1, {mail});
        console.openTab("Workers");
        console.press(Qt::Key_Left, Qt::AltModifier);
        console.expectColumn("jobs", 1, {mail});
        console.click("back");
        console.expectColumn("jobs", 1, {other, mail});
        QCOMPARE(console.find<LiveTable>("jobs")->selectedKeys(), QStringList{mail});
        console.press(Qt::Key_Right, Qt::AltModifier);
        console.expectColumn("jobs", 1, {mail});
    }

    void aRestartBringsBackThePageItsFilterAndItsColumns()
    {
        constexpr int reference = 9;
        CakephpFixture shop(db::Engine::Sqlite);
        const QString wanted = shop.addJob({.state = JobState::Failed, .task = "Mail"});
        shop.addJob({.state = JobState::Pending, .task = "Export"});
        shop.database().run("UPDATE queued_jobs SET reference = 'order-7'");
        bool hiddenAtFirst = false;
        {
            Console console({configFor(shop)});
            console.openTab("Jobs");
            console.type("search", "Mail");
            console.expectColumn("jobs", 1, {wanted});
            hiddenAtFirst = console.find<LiveTable>("jobs")->isColumnHidden(reference);
            console.choose("jobs", {"Col&umns", "Reference"});
            console.window().close();
        }
        {
            Console console({configFor(shop)});
            console.expectColumn("jobs", 1, {wanted});
            QCOMPARE(console.find<LiveTable>("jobs")->isColumnHidden(reference), !hiddenAtFirst);
        }
        SourceConfig renamed = configFor(shop);
        renamed.name = "other";
        Console console({renamed});
        console.openTab("Jobs");
        console.type("search", "Mail");
        console.expectColumn("jobs", 1, {wanted});
        QCOMPARE(console.find<LiveTable>("jobs")->isColumnHidden(reference), hiddenAtFirst);
    }

    void aRestartBringsBackTheHeartbeats()
    {
        RuntimeFixture shop(db::Engine::Sqlite);
        shop.addWorker("w", 1s, "web-1");
        const auto beatsShown = [](Console& console) {
            const QModelIndex cell = console.find<LiveTable>("overviewWorkers")->model()->index(0, 4);
            return cell.data(Cell::role).value<Cell>().strip.value_or(HeartbeatStrip()).beats.size();
        };
        {
            Console console({configFor(shop)});
            QVERIFY(eventually([&] {
                shop.beat("w");
                console.clock().advance(200ms);
                console.waitForPolls(1);
                return beatsShown(console) > 12;
            }));
        }
        QVERIFY(SerialExecutor::waitForAll(30s));
        Console console({configFor(shop)});
        QVERIFY(eventually([&] { return beatsShown(console) > 1; }));
    }

    void aWorkersJobLeadsToAllItsJobsAndItsEvictionOffersTheirRelease()
    {
        RuntimeFixture shop(db::Engine::Sqlite);
        shop.addWorker("dead", 20h, "web-1");
        const QString first = shop.addJob({.state = JobState::Running, .age = 20h, .worker = "dead"});
        const QString second = shop.addJob({.state = JobState::Running, .age = 20h, .worker = "dead"});
        shop.addJob({.state = JobState::Pending});
        Console console({configFor(shop)});
        console.openTab("Workers");
        console.clickCell("workers", "dead", 5);
        console.expectColumn("jobs", 1, {second, first});
        console.click("back");
        console.click("evictStale");
        console.click("apply");
        console.expectText("toastText", "Evicted web-1 · pid");
        console.expectText("toastText", "2 jobs are still claimed.");
        console.click("toastSecondOffer");
        console.click("apply");
        console.expectText("toastText", "Released");
    }

    void aQueueIsLimitedFromTheWindowAndThatIsUndone()
    {
        RuntimeFixture shop(db::Engine::Sqlite);
        shop.addJob({.state = JobState::Pending});
        Console console({configFor(shop)});
        console.openTab("Queues");
        console.click("limitQueue");
        console.type("concurrency", "4");
        console.type("rate", "100/1m");
        console.click("goOn");
        console.click("apply");
        console.expectText("toastText", "Set the limits of default.");
        QCOMPARE(shop.database().runScript("SELECT concurrency || ' ' || rate FROM qs_queues;"), "4 100");
        console.click("toastOffer");
        console.click("apply");
        console.expectText("toastText", "Undid");
        QCOMPARE(shop.database().runScript("SELECT COUNT(*) FROM qs_queues;"), "0");
    }

    void thePaletteFindsActionsAndQueues()
    {
        CakephpFixture shop(db::Engine::Sqlite);
        shop.addJob({.state = JobState::Failed, .queue = "mail"});
        Console console({configFor(shop)});
        console.expectText("failedTile", "1");
        console.run("mail");
        console.find("queues");
        console.run("#1");
        console.expectColumn("jobs", 1, {"1"});
        console.run("retry");
        console.click("apply");
        console.expectText("toastText", "Retried");
    }

    void columnsGiveWaySoThatTheErrorStaysInSight()
    {
        constexpr int worker = 8;
        constexpr int reference = 9;
        constexpr int why = 10;
        const QString task = "Billing.SendOrderConfirmation";
        CakephpFixture shop(db::Engine::Sqlite);
        shop.addJob(
            {.state = JobState::Failed, .task = task, .payload = R"({"order_id":48213,"to":"ann@example.com"})"});
        Console console({configFor(shop)});
        console.window().resize(2100, 900);
        console.openTab("Jobs");
        console.expectColumn("jobs", 2, {task});
        const auto* table = console.find<LiveTable>("jobs");
        QVERIFY(eventually([&] { return !table->isColumnHidden(worker) && table->isColumnHidden(reference); }));

        console.window().resize(1280, 690);
        QVERIFY(eventually([&] { return table->isColumnHidden(worker); }));
        QVERIFY(eventually([&] { return table->horizontalHeader()->length() <= table->viewport()->width(); }));
        QVERIFY(table->columnWidth(2) > table->fontMetrics().horizontalAdvance(task) + 14);
        QVERIFY(table->columnWidth(why) > 150);

        console.choose("jobs", {"Col&umns", "Worker"});
        QVERIFY(!table->isColumnHidden(worker));
        console.choose("jobs", {"Col&umns", "As many as fit"});
        QVERIFY(table->isColumnHidden(worker));
    }

    void aSourcesMenuIsForTheOneThatWasClicked()
    {
        CakephpFixture shop(db::Engine::Sqlite);
        CakephpFixture calm(db::Engine::Sqlite);
        SourceConfig second = configFor(calm);
        second.name = "calm";
        Console console({configFor(shop), second});
        const auto* list = console.find<QAbstractItemView>("sources");
        const QPoint point = list->visualRect(list->model()->index(3, 0)).center();
        const QString clicked = list->model()->index(3, 0).data().toString();
        QTest::mousePress(list->viewport(), Qt::RightButton, {}, point);
        QContextMenuEvent request(QContextMenuEvent::Mouse, point, list->viewport()->mapToGlobal(point));
        QApplication::sendEvent(list->viewport(), &request);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_M);
        for (const Monitor* each : console.workspace().monitors())
            QCOMPARE(each->allowsChanges(), each->config().name != clicked);
    }

    void theOverviewsFocusBeginsAtTheWorstFinding()
    {
        CakephpFixture shop(db::Engine::Sqlite);
        shop.addWorker("dead", 10min);
        Console console({configFor(shop)});
        console.find("findingRemedy");
        console.press(Qt::Key_4, Qt::ControlModifier);
        console.press(Qt::Key_1, Qt::ControlModifier);
        QCOMPARE(QApplication::focusWidget(), console.find("stale-workers"));
        QStringList reached;
        for (int press = 0; press < 4; ++press) {
            console.press(Qt::Key_Tab);
            reached << QApplication::focusWidget()->objectName() + QApplication::focusWidget()->accessibleName();
        }
        QCOMPARE(reached, (QStringList{"findingSilence", "findingShow", "findingRemedy", "Workers alive"}));
    }
};

QS_SUITE(NavigationTest)
#include "navigation_test.moc"
