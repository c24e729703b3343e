#include "model/domain/core/clock.h"
#include "model/monitor/monitor.h"
#include "model/workspace/paths.h"
#include "model/workspace/sources/source_detection.h"
#include "tests/support/bad_deploy.h"
#include "tests/support/cakephp_fixture.h"
#include "tests/support/command_line.h"
#include "tests/support/guard_harness.h"
#include "tests/support/incident_score.h"
#include "tests/support/simulator/writer.h"
#include "tests/support/suite.h"

using namespace qs;
using namespace qs::test;

class PastIncidentsTest : public QObject {
    Q_OBJECT

private slots:
    void aPastFaultIsOneIncidentWithItsStartAndToll_data()
    {
        QTest::addColumn<int>("fault");
        for (const sim::FaultSort each : {sim::FaultSort::WorkersDie, sim::FaultSort::Slowdown, sim::FaultSort::Surge,
                                          sim::FaultSort::BadTenant, sim::FaultSort::ProducerStops})
            QTest::newRow(sim::faultNames.at(static_cast<size_t>(each))) << static_cast<int>(each);
    }

    void aPastFaultIsOneIncidentWithItsStartAndToll()
    {
        QFETCH(const int, fault);
        const PastJudgement judgement =
            judgePast(sim::Installation({.system = fault % 2 == 0 ? sim::System::Cakephp : sim::System::SolidQueue,
                                         .sort = sim::Sort::Batches,
                                         .fault = static_cast<sim::FaultSort>(fault),
                                         .jobs = 5000,
                                         .faultLasts = 1h}));
        QVERIFY2(judgement.isRight(), qPrintable(judgement.told));
    }

    void nightlyBatchesAndUsualFailuresAreNoIncident()
    {
        for (const sim::Sort sort : {sim::Sort::Priorities, sim::Sort::UsualFailures, sim::Sort::CronWorkers}) {
            const PastJudgement judgement = judgePast(sim::Installation({.sort = sort, .jobs = 5000}));
            QVERIFY2(judgement.incidents.isEmpty(), qPrintable(judgement.told));
        }
    }

    void anIncidentKeepsWhatARetryErasesFromTheRows()
    {
        const Instant now = Clock().now();
        const sim::Installation shop(
            {.fault = sim::FaultSort::NewError, .jobs = 3000, .faultLasts = 1h, .lastMoment = now - 3h});
        const Database database(db::Engine::Sqlite);
        sim::Writer(shop, database.address()).write(now);
        const sim::Fault fault = shop.fault().value();
        const int failed = shop.toll(now).stillFailed;
        const QStringList list{"incidents", database.url()};

        // As of an instant nothing is stored, so the retry is the first to learn of it.
        const QJsonValue before = ctlJson(list + QStringList{"--as-of", formatInstant(now)})[0];
        QCOMPARE(before["jobs_still_failed"].toInt(), failed);
        QCOMPARE(before["seen"].toString(), "worked-out");
        ctlJson({"note", database.url(), "release 411 to postgresql://app:hunter2@db/shop", "--at",
                 formatInstant(fault.start - 1min)});
        ctlJson(
            {"retry", database.url(), "--state", "failed", "--task", fault.task, "--reason", "rolled back", "--yes"});

        const QJsonDocument after = ctlJson(list);
        const QJsonValue kept = after.array().last();
        QCOMPARE(kept["id"], before["id"]);
        QCOMPARE(kept["began"], before["began"]);
        QCOMPARE(kept["jobs_failed"].toInt(), failed);
        QCOMPARE(kept["jobs_still_failed"].toInt(), 0);
        QCOMPARE(kept["jobs_retrying"].toInt(), failed);
        QS_CONTAINS(kept["causes"][0]["text"].toString(), fault.error);
        QS_CONTAINS(kept["events"][0]["text"].toString(), "release 411");
        QVERIFY(!after.toJson().contains("hunter2"));

        QVERIFY(ctlJson(list + QStringList{"--to", formatInstant(fault.start - 1h)}).array().isEmpty());
        QS_CONTAINS(complaint(list + QStringList{"--from", "1h", "--to", "2h"}), "not before");
        QS_CONTAINS(complaint({"note", database.url(), " "}), "empty");
        QS_CONTAINS(complaint({"note", "no-such-source", "release"}), "no-such-source");
        QS_CONTAINS(complaint({"note", QDir::homePath(), "release"}), "neither");
        QS_CONTAINS(complaint(list + QStringList{"--from", formatInstant(now + 1h), "--to", formatInstant(now + 2h)}),
                    "future");
        QS_CONTAINS(complaint({"report", database.url(), "--incident", kept["id"].toString(), "--summary", "--as-of",
                               formatInstant(fault.start - 1h)}),
                    "No incident has the id");
    }

    void aRetryThatKeepsTheOldDueTimesDoesNotStretchTheIncident()
    {
        BadDeploy shop;
        const auto ask = [&](const QString& command, const QStringList& more = {}) {
            return ctlJson(QStringList{command, shop.database().url(), "--set", "time-zone=UTC"} + more);
        };
        const QJsonValue before = ask("incidents")[0];
        ask("retry", {"--state", "failed", "--yes"});
        ask("incidents");
        shop.finishRetries();
        const QJsonArray after = ask("incidents").array();
        QCOMPARE(after.size(), 1);
        for (const char* field : {"id", "title", "began", "ended", "jobs_failed"})
            QCOMPARE(after[0][field], before[field]);
        QCOMPARE(after[0]["jobs_recovered"].toInt(), 120);

        // Without the zone the rows tell another story, and what was stored outranks it.
        QCOMPARE(ctlJson({"incidents", shop.database().url()})[0]["jobs_recovered"].toInt(), 120);
    }

    void aJobThatARetryGaveAnotherIdHasRecoveredOnlyOnceItIsGone()
    {
        const Instant now = Clock().now();
        const sim::Installation shop(
            {.system = sim::System::Laravel, .fault = sim::FaultSort::NewError, .jobs = 3000, .lastMoment = now});
        Database database(db::Engine::Sqlite);
        sim::Writer(shop, database.address()).write(now);
        const QStringList source{database.url(), "--set", "time-zone=UTC"};
        ctlJson(QStringList{"retry", "--state", "failed", "--task", shop.fault()->task, "--yes"} + source);
        const QJsonValue waiting = ctlJson(QStringList{"incidents"} + source)[0];
        QVERIFY(waiting["jobs_retrying"].toInt() >= 4);
        QCOMPARE(waiting["jobs_recovered"].toInt(), 0);
        database.run("DELETE FROM jobs");
        QVERIFY(eventually([&] {
            return ctlJson(QStringList{"incidents"} + source)[0]["jobs_recovered"] == waiting["jobs_retrying"];
        }));
    }

    void aWatchedFaultThatComesAndGoesIsOneIncident()
    {
        CakephpFixture fixture(db::Engine::Sqlite);
        fixture.addWorker("flapping", 5min);
        const Environment environment{
            .opener = openSource, .historyFiles = {paths::journal(), paths::recordings()}, .pollInterval = 20ms};
        const auto isOngoing = [](const Monitor& monitor) {
            return !monitor.incidents().isEmpty() && !monitor.incidents().first().ended;
        };
        QString id;
        {
            const Monitor monitor(environment, configFor(fixture));
            QVERIFY(eventually([&] { return isOngoing(monitor); }));
            id = monitor.incidents().first().id;
            fixture.beat("flapping");
            QVERIFY(eventually([&] { return !isOngoing(monitor); }));
        }
        fixture.addWorker("another", 3min);
        const Monitor restarted(environment, configFor(fixture));
        QVERIFY(eventually([&] { return isOngoing(restarted); }));
        QCOMPARE(restarted.incidents().size(), 1);
        QCOMPARE(restarted.incidents().first().id, id);
    }
};

QS_SUITE(PastIncidentsTest)
#include "past_incidents_test.moc"
