#include "model/domain/core/clock.h"
#include "model/workspace/paths.h"
#include "tests/support/cakephp_fixture.h"
#include "tests/support/command_line.h"
#include "tests/support/engine_fixture.h"
#include "tests/support/simulator/writer.h"
#include "tests/support/suite.h"

#include <QFileInfo>

using namespace qs;
using namespace qs::test;

namespace {

qint64 trendSum(const QJsonDocument& trend, const char* field)
{
    qint64 sum = 0;
    for (const QJsonValue step : trend.array())
        sum += step[field].toInteger();
    return sum;
}

} // namespace

class TrendTest : public QObject {
    Q_OBJECT

    const sim::Installation m_shop{{.sort = sim::Sort::Daily, .jobs = 2000, .days = 4, .lastMoment = Clock().now()}};
    const Instant m_now = m_shop.moments().back();

private slots:
    void itListsWhatTheRowsTellAndASnapshotSaysTheSame()
    {
        const Database database(db::Engine::Sqlite);
        sim::Writer(m_shop, database.address()).write(m_now);
        const QString file = database.url() + ".qscope";
        const QStringList asOf{"--as-of", formatInstant(m_now)};
        const QString task = QString::fromStdString(m_shop.plan().tasks.front().name);
        mustRun("queuescopectl", QStringList{"snapshot", database.url(), "-o", file} + asOf);

        for (const QStringList& options :
             QList<QStringList>{{},
                                {"--task", task, "--from", "3d", "--step", "15m", "--limit", "0"},
                                {"--from", "50h", "--to", "30h", "--step", "2h"}}) {
            const QJsonDocument trend = ctlJson(QStringList{"trend", database.url()} + options + asOf);
            const TimeRange range{parseInstant(trend[0]["id"].toString()),
                                  parseInstant(trend.array().last()["id"].toString())};
            QCOMPARE(trend[0]["state"].toString(), "exact");
            QCOMPARE(trendSum(trend, "finished") - trend.array().last()["finished"].toInteger(),
                     m_shop.figures(range, {.task = options.contains("--task") ? task : QString()}).finished);
            QCOMPARE(ctlJson(QStringList{"trend", file} + options), trend);
        }
        const QJsonValue beforeAll = ctlJson(QStringList{"trend", database.url(), "--from", "30d"} + asOf)[0];
        QCOMPARE(beforeAll["state"].toString(), "unknown");
        QVERIFY(beforeAll["finished"].isNull());
        QVERIFY(!QFileInfo::exists(QFileInfo(paths::recordings()).path() + "/flow.db"));

        QS_CONTAINS(ctl({"trend", file, "--from", "4d", "--step", "1m"}).err, "multiple of 15m");
        QS_CONTAINS(complaint({"trend", database.url(), "--queue", "nowhere"}), "No queue is named");
        QS_CONTAINS(complaint({"trend", file, "--task", "nothing"}), "No task is named");
        QS_CONTAINS(complaint({"trend", file, "--step", "7s"}), "multiple of 10s");
        QS_CONTAINS(complaint({"trend", file, "--from", "300d", "--step", "1m"}), "longer --step");
        QS_CONTAINS(complaint({"trend", file, "--from", "1h", "--to", "2h"}), "not before its end");
    }

    void whatTwoProgramsWatchedOutlivesTheRowsAndCountsOnce()
    {
        const Database database(db::Engine::Sqlite);
        sim::Writer(m_shop, database.address()).write(m_now);
        const QStringList trend{"trend", database.url(),           "--from", formatInstant(m_now - 72h),
                                "--to",  formatInstant(m_now - 2h)};
        const QJsonDocument fromRows = ctlJson(trend);
        QVERIFY(trendSum(fromRows, "finished") > 500);

        Process first("queuescopectl", {"record", database.url(), "--for", "1s"});
        Process second("queuescopectl", {"record", database.url(), "--for", "1s"});
        QCOMPARE(first.finish().status + second.finish().status, 0);
        database.runScript("DELETE FROM solid_queue_jobs WHERE finished_at IS NOT NULL;");
        const QJsonDocument stored = ctlJson(trend);
        for (const char* field : {"arrived", "finished", "failed", "waiting"})
            QCOMPARE(trendSum(stored, field), trendSum(fromRows, field));
    }

    void aQueueThatIsBehindSaysHowManySlotsItNeeds()
    {
        // For 20 minutes a job has come every second, and two slots have taken 5 s for each.
        CakephpFixture fixture(db::Engine::Sqlite);
        fixture.database().runScript(
            "WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < 1199)"
            " INSERT INTO queued_jobs (priority, job_task, job_group, created, fetched, completed, attempts, workerkey)"
            " SELECT 5, 'Export', 'mail', datetime(1767600000 + i, 'unixepoch'),"
            " CASE WHEN i < 480 THEN datetime(1767600001 + i / 2 * 5, 'unixepoch') END,"
            " CASE WHEN i < 478 THEN datetime(1767600006 + i / 2 * 5, 'unixepoch') END, i < 480,"
            " CASE WHEN i < 480 THEN 'w' || (i % 2) END FROM n;"
            "INSERT INTO queue_processes (pid, server, workerkey, created, modified, terminate) SELECT DISTINCT workerkey, 'web-1',"
            " workerkey, '2026-01-05 08:00:00', '2026-01-05 08:19:56', 0 FROM queued_jobs WHERE workerkey IS NOT NULL;");
        const QStringList source{fixture.database().url(), "--as-of", "2026-01-05T08:20:00Z", "--set", "time-zone=UTC"};
        const QJsonValue queue = ctlJson(QStringList{"queues", "--clear-in", "5m"} + source)[0];
        QCOMPARE(queue["slots_to_clear"].toInt(), 17);
        const QString table = mustRun("queuescopectl", QStringList{"queues"} + source);
        QS_CONTAINS(table, "2.0 of 2");
        QS_CONTAINS(table, "slots would keep up");
        const QString metrics = ctl(QStringList{"status", "--prometheus"} + source).out;
        for (const auto& [name, value] : QList<std::pair<QString, int>>{
                 {"slots", 2}, {"slots_needed", queue["slots_needed"].toInt()}, {"run_p95_seconds", 5}})
            QS_CONTAINS(
                metrics,
                QString("queuescope_queue_%1{source=\"%2\",queue=\"mail\"} %3\n").arg(name, source.first()).arg(value));
        QS_CONTAINS(complaint(QStringList{"queues", "--clear-in", "0s"} + source), "at least 1s");
    }

    void theGrowthOfOrphansShows()
    {
        EngineFixture engine(EngineFixture::System::Temporal, db::Engine::Postgres);
        const EngineFixture::Run closed{"nightly"};
        engine.saveRun(closed, EngineFixture::State::Completed);
        engine.addTimer(closed, EngineFixture::Type::UserTimer, 48h);
        const QString url = engine.database().url();
        mustRun("queuescopectl", {"record", url, "--for", "1s"});
        engine.addTimer(closed, EngineFixture::Type::UserTimer, 72h);

        const QString later = formatInstant(Clock().now() + 10min);
        QList<qint64> orphans;
        for (const QJsonValue step :
             ctlJson({"trend", url, "--from", "20m", "--step", "1m", "--as-of", later}).array()) {
            if (step["state"] != "unknown")
                orphans << step["orphan_timers"].toInteger();
        }
        QCOMPARE(orphans.value(0), 1);
        QCOMPARE(orphans.value(orphans.size() - 1), 2);
    }
};

QS_SUITE(TrendTest)
#include "trend_test.moc"
