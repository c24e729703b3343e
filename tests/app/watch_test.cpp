#include "model/alerts/alert_store.h"
#include "model/monitor/monitor.h"
#include "model/workspace/paths.h"
#include "model/workspace/sources/saved_sources.h"
#include "tests/support/cakephp_fixture.h"
#include "tests/support/command_line.h"
#include "tests/support/guard_harness.h"
#include "tests/support/server.h"
#include "tests/support/suite.h"
#include "tests/support/web_receiver.h"

#include <QDir>
#include <QJsonArray>
#include <QTcpSocket>
#include <QTimer>
#include <csignal>

#include <sys/resource.h>

using namespace qs;
using namespace qs::test;
using db::Engine;

namespace {

std::unique_ptr<Process> startWatcher(const QStringList& more)
{
    return std::make_unique<Process>("queuescopectl",
                                     QStringList{"watch", "--alert-after", "300ms", "--poll-every", "100ms"} + more);
}

void saveAs(const QString& name, CakephpFixture& fixture, const QStringList& settings = {})
{
    SourceConfig config = configFor(fixture);
    config.name = name;
    for (const QString& each : settings)
        config.settings.assign(each);
    savedSources().save(config);
}

/// Waits for a line of its output.
bool says(Process& watcher, const char* text)
{
    return eventually([&] { return watcher.peek(1 << 20).contains(text); });
}

/// With zero, every write to a file fails as on a full disk.
void limitFileSize(const Process& process, rlim_t bytes)
{
    const rlimit limit{bytes, RLIM_INFINITY};
    if (::prlimit(static_cast<pid_t>(process.processId()), RLIMIT_FSIZE, &limit, nullptr) != 0)
        throw std::runtime_error("Cannot limit the size of files");
}

std::unique_ptr<QTcpSocket> clientThatSends(int port, const QByteArray& bytes)
{
    auto socket = std::make_unique<QTcpSocket>();
    socket->connectToHost(QHostAddress::LocalHost, static_cast<quint16>(port));
    socket->write(bytes);
    if (!socket->waitForConnected() || !socket->waitForBytesWritten())
        throw std::runtime_error("The watcher does not listen");
    return socket;
}

} // namespace

class WatchTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup()
    {
        for (const QString& path : {paths::savedSources(), paths::alerts(), paths::localRuntime()})
            QFile::remove(path);
        QDir(paths::incidents()).removeRecursively();
    }

    void itTellsOfAFaultOnceWhenItWorsensAndWhenItEnds()
    {
        CakephpFixture fixture(Engine::Sqlite);
        fixture.addWorker("dead", 10min);
        saveAs("shop", fixture);
        WebReceiver hook;
        auto watcher = startWatcher({"--webhook-file", hook.urlFile()});
        QVERIFY(eventually([&] { return !hook.taken.isEmpty(); }));
        QS_CONTAINS(hook.taken[0]["text"].toString(), "Warning: shop: 1 worker is stale");

        fixture.addJob({.age = 20min});
        QVERIFY(eventually([&] { return hook.taken.size() == 2; }));
        const QString snapshot = hook.taken[1]["snapshot"].toString();
        QVERIFY(eventually([&] { return QFile::exists(snapshot); }));
        QCOMPARE(ctl({"status", snapshot}).status, 2);

        watcher.reset();
        watcher = startWatcher({"--webhook-file", hook.urlFile()});
        QVERIFY(says(*watcher, "watching"));
        fixture.database().runScript("DELETE FROM queue_processes; DELETE FROM queued_jobs;");
        QVERIFY(eventually([&] { return hook.told().join(' ').contains("resolved"); }));
        // Killed between an answer and its note of it, the watcher repeats itself.
        QStringList told = hook.told();
        told.removeDuplicates();
        QCOMPARE(told, (QStringList{"firing warning shop/stale-workers/", "firing critical shop/stale-workers/",
                                    "resolved critical shop/stale-workers/"}));
        QVERIFY(hook.taken.size() <= 4);

        watcher->sendSignal(SIGTERM);
        const Outcome ended = watcher->finish();
        QCOMPARE(ended.status, 0);
        for (const QByteArray& kept :
             {(ended.out + ended.err).toUtf8(), readFile(paths::alerts()), readFile(paths::log("queuescopectl"))})
            QVERIFY(!kept.contains(WebReceiver::secret));
    }

    void anAlertOutlastsAKillAndADeadReceiverHoldsUpNoOther()
    {
        CakephpFixture fixture(Engine::Sqlite);
        fixture.addWorker("dead", 10min);
        saveAs("shop", fixture);
        WebReceiver hook;
        hook.setDown(true);
        const QString program = QDir::home().filePath("page");
        writeFile(program, "#!/bin/sh\ncat >> \"$0.in\"\n");
        QFile::setPermissions(program, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        mustRun("queuescopectl", {"receiver", "add", "chat", "--webhook-file", hook.urlFile()});
        auto watcher = startWatcher({"--program", program});
        QVERIFY(eventually(
            [&] { return QFile::exists(program + ".in") && readFile(program + ".in").contains("stale-workers"); }));
        QVERIFY(says(*watcher, "chat takes no alerts"));
        watcher.reset();
        QCOMPARE(ctlJson({"receiver", "list"})[0]["waiting"], 1);

        hook.refusals = {"429 Slow down\r\nRetry-After: 6"};
        hook.setDown(false);
        watcher = startWatcher({});
        QVERIFY(eventually([&] { return !hook.taken.isEmpty(); }));
        QCOMPARE(hook.told(), QStringList{"firing warning shop/stale-workers/"});
        QVERIFY(hook.askedAt[1] - hook.askedAt[0] >= 6s);
    }

    void itFollowsTheSavedSourcesAndTheirSilences()
    {
        WebReceiver hook;
        const auto watcher = startWatcher({"--webhook-file", hook.urlFile()});
        QVERIFY(says(*watcher, "No source is saved yet"));
        CakephpFixture quiet(Engine::Sqlite);
        saveAs("quiet", quiet);
        const QString silence =
            ctlJson({"silence", "add", "quiet", "--finding", "stale-workers", "--for", "1h", "--reason", "Known"})["id"]
                .toString();
        QVERIFY(says(*watcher, "quiet: watching"));
        mustRun("queuescopectl",
                {"source", "add", "away", "postgresql://app:hunter2@127.0.0.1:" + QString::number(freePort()) + "/shop",
                 "--no-test"});
        QVERIFY(eventually([&] { return hook.taken.size() == 1; }));
        quiet.addWorker("dead", 10min);
        QCOMPARE(QJsonDocument::fromJson(
                     ctl({"status", "quiet", "--json"}).out.toUtf8())["findings"][0]["silenced"]["reason"],
                 "Known");
        mustRun("queuescopectl", {"source", "remove", "away"});
        QVERIFY(eventually([&] { return hook.taken.size() == 2; }));
        QCOMPARE(hook.told(), (QStringList{"firing critical away/source-unreachable/",
                                           "resolved critical away/source-unreachable/"}));
        mustRun("queuescopectl", {"silence", "remove", silence});
        QVERIFY(eventually([&] { return hook.told().contains("firing warning quiet/stale-workers/"); }));
        QVERIFY(ctlJson({"silence", "list"}).array().isEmpty());
    }

    void whenStoppedItSavesTheFlowUpToItsLastReading()
    {
        CakephpFixture fixture(Engine::Sqlite);
        fixture.addJob({.state = JobState::Done});
        saveAs("shop", fixture);
        const Instant began = Clock().now();
        const auto watcher = startWatcher({});
        QVERIFY(says(*watcher, "watching"));
        watcher->sendSignal(SIGTERM);
        QCOMPARE(watcher->finish().status, 0);
        const LocalRecordingReader stored({paths::journal(), paths::recordings()}, configFor(fixture).address);
        QVERIFY(stored.flow({.range = {began - 1h, began + 1h}}).known().extent().to >= began);
    }

    void itDoesUnattendedCare()
    {
        CakephpFixture fixture(Engine::Sqlite);
        fixture.addWorker("dead", 10min);
        saveAs("shop", fixture, {"care-evict=1s", "stale-threshold=2s"});
        const auto watcher = startWatcher({});
        QVERIFY(eventually([&] { return fixture.database().run("SELECT 1 FROM queue_processes").rows.isEmpty(); }));
    }

    void itServesBoundedMetricsAndNothingElse()
    {
        CakephpFixture fixture(Engine::Sqlite);
        for (int queue = 0; queue < 103; ++queue)
            fixture.addJob({.queue = "tenant\"" + QString::number(queue)});
        saveAs("shop", fixture);
        const int port = freePort();
        const QString address = "127.0.0.1:" + QString::number(port);
        const auto watcher = startWatcher({"--listen", address});
        QVERIFY(eventually([&] {
            return askOverHttp(port, "GET /metrics").contains("queuescope_queues_left_out{source=\"shop\"} 3");
        }));
        QCOMPARE(askOverHttp(port, "GET /metrics").count("queuescope_queue_waiting_jobs{"), 100);
        QS_CONTAINS(askOverHttp(port, "GET /healthz"), " 200 ");
        QS_CONTAINS(askOverHttp(port, "POST /metrics"), " 405 ");
        QS_CONTAINS(askOverHttp(port, "GET /../sources.json"), " 404 ");
        QS_CONTAINS(complaint({"watch", "--listen", address}), "Cannot listen");
    }

    void longRequestsAreRefusedAndSlowClientsHoldUpNothing()
    {
        const int port = freePort();
        const auto watcher = startWatcher({"--listen", "127.0.0.1:" + QString::number(port)});
        QVERIFY(says(*watcher, "Serving"));
        // None of them is ever completed.
        const QByteArray line = "GET /healthz HTTP/1.1\r\n";
        for (const QByteArray& request :
             QByteArrayList{"GET /" + QByteArray(8192, 'a'), line + "Cookie: " + QByteArray(8192, 'a'),
                            line + QByteArray("A: b\r\n").repeated(1400)}) {
            const auto client = clientThatSends(port, request.left(8192));
            QVERIFY(client->waitForDisconnected());
            QCOMPARE(client->readAll().left(12), "HTTP/1.1 431");
        }
        QS_CONTAINS(askOverHttp(port, "no request at all"), " 400 ");
        QVERIFY(askOverHttp(port, "HEAD /healthz?from=probe").endsWith("Content-Length: 3\r\n\r\n"));

        std::vector<std::unique_ptr<QTcpSocket>> slow(8);
        std::ranges::generate(slow, [&] { return clientThatSends(port, "GET /healthz HTTP/1.1\r\nHost: "); });
        QTimer dripping;
        connect(&dripping, &QTimer::timeout, this, [&] {
            for (const auto& each : slow)
                each->write("a");
        });
        dripping.start(100ms);
        QS_CONTAINS(askOverHttp(port, "GET /healthz"), " 200 ");
        QVERIFY(std::ranges::none_of(slow, [](const auto& each) { return each->waitForDisconnected(0); }));
        watcher->sendSignal(SIGTERM);
        QVERIFY(eventually([&] { return watcher->state() == QProcess::NotRunning; }));
        QCOMPARE(watcher->finish().status, 0);
    }

    void withAFullDiskAlertsGoOutAndHealthFails_data()
    {
        QTest::addColumn<bool>("fromTheStart");
        QTest::newRow("from the start") << true;
        QTest::newRow("in mid-run") << false;
    }
    void withAFullDiskAlertsGoOutAndHealthFails()
    {
        QFETCH(const bool, fromTheStart);
        CakephpFixture fixture(Engine::Sqlite);
        saveAs("shop", fixture);
        WebReceiver hook;
        const int port = freePort();
        const auto healthIs = [&](const char* status) {
            return eventually([&] { return askOverHttp(port, "GET /healthz").contains(status); });
        };
        Process watcher("sh", {"-c", QString(fromTheStart ? "ulimit -S -f 0; " : "") + "exec \"$@\"", "sh",
                               findProgram("queuescopectl"), "watch", "--alert-after", "0s", "--poll-every", "100ms",
                               "--webhook-file", hook.urlFile(), "--listen", "127.0.0.1:" + QString::number(port)});
        QVERIFY(says(watcher, "shop: "));
        if (!fromTheStart) {
            QVERIFY(healthIs(" 200 "));
            limitFileSize(watcher, 0);
        }
        QVERIFY(healthIs("alerts cannot be kept"));
        fixture.addWorker("dead", 10min);
        QVERIFY(eventually([&] { return hook.taken.size() == 1; }));
        hook.setDown(true);
        fixture.addJob({.age = 20min});
        QVERIFY(says(watcher, "takes no alerts"));
        QVERIFY(healthIs(" 503 "));

        // What still waits is saved as soon as there is room, and so outlasts a kill.
        limitFileSize(watcher, RLIM_INFINITY);
        QVERIFY(healthIs(" 200 "));
        watcher.kill();
        watcher.waitForFinished();
        QCOMPARE(AlertStore(paths::alerts()).firing().value(0).alert.severity, Severity::Critical);
        hook.setDown(false);
        const auto next = startWatcher({"--webhook-file", hook.urlFile()});
        QVERIFY(eventually([&] { return hook.taken.size() == 2; }));
        QCOMPARE(hook.told(),
                 (QStringList{"firing warning shop/stale-workers/", "firing critical shop/stale-workers/"}));
    }

    void alertmanagerHearsOnlyOfTheEndOfWhatFired()
    {
        CakephpFixture worsening(Engine::Sqlite);
        worsening.addWorker("dead", 10min);
        saveAs("worsening", worsening);
        CakephpFixture bad(Engine::Sqlite);
        bad.addWorker("dead", 10min);
        bad.addJob({.age = 20min});
        saveAs("bad", bad);
        WebReceiver alertmanager;
        const auto toldOf = [&](const char* source) {
            QStringList told;
            for (const QJsonObject& each : std::as_const(alertmanager.taken)) {
                if (each["labels"]["source"] == source)
                    told << (parseInstant(each["endsAt"].toString()) > Clock().now() ? "firing " : "ended ") +
                                each["labels"]["severity"].toString();
            }
            return told;
        };
        const auto watcher = startWatcher({"--alertmanager-file", alertmanager.urlFile()});
        QVERIFY(eventually([&] { return !toldOf("worsening").isEmpty() && !toldOf("bad").isEmpty(); }));
        worsening.addJob({.age = 20min});
        savedSources().remove("bad");
        QVERIFY(eventually([&] { return toldOf("worsening").size() >= 3 && toldOf("bad").size() >= 2; }));
        QCOMPARE(toldOf("worsening"), (QStringList{"firing warning", "firing critical", "ended warning"}));
        QCOMPARE(toldOf("bad"), (QStringList{"firing critical", "ended critical"}));
    }

    void badInputIsRefusedAtOnce()
    {
        const QString file = QDir::home().filePath("url");
        writeFile(file, "ftp://secret@host/x");
        QVERIFY(!complaint({"watch", "--webhook-file", file}).contains("secret"));
        QVERIFY(!complaint({"watch", "--webhook-file", "https://hooks.example/T0P"}).contains("T0P"));
        QS_CONTAINS(complaint({"watch", "--listen", "9466"}), "HOST:PORT");
        QS_CONTAINS(complaint({"watch", "--program", file}), "not a program");
        QS_CONTAINS(complaint({"silence", "remove", "7"}), "no silence 7");
        QS_CONTAINS(complaint({"status"}), "--all");
    }

    void aSampleCanBeSent()
    {
        WebReceiver hook;
        hook.refusals = {"403 Forbidden"};
        for (const int status : {3, 0}) {
            Process test("queuescopectl", {"receiver", "test", "--webhook-file", hook.urlFile()});
            QVERIFY(eventually([&] { return test.state() == QProcess::NotRunning; }));
            QCOMPARE(test.exitCode(), status);
        }
        QCOMPARE(hook.told(), QStringList{"firing warning QueueScope/test/"});
    }

    void statusOfAllPutsTheWorstFirstAndHonoursAQueuesWait()
    {
        CakephpFixture bulk(Engine::Sqlite);
        bulk.addJob({.age = 3h, .queue = "bulk"});
        saveAs("bulk", bulk, {"queue.bulk.max-wait=6h"});
        QCOMPARE(ctlJson({"status", "--all"})[0]["waiting"], 1);
        QCOMPARE(ctlJson({"queues", "bulk"})[0]["state"], "flowing");
        bulk.addWorker("living", 1s);
        bulk.addJob({.state = JobState::Done, .queue = "bulk"});
        QS_CONTAINS(ctl({"status", "bulk", "--set", "queue.bulk.max-wait=2h"}).out,
                    "Jobs in the queue bulk wait too long");

        mustRun("queuescopectl", {"source", "add", "gone",
                                  "postgresql://app@127.0.0.1:" + QString::number(freePort()) + "/shop", "--no-test"});
        const Outcome all = ctl({"status", "--all"});
        QCOMPARE(all.status, 2);
        QVERIFY(all.out.startsWith("CRITICAL: 1 critical, 1 fine\n\nCritical: gone: The database cannot be reached"));
    }

    void aVersionOneStoreStillHasItsSilenceAndItsAlert()
    {
        writeFile(paths::alerts(), {});
        WebReceiver hook;
        runClient({.database = paths::alerts()},
                  readFile(QUEUESCOPE_STORED "/alerts-v1.sql").replace("URL_FILE", hook.urlFile().toUtf8()));
        QCOMPARE(ctlJson({"silence", "list"})[0]["queue"], "reports");
        const auto watcher = startWatcher({});
        QVERIFY(eventually([&] { return hook.taken.size() == 2; }));
        QCOMPARE(hook.told(), (QStringList{"firing critical shop/source-unreachable/",
                                           "resolved critical shop/source-unreachable/"}));
    }
};

QS_SUITE(WatchTest)

#include "watch_test.moc"
