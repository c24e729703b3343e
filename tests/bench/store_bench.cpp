#include "model/runtime/services.h"
#include "tests/bench/measure.h"
#include "tests/support/manual_store.h"
#include <QTemporaryDir>
#include <sqlite3.h>

namespace qs::bench {

namespace {

using namespace qs::test;
using namespace qs::runtime;

/// The queue, task and lock key are expressions of the job's number `n`.
QString waiting(int count, const QString& queue, const QString& task, const QString& lock = "NULL", int priority = 0)
{
    return QString(
               "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < %1)"
               " INSERT INTO qs_jobs (state, due, kind, backoff, timeout, keep, created, payload, queue, task, lock_key, priority)"
               " SELECT 'ready', n, 'handler', 0, 0, 0, 0, '', ")
               .arg(count) +
           QStringList{queue, task, lock, QString::number(priority)}.join(", ") + " FROM numbers;";
}

constexpr int claimsTimed = 500;

/// What a store holds before the jobs that get claimed.
struct Crowd {
    QString name;
    QString rows;
    RunnableTasks runnable{.handlers = {"noop"}};
};

QList<Crowd> crowds()
{
    const QString tenant = "'tenant-' || n";
    const QString eachQueue = "INSERT INTO qs_queues (name, %1) SELECT DISTINCT queue, %2 FROM qs_jobs;";
    const QString firstRuns =
        "UPDATE qs_jobs SET state = 'running', worker = 'x' WHERE id IN (SELECT MIN(id) FROM qs_jobs GROUP BY queue);";
    RunnableTasks manyTasks;
    for (int task = 1; task <= 50'000; ++task)
        manyTasks.handlers << "task-" + QString::number(task);
    return {{"10,000 queues of a task that it lacks", waiting(10'000, tenant, "'lacking'")},
            {"10,000 queues that it does not serve", waiting(10'000, tenant, "'noop'"), {{"mine"}, {"noop"}}},
            {"10,000 paused queues", waiting(10'000, tenant, "'noop'") + eachQueue.arg("paused", "1")},
            {"10,000 queues at their concurrency",
             waiting(20'000, "'tenant-' || (n % 10000)", "'noop'") + firstRuns + eachQueue.arg("concurrency", "1")},
            {"10,000 queues that it takes from", waiting(10'000, tenant, "'noop'")},
            {"50,000 tasks that it lacks", waiting(50'000, "'mine'", "'task-' || n")},
            {"50,000 tasks that it has", waiting(50'000, "'mine'", "'task-' || n"), manyTasks},
            {"100,000 jobs that wait for a lock", waiting(100'000, "'mine'", "'noop'", "'key'") + firstRuns},
            {"1,000,000 jobs in four other queues",
             waiting(250'000, "'limited'", "'noop'") + firstRuns + eachQueue.arg("concurrency", "1") +
                 waiting(250'000, "'paused'", "'noop'") + "INSERT INTO qs_queues (name, paused) VALUES ('paused', 1);" +
                 waiting(250'000, "'other'", "'noop'") + waiting(250'000, "'busy'", "'lacking'"),
             {{"mine", "paused", "limited", "busy"}, {"noop"}}}};
}

struct CrowdedStore {
    CrowdedStore(db::Engine engine, const Crowd& crowd) : database(engine), picker(crowd.runnable)
    {
        store.setUp();
        store.write([](Txn& txn) { registerWorker(txn, {"w", "here", {.pid = 1}}, RuntimeSettings()); });
        database.runScript((crowd.rows + waiting(claimsTimed, "'mine'", "'noop'", "NULL", 1) + "ANALYZE;").toUtf8());
    }

    /// Completes the last job and claims the next.
    void step()
    {
        const runtime::Outcome done;
        std::vector<Completion> successes;
        successes.reserve(held.size());
        for (const Claim& each : held)
            successes.push_back({&each, &done});
        times << millisecondsOf([&] {
            Claimed claimed = exchange(store, picker, successes, {.worker = "w", .slotCount = 1});
            while (claimed.claims.empty() && claimed.againIn)
                claimed = exchange(store, picker, {}, {.worker = "w", .slotCount = 1});
            held = claimed.claims;
        });
        if (held.size() != 1)
            throw std::runtime_error("No job was claimed");
    }

    Database database;
    Store store{{.address = database.address()}};
    JobPicker picker;
    std::vector<Claim> held;
    QList<double> times;
};

/// An application inserts into SQLite, waiting for the lock as SQLite's own handler does, while a worker runs jobs.
double longestInsertBeside(const Crowd& crowd)
{
    const CrowdedStore crowded(db::Engine::Sqlite, crowd);
    const QString tasks = crowded.database.url() + ".toml";
    writeFile(tasks, "[noop]\nprogram = [\"true\"]\n");
    sqlite3* application = nullptr;
    sqlite3_open(crowded.database.url().toUtf8().constData(), &application);
    sqlite3_busy_timeout(application, 5000);
    Process worker("queuescopectl", {"worker", crowded.database.url(), "--tasks", tasks, "--until-empty"});
    double longest = 0;
    while (!worker.waitForFinished(20) && worker.state() != QProcess::NotRunning) {
        longest = std::max(longest, millisecondsOf([&] {
                               sqlite3_exec(application, "INSERT INTO qs_enqueue (task) VALUES ('lacking')", nullptr,
                                            nullptr, nullptr);
                           }));
    }
    sqlite3_close(application);
    return longest;
}

} // namespace

void bulkEnqueue()
{
    constexpr int jobs = 400'000;
    const QTemporaryDir folder;
    writeFile(folder.filePath("jobs.jsonl"), QByteArray("{\"program\": [\"/bin/echo\", \"hello\"]}\n").repeated(jobs));
    writeFile(folder.filePath("jobs.csv"),
              QByteArray("\"{\"\"program\"\":[\"\"/bin/echo\"\",\"\"hello\"\"]}\"\n").repeated(jobs));
    const QString floor = folder.filePath("floor.db");
    const QString store = folder.filePath("store.db");
    for (const QString& file : {floor, store})
        mustRun("queuescopectl", {"configure", file, "retries=3"});
    const Usage plain = runMeasured(
        "sqlite3",
        {floor, "CREATE TEMP TABLE lines (payload)",
         ".import --csv --schema temp " + folder.filePath("jobs.csv") + " lines",
         "INSERT INTO qs_jobs (state, queue, priority, due, kind, task, backoff, timeout, keep, created, payload) SELECT 'ready', 'default', 0, 1798553149883894, 'program', 'echo', 1000000, 0, 1, 1798553149883894, payload FROM lines"});
    double longestWait = 0;
    std::jthread otherWriter([&](const std::stop_token& stop) {
        Store other({.address = {.database = store}});
        for (; !stop.stop_requested(); std::this_thread::sleep_for(20ms))
            longestWait = std::max(longestWait, millisecondsOf([&] { other.write([](Txn&) {}); }));
    });
    const Usage ours = runMeasured("queuescopectl", {"enqueue", store, "--jsonl", folder.filePath("jobs.jsonl")});
    otherWriter = {};
    report("Enqueue 400,000 lines on SQLite", ours.milliseconds, "ms", "the sqlite3 shell", plain.milliseconds,
           Goal{3});
    report("Another writer's longest wait meanwhile", longestWait, "ms", "the whole", ours.milliseconds);
    report("Memory meanwhile", ours.peakMemory, "MiB");
}

void claims()
{
    for (const db::Engine engine : {db::Engine::Sqlite, db::Engine::Postgres}) {
        const QString product = engine == db::Engine::Sqlite ? "SQLite" : "PostgreSQL";
        for (const Crowd& crowd : crowds()) {
            CrowdedStore quiet(engine, {});
            CrowdedStore crowded(engine, crowd);
            for (int claim = 0; claim < claimsTimed; ++claim) {
                quiet.step();
                crowded.step();
            }
            report("A claim beside " + crowd.name + ", " + product, 1000 * median(crowded.times), "µs", "one queue",
                   1000 * median(quiet.times), Goal{2});
            report("The worker's first claim there", crowded.times.first(), "ms");
        }
    }
    report("The application's longest insert on SQLite, beside " + crowds().first().name,
           longestInsertBeside(crowds().first()), "ms", "limit", 100, Goal{1});
}

} // namespace qs::bench
