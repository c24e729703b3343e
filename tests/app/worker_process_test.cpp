#include "tests/support/cakephp_fixture.h"
#include "tests/support/command_line.h"
#include "tests/support/manual_store.h"

#include <QDir>
#include <QRandomGenerator>

#include <csignal>

using namespace qs;
using namespace qs::test;
using db::Engine;

namespace {

bool isRunning(const QString& pid)
{
    QFile status("/proc/" + pid + "/status");
    return status.open(QIODevice::ReadOnly) && !status.readAll().contains("zombie");
}

} // namespace

/// The runtime through the command line, with real processes and real signals.
class WorkerProcessTest : public QObject {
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
    }

    void cleanup()
    {
        m_reader.reset();
        m_database.reset();
    }

    void tenThousandJobsSurviveKillsAndStops()
    {
        constexpr int total = 10'000;
        const bool sqlite = m_database->engine() == Engine::Sqlite;
        m_database->runScript(
            QByteArray("CREATE TABLE completions (id bigint); CREATE TABLE effects (name text);") +
            (sqlite
                 ? "CREATE TRIGGER audit AFTER UPDATE OF state ON qs_jobs WHEN new.state = 'done' BEGIN INSERT INTO completions VALUES (new.id); END;"
                 : "CREATE FUNCTION audit() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN INSERT INTO completions VALUES (new.id); RETURN NULL; END';"
                   "CREATE TRIGGER audit AFTER UPDATE OF state ON qs_jobs FOR EACH ROW WHEN (new.state = 'done') EXECUTE FUNCTION audit();"));
        mustRun("queuescopectl", {"configure", m_url, "stale-threshold=300ms", "requeue-timeout=600ms", "retries=100"});
        mustRun("queuescopectl", {"queue", "set", m_url, "default", "--concurrency", "12", "--rate", "500/100ms"});
        const QString ran = m_folder->filePath("ran");
        mustRun("queuescopectl", {"enqueue", m_url, "--jsonl", "-"},
                (QJsonDocument(QJsonObject{{"program", QJsonArray{"sh", "-c", "echo $QUEUESCOPE_JOB_ID >> $0", ran}}})
                     .toJson(QJsonDocument::Compact) +
                 '\n')
                    .repeated(total));
        api::Store store(m_url.toStdString());
        store.saveSchedule({"often", api::Every{50ms}, api::Reducer{api::Sql{"INSERT INTO effects VALUES ('often')"}}});

        std::array<std::unique_ptr<Process>, 4> workers{worker(), worker(), worker(), worker()};
        QRandomGenerator random(2026);
        const auto done = [this] {
            return column("SELECT COUNT(*) FROM qs_jobs WHERE state = 'done' AND schedule IS NULL").toInt();
        };
        int rounds = 0;
        for (; done() < total && rounds < 500; ++rounds) {
            addDueCronSlots(store, rounds);
            std::unique_ptr<Process>& victim = workers.at(random.bounded(4));
            victim->sendSignal(rounds % 2 == 0 ? SIGKILL : SIGSTOP);
            if (rounds % 2 == 0)
                victim = worker();
            // A worker stopped with SQLite's lock in hand lets nobody progress, so the wait also ends by time.
            const int before = done();
            std::ignore = QTest::qWaitFor(
                [&] { return done() >= std::min(total, before + (rounds % 2 == 0 ? 100 : 700)); }, 1500);
            victim->sendSignal(SIGCONT);
        }
        QCOMPARE(done(), total);
        QVERIFY(eventually(
            [&] { return column("SELECT COUNT(*) FROM qs_history WHERE schedule LIKE 'cron%'").toInt() > rounds; }));
        workers = {};

        QCOMPARE(column("SELECT id FROM completions GROUP BY id HAVING COUNT(*) > 1"), "");
        const QByteArrayList lines = readFile(ran).trimmed().split('\n');
        QCOMPARE(QSet(lines.begin(), lines.end()).size(), total);
        QCOMPARE(
            column(
                "SELECT schedule FROM qs_jobs WHERE schedule IS NOT NULL GROUP BY schedule, due HAVING COUNT(*) > 1"),
            "");
        QCOMPARE(
            column("SELECT COUNT(*) FROM effects"),
            column(
                "SELECT COUNT(*) FROM (SELECT DISTINCT schedule, due FROM qs_history WHERE lane = 'reducer' AND outcome = 'done') t"));
        const int rescued = column("SELECT COUNT(*) FROM qs_jobs WHERE attempts > 1").toInt();
        QVERIFY(rounds >= 10 && rescued > 0);
        qInfo("%d signals, %d jobs rescued, %d executions", rounds, rescued, static_cast<int>(lines.size()));
    }

    void childrenDieWithAKilledWorkerAndItsJobIsRescuedAtOnce()
    {
        const QString pidFile = m_folder->filePath("pid");
        mustRun("queuescopectl",
                {"enqueue", m_url, "--", "sh", "-c",
                 "test $QUEUESCOPE_ATTEMPT = 2 || { sleep 3600 & echo $! > $0.new; mv $0.new $0; wait; }", pidFile});
        auto first = worker();
        QVERIFY(eventually([&] { return QFile::exists(pidFile); }));
        const QString grandchild = QString::fromUtf8(readFile(pidFile)).trimmed();
        QVERIFY(isRunning(grandchild));
        first.reset();
        QVERIFY(eventually([&] { return !isRunning(grandchild); }));
        mustRun("queuescopectl", {"worker", m_url, "--until-empty"});
        QCOMPARE(column("SELECT state || attempts FROM qs_jobs"), "done2");
    }

    void sigtermDrains()
    {
        const QString gate = m_folder->filePath("gate");
        mustRun("queuescopectl", {"enqueue", m_url, "--", "sh", "-c",
                                  "touch $0.began; until test -e $0; do sleep 0.05; done; echo finished", gate});
        const auto running = worker();
        QVERIFY(eventually([&] { return QFile::exists(gate + ".began"); }));
        running->sendSignal(SIGTERM);
        writeFile(gate, {});
        QCOMPARE(running->finish().status, 0);
        QCOMPARE(ctlJson({"job", m_url, "1"})["output"].toString(), "finished\n");
        QVERIFY(ctlJson({"workers", m_url}).array().isEmpty());
    }

    void aPidMeansTheRowHeardLast()
    {
        const auto running = worker();
        QVERIFY(becomes("SELECT COUNT(*) FROM qs_workers", "1"));
        m_database->run(
            "INSERT INTO qs_workers SELECT 'a-former', host, pid, started - 9000000, heartbeat - 9000000, 0, queues, abilities FROM qs_workers");
        QCOMPARE(ctlJson({"stop", m_url, "--pid", QString::number(running->processId()), "--yes"})["applied"].toInt(),
                 1);
        QCOMPARE(running->finish().status, 0);
        QCOMPARE(column("SELECT worker || stop_requested FROM qs_workers"), "a-former0");
    }

    void aHeldLockIsAFindingAndNobodysSilence()
    {
        if (m_database->engine() != Engine::Sqlite)
            QSKIP("Only SQLite has one write lock");
        mustRun("queuescopectl", {"configure", m_url, "stale-threshold=1s"});
        const auto one = worker();
        const auto two = worker();
        QVERIFY(becomes("SELECT COUNT(*) FROM qs_workers", "2"));
        const QString keys = column("SELECT worker FROM qs_workers ORDER BY 1");
        {
            const auto connection = db::Connection::open(m_database->address(), db::Access::ReadWrite, {.lock = 30s});
            const db::Transaction holding(*connection, db::Access::ReadWrite);
            QVERIFY(eventually([&] { return ctl({"status", m_url}).out.contains("write lock pauses"); }));
            QVERIFY(ctlJson({"workers", m_url, "--state", "stale"}).array().isEmpty());
        }
        QVERIFY(becomes(
            "SELECT COUNT(*) FROM qs_workers WHERE heartbeat > (SELECT MAX(ended) FROM qs_pauses) + 1500000", "2"));
        QCOMPARE(column("SELECT worker FROM qs_workers ORDER BY 1"), keys);
    }

    void aStoppedWorkersTransactionTimesOut()
    {
        if (m_database->engine() != Engine::Postgres)
            QSKIP("Only a server can end a transaction");
        m_database->run("CREATE TABLE effects (n integer)");
        mustRun("queuescopectl", {"schedule", "add", m_url, "slow", "--at", "2026-01-01T00:00:00Z", "--budget", "3s",
                                  "--sql", "INSERT INTO effects SELECT 1 FROM pg_sleep(1.5)"});
        const auto stopped = worker();
        QVERIFY(becomes("SELECT COUNT(*) FROM pg_stat_activity WHERE wait_event = 'PgSleep'", "1"));
        stopped->sendSignal(SIGSTOP);
        const auto other = worker();
        QVERIFY(becomes("SELECT outcome FROM qs_history", "done"));
        stopped->sendSignal(SIGCONT);
        stopped->sendSignal(SIGTERM);
        QCOMPARE(stopped->finish().status, 0);
        QCOMPARE(column("SELECT COUNT(*) FROM effects"), "1");
        QCOMPARE(column("SELECT outcome FROM qs_history"), "done");
    }

    void orphansAreListedCleanedAndRestored()
    {
        for (const auto& [id, timeout] : {std::pair("far", "30d"), {"near", "1h"}, {"trimmed", "30d"}, {"open", "30d"}})
            mustRun("queuescopectl", {"workflow", "start", m_url, id, "--timeout", timeout});
        mustRun("queuescopectl", {"workflow", "close", m_url, "far", "--set", "orphan-cleanup=off"});
        mustRun("queuescopectl", {"workflow", "close", m_url, "near"});
        mustRun("queuescopectl", {"workflow", "close", m_url, "trimmed"});
        QCOMPARE(ctlJson({"workflow", "list", m_url}).array().size(), 4);
        QCOMPARE(ctlJson({"timers", m_url, "--state", "orphan"}).array().size(), 2);
        const QString before = m_database->dump("qs_timers");
        const QJsonDocument cleaned = ctlJson({"cleanup", m_url, "orphan-timers", "--yes"});
        QCOMPARE(cleaned["applied"].toInt(), 1);
        QCOMPARE(column("SELECT workflow FROM qs_runs r JOIN qs_timers t ON t.run = r.id ORDER BY 1"), "near open");
        mustRun("queuescopectl", {"undo", cleaned["receipt"].toString(), "--source", m_url, "--yes"});
        QCOMPARE(m_database->dump("qs_timers"), before);
    }

    void bulkInputIsAllOrNothingAndMistakesAreNamed()
    {
        const QString file = m_folder->filePath("jobs.jsonl");
        writeFile(
            file,
            "\xEF\xBB\xBF{\"Program\": [\"true\"]}\r\n\r\n{\"handler\": \"h\", \"payload\": {\"n\": 1}, \"prority\": 1}\r\n");
        QS_CONTAINS(complaint({"enqueue", m_url, "--jsonl", file}), "Line 3: \"prority\"");
        QCOMPARE(column("SELECT COUNT(*) FROM qs_jobs"), "0");
        writeFile(file, readFile(file).replace("prority", "priority"));
        QCOMPARE(ctl({"enqueue", m_url, "--jsonl", file, "--in", "1h"}).out, "1\n2\n");
        QCOMPARE(ctlJson({"cancel", m_url, "--job", "1", "--yes"})["applied"].toInt(), 1);
        QCOMPARE(ctlJson({"jobs", m_url, "--state", "scheduled"})[0]["id"].toString(), "2");

        QS_CONTAINS(complaint({"enqueue", m_url}), "Say what to run");
        QS_CONTAINS(complaint({"schedule", "add", m_url, "s", "--cron", "61 * * * *", "--", "true"}), "minute");
        QS_CONTAINS(complaint({"schedule", "pause", m_url, "absent"}), "No schedule");
        QS_CONTAINS(complaint({"schedule", "list", file + ".absent"}), "does not exist");
        CakephpFixture foreign(m_database->engine());
        QS_CONTAINS(complaint({"enqueue", foreign.database().url(), "--", "true"}), "cakephp-queue");
        QCOMPARE(ctl({"schedule", "next", "30 2 * * *", "--zone", "Europe/Berlin", "--from", "2026-03-28T12:00:00Z",
                      "--count", "2"})
                     .out,
                 "2026-03-29T01:00:00Z\n2026-03-30T00:30:00Z\n");
    }

private:
    std::unique_ptr<Process> worker() const
    {
        return std::make_unique<Process>("queuescopectl", QStringList{"worker", m_url});
    }

    /// A cron reducer and a cron procedure whose slot at the start of this minute every worker finds due at once.
    static void addDueCronSlots(api::Store& store, int round)
    {
        const std::string name = "cron-" + std::to_string(round);
        const Duration slot = std::chrono::floor<std::chrono::minutes>(Clock().now()).time_since_epoch();
        store.saveSchedule(
            {name + "r", api::Cron{"* * * * *"}, api::Reducer{api::Sql{"INSERT INTO effects VALUES ('cron')"}}});
        store.saveSchedule({name + "p", api::Cron{"* * * * *"}, api::Job{api::Program{{"true"}}}});
        store.query(
            "UPDATE qs_schedules SET next_due = next_due - 60000000, wake = wake - 60000000 WHERE name IN (?, ?) AND next_due = ?",
            {name + "r", name + "p", std::to_string((slot + 1min).count())});
    }

    /// Takes no write lock.
    QString column(const QString& query)
    {
        if (!m_reader)
            m_reader =
                db::Connection::open(m_database->address(), db::Access::ReadOnly, {.statement = 1min, .lock = 30s});
        QStringList cells;
        for (const db::Row& row : db::Transaction(*m_reader, db::Access::ReadOnly).run(query).rows)
            cells << row[0].toString();
        return cells.join(' ');
    }

    bool becomes(const QString& query, const QString& expected)
    {
        return eventually([&] { return column(query) == expected; });
    }

    std::unique_ptr<Database> m_database;
    std::unique_ptr<db::Connection> m_reader;
    std::unique_ptr<QTemporaryDir> m_folder;
    QString m_url;
};

QS_SUITE(WorkerProcessTest)
#include "worker_process_test.moc"
