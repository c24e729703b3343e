#include "tests/model/sources/contract_suite.h"

using namespace qs;
using namespace qs::test;

class JobActionsContractTest : public ContractSuite {
    Q_OBJECT

private slots:
    void eachJobActionReachesOnlyItsOwnJobsAndIsUndoneExactly()
    {
        using enum JobState;
        QMap<JobState, QString> ids = addOneOfEach({Stuck, Failed, Retrying, Running, Pending, Scheduled});
        ids[Done] = m_fixture->addJob({.state = Done, .age = std::chrono::days(31)});
        m_fixture->addJob({.state = Done, .age = std::chrono::days(29)});
        const QString before = m_fixture->dump();

        const qsizetype waiting = m_harness->jobs({.state = Pending}).size();
        const QList<std::tuple<Action, JobState, QString>> cases{{Action::Release, Stuck, "pending"},
                                                                 {Action::Retry, Failed, "pending"},
                                                                 {Action::DeleteFailed, Failed, "gone"},
                                                                 {Action::DeleteFinished, Done, "gone"}};
        for (const auto& [action, from, to] : cases) {
            if (refuses(action))
                continue;
            QVERIFY(!m_harness->plan(Intent::on(action, {ids[Running]})).refusal.isEmpty());
            const Plan plan = m_harness->plan(Intent::onAll(action));
            QCOMPARE(idsOf(plan.items->preview()), QStringList{ids[from]});
            const Receipt receipt = m_harness->apply(plan);
            const bool moved = action == Action::Retry && m_fixture->gaps().idsAcrossRetries;
            QCOMPARE(m_harness->stateOf(ids[from]), moved ? "gone" : to);
            QCOMPARE(m_harness->jobs({.state = Pending}).size(), waiting + (to == "pending" ? 1 : 0));
            QCOMPARE(m_harness->undo(receipt).applied, 1);
            QCOMPARE(m_fixture->dump(), before);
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
            const QString job = m_fixture->addJob({.state = state, .age = 1min});
            const Plan plan = m_harness->plan(Intent::onAll(action));
            m_fixture->claim(job, "taker");
            QCOMPARE(m_harness->apply(plan).outcome().text(), "0 applied, 1 skipped");
            QCOMPARE(m_harness->stateOf(job), "running");
        }
    }

    void undoLeavesAJobThatHasMovedOn()
    {
        if (refuses(Action::Retry))
            return;
        const QString job = m_fixture->addJob({.state = JobState::Failed});
        const Receipt receipt = m_harness->act(Intent::onAll(Action::Retry));
        const auto promised = [&] {
            return m_harness->plan(Intent::on(Action::Undo, {receipt.id})).items->preview().first().consequence.text();
        };
        QCOMPARE(promised(), "Restored exactly as it was");
        m_fixture->claim(job, "taker");
        QCOMPARE(promised(), "Skipped, unless it changes back");
        QCOMPARE(m_harness->undo(receipt).outcome().text(), "0 applied, 1 skipped");
        QCOMPARE(m_harness->jobs({.state = JobState::Running}).size(), 1);
    }
};

QS_SUITE(JobActionsContractTest)
#include "job_actions_contract_test.moc"
