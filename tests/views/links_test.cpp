#include "tests/support/cakephp_fixture.h"
#include "tests/support/guard_harness.h"
#include "tests/support/runtime_fixture.h"
#include "tests/views/console.h"
#include "views/kit/preferences.h"

#include <QApplication>
#include <QHeaderView>
#include <QPushButton>

using namespace qs;
using namespace qs::test;

/// A figure or a name leads to exactly its rows, and a row's menu has its actions.
class LinksTest : public QObject {
    Q_OBJECT
private slots:
    void init() { ui::preferences().clear(); }

    void everyFigureListsAsManyJobsAsItCounts()
    {
        RuntimeFixture shop(db::Engine::Sqlite);
        stageHolds(shop);
        Console console({configFor(shop)});
        console.window().resize(1600, 820);
        console.expectText("waitingTile", "3");
        QStringList followed;
        for (const auto& [tab, name] : QList<std::pair<QString, QString>>{
                 {"Overview", "overviewQueues"}, {"Queues", "queues"}, {"Queues", "tasks"}, {"Failures", "failures"}}) {
            console.openTab(tab);
            const auto* table = console.find<LiveTable>(name);
            const QAbstractItemModel* model = table->model();
            QVERIFY(eventually([&] { return model->rowCount() > 0; }));
            for (int column = 0; column < model->columnCount(); ++column) {
                const auto cell = model->index(0, column).data(Cell::role).value<Cell>();
                if (!cell.link || cell.text.toInt() == 0 || table->isColumnHidden(column))
                    continue;
                followed << model->headerData(column, Qt::Horizontal).toString() + ' ' + cell.text;
                QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                                  table->visualRect(model->index(0, column)).topLeft() + QPoint(10, 10));
                console.expectText("pageStatus", cell.text + " row");
                console.click("back");
            }
        }
        QCOMPARE(followed.join(", "),
                 "Waiting 3, Held 4, Running 2, Waiting 3, Held 4, Running 2, Waiting 3, Gave up 5");

        console.openTab("Overview");
        QTest::mouseClick(console.find("waitingTile"), Qt::LeftButton);
        console.expectText("pageStatus", "3 rows");
        console.click("chip1");
        console.expectText("pageStatus", "7 rows");
    }

    void aFailureRateLeadsToTheFailuresThatItCounts()
    {
        CakephpFixture shop(db::Engine::Sqlite);
        shop.addJob({.state = JobState::Failed, .age = 3h});
        shop.addJob({.state = JobState::Failed, .age = 20s});
        shop.addJob({.state = JobState::Done, .age = 40s});
        Console console({configFor(shop)});
        console.expectText("failedTile", "2");
        console.openTab("Queues");
        console.expectText("taskCount", "1 row");
        for (const auto& [table, column] : {std::pair("queues", 11), {"tasks", 8}}) {
            // The job that failed had two attempts.
            console.expectColumn(table, column, {"67%"});
            console.find<LiveTable>(table)->enter();
            console.choose(table, {"Show: Failing"});
            console.expectText("failureCount", "1 job ");
            console.click("back");
        }
    }

    void theOverviewSaysWhenItHasMoreQueuesThanItShows()
    {
        CakephpFixture shop(db::Engine::Sqlite);
        for (const QString queue : {"a", "b", "c", "d", "e"})
            shop.addJob({.state = JobState::Pending, .queue = queue});
        Console console({configFor(shop)});
        console.expectText("waitingTile", "5");
        QVERIFY(console.peek("allQueues") == nullptr);
        shop.addJob({.state = JobState::Pending, .queue = "f"});
        console.clock().advance(1min);
        QCOMPARE(console.find<QPushButton>("allQueues")->text(), "Show all 6 queues");
        console.click("allQueues");
        console.expectColumn("queues", 1, {"a", "b", "c", "d", "e", "f"});
    }

    void aJobLeadsToItsHolderAndThatToItsWorker()
    {
        RuntimeFixture shop(db::Engine::Sqlite);
        stageHolds(shop);
        Console console({configFor(shop)});
        console.openTab("Jobs");
        console.type("search", "#2");
        console.followLink("story", "#1");
        console.expectColumn("jobs", 1, {"1"});
        console.type("search", "");
        console.expectText("pageStatus", "14 rows");
        console.clickCell("jobs", "1", 1);
        console.choose("jobs", {"&Only this", "&Worker"});
        console.expectColumn("jobs", 1, {"1"});
        console.clickCell("jobs", "1", 1);
        console.followLink("story", console.find<LiveTable>("jobs")->model()->index(0, 8).data().toString());
        QCOMPARE(console.find<LiveTable>("workers")->selectedKeys(), QStringList{"dead"});
        console.expectText("workerCount", "2 rows");
        console.choose("workers", {"Only this &host"});
        console.expectText("workerCount", "1 of 2");
    }

    void aFigureOfAllSourcesOpensThatSourceOnItsRows()
    {
        CakephpFixture shop(db::Engine::Sqlite);
        CakephpFixture calm(db::Engine::Sqlite);
        const QString failed = shop.addJob({.state = JobState::Failed});
        shop.addJob({.state = JobState::Done});
        SourceConfig second = configFor(calm);
        second.name = "calm";
        Console console({second, configFor(shop)});
        console.expectColumn("allSources", 8, {"0", "1"});
        console.find<LiveTable>("allSources")->selectKey("shop");
        console.choose("allSources", {"Show: Failed"});
        console.expectColumn("jobs", 1, {failed});
    }

    void failuresAreRetriedAndThatIsUndoneFromTheMenus()
    {
        CakephpFixture shop(db::Engine::Sqlite);
        for (int count = 0; count < 3; ++count)
            shop.addJob({.state = JobState::Failed});
        const QString before = shop.dump();
        Console console({configFor(shop)});
        console.openTab("Failures");
        console.expectColumn("samples", 1, {"3", "2", "1"});
        console.choose("samples", {"Retr&y…"});
        console.click("apply");
        console.expectText("toastText", "Retried Export #3");
        console.expectColumn("failures", 3, {"2"});
        console.choose("failures", {"Retry 2…"});
        console.click("apply");
        console.expectText("toastText", "Export #1");

        console.openTab("Journal");
        console.expectColumn("receipts", 2, {"Retry 2 jobs", "Retry 1 job"});
        auto* receipts = console.find<LiveTable>("receipts");
        const auto* model = dynamic_cast<const KeyedModel*>(receipts->model());
        const QStringList ids{model->keyAt(0), model->keyAt(1)};
        receipts->selectKey(ids.last());
        console.expectColumn("entries", 1, {"Export #3"});
        console.find<LiveTable>("entries")->enter();
        console.press(Qt::Key_Return);
        console.expectColumn("jobs", 1, {"3"});
        console.click("back");
        for (const QString& id : ids) {
            receipts->selectKey(id);
            console.choose("receipts", {"Undo…"});
            console.click("apply");
            Console::require([&] { return QApplication::activeModalWidget() == nullptr; }, "the undo");
        }
        QCOMPARE(shop.dump(), before);
    }

    void aSortedPlanLeavesOutTheRowThatWasUnticked()
    {
        CakephpFixture shop(db::Engine::Sqlite);
        shop.addJob({.state = JobState::Failed, .task = "Archive"});
        shop.addJob({.state = JobState::Failed, .task = "Zip"});
        Console console({configFor(shop)});
        console.expectText("failedTile", "2");
        console.run("retry all failed");
        console.expectColumn("planRows", 0, {"Zip #2", "Archive #1"});
        console.expectText("happens", "In all: 1 job of the task Archive in the queue");
        QTest::mouseClick(console.find<LiveTable>("planRows")->horizontalHeader()->viewport(), Qt::LeftButton, {},
                          {20, 8});
        console.expectColumn("planRows", 0, {"Archive #1", "Zip #2"});
        console.clickCell("planRows", "1", 0);
        console.click("apply");
        console.expectText("toastText", "Retried Zip #2.");
    }

private:
    /// Two jobs run, one of them stuck, and each keeps two others back. Three more wait, and five have failed.
    static void stageHolds(RuntimeFixture& shop)
    {
        shop.addWorker("dead", 20h, "web-1");
        shop.addWorker("living", -1s, "web-2");
        for (const QString worker : {"dead", "living"}) {
            const QString holder = shop.addJob({.state = JobState::Running, .worker = worker});
            shop.addJob({});
            shop.addJob({});
            shop.database().run("UPDATE qs_jobs SET lock_key = '" + worker + "' WHERE id >= " + holder);
        }
        for (int count = 0; count < 8; ++count)
            shop.addJob({.state = count < 3 ? JobState::Pending : JobState::Failed});
    }
};

QS_SUITE(LinksTest)
#include "links_test.moc"
