#include "model/alerts/alert_sender.h"
#include "model/workspace/sources/saved_sources.h"
#include "tests/support/cakephp_fixture.h"
#include "tests/support/guard_harness.h"
#include "tests/support/process.h"
#include "tests/support/server.h"
#include "tests/support/suite.h"
#include "tests/support/web_receiver.h"

#include <QDeadlineTimer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRandomGenerator>

using namespace qs;
using namespace qs::test;

/// The watcher against a real Prometheus and Alertmanager, and under real kills.
class AlertingTest : public QObject {
    Q_OBJECT

private slots:
    void theShippedRulesPass()
    {
        QS_CONTAINS(mustRun("promtool", {"test", "rules", QUEUESCOPE_TESTS "/live/rules_test.yml"}), "SUCCESS");
    }

    void prometheusScrapesAndAlertmanagerIsToldAndResolved()
    {
        const QTemporaryDir folder;
        const std::array ports{freePort(), freePort(), freePort()};
        const auto address = [&](size_t which) { return "127.0.0.1:" + QString::number(ports.at(which)); };
        writeFile(folder.filePath("prometheus.yml"),
                  "scrape_configs: [{job_name: queuescope, scrape_interval: 1s, static_configs: [{targets: ['" +
                      address(0).toUtf8() + "']}]}]\n");
        writeFile(folder.filePath("alertmanager.yml"), "route: {receiver: none}\nreceivers: [{name: none}]\n");
        writeFile(folder.filePath("url"), "http://" + address(2).toUtf8());
        const Process prometheus("prometheus",
                                 {"--config.file", folder.filePath("prometheus.yml"), "--storage.tsdb.path",
                                  folder.filePath("series"), "--web.listen-address", address(1)});
        const Process alertmanager("prometheus-alertmanager",
                                   {"--config.file", folder.filePath("alertmanager.yml"), "--storage.path",
                                    folder.filePath("alerts"), "--web.listen-address", address(2),
                                    "--cluster.listen-address="});
        CakephpFixture fixture(db::Engine::Sqlite);
        fixture.addWorker("dead", 10min);
        savedSources().save(configFor(fixture));
        const Process watcher("queuescopectl", {"watch", "--alert-after", "1s", "--listen", address(0),
                                                "--alertmanager-file", folder.filePath("url")});
        const auto firing = [&] { return askOverHttp(ports[2], "GET /api/v2/alerts"); };
        QVERIFY(eventually([&] { return firing().contains("\"severity\":\"warning\""); }));
        QVERIFY(eventually([&] {
            return askOverHttp(ports[1], "GET /api/v1/query?query=queuescope_root_causes").contains("stale-workers");
        }));

        fixture.addJob({.age = 20min, .queue = "odd \"name\"\\"});
        fixture.addJob({.state = JobState::Done, .age = 14min});
        QVERIFY(eventually([&] {
            return firing().contains("\"severity\":\"critical\"") && !firing().contains("\"severity\":\"warning\"");
        }));
        const QByteArray answer = askOverHttp(ports[0], "GET /metrics");
        const Outcome checked =
            Process("promtool", {"check", "metrics"}).finish(answer.mid(answer.indexOf("\r\n\r\n") + 4));
        QCOMPARE(checked.out + checked.err + QString::number(checked.status), "0");

        fixture.database().runScript("DELETE FROM queue_processes; DELETE FROM queued_jobs;");
        QVERIFY(eventually([&] { return firing().trimmed().endsWith("[]"); }));
        savedSources().remove("shop");
    }

    void alertmanagerGetsPlainTextAndKeepsAnAlertBesideOneThatItRefuses()
    {
        const QTemporaryDir folder;
        const int port = freePort();
        const QString address = "127.0.0.1:" + QString::number(port);
        writeFile(folder.filePath("alertmanager.yml"), "route: {receiver: none}\nreceivers: [{name: none}]\n");
        writeFile(folder.filePath("url"), "http://" + address.toUtf8());
        const Process alertmanager("prometheus-alertmanager",
                                   {"--config.file", folder.filePath("alertmanager.yml"), "--storage.path",
                                    folder.filePath("alerts"), "--web.listen-address", address,
                                    "--cluster.listen-address="});
        QVERIFY(eventually([&] { return askOverHttp(port, "GET /-/ready").contains(" 200 "); }));
        const auto firing = [&] {
            const QByteArray answer = askOverHttp(port, "GET /api/v2/alerts");
            return QJsonDocument::fromJson(answer.mid(answer.indexOf("\r\n\r\n"))).array();
        };
        const Alert fine = Alert::of({.kind = "fine", .severity = Severity::Critical, .title = "R&D <_x_> @here"},
                                     "shop", "shop", Clock().now());
        // It would end before it begins.
        const Alert refused = Alert::of({.kind = "refused"}, "shop", "shop", Clock().now() + 24h);
        AlertStore store(folder.filePath("alerts.db"));
        store.queue({"am", refused});
        store.queue({"am", fine});
        AlertSender sender(folder.filePath("alerts.db"), {"am", Receiver::Kind::Alertmanager, folder.filePath("url")},
                           {}, 100ms);
        sender.keepFiring({refused, fine});
        QVERIFY(eventually([&] { return firing().size() == 1; }));
        const QJsonValue first = firing().first();
        QCOMPARE(first["annotations"]["summary"].toString(), fine.title);
        QVERIFY(eventually([&] { return firing().at(0)["endsAt"].toString() > first["endsAt"].toString(); }));
        QS_CONTAINS(store.backlogs().value("am").problem, "400");
        QS_CONTAINS(askOverHttp(port, "GET /metrics"),
                    "alertmanager_alerts_received_total{status=\"resolved\",version=\"v2\"} 0\n");
    }

    void killsAndAMinuteWithoutTheReceiverLoseNoAlert()
    {
        WebReceiver hook;
        hook.setDown(true);
        std::vector<std::unique_ptr<CakephpFixture>> fixtures;
        QSet<QString> expected;
        const QStringList command{"watch", "--alert-after",  "0s",          "--poll-every",
                                  "100ms", "--webhook-file", hook.urlFile()};
        for (const QDeadlineTimer down(1min), killing(90s); !killing.hasExpired();) {
            if (down.hasExpired() && hook.askedAt.isEmpty()) {
                hook.setDown(true);
                hook.setDown(false);
            }
            if (fixtures.size() < 30 && killing.remainingTimeAsDuration() < 90s - 3s * std::ssize(fixtures)) {
                SourceConfig config =
                    configFor(*fixtures.emplace_back(std::make_unique<CakephpFixture>(db::Engine::Sqlite)));
                config.name = "shop" + QString::number(fixtures.size());
                fixtures.back()->addWorker("dead", 10min);
                savedSources().save(config);
                expected << "firing warning " + config.name + "/stale-workers/";
            }
            const Process watcher("queuescopectl", command);
            // The moment of the kill is what varies.
            QTest::qWait(QRandomGenerator::global()->bounded(2500));
        }
        const Process watcher("queuescopectl", command);
        QVERIFY(eventually([&] {
            const QStringList told = hook.told();
            return QSet(told.begin(), told.end()) == expected;
        }));
        qInfo() << expected.size() << "alerts arrived in" << hook.taken.size() << "deliveries";
    }
};

QS_SUITE(AlertingTest)

#include "alerting_test.moc"
