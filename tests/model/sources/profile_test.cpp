#include "model/sources/profile/format/library.h"
#include "model/workspace/paths.h"
#include "tests/support/cakephp_fixture.h"
#include "tests/support/command_line.h"
#include "tests/support/guard_harness.h"
#include "tests/support/profile_fixture.h"
#include "tests/support/suite.h"

#include <QDir>

using namespace qs;
using namespace qs::test;
using db::Engine;

namespace {

QByteArray example(const QString& ending)
{
    return readFile(QUEUESCOPE_TESTS "/../docs/example/mail-queue." + ending);
}

QString install(const QByteArray& text, const QString& name = "mail-queue.toml")
{
    QDir().mkpath(paths::profiles());
    writeFile(paths::profiles() + '/' + name, text);
    return paths::profiles() + '/' + name;
}

struct MailQueue : Database {
    explicit MailQueue(Engine engine) : Database(engine) { runScript(example("sql")); }
    QString rows() const { return dump("mail_jobs") + dump("mail_workers"); }
};

} // namespace

class ProfileTest : public QObject {
    Q_OBJECT
private slots:
    void cleanup() { QDir(paths::profiles()).removeRecursively(); }

    void formatOneIsConvertedAndKeepsItsLines()
    {
        const QString sample = readFile(QUEUESCOPE_STORED "/profile-v1.toml");
        const QString text = sample + "[[jobs.blocked]]\nwhen = 'qs_own(j.id)'\nsays = 'Waits'\n"
                                      "[actions.Delete_Failed]\nsays = 'Gone'\nwrites = { delete = true }\n";
        const auto [converted, mistakes] = profile::parse("mail", text, Engine::Sqlite);
        QVERIFY(mistakes.isEmpty());
        QCOMPARE(converted.holds.size(), 1);
        QCOMPARE(converted.holds[0].when.text, "qs_own(j.id)");
        QCOMPARE(converted.holds[0].when.line, sample.count('\n') + 2);
        QVERIFY(converted.holds[0].hold.kind == HoldKind::Other);
        QVERIFY(converted.actions.value(idOf(Action::DeleteFailed)).value(0).writes.value(0).deletes);

        const auto wrong = profile::parse("mail", QString(text).replace("says = 'Gone'", "says = 7"), Engine::Sqlite);
        QCOMPARE(wrong.mistakes.size(), 1);
        QCOMPARE(wrong.mistakes[0].line, sample.count('\n') + 5);
    }

    void theGuideTakesAHomeMadeTableToTheWholeGuard_data() { addEngineRows(); }
    void theGuideTakesAHomeMadeTableToTheWholeGuard()
    {
        QFETCH(const Engine, engine);
        const MailQueue queue(engine);
        const QString before = queue.rows();
        const QString refusal = complaint({"status", queue.url()});
        QS_CONTAINS(refusal, "its table mail_jobs looks like one");
        for (const char* named : {"profile draft", "Solid Queue (solid_queue_jobs)", "cakephp-queue (queued_jobs)"})
            QS_CONTAINS(complaint({"status", Database(engine).url()}), named);

        const QJsonDocument checked = ctlJson({"profile", "check", install(example("toml")), queue.url()});
        QCOMPARE(checked["jobs"].toArray().size(), 5);
        QCOMPARE(checked["workers"][0]["state"], "stale");
        QVERIFY(checked["queries"].toArray().size() > 8 && checked["queries"][0]["seconds"].toDouble() > 0);
        QCOMPARE(queue.rows(), before);

        const QJsonDocument receipt =
            ctlJson({"evict", queue.url(), "--dead-before", "2026-01-06T00:00:00Z", "--release-jobs", "--yes"});
        QCOMPARE(receipt["applied"], 1);
        QCOMPARE(ctlJson({"jobs", queue.url(), "--state", "pending"}).array().size(), 2);
        ctlJson({"undo", receipt["receipt"].toString(), "--source", queue.url(), "--yes"});
        QCOMPARE(queue.rows(), before);
    }

    void aSnapshotOpensWithoutItsProfileAndHoldsNoneOfIt()
    {
        const MailQueue queue(Engine::Sqlite);
        install(example("toml"));
        const QString snapshot = QDir::home().filePath("mail.qscope");
        mustRun("queuescopectl", {"snapshot", queue.url(), "-o", snapshot});
        cleanup();
        QCOMPARE(ctlJson({"jobs", snapshot, "--state", "stuck"})[0]["id"], "3");
        QVERIFY(!mustRun("gzip", {"-dc"}, readFile(snapshot)).contains("locked_by"));
    }

    void eachMistakeHasItsLine_data()
    {
        QTest::addColumn<QByteArray>("right");
        QTest::addColumn<QByteArray>("wrong");
        QTest::addColumn<QString>("said");
        const auto row = [](const char* right, const char* wrong, const char* said) {
            QTest::newRow(wrong) << QByteArray(right) << QByteArray(wrong) << said;
        };
        row("format = 3", "format = 4", "upgrade");
        row("key = [\"id\"]", "key = [\"template\"]", "not unique");
        row("\"j.sent_at\"", "\"datetime(j.sent_at, '+900 years')\"", "in the future");
        row("\"utc\"", "\"zulu\"", "must be one of");
        row("\"j.template\"", "j.template", "not TOML");
        row("error = ", "eror = ", "means nothing here");
        row("\"2m\"", "\"soon\"", "not a duration");
        row("j.template", "j.tempalte", "tempalte");
        row("{workers} w", "{wrokers} w", "stands for nothing");
        row("\"mail_workers\"", "\"mailers\"", "no table");
        row("[\"seen_at\"]", "[\"seen\"]", "no column seen");
        row("\"w.seen_at\"", "\"w.name\"", "not a time");
        row("id = \"j.id\"", "id = \"j.id % 2\"", "Several rows");
        row("done = \"j.status = 'sent'\"", "done = \"j.status <> 'new'\"", "several states");
        row("j.run_at <= {now}", "j.run_at IS NULL", "none of the states");
        row("last_error = \"NULL\"", "error = \"NULL\"", "no column error");
        row("j.body", "1; DELETE FROM mail_jobs", "one statement");
        row("j.body", "1) OR (1", "do not match");
        row("j.body", "qs_afer(j.body, 'a')", "no function");
        row("j.body", "qs_after(j.body)", "takes 2");
        row("{ delete = true }", "{ }", "either");
    }
    void eachMistakeHasItsLine()
    {
        QFETCH(const QByteArray, right);
        QFETCH(const QByteArray, wrong);
        QFETCH(const QString, said);
        const MailQueue queue(Engine::Sqlite);
        QByteArray text = example("toml");
        const qsizetype place = text.indexOf(right);
        const QString path = install(text.replace(place, right.size(), wrong));
        const Outcome outcome = ctl({"profile", "check", path, queue.url()});
        QCOMPARE(outcome.status, 3);
        QS_CONTAINS(outcome.out, QString("%1:%2: ").arg(path).arg(text.left(place).count('\n') + 1));
        QS_CONTAINS(outcome.out, said);
    }

    void aWriteWhoseColumnsAllDropOutDeletesNothing()
    {
        const MailQueue queue(Engine::Sqlite);
        const QString before = queue.rows();
        install(
            example("toml") +
            "[[actions.run-now]]\nsays = 'Due'\nwrites = [{ set.run_at = [{ if = 'not jobs', sql = '{now}' }] }]\n");
        queue.runScript("UPDATE mail_jobs SET run_at = '2999-01-01 00:00:00' WHERE status = 'new';");
        const QString scheduled = queue.rows();
        QVERIFY(scheduled != before);
        QCOMPARE(ctlJson({"run-now", queue.url(), "--state", "scheduled", "--yes"})["kept"].toArray().size(),
                 ctlJson({"jobs", queue.url(), "--state", "scheduled"}).array().size());
        QCOMPARE(queue.rows(), scheduled);
    }

    void filesAsEditorsSaveThemWork()
    {
        const MailQueue queue(Engine::Sqlite);
        install("\xEF\xBB\xBF\r\n" + example("toml")
                                         .replace("\n", "\r\n\r\n")
                                         .replace("[jobs", "[Jobs")
                                         .replace("stale_after", "Stale-After")
                                         .replace("utc", "UTC")
                                         .replace("mail_jobs", "MAIL_JOBS"),
                "Mail.TOML");
        QCOMPARE(GuardHarness({.address = queue.address()}).look().context().settings.staleThreshold(), 2min);
        QS_CONTAINS(complaint({"profile", "check", install(QByteArray(profile::largestFile + 1, '\n')), queue.url()}),
                    "mail-queue.toml");
        QS_CONTAINS(
            complaint({"profile", "check", install("a" + QByteArray(".a").repeated(50'000) + " = 1"), queue.url()}),
            "at most");
    }

    void anIdWithoutItsTablesNameStillSortsAsANumber_data() { addEngineRows(); }
    void anIdWithoutItsTablesNameStillSortsAsANumber()
    {
        QFETCH(const Engine, engine);
        const MailQueue queue(engine);
        queue.runScript(
            "UPDATE mail_jobs SET status = 'failed', last_error = 'Refused'; UPDATE mail_jobs SET id = 10 WHERE id = 1;");
        install(example("toml").replace("id = \"j.id\"", "id = \"id\""));
        QCOMPARE(ctlJson({"jobs", queue.url()})[0]["id"], "10");
        GuardHarness harness({.address = queue.address()});
        QCOMPARE(harness.source().as<JobScanner>().failedJobs({}, harness.look().context()).items.value(0).id, "10");
    }

    void aProfileCannotWriteWhileItReads()
    {
        const MailQueue queue(Engine::Postgres);
        queue.runScript(
            "CREATE FUNCTION wipe() RETURNS text LANGUAGE sql AS 'DELETE FROM mail_workers RETURNING name';");
        const QString before = queue.rows();
        const QString path = install(example("toml").replace("j.template", "wipe()"));
        QS_CONTAINS(complaint({"profile", "check", path, queue.url()}), "read-only");
        QS_CONTAINS(complaint({"status", queue.url()}), "read-only");
        QCOMPARE(queue.rows(), before);
    }

    void rowsThatRowSecurityHidesAreNotAnEmptyQueue()
    {
        const MailQueue queue(Engine::Postgres);
        install(example("toml"));
        queue.runScript("ALTER TABLE mail_jobs ENABLE ROW LEVEL SECURITY;");
        GuardHarness harness({.address = queue.login("SELECT", {"mail_jobs", "mail_workers"})});
        QS_CONTAINS(failureOf([&] { harness.look(); }).message(), "row-level security");
    }

    void aBrokenProfileSpoilsNoOtherSourceAndIsNotReplacedUnseen()
    {
        install("format = ", "minion.toml");
        ProfileFixture other("solid-queue", Engine::Sqlite);
        QCOMPARE(kindsOf(GuardHarness(other).look().findings), QStringList{"profile-broken"});
        ProfileFixture minion("minion", Engine::Sqlite);
        QS_CONTAINS(complaint({"status", minion.database().url()}), "minion.toml:1:");
    }

    void eachOfSeveralSystemsCanBeChosen_data() { addEngineRows(); }
    void eachOfSeveralSystemsCanBeChosen()
    {
        QFETCH(const Engine, engine);
        CakephpFixture fixture(engine);
        fixture.database().runScript(example("sql"));
        install(example("toml"));
        const Assessment first = GuardHarness(fixture).look();
        QCOMPARE(first.traits().about.system, "cakephp-queue");
        QS_CONTAINS(first.findings.value(0).title, "mail-queue");

        const QString url = fixture.database().url() + (engine == Engine::Sqlite ? "#" : "?system=");
        QCOMPARE(ctlJson({"jobs", url + "mail-queue"}).array().size(), 5);
        QCOMPARE(ctlJson({"jobs", url + "cakephp-queue"}).array().size(), 0);
        QS_CONTAINS(complaint({"jobs", url + "minion"}), "it holds cakephp-queue, mail-queue");
        mustRun("queuescopectl", {"source", "add", "shop", fixture.database().url(), "--production"});
        QS_CONTAINS(complaint({"evict", url + "cakephp-queue", "--yes"}), "saved as shop");
        mustRun("queuescopectl", {"source", "add", "mail", url + "mail-queue"});
        QS_CONTAINS(complaint({"evict", url + "mail-queue", "--yes"}), "read-only");
        QFile::remove(paths::savedSources());
    }

    void anotherSchemaOrPrefixIsFoundAndWrittenApart()
    {
        MailQueue queue(Engine::Postgres);
        queue.runScript("CREATE SCHEMA \"Odd one\"; SET search_path = \"Odd one\";" + example("sql") +
                        example("sql").replace("mail_", "eu_"));
        install(example("toml").prepend("prefix = \"mail_\"\n"));
        QS_CONTAINS(GuardHarness({.address = queue.address()}).look().observation.notices.last().title,
                    "mail-queue:Odd one, mail-queue:Odd one/eu_");
        const QString before = queue.rows() + queue.dump("\"Odd one\".mail_jobs");
        GuardHarness harness(
            {.address = queue.address().withSystem("mail-queue:Odd one/eu_"), .policy = {.allowedAt = Clock().now()}});
        QCOMPARE(harness.act(Intent::onAll(Action::Retry)).applied, 1);
        QCOMPARE(queue.run("SELECT status FROM \"Odd one\".eu_jobs WHERE id = 2").scalar().toString(), "new");
        QCOMPARE(queue.rows() + queue.dump("\"Odd one\".mail_jobs"), before);
    }

    void everyKindOfTimeIsRead_data()
    {
        QTest::addColumn<QByteArray>("kind");
        QTest::addColumn<QByteArray>("conversion");
        QTest::newRow("with-zone") << QByteArray("with-zone") << QByteArray("timestamptz USING @ AT TIME ZONE 'UTC'");
        QTest::newRow("local") << QByteArray("local") << QByteArray("timestamp USING @ + interval '1 h'");
        QTest::newRow("seconds") << QByteArray("epoch-seconds") << QByteArray("float8 USING extract(epoch FROM @)");
        QTest::newRow("milliseconds") << QByteArray("epoch-milliseconds")
                                      << QByteArray("bigint USING extract(epoch FROM @) * 1000");
    }
    void everyKindOfTimeIsRead()
    {
        QFETCH(const QByteArray, kind);
        QFETCH(const QByteArray, conversion);
        const MailQueue queue(Engine::Postgres);
        queue.runScript("ALTER DATABASE " + queue.address().database.toUtf8() + " SET timezone = 'Asia/Kolkata';");
        for (const char* column : {"run_at", "locked_at", "sent_at", "seen_at"})
            queue.runScript(QByteArray("ALTER TABLE " + QByteArray(column[2] == 'e' ? "mail_workers" : "mail_jobs") +
                                       " ALTER @ TYPE " + conversion + ';')
                                .replace('@', column));
        install(example("toml").replace("utc", kind));
        SourceConfig config{.address = queue.address()};
        config.settings.assign("time-zone=Europe/Berlin");
        GuardHarness harness(config, parseInstant("2026-01-05T08:10:00Z"));
        QCOMPARE(harness.look().workers.value(0).worker.heartbeat.at, parseInstant("2026-01-05T09:00:00Z"));
        QCOMPARE(harness.stateOf("4"), "scheduled");
        const Instant sent = parseInstant("2026-01-05T08:00:00Z");
        QCOMPARE(harness.look().history.flow.sum({}, {sent, sent + 1min}).finished, 1);
        QCOMPARE(GuardHarness(config, parseInstant("2026-01-05T09:10:01Z")).stateOf("4"), "pending");
    }

    void everyBuiltInProfilePassesItsOwnCheck()
    {
        QCOMPARE(profile::builtInTexts().size(), 22);
        for (const auto& [id, engine] : ProfileFixture::all()) {
            ProfileFixture fixture(id, engine);
            fixture.addWorker("a", 1s);
            fixture.addJob({.state = JobState::Running, .worker = "a"});
            const QString path = QDir::home().filePath("copy.toml");
            writeFile(path, mustRun("queuescopectl", {"profile", "show", id}).toUtf8());
            QCOMPARE(ctlJson({"profile", "check", path, fixture.database().url()})["jobs"][0]["state"], "running");
        }
    }
};

QS_SUITE(ProfileTest)
#include "profile_test.moc"
