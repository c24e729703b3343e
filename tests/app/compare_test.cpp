#include "model/domain/core/clock.h"
#include "model/monitor/poller.h"
#include "model/recording/facts.h"
#include "model/sources/arguments/input_reader.h"
#include "model/sources/arguments/job_comparison.h"
#include "model/workspace/paths.h"
#include "model/workspace/sources/saved_sources.h"
#include "model/workspace/sources/source_detection.h"
#include "tests/support/cakephp_fixture.h"
#include "tests/support/command_line.h"
#include "tests/support/guard_harness.h"
#include "tests/support/packed.h"
#include "tests/support/profile_fixture.h"
#include "tests/support/simulator/writer.h"
#include "tests/support/web_receiver.h"

#include <QDir>

#include <csignal>

using namespace qs;
using namespace qs::test;

namespace {

/// Two hours of jobs, one every 3 s; `i` counts back from the newest. They take turns among two tasks, three hosts and
/// five tenants. The conditions are SQL.
class ComparedShop : public CakephpFixture {
public:
    explicit ComparedShop(const QString& fails, const QString& slow = "0")
        : CakephpFixture(db::Engine::Sqlite, {.zone = "UTC"})
    {
        for (const QString number : {"0", "1", "2"})
            addWorker("key" + number, 1s, "web-" + number);
        database().run(
            QString(
                "INSERT INTO queued_jobs (job_task, data, created, fetched, completed, attempts, failure_message, workerkey)"
                " WITH RECURSIVE n (i) AS (SELECT 2400 UNION ALL SELECT i - 1 FROM n WHERE i > 1),"
                " j AS (SELECT i, %1 AS fails, datetime('now', (-3 * i) || ' seconds') AS ended,"
                " datetime('now', (-3 * i - CASE WHEN %2 THEN 40 ELSE 1 END) || ' seconds') AS began FROM n)"
                " SELECT CASE i % 2 WHEN 0 THEN 'Export' ELSE 'Mail' END,"
                " json_object('tenant', 'Tenant' || (i % 5), 'order_id', i, 'locale', 'en', 'api_token', 'PLANTED' || (i % 5)),"
                " began, began, CASE WHEN NOT fails THEN ended END, 1 + fails, CASE WHEN fails THEN 'No order ' || (i + 1000) END,"
                " 'key' || (i % 3) FROM j")
                .arg(fails, slow));
        SourceConfig config = configFor(*this);
        config.name = "shop";
        savedSources().save(config);
    }
};

QStringList strongIn(const QStringList& filter)
{
    QStringList ids;
    for (const QJsonValue each : ctlJson(QStringList{"compare", "shop"} + filter).array()) {
        if (each["state"] == "strong")
            ids << each["id"].toString();
    }
    return ids;
}

/// The one finding that follows from no other and is no notice.
QJsonValue onlyAlarm()
{
    const Outcome status = ctl({"status", "shop", "--json"});
    QJsonArray alarms;
    for (const QJsonValue each : QJsonDocument::fromJson(status.out.toUtf8())["findings"].toArray()) {
        if (each["severity"] != "notice")
            alarms << each;
    }
    if (alarms.size() != 1)
        throw std::runtime_error(status.out.toStdString());
    return alarms.at(0);
}

} // namespace

class CompareTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { QFile::remove(paths::savedSources()); }

    void aHostStandsOutAndItsTasksAreOneFinding()
    {
        // The tasks begin to fail far apart.
        const ComparedShop shop("i % 3 = 2 AND i < CASE i % 2 WHEN 0 THEN 300 ELSE 700 END");
        const QJsonValue first = ctlJson({"compare", "shop", "--state", "failed"})[0];
        QCOMPARE(first["id"], "host=web-2");
        QCOMPARE(first["state"], "strong");
        QCOMPARE(first["field"], "host");
        QCOMPARE(first["value"], "web-2");
        QCOMPARE(first["share"], 1);
        QVERIFY(first["others_share"].toDouble(1) < 0.2);
        const Outcome csv = ctl({"compare", "shop", "--state", "failed", "--csv", "--limit", "1"});
        QS_CONTAINS(csv.out, "id,state,field,value,share,others_share");
        QCOMPARE(csv.out.count('\n'), 2);

        const QJsonValue finding = onlyAlarm();
        QCOMPARE(finding["title"], "Jobs of 2 tasks are failing, on the host web-2");
        QS_CONTAINS(finding["remedy"]["text"].toString(), "Look at the host web-2 first");
    }

    void whatAllHaveAndWhatEachHasAloneIsNeverStrong()
    {
        const ComparedShop shop("i % 7 < 4 AND i < 400");
        QCOMPARE(strongIn({"--state", "failed"}), QStringList());
        QCOMPARE(strongIn({"--state", "failed", "--task", "Mail"}), QStringList());
        const QString all = ctl({"compare", "shop", "--state", "failed"}).out;
        QS_CONTAINS(all, "locale");
        QVERIFY(!all.contains("order_id"));
        QS_CONTAINS(QString(QJsonDocument(onlyAlarm()["ruled_out"].toArray()).toJson()), "alike on every host");
        QS_CONTAINS(complaint({"compare", "shop"}), "--state failed");
        QCOMPARE(ctlJson({"compare", "shop", "--task", "None"}).array().size(), 0);
    }

    void aHostIsNotBlamedForTheTaskThatItRuns()
    {
        ComparedShop shop("i % 14 = 0");
        shop.database().run(
            "UPDATE queued_jobs SET workerkey = CASE job_task WHEN 'Export' THEN 'key0' ELSE 'key1' END");
        QCOMPARE(strongIn({"--state", "failed"}), {"task=Export"});
    }

    void slowRunsAreComparedWithTheRest()
    {
        const ComparedShop shop("0", "i % 3 = 1 AND i % 2 = 0 AND i < 500");
        QCOMPARE(strongIn({"--state", "done", "--task", "Export"}), QStringList({"host=web-1", "worker=key1"}));
    }

    void waitingJobsAndATimeAreComparedWithThoseBefore()
    {
        ComparedShop shop("0");
        shop.database().run(
            "INSERT INTO queued_jobs (job_task, data, created) SELECT 'Mail', '{\"tenant\":\"Big\"}', datetime('now', '-1 minute') FROM queued_jobs LIMIT 300");
        for (const QStringList& filter : {QStringList{"--state", "pending"}, {"--from", "5m"}})
            QCOMPARE(strongIn(filter), QStringList({"tenant=Big", "task=Mail"}));

        // With no success stored, failures are compared with the jobs that wait.
        shop.database().run(
            "UPDATE queued_jobs SET completed = NULL, attempts = 2, failure_message = 'No' WHERE id % 100 = 0 AND completed IS NOT NULL");
        shop.database().run("UPDATE queued_jobs SET job_task = 'Mail' WHERE failure_message IS NOT NULL");
        shop.database().run("DELETE FROM queued_jobs WHERE completed IS NOT NULL");
        QCOMPARE(strongIn({"--state", "failed"}).filter("tenant"), {"tenant=Tenant1"});
    }

    void aRangeOfTimeNarrowsListingsAndActions()
    {
        ComparedShop shop("0");
        shop.database().run("DELETE FROM queued_jobs");
        for (const Duration age : {5min, 15min, 25min})
            shop.addJob({.state = JobState::Failed, .age = age});
        const auto ago = [](Duration age) { return formatInstant(Clock().now() - age); };
        for (const QStringList& range : {QStringList{"--from", "20m", "--to", "10m"},
                                         {"--from", ago(20min), "--to", ago(10min)},
                                         {"--from", "1h", "--newer-than", "20m", "--to", ago(10min)}}) {
            const QJsonArray jobs = ctlJson(QStringList{"jobs", "shop"} + range).array();
            QCOMPARE(jobs.size(), 1);
            QCOMPARE(jobs[0]["id"], "2402");
            QCOMPARE(ctlJson(QStringList{"failures", "shop"} + range)[0]["count"], 1);
            QCOMPARE(ctlJson(QStringList{"retry", "shop"} + range)["planned"], 1);
        }
        QS_CONTAINS(complaint({"delete", "shop", "--from", ""}), "is not a time");
        QS_CONTAINS(complaint({"jobs", "shop", "--from", "1m", "--to", "1h"}), "later than --to");
        QS_CONTAINS(complaint({"retry", "shop", "--job", "1", "--to", "1h"}), "--to");
    }

    void anArgumentIsShownAndNeverSentOrStored()
    {
        const ComparedShop shop("i % 5 = 3 AND i < 600");
        QCOMPARE(strongIn({"--state", "failed"}), {"tenant=Tenant3"});
        QS_CONTAINS(onlyAlarm()["evidence"].toString(), "tenant = Tenant3");
        QVERIFY(!(ctl({"status", "shop"}).out + ctl({"compare", "shop", "--state", "failed"}).out).contains("PLANTED"));

        WebReceiver hook;
        const int port = freePort();
        Process watcher("queuescopectl", {"watch", "--alert-after", "0s", "--poll-every", "100ms", "--webhook-file",
                                          hook.urlFile(), "--listen", "127.0.0.1:" + QString::number(port)});
        QVERIFY(eventually([&] { return !hook.taken.isEmpty(); }));
        QS_CONTAINS(hook.taken[0]["evidence"].toString(), "tenant = (value left out)");
        QString left = QJsonDocument(hook.taken[0]).toJson() + askOverHttp(port, "GET /metrics");
        watcher.sendSignal(SIGTERM);
        left += watcher.finish().out + ctl({"status", "shop", "--nagios"}).out;
        const QString snapshot = QDir::home().filePath("shop.qscope");
        for (const QStringList& options : {QStringList(), {"--include-errors"}}) {
            mustRun("queuescopectl", QStringList{"snapshot", "shop", "-o", snapshot} + options);
            QS_CONTAINS(unpack(snapshot), "(value left out)");
            left += unpack(snapshot);
        }
        // An export redacts again what it takes from a recording, so this looks at what the recorder is given.
        const Clock clock;
        const AssessmentPtr assessment = Poller(openSource, savedSources().all().first(), clock).poll();
        QS_CONTAINS(assessment->findings.first().evidence, "Tenant3");
        left += QJsonDocument(Facts(*assessment).changesSince({})).toJson();
        QVERIFY2(!left.contains("Tenant3") && !left.contains("PLANTED"), qPrintable(left));
    }

    void aProfileGivesKeysAndItsEndedJobsArguments()
    {
        const auto inputOf = [](ProfileFixture& fixture, const QString& job) {
            const ReadContext context{.now = Clock().now(), .settings = fixture.settings()};
            return readInputs(*openSource(fixture.database().address()), context, {job, "0"}, 1000).value(job);
        };
        ProfileFixture solid("solid-queue", db::Engine::Sqlite);
        const QString waiting = solid.addJob({});
        solid.database().run("UPDATE solid_queue_jobs SET concurrency_key = 'Sync/7'");
        QCOMPARE(inputOf(solid, waiting).key, "Sync/7");
        ProfileFixture laravel("laravel", db::Engine::Sqlite);
        QVERIFY(inputOf(laravel, laravel.addJob({.state = JobState::Failed})).bytes > 0);
    }

    void simulatedCulpritsComeFirst_data()
    {
        using enum sim::FaultSort;
        QTest::addColumn<int>("system");
        QTest::addColumn<int>("fault");
        const auto row = [](const char* name, sim::System system, sim::FaultSort fault) {
            QTest::newRow(name) << static_cast<int>(system) << static_cast<int>(fault);
        };
        row("a host", sim::System::Cakephp, BadHost);
        row("a tenant", sim::System::SolidQueue, BadTenant);
        row("healthy", sim::System::SolidQueue, None);
    }
    void simulatedCulpritsComeFirst()
    {
        QFETCH(const int, system);
        QFETCH(const int, fault);
        const sim::Installation installation({.system = static_cast<sim::System>(system),
                                              .sort = sim::Sort::UsualFailures,
                                              .fault = static_cast<sim::FaultSort>(fault),
                                              .seed = 1,
                                              .jobs = 8000,
                                              .days = 2});
        const Database database(sim::engineOf(installation.system()));
        const Instant at = installation.moments().back();
        sim::Writer(installation, database.address()).write(at);
        const Clock clock;
        Poller poller(openSource, {.address = database.address()}, clock, at);
        const AssessmentPtr assessment = poller.poll();
        const auto& truth = installation.fault();
        QStringList strong;
        for (const JobState state : {JobState::Failed, JobState::Retrying}) {
            const Filter filter{.state = state, .from = truth ? std::optional(truth->start) : std::nullopt};
            for (const SharedValue& each : compareJobs(poller.source(), *assessment, filter).values) {
                if (each.strong && each.field <= SharedValue::Field::Key)
                    strong << each.value;
            }
        }
        QCOMPARE(strong.value(0), truth ? truth->host + truth->tenant : QString());
    }
};

QS_SUITE(CompareTest)

#include "compare_test.moc"
