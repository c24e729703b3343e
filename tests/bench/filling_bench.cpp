#include "tests/bench/measure.h"
#include "tests/support/cakephp_fixture.h"
#include "tests/support/guard_harness.h"
#include "tests/support/profile_fixture.h"

namespace qs::bench {

namespace {

/// A month of finished jobs, of 1,000 tasks in 200 queues. One in fifty took two attempts.
QString monthOfJobs(int jobs, const QString& now)
{
    return QString(
               " FROM generate_series(1, %1) n, LATERAL (SELECT 'Task' || n * 7 % 1000 AS task, 'queue' || n * 7 % 200 AS queue,"
               " json_build_object('order', n, 'key', md5(n::text)) AS payload, CASE WHEN n % 50 = 0 THEN 2 ELSE 1 END AS tries,"
               " %2 - interval '30 s' - interval '30 days' * (1 - n::float / %1) AS made) a,"
               " LATERAL (SELECT made + n % 13 * interval '0.3 s' AS began, made + n % 13 * interval '0.3 s' + n % 17 * interval '0.4 s' AS ended) b;")
        .replace("%1", QString::number(jobs))
        .replace("%2", now);
}

void measureFilling(const QString& system, test::QueueFixture& fixture, const QString& lastDay)
{
    test::Database& database = fixture.database();
    database.runScript("VACUUM ANALYZE; CHECKPOINT;");
    const double connecting = medianTime([&] { database.runScript("SELECT 1;"); });
    const double copying =
        medianTime([&] { database.runScript(("\\copy (SELECT * FROM " + lastDay + ") TO /dev/null\n").toUtf8()); }) -
        connecting;

    test::GuardHarness harness(fixture);
    const Observation seen = harness.poll().observation;
    qint64 finished = 0;
    const double filling = medianTime([&] {
        FlowReader reader({.span = 24h});
        while (reader.hasMorePast())
            reader.readPast(harness.source().as<RunHistory>(), seen);
        finished = reader.result().sum({}, {Instant(), Instant::max()}).finished;
    });
    if (finished < database.run("SELECT COUNT(*) FROM " + lastDay).scalar().toInteger())
        throw std::runtime_error("Jobs of the last day are missing from the flow");
    report(system + ", filling in the last day", filling, "ms", "copying its rows", copying, Goal{3});
    report(system + ", time kept busy while filling in", watchWholeCycles(harness).percentBusy, "%", "budget", 5,
           Goal{1});
}

} // namespace

void filling()
{
    const int given = qEnvironmentVariableIntValue("QUEUESCOPE_BENCH_JOBS");
    const int jobs = given > 0 ? given : 5'000'000;
    const QString now = "(now() AT TIME ZONE 'UTC')";
    const QString dayAgo = now + " - interval '1 day'";
    {
        test::CakephpFixture fixture(db::Engine::Postgres, {.zone = "UTC"});
        fixture.database().runScript(
            ("INSERT INTO queued_jobs (id, job_task, job_group, data, created, fetched, completed, progress, attempts, workerkey)"
             " SELECT n, task, queue, payload, date_trunc('second', made), date_trunc('second', began), date_trunc('second', ended), 1, tries, md5((n / 10000)::text)" +
             monthOfJobs(jobs, now))
                .toUtf8());
        measureFilling("cakephp-queue", fixture, "queued_jobs WHERE completed >= " + dayAgo);
    }
    // It has no index on when a job ended.
    test::ProfileFixture fixture("oban", db::Engine::Postgres);
    fixture.database().runScript(
        ("INSERT INTO oban_jobs (id, state, worker, queue, args, attempt, errors, inserted_at, scheduled_at, attempted_at, completed_at, attempted_by)"
         " SELECT n, 'completed', task, queue, payload, tries,"
         " CASE tries WHEN 2 THEN ARRAY[jsonb_build_object('attempt', 1, 'at', made, 'error', 'The gateway said 503')] ELSE '{}' END,"
         " made, made, began, ended, ARRAY['shop@web-1', md5((n / 10000)::text)]" +
         monthOfJobs(jobs, now))
            .toUtf8());
    measureFilling("Oban", fixture, "oban_jobs WHERE state = 'completed' AND completed_at >= " + dayAgo);
}

} // namespace qs::bench
