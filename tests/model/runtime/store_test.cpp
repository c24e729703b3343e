#include "model/runtime/scheduler/schedules.h"
#include "model/runtime/services.h"
#include "model/runtime/store/claims/claims.h"
#include "model/runtime/store/retention.h"
#include "model/runtime/store/worker_registry.h"
#include "model/runtime/workflows/workflows.h"
#include "tests/support/manual_store.h"

using namespace qs;
using namespace qs::test;
using namespace qs::runtime;
using std::chrono::days;

namespace {

api::Job plainJob()
{
    return {api::Program{{"true"}}};
}

RuntimeSettings tuned(const QStringList& assignments)
{
    Settings settings;
    for (const QString& assignment : assignments)
        settings.assign(assignment);
    return RuntimeSettings(settings);
}

} // namespace

class StoreTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase_data() { addStoreRows(); }

    void init()
    {
        QFETCH_GLOBAL(const db::Engine, engine);
        m_bench = std::make_unique<ManualStore>(engine);
    }

    void cleanup() { m_bench.reset(); }

    void aRecycledPidNeverBlocksAStart()
    {
        enrol("old", 7);
        enrol("other", 8);
        m_bench->clock->advance(91s);
        enrol("recent", 7);
        enrol("new", 7);
        QCOMPARE(m_bench->column("SELECT worker FROM qs_workers ORDER BY worker"), "new other recent");
    }

    void staleRowsDoNotCountAgainstTheLimit()
    {
        const RuntimeSettings one = tuned({"max-workers=1"});
        enrol("first", 1, one);
        QS_FAILS_WITH(ErrorKind::Refused, enrol("second", 2, one));
        m_bench->clock->advance(91s);
        enrol("second", 2, one);
        sweep();
        QCOMPARE(m_bench->column("SELECT worker FROM qs_workers"), "second");
    }

    void aSilentWorkersJobWaitsForTheLongerTimeoutAndItsClaimIsFenced()
    {
        enrol("silent", 1);
        add(plainJob());
        const Claim lost = claim("silent").at(0);
        m_bench->clock->advance(9min);
        sweep();
        QCOMPARE(m_bench->column("SELECT COUNT(*) FROM qs_workers"), "0");
        QCOMPARE(jobs(), "running/1");
        m_bench->clock->advance(61s);
        sweep();
        QCOMPARE(jobs(), "ready/1");

        const Claim current = claim("taker").at(0);
        finish(lost, Ending::Done);
        QCOMPARE(jobs(), "running/2");
        finish(current, Ending::Done);
        QCOMPARE(jobs(), "done/2");
    }

    void oneJobOfALockRunsAtATimeInTheOrderOfEnqueueing()
    {
        for (const char* key : {"a", "a", "b", "", "a"})
            add({.work = api::Program{{"true"}}, .lockKey = key});
        const auto claimAll = [&](const char* worker) {
            return m_bench->store.write([&](Txn& txn) { return claimAs(txn, worker, 10); });
        };
        const Claim first = claimAll("one").at(0);
        QVERIFY(claimAll("other").empty());
        QCOMPARE(jobs(), "running/1 ready/0 running/1 running/1 ready/0");
        finish(first, Ending::Done);
        QCOMPARE(claimAll("other").size(), 1U);
        QCOMPARE(jobs(), "done/1 running/1 running/1 running/1 ready/0");
        QS_FAILS_WITH(ErrorKind::Conflict, m_bench->database.run("UPDATE qs_jobs SET state = 'running' WHERE id = 5"));
    }

    void anEvictedWorkerClaimsNothing()
    {
        add(plainJob());
        JobPicker picker({});
        QVERIFY(exchange(m_bench->store, picker, {}, {.worker = "evicted", .slotCount = 1}).claims.empty());
        QCOMPARE(jobs(), "ready/0");
    }

    void largePayloadsAreNotClaimedAheadButArriveWhole()
    {
        const std::string payload(100'000, 'x');
        for (int job = 0; job < 3; ++job)
            add({api::Handler{"h", payload}});
        enrol("w", 1);
        JobPicker picker({.handlers = {"h"}});
        const auto claims = exchange(m_bench->store, picker, {}, {"w", RuntimeSettings(), 1, 2000}).claims;
        QCOMPARE(claims.size(), std::size_t{1});
        QVERIFY(claims[0].payload == payload);
    }

    void aPauseIsNobodysSilence()
    {
        enrol("paused", 1);
        const Instant began = m_bench->clock->now();
        m_bench->clock->advance(1h);
        m_bench->store.write([&](Txn& txn) { recordPause(txn, {began + 1s, txn.now()}); });
        sweep();
        QCOMPARE(m_bench->column("SELECT worker FROM qs_workers"), "paused");
        m_bench->clock->advance(90s);
        sweep();
        QCOMPARE(m_bench->column("SELECT worker FROM qs_workers"), "");
    }

    void deathIsProvenOnlyWhereItCanBe()
    {
        ProcessIdentity process = ProcessIdentity::current();
        QVERIFY(!process.isProvenDead());
        process.birth += "0";
        QVERIFY(process.isProvenDead());
        process.space = "another boot";
        QVERIFY(!process.isProvenDead());
    }

    void failuresBackOffThenFailForGood()
    {
        add(plainJob());
        for (const Duration wait : {1s, 2s, 4s}) {
            finish(claim("w").at(0), Ending::Failed);
            m_bench->clock->advance(wait - 1ms);
            QVERIFY(claim("w").empty());
            m_bench->clock->advance(1ms);
        }
        finish(claim("w").at(0), Ending::Failed);
        QCOMPARE(jobs(), "failed/4");
    }

    void claimsGoByPriorityQueueAndAbility()
    {
        add({.work = api::Program{{"late"}}, .priority = 5});
        add({.work = api::Program{{"urgent"}}, .priority = -5});
        add({.work = api::Program{{"delayed"}}, .delay = 1s});
        add({.work = api::Program{{"mail"}}, .queue = "mail"});
        add({.work = api::Handler{"unknown"}});
        const auto claims =
            m_bench->store.write([](Txn& txn) { return claimAs(txn, "w", 9, {.queues = {"default"}}); });
        QCOMPARE(claims.size(), std::size_t{2});
        QCOMPARE(claims[0].task + ' ' + claims[1].task, "urgent late");
    }

    void aUniqueKeyHoldsUntilItsJobEnds()
    {
        const api::Job job{.work = api::Program{{"true"}}, .uniqueKey = "k", .keep = false};
        const QList<qint64> ids = m_bench->store.write([&](Txn& txn) { return enqueue(txn, {job, plainJob(), job}); });
        QVERIFY(ids[0] == ids[2] && ids[0] != ids[1]);
        finish(claim("w").at(0), Ending::Done);
        QVERIFY(add(job) > ids[1]);
        QCOMPARE(jobs(), "ready/0 ready/0");
    }

    void retentionKeepsFailuresLonger()
    {
        add(plainJob());
        add({.work = api::Program{{"false"}}, .retries = 0});
        finish(claim("w").at(0), Ending::Done);
        finish(claim("w").at(0), Ending::Failed);
        m_bench->clock->advance(2h);
        expireJobs(m_bench->store, tuned({"retention=3h"}));
        QCOMPARE(jobs(), "done/1 failed/1");
        expireJobs(m_bench->store, tuned({"retention=1h"}));
        QCOMPARE(jobs(), "failed/1");
    }

    void aWorkflowRunsItsStepsInOrder()
    {
        start("w", {days(30), {api::Job{api::Program{{"one"}}}, api::Sleep{1h}, api::Job{api::Program{{"two"}}}}});
        finishSteps();
        m_bench->clock->advance(59min);
        finishSteps();
        QCOMPARE(m_bench->column("SELECT task FROM qs_jobs"), "one");
        m_bench->clock->advance(1min);
        finishSteps();
        QCOMPARE(m_bench->column("SELECT task FROM qs_jobs ORDER BY id"), "one two");
        QCOMPARE(m_bench->column("SELECT state FROM qs_runs"), "done");
        QCOMPARE(timers(), "0");
    }

    void aTimeoutClosesTheRunAndCancelsItsStep()
    {
        start("w", {1h, {plainJob()}});
        QS_FAILS_WITH(ErrorKind::Conflict, start("w", {1h}));
        m_bench->clock->advance(1h);
        m_bench->store.write(fireDueTimers);
        QCOMPARE(m_bench->column("SELECT state FROM qs_runs"), "timed-out");
        QCOMPARE(jobs(), "cancelled/0");
    }

    void timersAddedLaterAreTrimmedAndNearOnesFireAsNoOps()
    {
        start("far", {days(30), {plainJob(), api::Sleep{days(20)}}});
        start("near", {days(30), {api::Sleep{23h}, plainJob()}});
        finishSteps();
        QCOMPARE(timers(), "4");
        close("far");
        close("near");
        QCOMPARE(timers(), "1");
        m_bench->clock->advance(23h);
        finishSteps();
        QCOMPARE(timers(), "0");
        QCOMPARE(jobs(), "done/1");
    }

    void theKillSwitchLeavesTimersAndCanBeFlippedBack()
    {
        const auto flip = [this](const char* value) {
            m_bench->store.write([&](Txn& txn) { storeSetting(txn, "orphan-cleanup", value); });
        };
        start("w", {days(300)});
        flip("off");
        close("w");
        QCOMPARE(timers(), "1");
        flip("on");
        m_bench->clock->advance(days(31));
        expireRuns(m_bench->store, RuntimeSettings());
        QCOMPARE(timers(), "0");
    }

    void aThousandCronRunsLeaveNoOrphan()
    {
        runCronWorkflows(1000);
        QCOMPARE(timers(), "0");
    }

    void whenDeletingAtCloseFailsRetentionRemovesThem()
    {
        const bool sqlite = m_bench->database.engine() == db::Engine::Sqlite;
        m_bench->database.runScript(
            sqlite ? "CREATE TRIGGER refuse BEFORE DELETE ON qs_timers BEGIN SELECT RAISE(FAIL, 'no'); END;"
                   : "CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE EXCEPTION ''no''; END';"
                     "CREATE TRIGGER refuse BEFORE DELETE ON qs_timers EXECUTE FUNCTION refuse();");
        runCronWorkflows(1000);
        QCOMPARE(timers(), "1000");
        m_bench->clock->advance(days(2));
        const RuntimeSettings day = tuned({"retention=1d"});
        QVERIFY(!attempt([&] { expireRuns(m_bench->store, day); }));
        QCOMPARE(m_bench->column("SELECT COUNT(*) FROM qs_runs"), "1000");

        m_bench->database.runScript(sqlite ? "DROP TRIGGER refuse;" : "DROP TRIGGER refuse ON qs_timers;");
        while (expireRuns(m_bench->store, day)) {
        }
        QCOMPARE(timers(), "0");
        QCOMPARE(m_bench->column("SELECT COUNT(*) FROM qs_runs"), "0");
    }

    void aNewerStoreIsLeftAlone()
    {
        m_bench->database.run("UPDATE qs_format SET version = 99");
        QS_CONTAINS(failureOf([&] { m_bench->store.setUp(); }).message(), "newer");
    }

private:
    void enrol(const QString& key, qint64 pid, const RuntimeSettings& runtimeSettings = RuntimeSettings())
    {
        m_bench->store.write([&](Txn& txn) { registerWorker(txn, {key, "host", {.pid = pid}}, runtimeSettings); });
    }

    void sweep()
    {
        m_bench->store.write(
            [](Txn& txn) { applySweep(txn, planSweep(txn, RuntimeSettings(), {}, {}), RuntimeSettings()); });
    }

    qint64 add(const api::Job& job)
    {
        return m_bench->store.write([&](Txn& txn) { return enqueue(txn, {job}).first(); });
    }

    std::vector<Claim> claim(const QString& worker)
    {
        return m_bench->store.write([&](Txn& txn) {
            promoteDueJobs(txn);
            return claimAs(txn, worker, 1);
        });
    }

    void finish(const Claim& claimed, Ending ending)
    {
        const runtime::Outcome outcome{ending};
        m_bench->store.write([&](Txn& txn) { finishJobs(txn, {{&claimed, &outcome}}); });
    }

    void start(const QString& id, const api::Workflow& workflow)
    {
        m_bench->store.write([&](Txn& txn) { startWorkflow(txn, id, workflow); });
    }

    void close(const QString& id)
    {
        trimAfterClose(m_bench->store, m_bench->store.write([&](Txn& txn) { return closeWorkflow(txn, id); }));
    }

    /// One round of what a worker does, down to ignoring a failed trim.
    void finishSteps()
    {
        const QList<qint64> closed = m_bench->store.write([](Txn& txn) {
            dispatchSchedules(txn);
            const QList<qint64> byTimers = fireDueTimers(txn);
            const runtime::Outcome done;
            for (const Claim& each : claimAs(txn, "w", 10))
                finishJobs(txn, {{&each, &done}});
            return byTimers + advanceRuns(txn, runsToAdvance(txn));
        });
        std::ignore = attempt([&] { trimAfterClose(m_bench->store, closed); });
    }

    void runCronWorkflows(int count)
    {
        m_bench->store.write([](Txn& txn) {
            saveSchedule(txn, {"cron", api::Cron{"* * * * *"}, api::Workflow{days(30), {plainJob()}}});
        });
        for (int run = 0; run < count; ++run) {
            m_bench->clock->advance(1min);
            finishSteps();
        }
        QCOMPARE(m_bench->column("SELECT COUNT(*) FROM qs_runs WHERE state = 'done'"), QString::number(count));
    }

    QString jobs() { return m_bench->column("SELECT state || '/' || attempts FROM qs_jobs ORDER BY id"); }
    QString timers() { return m_bench->column("SELECT COUNT(*) FROM qs_timers"); }

    std::unique_ptr<ManualStore> m_bench;
};

QS_SUITE(StoreTest)
#include "store_test.moc"
