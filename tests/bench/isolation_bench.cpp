#include "model/runtime/services.h"
#include "tests/bench/measure.h"
#include "tests/support/manual_store.h"
#include <QTemporaryDir>

namespace qs::bench {

namespace {

using namespace qs::test;
using namespace qs::runtime;

void addWaiting(const Database& database, int count, const QString& queue, const QString& task)
{
    database.runScript(
        QString(
            "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < %1)"
            " INSERT INTO qs_jobs (state, queue, priority, due, kind, task, backoff, timeout, keep, created, payload)"
            " SELECT 'ready', '%2', 0, n, 'handler', '%3', 0, 0, 0, 0, '' FROM numbers; ANALYZE;")
            .arg(count)
            .arg(queue, task)
            .toUtf8());
}

/// A store in which so many jobs are older than the ones that get claimed, for each reason to pass a job over.
struct CrowdedStore {
    CrowdedStore(db::Engine engine, int each) : database(engine)
    {
        store.setUp();
        store.write([](Txn& txn) { registerWorker(txn, {"w", "here", {.pid = 1}}, RuntimeSettings()); });
        for (const auto& [queue, task] :
             {std::pair("other", "noop"), {"paused", "noop"}, {"limited", "noop"}, {"urgent", "lacking"}})
            addWaiting(database, each, queue, task);
        database.runScript(
            "INSERT INTO qs_queues (name, paused, concurrency) VALUES ('paused', 1, NULL), ('limited', 0, 1);"
            "UPDATE qs_jobs SET state = 'running', worker = 'x' WHERE id = (SELECT MIN(id) FROM qs_jobs WHERE queue = 'limited');");
        store.write([](Txn& txn) {
            enqueue(txn, std::vector(1000, api::Job{.work = api::Handler{"noop"}, .queue = "urgent"}));
        });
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
            held = exchange(store, successes,
                            {.worker = "w", .runnable = {{"urgent", "paused", "limited"}, {"noop"}}, .slotCount = 1})
                       .claims;
        });
        if (held.size() != 1 || held[0].queue != "urgent")
            throw std::runtime_error("The wrong job was claimed");
    }

    Database database;
    Store store{{.address = database.address()}};
    std::vector<Claim> held;
    QList<double> times;
};

void compareBulkEnqueues()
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

} // namespace

void isolation()
{
    for (const db::Engine engine : {db::Engine::Sqlite, db::Engine::Postgres}) {
        CrowdedStore quiet(engine, 2);
        CrowdedStore crowded(engine, 1'000'000);
        for (int claim = 0; claim < 1000; ++claim) {
            quiet.step();
            crowded.step();
        }
        report(QString("A claim beside 4,000,000 jobs, %1").arg(engine == db::Engine::Sqlite ? "SQLite" : "PostgreSQL"),
               1000 * median(crowded.times), "µs", "beside 8", 1000 * median(quiet.times), Goal{1.2});
    }
    compareBulkEnqueues();
}

} // namespace qs::bench
