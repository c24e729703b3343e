#include "model/recording/scan_and_rate_values.h"

namespace qs::fields {

namespace {

using Outliers = QList<TimerScan::Outlier> TimerScan::*;

constexpr std::array<std::pair<const char*, Outliers>, 5> lists{{{"orphans_by_shard", &TimerScan::orphansByShard},
                                                                 {"orphans_by_workflow", &TimerScan::orphansByWorkflow},
                                                                 {"timers_by_run", &TimerScan::timersByRun},
                                                                 {"lagging_shards", &TimerScan::laggingShards},
                                                                 {"missing_timers", &TimerScan::missingTimers}}};

} // namespace

QJsonObject ofScan(const TimerScan& timerScan)
{
    QJsonObject stored = object({{"taken", of(timerScan.takenAt)},
                                 {"complete", timerScan.complete},
                                 {"shards_done", timerScan.shardsDone},
                                 {"shards", timerScan.shards},
                                 {"stopped", timerScan.stopped},
                                 {"protected_orphans", timerScan.protectedOrphans},
                                 {"unreadable", timerScan.unreadable}});
    for (const auto& [state, bars] : timerScan.histogram.asKeyValueRange())
        stored.insert(idOf(state), arrayOf(bars, std::identity()));
    const auto outlier = [](const TimerScan::Outlier& each) {
        return QJsonArray{each.shard, each.domain, each.workflow, each.count, each.detail, of(each.since)};
    };
    for (const auto& [name, list] : lists)
        stored.insert(QLatin1String(name), arrayOf(timerScan.*list, outlier));
    if (!timerScan.failedShards.isEmpty())
        stored.insert("failed_shards", arrayOf(timerScan.failedShards, &TimerScan::Outlier::shard));
    return stored;
}

TimerScan timerScan(const QJsonObject& stored)
{
    TimerScan read{.takenAt = instant(stored["taken"]).value_or(Instant()),
                   .complete = stored["complete"].toBool(),
                   .shardsDone = stored["shards_done"].toInt(),
                   .shards = stored["shards"].toInt(),
                   .stopped = stored["stopped"].toBool(),
                   .protectedOrphans = number(stored["protected_orphans"]),
                   .unreadable = number(stored["unreadable"])};
    for (const auto& name : stateNames<TimerState>()) {
        const QJsonValue counts = stored[name.id];
        for (size_t bar = 0; counts.isArray() && bar <= TimerScan::horizons.size(); ++bar)
            read.histogram[name.state].at(bar) = number(counts[static_cast<qsizetype>(bar)]);
    }
    for (const auto& [name, list] : lists) {
        for (const QJsonValue each : stored[QLatin1String(name)].toArray())
            read.*list << TimerScan::Outlier{each[0].toInt(), each[1].toString(), each[2].toString(),
                                             number(each[3]), each[4].toString(), instant(each[5])};
    }
    for (const QJsonValue shard : stored["failed_shards"].toArray())
        read.failedShards << TimerScan::Outlier{.shard = shard.toInt(), .count = 1};
    return read;
}

QJsonArray ofRate(const FiringRate& rate, Instant at)
{
    return {of(at), rate.expectedPerMinute, of(rate.observedPerMinute), of(rate.delay)};
}

FiringRate rate(const QJsonValue& stored)
{
    const auto perMinute = [](const QJsonValue& value) { return std::clamp(value.toDouble(), 0.0, 1e15); };
    return {perMinute(stored[1]), stored[2].isDouble() ? std::optional(perMinute(stored[2])) : std::nullopt,
            duration(stored[3])};
}

} // namespace qs::fields
