#include "model/sources/judged_listings.h"
#include "tests/support/cakephp_stage.h"
#include "tests/support/profile_stage.h"
#include "tests/support/rig.h"
#include "tests/support/runtime_stage.h"
#include "tests/support/suite.h"

using namespace qs;
using namespace qs::test;
using db::Engine;

using StageMaker = std::function<std::unique_ptr<Stage>()>;
Q_DECLARE_METATYPE(StageMaker)

/// What every source must do, on each of its engines. A new source adds its rows to `initTestCase_data`.
class ContractTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase_data()
    {
        QTest::addColumn<StageMaker>("makeStage");
        for (const Engine engine : enginesToTest()) {
            for (const int version : {6, 7, 8}) {
                QTest::addRow("cakephp-queue-%d-%s", version, nameOf(engine))
                    << StageMaker([=] { return std::make_unique<CakephpStage>(engine, CakephpSetup{version}); });
            }
            if (engine != Engine::Mysql)
                QTest::addRow("runtime-%s", nameOf(engine))
                    << StageMaker([=] { return std::make_unique<RuntimeStage>(engine); });
        }
        for (const auto& each : ProfileStage::all())
            QTest::addRow("%s-%s", qPrintable(each.first), nameOf(each.second))
                << StageMaker([=] { return std::make_unique<ProfileStage>(each.first, each.second); });
    }

    void init()
    {
        QFETCH_GLOBAL(const StageMaker, makeStage);
        m_stage = makeStage();
        m_rig = std::make_unique<Rig>(*m_stage);
    }

    void cleanup()
    {
        m_rig.reset();
        m_stage.reset();
    }

    void anEmptySourceIsFine()
    {
        const Assessment& assessment = m_rig->look();
        QVERIFY(!assessment.traits().system.isEmpty());
        QCOMPARE(kindsOf(assessment.findings), QStringList());
        QVERIFY(m_rig->jobs().isEmpty());
        QVERIFY(refuses(Action::Evict) || m_rig->plan({}).size() == 0);
    }

    void aSilentWorkerIsStaleAndNoneIsInvented()
    {
        m_stage->addWorker("dead", 5min);
        m_stage->addWorker("living", 1s);
        m_stage->addJob({.state = JobState::Running, .worker = "living"});
        if (!m_rig->source().traits().storesHeartbeats) {
            QVERIFY(m_rig->look().workers.isEmpty());
            QS_CONTAINS(m_rig->source().traits().workersNote, "no heartbeats");
            return;
        }
        QCOMPARE(verdictOf("living"), "alive");
        QCOMPARE(verdictOf("dead"), "stale");
        const Finding finding = m_rig->look().findings.value(0);
        QCOMPARE(std::holds_alternative<Intent>(finding.remedy), !refuses(Action::Evict));
    }

    void countsListingsAndStatesAgree()
    {
        using enum JobState;
        const QMap<JobState, QString> ids = addOneOfEach({Stuck, Failed, Retrying, Running, Pending, Scheduled, Done});
        for (const auto& [state, id] : ids.asKeyValueRange()) {
            const QList<Job> listed = m_rig->jobs({.state = state});
            QVERIFY2(listed.size() == 1 && listed[0].id == id && !listed[0].reason.isEmpty(), qPrintable(idOf(state)));
            QCOMPARE(m_rig->stateOf(id), idOf(state));
            QCOMPARE(m_rig->look().count(state).value, 1);
        }
    }

    void eachRunThatEndsIsToldOnce()
    {
        const auto told = [this] {
            QStringList runs;
            for (const Span& run : m_rig->look().observation.runs)
                runs << run.jobId + ' ' + idOf(run.kind) + ' ' + run.lane;
            runs.sort();
            return runs;
        };
        if (m_stage->gaps().runs) {
            addOneOfEach({JobState::Done, JobState::Failed});
            QCOMPARE(told(), QStringList());
            return;
        }
        const auto lane = [this](const QString& name) { return m_stage->gaps().owners ? QString() : key(name); };
        m_stage->addWorker("a", 1s);
        m_stage->addWorker("b", 1s);
        const QString done = m_stage->addJob({.state = JobState::Done, .age = 5min, .worker = "a"});
        const QString failed = m_stage->addJob({.state = JobState::Failed, .age = 5min, .worker = "b"});
        m_stage->addJob({.state = JobState::Done, .age = 2h});
        m_stage->addJob({.state = JobState::Running});
        const QString later = m_stage->addJob({.state = JobState::Scheduled, .age = 1h});
        QCOMPARE(told(), (QStringList{done + " done " + lane("a"), failed + " failed " + lane("b")}));
        const QString next = m_stage->addJob({.state = JobState::Done, .age = 0s, .worker = "a"});
        QCOMPARE(told(), QStringList{next + " done " + lane("a")});
        QCOMPARE(told(), QStringList());
        QCOMPARE(m_rig->look().observation.jobs.soonestTimers.value(0).id, later);
    }

    void pagesByKeyNeitherRepeatNorSkip()
    {
        QStringList newestFirst;
        for (int made = 0; made < 7; ++made)
            newestFirst.prepend(m_stage->addJob({}));
        const Assessment& assessment = m_rig->look();
        QStringList seen;
        JobQuery query{.page = {.limit = 3}};
        do {
            const Page<Job> page = listJudgedJobs(m_rig->source(), assessment, query);
            for (const Job& job : page.items)
                seen << job.id;
            query.page.after = page.next;
            m_stage->addJob({});
        } while (!query.page.after.isEmpty());
        QCOMPARE(seen, newestFirst);
    }

    void timersComeSoonestFirst()
    {
        const QString late = m_stage->addJob({.state = JobState::Scheduled, .age = 2h});
        const QString soon = m_stage->addJob({.state = JobState::Scheduled, .age = 1h});
        m_stage->addJob({});
        const ReadContext context = m_rig->look().context();
        const Page<Timer> first = m_rig->source().timers({.page = {.limit = 1}}, context);
        const Page<Timer> second = m_rig->source().timers({.page = {first.next, 1}}, context);
        QCOMPARE(first.items.value(0).id, soon);
        QVERIFY(abs(first.items[0].due.at.value_or(Instant()) - context.now - 1h) < 1min);
        QCOMPARE(second.items.value(0).id, late);
        QVERIFY(second.next.isEmpty());
    }

    void usersTextStaysText()
    {
        const QString odd = "Zoë's \"100%\" \\_?; --";
        const QString id = m_stage->addJob({.task = odd, .payload = R"({"to":"needle"})"});
        m_stage->addJob({});
        const bool payloads = !m_stage->gaps().payloads;
        for (const JobQuery& query :
             {JobQuery{.task = odd}, JobQuery{.search = "%"}, JobQuery{.search = payloads ? "NEEDLE" : "ZO"}}) {
            const QList<Job> found = m_rig->jobs(query);
            QCOMPARE(found.size(), 1);
            QCOMPARE(found[0].task, odd);
        }
        QVERIFY(m_rig->jobs({.ids = {id + " OR 1=1"}}).isEmpty());
        const ReadContext context = m_rig->look().context();
        const JobDetail detail = m_rig->source().jobDetail(id, context).value_or(JobDetail());
        QCOMPARE(detail.job.id, id);
        QCOMPARE(detail.payload.contains("needle"), payloads);
    }

    void readingAndPlanningChangeNothing()
    {
        m_stage->addWorker("dead", 5min);
        m_stage->addJob({.state = JobState::Failed});
        const QString before = m_stage->dump();
        for (const Action action : {Action::Evict, Action::Retry})
            QVERIFY(refuses(action) || m_rig->plan({.action = action}).size() == 1);
        QCOMPARE(m_stage->dump(), before);
    }

    void evictThenUndoGivesBackIdenticalRows()
    {
        if (refuses(Action::Evict))
            return;
        m_stage->addWorker("dead", 5min, "wéb \"2\"");
        m_stage->addWorker("living", 1s);
        const QString before = m_stage->dump();

        const Receipt receipt = m_rig->act({});
        QCOMPARE(receipt.applied, 1);
        QCOMPARE(verdictOf("dead"), "gone");
        QCOMPARE(verdictOf("living"), "alive");
        QCOMPARE(m_rig->undo(receipt).applied, 1);
        QCOMPARE(m_stage->dump(), before);
        QCOMPARE(verdictOf("dead"), "stale");
    }

    void aHeartbeatBetweenPlanAndApplySavesItsWorker()
    {
        if (refuses(Action::Evict))
            return;
        m_stage->addWorker("dead", 5min);
        m_stage->addWorker("late", 5min);
        const Plan plan = m_rig->plan({});
        m_stage->beat("late");
        const Receipt receipt = m_rig->apply(plan);
        QCOMPARE(receipt.outcome(), "1 applied, 1 skipped");
        QCOMPARE(verdictOf("late"), "alive");
    }

    void aClaimBetweenPlanAndApplySavesItsWorker()
    {
        if (refuses(Action::Evict))
            return;
        if (m_stage->gaps().owners)
            QSKIP("No row says whose a claim is");
        m_stage->addWorker("late", 5min);
        const QString job = m_stage->addJob({});
        const Plan plan = m_rig->plan({});
        m_stage->claim(job, "late");
        QCOMPARE(m_rig->apply(plan).outcome(), "0 applied, 1 skipped");
    }

    void aReadOnlySourceCannotBeWritten()
    {
        const Action action = refuses(Action::Evict) ? Action::Retry : Action::Evict;
        if (refuses(action))
            return;
        m_stage->addWorker("dead", 5min);
        m_stage->addJob({.state = JobState::Failed});
        const QString before = m_stage->dump();
        SourceConfig config = configFor(*m_stage);
        config.policy = {};
        Rig readOnly(config);
        const Plan plan = readOnly.plan({.action = action});
        QS_FAILS_WITH(ErrorKind::ReadOnly, readOnly.apply(plan));
        QS_FAILS_WITH(ErrorKind::ReadOnly,
                      readOnly.source().openRows(Access::ReadOnly)->apply(plan.items->preview(), [](const auto&) {}));
        QCOMPARE(m_stage->dump(), before);
    }

    void withTheZoneUnsetNothingIsEvicted()
    {
        if (refuses(Action::Evict))
            return;
        m_stage->addWorker("dead", 30h);
        SourceConfig config = configFor(*m_stage);
        config.settings.set(setting::timeZone, {});
        Rig rig(config);
        const Plan plan = rig.plan({});
        QCOMPARE(plan.size(), 1);
        QCOMPARE(attempt([&] { rig.apply(plan); }).has_value(), !rig.source().traits().zonelessTimes);
        QCOMPARE(rig.verdictOf(key("dead")), rig.source().traits().zonelessTimes ? "stale" : "gone");
    }

    void afterARedeployOneConfirmationClearsEveryWorker()
    {
        if (refuses(Action::Evict))
            return;
        if (m_stage->gaps().owners || m_stage->gaps().hosts)
            QSKIP("No row says where a job runs");
        for (const char* name : {"a", "b", "c"})
            m_stage->addWorker(name, 20s);
        m_stage->addWorker("other-host", 20s, "web-2");
        m_stage->addWorker("replacement", 1s);
        const QString job = m_stage->addJob({.state = JobState::Running, .age = 20s, .worker = "a"});
        const QString before = m_stage->dump();
        QCOMPARE(m_rig->plan({}).size(), 0);

        const Plan plan = m_rig->plan({.deadBefore = Clock().now() - 10s, .hosts = {"web-1"}, .releaseJobs = true});
        QCOMPARE(idsOf(plan.items->preview()), (QStringList{key("a"), key("b"), key("c")}));
        const Receipt receipt = m_rig->apply(plan);
        QCOMPARE(receipt.applied, 3);
        QCOMPARE(m_rig->look().workers.size(), 2);
        QCOMPARE(m_rig->stateOf(job), "pending");
        m_rig->undo(receipt);
        QCOMPARE(m_stage->dump(), before);
    }

    void evictionRerunsNoJobUnlessThePlanSaysSo()
    {
        if (refuses(Action::Evict))
            return;
        m_stage->addWorker("holder", 5min);
        const QString job = m_stage->addJob({.state = JobState::Running, .age = 5min, .worker = "holder"});
        const QString before = m_stage->dump();
        const Plan plan = m_rig->plan({.targets = {key("holder")}});
        const QString said = plan.items->preview().value(0).consequence;
        QS_CONTAINS(said, '#' + job);
        const Receipt receipt = m_rig->apply(plan);
        QCOMPARE(receipt.applied, 1);
        const bool waits = m_rig->jobs({.ids = {job}}).value(0).isClaimed();
        QVERIFY(waits != said.contains("reruns"));
        QVERIFY(waits || !plan.warnings.isEmpty());
        m_rig->undo(receipt);
        QCOMPARE(m_stage->dump(), before);
    }

    void aLivingWorkerGoesOnlyByForce()
    {
        if (refuses(Action::Evict))
            return;
        m_stage->addWorker("living", 1s);
        QS_CONTAINS(m_rig->plan({.targets = {key("living")}}).refusal, "alive");
        QCOMPARE(m_rig->act({.targets = {key("living")}, .force = true}).applied, 1);
    }

    void askingToStopLeavesTheHeartbeatAlone()
    {
        if (refuses(Action::Stop))
            return;
        m_stage->addWorker("dead", 5min);
        const QString before = m_stage->dump();
        const Receipt receipt = m_rig->act({.action = Action::Stop, .targets = {key("dead")}});
        QVERIFY(m_rig->look().workers[0].worker.stopRequested);
        QCOMPARE(verdictOf("dead"), "stale");
        m_rig->undo(receipt);
        QCOMPARE(m_stage->dump(), before);
    }

    void eachJobActionReachesOnlyItsOwnJobsAndIsUndoneExactly()
    {
        using enum JobState;
        QMap<JobState, QString> ids = addOneOfEach({Stuck, Failed, Retrying, Running, Pending, Scheduled});
        ids[Done] = m_stage->addJob({.state = Done, .age = std::chrono::days(31)});
        m_stage->addJob({.state = Done, .age = std::chrono::days(29)});
        const QString before = m_stage->dump();

        const QList<std::tuple<Action, JobState, QString>> cases{{Action::Release, Stuck, "pending"},
                                                                 {Action::Retry, Failed, "pending"},
                                                                 {Action::DeleteFailed, Failed, "gone"},
                                                                 {Action::DeleteFinished, Done, "gone"}};
        for (const auto& [action, from, to] : cases) {
            if (refuses(action))
                continue;
            QVERIFY(!m_rig->plan({.action = action, .targets = {ids[Running]}}).refusal.isEmpty());
            const Plan plan = m_rig->plan({.action = action});
            QCOMPARE(idsOf(plan.items->preview()), QStringList{ids[from]});
            const Receipt receipt = m_rig->apply(plan);
            QCOMPARE(m_rig->stateOf(ids[from]), to);
            QCOMPARE(m_rig->undo(receipt).applied, 1);
            QCOMPARE(m_stage->dump(), before);
        }
    }

    void aJobClaimedAfterThePlanIsLeftRunning()
    {
        const QList<std::pair<Action, JobState>> cases{{Action::Release, JobState::Stuck},
                                                       {Action::Retry, JobState::Failed},
                                                       {Action::DeleteFailed, JobState::Failed}};
        for (const auto& [action, state] : cases) {
            if (refuses(action))
                continue;
            const QString job = m_stage->addJob({.state = state, .age = 1min});
            const Plan plan = m_rig->plan({.action = action});
            m_stage->claim(job, "taker");
            QCOMPARE(m_rig->apply(plan).outcome(), "0 applied, 1 skipped");
            QCOMPARE(m_rig->stateOf(job), "running");
        }
    }

    void undoLeavesAJobThatHasMovedOn()
    {
        if (refuses(Action::Retry))
            return;
        const QString job = m_stage->addJob({.state = JobState::Failed});
        const Receipt receipt = m_rig->act({.action = Action::Retry});
        m_stage->claim(job, "taker");
        QCOMPARE(m_rig->undo(receipt).outcome(), "0 applied, 1 skipped");
        QCOMPARE(m_rig->stateOf(job), "running");
    }

private:
    QString key(const QString& name) { return m_stage->keyOf(name); }
    QString verdictOf(const QString& name) { return m_rig->verdictOf(key(name)); }

    /// An action is either offered, and then must keep the contract, or the guard turns it down.
    bool refuses(Action action)
    {
        if (m_rig->source().traits().actions.contains(action))
            return false;
        return failureOf([&] { m_rig->plan({.action = action}); }).kind() == ErrorKind::Unsupported;
    }

    QMap<JobState, QString> addOneOfEach(const QList<JobState>& states)
    {
        QMap<JobState, QString> ids;
        for (const JobState state : states) {
            if (!m_stage->gaps().states.contains(state))
                ids[state] = m_stage->addJob({.state = state, .age = 1min});
        }
        return ids;
    }

    std::unique_ptr<Stage> m_stage;
    std::unique_ptr<Rig> m_rig;
};

QS_SUITE(ContractTest)
#include "contract_test.moc"
