#include "model/domain/core/clock.h"
#include "tests/support/guard_harness.h"
#include "tests/support/profile_fixture.h"
#include "tests/support/suite.h"
#include <QScopeGuard>

using namespace qs;
using namespace qs::test;
using db::Engine;

namespace {

/// Sessions that are open keep their zone.
[[nodiscard]] auto moveServerWest(Database& database)
{
    const QByteArray before = database.run("SELECT @@global.time_zone").scalar().bytes;
    database.runScript("SET GLOBAL time_zone = '-07:00';");
    return qScopeGuard([&database, before] { database.runScript("SET GLOBAL time_zone = '" + before + "';"); });
}

bool beganJustNow(const Job& job)
{
    return abs(Clock().now() - job.claimed.at.value_or(Instant())) < 10min;
}

} // namespace

/// MySQL shows a TIMESTAMP in the zone of the session.
class MysqlTimestampsTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        if (enginesToTest({Engine::Mysql}).isEmpty())
            QSKIP("MySQL is not under test");
    }

    void airflowReadsAlikeInAnyZoneOfTheServer()
    {
        ProfileFixture fixture("airflow", Engine::Mysql);
        fixture.addWorker("scheduler", 1s);
        fixture.addJob({.state = JobState::Running});
        const auto restore = moveServerWest(fixture.database());
        GuardHarness harness(fixture);
        QCOMPARE(harness.verdictOf(fixture.keyOf("scheduler")), "alive");
        QVERIFY(beganJustNow(harness.jobs().value(0)));
    }

    void theZoneIsInDoubtWhereItDependsOnTheWritersDriver()
    {
        ProfileFixture fixture("db-scheduler", Engine::Mysql);
        fixture.addJob({.state = JobState::Running});
        Database& database = fixture.database();
        const auto restore = moveServerWest(database);
        SourceConfig config = configFor(fixture);
        config.settings = {};
        QVERIFY(!GuardHarness(config).look().context().zoneAssumed);

        database.runScript(
            "SET time_zone = '+00:00'; ALTER TABLE scheduled_tasks MODIFY last_heartbeat timestamp(6) NULL;");
        QVERIFY(GuardHarness(config).look().context().zoneAssumed);
        config.settings.set(setting::timeZone, "America/Phoenix");
        QVERIFY(beganJustNow(GuardHarness(config).jobs().value(0)));
    }
};

QS_SUITE(MysqlTimestampsTest)

#include "mysql_timestamps_test.moc"
