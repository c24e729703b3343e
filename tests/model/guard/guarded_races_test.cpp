#include "tests/support/cakephp_fixture.h"
#include "tests/support/guard_harness.h"
#include "tests/support/profile_fixture.h"
#include "tests/support/runtime_fixture.h"
#include "tests/support/suite.h"

#include <QScopeGuard>

#include <barrier>
#include <future>

using namespace qs;
using namespace qs::test;
using db::Engine;

/// A heartbeat and an eviction go for the same row at once, through the whole guard: approval, journal and receipt.
class GuardedRacesTest : public QObject {
    Q_OBJECT
private slots:
    void eitherTheHeartbeatOrTheEvictionWins_data()
    {
        QTest::addColumn<QString>("system");
        QTest::addColumn<Engine>("engine");
        QTest::addColumn<QString>("heartbeat");
        const QString later = "%1 = %1 + INTERVAL '1' HOUR";
        QTest::newRow("cakephp-postgresql") << "cakephp" << Engine::Postgres << later.arg("modified");
        QTest::newRow("cakephp-mysql") << "cakephp" << Engine::Mysql << later.arg("modified");
        QTest::newRow("runtime") << "runtime" << Engine::Postgres << "heartbeat = heartbeat + 1";
        QTest::newRow("minion") << "minion" << Engine::Postgres << later.arg("notified");
        QTest::newRow("procrastinate") << "procrastinate" << Engine::Postgres << later.arg("last_heartbeat");
    }
    void eitherTheHeartbeatOrTheEvictionWins()
    {
        QFETCH(const QString, system);
        QFETCH(const Engine, engine);
        QFETCH(const QString, heartbeat);
        const std::unique_ptr<QueueFixture> fixture = makeFixture(system, engine);
        for (int index = 0; index < rounds; ++index)
            fixture->addWorker("silent-" + QString::number(index), 1h);
        fixture->addWorker("living", 1s);
        GuardHarness harness(*fixture);
        const Assessment& assessment = harness.look();
        QList<Plan> plans;
        for (const JudgedWorker& each : assessment.workersWith(Verdict::Stale))
            plans << harness.guard().plan(Intent::on(Action::Evict, {each.worker.key}), assessment);
        QCOMPARE(plans.size(), rounds);

        std::barrier together(2);
        // Whoever won last starts later, so that the two creep towards the same moment.
        std::atomic<Duration> heartbeatDelay;
        auto heartbeats = std::async(std::launch::async, [&] {
            const auto leave = qScopeGuard([&] { together.arrive_and_drop(); });
            const auto connection = db::Connection::open(fixture->database().address(), Access::ReadWrite);
            QList<bool> written;
            for (const JudgedWorker& each : assessment.workersWith(Verdict::Stale)) {
                const RowRef& row = each.worker.row;
                together.arrive_and_wait();
                std::this_thread::sleep_for(heartbeatDelay.load());
                db::Transaction transaction(*connection, Access::ReadWrite);
                const db::Sql update("UPDATE " + row.table + " SET " + heartbeat + " WHERE " + row.key.keyAt(0) +
                                         " = ?",
                                     {row.key.at(0)});
                written << (transaction.run(update).affected == 1);
                transaction.commit();
            }
            return written;
        });
        QList<bool> spared;
        {
            const auto leave = qScopeGuard([&] { together.arrive_and_drop(); });
            const auto justBeforeTheWrite = [&] {
                together.arrive_and_wait();
                std::this_thread::sleep_for(-heartbeatDelay.load());
                return configFor(*fixture).policy;
            };
            for (const Plan& plan : std::as_const(plans)) {
                spared << (harness.apply(plan, {}, {.policy = justBeforeTheWrite}).applied == 0);
                const Duration step = 50us + abs(heartbeatDelay.load()) / 4;
                heartbeatDelay = heartbeatDelay.load() + (spared.last() ? step : -step);
            }
        }
        QCOMPARE(spared, heartbeats.get());
        QVERIFY(spared.contains(true) && spared.contains(false));
        QCOMPARE(harness.look().workers.size(), spared.count(true) + 1);
    }

private:
    static constexpr int rounds = 150;

    static std::unique_ptr<QueueFixture> makeFixture(const QString& system, Engine engine)
    {
        if (system == "cakephp")
            return std::make_unique<CakephpFixture>(engine);
        if (system == "runtime")
            return std::make_unique<RuntimeFixture>(engine);
        return std::make_unique<ProfileFixture>(system, engine);
    }
};

QS_SUITE(GuardedRacesTest)
#include "guarded_races_test.moc"
