#include "model/monitor/monitor.h"
#include "model/workspace/paths.h"
#include "model/workspace/sources/source_detection.h"
#include "tests/support/cakephp_fixture.h"
#include "tests/support/guard_harness.h"
#include "tests/support/suite.h"

using namespace qs;
using namespace qs::test;
using db::Engine;

namespace {

Environment environment()
{
    return {.opener = openSource, .historyFiles = {paths::journal(), paths::recordings()}, .pollInterval = 20ms};
}

} // namespace

class MonitorTest : public QObject {
    Q_OBJECT
private slots:
    void itKeepsTheLastPictureAndReconnectsByItself_data() { addEngineRows({Engine::Postgres, Engine::Mysql}); }
    void itKeepsTheLastPictureAndReconnectsByItself()
    {
        QFETCH(const Engine, engine);
        Server server(engine);
        CakephpFixture fixture(server);
        fixture.addWorker("dead", 5min);
        const Monitor monitor(environment(), configFor(fixture));
        QVERIFY(eventually([&] { return monitor.assessment() != nullptr; }));

        server.stop();
        QVERIFY(eventually([&] { return monitor.error().has_value(); }));
        QVERIFY(monitor.isOutdated());
        QCOMPARE(monitor.assessment()->workers.size(), 1);

        server.start();
        QVERIFY(eventually([&] { return !monitor.error(); }));
        QCOMPARE(causesOf(monitor.assessment()->doubts), QStringList{doubt::outage});
    }

    void theWorkersComeBeforeTheFirstPictureAndOnlyThen()
    {
        CakephpFixture fixture(Engine::Sqlite);
        fixture.addWorker("dead", 5min);
        const Monitor monitor(environment(), configFor(fixture));
        QStringList told;
        connect(&monitor, &Monitor::firstWorkersRead, this,
                [&] { told << idOf(monitor.firstWorkers()->workers.first().verdict); });
        connect(&monitor, &Monitor::updated, this, [&] { told << (monitor.firstWorkers() ? "both" : "picture"); });
        QVERIFY(eventually([&] { return told.size() >= 3; }));
        QCOMPARE(told.first(3), (QStringList{"stale", "picture", "picture"}));
    }

    void waitingForAServerThatIsAwayCostsNoBudget()
    {
        CakephpFixture fixture(Engine::Sqlite);
        Monitor monitor(environment(), configFor(fixture));
        for (const ErrorKind away : {ErrorKind::Unreachable, ErrorKind::ConnectionLost})
            QCOMPARE(monitor.noteListing(15s, away), 0s);
        QCOMPARE(monitor.busyShare(), 0);
        QVERIFY(monitor.noteListing(15s, ErrorKind::Timeout) > 1min);
        QCOMPARE(monitor.busyShare(), 0.25);
    }

    void aHungSourceHoldsUpNeitherOthersNorItsOwnEnd()
    {
        struct Gate {
            std::atomic_bool entered = false;
            std::atomic_bool open = false;
            std::atomic_bool left = false;
        };
        const auto gate = std::make_shared<Gate>();
        Environment hanging = environment();
        // It gives up after a while, so that a destructor which waits for it fails this test and does not hang it.
        hanging.opener = [gate](const db::Address&) -> std::unique_ptr<Source> {
            gate->entered = true;
            eventually([&] { return gate->open.load(); });
            gate->left = true;
            throw Error(ErrorKind::Timeout, "No answer");
        };
        CakephpFixture healthy(Engine::Sqlite);
        auto hung = std::make_unique<Monitor>(hanging, configFor(healthy));
        QVERIFY(eventually([&] { return gate->entered.load(); }));

        const Monitor other(environment(), configFor(healthy));
        healthy.addWorker("new", 1s);
        QVERIFY(eventually([&] { return other.assessment() && other.assessment()->workers.size() == 1; }));
        hung.reset();
        QVERIFY(!gate->left);
        gate->open = true;
        QVERIFY(eventually([&] { return gate->left.load(); }));
    }

    void aMigrationUnderfootIsFollowed()
    {
        CakephpFixture fixture(Engine::Sqlite, {6});
        const Monitor monitor(environment(), configFor(fixture));
        QVERIFY(eventually([&] { return monitor.assessment() != nullptr; }));
        fixture.database().runScript("ALTER TABLE queued_jobs RENAME failed TO attempts;");
        QVERIFY(eventually([&] { return monitor.assessment()->traits().about.version != "6"; }));
    }
};

QS_SUITE(MonitorTest)
#include "monitor_test.moc"
