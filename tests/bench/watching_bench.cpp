#include "model/sources/judged_listings.h"
#include "model/workspace/sources/source_detection.h"
#include "tests/bench/measure.h"
#include "tests/support/cakephp_fixture.h"
#include "tests/support/guard_harness.h"
#include <numeric>

namespace qs::bench {

namespace {

using db::Engine;
using namespace qs::test;

constexpr int fullSize = 5'000'000;

/// Thirty days of jobs of 1,000 tasks in 200 queues, with the indexes of cakephp-queue 8.14. The oldest nine tenths are
/// finished. Of the rest 50 run, 5% have failed, 15% are for tomorrow, and the others are due.
void fill(CakephpFixture& fixture, int jobs)
{
    const bool postgres = fixture.database().engine() == Engine::Postgres;
    const auto time = [&](const QString& seconds) {
        const QString now = "timestamp '" + fixture.wallTime(0s).toString().left(19) + "'";
        return postgres ? QString("%1 + (%2) * interval '1 s'").arg(now, seconds)
                        : QString("%1 + INTERVAL (%2) SECOND").arg(now, seconds);
    };
    const QString age = QString("FLOOR((seq - %1.0) * 2592000.0 / %1) - 3600").arg(jobs);
    const QString done = QString("seq <= %1").arg(jobs / 10 * 9);
    const QString begun = QString("seq <= %1").arg((jobs / 10 * 9) + 50);
    const QString failed = "NOT " + begun + " AND seq % 20 = 0";
    const auto onlyIf = [](const QString& condition, const QString& value) {
        return "CASE WHEN " + condition + " THEN " + value + " END";
    };
    const QStringList values{"seq",
                             "CONCAT('Task', FLOOR(seq % 20000 / 20))",
                             "CONCAT('{\"order\":', seq, ',\"key\":\"', MD5(CONCAT(seq)), '\"}')",
                             "CONCAT('group', FLOOR(seq % 4000 / 20))",
                             "CONCAT('order-', seq)",
                             time(age),
                             onlyIf("NOT " + begun + " AND seq % 20 IN (1, 2, 3)", time("86400 + seq % 86400")),
                             onlyIf(begun + " OR " + failed, time(age + " + 2")),
                             onlyIf(done, time(age + " + 5")),
                             onlyIf(done, "1"),
                             "CASE WHEN " + begun + " THEN 1 WHEN " + failed + " THEN 2 ELSE 0 END",
                             onlyIf(failed, "'The gateway said 503'"),
                             onlyIf(begun + " OR " + failed, "CONCAT('worker--', MD5(CONCAT(FLOOR(seq / 10000))))")};

    const auto run = [&](const QString& statement) {
        fixture.database().runScript(((postgres ? "" : "SET sql_log_bin = 0;") + statement + ';').toUtf8());
    };
    constexpr int chunk = 500'000;
    for (int first = 1; first <= jobs; first += chunk)
        run("INSERT INTO queued_jobs (id, job_task, data, job_group, reference, created, notbefore, fetched, completed, progress,"
            " attempts, failure_message, workerkey) SELECT " +
            values.join(", ") +
            QString(postgres ? " FROM generate_series(%1, %2) seq" : " FROM seq_%1_to_%2")
                .arg(first)
                .arg(first + chunk - 1));
    for (QString columns : {"completed", "job_task", "completed, priority, notbefore, id", "fetched",
                            "job_task, completed", "workerkey"}) {
        const QString statement = "CREATE INDEX %1 ON queued_jobs (" + columns + ')';
        run(statement.arg("by_" + columns.replace(", ", "_")));
    }
    run(postgres ? "VACUUM ANALYZE; CHECKPOINT" : "ANALYZE TABLE queued_jobs");
    for (int worker = 0; worker < 50; ++worker)
        fixture.addWorker("worker-" + QString::number(worker), 1s);
}

/// What the plugin's own admin page asks of the job table for one load.
double dashboardTime(CakephpFixture& fixture)
{
    const bool postgres = fixture.database().engine() == Engine::Postgres;
    const QString now = '\'' + fixture.wallTime(0s).toString() + '\'';
    const QString open = " FROM queued_jobs WHERE completed IS NULL AND ";
    const QString due = open + "(notbefore IS NULL OR notbefore <= " + now + ')';
    const QString later = open + "notbefore > " + now;
    const QString listed = "SELECT id, job_task, status, priority, reference, attempts, failure_message";
    const auto mean = [&](const char* to, const char* from) {
        return QString(postgres ? "AVG(extract(epoch FROM %1) - extract(epoch FROM %2))"
                                : "AVG(UNIX_TIMESTAMP(%1) - UNIX_TIMESTAMP(%2))")
            .arg(to, from);
    };
    const QString count = "SELECT COUNT(*)";
    const QStringList queries{
        count + due,
        count + due,
        count + later,
        count + due + " AND fetched IS NULL AND attempts = 0",
        count + open + "fetched IS NOT NULL AND failure_message IS NULL",
        count + open + "failure_message IS NOT NULL",
        listed + due + " LIMIT 201",
        listed + later + " LIMIT 201",
        QString("SELECT job_task, COUNT(*), %1, %2, %3 FROM queued_jobs WHERE completed IS NOT NULL GROUP BY job_task")
            .arg(mean("completed", "created"), mean("completed", "fetched"),
                 mean("fetched", "COALESCE(notbefore, created)"))};
    const double connecting = medianTime([&] { fixture.database().runScript("SELECT 1;"); });
    return medianTime([&] { fixture.database().runScript((queries.join(';') + ';').toUtf8()); }) - connecting;
}

Usage firstStatus(CakephpFixture& fixture)
{
    return runMeasured("queuescopectl", {"status", fixture.database().url(), "--set", "time-zone=Europe/Berlin"});
}

double firstPicture(CakephpFixture& fixture)
{
    QList<double> times;
    while (times.size() < rounds) {
        GuardHarness harness(fixture);
        times << millisecondsOf([&] { harness.poll(); });
    }
    return median(times);
}

/// From before connecting.
double firstWorkers(CakephpFixture& fixture)
{
    const Clock clock;
    const Duration began = clock.steady();
    Duration taken = 1h;
    Poller(openSource, configFor(fixture), clock).poll([&](const AssessmentPtr&) { taken = clock.steady() - began; });
    return 1000 * toSeconds(taken);
}

void measurePages(const QString& engine, CakephpFixture& fixture, GuardHarness& harness)
{
    const ReadContext context = harness.poll().context();
    const auto timeOf = [&](const JobQuery& query) {
        return medianTime([&] {
            const auto page = attempt([&] { return harness.source().as<JobLister>().jobs(query, context); });
            if (!page && page.error().kind() != ErrorKind::Timeout)
                throw Error(page.error());
        });
    };
    const QString middle = QString::number(fullSize / 2);
    const double offset = medianTime([&] {
        fixture.database().run("SELECT id, job_task, reference FROM queued_jobs ORDER BY id DESC LIMIT 200 OFFSET " +
                               middle);
    });
    report(engine + ", slowest of the first, middle and last page",
           std::max({timeOf({}), timeOf({.page = {middle}}), timeOf({.page = {"200"}})}), "ms", "OFFSET", offset,
           Goal{0.1});
    double slowest = 0;
    for (const auto& name : stateNames<JobState>())
        slowest = std::max(slowest, timeOf({.state = name.state}));
    report(engine + ", a page of the slowest state", slowest, "ms");
    report(engine + ", a page of one task", timeOf({.task = "Task3"}), "ms");
    const Assessment assessment = harness.poll();
    JobQuery search{.search = "nowhere"};
    QList<double> slices;
    do {
        slices << millisecondsOf(
            [&] { search.page.after = listJudgedJobs(harness.source(), assessment, search).next; });
    } while (!search.page.after.isEmpty());
    report(engine + ", a search that finds nothing", std::reduce(slices.begin(), slices.end()), "ms");
    report(engine + ", its longest time without an answer", percentile(slices, 1), "ms");
}

} // namespace

void watching()
{
    for (const Engine engine : {Engine::Postgres, Engine::Mysql}) {
        const QString name = engine == Engine::Postgres ? "PostgreSQL" : "MariaDB";
        if (!name.contains(qEnvironmentVariable("QUEUESCOPE_BENCH_ENGINE"), Qt::CaseInsensitive))
            continue;
        Server server(engine, Server::Tls::Off, Server::Commits::Durable);
        CakephpFixture tenth(server, {.indexed = false});
        fill(tenth, fullSize / 10);
        const double tenthTime = firstPicture(tenth);
        CakephpFixture fixture(server, {.indexed = false});
        fill(fixture, fullSize);

        const double dashboard = dashboardTime(fixture);
        const double first = firstPicture(fixture);
        report(name + ", first full picture", first, "ms", "dashboard", dashboard, Goal{0.25});
        report(name + ", its workers", firstWorkers(fixture), "ms", "limit", 200, Goal{1});
        report(name + ", the same", first, "ms", "a tenth of the jobs", tenthTime, Goal{10});
        const double memory = firstStatus(fixture).peakMemory;
        report(name + ", memory for it", memory, "MiB", "limit", 150, Goal{1});
        report(name + ", the same", memory, "MiB", "a tenth of the jobs", firstStatus(tenth).peakMemory, Goal{10});
        GuardHarness harness(fixture);
        const Watching watching = watchWholeCycles(harness);
        report(name + ", a refresh with its judging", watching.refresh, "ms");
        report(name + ", the reading in a refresh", watching.reading, "ms", "dashboard", dashboard, Goal{0.01});
        report(name + ", time kept busy", watching.percentBusy, "%", "budget", 5, Goal{1});
        measurePages(name, fixture, harness);
    }
}

} // namespace qs::bench
