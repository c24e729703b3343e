#pragma once

#include "model/domain/diagnosis/assess.h"

namespace qs::test {

/// Observations made by hand, of a system that sends no heartbeat during a job.
struct ObservationBuilder {
    Observation seen{
        .traits = {.workers = {.heartbeatsDuringJobs = false,
                               .stopRefreshesHeartbeat = true,
                               .deadRowsCountAgainstLimit = true},
                   .times = {.zoneless = true},
                   .changes = {.actions = {Action::Evict, Action::Release, Action::DeleteOrphans,
                                           Action::PauseSchedule}}},
        .context = {.now = parseInstant("2026-03-12T03:15:00Z")},
    };
    History history;

    Timestamp ago(Duration age) const
    {
        return {seen.context.now - age, formatWallTime(Zone().toWall(seen.context.now - age))};
    }

    Worker& worker(const QString& key, Duration silence, const QString& host = "web-1")
    {
        return seen.fleet.workers.emplace_back(Worker{key, host, key, ago(silence), ago(silence)});
    }

    Job& claim(const QString& workerKey, Duration age)
    {
        return seen.fleet.claims.emplace_back(Job{.id = QString::number(seen.fleet.claims.size() + 1),
                                                  .task = "Export",
                                                  .state = JobState::Running,
                                                  .created = ago(age),
                                                  .claimed = ago(age),
                                                  .attempts = 1,
                                                  .timeout = 10min,
                                                  .workerKey = workerKey});
    }

    Assessment look(Duration later = 0s)
    {
        seen.takenAt = seen.summary.takenAt = seen.context.now += later;
        history.record(seen);
        Assessment assessment = assess(seen, history);
        history = assessment.history;
        seen.runs.clear();
        return assessment;
    }

    QString verdict(const QString& key, Duration later = 0s) { return idOf(look(later).worker(key)->verdict); }
};

} // namespace qs::test
