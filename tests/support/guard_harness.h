#pragma once

#include "model/guard/guard.h"
#include "model/monitor/poller.h"
#include "model/sources/reading_abilities.h"
#include "model/workspace/sources/source_detection.h"
#include "tests/support/queue_fixture.h"

#include <atomic>

namespace qs::test {

/// The real clocks, moved on at will.
class TestClock : public Clock {
public:
    Instant now() const override { return Clock::now() + m_passed.load() + m_slept.load(); }
    Duration steady() const override { return Clock::steady() + m_passed.load(); }
    void advance(Duration span) { m_passed = m_passed.load() + span; }
    /// Only for pacing: the wall clock, which a server's would be compared with, stays.
    void hurry(Duration span)
    {
        advance(span);
        sleep(-span);
    }
    /// As a machine that sleeps: only the wall clock moves.
    void sleep(Duration span) { m_slept = m_slept.load() + span; }

private:
    std::atomic<Duration> m_passed;
    std::atomic<Duration> m_slept;
};

/// For a fixture's source, with changes allowed.
SourceConfig configFor(QueueFixture& fixture);

/// A poller, a guard and a journal around one source, as both programs put them together.
class GuardHarness {
public:
    explicit GuardHarness(const SourceConfig& config, std::optional<Instant> asOf = {},
                          const SourceOpener& opener = openSource);
    explicit GuardHarness(QueueFixture& fixture) : GuardHarness(configFor(fixture)) {}

    TestClock& clock() { return m_clock; }
    Journal& journal() { return m_journal; }
    Source& source() { return m_poller.source(); }
    Guard guard() { return {source(), m_config, m_journal, m_clock}; }

    /// Polls, and recounts the jobs.
    const Assessment& look();
    /// Reads only what is due.
    const Assessment& poll();
    QString verdictOf(const QString& workerKey);
    QList<Job> jobs(JobQuery query = {});
    QString stateOf(const QString& jobId);

    Plan plan(const Intent& intent);
    Receipt apply(const Plan& plan, const Approval& approval = {}, const Progress& progress = {});
    Receipt act(const Intent& intent) { return apply(plan(intent)); }
    Receipt undo(const Receipt& receipt) { return act(Intent::on(Action::Undo, {receipt.id})); }

private:
    TestClock m_clock;
    SourceConfig m_config;
    QTemporaryDir m_folder;
    Journal m_journal{m_folder.filePath("journal.db")};
    Poller m_poller;
    AssessmentPtr m_latest;
};

QStringList kindsOf(const QList<Finding>& findings);
QStringList causesOf(const QList<Doubt>& doubts);
QStringList idsOf(const QList<PlanItem>& items);

} // namespace qs::test
