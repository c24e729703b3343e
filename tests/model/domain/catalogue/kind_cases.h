#pragma once

#include "model/domain/diagnosis/catalogue/finding_kind.h"
#include "tests/support/observation_builder.h"

#include <functional>

namespace qs::test {

/// A healthy installation: one living worker, in a system that keeps its finished jobs.
struct Site : ObservationBuilder {
    Site()
    {
        worker("w", 1s).started = ago(1h);
        seen.summary.jobs.keepsFinished = true;
        seen.past.takenAt = seen.context.now;
    }

    Instant at(Duration age) const { return seen.context.now - age; }

    TaskLoad& waiting(qint64 count, Duration oldest, const QString& task = "Sync", const QString& queue = "mail")
    {
        seen.summary.jobs.counts[JobState::Pending].value += count;
        return seen.summary.jobs.loads.emplace_back(
            TaskLoad{.queue = queue, .task = task, .waiting = count, .oldestDue = at(oldest)});
    }

    /// Jobs that have waited ever since they came, while others of their queue are being taken.
    void backlog(int count, Duration apart, const QString& task = "Sync", const QString& queue = "mail")
    {
        add({.count = count, .apart = apart, .wait = 1000h, .task = task, .queue = queue});
        waiting(count, (count - 1) * apart, task, queue).lastTaken = at(1s);
    }

    /// Polls `times` times, ten seconds apart, while the first worker sends heartbeats.
    void watch(int times, const std::function<void()>& beforeEach = {})
    {
        for (int poll = 0; poll < times; ++poll) {
            seen.fleet.workers.first().heartbeat = ago(-10s);
            if (beforeEach)
                beforeEach();
            look(10s);
        }
    }

    void notice(const std::optional<Finding>& finding)
    {
        if (finding)
            seen.notices << *finding;
    }
};

/// With `fault` true it stages what raises the kind, and otherwise the nearest thing that must not.
using Stage = void (*)(Site& site, bool fault);

struct KindCase {
    FindingKind kind;
    Stage stage;
};

/// Hands a subject's cases to catalogue_test.
bool addKindCases(std::initializer_list<KindCase> cases) noexcept;

} // namespace qs::test
