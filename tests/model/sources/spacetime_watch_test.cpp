#include "model/domain/timeline/timeline.h"
#include "model/sources/judged_listings.h"
#include "model/sources/spacetime/api.h"
#include "tests/support/spacetime_scene.h"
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
        SpacetimeScene scene;
        scene.server->version = version;
        scene.tick(5);
        const Instant began = scene.poll().now();
        QCOMPARE(scene.watch(70), Kinds());

        const JudgedFunction tick = scene.function("run_tick");
        QCOMPARE(tick.state, Firing::Steady);
        QCOMPARE(tick.rate.expectedPerMinute, 300);
        QVERIFY(std::abs(tick.rate.observedPerMinute.value() - 300) < 30);
        QCOMPARE(tick.rate.delay.has_value(), version == "2.8.3");
        QCOMPARE(toMilliseconds(tick.rate.delay.value_or(2ms) + 100us), 2);
        QVERIFY(scene.countRequests("/v1/metrics") > 70);
        QVERIFY(scene.countRequests("FROM \"tick\"") >= 3);
        QVERIFY(scene.countRequests("FROM \"tick\"") <= 1 + ((scene.poll().now() - began) / 30s));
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
        SpacetimeScene scene;
        if (!fromTheStart) {
            scene.tick(5);
            QCOMPARE(scene.watch(12), Kinds());
        }
        scene.tick(0);
        scene.server->starts["sync_loop"].value = 1;
        scene.poll();
        QCOMPARE(scene.watch(4), Kinds{"schedule-starved"});

        const Finding finding = scene.finding("schedule-starved");
        QCOMPARE(finding.severity, Severity::Critical);
        QS_CONTAINS(finding.title, "run_tick");
        QS_CONTAINS(finding.evidence, evidence);
        QS_CONTAINS(finding.evidence, "Shorten it, or upgrade to 2.10.1");
        QVERIFY(std::holds_alternative<std::monostate>(finding.remedy));
        QCOMPARE(listJudgedTimers(scene.rig.source(), scene.poll(), {}).items.first().state, TimerState::Overdue);
        Timeline timeline;
        timeline.update({}, scene.poll());
        QVERIFY(timeline.lateness().values().value(0) >= 3000);
        const qsizetype asked = scene.countRequests("FROM \"tick\"");
        QCOMPARE(scene.watch(15), Kinds{"schedule-starved"});
        QVERIFY(scene.countRequests("FROM \"tick\"") <= asked + 1);

        scene.tick(5);
        scene.watch(35);
        QCOMPARE(scene.watch(1), Kinds());
    }

    void anIntervalThatTheModuleRemovedOrAddedIsNoFinding()
    {
        SpacetimeScene scene;
        scene.tick(5);
        scene.watch(3);
        scene.server->rows["tick"].clear();
        scene.server->starts["run_tick"].perSecond = 0;
        QCOMPARE(scene.watch(8), Kinds());
        QCOMPARE(scene.function("run_tick").state, Firing::Idle);

        scene.tick(5);
        QCOMPARE(scene.watch(45), Kinds());
        scene.server->addInterval("tick", "2", 50ms);
        scene.server->starts["run_tick"].perSecond = 25;
        QCOMPARE(scene.watch(45), Kinds());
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
        SpacetimeScene scene;
        scene.tick(perSecond);
        scene.server->inserts["tick"].perSecond = inserts;
        QTEST(scene.watch(14), "expected");
    }

    void aHeldLaneShowsOverdueOneShotsAndIsAskedOnlyOnce()
    {
        SpacetimeScene scene;
        scene.server->addOneShot("mail", "5", scene.rig.clock().now() + 1min);
        scene.watch(40);
        scene.server->replies["/sql"] = {};
        const qsizetype asked = scene.countRequests("/sql");
        QCOMPARE(scene.watch(32), (Kinds{"timers-overdue", "scheduler-stalled"}));
        QS_CONTAINS(scene.finding("timers-overdue").evidence, "mail/5");
        QCOMPARE(scene.function("deliver").state, Firing::Overdue);
        QS_CONTAINS(scene.finding("scheduler-stalled").evidence, "holds the lane");
        QVERIFY(eventually([&] { return scene.countRequests("/sql") == asked + 1; }));
    }

    void aSlowIntervalIsUnseenUntilItFires()
    {
        SpacetimeScene scene;
        scene.server->addInterval("tick", "1", 1min);
        QCOMPARE(scene.watch(5), Kinds{"firing-unseen"});
        scene.server->starts["run_tick"].value = 1;
        QCOMPARE(scene.watch(1), Kinds());
    }

    void aOneShotThatFiredBetweenTwoReadsIsNotOverdue()
    {
        SpacetimeScene scene;
        scene.server->addOneShot("mail", "5", scene.rig.clock().now() + 15s);
        scene.watch(1);
        scene.server->rows["mail"].clear();
        QCOMPARE(scene.watch(25), Kinds());
        QCOMPARE(scene.function("deliver").timers, "none");
    }

    void aCounterResetIsARestartAndNoStarvation()
    {
        SpacetimeScene scene;
        scene.tick(5);
        scene.watch(20);
        QCOMPARE(scene.watch(1), Kinds());
        scene.server->starts["run_tick"].value = 0;
        const QList<Span> spans = scene.rig.poll().observation.runs;
        QCOMPARE(spans.size(), 1);
        QS_CONTAINS(spans.first().label, "restarted");
        QCOMPARE(scene.watch(15), Kinds());
        scene.rig.clock().advance(1s);
        QCOMPARE(scene.rig.poll().observation.runs.first().kind, Span::Kind::Counted);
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
        SpacetimeScene scene(SpacetimeStandIn::ownerToken, reply.isNull() ? 2s : 60s);
        scene.tick(0);
        scene.server->replies["/v1/metrics"] = reply;
        const Assessment& seen = scene.poll();
        QCOMPARE(kindsOf(seen.findings), QStringList{"firing-unknown"});
        QS_CONTAINS(seen.findings.first().evidence, why);
        QCOMPARE(seen.functions[1].state, Firing::Unknown);
        QCOMPARE(seen.health(), Severity::Warning);
    }

    void aPrivateTableIsNotEmptyToAGuest()
    {
        SpacetimeScene scene(SpacetimeStandIn::guestToken);
        scene.tick(5);
        scene.server->addOneShot("mail", "5", scene.rig.clock().now() + 1h);
        QCOMPARE(scene.watch(3), Kinds{"timers-unreadable"});
        QCOMPARE(scene.function("run_tick").state, Firing::Unknown);
        QCOMPARE(scene.function("run_tick").timers, "unknown");
        QS_CONTAINS(scene.finding("timers-unreadable").evidence, "private");
        QCOMPARE(scene.poll().observation.jobs.pendingTimers.text(), "1+");
    }

    void tooManyRowsAreCappedAndSaidToBe()
    {
        SpacetimeScene scene;
        for (int key = 0; key <= 10'000; ++key)
            scene.server->addOneShot("mail", QString::number(key), scene.rig.clock().now() + 1h);
        QS_CONTAINS(scene.finding("partial-view").title, "deliver");
        QCOMPARE(scene.poll().observation.jobs.pendingTimers.value, 10'000);
    }

    void aTimerHasItsExactIdKindAndArguments()
    {
        SpacetimeScene scene;
        scene.server->addOneShot("sync", "18446744073709551615", parseInstant("2100-01-01T00:00:00.000001Z"), "né");
        const Timer timer = listJudgedTimers(scene.rig.source(), scene.poll(), {}).items.value(0);
        QCOMPARE(timer.id, "sync/18446744073709551615");
        QCOMPARE(timer.kind, "procedure");
        QCOMPARE(timer.due.at, parseInstant("2100-01-01T00:00:00.000001Z"));
        QCOMPARE(timer.arguments, QString("text: \"né\", big: 340282366920938463463374607431768211455"));

        const QList<JudgedWorker> clients = scene.poll().workers;
        QCOMPARE(clients.size(), 1);
        QCOMPARE(clients.first().worker.key, "340282366920938463463374607431768211455");
        QVERIFY(!clients.first().lastHeard);
    }
};

QS_SUITE(SpacetimeWatchTest)
#include "spacetime_watch_test.moc"
