#include "tests/bench/measure.h"
#include "tests/support/engine_fixture.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace qs::bench {

namespace {

using namespace qs::test;

constexpr int shards = 64;

/// Temporal's rows on PostgreSQL: two timers for each run, and four runs in nine closed.
void fill(EngineFixture& fixture, int timers)
{
    // Task ids from 2^28 take five bytes as a varint.
    fixture.database().runScript(
        QString(
            "INSERT INTO shards SELECT generate_series(4, %1);"
            "CREATE TABLE run AS SELECT n, 1 + n % %1 AS shard, 'order-' || n AS workflow, md5(n::text)::uuid AS id,"
            " (SELECT id FROM namespaces) AS space FROM generate_series(1, %2) n;"
            "CREATE FUNCTION field(tag int, content text) RETURNS bytea LANGUAGE sql IMMUTABLE AS"
            " $$ SELECT set_byte(set_byte('\\x0000', 0, tag * 8 + 2), 1, length(content)) || convert_to(content, 'UTF8') $$;"
            "INSERT INTO executions SELECT shard, space, workflow, uuid_send(id), convert_to(repeat(id::text, 16), 'UTF8'), 'Proto3',"
            " field(1, id::text) || field(2, id::text) || CASE WHEN n % 9 < 4 THEN '\\x18032002' ELSE '\\x18022001' END::bytea, 'Proto3' FROM run;"
            "INSERT INTO timer_tasks SELECT shard, localtimestamp + (n + 3600) * interval '1 s' + k * interval '1 day', task,"
            " field(1, encode(space, 'hex')::uuid::text) || field(2, workflow) || field(3, id::text) || '\\x200f50'::bytea ||"
            " set_byte(set_byte(set_byte(set_byte('\\x0000000001', 0, task & 127 | 128), 1, task >> 7 & 127 | 128), 2,"
            " task >> 14 & 127 | 128), 3, task >> 21 & 127 | 128), 'Proto3'"
            " FROM run, generate_series(0, 1) k, LATERAL (SELECT (1 << 28) + 2 * n + k AS task) t;"
            "DROP TABLE run; VACUUM ANALYZE; CHECKPOINT;")
            .arg(shards)
            .arg(timers / 2)
            .toUtf8());
}

Usage classify(EngineFixture& fixture, int timers)
{
    Usage usage;
    QList<double> times;
    while (times.size() < rounds) {
        usage =
            runMeasured("queuescopectl", {"status", fixture.database().url(), "--json", "--set", "query-budget=100"});
        times << usage.milliseconds;
    }
    const QJsonValue counts = QJsonDocument::fromJson(usage.output)["timers"];
    if (counts["orphan"].toInt() + counts["pending"].toInt() != timers ||
        std::abs(counts["orphan"].toInt() - (timers / 9 * 4)) > 20)
        throw std::runtime_error("The timers were misjudged: " + usage.output.toStdString());
    return {median(times), usage.peakMemory};
}

} // namespace

void timers()
{
    constexpr int fullSize = 2'000'000;
    EngineFixture tenth(EngineFixture::System::Temporal, db::Engine::Postgres);
    fill(tenth, fullSize / 10);
    const Usage small = classify(tenth, fullSize / 10);
    EngineFixture fixture(EngineFixture::System::Temporal, db::Engine::Postgres);
    fill(fixture, fullSize);
    const double copying = medianTime(
        [&] { fixture.database().runScript("\\copy timer_tasks TO /dev/null\n\\copy executions TO /dev/null\n"); });
    const Usage full = classify(fixture, fullSize);
    report("2,000,000 timers classified", full.milliseconds, "ms", "copying them and their runs out", copying, Goal{3});
    report("The same", full.milliseconds, "ms", "a tenth of the timers", small.milliseconds, Goal{10});
    report("Memory for it", full.peakMemory, "MiB", "limit", 238, Goal{1});
    report("The same", full.peakMemory, "MiB", "a tenth of the timers", small.peakMemory, Goal{10});
}

} // namespace qs::bench
