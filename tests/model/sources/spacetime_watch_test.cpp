#include "model/domain/flow/trend.h"
#include "model/domain/timeline/timeline.h"
#include "model/sources/judged_listings.h"
#include "model/sources/spacetime/api.h"
#include "tests/support/spacetime_observation_builder.h"
#include "tests/support/suite.h"

using namespace qs;
using namespace qs::test;

using Kinds = QSet<QString>;

class SpacetimeWatchTest : public QObject {
    Q_OBJECT

private slots:
    void aHealthySchedulerRaisesNothingAndIsSeldomAskedForRows_data()
    {
        QTest::addColumn<QString>("version");
        QTest::newRow("with the delay histogram") << "2.8.3";
        QTest::newRow("by transactions") << "1.2.0";
    }
    void aHealthySchedulerRaisesNothingAndIsSeldomAskedForRows()
    {
        QFETCH(const QString, version);
        SpacetimeObservationBuilder builder;
        builder.server->version = version;
        builder.tick(5);
        const Instant began = builder.poll().now();
        QCOMPARE(builder.watch(70), Kinds());

        const JudgedFunction tick = builder.function("run_tick");
        QCOMPARE(tick.state, Firing::Steady);
        QCOMPARE(tick.rate.expectedPerMinute, 300);
        QVERIFY(std::abs(tick.rate.observedPerMinute.value() - 300) < 30);
        QCOMPARE(tick.rate.delay.has_value(), version == "2.8.3");
        QCOMPARE(toMilliseconds(tick.rate.delay.value_or(2ms) + 100us), 2);
        QVERIFY(builder.countRequests("/v1/metrics") > 70);
        const Instant from = flow::ceilTo(began, 30s);
        const flow::TrendStep step =
            flow::trendOf(builder.poll().history.flow, {.task = "run_tick"}, {from, from + 30s}, 30s).first();
        QVERIFY(std::abs(step.perMinute(step.started).value_or(0) - 300) < 30);
        QCOMPARE(step.wait.isEmpty(), !tick.rate.delay);
        QVERIFY(!step.finished && !step.waiting);
        QVERIFY(builder.countRequests("FROM \"tick\"") >= 3);
        QVERIFY(builder.countRequests("FROM \"tick\"") <= 1 + ((builder.poll().now() - began) / 30s));
    }

    void aLoopingProcedureWithNoRowIsNamedWithinFiveSeconds_data()
    {
        QTest::addColumn<bool>("fromTheStart");
        QTest::addColumn<QString>("evidence");
        QTest::newRow("before we came") << true << "still runs: sync_loop";
        QTest::newRow("while we watch") << false << "procedure sync_loop, which started just then";
    }
    void aLoopingProcedureWithNoRowIsNamedWithinFiveSeconds()
    {
        QFETCH(const bool, fromTheStart);
        QFETCH(const QString, evidence);
        SpacetimeObservationBuilder builder;
        if (!fromTheStart) {
            builder.tick(5);
            QCOMPARE(builder.watch(12), Kinds());
        }
        builder.tick(0);
        builder.server->starts["sync_loop"].value = 1;
        builder.poll();
        QCOMPARE(builder.watch(4), Kinds{"schedule-starved"});

        const Finding finding = builder.finding("schedule-starved");
        QCOMPARE(finding.severity, Severity::Critical);
        QS_CONTAINS(finding.title, "run_tick");
        QS_CONTAINS(finding.evidence, evidence);
        QS_CONTAINS(finding.evidence, "Shorten it, or upgrade to 2.10.1");
        QVERIFY(std::holds_alternative<std::monostate>(finding.remedy));
        QCOMPARE(listJudgedTimers(builder.harness.source(), builder.poll(), {}).items.first().state,
                 TimerState::Overdue);
        Timeline timeline;
        timeline.update({}, builder.poll());
        QVERIFY(timeline.lateness().values().value(0) >= 3000);
        const qsizetype asked = builder.countRequests("FROM \"tick\"");
        QCOMPARE(builder.watch(15), Kinds{"schedule-starved"});
        QVERIFY(builder.countRequests("FROM \"tick\"") <= asked + 1);

        builder.tick(5);
        builder.watch(35);
        QCOMPARE(builder.watch(1), Kinds());
    }

    void anIntervalThatTheModuleRemovedOrAddedIsNoFinding()
    {
        SpacetimeObservationBuilder builder;
        builder.tick(5);
        builder.watch(3);
        builder.server->rows["tick"].clear();
        builder.server->starts["run_tick"].perSecond = 0;
        QCOMPARE(builder.watch(8), Kinds());
        QCOMPARE(builder.function("run_tick").state, Firing::Idle);

        builder.tick(5);
        QCOMPARE(builder.watch(45), Kinds());
        builder.server->addInterval("tick", "2", 50ms);
        builder.server->starts["run_tick"].perSecond = 25;
        QCOMPARE(builder.watch(45), Kinds());
    }

    void ratesThatAreFarOffAreFound_data()
    {
        QTest::addColumn<double>("perSecond");
        QTest::addColumn<double>("inserts");
        QTest::addColumn<Kinds>("expected");
        QTest::newRow("slow") << 1.5 << 0.0 << Kinds{"schedule-late"};
        QTest::newRow("too often") << 15.0 << 0.0 << Kinds{"schedule-too-often"};
        QTest::newRow("one-shots that come and go") << 15.0 << 10.0 << Kinds();
    }
    void ratesThatAreFarOffAreFound()
    {
        QFETCH(const double, perSecond);
        QFETCH(const double, inserts);
        SpacetimeObservationBuilder builder;
        builder.tick(perSecond);
        builder.server->inserts["tick"].perSecond = inserts;
        QTEST(builder.watch(14), "expected");
    }

    void aBlockedSchedulerShowsOverdueOneShotsAndIsAskedOnlyOnce()
    {
        SpacetimeObservationBuilder builder;
        builder.server->addOneShot("mail", "5", builder.harness.clock().now() + 1min);
        builder.watch(40);
        builder.server->replies["/sql"] = {};
        const qsizetype asked = builder.countRequests("/sql");
        QCOMPARE(builder.watch(32), (Kinds{"timers-overdue", "scheduler-stalled"}));
        QS_CONTAINS(builder.finding("timers-overdue").evidence, "mail/5");
        QCOMPARE(builder.function("deliver").state, Firing::Overdue);
        QS_CONTAINS(builder.finding("scheduler-stalled").evidence, "blocks the scheduler");
        QVERIFY(eventually([&] { return builder.countRequests("/sql") == asked + 1; }));
    }

    void aSlowIntervalIsUnseenUntilItFires()
    {
        SpacetimeObservationBuilder builder;
        builder.server->addInterval("tick", "1", 1min);
        QCOMPARE(builder.watch(5), Kinds{"firing-unseen"});
        builder.server->starts["run_tick"].value = 1;
        QCOMPARE(builder.watch(1), Kinds());
    }

    void aOneShotThatFiredBetweenTwoReadsIsNotOverdue()
    {
        SpacetimeObservationBuilder builder;
        builder.server->addOneShot("mail", "5", builder.harness.clock().now() + 15s);
        builder.watch(1);
        builder.server->rows["mail"].clear();
        QCOMPARE(builder.watch(25), Kinds());
        QCOMPARE(builder.function("deliver").timers.text(), "none");
    }

    void aCounterResetIsARestartAndNoStarvation()
    {
        SpacetimeObservationBuilder builder;
        builder.tick(5);
        builder.watch(20);
        QCOMPARE(builder.watch(1), Kinds());
        builder.server->starts["run_tick"].value = 0;
        const QList<Span> spans = builder.harness.poll().observation.runs;
        QCOMPARE(spans.size(), 1);
        QS_CONTAINS(spans.first().label, "restarted");
        QCOMPARE(builder.watch(15), Kinds());
        builder.harness.clock().advance(1s);
        QCOMPARE(builder.harness.poll().observation.runs.first().kind, Span::Kind::Counted);
    }

    void withoutMetricsItSaysUnknownAndWhy_data()
    {
        QTest::addColumn<QByteArray>("reply");
        QTest::addColumn<QString>("why");
        QTest::newRow("not served") << SpacetimeStandIn::reply(404, {}) << "does not show its metrics (HTTP 404)";
        QTest::newRow("of other databases") << SpacetimeStandIn::reply(200, "up 1\n") << "say nothing of this database";
        QTest::newRow("hung") << QByteArray() << "did not answer in time";
        QTest::newRow("oversized") << SpacetimeStandIn::reply(200, QByteArray(spacetime::Api::largestReply + 1, 'x'))
                                   << "over 32 MiB";
    }
    void withoutMetricsItSaysUnknownAndWhy()
    {
        QFETCH(const QByteArray, reply);
        QFETCH(const QString, why);
        SpacetimeObservationBuilder builder(SpacetimeStandIn::ownerToken, reply.isNull() ? 2s : 60s);
        builder.tick(0);
        builder.server->replies["/v1/metrics"] = reply;
        const Assessment& seen = builder.poll();
        QCOMPARE(kindsOf(seen.findings), QStringList{"firing-unknown"});
        QS_CONTAINS(seen.findings.first().evidence, why);
        QCOMPARE(seen.functions[1].state, Firing::Unknown);
        QCOMPARE(seen.health(), Severity::Warning);
    }

    void aPrivateTableIsNotEmptyToAGuest()
    {
        SpacetimeObservationBuilder builder(SpacetimeStandIn::guestToken);
        builder.tick(5);
        builder.server->addOneShot("mail", "5", builder.harness.clock().now() + 1h);
        QCOMPARE(builder.watch(3), Kinds{"timers-unreadable"});
        QCOMPARE(builder.function("run_tick").state, Firing::Unknown);
        QCOMPARE(builder.function("run_tick").timers.text(), "unknown");
        QS_CONTAINS(builder.finding("timers-unreadable").evidence, "private");
        QCOMPARE(builder.poll().observation.summary.timers.pending.text(), "1+");
    }

    void tooManyRowsAreCappedAndSaidToBe()
    {
        SpacetimeObservationBuilder builder;
        for (int key = 0; key <= 10'000; ++key)
            builder.server->addOneShot("mail", QString::number(key), builder.harness.clock().now() + 1h);
        QS_CONTAINS(builder.finding("partial-view").title, "deliver");
        QCOMPARE(builder.poll().observation.summary.timers.pending.value, 10'000);
        QS_CONTAINS(textsOf(builder.poll().unchecked).join(' '),
                    "beyond the rows that were read, and the rate of starts: deliver");
    }

    void aTimerHasItsExactIdKindAndArguments()
    {
        SpacetimeObservationBuilder builder;
        builder.server->addOneShot("sync", "18446744073709551615", parseInstant("2100-01-01T00:00:00.000001Z"), "né");
        const Timer timer = listJudgedTimers(builder.harness.source(), builder.poll(), {}).items.value(0);
        QCOMPARE(timer.id, "sync/18446744073709551615");
        QCOMPARE(timer.kind, "procedure");
        QCOMPARE(timer.due.at, parseInstant("2100-01-01T00:00:00.000001Z"));
        QCOMPARE(timer.arguments, QString("text: \"né\", big: 340282366920938463463374607431768211455"));

        const QList<JudgedWorker> clients = builder.poll().workers;
        QCOMPARE(clients.size(), 1);
        QCOMPARE(clients.first().worker.key, "340282366920938463463374607431768211455");
        QVERIFY(!clients.first().lastHeard);
    }
};

QS_SUITE(SpacetimeWatchTest)
#include "spacetime_watch_test.moc"
