#pragma once

#include "model/domain/diagnosis/assess.h"
#include "model/domain/failures/task_past.h"
#include "model/domain/flow/counting.h"

namespace qs::test {

/// Like jobs that fell due at an even pace.
struct LikeJobs {
    int count = 1;
    /// How long ago the last of them fell due.
    Duration age{};
    /// No round interval, which would be taken for a schedule.
    Duration apart = 7s;
    Duration wait{};
    Duration run = 1s;
    JobAttempt::Outcome outcome = JobAttempt::Outcome::Done;
    QString error;
    int number = 1;
    QString task = "Sync";
    QString queue = "mail";
};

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
    QList<JobAttempt> attempts;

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

    /// Adds them to the flow and to their task's past. Those that would not have begun yet are waiting.
    void add(const LikeJobs& jobs)
    {
        stage(jobs);
        countStaged();
    }

    /// As `add`, but they count only with the next that are added.
    void stage(const LikeJobs& jobs)
    {
        const Instant now = seen.context.now;
        for (int back = 0; back < jobs.count; ++back) {
            const Instant due = now - jobs.age - back * jobs.apart;
            const bool began = due + jobs.wait + jobs.run <= now;
            attempts << JobAttempt{.job = QString::number(attempts.size()),
                                   .queue = jobs.queue,
                                   .task = jobs.task,
                                   .number = jobs.number,
                                   .outcome = began ? jobs.outcome : JobAttempt::Outcome::Waiting,
                                   .arrival = true,
                                   .created = due,
                                   .firstDue = due,
                                   .due = due,
                                   .began = began ? std::optional(due + jobs.wait) : std::nullopt,
                                   .ended = began ? std::optional(due + jobs.wait + jobs.run) : std::nullopt,
                                   .error = jobs.error};
        }
    }

    void countStaged()
    {
        const Instant now = seen.context.now;
        const TimeRange known{std::ranges::min(attempts, {}, &JobAttempt::due).due.value_or(now), now + 1us};
        history.flow = flow::Flow(flow::Grain::inMemory(), now);
        history.flow.known().add(known, {});
        flow::countAttempts(history.flow, attempts, {known});
        AttemptSample sample;
        sample.add(attempts);
        seen.past = sample.pastRuns(now);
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
