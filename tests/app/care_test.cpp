#include "model/workspace/paths.h"
#include "tests/support/cakephp_fixture.h"
#include "tests/support/command_line.h"
#include "tests/support/engine_fixture.h"
#include "tests/support/suite.h"

using namespace qs;
using namespace qs::test;

namespace {

QJsonArray runsOf(const QString& schedule)
{
    return ctlJson({"schedule", "history", paths::localRuntime(), schedule}).array();
}

bool runsTwiceMore(const QString& schedule)
{
    const qsizetype before = runsOf(schedule).size();
    return eventually([&] { return runsOf(schedule).size() >= before + 2; });
}

} // namespace

class CareTest : public QObject {
    Q_OBJECT

private slots:
    void aSweepIsOffByDefaultCappedJournalledAndHasAKillSwitch()
    {
        EngineFixture fixture(EngineFixture::System::Cadence, db::Engine::Sqlite);
        const auto addOrphans = [&] {
            for (int index = 0; index < 3; ++index)
                fixture.addTimer({"gone"}, EngineFixture::Type::Timeout, 100h);
        };
        const auto timers = [] { return ctlJson({"timers", "billing"}).array().size(); };
        addOrphans();
        mustRun("queuescopectl", {"source", "add", "billing", fixture.database().url(), "--allow-changes"});
        QVERIFY(!QFile::exists(paths::localRuntime()));

        mustRun("queuescopectl", {"source", "set", "billing", "care-sweep=1s", "care-max=2"});
        const Process worker("queuescopectl", {"worker", paths::localRuntime()});
        QVERIFY(eventually([&] { return timers() == 0 && ctlJson({"journal", "billing"})[0]["state"] == "done"; }));
        const QJsonDocument receipts = ctlJson({"journal", "billing"});
        QCOMPARE(std::pair(receipts[1]["applied"].toInt(), receipts[0]["applied"].toInt()), std::pair(2, 1));
        QCOMPARE(receipts[0]["reason"].toString(), "Unattended care");

        mustRun("queuescopectl", {"care", "off"});
        QVERIFY(runsTwiceMore("care-sweep billing"));
        addOrphans();
        QVERIFY(runsTwiceMore("care-sweep billing"));
        QCOMPARE(timers(), 3);
        QCOMPARE(ctlJson({"care", "list"})[0]["state"].toString(), "off");
        mustRun("queuescopectl", {"care", "on"});
        QVERIFY(eventually([&] { return timers() == 0; }));
        mustRun("queuescopectl", {"source", "remove", "billing"});
        QVERIFY(ctlJson({"schedule", "list", paths::localRuntime()}).array().isEmpty());
    }

    void anEvictionMeetsTheGuardAndOverridesNothing()
    {
        CakephpFixture fixture(db::Engine::Sqlite);
        fixture.addWorker("dead", 10min);
        mustRun("queuescopectl", {"source", "add", "shop", fixture.database().url(), "--set", "care-evict=1s", "--set",
                                  "stale-threshold=2s"});
        const Process worker("queuescopectl", {"worker", paths::localRuntime()});
        const auto refuses = [](const QString& why) {
            return eventually([&] { return runsOf("care-evict shop").at(0)["detail"].toString().contains(why); });
        };
        fixture.database().run("UPDATE queue_processes SET modified = '2020-01-01 00:00:00'");
        QVERIFY(refuses("read-only"));
        mustRun("queuescopectl", {"source", "allow", "shop"});
        QVERIFY(refuses("time zone"));
        QCOMPARE(ctlJson({"workers", "shop"}).array().size(), 1);
        mustRun("queuescopectl", {"source", "set", "shop", "time-zone=Europe/Berlin"});
        QVERIFY(eventually([] { return ctlJson({"workers", "shop"}).array().isEmpty(); }));
    }
};

QS_SUITE(CareTest)
#include "care_test.moc"
