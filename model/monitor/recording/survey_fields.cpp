#include "model/monitor/recording/fields.h"

namespace qs::fields {

namespace {

using Tallies = QList<TimerSurvey::Tally> TimerSurvey::*;

constexpr std::array<std::pair<const char*, Tallies>, 5> lists{
    {{"orphans_by_shard", &TimerSurvey::orphansByShard},
     {"orphans_by_workflow", &TimerSurvey::orphansByWorkflow},
     {"timers_by_run", &TimerSurvey::timersByRun},
     {"lagging_shards", &TimerSurvey::laggingShards},
     {"missing_timers", &TimerSurvey::missingTimers}}};

} // namespace

QJsonObject of(const TimerSurvey& survey)
{
    QJsonObject stored = object({{"taken", of(survey.takenAt)},
                                 {"complete", survey.complete},
                                 {"shards_done", survey.shardsDone},
                                 {"shards", survey.shards},
                                 {"stopped", survey.stopped},
                                 {"protected_orphans", survey.protectedOrphans},
                                 {"unreadable", survey.unreadable}});
    for (const auto& [state, bars] : survey.histogram.asKeyValueRange()) {
        QJsonArray counts;
        std::ranges::for_each(bars, [&](qint64 count) { counts << count; });
        stored.insert(idOf(state), counts);
    }
    for (const auto& [name, list] : lists) {
        QJsonArray tallies;
        for (const TimerSurvey::Tally& each : survey.*list)
            tallies.append(QJsonArray{each.shard, each.domain, each.workflow, each.count, each.detail, of(each.since)});
        stored.insert(QLatin1String(name), tallies);
    }
    QJsonArray failed;
    for (const TimerSurvey::Tally& each : survey.failedShards)
        failed << each.shard;
    if (!failed.isEmpty())
        stored.insert("failed_shards", failed);
    return stored;
}

TimerSurvey survey(const QJsonObject& stored)
{
    TimerSurvey read{.takenAt = instant(stored["taken"]).value_or(Instant()),
                     .complete = stored["complete"].toBool(),
                     .shardsDone = stored["shards_done"].toInt(),
                     .shards = stored["shards"].toInt(),
                     .stopped = stored["stopped"].toBool(),
                     .protectedOrphans = number(stored["protected_orphans"]),
                     .unreadable = number(stored["unreadable"])};
    for (const auto& name : stateNames<TimerState>()) {
        const QJsonValue counts = stored[name.id];
        for (size_t bar = 0; counts.isArray() && bar <= TimerSurvey::horizons.size(); ++bar)
            read.histogram[name.state].at(bar) = number(counts[static_cast<qsizetype>(bar)]);
    }
    for (const auto& [name, list] : lists) {
        for (const QJsonValue each : stored[QLatin1String(name)].toArray())
            read.*list << TimerSurvey::Tally{each[0].toInt(), each[1].toString(), each[2].toString(),
                                             number(each[3]), each[4].toString(), instant(each[5])};
    }
    for (const QJsonValue shard : stored["failed_shards"].toArray())
        read.failedShards << TimerSurvey::Tally{.shard = shard.toInt(), .count = 1};
    return read;
}

} // namespace qs::fields
