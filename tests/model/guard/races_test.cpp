#include "tests/support/cakephp_fixture.h"
#include "tests/support/guard_harness.h"
#include "tests/support/suite.h"

#include <barrier>
#include <future>

using namespace qs;
using namespace qs::test;
using db::Engine;

namespace {

/// On each of two engines.
constexpr int races = 5000;

QString numbers()
{
    return QString(
               "WITH RECURSIVE n (i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < 99) SELECT %2 FROM n a, n b WHERE a.i < %1")
        .arg(races / 100);
}

/// Applies each item of the plan while the rival statement goes for the same row, and returns how often both or neither
/// got it. The rival's start creeps towards the moment at which each wins half the time.
int race(CakephpFixture& fixture, GuardHarness& harness, const Plan& plan, const QString& rival)
{
    QList<PlanItem> items;
    plan.items->forEach([&](const PlanItem& item) {
        items << item;
        return true;
    });
    if (items.size() != races)
        throw std::runtime_error("The plan is not whole");
    std::barrier together(2);
    QList<bool> rivalWon;
    auto rivalRuns = std::async(std::launch::async, [&] {
        const auto leave = qScopeGuard([&] { together.arrive_and_drop(); });
        const auto connection = db::Connection::open(fixture.database().address(), Access::ReadWrite);
        Duration handicap{};
        for (const PlanItem& item : std::as_const(items)) {
            together.arrive_and_wait();
            std::this_thread::sleep_for(handicap);
            db::Transaction transaction(*connection, Access::ReadWrite);
            rivalWon << (transaction.run(rival + " AND id = " + item.changes.first().row.key.value("id").toString())
                             .affected == 1);
            transaction.commit();
            handicap = std::clamp<Duration>(handicap + (rivalWon.last() ? 20us : -20us), 0s, 5ms);
        }
    });
    QList<bool> weWon;
    {
        const auto leave = qScopeGuard([&] { together.arrive_and_drop(); });
        const auto rows = harness.source().as<Changeable>().openRows(Access::ReadWrite, {});
        for (const PlanItem& item : std::as_const(items)) {
            together.arrive_and_wait();
            rows->apply({item}, [&](const QList<ItemOutcome>& outcomes) { weWon << outcomes.first().applied(); });
        }
    }
    rivalRuns.get();
    qInfo() << "We won" << weWon.count(true) << "of" << races;
    if (!weWon.contains(true) || !rivalWon.contains(true))
        throw std::runtime_error("There was no race");
    int clashes = 0;
    for (qsizetype index = 0; index < races; ++index)
        clashes += weWon[index] == rivalWon[index] ? 1 : 0;
    return clashes;
}

} // namespace

class RacesTest : public QObject {
    Q_OBJECT

private slots:
    void noWorkerThatWasHeardIsEvicted_data() { addEngineRows({Engine::Postgres, Engine::Mysql}); }
    void noWorkerThatWasHeardIsEvicted()
    {
        QFETCH(const Engine, engine);
        CakephpFixture fixture(engine);
        const QString longAgo = "timestamp '" + fixture.wallTime(1h).toString() + '\'';
        fixture.database().run("INSERT INTO queue_processes (pid, created, modified, workerkey) " +
                               numbers().arg(QString("1, %1, %1, 100 * a.i + b.i").arg(longAgo)));
        GuardHarness harness(fixture);
        QCOMPARE(race(fixture, harness, harness.plan(Intent::onAll(Action::Evict)),
                      "UPDATE queue_processes SET modified = '" + fixture.wallTime(0s).toString() + "' WHERE true"),
                 0);
    }

    void noFinishedJobIsReleased_data() { addEngineRows({Engine::Postgres, Engine::Mysql}); }
    void noFinishedJobIsReleased()
    {
        QFETCH(const Engine, engine);
        CakephpFixture fixture(engine);
        const QString longAgo = "timestamp '" + fixture.wallTime(1h).toString() + '\'';
        fixture.database().run("INSERT INTO queued_jobs (job_task, created, fetched, attempts, workerkey) " +
                               numbers().arg(QString("'Export', %1, %1, 1, 'slow'").arg(longAgo)));
        GuardHarness harness(fixture);
        QCOMPARE(race(fixture, harness, harness.plan(Intent::onAll(Action::Release)),
                      "UPDATE queued_jobs SET completed = created WHERE workerkey = 'slow'"),
                 0);
        QCOMPARE(fixture.database()
                     .run("SELECT COUNT(*) FROM queued_jobs WHERE (completed IS NULL) <> (fetched IS NULL)")
                     .scalar()
                     .toInteger(),
                 0);
    }
};

QS_SUITE(RacesTest)
#include "races_test.moc"
