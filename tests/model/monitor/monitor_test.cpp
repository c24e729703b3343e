#include "app/paths.h"
#include "app/registry.h"
#include "model/monitor/monitor.h"
#include "tests/support/cakephp_stage.h"
#include "tests/support/rig.h"
#include "tests/support/suite.h"

using namespace qs;
using namespace qs::test;
using db::Engine;

namespace {

Environment environment()
{
    return {.opener = openSource, .archives = {paths::journal(), paths::recordings()}, .pollInterval = 20ms};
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
        CakephpStage stage(server);
        stage.addWorker("dead", 5min);
        const Monitor monitor(environment(), configFor(stage));
        QVERIFY(eventually([&] { return monitor.assessment() != nullptr; }));

        server.stop();
        QVERIFY(eventually([&] { return monitor.error().has_value(); }));
        QVERIFY(monitor.isOutdated());
        QCOMPARE(monitor.assessment()->workers.size(), 1);

        server.start();
        QVERIFY(eventually([&] { return !monitor.error(); }));
        QCOMPARE(causesOf(monitor.assessment()->doubts), QStringList{doubt::outage});
    }

    void aHungSourceHoldsUpNeitherOthersNorItsOwnEnd()
    {
        Server server(Engine::Postgres);
        CakephpStage hanging(server);
        CakephpStage healthy(Engine::Sqlite);
        auto hung = std::make_unique<Monitor>(environment(), configFor(hanging));
        const Monitor other(environment(), configFor(healthy));
        QVERIFY(eventually([&] { return hung->assessment() && other.assessment(); }));

        server.setFrozen(true);
        hung->refresh();
        healthy.addWorker("new", 1s);
        QVERIFY(eventually([&] { return other.assessment()->workers.size() == 1; }));
        QVERIFY(!hung->error());
        hung.reset();
    }

    void aMigrationUnderfootIsFollowed()
    {
        CakephpStage stage(Engine::Sqlite, {6});
        const Monitor monitor(environment(), configFor(stage));
        QVERIFY(eventually([&] { return monitor.assessment() != nullptr; }));
        stage.database().runScript("ALTER TABLE queued_jobs RENAME failed TO attempts;");
        QVERIFY(eventually([&] { return monitor.assessment()->traits().version != "6"; }));
    }
};

QS_SUITE(MonitorTest)
#include "monitor_test.moc"
