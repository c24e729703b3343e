#include "model/recording/recorder.h"
#include "model/snapshot/export.h"
#include "model/snapshot/report.h"
#include "model/workspace/paths.h"
#include "model/workspace/sources/source_detection.h"
#include "tests/support/cakephp_fixture.h"
#include "tests/support/command_line.h"
#include "tests/support/guard_harness.h"
#include "tests/support/packed.h"
#include "tests/support/profile_fixture.h"

#include <QDir>
#include <QRandomGenerator>

using namespace qs;
using namespace qs::test;
using db::Engine;

namespace {

constexpr auto hostile = "<script>alert(1)</script>";

QStringList on(QueueFixture& fixture, const QStringList& words)
{
    return words.first(1) + QStringList{fixture.database().url(), "--set", "time-zone=Europe/Berlin"} + words.mid(1);
}

void populate(QueueFixture& fixture)
{
    fixture.addWorker("dead", 10min, hostile);
    fixture.addWorker("busy", 3min, "=1+1");
    fixture.addJob({.state = JobState::Running, .task = hostile, .age = 3min, .worker = "busy"});
    for (const JobState state :
         {JobState::Stuck, JobState::Failed, JobState::Failed, JobState::Done, JobState::Pending, JobState::Scheduled})
        fixture.addJob({.state = state, .task = "=1+1", .age = 20min, .payload = R"({"card":"payload-marker"})"});
    fixture.database().run("UPDATE queued_jobs SET failure_message = 'error-marker' WHERE failure_message IS NOT NULL");
}

} // namespace

class SnapshotTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_folder.emplace();
        m_file = m_folder->filePath("incident.qscope");
    }

    void readingCommandsGiveTheSameAnswersOffline_data() { addEngineRows(); }
    void readingCommandsGiveTheSameAnswersOffline()
    {
        QFETCH(const Engine, engine);
        CakephpFixture fixture(engine);
        populate(fixture);
        const QStringList asOf{"--as-of", formatInstant(Clock().now())};
        mustRun("queuescopectl", on(fixture, QStringList{"snapshot", "-o", m_file, "--include-errors"} + asOf));
        for (const QString& listing : QStringList{"workers", "jobs", "timers", "queues", "tasks", "schedules"})
            QCOMPARE(ctlJson({listing, m_file}).toJson(), ctlJson(on(fixture, QStringList{listing} + asOf)).toJson());
        const Outcome offline = ctl({"status", m_file, "--json"});
        const Outcome live = ctl(on(fixture, QStringList{"status", "--json"} + asOf));
        QCOMPARE(offline.status, live.status);
        for (const char* field : {"findings", "workers", "jobs", "timers", "as_of", "time_zone", "doubts", "unchecked"})
            QCOMPARE(statusWithoutCommands(offline).value(field), statusWithoutCommands(live).value(field));
        QCOMPARE(ctlJson({"jobs", m_file, "--state", "stuck"}).array().size(), 1);
        QS_CONTAINS(complaint({"evict", m_file, "--yes"}), "is a snapshot");
        QS_CONTAINS(complaint({"record", m_file}), "is a snapshot");
    }

    void markersStayOutUnlessAskedForAndNamesStayText()
    {
        CakephpFixture fixture(Engine::Postgres);
        populate(fixture);
        Process recorder("queuescopectl", on(fixture, {"record"}));
        QVERIFY(eventually([&] { return recorder.readAllStandardOutput().contains("recording\n"); }));
        const QString receipt =
            ctlJson(on(fixture, {"cleanup", "failed-jobs", "--set", "retries=1", "--max", "1", "--yes", "--reason",
                                 "see " + fixture.database().url()}))["receipt"]
                .toString();
        const QString page = m_folder->filePath("report.html");
        const auto take = [&](const QStringList& options) {
            mustRun("queuescopectl",
                    on(fixture,
                       QStringList{"snapshot", "-o", m_file, "--note", QString("login with ") + password} + options));
            mustRun("queuescopectl", {"report", m_file, "-o", page});
            const QString all =
                unpack(m_file) + readFile(page) + mustRun("queuescopectl", {"report", m_file, "--summary"});
            return QList{all.contains(password), all.contains("payload-marker"), all.contains("error-marker")};
        };
        QCOMPARE(take({"--include-payloads", "--include-errors"}), (QList{false, true, true}));
        QS_CONTAINS(unpack(m_file).section("{\"entry\"", 1), "payload-marker");
        QCOMPARE(take({"--include-payloads"}), (QList{false, true, false}));
        QCOMPARE(take({"--include-errors"}), (QList{false, false, true}));
        QCOMPARE(take({}), (QList{false, false, false}));

        QCOMPARE(ctlJson({"journal", m_file})[0]["id"].toString(), receipt);
        QCOMPARE(ctlJson({"journal", m_file, "--receipt", receipt})[0]["state"].toString(), "applied");
        const QString html = readFile(page);
        QS_CONTAINS(html, "&lt;script&gt;alert(1)");
        QVERIFY(!html.contains(QRegularExpression("<script|<link|<img|href=|src=|url\\(")));
        QS_CONTAINS(mustRun("queuescopectl", {"report", m_file, "--summary"}), "\\<script\\>");
        QS_CONTAINS(mustRun("queuescopectl", {"workers", m_file, "--csv"}), ",'=1+1,");
    }

    void argumentsAndCredentialsOfTheRuntimeStayOut()
    {
        const QString store = m_folder->filePath("jobs.db");
        mustRun("queuescopectl",
                {"schedule", "add", store, "broken", "--every", "100ms", "--sql", "SELECT argument_marker"});
        mustRun("queuescopectl", {"enqueue", store, "--retries", "0", "--", "ls", "/argument_marker",
                                  "mysql://u:url-secret@db/x", "token=named-secret"});
        mustRun("queuescopectl", {"enqueue", store, "--in", "1h", "--url", "http://127.0.0.1:9/", "--header",
                                  "Authorization: Bearer header-secret"});
        const Process worker("queuescopectl", {"worker", store});
        QVERIFY(eventually([&] {
            return ctlJson({"job", store, "1"})["state"] == "failed" &&
                   ctl({"status", store}).out.contains("argument_marker");
        }));
        mustRun("queuescopectl", {"record", store, "--for", "1200ms"});
        mustRun("queuescopectl", {"snapshot", store, "-o", m_file, "--include-payloads", "--include-errors"});
        QS_CONTAINS(unpack(m_file), "argument_marker");
        QVERIFY2(!unpack(m_file).contains("-secret"), qPrintable(unpack(m_file).section("{\"job\"", 1)));

        for (const QString& source : {m_file, store}) {
            mustRun("queuescopectl", {"snapshot", source, "-o", m_file});
            QVERIFY(!unpack(m_file).contains("argument_marker"));
            QS_CONTAINS(ctl({"status", m_file}).out, "The last run of broken failed");
            QCOMPARE(ctlJson({"schedule", "list", m_file})[0]["id"].toString(), "broken");
        }
    }

    void theRangeBoundsTheHistoryAndSeveralSourcesShareAFile()
    {
        CakephpFixture shop(Engine::Sqlite);
        CakephpFixture billing(Engine::Sqlite);
        shop.addWorker("dead", 10min);
        billing.addWorker("other", 1s);
        mustRun("queuescopectl", on(shop, {"record", "--for", "1500ms"}));
        const Instant before = Clock().now();
        mustRun("queuescopectl", on(shop, {"evict", "--yes"}));
        mustRun("queuescopectl", on(shop, {"snapshot", billing.database().url(), "-o", m_file}));
        QCOMPARE(ctlJson({"workers", m_file}).array().size(), 0);
        QS_CONTAINS(ctl({"workers", m_file}).err, "FILE#queue.db-2");
        QCOMPARE(ctlJson({"workers", m_file + "#queue.db-2"})[0]["id"].toString(), "other");
        QCOMPARE(ctlJson({"workers", m_file, "--as-of", formatInstant(before)})[0]["state"].toString(), "stale");
        QS_CONTAINS(complaint({"workers", m_file + "#nobody"}), "queue.db, queue.db-2");

        QCOMPARE(ctlJson(on(shop, {"snapshot", "-o", m_file, "--to", formatInstant(before)}))["receipts"].toInt(), 0);
        QCOMPARE(ctlJson(on(shop, {"snapshot", "-o", m_file, "--from", formatInstant(before)}))["frames"].toInt(), 1);
        QS_CONTAINS(complaint({"workers", m_file, "--as-of", formatInstant(before)}), "holds nothing of");
        QS_CONTAINS(complaint(on(shop, {"snapshot", "-o", m_file, "--from", "1m", "--to", "1h"})), "after its end");
    }

    void whatARunningRecorderKnowsIsInTheSnapshot()
    {
        CakephpFixture fixture(Engine::Sqlite, {.zone = "America/New_York"});
        fixture.addWorker("living", 0s);
        fixture.addJob({.state = JobState::Stuck});
        Process recorder("queuescopectl", {"record", fixture.database().url()});
        const LocalRecordingReader recording({paths::journal(), paths::recordings()}, fixture.database().address());
        QVERIFY(eventually([&] {
            fixture.beat("living");
            const AssessmentPtr last = attempt([&] { return lastRecorded(recording, allTime.to); }).value_or(nullptr);
            return last && !last->context().zoneAssumed;
        }));
        for (int round = 0; round < 2; ++round) {
            mustRun("queuescopectl", {"snapshot", fixture.database().url(), "-o", m_file});
            QCOMPARE(ctlJson({"workers", m_file})[0]["state"].toString(), "alive");
            QCOMPARE(ctlJson({"jobs", m_file})[0]["state"].toString(), "stuck");
            recorder.kill();
            recorder.waitForFinished();
        }
    }

    void aReportKeepsTheIncidentAmongRoutineAndPastItsRange()
    {
        CakephpFixture fixture(Engine::Sqlite);
        fixture.addWorker("dead", 10min, "zz-last");
        GuardHarness harness(fixture);
        const HistoryFiles historyFiles{paths::journal(), paths::recordings()};
        Recorder recorder(historyFiles, fixture.database().address());
        const auto film = [&] {
            recorder.record(std::make_shared<const Assessment>(harness.look()));
            return Clock().now();
        };
        fixture.database().run(
            "INSERT INTO queue_processes (pid, created, modified, server, workerkey)"
            " WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 600) SELECT i, " +
            db::Sql::bind(fixture.wallTime(5s)) + ", " + db::Sql::bind(fixture.wallTime(0s)) + ", 'cron', i FROM n");
        film();
        fixture.database().run("DELETE FROM queue_processes WHERE server = 'cron'");
        const Instant to = film();
        fixture.database().run("DELETE FROM queue_processes");
        film();
        mustRun("queuescopectl", on(fixture, {"snapshot", "-o", m_file, "--to", formatInstant(to)}));
        const QString html = htmlReport(*readSnapshot(m_file));
        QS_CONTAINS(html.section("Recorded events", 1).section("</table>", 0, 0), "judged stale");
        QS_CONTAINS(html, "600 routine or earlier events");
        QS_CONTAINS(html, "<path d='M");
    }

    void capsAreStated()
    {
        CakephpFixture fixture(Engine::Sqlite);
        fixture.addFinishedJobs(1200);
        mustRun("queuescopectl", on(fixture, {"snapshot", "-o", m_file}));
        const Outcome listed = ctl({"jobs", m_file, "--limit", "0", "--json"});
        QCOMPARE(QJsonDocument::fromJson(listed.out.toUtf8()).array().size(), 1000);
        QS_CONTAINS(listed.err, "jobs that are done");
    }

    void aSourceThatIsDownIsTakenFromItsRecording()
    {
        Server server(Engine::Postgres);
        CakephpFixture fixture(server);
        fixture.addWorker("dead", 10min);
        mustRun("queuescopectl", on(fixture, {"record", "--for", "1500ms"}));
        server.stop();
        QS_CONTAINS(ctlJson(on(fixture, {"snapshot", "-o", m_file}))["warnings"][0].toString(), "are missing");
        QCOMPARE(ctlJson({"workers", m_file})[0]["state"].toString(), "stale");
        QS_CONTAINS(ctl({"jobs", m_file}).err, "could not be read");
    }

    void aFullDiskOrACancelLeavesTheOldFileAndNoOther()
    {
        CakephpFixture fixture(Engine::Sqlite);
        fixture.addFinishedJobs(1000);
        writeFile(m_file, "earlier");
        const Outcome full = Process("prlimit", QStringList{"--fsize=2000", findProgram("queuescopectl")} +
                                                    on(fixture, {"snapshot", "-o", m_file}))
                                 .finish();
        QCOMPARE(full.status, 3);
        QS_CONTAINS(full.err, "Cannot write");

        GuardHarness harness(fixture);
        const ExportedSource source{configFor(fixture), std::make_shared<const Assessment>(harness.look()),
                                    std::make_shared<LocalRecordingReader>(HistoryFiles(), db::Address())};
        std::stop_source stop;
        QS_FAILS_WITH(ErrorKind::Cancelled, exportSnapshot({m_file, {source}}, openSource, stop.get_token(),
                                                           [&](double) { stop.request_stop(); }));
        QCOMPARE(readFile(m_file), "earlier");
        QCOMPARE(QDir(m_folder->path()).entryList(QDir::Files | QDir::Hidden), QStringList{"incident.qscope"});
    }

    void nothingPreciousIsOverwritten()
    {
        CakephpFixture fixture(Engine::Sqlite);
        mustRun("queuescopectl", on(fixture, {"snapshot", "-o", m_file}));
        QS_CONTAINS(complaint(on(fixture, {"snapshot", "-o", fixture.database().url()})), "not overwritten");
        QS_CONTAINS(complaint({"report", m_file, "-o", m_file}), "not overwritten");
        QS_CONTAINS(complaint(on(fixture, {"snapshot", "-o", m_folder->path()})), "not a regular file");
        QS_CONTAINS(complaint({"report", fixture.database().url(), "--summary"}), "is a database");
    }

    void aSnapshotThatWasUnpackedAndSavedByAnEditorStillOpens()
    {
        const QString renamed = m_folder->filePath("INCIDENT.QSCOPE");
        writeFile(renamed, "\xEF\xBB\xBF" + readFile(QUEUESCOPE_STORED "/snapshot-v1.jsonl").replace("\n", "\r\n\r\n"));
        QCOMPARE(ctlJson({"jobs", renamed}).array().size(), 3);
    }

    void badFilesAreRefusedWithTheReason()
    {
        const QByteArray good = readFile(QUEUESCOPE_STORED "/snapshot-v1.jsonl");
        const auto refusal = [this] { return complaint({"status", m_file}); };
        pack(m_file, good);
        QByteArray packed = readFile(m_file);
        for (const qsizetype length : {qsizetype{5}, packed.size() / 2, packed.size() - 1}) {
            writeFile(m_file, packed.left(length));
            QS_CONTAINS(refusal(), "cut short");
        }
        packed[packed.size() - 6] = static_cast<char>(~packed[packed.size() - 6]);
        writeFile(m_file, packed);
        QS_CONTAINS(refusal(), "damaged");
        writeFile(m_file, "PK\3\4 some archive");
        QS_CONTAINS(refusal(), "not a QueueScope snapshot");
        QVERIFY(QFile::resize(m_file, qint64{3} << 30));
        QS_CONTAINS(refusal(), "larger than the limit");

        const QList<std::pair<QByteArray, QString>> contents{
            {"just some text\n", "not a QueueScope snapshot"},
            {good.left(good.lastIndexOf("{\"end\"")), "cut short"},
            {QByteArray(good).replace("\"version\":1}", "\"version\":99}"), "newer QueueScope"},
            {good.left(good.indexOf('\n') + 1) + QByteArray(100'000, '['), "damaged at line 2"},
            {QByteArray(40 << 20, ' '), "too large"}};
        for (const auto& [content, reason] : contents) {
            pack(m_file, content);
            QS_CONTAINS(refusal(), reason);
        }
    }

    void twistedValuesAreShownOrRefusedButNeverRun()
    {
        const QString good = readFile(QUEUESCOPE_STORED "/snapshot-v1.jsonl");
        QList<QRegularExpressionMatch> values;
        for (const auto& match :
             QRegularExpression("(?<=[:\\[,])(-?\\d+|\"[^\"\\\\]*\"(?!:)|true|false)").globalMatch(good))
            values << match;
        const QStringList twists{"null", "-1", "9223372036854775807",         "1e300", "[]",
                                 "{}",   "0",  "\"\\\"'><script>x</script>\""};
        QRandomGenerator random(11);
        int shown = 0;
        for (int round = 0; round < 150; ++round) {
            QString twisted = good;
            for (qsizetype index = values.size() - 1 - random.bounded(40); index > 8; index -= 1 + random.bounded(60))
                twisted.replace(values[index].capturedStart(), values[index].capturedLength(),
                                twists[random.bounded(twists.size())]);
            const QString path = m_folder->filePath(QString::number(round));
            pack(path, twisted.toUtf8());
            const auto page = attempt([&] { return htmlReport(*readSnapshot(path)); });
            QVERIFY2(page ? !page->contains("<script") : page.error().kind() == ErrorKind::BadSnapshot,
                     qPrintable(QString::number(round)));
            shown += page ? 1 : 0;
        }
        QVERIFY(shown > 30);
    }

private:
    std::optional<QTemporaryDir> m_folder;
    QString m_file;

    void aSystemWithoutHeartbeatsReadsTheSameOffline()
    {
        ProfileFixture fixture("river", db::Engine::Postgres);
        fixture.addJob({.age = 1h});
        const QString file = QDir::home().filePath("river.qscope");
        const QStringList live{fixture.database().url(), "--as-of", formatInstant(Clock().now())};
        ctlJson(QStringList{"snapshot", "-o", file} + live);
        const QString offline = ctl({"status", file}).out;
        QS_CONTAINS(offline, "not stored");
        // The first line names the source.
        QCOMPARE(offline.section('\n', 1), ctl(QStringList{"status"} + live).out.section('\n', 1));
    }
};

QS_SUITE(SnapshotTest)
#include "snapshot_test.moc"
