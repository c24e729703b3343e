#include "tests/live/real_queue.h"
#include "tests/support/server.h"

#include <csignal>

using namespace qs;
using namespace qs::test;
using db::Engine;

namespace {

/// With the default settings.
QJsonArray rootCauses(const RealQueue& queue)
{
    const Outcome status = ctl({"status", queue.url(), "--json"});
    if (status.status > 2)
        throw std::runtime_error(status.err.toStdString());
    QJsonArray roots;
    for (const QJsonValue finding : QJsonDocument::fromJson(status.out.toUtf8())["findings"].toArray()) {
        if (finding["severity"] != "notice")
            roots << finding;
    }
    return roots;
}

} // namespace

/// Faults staged on the real systems are found and cured, and their normal work raises nothing.
class DiagnosisTest : public QObject {
    Q_OBJECT

private slots:
    void burstsRetriesAndARollingRestartRaiseNothing_data()
    {
        RealQueue::addRows();
        QTest::newRow("river-sqlite") << "river" << Engine::Sqlite;
    }
    void burstsRetriesAndARollingRestartRaiseNothing()
    {
        QFETCH(const QString, system);
        QFETCH(const Engine, engine);
        if (system == "django-tasks" || system == "action-scheduler")
            QSKIP("It has no retries");
        const RealQueue queue(system, engine);
        queue.setMode("flaky");
        queue.add("first", 1);
        QJsonArray raised;
        const auto watchUntil = [&](const std::function<bool()>& condition) {
            return eventually([&] {
                raised = raised.isEmpty() ? rootCauses(queue) : raised;
                return condition();
            });
        };
        auto worker = queue.worker();
        for (int burst = 1; burst <= 2; ++burst) {
            QStringList names;
            for (int number = 0; number < 20; ++number)
                names << QString::number((100 * burst) + number);
            queue.addAll(names, 3);
            QVERIFY(watchUntil([&] { return queue.logged(qPrintable("flaky " + names[3])) > 0; }));
            const auto former = std::exchange(worker, queue.worker());
            former->sendSignal(SIGTERM);
            QVERIFY(watchUntil([&] { return former->state() == QProcess::NotRunning || former->waitForFinished(0); }));
        }
        QVERIFY(watchUntil([&] { return queue.logged("flaky 210") == 2 && queue.isIdle(); }));
        QVERIFY2(raised.isEmpty(), QJsonDocument(raised).toJson().constData());
    }

    void theRunsOfPgCronAreFollowedAndItsHistoryCanBeCleared()
    {
        Server server(Engine::Postgres);
        Database database(server);
        server.stop();
        // Its jobs log in without a password, which the server refuses.
        server.start({"-c", "shared_preload_libraries=pg_cron", "-c", "cron.host=127.0.0.1", "-c",
                      "cron.database_name=" + database.address().database});
        database.runScript("CREATE EXTENSION pg_cron; SELECT cron.schedule('report', '* * * * *', 'SELECT 1');");
        const auto count = [&](const char* what, const char* state) {
            return ctlJson({what, database.url(), "--state", state}).array().size();
        };
        // Its next slot may be a whole minute away.
        const auto atNextSlot = [](const std::function<bool()>& condition) {
            return QTest::qWaitFor(condition, 120'000);
        };
        QVERIFY(atNextSlot([&] { return count("schedules", "failing") == 1; }));
        QS_CONTAINS(ctl({"status", database.url()}).out, "pg_hba.conf");

        const QJsonDocument cleared = ctlJson({"delete", database.url(), "--state", "failed", "--yes"});
        QCOMPARE(count("jobs", "failed"), 0);
        QCOMPARE(ctlJson({"undo", cleared["receipt"].toString(), "--source", database.url(), "--yes"})["applied"], 1);

        server.stop();
        server.start({"-c", "shared_preload_libraries=pg_cron", "-c", "cron.use_background_workers=on", "-c",
                      "cron.database_name=" + database.address().database});
        QVERIFY(atNextSlot([&] { return count("jobs", "done") == 1; }));
        QCOMPARE(count("schedules", "on-time"), 1);

        server.stop();
        server.start();
        QS_CONTAINS(ctl({"status", database.url()}).out, "There is no launcher");
    }

    void aKeyThatAFailedJobHoldsIsFreedByTheCommandShown_data()
    {
        QTest::addColumn<QString>("system");
        QTest::newRow("a strict queue") << "pg-boss";
        QTest::newRow("a parent") << "minion";
    }
    void aKeyThatAFailedJobHoldsIsFreedByTheCommandShown()
    {
        QFETCH(const QString, system);
        const RealQueue queue(system, Engine::Postgres);
        queue.setMode("fail");
        queue.addAll({"account/1", "account/2", "account/3"}, 1);
        const auto worker = queue.worker();
        QVERIFY(eventually([&] { return rootCauses(queue).at(0)["kind"] == "held-jobs"; }));
        queue.setMode("finish");
        QStringList remedy = rootCauses(queue).at(0)["remedy"]["command"].toString().split(' ').mid(1);
        // The command leaves the password out.
        remedy[1] = queue.url();
        QCOMPARE(ctlJson(remedy << "--yes")["applied"], 1);
        QVERIFY(eventually([&] { return queue.isIdle(); }));
        QCOMPARE(queue.logged("finish account/3"), 1);
        QCOMPARE(rootCauses(queue), QJsonArray());
    }

    void aQueueWithNoWorkerIsServedByTheCommandShown_data()
    {
        QTest::addColumn<QString>("system");
        QTest::addColumn<QByteArray>("staging");
        QTest::newRow("minion") << "minion"
                                << QByteArray("UPDATE minion_jobs SET queue = '-größe \"1\"', "
                                              "delayed = delayed - interval '1 hour';");
        QTest::newRow("procrastinate") << "procrastinate"
                                       << QByteArray("UPDATE procrastinate_jobs SET queue_name = '-größe \"1\"', "
                                                     "scheduled_at = now() - interval '1 hour';");
    }
    void aQueueWithNoWorkerIsServedByTheCommandShown()
    {
        QFETCH(const QString, system);
        QFETCH(const QByteArray, staging);
        const RealQueue queue(system, Engine::Postgres);
        queue.setMode("finish");
        queue.add("left", 1);
        queue.runScript(staging);
        const auto worker = queue.shell(rootCauses(queue).at(0)["remedy"]["command"].toString());
        QVERIFY2(eventually([&] { return queue.logged("finish left") == 1; }), worker->readAllStandardError());
        QVERIFY(eventually([&] { return rootCauses(queue).isEmpty(); }));
    }

    void aMissingSchedulerIsFoundAndGoneOnceStarted()
    {
        const RealQueue queue("pg-boss", Engine::Postgres);
        queue.setMode("finish");
        queue.add("first", 1);
        const auto worker = queue.worker({"no-scheduler"});
        QVERIFY(eventually([&] { return queue.ask("schedules").array().size() == 1; }));
        // Stands in for ten minutes of waiting.
        queue.runScript(
            "UPDATE pgboss.schedule SET updated_on = updated_on - interval '10 min', sent_on = sent_on - interval '10 min';"
            "UPDATE pgboss.version SET cron_on = cron_on - interval '10 min';"
            "UPDATE pgboss.instance SET started_on = started_on - interval '10 min';");
        const QJsonArray found = rootCauses(queue);
        QVERIFY2(found.size() == 1 && found[0]["id"] == "role-missing/scheduler",
                 QJsonDocument(found).toJson().constData());
        QS_CONTAINS(found[0]["remedy"]["text"].toString(), "schedule switched on");
        const auto scheduler = queue.worker();
        QVERIFY(eventually([&] { return queue.logged("finish tick") > 0; }));
        QVERIFY(eventually([&] { return rootCauses(queue).isEmpty(); }));
    }

    void aPeriodicTaskThatADeployLostIsFoundAndGoneOnceBack()
    {
        const RealQueue queue("procrastinate", Engine::Postgres);
        queue.setMode("finish");
        queue.add("first", 1);
        auto worker = queue.worker({"periodic"});
        for (int ticks = 1; ticks <= 13; ++ticks)
            QVERIFY(eventually([&] { return queue.logged("finish tick") >= ticks; }));
        QCOMPARE(queue.ask("schedules")[0]["state"], "on-time");
        const auto restart = [&](const QStringList& option) {
            worker->sendSignal(SIGTERM);
            worker->finish();
            worker = queue.worker(option);
        };
        restart({});
        // Stands in for ten minutes of waiting.
        queue.runScript("UPDATE procrastinate_events SET at = at - interval '10 min';"
                        "UPDATE procrastinate_periodic_defers SET defer_timestamp = defer_timestamp - 600;");
        const QJsonArray found = rootCauses(queue);
        QVERIFY2(found.size() == 1 && found[0]["id"] == "schedule-missed/tick",
                 QJsonDocument(found).toJson().constData());
        QS_CONTAINS(found[0]["remedy"]["text"].toString(), "imports this periodic task");
        restart({"periodic"});
        QVERIFY(eventually([&] { return rootCauses(queue).isEmpty(); }));
    }
};

QS_SUITE(DiagnosisTest)
#include "diagnosis_test.moc"
