#include "tests/support/manual_store.h"

#include <QTcpServer>
#include <QTcpSocket>

#include <thread>

using namespace qs;
using namespace qs::test;
using api::Context;

namespace {

/// A worker on a thread, through the public interface alone.
class Running {
public:
    using Functions = std::map<std::string, api::Worker::Function>;

    Running(const std::string& address, const Functions& jobs = {}, const api::Settings& settings = {})
        : m_worker(address, {.settings = settings})
    {
        for (const auto& [name, function] : jobs)
            m_worker.handleJob(name, function);
        m_thread = std::jthread([this] {
            m_worker.run();
            ended = true;
        });
    }
    ~Running() { m_worker.abort(); }
    Q_DISABLE_COPY_MOVE(Running)

    api::Worker& worker() { return m_worker; }
    std::atomic_bool ended = false;

private:
    api::Worker m_worker;
    std::jthread m_thread;
};

void holdUntilStopped(Context& job)
{
    job.sleepFor(1h);
}

} // namespace

class WorkerTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase_data() { addStoreRows(); }

    void init()
    {
        QFETCH_GLOBAL(const db::Engine, engine);
        m_database = std::make_unique<Database>(engine);
        m_address = m_database->url().toStdString();
        m_store.emplace(m_address);
        m_store->query("CREATE TABLE log (n integer, what text)");
    }

    void cleanup()
    {
        m_store.reset();
        m_database.reset();
    }

    void aReducerRunsBetweenASleepingProceduresWrites()
    {
        const std::string append = "INSERT INTO log SELECT COUNT(*), CAST(? AS text) FROM log";
        const Running running(
            m_address, {{"procedure", [&](Context& job) {
                             job.query(append, {"before"});
                             api::Store(m_address).saveSchedule(
                                 {"r", api::Once{Clock().now() + 100ms},
                                  api::Reducer{api::Sql{"INSERT INTO log SELECT COUNT(*), 'reducer' FROM log"}}});
                             while (job.query("SELECT 1 FROM qs_history").empty() && job.sleepFor(200ms)) {
                             }
                             job.query(append, {"after"});
                         }}});
        m_store->saveSchedule({"p", api::Once{Clock().now()}, api::Job{api::Handler{"procedure"}}});
        QVERIFY(becomes("SELECT what FROM log ORDER BY n", "before reducer after"));
        QVERIFY(
            becomes("SELECT lane || ':' || outcome FROM qs_history WHERE due <= began AND began <= ended ORDER BY id",
                    "reducer:done procedure:done"));
    }

    void aFullPoolDelaysOnlyProcedures()
    {
        const Running running(m_address, {{"hold", holdUntilStopped}}, {{"pool-size", "2"}});
        for (const char* name : {"a", "b", "c"})
            m_store->saveSchedule({name, api::Once{Clock().now()}, api::Job{api::Handler{"hold"}}});
        QVERIFY(becomes("SELECT state FROM qs_jobs ORDER BY state", "ready running running"));
        m_store->saveSchedule(
            {"fast", api::Every{200ms}, api::Reducer{api::Sql{"INSERT INTO log VALUES (1, 'tick')"}}});
        // Ten ticks in a row on the grid, none missed; a busy machine may need more than one try.
        QVERIFY(becomes(
            "SELECT MAX(due) - MIN(due) FROM (SELECT due FROM qs_history ORDER BY id DESC LIMIT 11) t HAVING COUNT(*) = 11",
            "2000000"));
        QCOMPARE(column("SELECT state FROM qs_jobs ORDER BY state"), "ready running running");
    }

    void severalWorkersRunEachJobAndEachTickOnce()
    {
        constexpr int count = 3000;
        std::vector<std::atomic_int> runs(count);
        const Running::Functions handlers{{"count", [&](Context& job) { ++runs.at(std::stoul(job.payload())); }}};
        std::vector<api::Job> jobs;
        jobs.reserve(count);
        for (int index = 0; index < count; ++index)
            jobs.push_back({api::Handler{"count", std::to_string(index)}});
        m_store->saveSchedule({"tick", api::Every{20ms}, api::Reducer{api::Sql{"INSERT INTO log VALUES (1, 'tick')"}}});
        {
            const Running one(m_address, handlers);
            const Running two(m_address, handlers);
            const Running three(m_address, handlers);
            m_store->enqueueAll(jobs);
            QVERIFY(becomes("SELECT COUNT(*) FROM qs_jobs WHERE state = 'done' AND attempts = 1", "3000"));
            QVERIFY(eventually([&] { return column("SELECT COUNT(*) FROM log").toInt() > 20; }));
        }
        QVERIFY(std::ranges::all_of(runs, [](const std::atomic_int& each) { return each == 1; }));
        QCOMPARE(column("SELECT COUNT(DISTINCT due) FROM qs_history"), column("SELECT COUNT(*) FROM log"));
        QCOMPARE(column("SELECT COUNT(*) FROM qs_workers"), "0");
        // Batching shows in how few distinct moments the claims were made at.
        QVERIFY(column("SELECT COUNT(DISTINCT started) FROM qs_jobs").toInt() < count / 2);
    }

    void aLongJobHoldsBackNoJobClaimedWithIt()
    {
        std::vector<api::Job> jobs(600, {api::Handler{"quick"}});
        jobs[300] = {api::Handler{"hold"}};
        m_store->enqueueAll(jobs);
        const Running single(m_address, {{"quick", [](Context&) {}}, {"hold", holdUntilStopped}}, {{"pool-size", "1"}});
        QVERIFY(becomes(
            "SELECT state || '/' || attempts || '/' || COUNT(*) FROM qs_jobs GROUP BY state, attempts ORDER BY 1",
            "done/1/300 ready/0/299 running/1/1"));
    }

    void programsKeepTheirStatusAndCappedOutputAndSeeNoShell()
    {
        const auto literal = m_store->enqueue({api::Program{{"echo", "$HOME; *"}}});
        const auto noisy = m_store->enqueue(
            {.work = api::Program{{"sh", "-c", "echo first; head -c 900000 /dev/zero; printf '\\377last' >&2; exit 7"}},
             .retries = 0});
        const auto missing =
            m_store->enqueue({.work = api::Program{{"no-such-program"}}, .retries = 1, .backoff = 10ms});
        const auto slow = m_store->enqueue({.work = api::Program{{"sleep", "3600"}}, .timeout = 100ms, .retries = 0});
        api::Worker(m_address).runUntilEmpty();
        QCOMPARE(status(literal).output, "$HOME; *\n");
        const api::JobStatus loud = status(noisy);
        QVERIFY(loud.code == 7 && loud.output.starts_with("first") && loud.output.ends_with("last") &&
                loud.output.size() < 200'000);
        QVERIFY(status(missing).attempts == 2 && status(missing).error.contains("no-such-program"));
        QCOMPARE(status(slow).error, "Timed out after 100ms");
    }

    void requestsSucceedOnlyOn2xx()
    {
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        QByteArray received;
        connect(&server, &QTcpServer::newConnection, this, [&] {
            QTcpSocket* socket = server.nextPendingConnection();
            connect(socket, &QTcpSocket::readyRead, socket, [socket, &received] {
                const QByteArray request = socket->readAll();
                received += request;
                socket->write(QByteArray("HTTP/1.1 ") + (request.contains("/moved") ? "302" : "200") +
                              " X\r\nLocation: /\r\nContent-Length: 2\r\n\r\nok");
            });
        });
        qputenv("TEST_TOKEN", "Bearer hidden");
        qputenv("no_proxy", "127.0.0.1");
        const std::string url = "http://127.0.0.1:" + std::to_string(server.serverPort());
        const auto posted = m_store->enqueue(
            {api::HttpRequest{url, "POST", {{"X-Kind", "test"}}, {{"Authorization", "TEST_TOKEN"}}, "hello"}});
        m_store->enqueue({.work = api::HttpRequest{url + "/moved"}, .retries = 0});
        const Running running(m_address);
        QVERIFY(becomes("SELECT state || code FROM qs_jobs ORDER BY id", "done200 failed302"));
        QCOMPARE(status(posted).output, "ok");
        QVERIFY(received.contains("Authorization: Bearer hidden") && received.contains("X-Kind: test") &&
                received.contains("hello"));
        QVERIFY(!m_database->dump("qs_jobs").contains("hidden"));
    }

    void cancelEndsARunningJobWhileHeartbeatsGoOn()
    {
        const Running running(m_address, {{"hold", holdUntilStopped}}, {{"stale-threshold", "500ms"}});
        const auto id = m_store->enqueue({api::Handler{"hold"}});
        QVERIFY(
            becomes("SELECT j.state FROM qs_jobs j, qs_workers w WHERE w.heartbeat > j.started + 600000", "running"));
        QVERIFY(m_store->cancel(id));
        QVERIFY(becomes("SELECT state FROM qs_jobs", "cancelled"));
        QVERIFY(!m_store->cancel(id));
    }

    void anEvictedWorkerEndsItsJobAndRegistersAnew()
    {
        const Running running(m_address, {{"once", [](Context& job) {
                                               job.query("INSERT INTO log VALUES (1, 'started')");
                                               job.sleepFor(job.attempt() == 1 ? 1h : 0h);
                                           }}});
        m_store->enqueue({api::Handler{"once"}});
        QVERIFY(becomes("SELECT what FROM log", "started"));
        const QString key = column("SELECT worker FROM qs_workers");
        m_store->query("DELETE FROM qs_workers");
        QVERIFY(becomes("SELECT state || attempts FROM qs_jobs", "done2"));
        QVERIFY(column("SELECT worker FROM qs_workers") != key);
    }

    void aWorkerThatCannotWriteHeartbeatsClaimsNothing()
    {
        if (m_database->engine() == db::Engine::Sqlite)
            QSKIP("Only a server can be out of reach for one worker and not for the others");
        std::atomic_bool stopped = false;
        const Running running(
            m_address, {{"hold", [&](Context& job) { stopped = !job.sleepFor(1h); }}, {"later", [](Context&) {}}},
            {{"stale-threshold", "500ms"}, {"requeue-timeout", "2s"}, {"self-healing", "off"}});
        m_store->enqueue({api::Handler{"hold"}});
        QVERIFY(becomes("SELECT state FROM qs_jobs", "running"));
        m_database->runScript("ALTER TABLE qs_workers ADD CONSTRAINT no_heartbeats CHECK (heartbeat < 0) NOT VALID;");
        QVERIFY(eventually([&] { return stopped.load(); }));
        m_database->runScript(
            "CREATE FUNCTION note() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN INSERT INTO log VALUES (1, NEW.state); RETURN NEW; END';"
            "CREATE TRIGGER claims AFTER UPDATE ON qs_jobs FOR EACH ROW WHEN (NEW.id = 2) EXECUTE FUNCTION note();");

        // The transaction that makes a delayed job ready would also claim it.
        m_store->enqueue({.work = api::Handler{"later"}, .delay = 50ms});
        QVERIFY(eventually([&] { return !column("SELECT what FROM log").isEmpty(); }));
        QCOMPARE(column("SELECT what FROM log"), "ready");
        m_database->runScript("ALTER TABLE qs_workers DROP CONSTRAINT no_heartbeats;");
        QVERIFY(becomes("SELECT state FROM qs_jobs WHERE id = 2", "done"));
    }

    void aReleasedJobIsEndedAndItsOutcomeDropped()
    {
        std::atomic_bool started = false;
        std::atomic_bool stopped = false;
        const Running running(m_address, {{"hold", [&](Context& job) {
                                               started = true;
                                               stopped = !job.sleepFor(1h);
                                           }}});
        m_store->enqueue({api::Handler{"hold"}});
        QVERIFY(eventually([&] { return started.load(); }));
        m_store->query("UPDATE qs_jobs SET worker = 'someone-else'");
        QVERIFY(eventually([&] { return stopped.load(); }));
        QCOMPARE(column("SELECT state || worker FROM qs_jobs"), "runningsomeone-else");
    }

    void drainingFinishesAndAbortingHandsBack()
    {
        std::atomic_bool mayEnd = false;
        std::atomic_int started = 0;
        const auto hold = [&](Context& job) {
            ++started;
            holdUntilStopped(job);
        };
        const auto gate = [&](Context& job) {
            ++started;
            while (!mayEnd && job.sleepFor(5ms)) {
            }
        };
        Running running(m_address, {{"hold", hold}, {"gate", gate}}, {{"pool-size", "2"}});
        m_store->enqueueAll({{api::Handler{"gate"}}, {api::Handler{"hold"}}, {api::Handler{"gate"}}});
        const std::string states = "SELECT state || attempts FROM qs_jobs ORDER BY id";
        QVERIFY(eventually([&] { return started == 2; }));
        running.worker().drain();
        mayEnd = true;
        QVERIFY(becomes(states, "done1 running1 ready0"));
        running.worker().abort();
        QVERIFY(eventually([&] { return running.ended.load(); }));
        QCOMPARE(column(states), "done1 ready0 ready0");
    }

    void aWorkerRunsWorkflowsAndTrimsTheirTimers()
    {
        const api::Job step{api::Program{{"true"}}};
        m_store->startWorkflow("fine", {720h, {step, api::Sleep{50ms}, step}});
        m_store->startWorkflow("fails", {720h, {api::Job{.work = api::Program{{"false"}}, .retries = 0}, step}});
        api::Worker(m_address).runUntilEmpty();
        QCOMPARE(column("SELECT state FROM qs_runs ORDER BY id"), "done failed");
        QCOMPARE(column("SELECT COUNT(*) FROM qs_jobs"), "3");
        QCOMPARE(column("SELECT COUNT(*) FROM qs_timers"), "0");
    }

    void mistakesReachTheCallerAsThePublicError()
    {
        QVERIFY_THROWS_EXCEPTION(api::Error, m_store->enqueueAll({{api::Program{{"true"}}},
                                                                  {api::Handler{"h", std::string(2 << 20, 'x')}}}));
        QVERIFY_THROWS_EXCEPTION(api::Error, m_store->removeSchedule("absent"));
        QVERIFY_THROWS_EXCEPTION(api::Error, api::Worker(m_address, {.settings = {{"pool-size", "0"}}}).run());
        QCOMPARE(column("SELECT COUNT(*) FROM qs_jobs"), "0");
    }

    void aRegisteredReducerWritesInItsOwnTransaction()
    {
        m_store->saveSchedule(
            {.name = "r", .timing = api::Once{Clock().now()}, .action = api::Reducer{api::Handler{"note", "hello"}}});
        api::Worker worker(m_address);
        worker.handleReducer("note",
                             [](Context& tick) { tick.query("INSERT INTO log VALUES (1, ?)", {tick.payload()}); });
        worker.runUntilEmpty();
        QCOMPARE(column("SELECT what FROM log"), "hello");
    }

private:
    QString column(const std::string& query)
    {
        QStringList cells;
        for (const db::Row& row : m_database->run(runtime::text(query)).rows)
            cells << row[0].toString();
        return cells.join(' ');
    }

    bool becomes(const std::string& query, const QString& expected)
    {
        if (eventually([&] { return column(query) == expected; }))
            return true;
        qWarning() << "It stayed at" << column(query);
        return false;
    }

    api::JobStatus status(std::int64_t id) { return m_store->status(id).value(); }

    std::unique_ptr<Database> m_database;
    std::string m_address;
    std::optional<api::Store> m_store;
};

QS_SUITE(WorkerTest)
#include "worker_test.moc"
