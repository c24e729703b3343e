#include "model/domain/flow/trend.h"
#include "model/monitor/monitor.h"
#include "model/recording/flow_store.h"
#include "model/recording/packed_flow.h"
#include "model/workspace/paths.h"
#include "tests/support/cakephp_fixture.h"
#include "tests/support/guard_harness.h"
#include "tests/support/suite.h"

#include <QFileInfo>

using namespace qs;
using namespace qs::test;

namespace {

using flow::Flow;

constexpr Instant flowNoon{std::chrono::days(20'000) + 12h};

/// In each ten seconds of the range, each of three tasks finishes a job of 5.6 s, and has seven waiting.
Flow steadyFlow(const TimeRange& range, Instant now)
{
    Flow made({.tenSeconds = 20min}, now);
    for (const flow::Key& key : {flow::Key{"mail", "send"}, {"mail", "bounce"}, {"pdf", "send"}}) {
        for (Instant at = range.from; at < range.to; at += 10s) {
            flow::Step& step = made.step(key, at);
            step.waiting = 7;
            ++step.figures.finished;
            step.figures.run.add(5600ms);
        }
    }
    made.known().add(range, {});
    return made;
}

struct FlowStoreFixture {
    FlowStore open(const QString& source = "shop") const { return {path, source, db::Access::ReadWrite}; }
    void add(const TimeRange& range) const { open().add(steadyFlow(range, range.to), {}, range.to); }
    flow::TrendStep over(Instant from, Duration length, const flow::Scope& scope = {}) const
    {
        const TimeRange range{from, from + length};
        return flow::trendOf(open().read({range, scope}), scope, range, length).first();
    }

    QTemporaryDir folder;
    QString path = folder.filePath("flow.db");
};

} // namespace

class FlowStoreTest : public QObject {
    Q_OBJECT
private slots:
    void eachScopeComesBackAsItWasSaved()
    {
        const FlowStoreFixture store;
        QVERIFY(FlowStore(store.path, "shop", db::Access::ReadOnly).read({allTime}).known().isEmpty());
        QVERIFY(!QFileInfo::exists(store.path));
        store.add({flowNoon - 1h, flowNoon});
        QCOMPARE(QFile::permissions(store.path) & (QFile::ReadGroup | QFile::ReadOther), QFile::Permissions());

        const QList<std::pair<flow::Scope, int>> tasksByScope{
            {{}, 3}, {{.queue = "mail"}, 2}, {{.task = "send"}, 2}, {{"pdf", "send"}, 1}};
        for (const auto& [scope, tasks] : tasksByScope) {
            const flow::TrendStep step = store.over(flowNoon - 1h, 1h, scope);
            QCOMPARE(step.certainty, flow::Certainty::Exact);
            QCOMPARE(step.finished, 360 * tasks);
            QCOMPARE(step.waiting, 7 * tasks);
            QCOMPARE(step.run.median(), 5600ms);
        }
        QCOMPARE(store.over(flowNoon - 2h, 1h).certainty, flow::Certainty::Unknown);
        QVERIFY(store.open("billing").read({allTime}).known().isEmpty());
    }

    void partsThatOverlapAreCountedOnce()
    {
        const FlowStoreFixture store;
        // One program ends partway through a minute, and others have seen all or some of that time.
        for (const TimeRange& part : {TimeRange{flowNoon, flowNoon + 5min + 20s},
                                      {flowNoon + 3min + 30s, flowNoon + 8min},
                                      {flowNoon + 9min + 10s, flowNoon + 9min + 30s},
                                      {flowNoon + 9min + 30s, flowNoon + 15min},
                                      {flowNoon + 7min, flowNoon + 9min + 10s},
                                      {flowNoon, flowNoon + 15min}})
            store.add(part);
        for (Instant minute = flowNoon; minute < flowNoon + 15min; minute += 1min) {
            const flow::TrendStep step = store.over(minute, 1min);
            QCOMPARE(step.certainty, flow::Certainty::Exact);
            QCOMPARE(step.finished, 18);
            QCOMPARE(step.waiting, 21);
        }
    }

    void whatWasWatchedReplacesWhatTheRowsCouldNotTell()
    {
        const FlowStoreFixture store;
        Flow fromRows(flow::Grain(), flowNoon);
        fromRows.known().add({flowNoon - 2h, flowNoon}, {.exact = false, .successes = false});
        fromRows.step({"mail", "send"}, flowNoon - 1h).figures.failed = 1;
        fromRows.step({"mail", "gone"}, flowNoon - 1min).figures.failed = 1;
        store.open().add(fromRows, {}, flowNoon);
        store.add({flowNoon - 1min, flowNoon});
        store.open().add(fromRows, {}, flowNoon);
        QCOMPARE(store.over(flowNoon - 1min, 1min).finished, 18);
        const flow::TrendStep hour = store.over(flowNoon - 1h, 1h);
        QCOMPARE(hour.certainty, flow::Certainty::Estimated);
        QCOMPARE(hour.failed, 1);
        QCOMPARE(hour.finished, 18);
    }

    void stepsGrowLongerWithAgeAndThenGo()
    {
        const FlowStoreFixture store;
        store.add({flowNoon, flowNoon + 2h});
        for (const auto& [days, length] : QList<std::pair<int, Duration>>{{2, 1min}, {3, 15min}, {15, 1h}, {396, 1h}}) {
            const Instant later = flowNoon + std::chrono::days(days);
            store.add({later - 1min, later});
            const Flow read = store.open().read({.range = {flowNoon, flowNoon + 2h}, .byTask = true});
            QCOMPARE(read.stepAt(flowNoon).length(), length);
            QCOMPARE(read.series().first().size(), 2h / length);
            QCOMPARE(store.over(flowNoon, 1h).finished, 1080);
            QCOMPARE(store.over(flowNoon, 1h, {.queue = "mail"}).waiting, 14);
        }
        const Instant last = flowNoon + std::chrono::days(399);
        store.add({last - 1min, last});
        QCOMPARE(store.over(flowNoon, 1h).certainty, flow::Certainty::Unknown);
    }

    void aFinerFlowCarriesOnFromAStoredOne()
    {
        const FlowStoreFixture store;
        store.add({flowNoon + 20s, flowNoon + 90s});
        const Flow stored = store.open().read({.range = allTime, .byTask = true});
        Flow live(flow::Grain::inMemory(), flowNoon + 3min, stored);
        live.add(steadyFlow({flowNoon + 90s, flowNoon + 3min}, flowNoon + 3min));
        QCOMPARE(live.stepAt(flowNoon + 100s).length(), 1min);
        QCOMPARE(live.stepAt(flowNoon + 2min).length(), 10s);

        Flow joined = stored;
        QVERIFY(joined.fillFrom(live));
        QVERIFY(!joined.fillFrom(stored));
        QCOMPARE(joined.sum({}, allTime).finished, 3 * 16);
        QCOMPARE(flow::trendOf(joined, {}, {flowNoon + 1min, flowNoon + 2min}, 1min).first().waiting, 21);
    }

    void aCorrectedZoneDropsWhatWasStoredAndSummerTimeDoesNot()
    {
        const FlowStoreFixture store;
        const Instant winter = flowNoon + std::chrono::days(90);
        const FlowZone measured{Zone::fixed(2h), false, flowNoon};
        const FlowZone wrong{Zone::named("Asia/Tokyo"), true, winter};
        store.open().add(steadyFlow({flowNoon - 1h, flowNoon}, flowNoon), measured, flowNoon);
        store.open().dropIfCorrectedBy({Zone::fixed(1h), false, winter});
        store.open().dropIfCorrectedBy({Zone::named("Europe/Berlin"), true, winter});
        store.open().add(steadyFlow({winter - 1h, winter}, winter), wrong, winter);
        QVERIFY(store.open().read({.range = allTime, .zone = wrong}).known().isEmpty());
        QCOMPARE(store.open().known({}).extent(), (TimeRange{flowNoon - 1h, flowNoon}));
        store.open().dropIfCorrectedBy(wrong);
        QVERIFY(store.open().known({}).isEmpty());
    }

    void damagedStepsAreRefused()
    {
        const flow::Steps steps = steadyFlow({flowNoon, flowNoon + 10s}, flowNoon).series().first();
        const QByteArray packed = packed_flow::pack(steps, packed_flow::Precision::Full);
        QVERIFY(packed_flow::unpackSteps(packed) == steps);
        for (qsizetype size = 2; size < packed.size(); ++size)
            QVERIFY(!packed_flow::unpackSteps(packed.first(size)));
        QVERIFY(!packed_flow::unpackOutline(QByteArray(30, '\xff')));
    }

    void aMonitorSavesOnlyInAKnownZoneAndJoinsTheLiveFlow()
    {
        CakephpFixture fixture(db::Engine::Sqlite);
        for (const Duration ago : {Duration(30min), Duration(std::chrono::days(40))})
            fixture.addJob({.state = JobState::Done, .age = ago});
        const Environment environment{
            openSource, {paths::journal(), paths::recordings()}, std::make_shared<Clock>(), 20ms};
        const TimeRange range{Clock().now() - std::chrono::days(60), Clock().now() + 1h};
        const auto stored = [&] {
            return FlowStore(environment.historyFiles.flowPath(), fixture.database().address().identity(),
                             db::Access::ReadOnly)
                .read({range});
        };
        SourceConfig config = configFor(fixture);
        const Settings withZone = std::exchange(config.settings, {});
        Monitor monitor(environment, config);
        QVERIFY(eventually([&] { return monitor.assessment() != nullptr; }));
        QVERIFY(monitor.assessment()->context().zoneAssumed);
        QVERIFY(stored().known().isEmpty());

        config.settings = withZone;
        monitor.setConfig(config);
        QVERIFY(eventually([&] { return !monitor.assessment()->context().zoneAssumed; }));
        QCOMPARE(stored().sum({}, range).finished, 2);
        std::optional<Flow> joined;
        monitor.readFlow({range}, this, [&](const Result<Flow>& read) { joined = read.value_or(Flow()); });
        QVERIFY(eventually([&] { return joined.has_value(); }));
        QCOMPARE(joined.value_or(Flow()).sum({}, range).finished, 2);
        QVERIFY(joined.value_or(Flow()).known().extent().to > range.to - 1h);
    }
};

QS_SUITE(FlowStoreTest)
#include "flow_store_test.moc"
