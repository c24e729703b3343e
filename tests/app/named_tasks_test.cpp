#include "tests/support/command_line.h"
#include "tests/support/manual_store.h"
#include "tests/support/pooler.h"

#include <QRandomGenerator>
#include <csignal>

using namespace qs;
using namespace qs::test;
using db::Engine;

/// Enqueueing by SQL, workers with --tasks, pauses and limits, through real processes.
class NamedTasksTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase_data() { addStoreRows(); }

    void init()
    {
        QFETCH_GLOBAL(const Engine, engine);
        m_database = std::make_unique<Database>(engine);
        m_url = m_database->url();
        m_folder = std::make_unique<QTemporaryDir>();
        mustRun("queuescopectl", {"configure", m_url, "pool-size=4"});
        defineTask("cat");
    }

    void cleanup() { m_database.reset(); }

    void anInsertEnqueuesInsideItsTransaction()
    {
        m_database->runScript(
            "BEGIN; INSERT INTO qs_enqueue (task) VALUES ('Send-Mail'); ROLLBACK;"
            "INSERT INTO qs_enqueue (task, payload, queue) VALUES ('Send-Mail', 'für ''dich''', 'mail');"
            "INSERT INTO qs_enqueue (task, due, priority, unique_key) VALUES ('Send-Mail', '2099-01-01T01:00:00+01:00', -3, 'k'), ('Send-Mail', NULL, 0, 'k');");
        const QMap<QString, QString> mistakes{{"(payload) VALUES ('x')", "task must"},
                                              {"(task, queue) VALUES ('t', '')", "queue must"},
                                              {"(task) VALUES ('a\nb')", "task must"},
                                              {"(task, due) VALUES ('t', '9999-01-01')", "due must"},
                                              {"(task, priority) VALUES ('t', 'high')",
                                               m_database->engine() == Engine::Sqlite ? "priority must" : "integer"}};
        for (const auto& [row, cause] : mistakes.asKeyValueRange()) {
            const auto inserted =
                attempt([&, values = row] { m_database->run(QString("INSERT INTO qs_enqueue " + values)); });
            QVERIFY2(!inserted, qPrintable(row));
            QS_CONTAINS(inserted.error().message(), cause);
        }
        drain();
        const QJsonDocument jobs = ctlJson({"jobs", m_url});
        QCOMPARE(jobs.array().size(), 2);
        QCOMPARE(jobs[0]["due"].toString(), "2099-01-01T00:00:00Z");
        QCOMPARE(jobs[0]["priority"].toInt(), -3);
        QCOMPARE(ctlJson({"job", m_url, jobs[1]["id"].toString()})["output"].toString(), "für 'dich'");
    }

    void aWorkerWithTasksRunsNothingElse()
    {
        const QString marker = m_folder->filePath("ran");
        m_database->run("CREATE TABLE effects (n integer)");
        mustRun("queuescopectl", {"enqueue", m_url, "--", "touch", marker});
        mustRun("queuescopectl", {"enqueue", m_url, "--handler", "touch"});
        mustRun("queuescopectl", {"workflow", "start", m_url, "w", "--timeout", "1h", "--", "touch", marker});
        mustRun("queuescopectl", {"schedule", "add", m_url, "r", "--at", "2026-01-01T00:00:00Z", "--sql",
                                  "INSERT INTO effects VALUES (1)"});
        mustRun("queuescopectl", {"enqueue", m_url, "--handler", "Send-Mail"});
        drain();
        QVERIFY(!QFile::exists(marker));
        QCOMPARE(m_database->runScript("SELECT COUNT(*) FROM effects;"), "0");
        QCOMPARE(m_database->runScript("SELECT task FROM qs_jobs WHERE attempts > 0;"), "Send-Mail");
    }

    void aTaskThatNoWorkerHasIsAFinding()
    {
        m_database->run("INSERT INTO qs_enqueue (task) VALUES ('Send-Mial')");
        m_database->run("UPDATE qs_jobs SET due = due - 20000000");
        const auto running = worker();
        QVERIFY(eventually([&] { return ctl({"status", m_url}).out.contains("No worker has the task Send-Mial"); }));
        QCOMPARE(ctlJson({"queues", m_url})[0]["state"].toString(), "unserved");
        running->sendSignal(SIGHUP);
        QCOMPARE(running->finish().status, 0);
    }

    void pausesAndLimitsAreHoldsAndCanBeUndone()
    {
        enqueueMany(3, "NULL");
        const QJsonDocument paused = ctlJson({"pause", m_url, "--queue", "mail", "--yes"});
        drain();
        QCOMPARE(ctlJson({"queues", m_url})[0]["state"].toString(), "paused");
        QCOMPARE(ctlJson({"queues", m_url})[0]["held"].toInt(), 3);
        QS_CONTAINS(complaint({"pause", m_url, "--queue", "mail", "--yes"}), "paused already");
        ctlJson({"undo", paused["receipt"].toString(), "--source", m_url, "--yes"});
        QCOMPARE(ctl({"queue", "set", m_url, "mail", "--concurrency", "1"}).out, "mail: 1 at once\n");
        QCOMPARE(ctlJson({"queue", "set", m_url, "mail", "--rate", "2/h"})["concurrency"].toInt(), 1);
        const auto running = worker();
        QVERIFY(eventually([&] { return done() == 2; }));
        QS_CONTAINS(ctl({"why", m_url, "3"}).out, "at its limit of 1 at once, 2 in 1 h");
        QCOMPARE(ctl({"status", m_url}).status, 0);
        mustRun("queuescopectl", {"queue", "set", m_url, "mail", "--rate", "none"});
        QVERIFY(eventually([&] { return done() == 3; }));
    }

    void noLimitIsExceededUnderKillsAndStops()
    {
        constexpr int total = 600;
        // The database itself notes each start, with how many of the queue's jobs and of its key's then run.
        const QByteArray noteStart =
            "INSERT INTO starts SELECT new.started, (SELECT COUNT(*) FROM qs_jobs WHERE state = 'running'),"
            " (SELECT COUNT(*) FROM qs_jobs WHERE state = 'running' AND lock_key = new.lock_key);";
        m_database->runScript(
            "CREATE TABLE starts (at bigint, running integer, of_key integer);" +
            (m_database->engine() == Engine::Sqlite
                 ? QByteArray(
                       "CREATE TRIGGER audit AFTER UPDATE OF state ON qs_jobs WHEN new.state = 'running' BEGIN " +
                       noteStart + " END;")
                 : QByteArray(
                       "CREATE FUNCTION audit() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN " + noteStart +
                       " RETURN NULL; END $$;"
                       "CREATE TRIGGER audit AFTER UPDATE OF state ON qs_jobs FOR EACH ROW WHEN (new.state = 'running') EXECUTE FUNCTION audit();")));
        mustRun("queuescopectl", {"configure", m_url, "stale-threshold=300ms", "requeue-timeout=600ms", "retries=100"});
        mustRun("queuescopectl", {"queue", "set", m_url, "mail", "--concurrency", "3", "--rate", "20/250ms"});
        defineTask("sleep\", \"0.01");
        enqueueMany(total, "CASE WHEN n % 2 = 0 THEN 'key-' || (n % 3) END");
        std::array<std::unique_ptr<Process>, 3> workers{worker(), worker(), worker()};
        QRandomGenerator random(2026);
        for (int round = 0; done() < total && round < 200; ++round) {
            std::unique_ptr<Process>& victim = workers.at(random.bounded(3));
            victim->sendSignal(round % 2 == 0 ? SIGKILL : SIGSTOP);
            if (round % 2 == 0)
                victim = worker();
            const int before = done();
            std::ignore = QTest::qWaitFor([&] { return done() >= std::min(total, before + 30); }, 1500);
            victim->sendSignal(SIGCONT);
        }
        QCOMPARE(done(), total);
        workers = {};
        QCOMPARE(m_database->runScript("SELECT MAX(running) || ' ' || MAX(of_key) FROM starts;"), "3 1");
        const int densest =
            m_database
                ->runScript(
                    "SELECT MAX((SELECT COUNT(*) FROM starts b WHERE b.at >= a.at AND b.at < a.at + 250000)) FROM starts a;")
                .toInt();
        QVERIFY2(densest > 3 && densest <= 20, qPrintable(QString::number(densest)));
    }

    void itWorksBehindPgBouncer()
    {
        if (m_database->engine() != Engine::Postgres)
            QSKIP("Only a server has a pooler");
        const Pooler pooler(m_database->address(), 2);
        const QString url = QString(m_url).replace(':' + QString::number(m_database->address().port),
                                                   ':' + QString::number(pooler.address().port));
        mustRun("queuescopectl", {"queue", "set", url, "mail", "--concurrency", "2"});
        mustRun("queuescopectl", {"enqueue", url, "--handler", "Send-Mail"});
        enqueueMany(50, "NULL");
        mustRun("queuescopectl", {"worker", url, "--until-empty", "--tasks", taskFile()});
        QCOMPARE(done(), 51);
    }

    void aRoleThatMayEnqueueMayDoNothingElse()
    {
        if (m_database->engine() != Engine::Postgres)
            QSKIP("Only a server has roles");
        const QByteArray role = "app_" + m_database->address().database.toUtf8();
        m_database->runScript("CREATE ROLE " + role + "; GRANT INSERT ON qs_enqueue TO " + role + "; SET ROLE " + role +
                              "; CREATE TEMP TABLE qs_jobs (n integer); INSERT INTO qs_enqueue (task) VALUES ('t');");
        QCOMPARE(m_database->runScript("SELECT kind FROM qs_jobs;"), "handler");
        QVERIFY(
            !attempt([&] { m_database->runScript("SET ROLE " + role + "; UPDATE qs_jobs SET kind = 'program';"); }));
    }

    void mistakesAreNamed()
    {
        const QMap<QByteArray, QString> mistakes{{"", "names no task"},
                                                 {"[a]\nprogramm = [\"x\"]", "program"},
                                                 {"[a]\nprogram = []", "Name the program"},
                                                 {"[a.b]\nprogram = [\"x\"]", "in quotes"},
                                                 {"program = [\"x\"]", "in brackets"}};
        for (const auto& [content, cause] : mistakes.asKeyValueRange()) {
            writeFile(taskFile(), content);
            QS_CONTAINS(complaint({"worker", m_url, "--tasks", taskFile()}), cause);
        }
        QS_CONTAINS(complaint({"queue", "set", m_url, "mail", "--concurrency", "0"}), "pause the queue");
        QS_CONTAINS(complaint({"queue", "set", m_url, "mail", "--rate", "5"}), "100/1m");
        writeFile(taskFile(), "\r\n");
        QS_CONTAINS(complaint({"workflow", "start", m_url, "w", "--timeout", "1h", "--steps", taskFile()}), "empty");
        Process latin("sh", {"-c", "\"$0\" enqueue \"$1\" -- echo $(printf 'f\\374r')",
                             QUEUESCOPE_BUILD "/bin/queuescopectl", m_url});
        QS_CONTAINS(latin.finish().err, "Argument 5 is not UTF-8");
        QVERIFY(ctlJson({"jobs", m_url}).array().isEmpty());
    }

private:
    QString taskFile() const { return m_folder->filePath("tasks.toml"); }
    void defineTask(const QByteArray& program) const
    {
        writeFile(taskFile(), "\xEF\xBB\xBF[Send-Mail]\r\n\r\nProgram = [\"" + program + "\"]\r\n");
    }
    void drain() const { mustRun("queuescopectl", {"worker", m_url, "--until-empty", "--tasks", taskFile()}); }
    std::unique_ptr<Process> worker() const
    {
        return std::make_unique<Process>("queuescopectl", QStringList{"worker", m_url, "--tasks", taskFile()});
    }
    void enqueueMany(int count, const QByteArray& lock) const
    {
        m_database->runScript("WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < " +
                              QByteArray::number(count) +
                              ") INSERT INTO qs_enqueue (task, queue, lock_key) SELECT 'Send-Mail', 'mail', " + lock +
                              " FROM numbers;");
    }
    /// Takes no write lock, which a stopped worker may hold.
    int done() const
    {
        const auto reader =
            db::Connection::open(m_database->address(), db::Access::ReadOnly, {.statement = 1min, .lock = 30s});
        return static_cast<int>(db::Transaction(*reader, db::Access::ReadOnly)
                                    .run("SELECT COUNT(*) FROM qs_jobs WHERE state = 'done'")
                                    .scalar()
                                    .toInteger());
    }

    std::unique_ptr<Database> m_database;
    std::unique_ptr<QTemporaryDir> m_folder;
    QString m_url;
};

QS_SUITE(NamedTasksTest)
#include "named_tasks_test.moc"
