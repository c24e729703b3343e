#include "model/domain/core/clock.h"
#include "tests/support/cakephp_fixture.h"
#include "tests/support/flow_watch.h"
#include "tests/support/profile_fixture.h"
#include "tests/support/suite.h"

namespace qs::test {

namespace {

using db::Engine;

/// cakephp-queue's rows, written at any instant in any zone.
class DatedQueue {
public:
    explicit DatedQueue(const QString& zone = "UTC") : m_zone(zone) {}

    FlowWatch watch()
    {
        return {m_fixture.database().address(), {{"time-zone", m_zone}, {"requeue-timeout", "1h"}, {"retries", "0"}}};
    }
    /// "@" in the statement stands for that instant.
    void run(QString statement, Instant at)
    {
        m_fixture.database().run(statement.replace('@', '\'' + formatWallTime(Zone::named(m_zone).toWall(at)) + '\''));
    }
    void addFinished(Instant at)
    {
        run("INSERT INTO queued_jobs (job_task, created, fetched, completed, attempts) VALUES ('Mail', @, @, @, 1)",
            at);
    }

private:
    QString m_zone;
    CakephpFixture m_fixture{Engine::Sqlite};
};

Instant onFifthOfJanuary(const QString& time)
{
    return parseInstant("2026-01-05T" + time + 'Z');
}

QString countsOf(const flow::Figures& sum)
{
    return QString("%1 in, %2 started, %3 done, %4 failed")
        .arg(sum.arrived)
        .arg(sum.started)
        .arg(sum.finished)
        .arg(sum.failed);
}

/// Those before the job's last, as "NUMBER BEGAN ENDED ERROR".
QStringList earlierAttemptsIn(Database& database)
{
    const auto clockTime = [](std::optional<Instant> at) { return at ? formatInstant(*at).mid(11, 8) : "-"; };
    const Instant now = Clock().now();
    const auto source = openSource(database.address());
    QStringList told;
    for (const JobAttempt& each : source->as<RunHistory>()
                                      .attempts({.ended = {now - 1h, Instant::max()}, .limit = 100}, {.now = now})
                                      .attempts) {
        if (each.outcome != JobAttempt::Outcome::Done)
            told << QStringList{QString::number(each.number), clockTime(each.began), clockTime(each.ended), each.error}
                        .join(' ')
                        .trimmed();
    }
    return told;
}

} // namespace

class FlowReaderTest : public QObject {
    Q_OBJECT

private slots:
    void earlierAttemptsComeFromWhereTheSystemKeepsThem_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<Engine>("engine");
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("told");
        const auto row = [](const QString& name, Engine engine, const QString& script, const QString& told) {
            QTest::addRow("%s on %s", qPrintable(name), nameOf(engine))
                << name.section(' ', 0, 0) << engine << script << told;
        };
        const QString error = R"('{"attempt":1,"at":"2026-01-05T09:00:07.000000Z","error":"Refused"}')";
        const QString dated = "1 - 09:00:07 Refused";
        row("oban", Engine::Sqlite, "UPDATE oban_jobs SET attempt = 2, errors = json_array(" + error + ')', dated);
        row("river", Engine::Sqlite, "UPDATE river_job SET attempt = 2, errors = json_array(json(" + error + "))",
            dated);
        row("river", Engine::Postgres, "UPDATE river_job SET attempt = 2, errors = ARRAY[" + error + "::jsonb]", dated);
        const QString timed = "1 09:00:02 09:00:07";
        row("procrastinate", Engine::Postgres,
            "UPDATE procrastinate_jobs SET attempts = 2; DELETE FROM procrastinate_events WHERE type = 'deferred';"
            "INSERT INTO procrastinate_events VALUES (-4, 1001, 'deferred', '2026-01-05 09:00:00Z'), (-3, 1001, 'started', '2026-01-05 09:00:02Z'),"
            " (-2, 1001, 'scheduled', '2026-01-05 09:01:00Z'), (-1, 1001, 'deferred_for_retry', '2026-01-05 09:00:07Z')",
            timed);
        const QString failTry =
            " SET state = 'failed', start_date = '2026-01-05 09:00:02', end_date = '2026-01-05 09:00:07', try_number = 1";
        for (const Engine engine : {Engine::Sqlite, Engine::Mysql})
            row("airflow", engine,
                "UPDATE task_instance SET try_number = 2; CREATE TABLE task_instance_history AS SELECT * FROM task_instance;" +
                    QString(engine == Engine::Mysql ? "SET time_zone = '+00:00';" : "") +
                    "UPDATE task_instance_history" + failTry,
                timed);
        row("airflow 3.4", Engine::Sqlite,
            "CREATE TABLE upgraded AS SELECT *, map_index AS region_index, NULL AS region_id, TRUE AS working_set FROM task_instance, (SELECT 1 AS n UNION SELECT 2);"
            "DROP TABLE task_instance; ALTER TABLE upgraded RENAME TO task_instance; UPDATE task_instance SET try_number = 2;"
            "UPDATE task_instance" +
                failTry + ", working_set = NULL WHERE n = 1",
            timed);
    }
    void earlierAttemptsComeFromWhereTheSystemKeepsThem()
    {
        QFETCH(const QString, id);
        QFETCH(const Engine, engine);
        QFETCH(const QString, script);
        QFETCH(const QString, told);
        ProfileFixture fixture(id, engine);
        fixture.addJob({.state = JobState::Done, .task = "shop.load"});
        fixture.database().runScript((script + ';').toUtf8());
        QCOMPARE(earlierAttemptsIn(fixture.database()), QStringList{told});
    }

    void aWorkerHasTheSlotsThatItsRowTells_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("change");
        QTest::addColumn<int>("slotCount");
        const QString goodJob =
            R"(UPDATE good_job_processes SET state = '{"schedulers": [{"queues": "a", "max_threads": 2}, {"queues": "%1", "max_threads": 5}]}')";
        QTest::newRow("GoodJob") << "good-job" << goodJob.arg('a') << 7;
        QTest::newRow("GoodJob with a pool for each queue") << "good-job" << goodJob.arg('b') << 0;
        QTest::newRow("Solid Queue") << "solid-queue"
                                     << R"(UPDATE solid_queue_processes SET metadata = '{"thread_pool_size":3}')" << 3;
        QTest::newRow("Minion") << "minion" << R"(UPDATE minion_workers SET status = '{"jobs":4}')" << 4;
        QTest::newRow("pg-boss")
            << "pg-boss"
            << R"(UPDATE pgboss.instance SET workers = '[{"queue": "a", "localConcurrency": 3, "batchSize": 2}]')" << 6;
    }
    void aWorkerHasTheSlotsThatItsRowTells()
    {
        QFETCH(const QString, id);
        QFETCH(const QString, change);
        QFETCH(const int, slotCount);
        ProfileFixture fixture(id, Engine::Postgres);
        fixture.addWorker("one", 1s);
        fixture.database().run(change);
        const Fleet fleet = openSource(fixture.database().address())->readFleet({.now = Clock().now()});
        QCOMPARE(fleet.workers.at(0).slotCount.value_or(0), slotCount);
    }

    void jobsThatCameAndWentUnseenAreCountedByTheirIds_data() { addEngineRows(); }
    void jobsThatCameAndWentUnseenAreCountedByTheirIds()
    {
        QFETCH(const Engine, engine);
        ProfileFixture fixture("laravel", engine);
        const Instant begin = Clock().now();
        const auto add = [&](Instant due) {
            fixture.database().run(
                QString(
                    "INSERT INTO jobs (queue, payload, attempts, available_at, created_at) VALUES ('mail', '{}', 0, %1, %2)")
                    .arg(due.time_since_epoch() / 1s)
                    .arg(begin.time_since_epoch() / 1s));
        };
        const auto addAndFinish = [&](int jobs) {
            for (int each = 0; each < jobs; ++each)
                add(begin);
            fixture.database().run("DELETE FROM jobs WHERE available_at <= created_at");
        };
        addAndFinish(2);
        FlowWatch watch(fixture.database().address(), {{"time-zone", "UTC"}});
        watch.poll(begin);
        addAndFinish(5);
        add(begin + 8s);
        watch.poll(begin + 5s);
        QCOMPARE(countsOf(watch.total()), "5 in, 5 started, 5 done, 0 failed");
        fixture.database().run("DELETE FROM jobs");
        watch.poll(begin + 10s);
        watch.poll(begin + 15s);
        QCOMPARE(countsOf(watch.total()), "6 in, 6 started, 6 done, 0 failed");
    }

    void aLongRunThatFailsAndIsRetriedByHandCountsTwice()
    {
        DatedQueue queue;
        const Instant begin = onFifthOfJanuary("09:00:00");
        queue.addFinished(begin - 1h);
        FlowWatch watch = queue.watch();
        watch.poll(begin);
        queue.run("INSERT INTO queued_jobs (id, job_task, created, fetched, attempts) VALUES (9, 'Export', @, @, 1)",
                  begin + 1s);
        for (Instant now = begin + 10s; now <= begin + 2min; now += 10s)
            watch.poll(now);
        queue.run("UPDATE queued_jobs SET failure_message = 'It broke' WHERE id = 9", {});
        watch.poll(begin + 130s);
        QCOMPARE(countsOf(watch.total({.task = "Export"})), "1 in, 1 started, 0 done, 1 failed");
        QCOMPARE(watch.step({begin + 2min, begin + 3min}).gaveUp, 1);

        queue.run("UPDATE queued_jobs SET failure_message = NULL, fetched = @ WHERE id = 9", begin + 131s);
        watch.poll(begin + 135s);
        queue.run("UPDATE queued_jobs SET completed = @ WHERE id = 9", begin + 137s);
        watch.poll(begin + 140s);
        queue.run("DELETE FROM queued_jobs WHERE id = 9", {});
        watch.poll(begin + 145s);
        QCOMPARE(countsOf(watch.total({.task = "Export"})), "1 in, 2 started, 1 done, 1 failed");
    }

    void aNewQueueHasItsFirstHour()
    {
        DatedQueue queue;
        const Instant begin = onFifthOfJanuary("08:00:00");
        queue.run("INSERT INTO queued_jobs (job_task, created) VALUES ('Export', @)", begin + 10min);
        queue.addFinished(begin + 11min);
        FlowWatch watch = queue.watch();
        watch.poll(begin + 2h);
        QCOMPARE(watch.step({begin, begin + 1h}).finished, 1);
        QCOMPARE(watch.step({begin - 1h, begin}).certainty, flow::Certainty::Unknown);
    }

    void aChangedTimeZoneMovesThePastAndDoublesNothing()
    {
        DatedQueue queue;
        queue.addFinished(onFifthOfJanuary("07:10:00"));
        queue.addFinished(onFifthOfJanuary("08:10:00"));
        FlowWatch watch = queue.watch();
        watch.poll(onFifthOfJanuary("09:00:00"));
        const TimeRange eight{onFifthOfJanuary("08:00:00"), onFifthOfJanuary("09:00:00")};
        QCOMPARE(watch.step(eight).finished, 1);
        watch.set("time-zone", "Europe/Berlin");
        watch.poll(onFifthOfJanuary("09:00:05"));
        QCOMPARE(watch.step(eight).finished, 0);
        QCOMPARE(watch.total().finished, 2);
    }

    void theRepeatedHourIsKnownOnlyToThoseWhoWatchedIt()
    {
        const Instant setBack = parseInstant("2026-10-25T01:00:00Z");
        DatedQueue queue("Europe/Berlin");
        queue.addFinished(setBack - 3h);
        FlowWatch watch = queue.watch();
        for (Instant now = setBack - 65min; now <= setBack + 65min; now += 100s) {
            queue.addFinished(now - 10s);
            watch.poll(now);
        }
        FlowWatch later = queue.watch();
        later.poll(setBack + 2h);
        for (const Instant hour : {setBack - 1h, setBack}) {
            QCOMPARE(watch.step({hour, hour + 1h}).finished, 36);
            QCOMPARE(later.step({hour, hour + 1h}).certainty, flow::Certainty::Unknown);
        }
        QCOMPARE(later.step({setBack + 1h, setBack + 2h}).finished, 3);
    }

    void theRarestOfTooManyTasksAreCountedTogether()
    {
        DatedQueue queue;
        const Instant now = onFifthOfJanuary("09:00:00");
        const qsizetype tasks = flow::Flow::mostKeys + 50;
        queue.run(QString("WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < %1)"
                          " INSERT INTO queued_jobs (job_task, job_group, created, fetched, completed, attempts)"
                          " SELECT CASE WHEN i > %2 THEN 'Usual' ELSE 'Rare' || i END, 'mail', @, @, @, 1 FROM n")
                      .arg(tasks + 10)
                      .arg(tasks),
                  now - 1h);
        FlowWatch watch = queue.watch();
        watch.poll(now);
        QCOMPARE(watch.result().series().size(), flow::Flow::mostKeys + 1);
        QCOMPARE(watch.total({"mail"}).finished, tasks + 10);
        QCOMPARE(watch.total({.task = "Usual"}).finished, 10);
        QCOMPARE(watch.total({.task = flow::Key::otherName()}).finished, 51);
    }
};

QS_SUITE(FlowReaderTest)

} // namespace qs::test

#include "flow_reader_test.moc"
