#include "model/domain/timeline/slots.h"
#include "model/sources/firing_history.h"
#include "tests/support/command_line.h"
#include "tests/support/guard_harness.h"
#include "tests/support/profile_fixture.h"
#include "tests/support/suite.h"

using namespace qs;
using namespace qs::test;
using db::Engine;

namespace {

Firings firingsOf(GuardHarness& harness, const Assessment& seen, const TimeRange& range)
{
    return readFirings(harness.source(), {seen.observation.summary.schedules, range}, seen.context());
}

} // namespace

class FiringsTest : public QObject {
    Q_OBJECT

private slots:
    void onlyASchedulesOwnJobsAreItsFirings_data()
    {
        QTest::addColumn<QString>("profile");
        QTest::addColumn<Engine>("engine");
        // It makes the jobs 1001 and 1002 those of a schedule, and leaves 1003, of the same task, to other code.
        QTest::addColumn<QString>("script");
        const QString boss =
            "INSERT INTO pgboss.schedule (name, %1cron, data) VALUES ('Export', %2'0 * * * *', '{\"n\":1}');";
        QTest::newRow("pg-boss") << "pg-boss" << Engine::Postgres << boss.arg("key, ", "'', ");
        QTest::newRow("pg-boss-9") << "pg-boss-9" << Engine::Postgres << boss.arg("", "");
        QTest::newRow("procrastinate")
            << "procrastinate" << Engine::Postgres
            << "ALTER TABLE procrastinate_periodic_defers ADD job_id bigint;"
               "INSERT INTO procrastinate_periodic_defers VALUES ('Export', '', extract(epoch FROM now()), 1002);"
               "UPDATE procrastinate_jobs SET args = jsonb_build_object('timestamp', extract(epoch FROM now())::bigint - 2000 + id) WHERE id < 1003;";
        QTest::newRow("good-job")
            << "good-job" << Engine::Postgres
            << "UPDATE good_jobs SET cron_key = 'export' WHERE created_at < (SELECT max(created_at) FROM good_jobs);";
        for (const Engine engine : {Engine::Sqlite, Engine::Postgres})
            QTest::addRow("oban %d", static_cast<int>(engine))
                << "oban" << engine
                << R"(UPDATE oban_jobs SET meta = '{"cron": true, "cron_expr": "0 * * * *"}' WHERE id < 1003;)";
        QTest::newRow("solid-queue")
            << "solid-queue" << Engine::Sqlite
            << "INSERT INTO solid_queue_recurring_tasks SELECT 'export', 'every hour', 'Export', NULL, MIN(created_at) FROM solid_queue_jobs;"
               "INSERT INTO solid_queue_recurring_executions SELECT id, 'export', created_at FROM solid_queue_jobs WHERE id < 1003;";
    }

    void onlyASchedulesOwnJobsAreItsFirings()
    {
        QFETCH(const QString, profile);
        QFETCH(const Engine, engine);
        QFETCH(const QString, script);
        ProfileFixture fixture(profile, engine);
        const QString done = fixture.addJob({.state = JobState::Done, .age = 70min});
        const QString failed = fixture.addJob({.state = JobState::Failed, .age = 10min});
        fixture.addJob({.state = JobState::Done, .age = 5min, .payload = R"({"n":2})"});
        fixture.database().runScript(script.toUtf8());
        GuardHarness harness(fixture);
        const Assessment& seen = harness.look();
        const Firings found = firingsOf(harness, seen, {seen.now() - 3h, seen.now()});
        QCOMPARE(found.bySchedule.size(), 1);
        QStringList told;
        for (const ScheduleFiring& each : *found.bySchedule.begin())
            told << each.job + (each.failed ? " failed" : (each.ended ? " done" : " open"));
        QCOMPARE(told, (QStringList{failed + " failed", done + " done"}));
    }

    void aStoppedScheduleHasMissedSlotsAndItsTwinNone_data()
    {
        const QDir folder(qEnvironmentVariable("QUEUESCOPE_INCIDENTS"));
        if (qEnvironmentVariableIsEmpty("QUEUESCOPE_INCIDENTS"))
            QS_SKIP_FOR_LACK("QUEUESCOPE_INCIDENTS names no folder");
        QTest::addColumn<QString>("rows");
        for (const QString name : {"pg-boss-missed-cron-slot", "procrastinate-periodic-stopped",
                                   "solid-queue-schedule-stopped", "cakephp-queue-exhausted-job-blocks-schedule"}) {
            for (const QString file : {"/rows.sql", "/healthy.sql"})
                QTest::newRow(qPrintable(name + file)) << folder.filePath(name + file);
        }
    }

    void aStoppedScheduleHasMissedSlotsAndItsTwinNone()
    {
        QFETCH(const QString, rows);
        const QDir folder = QFileInfo(rows).dir();
        const QJsonDocument incident = QJsonDocument::fromJson(readFile(folder.filePath("case.json")));
        const Database database(incident["engine"] == "sqlite" ? Engine::Sqlite : Engine::Postgres);
        database.runScript(readFile(folder.filePath("../schemas/" + incident["schema"].toString())));
        database.runScript(readFile(rows));
        SourceConfig config{.address = database.address()};
        const QJsonObject settings = incident["settings"].toObject();
        for (const QString& key : settings.keys())
            config.settings.set(key, settings[key].toString());
        GuardHarness harness(config, parseInstant(incident["as_of"].toString()));
        const Assessment& seen = harness.look();
        const TimeRange week{seen.now() - 7 * 24h, seen.now()};
        const Firings found = firingsOf(harness, seen, week);
        QMap<Slot::State, int> counts;
        for (const Schedule& each : seen.observation.summary.schedules) {
            for (const Slot& slot :
                 slotsOf(each, {found.bySchedule.value(each.name), found.readUntil}, week, seen.now()).list)
                ++counts[slot.state];
        }
        QVERIFY(counts.value(Slot::State::OnTime) > 0);
        QCOMPARE(counts.value(Slot::State::Doubled), 0);
        QCOMPARE(counts.value(Slot::State::Missed) > 0, rows.endsWith("rows.sql"));
    }
};

QS_SUITE(FiringsTest)
#include "firings_test.moc"
