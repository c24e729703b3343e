#include "model/sources/failure_scan.h"
#include "model/sources/judged_listings.h"
#include "tests/bench/measure.h"
#include "tests/support/guard_harness.h"
#include "tests/support/real_redis_queue.h"
#include "tests/support/redis_fixture.h"

namespace qs::bench {

namespace {

using namespace qs::test;
using redis::Command;

constexpr int redisJobs = 1'000'000;
constexpr int redisFailures = 100'000;

void fillRedis(RedisFixture& fixture)
{
    for (int worker = 0; worker < 50; ++worker)
        fixture.addWorker("worker-" + QString::number(worker), 1s);
    for (int task = 0; task < 100; ++task) {
        const QString name = "shop.Task" + QString::number(task);
        fixture.addJobs({.state = JobState::Failed, .task = name, .age = 2h - task * 1min}, redisFailures / 100);
        fixture.addJobs({.state = JobState::Scheduled, .task = name, .age = 24h + task * 1min}, redisJobs / 1000);
        fixture.addJobs({.task = name, .age = 1h, .queue = "bulk"}, redisJobs * 8 / 1000);
    }
    for (int first = 0; first < redisJobs; first += 100'000)
        fixture.keys().run({"EVAL", "for i = ARGV[1], ARGV[1] + 99999 do redis.call('SET', 'cache:' .. i, i) end", "0",
                            QByteArray::number(first)});
}

/// The failed jobs' tasks and errors, read in pipelined pages and thrown away.
void copyFailuresOut(const QString& system, RedisDatabase& keys)
{
    const QByteArray set = QMap<QString, QByteArray>{
        {"sidekiq", "dead"}, {"bullmq", "bull:default:failed"}, {"rq", "rq:failed:default"}}[system];
    for (int first = 0; first < redisFailures; first += 1000) {
        QList<Command> reads;
        for (const QByteArray& id :
             keys.run({"ZRANGE", set, QByteArray::number(first), QByteArray::number(first + 999)}).texts()) {
            if (system == "bullmq")
                reads << Command{"HGETALL", "bull:default:" + id};
            if (system == "rq")
                reads << Command{"HGETALL", "rq:job:" + id}
                      << Command{"XREVRANGE", "rq:results:" + id, "+", "-", "COUNT", "1"};
        }
        keys.runAll(reads);
    }
}

void measureRedis(const QString& system)
{
    RedisServer server("slowlog-log-slower-than 2000\nslowlog-max-len 100000");
    const auto fixture = RedisFixture::of(system, server);
    RedisDatabase& keys = fixture->keys();
    fillRedis(*fixture);
    const double copying = medianTime([&] { copyFailuresOut(system, keys); });
    keys.run({"SLOWLOG", "RESET"});

    GuardHarness harness(*fixture);
    report(system + ", first full picture", millisecondsOf([&] { harness.poll(); }), "ms");
    report(system + ", time kept busy", watchWholeCycles(harness).percentBusy, "%", "budget", 5, Goal{1});
    const Assessment seen = harness.poll();
    report(system + ", a page of jobs", medianTime([&] { listJudgedJobs(harness.source(), seen, {}); }), "ms");
    report(system + ", grouping the failures", medianTime([&] { scanFailures(harness.source(), seen, {}); }), "ms",
           "copying them out", copying, Goal{3});
    Receipt receipt;
    const double retrying = millisecondsOf([&] { receipt = harness.act(Intent::onAll(Action::Retry)); });
    Receipt undone;
    report(system + ", undoing the retry of all", millisecondsOf([&] { undone = harness.undo(receipt); }), "ms");
    if (receipt.applied != redisFailures || undone.applied != redisFailures)
        throw std::runtime_error("Not all were retried and restored: " + (receipt.error + undone.error).toStdString());

    std::pair<double, QByteArray> slowest{2, "none logged"};
    for (const redis::Reply& call : keys.run({"SLOWLOG", "GET", "100000"}).items)
        slowest = std::max(slowest, {static_cast<double>(call[2].number()) / 1000, call[3][0].bytes});
    report(system + ", the slowest call (" + slowest.second + ')', slowest.first, "ms", "limit", 10, Goal{1});

    if (qEnvironmentVariableIsEmpty("QUEUESCOPE_REDIS_QUEUES"))
        return report(system + ", retrying all failures", retrying, "ms");
    const auto own = RealRedisQueue(system, keys.address()).start({"retry-all", "default"});
    const double ownTime = millisecondsOf([&] { own->waitForFinished(-1); });
    if (own->exitCode() != 0)
        throw std::runtime_error(own->finish().err.toStdString());
    report(system + ", retrying all failures", retrying, "ms", "its own call", ownTime, Goal{1});
}

} // namespace

void redisQueues()
{
    for (const QString& system : RedisFixture::systems()) {
        if (system.contains(qEnvironmentVariable("QUEUESCOPE_BENCH_ENGINE"), Qt::CaseInsensitive))
            measureRedis(system);
    }
}

} // namespace qs::bench
