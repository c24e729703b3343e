#include "tests/support/cakephp_fixture.h"
#include "tests/support/guard_harness.h"
#include "tests/support/runtime_fixture.h"
#include "tests/support/suite.h"
#include "tests/views/console.h"

#include <QClipboard>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QTextBrowser>
#include <QTreeView>

using namespace qs;
using namespace qs::test;

class FindWindowTest : public QObject {
    Q_OBJECT
private slots:
    void jobsOfSeveralSourcesReachATicketInThreeSteps()
    {
        CakephpFixture shop(db::Engine::Sqlite);
        RuntimeFixture mailer(db::Engine::Sqlite);
        const QString charge = shop.addJob(
            {.state = JobState::Done, .task = "Charge", .age = 1h, .payload = R"({"card":"visa","order_id":48213})"});
        shop.addJob({.payload = R"({"order_id":7,"cents":48213})"});
        mailer.addJob({.state = JobState::Failed, .task = "Receipt", .payload = R"({"order_id": "48213"})"});
        QList<SourceConfig> sources{
            configFor(shop), configFor(mailer), {.address = {.database = shop.database().url() + ".gone"}}};
        std::tie(sources[0].name, sources[1].name, sources[2].name) = std::tuple("shop", "mailer", "gone");
        Console console(sources);
        Console::require([&] { return console.workspace().monitors().size() == 3; }, "all sources");

        console.press(Qt::Key_K, Qt::ControlModifier);
        console.type("command", "order_id:48213");
        console.press(Qt::Key_Return, Qt::ControlModifier);
        console.expectText("findStatus", "Copied 2 jobs");
        console.expectText("findStatus", "gone was not searched");
        console.expectColumn("foundJobs", 1, {"mailer", "shop"});
        console.expectColumn("foundJobs", 4, {"order_id: 48213", "order_id: 48213, card: visa"});
        const QString ticket = QGuiApplication::clipboard()->text();
        QS_CONTAINS(ticket, "2 jobs: 1 failed, 1 done.\n\nCharge #" + charge + " (order_id: 48213) in shop is done.");
        QS_CONTAINS(ticket, "in mailer has failed");
        QS_CONTAINS(ticket, "An enqueue made it");
        QVERIFY(!ticket.contains("visa"));

        console.press(Qt::Key_Down);
        console.press(Qt::Key_Down);
        console.press(Qt::Key_Return);
        console.expectText("jobTitle", "Charge #" + charge);
    }

    void theBarSuggestsAndAStoryHasOurActions()
    {
        CakephpFixture shop(db::Engine::Sqlite);
        const QString other = shop.addJob({.state = JobState::Done, .age = 3h, .payload = R"({"order_id":48213})"});
        const QString failed = shop.addJob({.state = JobState::Failed, .payload = R"({"order_id":48213})"});
        const QString longer = shop.addJob({.payload = R"({"order_id":148213})"});
        Console console({configFor(shop)});
        console.openTab("Jobs");
        console.expectColumn("jobs", 1, {longer, failed, other});
        console.type("search", "ord");
        QWidget* list = QApplication::activePopupWidget();
        QVERIFY(list != nullptr);
        QTest::keyClick(list, Qt::Key_Down);
        QTest::keyClick(list, Qt::Key_Return);
        QTest::keyClicks(console.find("search"), "48213 since:2h");
        QTest::keyClick(console.find("search"), Qt::Key_Return);
        console.expectColumn("jobs", 1, {failed});
        QCOMPARE(console.find<QPushButton>("chip0")->text(), "order_id = 48213 ✕");

        console.clickCell("jobs", failed, 0);
        const auto* story = console.find<QTextBrowser>("story");
        QVERIFY(eventually([&] { return story->toPlainText().contains("It gave up."); }));
        QContextMenuEvent asked(QContextMenuEvent::Keyboard, {}, {});
        QApplication::sendEvent(console.find("jobs"), &asked);
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QCOMPARE(std::ranges::count(menu->actions(), false, &QAction::isSeparator), 8);
        menu->close();
        console.click("jobs-retry");
        console.click("apply");
        QVERIFY(eventually([&] { return story->toPlainText().contains("used “Retry 1 job”"); }));

        console.followLink("arguments", "48213");
        console.expectColumn("jobs", 1, {failed, other});
        console.type("search", "state:broken");
        console.expectText("filterProblem", "is not a state");
    }
};

QS_SUITE(FindWindowTest)
#include "find_window_test.moc"
