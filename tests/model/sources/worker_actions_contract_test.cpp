#include "tests/model/sources/contract_suite.h"

using namespace qs;
using namespace qs::test;

class WorkerActionsContractTest : public ContractSuite {
    Q_OBJECT

private slots:
    void evictThenUndoGivesBackIdenticalRows()
    {
        if (refuses(Action::Evict))
            return;
        m_fixture->addWorker("dead", 5min, "wéb \"2\"");
        m_fixture->addWorker("living", 1s);
        const QString before = m_fixture->dump();

        const Receipt receipt = m_harness->act(Intent::onAll(Action::Evict));
        QCOMPARE(receipt.applied, 1);
        QCOMPARE(verdictOf("dead"), "gone");
        QCOMPARE(verdictOf("living"), "alive");
        QCOMPARE(m_harness->undo(receipt).applied, 1);
        QCOMPARE(m_fixture->dump(), before);
        QCOMPARE(verdictOf("dead"), "stale");
    }

    void aHeartbeatBetweenPlanAndApplySavesItsWorker()
    {
        if (refuses(Action::Evict))
            return;
        m_fixture->addWorker("dead", 5min);
        m_fixture->addWorker("late", 5min);
        const Plan plan = m_harness->plan(Intent::onAll(Action::Evict));
        m_fixture->beat("late");
        const Receipt receipt = m_harness->apply(plan);
        QCOMPARE(receipt.outcome().text(), "1 applied, 1 skipped");
        QCOMPARE(verdictOf("late"), "alive");
    }

    void aClaimBetweenPlanAndApplySavesItsWorker()
    {
        if (refuses(Action::Evict))
            return;
        if (m_fixture->gaps().owners)
            QSKIP("No row says whose a claim is");
        m_fixture->addWorker("late", 5min);
        const QString job = m_fixture->addJob({});
        const Plan plan = m_harness->plan(Intent::onAll(Action::Evict));
        m_fixture->claim(job, "late");
        QCOMPARE(m_harness->apply(plan).outcome().text(), "0 applied, 1 skipped");
    }

    void aReadOnlySourceCannotBeWritten()
    {
        const Action action = refuses(Action::Evict) ? Action::Retry : Action::Evict;
        if (refuses(action))
            return;
        m_fixture->addWorker("dead", 5min);
        m_fixture->addJob({.state = JobState::Failed});
        const QString before = m_fixture->dump();
        SourceConfig config = configFor(*m_fixture);
        config.policy = {};
        GuardHarness readOnly(config);
        const Plan plan = readOnly.plan(Intent::onAll(action));
        QS_FAILS_WITH(ErrorKind::ReadOnly, readOnly.apply(plan));
        QS_FAILS_WITH(ErrorKind::ReadOnly, readOnly.source()
                                               .as<Changeable>()
                                               .openRows(Access::ReadOnly, {})
                                               ->apply(plan.items->preview(), [](const auto&) {}));
        QCOMPARE(m_fixture->dump(), before);
    }

    void withTheZoneUnsetNothingIsEvicted()
    {
        if (refuses(Action::Evict))
            return;
        m_fixture->addWorker("dead", 30h);
        SourceConfig config = configFor(*m_fixture);
        config.settings.set(setting::timeZone, {});
        GuardHarness harness(config);
        const Plan plan = harness.plan(Intent::onAll(Action::Evict));
        QCOMPARE(plan.size(), 1);
        QCOMPARE(attempt([&] { harness.apply(plan); }).has_value(), !harness.source().traits().times.zoneless);
        QCOMPARE(harness.verdictOf(key("dead")), harness.source().traits().times.zoneless ? "stale" : "gone");
    }

    void afterARedeployOneConfirmationClearsEveryWorker()
    {
        if (refuses(Action::Evict))
            return;
        if (m_fixture->gaps().owners || m_fixture->gaps().hosts)
            QSKIP("No row says where a job runs");
        for (const char* name : {"a", "b", "c"})
            m_fixture->addWorker(name, 20s);
        m_fixture->addWorker("other-host", 20s, "web-2");
        m_fixture->addWorker("replacement", 1s);
        const QString job = m_fixture->addJob({.state = JobState::Running, .age = 20s, .worker = "a"});
        const QString before = m_fixture->dump();
        QCOMPARE(m_harness->plan(Intent::onAll(Action::Evict)).size(), 0);

        const Plan plan = m_harness->plan({.selection = Selection::matching({.hosts = {"web-1"}}),
                                           .deadBefore = Clock().now() - 10s,
                                           .releaseJobs = true});
        QCOMPARE(idsOf(plan.items->preview()), (QStringList{key("a"), key("b"), key("c")}));
        const Receipt receipt = m_harness->apply(plan);
        QCOMPARE(receipt.applied, 3);
        QCOMPARE(m_harness->look().workers.size(), 2);
        QCOMPARE(m_harness->stateOf(job), "pending");
        m_harness->undo(receipt);
        QCOMPARE(m_fixture->dump(), before);
    }

    void evictionRerunsNoJobUnlessThePlanSaysSo()
    {
        if (refuses(Action::Evict))
            return;
        m_fixture->addWorker("holder", 5min);
        const QString job = m_fixture->addJob({.state = JobState::Running, .age = 5min, .worker = "holder"});
        const QString before = m_fixture->dump();
        const Plan plan = m_harness->plan({.selection = Selection::ofKeys({key("holder")})});
        const QString said = plan.items->preview().value(0).consequence.text();
        QS_CONTAINS(said, '#' + job);
        const Receipt receipt = m_harness->apply(plan);
        QCOMPARE(receipt.applied, 1);
        const bool waits = m_harness->jobs({.ids = {job}}).value(0).isClaimed();
        QCOMPARE(!waits && m_harness->stateOf(job) != "failed", said.contains("reruns"));
        QVERIFY(waits || !plan.warnings.isEmpty());
        m_harness->undo(receipt);
        QCOMPARE(m_fixture->dump(), before);
    }

    void aLivingWorkerGoesOnlyByForce()
    {
        if (refuses(Action::Evict))
            return;
        m_fixture->addWorker("living", 1s);
        QS_CONTAINS(m_harness->plan({.selection = Selection::ofKeys({key("living")})}).refusal, "alive");
        QCOMPARE(m_harness->act({.selection = Selection::ofKeys({key("living")}), .force = true}).applied, 1);
    }

    void askingToStopLeavesTheHeartbeatAlone()
    {
        if (refuses(Action::Stop))
            return;
        m_fixture->addWorker("dead", 5min);
        const QString before = m_fixture->dump();
        const Receipt receipt = m_harness->act(Intent::on(Action::Stop, {key("dead")}));
        QVERIFY(m_harness->look().workers[0].worker.stopRequested);
        QCOMPARE(verdictOf("dead"), "stale");
        m_harness->undo(receipt);
        QCOMPARE(m_fixture->dump(), before);
    }
};

QS_SUITE(WorkerActionsContractTest)
#include "worker_actions_contract_test.moc"
