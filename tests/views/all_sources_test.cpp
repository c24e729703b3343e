#include "model/workspace/paths.h"
#include "tests/support/cakephp_fixture.h"
#include "tests/support/command_line.h"
#include "tests/support/guard_harness.h"
#include "tests/support/server.h"
#include "tests/support/suite.h"
#include "tests/views/console.h"

#include <QAction>
#include <QPushButton>

using namespace qs;
using namespace qs::test;

class AllSourcesTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { QFile::remove(paths::alerts()); }

    void itOpensOnTheWorstAndOneClickLeadsToTheRemedy()
    {
        CakephpFixture shop(db::Engine::Sqlite);
        CakephpFixture calm(db::Engine::Sqlite);
        shop.addWorker("dead", 10min);
        SourceConfig second = configFor(calm);
        second.name = "calm";
        const SourceConfig away{
            .name = "away",
            .address = db::Address::parse("postgresql://app@127.0.0.1:" + QString::number(freePort()) + "/shop")};
        Console console({second, configFor(shop), away});
        console.expectText("healthCounts", "1 critical, 1 with warnings, 1 fine");
        console.expectColumn("allSources", 1, {"away", "shop", "calm"});
        console.expectText("problemTitle", "away: The database cannot be reached");

        console.click("problemSilence");
        console.click("goOn");
        console.expectText("problem", "reason");
        console.type("reason", "Moving house");
        console.click("goOn");
        console.expectText("problemNote", "Moving house");
        QCOMPARE(ctlJson({"silence", "list"})[0]["finding"], "source-unreachable/");
        mustRun("queuescopectl", {"silence", "remove", ctlJson({"silence", "list"})[0]["id"].toString()});
        QVERIFY(eventually([&] { return console.find<QPushButton>("problemSilence")->text() == "Silence…"; }));

        QTest::mouseClick(console.find("allSourcesView")->findChildren<QPushButton*>("problemOpen").last(),
                          Qt::LeftButton);
        QCOMPARE(console.find<QPushButton>("findingRemedy")->text(), "Evict 1 worker…");
        console.press(Qt::Key_0, Qt::ControlModifier);
        console.find("sources")->setFocus();
        console.press(Qt::Key_0, Qt::ControlModifier);
        QVERIFY(console.find("allSources")->hasFocus());
        console.clickCell("allSources", "calm", 1);
        QS_CONTAINS(console.window().windowTitle(), "calm");
    }
};

QS_SUITE(AllSourcesTest)

#include "all_sources_test.moc"
