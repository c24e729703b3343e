#include "tests/bench/measure.h"
#include "tests/support/cakephp_fixture.h"
#include "tests/support/server.h"
#include <QJsonArray>
#include <QJsonDocument>

namespace qs::bench {

namespace {

using db::Engine;
using namespace qs::test;

/// Failed jobs of three causes, each with an error of about 300 bytes.
void addFailedJobs(CakephpFixture& fixture, int jobs)
{
    const Engine engine = fixture.database().engine();
    const auto joined = [&](const QStringList& parts) {
        return engine == Engine::Mysql ? "CONCAT(" + parts.join(", ") + ')' : parts.join(" || ");
    };
    const QString time =
        (engine == Engine::Postgres ? "timestamp '" : "'") + fixture.wallTime(2h).toString().left(19) + '\'';
    const QString cause =
        "CASE seq % 3 WHEN 0 THEN 'GatewayError: 503 for order ' WHEN 1 THEN 'GatewayError: 429 for order ' ELSE 'RecordNotFound: no customer ' END";
    const QString trace =
        "'" + QString("\n#0 /app/src/Queue/Task/ChargeTask.php(58): Gateway->charge()").repeated(4) + "'";
    const QString numbers = engine == Engine::Mysql      ? "seq_1_to_%1"
                            : engine == Engine::Postgres ? "generate_series(1, %1) seq"
                                                         : "(SELECT value AS seq FROM generate_series(1, %1))";
    const QStringList values{"seq", "'Charge'", joined({"'{\"order\":'", "seq", "'}'"}), time,
                             time,  "2",        joined({cause, "seq", trace}),           "'worker-1'"};
    fixture.database().runScript(
        ("INSERT INTO queued_jobs (id, job_task, data, created, fetched, attempts, failure_message, workerkey) SELECT " +
         values.join(", ") + " FROM " + numbers.arg(jobs) +
         (engine == Engine::Mysql ? "; ANALYZE TABLE queued_jobs;" : "; ANALYZE;"))
            .toUtf8());
}

Usage measureCommand(CakephpFixture& fixture, const QStringList& arguments)
{
    return runMeasured("queuescopectl",
                       arguments + QStringList{fixture.database().url(), "--set", "time-zone=Europe/Berlin"});
}

double clientTime(CakephpFixture& fixture, const QByteArray& sql)
{
    return millisecondsOf([&] { fixture.database().runScript(sql); });
}

void onEachEngine(int jobs, const std::function<void(const QString&, CakephpFixture&)>& measure)
{
    for (const auto& [name, engine] : QList<std::pair<QString, Engine>>{
             {"SQLite", Engine::Sqlite}, {"PostgreSQL", Engine::Postgres}, {"MariaDB", Engine::Mysql}}) {
        if (!name.contains(qEnvironmentVariable("QUEUESCOPE_BENCH_ENGINE"), Qt::CaseInsensitive))
            continue;
        std::optional<Server> server;
        if (engine != Engine::Sqlite)
            server.emplace(engine, Server::Tls::Off, Server::Commits::Durable);
        const auto fixture =
            server ? std::make_unique<CakephpFixture>(*server) : std::make_unique<CakephpFixture>(engine);
        addFailedJobs(*fixture, jobs);
        measure(name, *fixture);
    }
}

QJsonDocument requireCount(const Usage& usage, int jobs)
{
    QJsonDocument told = QJsonDocument::fromJson(usage.output);
    if (told["applied"].toInt() != jobs)
        throw std::runtime_error("Not all jobs were changed: " + usage.output.left(400).toStdString());
    return told;
}

} // namespace

void failures()
{
    onEachEngine(1'000'000, [](const QString& engine, CakephpFixture& fixture) {
        const double errorsOut =
            medianTime([&] { fixture.database().runScript("SELECT failure_message FROM queued_jobs;"); });
        const Usage grouping = measureCommand(fixture, {"failures", "--json"});
        if (QJsonDocument::fromJson(grouping.output).array().size() != 3)
            throw std::runtime_error("Three causes did not give three groups");
        report(engine + ", grouping 1,000,000", grouping.milliseconds, "ms", "copying the errors out", errorsOut,
               Goal{3});
        report(engine + ", memory for it", grouping.peakMemory, "MiB", "limit", 150, Goal{1});
        report(engine + ", a first answer", measureCommand(fixture, {"failures", "--newest"}).milliseconds, "ms");
        const double rowsOut = clientTime(fixture, "SELECT * FROM queued_jobs;");
        report(engine + ", jobs --limit 0", measureCommand(fixture, {"jobs", "--limit", "0"}).milliseconds, "ms",
               "copying the rows out", rowsOut, Goal{5});
    });
}

void guard()
{
    constexpr int jobs = 100'000;
    onEachEngine(jobs, [](const QString& engine, CakephpFixture& fixture) {
        const auto undo = [&](const Usage& done) {
            const Usage undone =
                runMeasured("queuescopectl", {"undo", requireCount(done, jobs)["receipt"].toString(), "--source",
                                              fixture.database().url(), "--yes", "--json", "--unpaced"});
            requireCount(undone, jobs);
            return undone.milliseconds;
        };
        const QStringList retry{"retry", "--state", "failed", "--yes", "--json"};
        const Usage unpaced = measureCommand(fixture, retry + QStringList{"--unpaced"});
        const double undoing = undo(unpaced);
        const Usage paced = measureCommand(fixture, retry);
        undo(paced);
        const double plain = clientTime(
            fixture,
            "SELECT * FROM queued_jobs; UPDATE queued_jobs SET fetched = NULL, attempts = 0, failure_message = NULL, workerkey = NULL;");
        report(engine + ", retrying 100,000", unpaced.milliseconds, "ms", "plain SQL", plain, Goal{5});
        report(engine + ", undoing that", undoing, "ms", "plain SQL", plain, Goal{5});
        report(engine + ", memory for the retry", unpaced.peakMemory, "MiB");
        report(engine + ", paced", jobs * 1000.0 / paced.milliseconds, "rows/s", "floor", 5000, Goal{1, true});
    });
}

} // namespace qs::bench
