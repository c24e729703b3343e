#include "model/domain/diagnosis/verdicts/verdicts.h"
#include "model/domain/timeline/changes.h"
#include "tests/support/guard_harness.h"
#include "tests/support/observation_builder.h"
#include "tests/support/suite.h"

using namespace qs;
using namespace qs::test;

namespace {

Finding named(const Assessment& assessment, const QString& kind)
{
    const auto found = std::ranges::find(assessment.findings, kind, &Finding::kind);
    return found == assessment.findings.end() ? Finding() : *found;
}

Span reducerRun(const QString& name, Instant due, Duration wait, Duration length)
{
    return {Span::Group::Reducers, Span::Kind::Done, name, {}, name, due, due + wait, due + wait + length};
}

Schedule every(const QString& name, Duration period, std::optional<Instant> nextDue = {},
               const QString& kind = "reducer")
{
    return {.name = name, .kind = kind, .timing = formatDuration(period), .nextDue = nextDue, .period = period};
}

} // namespace

class HistoryFindingsTest : public QObject {
    Q_OBJECT

private slots:
    void aLateReducerNamesWhatHeldTheThread()
    {
        ObservationBuilder builder;
        const Instant start = builder.seen.context.now - 10s;
        builder.seen.summary.schedules = {every("tick", 200ms), every("expire-holds", 1min)};
        // The store says only that the last of the missed ticks ran, and on time.
        builder.seen.runs =
            withMissedTicks({reducerRun("tick", start, 0s, 1ms), reducerRun("expire-holds", start + 100ms, 0s, 3300ms),
                             reducerRun("tick", start + 3400ms, 0s, 1ms)},
                            {}, builder.seen.summary.schedules);
        const Finding late = named(builder.look(), "schedule-late");
        QCOMPARE(late.title.text(), "tick ran 3.2 s late");
        QS_CONTAINS(late.evidence, "expire-holds held the reducer thread for 3.2 s");
        QCOMPARE(std::get<TimeRange>(late.rows).from, start + 200ms);
        QCOMPARE(named(builder.look(2min), "schedule-late").kind, "");
    }

    void aProcedureThatWaitedOutAReducerBlamesThat()
    {
        ObservationBuilder builder;
        const Instant start = builder.seen.context.now - 10s;
        builder.worker("w", 1s);
        builder.claim("w", 1min);
        Span greet = reducerRun("greet", start, 1510ms, 5ms);
        greet.group = Span::Group::Procedures;
        builder.seen.runs = {reducerRun("hog", start, 0s, 1500ms), greet};
        QS_CONTAINS(named(builder.look(), "schedule-late").evidence, "as soon as the reducer hog ended");
    }

    void ticksMissedWhilePausedAreNoWait()
    {
        const Instant start;
        const auto runs = withMissedTicks({reducerRun("tick", start + 1min, 0s, 1ms)},
                                          {reducerRun("tick", start, 0s, 1ms)}, {every("tick", 200ms)});
        QCOMPARE(runs.first().wait(), 0s);
    }

    void starvedSchedulesNameTheHolder()
    {
        ObservationBuilder builder;
        const Instant now = builder.seen.context.now;
        builder.worker("w", 1s);
        builder.claim("w", 1min);
        builder.seen.summary.schedules = {every("tick", 200ms, now - 4s), every("hog", 1min, now - 5s),
                                          every("report", 1h, now + 1h, "procedure")};
        builder.seen.summary.schedules[2].waiting = true;
        builder.seen.summary.schedules[2].currentDue = now - 20s;
        QList<Finding> starved = builder.look().findings;
        starved.removeIf([](const Finding& each) { return each.kind != "schedule-starved"; });
        QCOMPARE(starved.size(), 2);
        QCOMPARE(starved[0].title.text(), "The reducer tick is starved");
        QS_CONTAINS(starved[0].evidence, "hog fell due before it");
        QS_CONTAINS(starved[1].evidence, "Export #1");
    }

    void aScheduleThatFiresTooOftenIsFoundButNotOneThatWasSlowedDown()
    {
        ObservationBuilder builder;
        const auto runFor = [&](int seconds) {
            for (int second = 1;; ++second) {
                builder.seen.runs = {reducerRun("tick", builder.seen.context.now + 500ms, 0s, 1ms)};
                if (const Assessment assessment = builder.look(1s); second == seconds)
                    return named(assessment, "schedule-too-often");
            }
        };
        builder.seen.summary.schedules = {every("tick", 1s)};
        QCOMPARE(runFor(60).kind, "");
        builder.seen.summary.schedules = {every("tick", 1min)};
        QCOMPARE(runFor(2).kind, "");
        QS_CONTAINS(runFor(29).evidence, "30 times in 30 s, where a period of 1m allows 1");
    }

    void freshHeartbeatsWithNoProgressAreFound()
    {
        ObservationBuilder builder;
        builder.seen.traits.workers.heartbeatsDuringJobs = true;
        builder.worker("w", 0s);
        builder.claim("w", 0s);
        builder.seen.summary.jobs.counts[JobState::Pending] = {5};
        const auto beatFor = [&](int steps, bool progressing) {
            for (int step = 1;; ++step) {
                builder.seen.fleet.workers[0].heartbeat = builder.ago(0s);
                builder.seen.fleet.claims[0].progressMark += progressing ? "." : "";
                if (const Assessment assessment = builder.look(10s); step == steps)
                    return named(assessment, "no-progress").kind;
            }
        };
        QCOMPARE(beatFor(30, true), "");
        QCOMPARE(beatFor(25, false), "");
        // Past the job's timeout.
        QCOMPARE(beatFor(10, false), "no-progress");
    }

    void workersThatDieOneAfterAnotherAreACrashLoop()
    {
        ObservationBuilder together;
        ObservationBuilder loop;
        for (int index = 0; index < 3; ++index) {
            together.worker(QString::number(index), 3min).started = together.ago(4min);
            loop.worker(QString::number(index), 3min + (index * 1min)).started = loop.ago(3min + (index * 1min) + 5s);
        }
        QCOMPARE(named(together.look(), "crash-loop").kind, "");
        QCOMPARE(named(loop.look(), "crash-loop").title.text(), "Workers on web-1 keep dying");
        ObservationBuilder inLongJobs = loop;
        inLongJobs.claim("0", 3min).timeout = 1min;
        QCOMPARE(named(inLongJobs.look(), "crash-loop").severity, Severity::Warning);
        // Evicting the rows does not end the loop; time does.
        loop.seen.fleet.workers.clear();
        QCOMPARE(named(loop.look(1min), "crash-loop").severity, Severity::Critical);
        QCOMPARE(named(loop.look(20min), "crash-loop").kind, "");
    }

    void theDatabaseRaisesFindingsOnlyPastItsThresholds()
    {
        ObservationBuilder builder;
        DatabaseHealth& health = builder.seen.server.health;
        health = {.oldestTransaction = {{"7", "app", builder.seen.context.now - 4min}},
                  .tables = {{"jobs", 900'000, 20'000}},
                  .replicaLag = 9s};
        QCOMPARE(kindsOf(builder.look().findings), QStringList());
        health.replicaLag = 1min;
        QCOMPARE(kindsOf(builder.look(2min).findings), (QStringList{"old-transaction", "replica-lag"}));
    }

    void aFigureThatHoversAboutItsThresholdRaisesOneFinding()
    {
        ObservationBuilder builder;
        for (int second = 0; second < 60; ++second) {
            builder.seen.server.health.replicaLag = second % 7 == 0 ? 11s : 9s;
            QCOMPARE(kindsOf(builder.look(1s).findings), QStringList{"replica-lag"});
        }
        QCOMPARE(kindsOf(builder.look(2min).findings), QStringList());
    }

    void aMendedFindingGoesAtOnceUnlessItHasComeBackBefore()
    {
        ObservationBuilder builder;
        const auto lookWith = [&](Duration silence) {
            builder.seen.fleet.workers.clear();
            builder.worker("w", silence);
            builder.history.workers.clear();
            return named(builder.look(1s), "stale-workers");
        };
        QCOMPARE(lookWith(2min).title.text(), "1 worker is stale");
        QCOMPARE(lookWith(0s).kind, "");
        QCOMPARE(lookWith(2min).title.text(), "1 worker is stale");
        const Finding easing = lookWith(0s);
        QCOMPARE(easing.title.text(), "Easing: 1 worker is stale");
        QVERIFY(std::holds_alternative<std::monostate>(easing.remedy));
    }

    void aReplacementWithTheSamePidExplainsAnEviction()
    {
        ObservationBuilder builder;
        builder.worker("old", 5min).pid = "7";
        const Assessment before = builder.look();
        builder.seen.fleet.workers.clear();
        builder.worker("new", 0s).pid = "7";
        const Assessment after = builder.look(1s);
        const auto howItWent = [&](bool unbroken) {
            const QList<Span> spans = changesBetween(&before, after, unbroken);
            return spans.value(std::ranges::find(spans, Span::Kind::Gone, &Span::kind) - spans.begin()).label;
        };
        QCOMPARE(howItWent(true).text(), "evicted when its replacement started");
        QCOMPARE(howItWent(false).text(), "went while we were not watching");
    }
};

QS_SUITE(HistoryFindingsTest)
#include "history_findings_test.moc"
