#include "model/domain/flow/bands.h"
#include "model/domain/flow/course.h"
#include "model/monitor/flow_keeper.h"
#include "model/monitor/joined_flow.h"
#include "model/recording/local_recording_reader.h"
#include "tests/bench/measure.h"

#include <QFileInfo>
#include <QRandomGenerator>
#include <QTemporaryDir>
#include <cmath>
#include <random>

namespace qs::bench {

namespace {

constexpr int storedTasks = 1000;
constexpr int storedQueues = 200;

db::Address storedAddress()
{
    return {.database = "/srv/shop.db"};
}

flow::Key storedKey(int task)
{
    return {"queue-" + QString::number(task % storedQueues), "App::Jobs::Task" + QString::number(task)};
}

/// Jobs are spread evenly over the tasks and over time, and their times widely, which leaves the least to merge.
flow::Flow flowOfJobs(const TimeRange& range, double jobsPerDay)
{
    QRandomGenerator random(static_cast<quint32>(range.from.time_since_epoch() / 1min));
    std::lognormal_distribution<double> seconds(0, 1.2);
    flow::Flow made(flow::Grain(), range.to);
    const auto jobs = std::llround(jobsPerDay * toSeconds(range.length()) / toSeconds(24h));
    for (qint64 job = 0; job < jobs; ++job) {
        flow::Figures one{
            .arrived = 1, .started = 1, .finished = 1, .busySeconds = static_cast<float>(seconds(random))};
        const auto wait = static_cast<float>(seconds(random));
        one.wait.add(flow::Histogram::Bin{1, wait});
        one.run.add(flow::Histogram::Bin{1, one.busySeconds});
        one.age.add(flow::Histogram::Bin{1, wait + one.busySeconds});
        made.step(storedKey(random.bounded(storedTasks)), range.from + (range.length() * job / jobs)).figures += one;
    }
    made.known().add(range, {});
    return made;
}

qint64 stepsRecalled(const HistoryFiles& files, Instant now)
{
    const auto recalled = FlowKeeper(files.flowPath(), storedAddress().identity(), db::Access::ReadOnly)
                              .recallIfDue({.context = {.now = now}});
    qint64 steps = 0;
    for (const flow::Steps& each : recalled ? recalled->flow.series() : QMap<flow::Key, flow::Steps>())
        steps += each.size();
    return steps;
}

} // namespace

void flowStore()
{
    const int given = qEnvironmentVariableIntValue("QUEUESCOPE_BENCH_JOBS");
    const int jobs = given > 0 ? given : 5'000'000;
    const QTemporaryDir folder;
    const HistoryFiles files{.recordingsPath = folder.filePath("recordings.db")};
    const Instant begin{std::chrono::days(20'000) + 23h};
    Instant now = begin;
    QList<double> saves;
    qint64 stepsEarlier = 0;
    {
        FlowStore store(files.flowPath(), storedAddress().identity(), db::Access::ReadWrite);
        const auto watch = [&](Duration length) {
            const flow::Flow part = flowOfJobs({now, now + length}, jobs / 30.0);
            now += length;
            return millisecondsOf([&] { store.add(part, {}, now); });
        };
        while (now < begin + std::chrono::days(29)) {
            watch(24h);
            if (now == begin + std::chrono::days(17))
                stepsEarlier = stepsRecalled(files, now);
        }
        watch(23h);
        while (now < begin + std::chrono::days(30))
            saves << watch(1min);
    }
    report(QString("A month of %L1 jobs in 200 queues and 1,000 tasks, on disk").arg(jobs),
           static_cast<double>(QFileInfo(files.flowPath()).size()) / 1e6, "MB", "limit", 200, Goal{1});
    report("Saving a minute of it", median(saves), "ms");

    const LocalRecordingReader recording(files, storedAddress());
    const TimeRange month{begin, now};
    for (const auto& [name, scope] : QList<std::pair<QString, flow::Scope>>{{"the whole source", {}},
                                                                            {"a queue", {.queue = storedKey(7).queue}},
                                                                            {"a task", {.task = storedKey(7).task}}}) {
        qint64 finished = 0;
        const double time = medianTime([&, &wanted = scope] {
            const flow::Flow read = joinedFlow(recording, nullptr, {{begin - flow::comparedPast, now}, wanted});
            finished = 0;
            for (const flow::Course::Point& point : flow::courseOf(read, wanted, month).points)
                finished += point.step.finished.value_or(0);
        });
        if (finished == 0 || (scope.isAll() && std::abs(finished - jobs) > 100))
            throw std::runtime_error("The stored flow has " + std::to_string(finished) + " jobs");
        report("A 30-day chart of " + name, time, "ms", "limit", 100, Goal{1});
    }
    qint64 steps = 0;
    report("Recalling it at a start", millisecondsOf([&] { steps = stepsRecalled(files, now); }), "ms");
    report("Steps kept in memory after 30 days", static_cast<double>(steps), "steps", "after 17 days",
           static_cast<double>(stepsEarlier), Goal{1.05});
}

} // namespace qs::bench
