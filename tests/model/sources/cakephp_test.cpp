#include "model/sources/payload.h"
#include "model/workspace/sources/source_detection.h"
#include "tests/support/cakephp_fixture.h"
#include "tests/support/guard_harness.h"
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
        const auto traitsOf = [](QueueFixture& fixture) { return openSource(fixture.database().address())->traits(); };
        CakephpFixture six(engine, {6});
        QCOMPARE(traitsOf(six).about.version, "6");
        QVERIFY(traitsOf(six).workers.uniquePidPerHost);

        CakephpFixture eight(engine);
        QCOMPARE(traitsOf(eight).about.version, "8.9+");
        QVERIFY(!traitsOf(eight).workers.uniquePidPerHost);
        eight.database().runScript("CREATE UNIQUE INDEX left_by_an_upgrade ON queue_processes (pid, server);");
        QVERIFY(traitsOf(eight).workers.uniquePidPerHost);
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
        CakephpFixture fixture(engine);
        fixture.addWorker("dead", 5min);
        const auto as = [&](const QString& privileges, const QStringList& tables) {
            SourceConfig config = configFor(fixture);
            config.address = fixture.database().login(privileges, tables);
            return config;
        };
        QS_FAILS_WITH(ErrorKind::NoPrivilege, GuardHarness(as("SELECT", {"queue_processes"})).look());

        GuardHarness reader(as("SELECT", fixture.tables()));
        const Receipt refused = reader.act(Intent::onAll(Action::Evict));
        QCOMPARE(refused.applied, 0);
        QS_CONTAINS(refused.error, "privilege");

        GuardHarness writer(as("SELECT, INSERT, UPDATE, DELETE", fixture.tables()));
        QCOMPARE(writer.undo(writer.act(Intent::onAll(Action::Evict))).applied, 1);
    }

    void theZoneIsMeasuredFromAMovingHeartbeat_data() { addEngineRows(); }
    void theZoneIsMeasuredFromAMovingHeartbeat()
    {
        QFETCH(const Engine, engine);
        CakephpFixture fixture(engine, {.zone = "Pacific/Marquesas"});
        fixture.addWorker("living", 5s);
        fixture.addWorker("dead", 5min);
        SourceConfig config = configFor(fixture);
        config.settings = {};
        GuardHarness harness(config);
        QS_FAILS_WITH(ErrorKind::Refused, harness.act(Intent::onAll(Action::Evict)));

        fixture.beat("living");
        QCOMPARE(harness.look().context().zone.name(), "UTC-09:30");
        QCOMPARE(harness.act(Intent::onAll(Action::Evict)).applied, 1);
        QCOMPARE(harness.verdictOf("living"), "alive");
    }

    void taskSettingsOutrankTheDefaults_data() { addEngineRows(); }
    void taskSettingsOutrankTheDefaults()
    {
        QFETCH(const Engine, engine);
        CakephpFixture fixture(engine);
        const QString webhook = fixture.addJob({.state = JobState::Running, .task = "Webhook", .age = 1min});
        const QString charge = fixture.addJob({.state = JobState::Retrying, .task = "Charge"});
        SourceConfig config = configFor(fixture);
        config.settings = {};
        config.settings.assign("time-zone=Europe/Berlin");
        QCOMPARE(textsOf(GuardHarness(config).jobs({.ids = {webhook}})[0].assumptions), QStringList{"timeout 10 min"});

        config.settings.assign("task.Webhook.timeout=5s");
        config.settings.assign("task.Charge.retries=0");
        GuardHarness harness(config);
        QCOMPARE(harness.stateOf(webhook), "stuck");
        QCOMPARE(harness.jobs({.state = JobState::Failed}).value(0).id, charge);
        QVERIFY(harness.jobs({.ids = {webhook}})[0].assumptions.isEmpty());
    }

    void aFailedJobDoesNotMakeItsWorkerBusy()
    {
        CakephpFixture fixture(Engine::Sqlite);
        fixture.addWorker("dead", 5min);
        fixture.addJob({.state = JobState::Retrying, .age = 6min, .worker = "dead"});
        QCOMPARE(GuardHarness(fixture).verdictOf("dead"), "stale");
    }

    void aRefreshNeverReadsTheWholeJobTable_data() { addEngineRows(); }
    void aRefreshNeverReadsTheWholeJobTable()
    {
        QFETCH(const Engine, engine);
        constexpr int rows = 120'000;
        CakephpFixture fixture(engine);
        fixture.addJob({});
        fixture.addFinishedJobs(rows);
        const qint64 whole = engine == Engine::Sqlite ? QFileInfo(fixture.database().address().database).size() : rows;
        const qint64 before = workDone(fixture.database());
        const auto source = openSource(fixture.database().address());
        const ReadContext context{
            .now = Clock().now(), .settings = fixture.settings(), .zone = Zone::named("Europe/Berlin")};
        QVERIFY(source->readFleet(context).claims.isEmpty());
        QCOMPARE(source->summarize(context).jobs.waiting(), 1);
        const qint64 work = workDone(fixture.database()) - before;
        QVERIFY2(work > 0 && work < whole / 4, qPrintable(QString("%1 of %2").arg(work).arg(whole)));
    }

    void withoutAnIndexASilentWorkerIsUnknown()
    {
        CakephpFixture fixture(Engine::Sqlite, {.version = 6, .indexed = false});
        fixture.addWorker("silent", 5min);
        fixture.addJob({.state = JobState::Running, .age = 5min, .worker = "silent"});
        fixture.addFinishedJobs(60'000);
        GuardHarness harness(fixture);
        QCOMPARE(harness.verdictOf("silent"), "unknown");
        const QString evidence = harness.look().findings.value(0).evidence.text();
        QS_CONTAINS(evidence, "CREATE INDEX");
        fixture.database().runScript(evidence.mid(evidence.indexOf("CREATE INDEX")).section(')', 0, 0).toUtf8() + ");");
        QCOMPARE(GuardHarness(fixture).verdictOf("silent"), "busy");
    }

    void theWorkerThatIsAdvisedTakesTheGroupsJobs()
    {
        CakephpFixture fixture(Engine::Sqlite);
        const Advice advice = GuardHarness(fixture).source().traits().advice.value(situation::serveQueue);
        QCOMPARE(advice.filled({{{"queue", "my queue"}}}).command, "bin/cake queue run --group 'my queue'");
        // The plugin would split, exclude or trim these. With no group, a worker takes every job.
        for (const char* group : {"", "a,b", "-low", " x"})
            QCOMPARE(advice.filled({{{"queue", group}}}).command, "bin/cake queue run");
    }

    void awkwardValuesAreRestoredBitForBit_data() { addEngineRows(); }
    void awkwardValuesAreRestoredBitForBit()
    {
        QFETCH(const Engine, engine);
        CakephpFixture fixture(engine);
        fixture.addJob({.state = JobState::Failed});
        const QMap<Engine, QByteArray> awkward{
            {Engine::Sqlite,
             "ALTER TABLE queued_jobs ADD extra; UPDATE queued_jobs SET data = CAST(x'4f00ff41' AS TEXT), extra = x'00ff', progress = 0.1 + 0.2, reference = '';"},
            {Engine::Postgres,
             "ALTER TABLE queued_jobs ADD extra bytea; UPDATE queued_jobs SET data = E'\\uFEFF🙂\\\\', extra = '\\x00ff', progress = 0.12345679, reference = '';"},
            {Engine::Mysql,
             "SET sql_mode = ''; ALTER TABLE queued_jobs ADD extra blob; UPDATE queued_jobs SET data = '\xEF\xBB\xBF🙂\\0A', extra = x'00ff',"
             " progress = 0.12345679, reference = '', notbefore = '0000-00-00 00:00:00';"},
        };
        fixture.database().runScript(awkward[engine]);
        const QString before = fixture.dump();
        GuardHarness harness(fixture);
        for (const Action action : {Action::DeleteFailed, Action::Retry}) {
            const Receipt receipt = harness.act(Intent::onAll(action));
            QVERIFY2(receipt.applied == 1 && fixture.dump() != before, qPrintable(receipt.error));
            QCOMPARE(harness.undo(receipt).error, "");
            QCOMPARE(fixture.dump(), before);
        }
    }

    void searchFindsTextThatJsonEscaped()
    {
        CakephpFixture fixture(Engine::Sqlite);
        fixture.addJob({.payload = R"({"name":"Zo\u00eb","path":"a\/b"})"});
        GuardHarness harness(fixture);
        QCOMPARE(harness.jobs({.search = "Zoë"}).size(), 1);
        QCOMPARE(harness.jobs({.search = "a/b"}).size(), 1);
    }

    void payloadsAreMadeReadable()
    {
        QCOMPARE(makeReadable(R"({"z":"Zo\u00eb","id":12345678901234567890,"a":[]})").text,
                 "{\n  \"z\": \"Zoë\",\n  \"id\": 12345678901234567890,\n  \"a\": []\n}");
        QCOMPARE(makeReadable(R"(a:2:{s:1:"n";s:4:"Zoë";i:0;b:1;})").text, "[\n  \"n\" => \"Zoë\",\n  0 => true\n]");
        for (const QByteArray& broken :
             {QByteArray(R"(a:1:{s:99:"n";})"), QByteArray("a:1:{i:0;").repeated(5000), QByteArray("a:4000000000:{")})
            QCOMPARE(makeReadable(broken).format.text(), "text");
    }
};

QS_SUITE(CakephpTest)
#include "cakephp_test.moc"
