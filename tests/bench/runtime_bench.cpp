#include "model/domain/core/clock.h"
#include "tests/bench/floors.h"
#include "tests/bench/measure.h"

#include <thread>

namespace qs::bench {

namespace {

using namespace qs::test;

constexpr int drainedJobs = 100'000;

/// A program that takes NAME URL COMMAND COUNT [BATCH]. "fill" adds jobs at once, "trickle" one by one 10 to 30 ms
/// apart, and "schedule" for random instants in five seconds. "steady" adds ten every 10 ms. "work" runs that many,
/// then prints when the first began and how long each timed one had waited, in microseconds of the steady clock.
/// "count" runs jobs for ever, and prints how many each second.
struct MeasuredProgram {
    QString name;
    QString unfinished;
    int batch = 0;

    bool isPeer() const { return name == "graphile" || name == "boss"; }

    std::unique_ptr<Process> start(const Database& database, const QString& command, int count) const
    {
        const QStringList arguments{name, database.url(), command, QString::number(count), QString::number(batch)};
        const QString peers = qEnvironmentVariable("QUEUESCOPE_PEERS");
        return isPeer() ? std::make_unique<Process>(peers + "/bin/node", QStringList{peers + "/peers.mjs"} + arguments)
                        : std::make_unique<Process>("bench_contestant", arguments);
    }

    void produce(const Database& database, const QString& command, int count) const
    {
        if (const test::Outcome outcome = start(database, command, count)->finish(); outcome.status != 0)
            throw std::runtime_error(outcome.err.toStdString());
    }
};

MeasuredProgram ours(bool keep)
{
    return {keep ? "keep" : "delete", "qs_jobs WHERE state = 'running'"};
}

MeasuredProgram graphile(int batch)
{
    return {"graphile", "graphile_worker._private_jobs", batch};
}

MeasuredProgram boss(int batch)
{
    return {"boss", "pgboss.job_common WHERE name = 'noop' AND state < 'completed'", batch};
}

QList<double> resultOf(Process& worker)
{
    while (!worker.canReadLine()) {
        if (!worker.waitForReadyRead(120'000))
            throw std::runtime_error("A worker gave no result: " + worker.readAllStandardError().toStdString());
    }
    QList<double> numbers;
    for (const QByteArray& word : worker.readLine().trimmed().split(' '))
        numbers << word.toDouble() / 1000;
    return numbers;
}

/// Each figure's runs, by its name.
class Figures {
public:
    void add(const QString& name, double value) { m_runs[name] << value; }
    double operator[](const QString& name) const { return median(m_runs[name]); }

    /// From the first handler's call until the database holds no unfinished job.
    void drain(const QString& name, const MeasuredProgram& measured, Database database)
    {
        measured.produce(database, "fill", drainedJobs);
        if (database.engine() == db::Engine::Postgres)
            database.runScript("VACUUM ANALYZE; CHECKPOINT;");
        const auto isDrained = [&] {
            return database.run("SELECT 1 FROM " + measured.unfinished + " LIMIT 1").rows.isEmpty();
        };
        isDrained();
        const auto worker = measured.start(database, "work", drainedJobs);
        const double first = resultOf(*worker).first();
        while (!isDrained())
            std::this_thread::sleep_for(2ms);
        add(name, drainedJobs / (toSeconds(Clock().steady()) - (first / 1000)));
        add(name + " memory", memoryOf(worker->processId(), "VmHWM"));
    }

    void wait(const QString& name, const MeasuredProgram& measured, const Database& database, const QString& command,
              double share)
    {
        constexpr int jobs = 200;
        measured.produce(database, "fill", 0);
        const auto worker = measured.start(database, "work", jobs);
        std::this_thread::sleep_for(1500ms);
        measured.produce(database, command, jobs);
        add(name, percentile(resultOf(*worker).mid(1), share));
        add(name + " memory", memoryOf(worker->processId(), "VmHWM"));
    }

private:
    QHash<QString, QList<double>> m_runs;
};

void compareDrains(Server& server)
{
    Figures figures;
    for (int round = 0; round < rounds; ++round) {
        for (const bool keep : {false, true}) {
            const QString mode = keep ? " kept" : " deleted";
            Database floor(server);
            figures.add("one client" + mode, drainFloor(floor, drainedJobs, keep, 1));
            figures.add("floor PostgreSQL" + mode, drainFloor(floor, drainedJobs, keep));
            figures.drain("PostgreSQL" + mode, ours(keep), Database(server));
            figures.drain("peer" + mode, keep ? boss(25'000) : graphile(10'000), Database(server));
            Database file(db::Engine::Sqlite);
            figures.add("floor SQLite" + mode, drainFloor(file, drainedJobs, keep));
            figures.drain("SQLite" + mode, ours(keep), Database(db::Engine::Sqlite));
        }
    }
    for (const QString& mode : QStringList{" deleted", " kept"}) {
        for (const QString& engine : QStringList{"SQLite", "PostgreSQL"})
            report(QString("Drain, %1, rows%2").arg(engine, mode), figures[engine + mode], "jobs/s", "floor",
                   figures["floor " + engine + mode], Goal{0.7, true});
        report("The same", figures["PostgreSQL" + mode], "jobs/s", "floor with one client",
               figures["one client" + mode]);
        report("The same", figures["PostgreSQL" + mode], "jobs/s", mode == " kept" ? "pg-boss" : "graphile-worker",
               figures["peer" + mode], Goal{2, true});
    }
    report("A worker's memory while draining", figures["PostgreSQL deleted memory"], "MiB", "graphile-worker",
           figures["peer deleted memory"], Goal{1.0 / 3});
}

void compareWaits(Server& server)
{
    Database crowded(server);
    ours(false).produce(crowded, "fill", 0);
    crowded.runScript(
        "INSERT INTO qs_jobs (state, queue, priority, due, kind, task, backoff, timeout, keep, created, payload)"
        " SELECT 'waiting', 'default', 0, (extract(epoch FROM now()) + 86400 + n) * 1000000, 'handler', 'noop', 0, 0, 0, 0, '0'"
        " FROM generate_series(1, 1000000) n; VACUUM ANALYZE; CHECKPOINT;");
    Figures figures;
    for (int round = 0; round < rounds; ++round) {
        figures.wait("start", ours(false), Database(server), "trickle", 0.5);
        figures.wait("peer start", graphile(0), Database(server), "trickle", 0.5);
        figures.wait("late", ours(false), crowded, "schedule", 0.99);
        figures.wait("peer late", boss(500), Database(server), "schedule", 0.99);
    }
    report("Enqueue to start, median", figures["start"], "ms", "graphile-worker", figures["peer start"], Goal{0.5});
    report("A worker's memory meanwhile", figures["start memory"], "MiB", "graphile-worker",
           figures["peer start memory"], Goal{1.0 / 3});
    report("Lateness at p99, with 1,000,000 timers pending", figures["late"], "ms", "pg-boss, with none",
           figures["peer late"], Goal{0.02});
}

} // namespace

void runtime()
{
    Server server(db::Engine::Postgres, Server::Tls::Off, Server::Commits::Durable);
    compareDrains(server);
    compareWaits(server);
}

void deadRows()
{
    constexpr int perSecond = 1000;
    constexpr int seconds = 300;
    constexpr int stretch = 20;
    Server server(db::Engine::Postgres, Server::Tls::Off, Server::Commits::Durable);
    for (const MeasuredProgram& measured : {ours(false), graphile(500), boss(500)}) {
        if (!measured.name.contains(QRegularExpression(qEnvironmentVariable("QUEUESCOPE_BENCH_PROGRAM"))))
            continue;
        const Database database(server);
        measured.produce(database, "fill", 0);
        const auto holder = db::Connection::open(database.address(), db::Access::ReadOnly, {.idle = 1h});
        db::Transaction open(*holder, db::Access::ReadOnly);
        open.run("SELECT 1");
        const auto worker = measured.start(database, "count", 0);
        const auto producer = measured.start(database, "steady", perSecond * (seconds + stretch));
        QList<double> handled;
        while (handled.size() <= seconds)
            handled << 1000 * resultOf(*worker).first();
        const auto rateBefore = [&](int second) { return (handled[second] - handled[second - stretch]) / stretch; };
        report(QString("After five minutes beside an open transaction, %1")
                   .arg(measured.isPeer() ? measured.name : "the runtime"),
               rateBefore(seconds), "jobs/s", "at the start", rateBefore(stretch + 5),
               measured.isPeer() ? std::nullopt : std::optional(Goal{0.9, true}));
    }
}

} // namespace qs::bench
