#include "app/registry.h"
#include "model/sources/payload.h"
#include "tests/support/cakephp_stage.h"
#include "tests/support/rig.h"
#include "tests/support/suite.h"

using namespace qs;
using namespace qs::test;
using db::Engine;

namespace {

/// Rows that the server has read so far; for SQLite, the bytes that this process has.
qint64 workDone(const Database& database)
{
    if (database.engine() == Engine::Sqlite)
        return readFile("/proc/self/io").split('\n').first().split(' ').last().toLongLong();
    if (database.engine() == Engine::Mysql)
        return database
            .runScript(isOnMysql() ? "SHOW GLOBAL STATUS LIKE 'Innodb_rows_read';"
                                   : "SHOW GLOBAL STATUS LIKE 'Rows_read';")
            .section('\t', 1)
            .toLongLong();
    // A backend reports its counts as it exits.
    database.runScript(
        "SELECT pg_terminate_backend(pid, 30000) FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid();");
    return database
        .runScript("SELECT seq_tup_read + (SELECT SUM(idx_tup_read) FROM pg_stat_user_indexes WHERE relid = t.relid)"
                   " FROM pg_stat_user_tables t WHERE relname = 'queued_jobs';")
        .toLongLong();
}

} // namespace

class CakephpTest : public QObject {
    Q_OBJECT
private slots:
    void featuresComeFromTheSchema_data() { addEngineRows(); }
    void featuresComeFromTheSchema()
    {
        QFETCH(const Engine, engine);
        const auto traitsOf = [](Stage& stage) { return openSource(stage.database().address())->traits(); };
        CakephpStage six(engine, {6});
        QCOMPARE(traitsOf(six).version, "6");
        QVERIFY(traitsOf(six).uniquePidPerHost);

        CakephpStage eight(engine);
        QCOMPARE(traitsOf(eight).version, "8.9+");
        QVERIFY(!traitsOf(eight).uniquePidPerHost);
        eight.database().runScript("CREATE UNIQUE INDEX left_by_an_upgrade ON queue_processes (pid, server);");
        QVERIFY(traitsOf(eight).uniquePidPerHost);
    }

    void anUnknownSchemaSaysWhatWasLookedFor_data() { addEngineRows(); }
    void anUnknownSchemaSaysWhatWasLookedFor()
    {
        QFETCH(const Engine, engine);
        const Database database(engine);
        const auto message = [&] { return failureOf([&] { openSource(database.address()); }).message(); };
        QS_CONTAINS(message(), "queued_jobs");
        database.runScript("CREATE TABLE queued_jobs (job_type text); CREATE TABLE queue_processes (id int);");
        QS_CONTAINS(message(), "5 or older");
    }

    void theDocumentedPrivilegesAreEnoughAndNoFewer_data() { addEngineRows({Engine::Postgres, Engine::Mysql}); }
    void theDocumentedPrivilegesAreEnoughAndNoFewer()
    {
        QFETCH(const Engine, engine);
        CakephpStage stage(engine);
        stage.addWorker("dead", 5min);
        const auto as = [&](const QString& privileges, const QStringList& tables) {
            SourceConfig config = configFor(stage);
            config.address = stage.database().login(privileges, tables);
            return config;
        };
        QS_FAILS_WITH(ErrorKind::NoPrivilege, Rig(as("SELECT", {"queue_processes"})).look());

        Rig reader(as("SELECT", stage.tables()));
        const Receipt refused = reader.act({});
        QCOMPARE(refused.applied, 0);
        QS_CONTAINS(refused.error, "privilege");

        Rig writer(as("SELECT, INSERT, UPDATE, DELETE", stage.tables()));
        QCOMPARE(writer.undo(writer.act({})).applied, 1);
    }

    void theZoneIsMeasuredFromAMovingHeartbeat_data() { addEngineRows(); }
    void theZoneIsMeasuredFromAMovingHeartbeat()
    {
        QFETCH(const Engine, engine);
        CakephpStage stage(engine, {.zone = "Pacific/Marquesas"});
        stage.addWorker("living", 5s);
        stage.addWorker("dead", 5min);
        SourceConfig config = configFor(stage);
        config.settings = {};
        Rig rig(config);
        QS_FAILS_WITH(ErrorKind::Refused, rig.act({}));

        stage.beat("living");
        QCOMPARE(rig.look().context().zone.name(), "UTC-09:30");
        QCOMPARE(rig.act({}).applied, 1);
        QCOMPARE(rig.verdictOf("living"), "alive");
    }

    void taskSettingsOutrankTheDefaults_data() { addEngineRows(); }
    void taskSettingsOutrankTheDefaults()
    {
        QFETCH(const Engine, engine);
        CakephpStage stage(engine);
        const QString webhook = stage.addJob({.state = JobState::Running, .task = "Webhook", .age = 1min});
        const QString charge = stage.addJob({.state = JobState::Retrying, .task = "Charge"});
        SourceConfig config = configFor(stage);
        config.settings = {};
        config.settings.assign("time-zone=Europe/Berlin");
        QCOMPARE(Rig(config).jobs({.ids = {webhook}})[0].assumptions, QStringList{"timeout 10 min"});

        config.settings.assign("task.Webhook.timeout=5s");
        config.settings.assign("task.Charge.retries=0");
        Rig rig(config);
        QCOMPARE(rig.stateOf(webhook), "stuck");
        QCOMPARE(rig.jobs({.state = JobState::Failed}).value(0).id, charge);
        QVERIFY(rig.jobs({.ids = {webhook}})[0].assumptions.isEmpty());
    }

    void aFailedJobDoesNotMakeItsWorkerBusy()
    {
        CakephpStage stage(Engine::Sqlite);
        stage.addWorker("dead", 5min);
        stage.addJob({.state = JobState::Retrying, .age = 6min, .worker = "dead"});
        QCOMPARE(Rig(stage).verdictOf("dead"), "stale");
    }

    void aRefreshNeverReadsTheWholeJobTable_data() { addEngineRows(); }
    void aRefreshNeverReadsTheWholeJobTable()
    {
        QFETCH(const Engine, engine);
        constexpr int rows = 120'000;
        CakephpStage stage(engine);
        stage.addJob({});
        stage.addFinishedJobs(rows);
        const qint64 whole = engine == Engine::Sqlite ? QFileInfo(stage.database().address().database).size() : rows;
        const qint64 before = workDone(stage.database());
        Rig rig(stage);
        QCOMPARE(rig.look().count(JobState::Pending).value, 1);
        const qint64 work = workDone(stage.database()) - before;
        QVERIFY2(work > 0 && work < whole / 4, qPrintable(QString("%1 of %2").arg(work).arg(whole)));
    }

    void withoutAnIndexASilentWorkerIsUnknown()
    {
        CakephpStage stage(Engine::Sqlite, {.version = 6, .indexed = false});
        stage.addWorker("silent", 5min);
        stage.addJob({.state = JobState::Running, .age = 5min, .worker = "silent"});
        stage.addFinishedJobs(60'000);
        Rig rig(stage);
        QCOMPARE(rig.verdictOf("silent"), "unknown");
        QS_CONTAINS(rig.look().findings.value(0).evidence, "CREATE INDEX");
    }

    void awkwardValuesAreRestoredBitForBit_data() { addEngineRows(); }
    void awkwardValuesAreRestoredBitForBit()
    {
        QFETCH(const Engine, engine);
        CakephpStage stage(engine);
        stage.addJob({.state = JobState::Failed});
        const QMap<Engine, QByteArray> awkward{
            {Engine::Sqlite,
             "ALTER TABLE queued_jobs ADD extra; UPDATE queued_jobs SET data = CAST(x'4f00ff41' AS TEXT), extra = x'00ff', progress = 0.1 + 0.2, reference = '';"},
            {Engine::Postgres,
             "ALTER TABLE queued_jobs ADD extra bytea; UPDATE queued_jobs SET data = E'\\uFEFF🙂\\\\', extra = '\\x00ff', progress = 0.12345679, reference = '';"},
            {Engine::Mysql,
             "SET sql_mode = ''; ALTER TABLE queued_jobs ADD extra blob; UPDATE queued_jobs SET data = '\xEF\xBB\xBF🙂\\0A', extra = x'00ff',"
             " progress = 0.12345679, reference = '', notbefore = '0000-00-00 00:00:00';"},
        };
        stage.database().runScript(awkward[engine]);
        const QString before = stage.dump();
        Rig rig(stage);
        for (const Action action : {Action::DeleteFailed, Action::Retry}) {
            const Receipt receipt = rig.act({.action = action});
            QVERIFY2(receipt.applied == 1 && stage.dump() != before, qPrintable(receipt.error));
            QCOMPARE(rig.undo(receipt).error, "");
            QCOMPARE(stage.dump(), before);
        }
    }

    void searchFindsTextThatJsonEscaped()
    {
        CakephpStage stage(Engine::Sqlite);
        stage.addJob({.payload = R"({"name":"Zo\u00eb","path":"a\/b"})"});
        Rig rig(stage);
        QCOMPARE(rig.jobs({.search = "Zoë"}).size(), 1);
        QCOMPARE(rig.jobs({.search = "a/b"}).size(), 1);
    }

    void payloadsAreMadeReadable()
    {
        QCOMPARE(makeReadable(R"({"z":"Zo\u00eb","id":12345678901234567890,"a":[]})").text,
                 "{\n  \"z\": \"Zoë\",\n  \"id\": 12345678901234567890,\n  \"a\": []\n}");
        QCOMPARE(makeReadable(R"(a:2:{s:1:"n";s:4:"Zoë";i:0;b:1;})").text, "[\n  \"n\" => \"Zoë\",\n  0 => true\n]");
        for (const QByteArray& broken :
             {QByteArray(R"(a:1:{s:99:"n";})"), QByteArray("a:1:{i:0;").repeated(5000), QByteArray("a:4000000000:{")})
            QCOMPARE(makeReadable(broken).format, "text");
    }
};

QS_SUITE(CakephpTest)
#include "cakephp_test.moc"
