#include "model/domain/diagnosis/explanations/chains.h"
#include "model/domain/schedules/timing.h"
#include "tests/support/guard_harness.h"
#include "tests/support/observation_builder.h"
#include "tests/support/suite.h"

using namespace qs;
using namespace qs::test;

namespace {

/// One living worker, in a system that keeps its finished jobs.
struct Shop : ObservationBuilder {
    Shop()
    {
        worker("w", 1s).started = ago(1h);
        seen.summary.jobs.keepsFinished = true;
    }

    Instant at(Duration age) const { return seen.context.now - age; }

    /// `count` finished jobs of the task Sync, the last of them `age` ago.
    void addRuns(int count, Duration age, Duration period, Duration length)
    {
        add({.count = count, .age = age, .apart = period, .run = length});
    }

    QStringList alarms()
    {
        QList<Finding> findings = look().findings;
        findings.removeIf([](const Finding& each) { return each.severity == Severity::Notice; });
        return kindsOf(findings);
    }
};

} // namespace

class DiagnosisRulesTest : public QObject {
    Q_OBJECT

private slots:
    void slotsFollowFromTheTimingAndItsZone_data()
    {
        QTest::addColumn<QString>("timing");
        QTest::addColumn<QString>("zone");
        QTest::addColumn<QString>("fired");
        QTest::addColumn<int>("missed");
        const auto row = [](const char* timing, const char* zone, const char* fired, int missed) {
            QTest::addRow("%s %s %s", timing, zone, fired) << timing << zone << fired << missed;
        };
        row("*/10 * * * *", "UTC", "03-30T11:50", 0);
        row("*/10 * * * *", "UTC", "03-30T11:00", 5);
        row("every 15 minutes", "", "03-30T10:50", 4);
        row("0 3 * * *", "Europe/Berlin", "03-30T01:00", 0);
        row("0 3 * * *", "Europe/Berlin", "03-28T02:00", 2);
        row("every day at 9am", "", "03-29T16:00", 0);
        row("every day at 9am America/New_York", "", "03-28T13:00", 1);
        row("0 0 9 ? * 2-6", "UTC", "03-27T09:00", 1);
        row("15/30 * * * * ?", "UTC", "03-30T11:49", 18);
        row("whenever", "", "03-01T00:00", -1);
    }
    void slotsFollowFromTheTimingAndItsZone()
    {
        QFETCH(const QString, timing);
        QFETCH(const QString, zone);
        QFETCH(const QString, fired);
        Schedule schedule;
        // A Monday, the day after Berlin's clocks went forward.
        followTiming(schedule, {timing, zone, parseInstant("2026-" + fired + ":00Z")},
                     parseInstant("2026-03-30T12:00:00Z"));
        QTEST(static_cast<int>(schedule.overdue.value_or(-1)), "missed");
    }

    void aTaskThatRecursAndStopsHasMissedItsSlots()
    {
        for (const auto& [age, period, alarms] :
             QList<std::tuple<Duration, Duration, QStringList>>{{4min, 5min, {}},
                                                                {40min, 5min, {"schedule-missed"}},
                                                                {23h, 24h, {}},
                                                                {31h, 24h, {"schedule-missed"}},
                                                                {40min, 317s, {}},
                                                                {240h, 5min, {}}}) {
            Shop shop;
            shop.addRuns(20, age, period, 1s);
            QCOMPARE(shop.alarms(), alarms);
        }
    }

    void aRunIsJudgedByItsOwnTasksPast()
    {
        for (const auto& [usual, alarms] : QList<std::pair<Duration, QStringList>>{{2h, {}}, {10s, {"slow-run"}}}) {
            Shop shop;
            shop.seen.traits.workers.heartbeatsDuringJobs = true;
            shop.addRuns(6, 18h, 17h + 7min, usual);
            Job& job = shop.claim("w", 90min);
            job.task = "Sync";
            job.timeout = 0s;
            QCOMPARE(shop.alarms(), alarms);
        }
    }

    void aTaskThatBecameSlowIsNamed()
    {
        Shop shop;
        shop.addRuns(40, 1h, 77s, 2s);
        QCOMPARE(shop.alarms(), QStringList());
        shop.addRuns(9, 1min, 77s, 30s);
        QCOMPARE(shop.alarms(), QStringList{"slow-task"});
        QCOMPARE(idOf(shop.look().tasks.first().state), "slow");
    }

    void twoFailuresInThreeAreAWaveAndAFewAreNot()
    {
        Shop shop;
        shop.add({.count = 100, .age = 2s});
        shop.add({.count = 6, .age = 2s, .apart = 97s, .outcome = JobAttempt::Outcome::GaveUp});
        QCOMPARE(shop.alarms(), QStringList());
        shop.add({.count = 194, .age = 2s, .apart = 3500ms, .outcome = JobAttempt::Outcome::GaveUp});
        QCOMPARE(shop.alarms(), QStringList{"failure-wave"});
        QS_CONTAINS(shop.look().findings.first().advice.text, "More workers would not help");
    }

    void aYoungJobWithNoWorkerIsNotPlainlyFine()
    {
        Shop shop;
        shop.seen.fleet.workers.clear();
        shop.seen.summary.jobs.counts[JobState::Pending] = {1};
        shop.seen.summary.jobs.loads = {{.task = "Sync", .waiting = 1, .oldestDue = shop.at(2s)}};
        QCOMPARE(kindsOf(shop.look().findings), QStringList{"no-workers"});
        const Explanation why =
            explainJob({.job = {.id = "1", .task = "Sync", .state = JobState::Pending}}, shop.look());
        QCOMPARE(why.steps.last().heading.text(), "No worker is alive");
        QS_CONTAINS(why.remedy.advice.text.text(), "Start a worker");
        QCOMPARE(idOf(shop.look(5min).health()), "critical");
    }

    void aRoleIsMissedOnlyOnceTheFleetHasStarted()
    {
        Shop shop;
        shop.seen.summary.upkeep.roles = {{.name = "dispatcher"}};
        // Until a job has waited for it, it may merely be restarting.
        QCOMPARE(kindsOf(shop.look().findings), QStringList{"role-missing"});
        QCOMPARE(shop.alarms(), QStringList());
        shop.seen.summary.holds.groups << HeldJobs{
            .hold = {.kind = HoldKind::Role, .key = "dispatcher"}, .count = 1, .oldestDue = shop.at(2min)};
        QCOMPARE(shop.alarms(), QStringList{"role-missing"});
        shop.seen.fleet.workers.first().started = shop.ago(5s);
        QCOMPARE(shop.alarms(), QStringList());
    }

    void aQueueThatFillsFasterThanItEmptiesIsNotEmptyNow()
    {
        JudgedQueue queue{.state = QueueState::Flowing, .waiting = {210}, .arrivalsPerMinute = 20};
        QCOMPARE(emptyInText(queue), "—");
        queue.state = QueueState::Behind;
        QCOMPARE(emptyInText(queue), "not by itself");
    }

    void jobsThatNameTasksNeedAWorkerThatHasThem()
    {
        Shop shop;
        shop.seen.fleet.workers.clear();
        shop.seen.traits.advice = {{situation::startWorker, {{}, "plain"}},
                                   {situation::serveTasks, {{}, "with tasks"}}};
        shop.seen.summary.jobs.counts[JobState::Pending] = {1};
        shop.seen.summary.jobs.loads = {{.task = "Sync", .waiting = 1, .oldestDue = shop.at(2s)}};
        QCOMPARE(shop.look().findings.first().advice.command, "plain");
        shop.seen.summary.jobs.loads.first().needs = ":Sync";
        QCOMPARE(shop.look().findings.first().advice.command, "with tasks");
    }
};

QS_SUITE(DiagnosisRulesTest)
#include "diagnosis_rules_test.moc"
