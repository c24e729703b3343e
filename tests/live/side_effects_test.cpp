#include "tests/live/real_queue.h"

using namespace qs;
using namespace qs::test;
using db::Engine;

namespace {

QString firstJobIn(const RealQueue& queue, const QString& state)
{
    return queue.ask("jobs", {"--state", state})[0]["id"].toString();
}

QString whyRefused(const RealQueue& queue, const QString& action, const QString& id)
{
    const Outcome outcome = ctl({action, queue.url(), "--job", id, "--yes"});
    return outcome.status == 0 ? QString() : outcome.out + outcome.err;
}

} // namespace

/// What an action must do, or leave, besides the job's own row, on the real systems.
class SideEffectsTest : public QObject {
    Q_OBJECT

private slots:
    void aParentInAFlowIsKeptUntilItsChildHasRun()
    {
        const RealQueue queue("pg-boss", Engine::Postgres);
        queue.setMode("fail");
        queue.call({"flow", "parent", "child"});
        const auto worker = queue.worker();
        QVERIFY(eventually([&] { return queue.count("jobs", "failed") == 1; }));
        const QString parent = firstJobIn(queue, "failed");
        QS_CONTAINS(whyRefused(queue, "delete", parent), "deleteJob()");
        queue.setMode("finish");
        QCOMPARE(queue.act("retry", "failed"), 1);
        QVERIFY(eventually([&] { return queue.logged("finish child") == 1; }));
        QCOMPARE(whyRefused(queue, "delete", parent), "");
    }

    void aRedrivenJobIsNotRetriedAsWell()
    {
        const RealQueue queue("pg-boss", Engine::Postgres);
        queue.setMode("fail");
        queue.call({"dead-letter", "job"});
        const auto worker = queue.worker();
        QVERIFY(eventually([&] { return queue.count("jobs", "failed") == 1; }));
        queue.setMode("finish");
        queue.call({"redrive"});
        QVERIFY(eventually([&] { return queue.logged("finish job") == 1; }));
        QS_CONTAINS(whyRefused(queue, "retry", firstJobIn(queue, "failed")), "redriven");
    }

    void aFailedJobIsNotRetriedBesideItsSuccessor_data()
    {
        QTest::addColumn<QString>("system");
        QTest::addColumn<QString>("reason");
        QTest::newRow("graphile-worker") << "graphile-worker" << "replaced";
        QTest::newRow("graphile-worker-0.15") << "graphile-worker-0.15" << "replaced";
        QTest::newRow("river") << "river" << "unique key";
    }
    void aFailedJobIsNotRetriedBesideItsSuccessor()
    {
        QFETCH(const QString, system);
        QFETCH(const QString, reason);
        const RealQueue queue(system, Engine::Postgres);
        queue.setMode("fail");
        queue.add("job", 1);
        const auto worker = queue.worker();
        QVERIFY(eventually([&] { return queue.count("jobs", "failed") == 1; }));
        queue.add("job", 1, 3600);
        QS_CONTAINS(whyRefused(queue, "retry", firstJobIn(queue, "failed")), reason);
    }

    void aReleaseEndsADeadWorkersJobThatWasCancelled_data()
    {
        QTest::addColumn<QString>("system");
        QTest::newRow("procrastinate") << "procrastinate";
        QTest::newRow("river") << "river";
    }
    void aReleaseEndsADeadWorkersJobThatWasCancelled()
    {
        QFETCH(const QString, system);
        const RealQueue queue(system, Engine::Postgres);
        queue.setMode("hang");
        queue.add("account/1", 3);
        auto worker = queue.worker();
        QVERIFY(eventually([&] { return queue.logged("hang account/1") == 1; }));
        worker.reset();
        queue.setMode("finish");
        worker = queue.worker();
        QVERIFY(eventually([&] { return queue.count("jobs", "stuck") == 1; }));
        if (system == "river")
            queue.call({"cancel", firstJobIn(queue, "stuck")});
        else
            QCOMPARE(queue.act("cancel", "stuck"), 1);
        QCOMPARE(queue.act("release", "stuck"), 1);
        queue.add("account/2", 1);
        QVERIFY(eventually([&] { return queue.logged("finish account/2") == 1; }));
        QCOMPARE(queue.count("jobs", "cancelled"), 1);
        QCOMPARE(queue.logged("finish account/1"), 0);
    }

    void onlyAStaticRecurringTaskIsDeleted_data() { addEngineRows({Engine::Postgres, Engine::Mysql}); }
    void onlyAStaticRecurringTaskIsDeleted()
    {
        QFETCH(const Engine, engine);
        const RealQueue queue("db-scheduler", engine);
        queue.setMode("finish");
        queue.call({"dynamic", "customer"});
        QS_CONTAINS(whyRefused(queue, "delete", "report/customer"), "SchedulerClient.cancel");
        auto worker = queue.worker({"periodic"});
        QVERIFY(eventually([&] { return queue.logged("finish tick") > 0; }));
        // It is refused while it runs.
        QVERIFY(eventually([&] {
            whyRefused(queue, "delete", "tick/recurring");
            return queue.ask("schedules").array().isEmpty();
        }));
        const qsizetype ticks = queue.logged("finish tick");
        worker = queue.worker({"periodic"});
        QVERIFY(eventually([&] { return queue.logged("finish tick") > ticks; }));
    }
};

QS_SUITE(SideEffectsTest)
#include "side_effects_test.moc"
