#include "model/guard/journal.h"
#include "model/recording/local_recording_reader.h"
#include "model/recording/recording_store.h"
#include "model/snapshot/snapshot.h"
#include "model/sources/reading_abilities.h"
#include "model/workspace/paths.h"
#include "model/workspace/sources/known_databases.h"
#include "model/workspace/sources/source_detection.h"
#include "tests/support/command_line.h"
#include "tests/support/database.h"
#include "tests/support/packed.h"
#include "tests/support/suite.h"

using namespace qs;
using namespace qs::test;

/// Files as earlier releases wrote them. Never regenerate one: add a new sample beside it.
class StoredFormatsTest : public QObject {
    Q_OBJECT
private slots:
    void aVersionOneStoreAndJournalStillWork()
    {
        const Database database(db::Engine::Sqlite);
        const QString store = database.address().identity();
        database.runScript("PRAGMA journal_mode = WAL;\n" + readFile(QUEUESCOPE_STORED "/runtime-v1.sql"));
        writeFile(paths::journal(), {});
        runClient({.database = paths::journal()},
                  readFile(QUEUESCOPE_STORED "/journal-v1.sql").replace("STORE_PATH", store.toUtf8()));

        const QJsonValue receipt = ctlJson({"journal"})[0];
        QCOMPARE(receipt["reason"].toString(), "no longer needed");
        QCOMPARE(ctlJson({"undo", receipt["id"].toString(), "--yes"})["applied"].toInt(), 1);
        QCOMPARE(ctlJson({"job", store, "1"})["error"].toString(), "Exited with status 1");

        QCOMPARE(ctlJson({"configure", store})["retries"].toString(), "0");
        const QJsonDocument schedules = ctlJson({"schedule", "list", store});
        QCOMPARE(schedules[0]["timing"].toString(), "30 2 * * * in Europe/Berlin");
        QCOMPARE(schedules[1]["state"].toString(), "active");
        QS_CONTAINS(complaint({"enqueue", store, "--lock", "key", "--", "true"}), "upgrades it");
        mustRun("queuescopectl", {"worker", store, "--until-empty"});
        mustRun("queuescopectl", {"enqueue", store, "--lock", "key", "--", "true"});
        QCOMPARE(ctlJson({"job", store, "2"})["output"].toString(), "kept\n");
        QCOMPARE(ctlJson({"workflow", "list", store})[0]["state"].toString(), "done");
    }

    void aVersionOneSnapshotAndRecordingStillReplay()
    {
        const Database store(db::Engine::Sqlite);
        const QString file = store.url() + ".qscope";
        const auto verdictAt = [&](const char* time) {
            return ctlJson({"workers", file, "--as-of", QString("2026-12-25T%1Z").arg(time)})[0]["state"].toString(
                "gone");
        };
        const auto replay = [&] {
            return QStringList{verdictAt("09:05:37"), verdictAt("09:05:40"), verdictAt("09:05:42")};
        };
        pack(file, readFile(QUEUESCOPE_STORED "/snapshot-v1.jsonl"));
        QCOMPARE(replay(), (QStringList{"alive", "stale", "gone"}));
        QCOMPARE(ctl({"status", file}).status, 1);
        QCOMPARE(ctlJson({"journal", file})[0]["reason"].toString(), "killed in a test");
        QS_CONTAINS(ctlJson({"job", file, "1"})["payload"].toString(), "/nowhere");
        QCOMPARE(ctlJson({"timers", file}).array().size(), 2);

        store.runScript(readFile(QUEUESCOPE_STORED "/runtime-v1.sql"));
        writeFile(paths::recordings(), {});
        runClient({.database = paths::recordings()}, readFile(QUEUESCOPE_STORED "/recordings-v1.sql")
                                                         .replace("STORE_PATH", store.address().identity().toUtf8()));
        mustRun("queuescopectl", {"snapshot", store.url(), "-o", file, "--as-of", "2026-12-25T09:10:00Z"});
        QCOMPARE(replay(), (QStringList{"alive", "stale", "gone"}));
    }

    void versionTwoFilesStillWork()
    {
        const Database database(db::Engine::Sqlite);
        const QString store = database.address().identity();
        database.runScript("PRAGMA journal_mode = WAL;\n" + readFile(QUEUESCOPE_STORED "/runtime-v2.sql"));
        for (const auto& [path, sample] :
             {std::pair(paths::journal(), "/journal-v2.sql"), {paths::recordings(), "/recordings-v2.sql"}}) {
            writeFile(path, {});
            runClient({.database = path},
                      readFile(QUEUESCOPE_STORED + QString(sample)).replace("STORE_PATH", store.toUtf8()));
        }
        const QString file = store + ".qscope";
        QVERIFY(ctlJson({"snapshot", store, "-o", file, "--as-of", "2026-12-29T11:40:00Z"})["frames"].toInt() > 1);
        QCOMPARE(ctlJson({"undo", ctlJson({"journal"})[0]["id"].toString(), "--yes"})["applied"].toInt(), 1);
        QCOMPARE(ctlJson({"failures", store})[0]["count"].toInt(), 2);

        pack(file, readFile(QUEUESCOPE_STORED "/snapshot-v2.jsonl"));
        QS_CONTAINS(ctlJson({"failures", file})[0]["pattern"].toString(), "No order <*>");
        QCOMPARE(ctlJson({"journal", file})[0]["reason"].toString(), "fixed");
    }

    void theSamplesOfEarlierReleasesBecomeAFlow()
    {
        const Database folder(db::Engine::Sqlite);
        const QString file = folder.url() + ".qscope";
        pack(file,
             readFile(QUEUESCOPE_STORED "/snapshot-v2.jsonl").replace("[1798544040000000,0]", "[1798544040000000,9]"));
        const QJsonDocument trend = ctlJson({"trend", file, "--from", "2m", "--step", "1m"});
        QCOMPARE(trend[0]["finished"].toInt(), 9);
        QCOMPARE(trend[2]["waiting"].toInt(), 1);
        QVERIFY(trend[2]["arrived"].isNull());

        writeFile(paths::recordings(), {});
        const db::Address store{.database = paths::journal() + ".store"};
        runClient({.database = paths::recordings()},
                  readFile(QUEUESCOPE_STORED "/recordings-v2.sql").replace("STORE_PATH", store.identity().toUtf8()) +
                      "UPDATE frames SET backlog = 4;");
        const LocalRecordingReader recording({paths::journal(), paths::recordings()}, store);
        for (const auto access : {db::Access::ReadOnly, db::Access::ReadWrite}) {
            const RecordingStore upgradesIfWriting(paths::recordings(), access);
            const AssessmentPtr then = recordedStateAt(recording, parseInstant("2026-12-29T11:36:18Z"))->assessment;
            QCOMPARE(then->count(JobState::Failed).value, 2);
            QCOMPARE(then->history.flow.stepsOf({}, allTime).value(0).waiting, 4);
        }
    }

    void aVersionOneFlowAndVersionThreeHistoryStillOpen()
    {
        const Database database(db::Engine::Sqlite);
        const QString store = database.address().identity();
        database.runScript("PRAGMA journal_mode = WAL;\n" + readFile(QUEUESCOPE_STORED "/runtime-v2.sql"));
        for (const auto& [path, sample] : {std::pair(HistoryFiles{{}, paths::recordings()}.flowPath(), "/flow-v1.sql"),
                                           {paths::recordings(), "/recordings-v3.sql"}}) {
            writeFile(path, {});
            runClient({.database = path},
                      readFile(QUEUESCOPE_STORED + QString(sample)).replace("STORE_PATH", store.toUtf8()));
        }
        const QString file = store + ".qscope";
        const QStringList asOf{"--as-of", "2026-12-30T10:00:00Z"};
        QVERIFY(ctlJson(QStringList{"snapshot", store, "-o", file} + asOf)["frames"].toInt() > 1);
        pack(file, readFile(QUEUESCOPE_STORED "/snapshot-v3.jsonl"));
        for (const QString& source : {store, file}) {
            const QJsonValue hour = ctlJson(
                QStringList{"trend", source, "--task", "sleep", "--from", "2026-12-30T09:00:00Z", "--step", "1h"} +
                asOf)[0];
            QCOMPARE(hour["finished"].toInt(), 1);
            QVERIFY(hour["run_p50_seconds"].toDouble() > 0.2 && hour["run_p50_seconds"].toDouble() < 0.3);
        }
    }

    void versionOneIncidentsStillOpen()
    {
        const QTemporaryDir folder;
        const HistoryFiles files{.recordingsPath = folder.filePath("recordings.db")};
        const db::Address store{.database = folder.filePath("jobs.db")};
        writeFile(files.incidentsPath(), {});
        runClient({.database = files.incidentsPath()},
                  readFile(QUEUESCOPE_STORED "/incidents-v1.sql").replace("STORE_PATH", store.identity().toUtf8()));
        const LocalRecordingReader recording(files, store);
        const Incident incident = recording.incident("20261231-0149-8ef6").value();
        QCOMPARE(tollOf(incident).text(), "12 jobs failed: 1 has recovered, and 11 still need a retry.");
        QCOMPARE(recording.incidentsOfJob(incident.stillFailed().value(10)).size(), 1);
        QVERIFY(incident.chart.points.size() > 10);
        QCOMPARE(recording.events(allTime).value(0).text.text(), "release 411");
    }

    void aVersionThreeStoreKeepsItsLimitsAndTakesInserts()
    {
        const Database database(db::Engine::Sqlite);
        database.runScript("PRAGMA journal_mode = WAL;\n" + readFile(QUEUESCOPE_STORED "/runtime-v3.sql") +
                           "INSERT INTO qs_enqueue (task, queue) VALUES ('send-mail', 'mail');");
        QCOMPARE(ctlJson({"queues", database.url()})[0]["held"].toInt(), 2);
        QCOMPARE(ctlJson({"queue", "set", database.url(), "mail", "--concurrency", "2"})["rate"].toString(), "100/1m");
    }

    void oldJournalRowsAreConvertedAndADamagedOneSparesTheRest()
    {
        writeFile(paths::journal(), {});
        runClient(
            {.database = paths::journal()},
            readFile(QUEUESCOPE_STORED "/journal-v1.sql") +
                "INSERT INTO entries SELECT id, 2, '2', 'mail #2', 'web-1', 'skipped', 'Refused: key: 17', X'80' FROM receipts;"
                "INSERT INTO entries VALUES ('damaged', 1, '3', 'mail #3', NULL, 'applied', '', X'ff');");
        Journal journal(paths::journal());
        const QList<JournalEntry> entries = journal.entries(journal.receipts().first().id, 10, true);
        QCOMPARE(entries.size(), 2);
        QCOMPARE(entries[0].host.value_or(QString()), "web-1");
        QCOMPARE(entries[0].note.text(), "Refused: key: 17");
        QCOMPARE(entries[0].note.withoutQuotedErrors().text(), "Refused: (error text left out)");
        QCOMPARE(entries[1].subject.text(), "false #1");
        QCOMPARE(entries[1].records.value(0).table, "qs_jobs");
        QVERIFY(failureOf([&] { journal.entries("damaged", 10, true); }).kind() == ErrorKind::Storage);
    }

    void anErrorInAVersionOneSnapshotIsLeftOutOfTheNext()
    {
        const Database folder(db::Engine::Sqlite);
        const QString old = folder.url() + ".qscope";
        const QString next = folder.url() + "-next.qscope";
        pack(old, readFile(QUEUESCOPE_STORED "/snapshot-v1.jsonl")
                      .replace("Row removed; sleep", "Refused: zoe@example.org")
                      .replace(R"("state":"applied")", R"("state":"skipped")"));
        mustRun("queuescopectl", {"snapshot", old, "-o", next});
        const auto part = readSnapshot(next)->first();
        QCOMPARE(part->entries(part->receipts().value(0).id).value(0).note.text(), "Refused: (error text left out)");
    }

    void aPackedJournalStillUndoes_data()
    {
        QTest::addColumn<QString>("sample");
        QTest::newRow("version 3") << "/journal-v3.sql";
        QTest::newRow("version 4") << "/journal-v4.sql";
    }

    void aPackedJournalStillUndoes()
    {
        QFETCH(const QString, sample);
        const Database database(db::Engine::Sqlite);
        const QString store = database.address().identity();
        database.runScript("PRAGMA journal_mode = WAL;\n" + readFile(QUEUESCOPE_STORED "/runtime-v2.sql"));
        const QString task = ctlJson({"job", store, "2"})["task"].toString();
        database.runScript("DELETE FROM qs_jobs WHERE id = 2;");
        writeFile(paths::journal(), {});
        runClient({.database = paths::journal()},
                  readFile(QUEUESCOPE_STORED + sample).replace("STORE_PATH", store.toUtf8()));
        QCOMPARE(ctlJson({"undo", ctlJson({"journal"})[0]["id"].toString(), "--yes"})["applied"].toInt(), 1);
        QCOMPARE(ctlJson({"job", store, "2"})["task"].toString(), task);
    }

    void aVersionOneProfileStillReadsAndChangesItsQueue()
    {
        const Database queue(db::Engine::Sqlite);
        queue.runScript(readFile(QUEUESCOPE_STORED "/profile-v1-tables.sql"));
        writeFile(paths::profiles() + "/mail-queue.toml", readFile(QUEUESCOPE_STORED "/profile-v1.toml"));
        QCOMPARE(ctlJson({"jobs", queue.url(), "--state", "failed"})[0]["error"].toString(), "No such mailbox");
        QCOMPARE(ctlJson({"workers", queue.url(), "--as-of", "2026-01-05T09:15:00Z"})[0]["state"].toString(), "stale");
        QCOMPARE(ctlJson({"retry", queue.url(), "--job", "2", "--yes"})["applied"].toInt(), 1);
    }

    void aVersionOneListOfDatabasesSpeaksForAServerThatIsAway()
    {
        const SourceConfig away{
            .address = db::Address::parse("postgresql://app@127.0.0.1:" + QString::number(freePort()) + "/alias")};
        writeFile(
            paths::knownDatabases(),
            readFile(QUEUESCOPE_STORED "/databases-v1.json").replace("IDENTITY", away.address.identity().toUtf8()));
        const db::Fingerprint same{"7421305528814712345", "shop", "2026-12-25 09:00:00.123456+00"};
        QVERIFY(known_databases::compare(same, away, [](SourceConfig config) { return config; }) ==
                known_databases::Match::Same);
    }

    void aVersionTwoProfileJoinsTablesAndMovesARow_data() { addEngineRows(); }
    void aVersionTwoProfileJoinsTablesAndMovesARow()
    {
        QFETCH(const db::Engine, engine);
        const Database queue(engine);
        queue.runScript(readFile(QUEUESCOPE_STORED "/profile-v2-tables.sql"));
        writeFile(paths::profiles() + "/split.toml", readFile(QUEUESCOPE_STORED "/profile-v2.toml"));
        mustRun("queuescopectl", {"profile", "check", paths::profiles() + "/split.toml", queue.url()});
        const QJsonArray jobs = ctlJson({"jobs", queue.url(), "--as-of", "2026-01-05T09:00:10Z"}).array();
        QStringList states;
        for (const QJsonValue job : jobs)
            states << job["state"].toString();
        QCOMPARE(states, (QStringList{"failed", "stuck", "running", "pending"}));
        QCOMPARE(jobs.last()["due"].toString(), "2026-01-05T09:00:00Z");
        QCOMPARE(jobs.last()["priority"].toInt(), 7);

        const QString before = queue.dump("split_jobs") + queue.dump("split_dead");
        const QJsonDocument retried = ctlJson({"retry", queue.url(), "--job", "4", "--yes"});
        QCOMPARE(ctlJson({"jobs", queue.url(), "--state", "pending"}).array().size(), 2);
        ctlJson({"undo", retried["receipt"].toString(), "--source", queue.url(), "--yes"});
        QCOMPARE(queue.dump("split_jobs") + queue.dump("split_dead"), before);

        QS_CONTAINS(complaint({"pause", queue.url(), "--queue", "mail", "--yes"}), "does not offer");
        queue.runScript("CREATE TABLE split_pauses (queue varchar(40) PRIMARY KEY);");
        QCOMPARE(ctlJson({"pause", queue.url(), "--queue", "mail", "--yes"})["applied"].toInt(), 1);
        QCOMPARE(ctlJson({"queues", queue.url()})[0]["state"].toString(), "paused");
    }

    void aVersionThreeProfileGivesEarlierAttemptsAndSlots()
    {
        const Database queue(db::Engine::Sqlite);
        queue.runScript(readFile(QUEUESCOPE_STORED "/profile-v3-tables.sql"));
        writeFile(paths::profiles() + "/tried.toml", readFile(QUEUESCOPE_STORED "/profile-v3.toml"));
        mustRun("queuescopectl", {"profile", "check", paths::profiles() + "/tried.toml", queue.url()});
        const ReadContext context{.now = parseInstant("2026-01-05T09:00:10Z")};
        const auto source = openSource(queue.address());
        QCOMPARE(source->readFleet(context).workers.at(0).slotCount, 4);
        const AttemptPage page = source->as<RunHistory>().attempts({.ended = {{}, context.now}, .limit = 9}, context);
        QCOMPARE(page.attempts.size(), 2);
        QCOMPARE(page.attempts.first().error, "No such mailbox");
    }
};

QS_SUITE(StoredFormatsTest)
#include "stored_formats_test.moc"
